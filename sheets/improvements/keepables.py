"""A sheet as a list of things to keep or leave on changing playbook."""

from collections.abc import Iterator
from dataclasses import dataclass

from moves.rules.decisions import gear_summary
from moves.rules.words import signed, stat_name
from sheets.characters import queries as character_queries
from sheets.hx.acquaintances import acquaintances
from sheets.improvements.actions import boxes, future_boxes
from sheets.models import Character, Item, Trapping
from sheets.trappings.summary import summarize


@dataclass(frozen=True)
class Keepable:
    """One thing on the old sheet. Leaving it deletes its `row`, or clears its `paths` on the character."""

    key: str
    heading: str
    label: str
    usually_kept: bool
    row: Item | Trapping | None = None
    paths: tuple[str, ...] = ()


def keepables(character: Character) -> list[Keepable]:
    return [
        _stats(character),
        *_improvements(character),
        *_moves(character),
        *_gear(character),
        *_trappings(character),
        *_hx(character),
    ]


def _stats(character: Character) -> Keepable:
    stats = [f"{stat_name(stat)} {signed(character.stats[stat])}" for stat in character.table.rules.stats]
    return Keepable("stats", "Stats", ", ".join(stats), usually_kept=True)


def _improvements(character: Character) -> Iterator[Keepable]:
    if not character.improvements:
        return
    all_boxes = boxes(character) | future_boxes(character)
    taken = [box.text for key, box in all_boxes.items() if key in character.improvements]
    paths = tuple(f"improvements.{key}" for key in character.improvements)
    label = f"{len(paths)} so far: {'; '.join(taken)}".rstrip(": ")
    yield Keepable("improvements", "Improvements", label, usually_kept=True, paths=paths)


def _moves(character: Character) -> Iterator[Keepable]:
    for move in character.table.rules.moves.values():
        if move.key in character.moves:
            # A move that runs a trapping goes with the trapping.
            yield Keepable(move.key, "Moves", move.name, usually_kept=not move.trappings, paths=(f"moves.{move.key}",))


def _gear(character: Character) -> Iterator[Keepable]:
    for item in character.items.all():
        label = " · ".join(filter(None, [item.title, gear_summary(item.gear)]))
        yield Keepable(item.id, "Gear", label, usually_kept=not item.original, row=item)


def _trappings(character: Character) -> Iterator[Keepable]:
    for trapping in character.trappings.all():
        summary = summarize(trapping)
        label = " · ".join([trapping.title, *summary.figures, *summary.features])
        yield Keepable(trapping.id, "Trappings", label, usually_kept=trapping.plan.kind == "ports", row=trapping)


def _hx(character: Character) -> Iterator[Keepable]:
    for person in acquaintances(character, character_queries.others(character)):
        if person.is_set:
            label = f"{signed(person.hx)} with {person.name}. {person.note}".strip()
            fields = ("hx", "hx_notes", "hx_parts", "outsiders", "linked_names")
            paths = tuple(f"{field}.{person.id}" for field in fields)
            yield Keepable(f"hx-{person.id}", "Hx", label, usually_kept=False, paths=paths)
