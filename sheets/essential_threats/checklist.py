"""Works the checklist out from the sheets each time, so that it follows every change to them."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from campaigns.models import Table, Threat
from moves.rules.schema import mc
from sheets.models import EssentialThreat, Fate, Trapping
from sheets.npc_links.entries import names_people


@dataclass(frozen=True)
class Line:
    rule: mc.EssentialThreat
    # None for a line that is for the whole table.
    trapping: Trapping | None
    text: str
    types: list[mc.ThreatType]
    answers: list[EssentialThreat]
    # Those of its answers' threats that exist.
    threats: list[Threat]

    @property
    def id(self) -> str:
        return f"{self.rule.key}-{self.trapping.id}" if self.trapping else self.rule.key

    @property
    def is_waved_off(self) -> bool:
        return not self.threats and any(not answer.threat_id for answer in self.answers)

    @property
    def is_done(self) -> bool:
        return bool(self.threats) or self.is_waved_off

    @property
    def takes_a_threat(self) -> bool:
        return self.rule.repeats or not self.threats


def checklist(table: Table) -> list[Line]:
    """The table's lines, and then each character's."""
    if not table.rules.mc.essential_threats:
        return []
    all_answers = list(table.essential_threats.all())
    threats = {threat.id: threat for threat in table.threats.all()}
    lines = []
    for rule, trapping in _what_needs_a_threat(table):
        asked = (rule.key, trapping.id if trapping else "")
        answers = [answer for answer in all_answers if (answer.key, answer.trapping_id) == asked]
        threat_ids = dict.fromkeys(answer.threat_id for answer in answers)
        made = [threats[threat_id] for threat_id in threat_ids if threat_id in threats]
        types = [table.rules.threat_types[key] for key in rule.types]
        lines.append(Line(rule, trapping, filled_in(rule.text, trapping), types, answers, made))
    return _with_twins_numbered(lines)


def filled_in(pattern: str, trapping: Trapping | None) -> str:
    if trapping is None:
        return pattern
    called = trapping.name.strip() or trapping.plan.name.lower()
    return pattern.format(owner=trapping.character.title, trapping=called)


def _what_needs_a_threat(table: Table) -> Iterator[tuple[mc.EssentialThreat, Trapping | None]]:
    rules = table.rules.mc.essential_threats
    yield from ((rule, None) for rule in rules if rule.is_for_the_table)
    for character in table.characters.filter(step="", fate=Fate.IN_PLAY).prefetch_related("trappings"):
        for trapping in character.trappings.all():
            yield from ((rule, trapping) for rule in rules if _fits(rule, trapping, table))


def _fits(rule: mc.EssentialThreat, trapping: Trapping, table: Table) -> bool:
    if trapping.plan.kind in rule.trappings:
        return True
    if rule.also == "fights_as_a_gang":
        return trapping.built.size > 0
    return rule.also == "names_people" and names_people(trapping, table.rules.prompts_for_people)


def _with_twins_numbered(lines: list[Line]) -> list[Line]:
    """As for two vehicles that have no names."""
    times = Counter(line.text for line in lines)
    so_far: Counter[str] = Counter()
    numbered = []
    for line in lines:
        so_far[line.text] += 1
        numbered.append(replace(line, text=f"{line.text} #{so_far[line.text]}") if times[line.text] > 1 else line)
    return numbered
