"""The checklist beside the threat map, and the dialog for one of its lines."""

from dataclasses import dataclass

from django.urls import reverse
from django.utils.text import Truncator

from campaigns.models import Table, Threat
from campaigns.models.base import NAME_LENGTH
from campaigns.world.cast.listing import Cast, with_remarks
from campaigns.world.presenters.rows import prep_url
from campaigns.world.queries import random_npc_name
from moves.rules.schema.mc import ThreatType
from sheets.essential_threats.checklist import ChecklistLine, checklist, filled_in

MOST_SUGGESTED = 4


@dataclass(frozen=True)
class LineRow:
    id: str
    text: str
    # What it needs, or how it was answered.
    note: str
    # The name of a threat that may answer it.
    suggestion: str
    is_done: bool
    dialog_url: str


@dataclass(frozen=True)
class Checklist:
    rows: list[LineRow]
    # Such as "2 of 5".
    progress: str
    is_done: bool


@dataclass(frozen=True)
class ListedThreat:
    id: str
    title: str
    summary: str
    dialog_url: str


@dataclass(frozen=True)
class LineDialog:
    table_id: str
    title: str
    made: list[ListedThreat]
    suggestions: list[ListedThreat]
    is_waved_off: bool
    takes_a_threat: bool
    name: str
    suggests_names: bool
    types: list[ThreatType]
    # Each label by the threat's id.
    candidates: dict[str, str]
    make_url: str
    match_url: str
    wave_off_url: str
    reopen_url: str


def present_checklist(table: Table) -> Checklist:
    lines = checklist(table)
    cast = Cast.for_the_mc(table.threats.all())
    rows = [_row(table, cast, line) for line in lines]
    done = sum(line.is_done for line in lines)
    return Checklist(rows, progress=f"{done} of {len(lines)}", is_done=done == len(lines))


def _row(table: Table, cast: Cast, line: ChecklistLine) -> LineRow:
    return LineRow(
        id=line.id,
        text=line.text,
        note=_note(cast, line),
        suggestion=cast.name_of(line.suggestions[0]) if line.suggestions and not line.is_done else "",
        is_done=line.is_done,
        dialog_url=_url("essential-threat", table, line),
    )


def _note(cast: Cast, line: ChecklistLine) -> str:
    if line.threats:
        return ", ".join(with_remarks(cast.name_of(threat), [threat.gone_label.lower()]) for threat in line.threats)
    if line.is_waved_off:
        return "Waved off"
    return " or ".join(threat_type.name for threat_type in line.types).capitalize()


def present_line_dialog(table: Table, line: ChecklistLine) -> LineDialog:
    cast = Cast.for_the_mc(table.threats.all())
    return LineDialog(
        table_id=table.id,
        title=line.text,
        made=[_listed(cast, threat) for threat in line.threats],
        suggestions=[_listed(cast, threat) for threat in line.suggestions[:MOST_SUGGESTED]],
        is_waved_off=line.is_waved_off,
        takes_a_threat=line.takes_a_threat,
        name=_suggested_name(table, line),
        suggests_names=not line.rule.name,
        types=line.types,
        candidates=_candidates(cast, line),
        make_url=_url("make-essential-threat", table, line),
        match_url=_url("match-essential-threat", table, line),
        wave_off_url=_url("wave-off-essential-threat", table, line),
        reopen_url=_url("reopen-essential-threat", table, line),
    )


def _listed(cast: Cast, threat: Threat) -> ListedThreat:
    return ListedThreat(threat.id, cast.name_of(threat), threat.type_label, prep_url("prep", threat))


def _suggested_name(table: Table, line: ChecklistLine) -> str:
    if line.trapping and "name" in line.rule.copies and line.trapping.name.strip():
        return line.trapping.title
    name = filled_in(line.rule.name, line.trapping) or random_npc_name(table)
    return Truncator(name).chars(NAME_LENGTH)


def _candidates(cast: Cast, line: ChecklistLine) -> dict[str, str]:
    """Those of the right type come first."""

    def is_of_another_type(threat: Threat) -> bool:
        return all(threat.type != threat_type.name for threat_type in line.types)

    threats = sorted((each for each in cast.on_offer() if each not in line.threats), key=is_of_another_type)
    return {threat.id: with_remarks(cast.name_of(threat), [threat.type.lower()]) for threat in threats}


def _url(name: str, table: Table, line: ChecklistLine) -> str:
    return reverse(name, args=[table.id, line.id])
