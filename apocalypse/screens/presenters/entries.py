"""How each kind of event looks in the log.

To give a kind a look of its own, add a line to `LAYOUTS`, at the foot of this file. Its template gets `entry`, which is
the `EntryContext`, and `content`, which is what its presenter returned.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

from django.urls import reverse
from django.utils.safestring import SafeString

from apocalypse.screens.contexts import RoleContext
from apocalypse.screens.presenters.messages import Message, present_message
from apocalypse.screens.regions import draw
from campaigns.events.kinds import EventKind
from campaigns.gamechangers.events import GamechangerChanged, Unlocked
from campaigns.mentions.reading import Names
from campaigns.messages.events import MessageSent, Whispered
from campaigns.models import Event
from campaigns.sessions.events import FunAnswered, SessionBegan, SessionEnded
from campaigns.showing.events import ShowingChanged
from campaigns.world.events import ClockMoved, Revealed
from moves.rules.words import with_full_stop
from sheets.harm.events import HarmChanged
from sheets.improvements.events import Improved
from sheets.models import Roll
from sheets.rolls.events import MoveMade, MoveShown, OptionPicked
from sheets.rolls.lines import line_html, line_words
from sheets.rolls.presenters.cards import CardBody, present_body, present_face
from sheets.rolls.presenters.roles import CardRole
from sheets.ties.events import DebtSettled, TieChanged


@dataclass(frozen=True)
class EntryContext(RoleContext):
    """An event, and all that its entry may know of the viewer. Viewers whose contexts are equal share one drawing."""

    event: Event
    # The events that are joined to it, as far as the viewer sees them.
    parts: tuple[Event, ...]
    may_undo: bool
    may_redo: bool
    # Whether it is a message or a whisper that the viewer wrote.
    is_writer: bool
    card_role: CardRole | None

    @property
    def may_read_titles(self) -> bool:
        """Only the MC may undo a reveal, so only the MC reads the name of what may yet be hidden again."""
        return self.may_undo or self.may_redo


@dataclass(frozen=True)
class Link:
    label: str
    url: str


@dataclass(frozen=True)
class Sentence:
    who: str
    text: str
    style: str
    privacy: str
    link: Link | None = None
    # Pops up when the entry arrives.
    notice: str = ""


@dataclass(frozen=True)
class Hit:
    event: Event
    # Where a character's harm countdown then stood. None for anything else that is hit.
    harm: int | None
    is_healing: bool
    # Set for the MC, who may ask the character for the harm move, or waive it while it is on offer.
    harm_move: Link | None = None


@dataclass(frozen=True)
class Card:
    face: SafeString
    body: CardBody
    style: str


def _sentence(entry: EntryContext, style: str = "minor") -> Sentence:
    event = entry.event
    return Sentence(event.who, event.text, style, privacy=event.audience.note)


def _notable(entry: EntryContext) -> Sentence:
    return _sentence(entry, "notable")


def _milestone(entry: EntryContext) -> Sentence:
    return _sentence(entry, "milestone")


def _fun(entry: EntryContext) -> Sentence:
    return replace(_sentence(entry), privacy="Between them and the MC")


def _session_end(entry: EntryContext) -> Sentence:
    ended = entry.event.payload
    assert isinstance(ended, SessionEnded)
    if not ended.session_id:
        return _milestone(entry)
    recap_url = reverse("recap", args=[entry.table.id, ended.session_id])
    return replace(_milestone(entry), link=Link("Read the recap, and give it a title", recap_url))


def _clock(entry: EntryContext) -> Sentence:
    moved = entry.event.payload
    assert isinstance(moved, ClockMoved)
    if moved.title and entry.may_read_titles:
        return replace(_sentence(entry), who=moved.title)
    return _sentence(entry)


def _reveal(entry: EntryContext) -> Sentence:
    event = entry.event
    revealed = event.payload
    assert isinstance(revealed, Revealed)
    where, link = _where_to_see(entry.table.id, revealed.sort)
    sentence = replace(_sentence(entry), link=link)
    if revealed.title and entry.may_read_titles:
        sentence = replace(sentence, text=f"{event.text}: {revealed.title}")
    if not entry.may_undo:
        sentence = replace(sentence, notice=f"{with_full_stop(event.sentence)} See it under {where}.")
    return sentence


def _where_to_see(table_id: str, sort: str) -> tuple[str, Link | None]:
    if sort in ("", "clock"):
        return "Table", None
    if sort == "twist":
        return "Table, then Gamechanger", Link("See it", reverse("gamechanger", args=[table_id]))
    return "Table, then World", Link("See it", reverse("world", args=[table_id]))


def _showing(entry: EntryContext) -> Sentence:
    """A phone's line of what is waiting has room for one thing, which may be an unfinished roll."""
    showing = entry.event.payload
    assert isinstance(showing, ShowingChanged)
    if entry.is_mc or showing.is_cleared:
        return _sentence(entry)
    return replace(_sentence(entry), notice=f"{with_full_stop(entry.event.sentence)} Press Look, in what is waiting.")


