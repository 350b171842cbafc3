"""The numbers in a recap: each character's rolls, harm, Hx, XP and improvements."""

from collections import Counter
from dataclasses import dataclass, field

from django.utils.text import capfirst

from apocalypse.chronicle.changes import harm_changes, updates
from apocalypse.chronicle.entries import Entry
from apocalypse.chronicle.names import RecapNames
from apocalypse.chronicle.roll_xp import xp_notes
from apocalypse.fights.events import TrappingHit
from campaigns import visibility
from campaigns.events.diffs import Values
from campaigns.events.undoing.reading import made
from campaigns.models import Event
from moves.rules.words import listed
from sheets.characters.events import NumberChanged
from sheets.decisions.events import DecisionPicked, DecisionUnpicked
from sheets.effects.records import Applied
from sheets.gear.events import GearChanged
from sheets.harm.events import HarmChanged
from sheets.hx.events import HxChanged
from sheets.improvements.events import Improved, XpChanged
from sheets.lost_swords.events import LostSwordChanged
from sheets.models import Character, Pick, Roll
from sheets.rolls.events import OptionPicked

XP_FIELDS = ("xp", "improvements_owed")


@dataclass
class Improvement:
    text: str
    picks: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        return f"{self.text}: {listed(self.picks)}" if self.picks else self.text

    def follow(self, decision: DecisionPicked | DecisionUnpicked) -> None:
        """Only the picks that stand are told, and not the changes of mind."""
        pick = f"“{decision.option_text}”"
        if isinstance(decision, DecisionPicked):
            self.picks.append(pick)
        elif pick in self.picks:
            self.picks.remove(pick)


@dataclass
class Tally:
    """One character's numbers."""

    # Empty if the log has lost track of them.
    name_today: str
    # As their entries have them, oldest first.
    names_then: list[str] = field(default_factory=list)
    rolls: list[Roll] = field(default_factory=list)
    harm: list[str] = field(default_factory=list)
    hx: list[str] = field(default_factory=list)
    xp: list[str] = field(default_factory=list)
    improvements: list[Improvement] = field(default_factory=list)

    @property
    def name(self) -> str:
        if self.name_today:
            return self.name_today
        return self.names_then[-1] if self.names_then else "Someone"

    @property
    def also_called(self) -> str:
        """The lines keep the words that they had at the time, so the reader needs the names of the time."""
        others = [name for name in dict.fromkeys(self.names_then) if name != self.name]
        return f"Then called {listed(others)}" if others else ""

    @property
    def sections(self) -> list[tuple[str, list[str]]]:
        xp = [line if times == 1 else f"{line} ({times} times)" for line, times in Counter(self.xp).items()]
        improvements = [str(improvement) for improvement in self.improvements]
        sections = {"Harm": self.harm, "Hx": self.hx, "XP": xp, "Improvements": improvements}
        return [(heading, lines) for heading, lines in sections.items() if lines]


def tally(entries: list[Entry], names: RecapNames) -> list[Tally]:
    tallies = _Tallies(names, xp_notes([entry.card for entry in entries if entry.card]))
    for entry in entries:
        tallies.note(entry)
    tallies.follow_improvements()
    return [each for each in tallies.by_id.values() if each.rolls or each.sections]


