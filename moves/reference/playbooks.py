"""Moves, and the playbooks that hold them."""

from collections.abc import Sequence
from dataclasses import dataclass

from moves.reference.lines import Card, Line, anchor, headed, move_links
from moves.reference.things import gain_lines
from moves.rules import war
from moves.rules.dice import Band
from moves.rules.schema import Edition, Move, Playbook
from moves.rules.words import stat_name

# A move of any other kind is drawn in its playbook.
MOVE_KINDS = {
    "basic": "Everyone has these.",
    "peripheral": "Everyone has these too, but they come up less often.",
    "battle": "For a table that turns them on.",
    "standard": "These come with a trapping or a piece of gear.",
    "advanced": "One improvement below the line unlocks them all, on top of the basic moves.",
}
WAR_TABLE = tuple(
    (band.range, tuple(war.report(band, column).partition(":")[0] for column in war.COLUMNS))
    for band in (Band.FULL, Band.PARTIAL, Band.MISS)
)
WAR_REPORTS = dict(report.split(": ") for report in (*war.REPORTS, war.NO_WORD))
ROLLED = {"hx": "Hx", "harm": "harm suffered"}


@dataclass(frozen=True)
class PlaybookCard:
    entry: Playbook
    anchor: str
    moves: Sequence[Card]
    gear: Sequence[Line]
    trappings: Sequence[Line]


def _moves_of(edition: Edition, playbook: Playbook) -> list[Move]:
    return [edition.moves[key] for key in (*playbook.moves, playbook.special) if key]


def homes_of_moves(edition: Edition) -> dict[str, str]:
    """The playbook that holds each playbook move's anchor, as several may share the move."""
    homes: dict[str, str] = {}
    for playbook in edition.playbooks.values():
        for move in _moves_of(edition, playbook):
            if move.kind not in MOVE_KINDS:
                homes.setdefault(move.key, playbook.key)
    return homes


def move_card(edition: Edition, move: Move, *, anchored: bool = True, given: bool = False) -> Card:
    facts = [Line("Special")] if move.kind == "special" else [Line("Always yours")] if given else []
    if move.stat:
        rolled = f"{move.spends} spent" if move.stat == "spent" else ROLLED.get(move.stat, stat_name(move.stat))
        against_npc = f" ({stat_name(move.npc_stat)} for an NPC)" if move.npc_stat else ""
        facts.append(Line(f"Roll {'−' if move.subtracts else '+'} {rolled}{against_npc}"))
    lines = [*move_links(edition, move.brings), *gain_lines(edition, move.gain, things_only=True)]
    lines, reports = headed("Comes with", lines), WAR_TABLE if move.handler == "war" else ()
    if reports:
        lines = (
            headed("The reports", [Line(name, note=meaning.capitalize()) for name, meaning in WAR_REPORTS.items()])
            + lines
        )
    return Card(move, anchor("move", move.key) if anchored else "", facts, lines, reports)


def playbook_card(edition: Edition, playbook: Playbook, homes: dict[str, str]) -> PlaybookCard:
    moves = [
        move_card(edition, move, anchored=homes.get(move.key) == playbook.key, given=move.key in playbook.fixed)
        for move in _moves_of(edition, playbook)
    ]
    gear, trappings = (list(gain_lines(edition, gains)) for gains in (playbook.gear, playbook.trappings))
    return PlaybookCard(playbook, anchor("playbook", playbook.key), moves, gear, trappings)
