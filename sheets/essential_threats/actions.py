"""Answering a line of the checklist. Only the MC hears of it."""

from campaigns.events.changes import Change
from campaigns.models import Nature, Threat
from campaigns.threat_map.sectors import CENTER
from campaigns.world.actions import create, log_privately
from campaigns.world.threat_types import impulse_as
from moves.rules.errors import Refused
from sheets.essential_threats.checklist import ChecklistLine
from sheets.models import EssentialThreat

NATURES = {"people": Nature.PEOPLE, "vehicle": Nature.VEHICLE}


def make(change: Change, line: ChecklistLine, name: str, type: str, kind: str) -> None:
    """With no kind, it has only the type."""
    _require_room(line)
    threat_type = next((each for each in line.types if each.name == type), None)
    if threat_type is None or (kind and kind not in threat_type.kinds):
        raise Refused("Choose one of the kinds offered.")
    threat = create(
        change,
        Threat,
        name,
        type=type,
        kind=kind,
        impulse=threat_type.kinds.get(kind, ""),
        nature=NATURES[line.rule.nature].value,
        sector=CENTER.key,
        **_numbers_from_the_sheet(line),
    )
    _answer(change, line, threat)
    log_privately(change, f"prepares {threat.title}", detail=f"Essential threat: {line.text}", quiet=False)


def _numbers_from_the_sheet(line: ChecklistLine) -> dict[str, int]:
    if line.trapping is None or "numbers" not in line.rule.copies:
        return {}
    built = line.trapping.built
    # A trapping's harm is what it deals, and a threat's is what it has taken.
    numbers = built.numbers | {"deals": built.numbers.get("harm", 0), "harm": 0, "size": built.size}
    return {name: min(max(numbers[name], 0), most) for name, most in Threat.NUMBERS.items() if name in numbers}


def match(change: Change, line: ChecklistLine, threat: Threat) -> None:
    """It gets the line's type if it has none, and the center of the map if it is off it."""
    if threat in line.threats:
        return
    _require_room(line)
    if not threat.type:
        type = line.types[0].name
        change.update(threat, type=type, impulse=impulse_as(change.table.rules, threat, type, threat.kind))
    if not threat.sector:
        change.update(threat, sector=CENTER.key)
    _answer(change, line, threat)
    log_privately(change, f"counts {threat.title} as an essential threat", detail=line.text, quiet=False)


def wave_off(change: Change, line: ChecklistLine) -> None:
    if line.threats:
        raise Refused(f"That is already {line.threats[0].title}.")
    if not line.is_waved_off:
        _answer(change, line, None)
        log_privately(change, "waves off an essential threat", detail=line.text, quiet=False)


def reopen(change: Change, line: ChecklistLine) -> None:
    """Its threats stay as they are."""
    if not line.is_done:
        return
    for answer in line.answers:
        change.delete(answer)
    log_privately(change, "unchecks an essential threat", detail=line.text, quiet=False)


def _require_room(line: ChecklistLine) -> None:
    if not line.takes_a_threat:
        raise Refused(f"That is already {line.threats[0].title}. Uncheck it first, to choose another.")


def _answer(change: Change, line: ChecklistLine, threat: Threat | None) -> None:
    """It replaces a waving off, and a threat that has been deleted."""
    existing = {each.id for each in line.threats}
    for old in line.answers:
        if old.threat_id not in existing:
            change.delete(old)
    answer = EssentialThreat(
        table=change.table,
        key=line.rule.key,
        subject_id=line.subject_id,
        threat_id=threat.id if threat else "",
    )
    change.create(answer)
