"""An edition's tables for vehicles and buildings, as lists for the topics that explain them."""

from collections.abc import Sequence

from moves.reference.cards import ListItem, plain_items, under_heading
from moves.rules.schema import Edition
from moves.rules.schema.vehicles import DamageRow, Hit, TargetKind
from moves.rules.words import counted

TARGETS: dict[TargetKind, str] = {"person": "a person", "vehicle": "a vehicle", "structure": "a building"}


def tables_by_topic(edition: Edition) -> dict[str, list[ListItem]]:
    rules = edition.vehicles
    if rules is None:
        return {}
    frames = [
        ListItem(f"Massive {frame.massive}, {counted(frame.battle_options, 'battle option')}", note=frame.such_as)
        for frame in rules.frames
    ]
    return {
        "vehicles": under_heading("Frames", [*frames, ListItem("Each Massive past that brings 1 more battle option")]),
        "vehicle-as-a-weapon": _hits("A glancing hit", rules.glancing) + _hits("A direct hit", rules.direct),
        "harm-to-vehicles": _damage(rules.vehicle_damage),
        "harm-to-buildings": _damage(rules.building_damage),
    }


def _hits(heading: str, hits: dict[TargetKind, Hit]) -> list[ListItem]:
    return under_heading(heading, plain_items(f"On {TARGETS[kind]}: {_hit(hit)}" for kind, hit in hits.items()))


def _hit(hit: Hit) -> str:
    if hit.harm is None:
        return "v-harm"
    words = f"{hit.harm}-harm ap" if hit.ap else f"{hit.harm}-harm"
    if hit.plus_massive:
        words += ", plus your Massive"
    if hit.less_massive:
        words += ", less theirs"
    if hit.or_v_harm:
        words += ". If armor leaves none, v-harm"
    return words


def _damage(rows: Sequence[DamageRow]) -> list[ListItem]:
    items = []
    for row, following in zip(rows, [*rows[1:], None], strict=True):
        items.append(ListItem(f"{_span(row, following)}: {row.condition}", note=f"{row.text} {_passes(row)}"))
    return items


def _passes(row: DamageRow) -> str:
    if row.passes == "all":
        return "All of the harm may pass inside."
    return f"{row.passes}-harm may pass inside." if row.passes else "Nothing passes inside."


def _span(row: DamageRow, following: DamageRow | None) -> str:
    if following is None:
        return f"{row.harm} or more"
    return str(row.harm) if following.harm == row.harm + 1 else f"{row.harm} to {following.harm - 1}"
