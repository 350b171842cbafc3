"""The book that a campaign becomes: its cast, its sessions and how it ended."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from apocalypse.chronicle.recap import Recap, Recaps
from apocalypse.chronicle.story import Passage
from apocalypse.endings.forced_door import seat_beyond
from campaigns import visibility
from campaigns.gamechangers.wording import outcome_or_description, title_of
from campaigns.models import Seat, Session, Table
from sheets.lost_swords.presenters.common import run_by
from sheets.models import Character, LostSword


@dataclass(frozen=True)
class Link:
    label: str
    url: str


@dataclass(frozen=True)
class CastMember:
    link: Link
    picture_id: str
    details: str
    look: str
    epilogue: str


@dataclass(frozen=True)
class LostSwordEntry:
    link: Link
    details: str


@dataclass(frozen=True)
class CharacterRecord:
    name: str
    also_called: str
    # Each move's name and the roll's total.
    rolls: list[tuple[str, int]]
    # Each heading and its sentences.
    sections: list[tuple[str, str]]


@dataclass(frozen=True)
class Record:
    title: str
    story: list[Passage]
    characters: list[CharacterRecord]


@dataclass(frozen=True)
class Chapter:
    link: Link
    # Such as "Session 3". Empty if that is already its title.
    number: str
    day: date
    summary: str
    record: Record | None
    # What was played after its end, before the next began.
    afterwards: Record | None


@dataclass(frozen=True)
class Ending:
    title: str
    text: str


@dataclass(frozen=True)
class Book:
    table_id: str
    title: str
    edition_name: str
    # The tables on either side of a Forced Door.
    earlier_table: Link | None
    next_table_name: str | None
    seat_names: list[str]
    cast: list[CastMember]
    lost_swords: list[LostSwordEntry]
    # What was played before the first session.
    prologue: Record | None
    chapters: list[Chapter]
    endings: list[Ending]
    is_closed: bool


def present_book(
    viewer: Seat, table: Table, seats: Iterable[Seat], characters: Iterable[Character], *, with_records: bool
) -> Book:
    earlier_table = table.predecessor
    next_seat = seat_beyond(viewer)
    lost_swords = visibility.without_secrets(table.lost_swords.filter(building=False)).select_related("pilot")
    gamechangers = [each for each in table.gamechangers.all() if each.unlocked or each.is_past]
    return Book(
        table_id=table.id,
        title=table.name,
        edition_name=table.rules.name,
        earlier_table=Link(earlier_table.name, earlier_table.get_absolute_url()) if earlier_table else None,
        next_table_name=next_seat.table.name if next_seat else None,
        seat_names=[seat.name for seat in seats],
        cast=[_cast_member(character) for character in characters if not character.step],
        lost_swords=[_lost_sword_entry(lost_sword) for lost_sword in lost_swords],
        prologue=_record(Recaps(table).before_the_first()) if with_records else None,
        chapters=_chapters(table, with_records),
        endings=[Ending(title_of(each), outcome_or_description(each)) for each in gamechangers],
        is_closed=table.closed,
    )


def _cast_member(character: Character) -> CastMember:
    playbook_name = character.playbook.name if character.playbook else ""
    details = [", then ".join([*character.past_playbooks, playbook_name])]
    if character.pronouns:
        details.append(character.pronouns)
    if character.fate:
        details.append(character.get_fate_display())
    return CastMember(
        link=Link(character.title, character.get_absolute_url()),
        picture_id=character.picture,
        details=" · ".join(details),
        look=character.look,
        epilogue=character.epilogue,
    )


def _lost_sword_entry(lost_sword: LostSword) -> LostSwordEntry:
    link = Link(lost_sword.title, lost_sword.get_absolute_url())
    return LostSwordEntry(link, f"A Lost Sword, {run_by(lost_sword.pilot)}")


def _chapters(table: Table, with_records: bool) -> list[Chapter]:
    recaps = Recaps(table)
    return [_chapter(session, recaps if with_records else None) for session in recaps.timeline.sessions]


def _chapter(session: Session, recaps: Recaps | None) -> Chapter:
    number = f"Session {session.number}"
    return Chapter(
        link=Link(session.title or number, session.get_absolute_url()),
        number=number if session.title else "",
        day=session.day,
        summary=session.summary,
        record=_record(recaps.of(session)) if recaps else None,
        afterwards=_record(recaps.after(session)) if recaps else None,
    )


def _record(recap: Recap) -> Record | None:
    if recap.is_empty:
        return None
    characters = [
        CharacterRecord(
            name=tally.name,
            also_called=tally.also_called,
            rolls=[(roll.move.name, roll.total) for roll in tally.rolls],
            sections=[(heading, ". ".join(lines)) for heading, lines in tally.sections],
        )
        for tally in recap.tallies
    ]
    return Record(recap.title, recap.story, characters)
