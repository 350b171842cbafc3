"""Works the checklist out from the sheets each time, so that it follows every change to them."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from campaigns.models import Table, Threat
from campaigns.threat_map.sectors import CENTER
from moves.rules.schema import Edition, mc
from moves.rules.words import with_names, without_the
from sheets.models import EssentialThreat, Fate, Trapping
from sheets.npc_links.entries import names_people


@dataclass(frozen=True)
class ChecklistLine:
    rule: mc.EssentialThreat
    # What calls for it, unless it is for the whole table.
    trapping: Trapping | None
    text: str
    types: list[mc.ThreatType]
    answers: list[EssentialThreat]
    # Those of its answers' threats that exist.
    threats: list[Threat]
    # Threats that answer no line and may be this one's, the likeliest first.
    suggestions: list[Threat]

    @property
    def subject_id(self) -> str:
        return _subject_id(self.rule, self.trapping)

    @property
    def id(self) -> str:
        return f"{self.rule.key}-{self.subject_id}" if self.subject_id else self.rule.key

    @property
    def is_waved_off(self) -> bool:
        return not self.threats and any(not answer.threat_id for answer in self.answers)

    @property
    def is_done(self) -> bool:
        return bool(self.threats) or self.is_waved_off

    @property
    def takes_a_threat(self) -> bool:
        return self.rule.repeats or not self.threats


def checklist(table: Table) -> list[ChecklistLine]:
    """The table's lines, and then each character's."""
    if not table.rules.mc.essential_threats:
        return []
    all_answers = list(table.essential_threats.all())
    threats = {threat.id: threat for threat in table.threats.all()}
    answering = {answer.threat_id for answer in all_answers}
    spare = [threat for threat in threats.values() if threat.id not in answering and not threat.gone]
    lines = []
    for rule, trapping in _what_needs_a_threat(table):
        asked = (rule.key, _subject_id(rule, trapping))
        answers = [answer for answer in all_answers if (answer.key, answer.subject_id) == asked]
        threat_ids = dict.fromkeys(answer.threat_id for answer in answers)
        made = [threats[threat_id] for threat_id in threat_ids if threat_id in threats]
        types = [table.rules.threat_types[key] for key in rule.types]
        suggestions = _likely(spare, rule, trapping, types)
        lines.append(ChecklistLine(rule, trapping, filled_in(rule.text, trapping), types, answers, made, suggestions))
    return _with_twins_numbered(lines)


def filled_in(pattern: str, trapping: Trapping | None) -> str:
    if trapping is None:
        return pattern
    # It follows its owner's name.
    called = without_the(trapping.name.strip()) or trapping.plan.name.lower()
    return with_names(pattern, owner=trapping.character.title, trapping=called)


def _likely(
    threats: list[Threat], rule: mc.EssentialThreat, trapping: Trapping | None, types: list[mc.ThreatType]
) -> list[Threat]:
    """Only the MC can say whether some brutes are this gang, so none of these ticks its line."""
    names = {filled_in(rule.name, trapping)}
    if trapping and "name" in rule.copies:
        names.add(trapping.name)
    plain_names = {_plain(name) for name in names} - {""}
    type_names = {threat_type.name for threat_type in types}

    def is_named_for_it(threat: Threat) -> bool:
        return _plain(threat.name) in plain_names

    def fits(threat: Threat) -> bool:
        if threat.type not in type_names:
            return False
        if trapping is None:
            return True
        # What belongs to a character is in the center, or says whose it is.
        return threat.sector == CENTER.key or _plain(trapping.character.title) in _plain(threat.name)

    likely = [threat for threat in threats if is_named_for_it(threat) or fits(threat)]
    return sorted(likely, key=lambda threat: (not is_named_for_it(threat), threat.sector != CENTER.key))


def _plain(name: str) -> str:
    return " ".join(name.replace("’", "'").casefold().split())


def _subject_id(rule: mc.EssentialThreat, trapping: Trapping | None) -> str:
    if trapping is None:
        return ""
    return trapping.character_id if rule.per == "character" else trapping.id


def _what_needs_a_threat(table: Table) -> Iterator[tuple[mc.EssentialThreat, Trapping | None]]:
    rules = table.rules
    for rule in rules.mc.essential_threats:
        if rule.per == "table":
            yield rule, None
    for character in table.characters.filter(step="", fate=Fate.IN_PLAY).prefetch_related("trappings"):
        for rule in rules.mc.essential_threats:
            fitting = [trapping for trapping in character.trappings.all() if _fits(rule, trapping, rules)]
            for trapping in fitting[:1] if rule.per == "character" else fitting:
                yield rule, trapping


def _fits(rule: mc.EssentialThreat, trapping: Trapping, rules: Edition) -> bool:
    if trapping.plan.kind in rule.trappings and trapping.built.size >= rule.least_size:
        return True
    return rule.or_names_people and names_people(trapping, rules.prompts_for_people)


def _with_twins_numbered(lines: list[ChecklistLine]) -> list[ChecklistLine]:
    """As for two vehicles that have no names."""
    times = Counter(line.text for line in lines)
    so_far: Counter[str] = Counter()
    numbered = []
    for line in lines:
        so_far[line.text] += 1
        numbered.append(replace(line, text=f"{line.text} #{so_far[line.text]}") if times[line.text] > 1 else line)
    return numbered
