"""The cards for playbooks."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from moves.reference.cards import ListItem, anchor
from moves.reference.gains import gain_items
from moves.reference.move_cards import MOVE_SECTION_INTROS, MoveCard, move_card
from moves.rules.schema import Edition, Move, Playbook
from moves.rules.schema.playbooks import History
from moves.rules.words import stat_name


@dataclass(frozen=True)
class HxValue:
    label: str
    hx: int
    note: str = ""


@dataclass(frozen=True)
class PlaybookCard:
    entry: Playbook
    anchor: str
    stat_names: Sequence[str]
    scavenge_note: str
    # With none, the reader is sent to their printed playbook.
    hx_values: Sequence[HxValue]
    improvement_cost: int
    gear: Sequence[ListItem]
    trappings: Sequence[ListItem]
    moves_note: str
    moves: Sequence[MoveCard]


def playbook_keys_by_move(edition: Edition) -> dict[str, str]:
    """Several playbooks may share a move. Links lead to it in the first of them."""
    playbook_keys: dict[str, str] = {}
    for playbook in edition.playbooks.values():
        for move in _moves_of(edition, playbook):
            if move.kind not in MOVE_SECTION_INTROS:
                playbook_keys.setdefault(move.key, playbook.key)
    return playbook_keys


def playbook_card(edition: Edition, playbook: Playbook, playbook_keys: Mapping[str, str]) -> PlaybookCard:
    moves = [
        move_card(
            edition,
            move,
            has_anchor=playbook_keys.get(move.key) == playbook.key,
            is_always_yours=move.key in playbook.fixed,
        )
        for move in _moves_of(edition, playbook)
    ]
    return PlaybookCard(
        entry=playbook,
        anchor=anchor("playbook", playbook.key),
        stat_names=[stat_name(stat) for stat in edition.stats],
        scavenge_note="Pick 1" if len(playbook.scavenge) > 1 else "",
        hx_values=_hx_values(edition, playbook),
        improvement_cost=edition.improvement_cost,
        gear=gain_items(edition, playbook.gear),
        trappings=gain_items(edition, playbook.trappings),
        moves_note=_moves_note(playbook),
        moves=moves,
    )


def _moves_of(edition: Edition, playbook: Playbook) -> list[Move]:
    return [edition.moves[key] for key in (*playbook.moves, playbook.special) if key]


def _moves_note(playbook: Playbook) -> str:
    if not playbook.picks:
        return ""
    if playbook.fixed:
        return f"Pick {playbook.picks}, besides what is always yours"
    return f"Pick {playbook.picks}"


def _hx_values(edition: Edition, playbook: Playbook) -> list[HxValue]:
    if not playbook.history and not _gives_hx_values(edition):
        return []
    values = [_part_in_history(part) for part in playbook.history]
    usual, *alternatives = playbook.hx_for_the_rest
    label = "Everyone else" if playbook.history else "Everyone"
    values.append(HxValue(label, usual, note="" if playbook.hx_tracked else "It never changes"))
    values += [HxValue("Or, as you choose for each", hx) for hx in alternatives]
    return values


def _part_in_history(part: History) -> HxValue:
    how_many = "One character only" if part.one else ""
    if part.question:
        return HxValue(f"“{part.question}”", part.hx, note=f"{part.text} {how_many}".strip())
    return HxValue(part.text, part.hx, note=how_many)


def _gives_hx_values(edition: Edition) -> bool:
    """If its playbooks have none, players copy theirs from the printed ones."""
    return any(playbook.history for playbook in edition.playbooks.values() if not playbook.is_custom)