@dataclass
class _Tallies:
    names: RecapNames
    # By the id of their card.
    xp_notes: dict[str, str]
    by_id: dict[str, Tally] = field(default_factory=dict)
    # By the id of their event, which the picks that follow name as their cause.
    improvements: dict[str, Improvement] = field(default_factory=dict)

    def note(self, entry: Entry) -> None:
        event = entry.event
        if card := entry.card:
            self._note_card(entry, card)
            return
        match event.payload:
            case HarmChanged():
                self._own(entry).harm.append(capfirst(event.text))
                # Otherwise its note says what to do next. Hx that rolls over to where it began shows only in the XP.
                if any(updates(event.diffs, Character, "hx", *XP_FIELDS)):
                    self._own(entry).hx += event.notes
            case HxChanged():
                self._own(entry).hx.append(_with_notes(event))
            # While a character is being made, setting a number is quiet.
            case NumberChanged() if not event.quiet:
                self._note_number(entry)
            case XpChanged() if any(updates(event.diffs, Character, *XP_FIELDS)):
                self._own(entry).xp.append(capfirst(event.text))
            case TrappingHit(trapping_id=trapping_id):
                self._note_hit(event, trapping_id, self.names.owner_of(trapping_id) or entry.subject_id)
            case GearChanged() | LostSwordChanged():
                for row_id, _ in harm_changes(event.diffs):
                    self._note_hit(event, row_id, self.names.owner_of(row_id))
            # Only spent hold is told apart from its card.
            case OptionPicked(is_late=False):
                for pick in made(event, Pick):
                    self._note_effects(pick["applied"], "hold", entry.subject_id)
            # Such as what becomes of them at 12:00. A pick made while building a character is quiet.
            case DecisionPicked() if not event.quiet:
                self._note_decision(entry)
            case Improved(box_text=box_text):
                self.improvements[event.id] = Improvement(capfirst(box_text or event.text))
                self._own(entry).improvements.append(self.improvements[event.id])

    def follow_improvements(self) -> None:
        """Its picks belong with an improvement, however much later they were made."""
        if not self.improvements:
            return
        picks = Event.objects.filter(cause_id__in=self.improvements, undone_by="").defer("diffs")
        for event in visibility.visible_to(None, picks):
            if event.cause_id and isinstance(event.payload, DecisionPicked | DecisionUnpicked):
                self.improvements[event.cause_id].follow(event.payload)

    def _of(self, character_id: str) -> Tally:
        if character_id not in self.by_id:
            self.by_id[character_id] = Tally(self.names.of(character_id))
        return self.by_id[character_id]

    def _own(self, entry: Entry) -> Tally:
        """For an entry that was logged under its character's name."""
        own = self._of(entry.subject_id or entry.event.who)
        own.names_then.append(entry.event.who)
        return own

    def _note_card(self, entry: Entry, card: Roll) -> None:
        own = self._own(entry)
        if card.dice:
            own.rolls.append(card)
        if note := self.xp_notes.get(card.id):
            own.xp.append(capfirst(note))
        if effects := entry.effects:
            self._note_effects(effects, card.move.name, entry.subject_id)

    def _note_effects(self, effects: list[Applied], source: str, roller_id: str) -> None:
        """Harm and XP go under whoever got them. Hx is between two people, so it goes under the roller."""
        for effect in effects:
            line = f"{effect['note']} ({source})"
            if harmed := next(updates(effect["diffs"], Character, "harm"), None):
                self._of(harmed["id"]).harm.append(line)
            elif known := next(updates(effect["diffs"], Character, "hx"), None):
                self._of(roller_id or known["id"]).hx.append(line)
            elif marked := next(updates(effect["diffs"], Character, *XP_FIELDS), None):
                self._of(marked["id"]).xp.append(line)
            elif hit := next(harm_changes(effect["diffs"]), None):
                self._note_vehicle_harm(hit[0], line)

    def _note_vehicle_harm(self, row_id: str, line: str) -> None:
        owner_id = self.names.owner_of(row_id)
        if self.names.of(owner_id):
            self._of(owner_id).harm.append(line)

    def _note_number(self, entry: Entry) -> None:
        """A run of taps that came back to where it began changed nothing."""
        event = entry.event
        diffs = [diff for diff in event.diffs if _numbers(diff["before"]) != _numbers(diff["after"])]
        if any(updates(diffs, Character, "hx")):
            self._own(entry).hx.append(capfirst(event.text))
        elif any(harm_changes(diffs)):
            self._own(entry).harm.append(capfirst(event.text))

    def _note_decision(self, entry: Entry) -> None:
        event = entry.event
        if any(updates(event.diffs, Character, "harm", "midnight_boxes")):
            self._own(entry).harm.append(_with_notes(event))
        elif any(updates(event.diffs, Character, "hx")):
            self._own(entry).hx.append(_with_notes(event))
        elif any(updates(event.diffs, Character, *XP_FIELDS)):
            self._own(entry).xp.append(_with_notes(event))

    def _note_hit(self, event: Event, row_id: str, owner_id: str) -> None:
        """On a character's gang, vehicle or Lost Sword."""
        if self.names.of(owner_id):
            self._of(owner_id).harm.append(f"{self.names.of(row_id) or event.who} {event.text}")


def _numbers(values: Values | None) -> Values:
    """One that was never set is 0."""
    return {path: value or 0 for path, value in (values or {}).items()}


def _with_notes(event: Event) -> str:
    return ". ".join([capfirst(event.text), *event.notes])