def _tie(entry: EntryContext) -> Sentence:
    event = entry.event
    changed = event.payload
    assert isinstance(changed, TieChanged)
    if entry.is_mc:
        return replace(_sentence(entry), text=f"{event.text}: {changed.title}")
    return _sentence(entry)


def _hit(entry: EntryContext, event: Event) -> Hit:
    changed = event.payload
    if not isinstance(changed, HarmChanged):
        return Hit(event, harm=None, is_healing=False)
    has_button = entry.is_mc and changed.harm_move and not event.undone_by
    return Hit(event, changed.harm, not changed.worse, _harm_move_button(entry, changed) if has_button else None)


def _harm_move_button(entry: EntryContext, changed: HarmChanged) -> Link | None:
    if not entry.rules.harm_rules.offers_moves:
        url = reverse("ask-for-move", args=[entry.table.id, changed.character_id, changed.harm_move])
        return Link("Ask for the harm move", url)
    offer = (entry.event.id, changed.character_id, changed.harm_move)
    for prompt in entry.snapshot.open_prompts:
        if (prompt.asked_by, prompt.character_id, prompt.move) == offer:
            return Link("Waive the harm move", reverse("skip-prompt", args=[entry.table.id, prompt.id]))
    return None


def _harm(entry: EntryContext) -> Hit:
    return _hit(entry, entry.event)


def _exchange(entry: EntryContext) -> list[Hit]:
    return [_hit(entry, event) for event in (entry.event, *entry.parts)]


def _card(entry: EntryContext) -> Card:
    roll = entry.event.roll
    assert entry.card_role is not None
    face = entry.snapshot.shared((present_face, roll.id), lambda: _card_face(roll, entry.snapshot.names))
    style = f"card band-{roll.tone}"
    if roll.declared:
        style += " declared"
    return Card(face, present_body(roll, entry.card_role, entry.rules), style)


def _message(entry: EntryContext) -> Message:
    return present_message(entry.snapshot, entry.event, is_mc=entry.is_mc, is_writer=entry.is_writer)


def _card_face(roll: Roll, names: Names) -> SafeString:
    face = present_face(roll, line_words(roll, names))
    return draw("rolls/card/face.jinja", {"face": face, "line": line_html(roll, names)})


def _payload(entry: EntryContext) -> EventKind:
    return entry.event.payload


@dataclass(frozen=True)
class EntryLayout:
    template: str
    present: Callable[[EntryContext], object]


PLAIN = EntryLayout("log/entries/sentence.jinja", _sentence)
# For an event with others joined to it, whatever its kind.
EXCHANGE = EntryLayout("log/entries/exchange.jinja", _exchange)
LAYOUTS: dict[type[EventKind], EntryLayout] = {
    ClockMoved: EntryLayout("log/entries/sentence.jinja", _clock),
    DebtSettled: EntryLayout("log/entries/sentence.jinja", _notable),
    FunAnswered: EntryLayout("log/entries/sentence.jinja", _fun),
    GamechangerChanged: EntryLayout("log/entries/sentence.jinja", _notable),
    HarmChanged: EntryLayout("log/entries/harm.jinja", _harm),
    Improved: EntryLayout("log/entries/sentence.jinja", _notable),
    MessageSent: EntryLayout("log/entries/message.jinja", _message),
    MoveMade: EntryLayout("log/entries/card.jinja", _card),
    MoveShown: EntryLayout("log/entries/shown_move.jinja", _payload),
    OptionPicked: EntryLayout("log/entries/sentence.jinja", _notable),
    Revealed: EntryLayout("log/entries/sentence.jinja", _reveal),
    SessionBegan: EntryLayout("log/entries/sentence.jinja", _milestone),
    SessionEnded: EntryLayout("log/entries/sentence.jinja", _session_end),
    ShowingChanged: EntryLayout("log/entries/sentence.jinja", _showing),
    TieChanged: EntryLayout("log/entries/sentence.jinja", _tie),
    Unlocked: EntryLayout("log/entries/unlock.jinja", _milestone),
    Whispered: EntryLayout("log/entries/message.jinja", _message),
}


def draw_entry(entry: EntryContext) -> SafeString:
    layout = EXCHANGE if entry.parts else LAYOUTS.get(type(entry.event.payload), PLAIN)
    return draw(layout.template, {"entry": entry, "content": layout.present(entry)})
