import datetime
from dataclasses import dataclass

from django.urls import reverse
from django.utils.safestring import SafeString

from apocalypse.chronicle.recap import Recap, Recaps
from apocalypse.chronicle.story import Passage
from apocalypse.chronicle.tallies import Tally
from campaigns.gamechangers.wording import outcome_or_description, title_of
from campaigns.models import Session, Table


@dataclass(frozen=True)
class GamechangerChapter:
    title: str
    text: str


@dataclass(frozen=True)
class OpenSession:
    full_title: str
    save_title_url: str
    save_summary_url: str
    save_date_url: str
    download_url: str


@dataclass(frozen=True)
class SessionChapter:
    id: str
    number: int
    day: datetime.date
    is_under_way: bool
    title: str
    summary: str
    url: str
    log_url: str
    # Only one shows its recap and can be edited.
    open: OpenSession | None


@dataclass(frozen=True)
class DrawnRecaps:
    """The regions for an `OpenChapter`."""

    recap: SafeString
    after: SafeString
    before: SafeString


@dataclass(frozen=True)
class Chronicle:
    gamechangers: list[GamechangerChapter]
    sessions: list[SessionChapter]
    drawn: DrawnRecaps


@dataclass(frozen=True)
class RollChip:
    move_name: str
    total: int
    verdict: str
    tone: str


@dataclass(frozen=True)
class CharacterSection:
    name: str
    also_called: str
    rolls: list[RollChip]
    lines_by_heading: dict[str, list[str]]


@dataclass(frozen=True)
class RecapSections:
    story: list[Passage]
    characters: list[CharacterSection]


@dataclass(frozen=True)
class Interlude:
    """What was played with no session under way."""

    title: str
    recap: RecapSections
    download_url: str


@dataclass(frozen=True)
class OpenChapter:
    """Each is None if there is nothing to tell."""

    recap: RecapSections | None
    after: Interlude | None
    # Only the first session has one.
    before: Interlude | None


def present_chronicle(recaps: Recaps, session_id: str, drawn: DrawnRecaps) -> Chronicle:
    sessions = recaps.timeline.sessions[::-1]
    open_session = _asked_for_or_newest(sessions, session_id)
    return Chronicle(
        gamechangers=_gamechanger_chapters(recaps.table),
        sessions=[_session_chapter(session, is_open=session == open_session) for session in sessions],
        drawn=drawn,
    )


def _asked_for_or_newest(newest_first: list[Session], session_id: str) -> Session | None:
    for session in newest_first:
        if session.id == session_id:
            return session
    return newest_first[0] if newest_first else None


def _gamechanger_chapters(table: Table) -> list[GamechangerChapter]:
    return [
        GamechangerChapter(title=title_of(gamechanger), text=outcome_or_description(gamechanger))
        for gamechanger in table.gamechangers.all()
        if gamechanger.unlocked or gamechanger.is_past
    ]


def _session_chapter(session: Session, *, is_open: bool) -> SessionChapter:
    return SessionChapter(
        id=session.id,
        number=session.number,
        day=session.day,
        is_under_way=not session.ended,
        title=session.title,
        summary=session.summary,
        url=session.get_absolute_url(),
        log_url=reverse("log-page", args=[session.table_id], query={"session": session.id}),
        open=_open_session(session) if is_open else None,
    )


def _open_session(session: Session) -> OpenSession:
    ids = [session.table_id, session.id]
    return OpenSession(
        full_title=str(session),
        save_title_url=reverse("write-session", args=[*ids, "title"]),
        save_summary_url=reverse("write-session", args=[*ids, "summary"]),
        save_date_url=reverse("date-session", args=ids),
        download_url=reverse("download-recap", args=ids),
    )


def present_open_chapter(recaps: Recaps, session_id: str) -> OpenChapter:
    table = recaps.table
    sessions = recaps.timeline.sessions
    session = _asked_for_or_newest(sessions[::-1], session_id)
    before = None
    if session is None or session == sessions[0]:
        before = _interlude(recaps.before_the_first(), reverse("download-before-sessions", args=[table.id]))
    if session is None:
        return OpenChapter(recap=None, after=None, before=before)
    return OpenChapter(
        recap=present_recap(recaps.of(session)),
        after=_interlude(recaps.after(session), reverse("download-after-session", args=[table.id, session.id])),
        before=before,
    )


def _interlude(recap: Recap, download_url: str) -> Interlude | None:
    sections = present_recap(recap)
    return Interlude(recap.title, sections, download_url) if sections else None


def present_recap(recap: Recap) -> RecapSections | None:
    if recap.is_empty:
        return None
    return RecapSections(story=recap.story, characters=[_character_section(tally) for tally in recap.tallies])


def _character_section(tally: Tally) -> CharacterSection:
    rolls = [
        RollChip(move_name=roll.move.name, total=roll.total, verdict=roll.verdict.lower(), tone=roll.tone)
        for roll in tally.rolls
    ]
    return CharacterSection(tally.name, tally.also_called, rolls, dict(tally.sections))
