"""The cards for moves."""

from collections.abc import Sequence
from dataclasses import dataclass

from moves.reference.cards import Fact, ListItem, anchor, move_links, under_heading
from moves.reference.gains import gain_items
from moves.reference.move_text import MoveText, present_move_text
from moves.reference.war_table import WarTable, war_table_for
from moves.rules.schema import Edition, Move, effects
from moves.rules.schema.base import STRANGE_HARM
from moves.rules.words import stat_name

# The kinds of move that have sections of their own. A move of any other kind is found in its playbook.
MOVE_SECTION_INTROS = {
    "basic": "Everyone has these.",
    "peripheral": "Everyone has these too, but they come up less often.",
    "battle": "For a table that turns them on.",
    "standard": "These come with a trapping or a piece of gear.",
    "advanced": "One improvement below the line unlocks them all, on top of the basic moves.",
}


@dataclass(frozen=True)
class MoveCard:
    entry: Move
    # Empty if the move is drawn elsewhere on the page too, and links lead there.
    anchor: str
    facts: Sequence[Fact]
    text: MoveText
    war_table: WarTable | None
    items: Sequence[ListItem]


def move_card(edition: Edition, move: Move, *, has_anchor: bool = True, is_always_yours: bool = False) -> MoveCard:
    war_table = war_table_for(move)
    return MoveCard(
        entry=move,
        anchor=anchor("move", move.key) if has_anchor else "",
        facts=_facts(move, is_always_yours),
        text=present_move_text(move, edition),
        war_table=war_table,
        items=_war_reports(war_table) + _comes_with(edition, move),
    )


def _facts(move: Move, is_always_yours: bool) -> list[Fact]:
    facts = []
    if move.kind == "special":
        facts.append(Fact("Special"))
    elif is_always_yours:
        facts.append(Fact("Always yours"))
    if move.stat:
        facts.append(Fact(_roll_in_words(move, move.stat)))
    return facts


def _roll_in_words(move: Move, stat: str) -> str:
    sign = "−" if move.subtracts else "+"
    values = {"spent": f"{move.spends} spent", "harm": f"{STRANGE_HARM.get(move.follows, 'harm')} suffered"}
    value = values.get(stat, stat_name(stat))
    against_npc = f" ({stat_name(move.npc_stat)} for an NPC)" if move.npc_stat else ""
    return f"Roll {sign} {value}{against_npc}"


def _war_reports(war_table: WarTable | None) -> list[ListItem]:
    if war_table is None:
        return []
    reports = [ListItem(name, note=meaning.capitalize()) for name, meaning in war_table.meanings.items()]
    return under_heading("The reports", reports)


def _comes_with(edition: Edition, move: Move) -> list[ListItem]:
    # The move's own text gives the numbers that it changes.
    gains = [gain for gain in move.gain if not isinstance(gain, effects.ChangeNumber)]
    return under_heading("Comes with", move_links(edition, move.brings) + gain_items(edition, gains))
