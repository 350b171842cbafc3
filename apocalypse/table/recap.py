"""A session's recap, made from those of its events that everyone saw."""

import re
from collections import defaultdict
from dataclasses import dataclass, field

from campaigns import visibility
from campaigns.models import Event, Session
from moves.rules.harm import hour
from moves.rules.words import counted, number

MARKDOWN = re.compile(r"([\\`*_{}\[\]<>#|~&!=+-]|(?<=\d)[.)](?=\s|$))")
HEADINGS = {"harm": "Harm", "hx": "Hx", "improvement": "Improvements", "clock": "Countdowns"}


@dataclass
class Recap:
    session: Session
    rolls: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    parts: dict[str, list[str]] = field(default_factory=lambda: {heading: [] for heading in HEADINGS.values()})

    @property
    def sections(self) -> list[tuple[str, list[str]]]:
        rolled = [f"{who}, {counted(len(rolls), 'roll')}: {'; '.join(rolls)}" for who, rolls in self.rolls.items()]
        return [(heading, lines) for heading, lines in {"Rolls": rolled, **self.parts}.items() if lines]

    def markdown(self) -> str:
        blocks = [f"# {_as_text(str(self.session))}", f"{_as_text(self.session.table.name)}, {self.session.date}"]
        blocks += ["  \n".join(_as_text(line.strip()) for line in self.session.summary.splitlines())]
        for heading, lines in self.sections:
            blocks += [f"## {heading}", "\n".join(f"- {_as_text(line)}" for line in lines)]
        return "\n\n".join(filter(None, blocks)) + "\n"

    def note_effects(self, event: Event) -> None:
        """Harm and Hx also come as the effects of other things."""
        applied = (
            event.roll.applied + [each for pick in event.roll.picks.all() for each in pick.applied]
            if event.kind == "roll"
            else []
        )
        for each in applied:
            changed = {path.partition(".")[0] for diff in each["diffs"] for path in diff["after"] or ()}
            if kind := next((kind for kind in ("harm", "hx") if kind in changed), None):
                self.parts[HEADINGS[kind]].append(f"{each['note']} ({event.roll.move.name})")
        if event.kind == "harm":
            self.parts["Hx"] += event.data.get("notes", [])


def _as_text(text: str) -> str:
    return MARKDOWN.sub(r"\\\1", text)


def recap_of(session: Session) -> Recap:
    table, recap = session.table, Recap(session)
    following = table.sessions.filter(number__gt=session.number).first()
    span = (session.first_revision, following.first_revision - 1 if following else table.revision)
    events = visibility.events_for(None, table).filter(
        position__range=span, undone_by="", kind__in=["roll", "decision", *HEADINGS]
    )
    clocks = {clock.id: clock.title for clock in visibility.revealed(table, "clock")}
    improved: dict[str, int] = {}
    for event in events.select_related("roll").prefetch_related("roll__picks"):
        recap.note_effects(event)
        if event.kind == "roll" and event.roll.dice:
            recap.rolls[event.who].append(
                f"{event.roll.move.name} {number(event.roll.total)}, {event.roll.verdict.lower()}"
            )
        elif event.kind == "clock" and (name := clocks.get(event.data["clock"])):
            recap.parts["Countdowns"].append(
                f"{name}: {hour(event.data['filled']) if event.data['filled'] else 'cleared'}"
            )
        elif event.kind == "decision" and event.cause_id in improved:
            recap.parts["Improvements"][improved[event.cause_id]] += f", and {event.text}"
        elif event.kind in ("harm", "hx", "improvement"):
            lines = recap.parts[HEADINGS[event.kind]]
            if event.kind == "improvement":
                improved[event.id] = len(lines)
            lines.append(". ".join([event.sentence, *(event.data.get("notes", []) if event.kind == "hx" else [])]))
    return recap
