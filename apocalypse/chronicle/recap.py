"""The recap of a session, or of the time between two: first the story, and then the numbers."""

from dataclasses import dataclass

from apocalypse.chronicle.entries import read_entries
from apocalypse.chronicle.names import RecapNames
from apocalypse.chronicle.periods import Period, Timeline
from apocalypse.chronicle.story import Passage, tell_story
from apocalypse.chronicle.tallies import Tally, tally
from apocalypse.markdown_text import as_lines, as_text
from campaigns.messages.events import MessageSent
from campaigns.models import Session, Table
from moves.rules.words import number


@dataclass(frozen=True)
class Recap:
    title: str
    # The table's name, and a session's date.
    subtitle: str
    summary: str
    story: list[Passage]
    tallies: list[Tally]

    @property
    def is_empty(self) -> bool:
        return not (self.story or self.tallies)

    def markdown(self) -> str:
        blocks = [
            f"# {as_text(self.title)}",
            self.subtitle,
            "  \n".join(as_lines(self.summary)),
        ]
        for passage in self.story:
            blocks.append(_as_list(f"## {passage.heading}", [str(line) for line in passage.lines]))
        for each in self.tallies:
            rolls = [f"{roll.move.name} {number(roll.total)}, {roll.verdict.lower()}" for roll in each.rolls]
            blocks += [f"## {as_text(each.name)}", as_text(each.also_called), _as_list("### Rolls", rolls)]
            blocks += [_as_list(f"### {heading}", lines) for heading, lines in each.sections]
        return "\n\n".join(filter(None, blocks)) + "\n"


def _as_list(heading: str, lines: list[str]) -> str:
    return "\n".join([heading, "", *(f"- {as_text(line)}" for line in lines)]) if lines else ""


class Recaps:
    """One table's. Ask one of these for several, since it reads the sessions and the names only once."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.timeline = Timeline(table)
        self.names = RecapNames(table)

    def of(self, session: Session) -> Recap:
        subtitle = f"{as_text(self.table.name)}, {session.date}"
        return Recap(str(session), subtitle, session.summary, *self._read(self.timeline.during(session)))

    def after(self, session: Session) -> Recap:
        """What was played between its end and the next one's start."""
        following = self.timeline.after(session)
        title = f"Since session {session.number} ended"
        if following:
            title = f"Between sessions {session.number} and {following.number}"
        return Recap(title, as_text(self.table.name), "", *self._read(self.timeline.between(session)))

    def before_the_first(self) -> Recap:
        """Empty if there was only prep and making characters."""
        story, tallies = self._read(self.timeline.between(None))
        was_played = any(passage.is_starred for passage in story) or any(each.rolls for each in tallies)
        if not was_played:
            story, tallies = [], []
        return Recap("Before the first session", as_text(self.table.name), "", story, tallies)

    def _read(self, period: Period) -> tuple[list[Passage], list[Tally]]:
        if period.first > period.last:
            return [], []
        # Talk is told only if it is starred.
        told = self.timeline.events_in(period).exclude(kind=MessageSent.kind, starred=False)
        entries = read_entries(told, self.names)
        return tell_story(entries, self.names), tally(entries, self.names)


def recap_of(session: Session) -> Recap:
    return Recaps(session.table).of(session)
