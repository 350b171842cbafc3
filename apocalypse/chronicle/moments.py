"""How a recap tells one entry of the log, when someone has starred it."""

from collections.abc import Iterable

from apocalypse.chronicle.entries import Entry
from apocalypse.chronicle.names import RecapNames
from apocalypse.chronicle.sentences import StoryLine, mid_sentence
from apocalypse.chronicle.ties import settlement_in_a_sentence, tie_in_a_sentence
from apocalypse.fights.events import NpcHit, TrappingHit
from campaigns.events.undoing.reading import deleted
from campaigns.messages.drawing import bare_words
from campaigns.messages.events import MessageSent
from campaigns.messages.queries import said_in
from campaigns.world.cast.events import EnteredScene, NpcBack, NpcGone
from campaigns.world.events import ClockMoved, Revealed
from campaigns.world.pages.events import AddedToWorld
from moves.rules.words import listed, number, with_full_stop
from sheets.characters.events import NumberChanged
from sheets.decisions.events import DecisionPicked
from sheets.harm.events import HarmChanged
from sheets.hx.events import HxChanged
from sheets.improvements.events import Improved, XpChanged
from sheets.models import Roll, Tie
from sheets.rolls.lines import line_words
from sheets.ties.events import DebtSettled, TieChanged


def tell_with_its_parts(entry: Entry, entries: Iterable[Entry], names: RecapNames) -> StoryLine | None:
    """An exchange of harm is one entry in the log, so its star is for every blow, and any death."""
    parts = [each for each in entries if each.event.is_part and each.event.cause_id == entry.event.id]
    lines = [line for each in (entry, *parts) if (line := tell(each, names))]
    if len(lines) > 1:
        return StoryLine(" ".join(line.text for line in lines))
    return lines[0] if lines else None


def tell(entry: Entry, names: RecapNames) -> StoryLine | None:
    """None if it is about something that is now hidden."""
    event = entry.event
    if any(map(names.is_hidden, entry.mentions)):
        return None
    if card := entry.card:
        return _tell_card(entry, card, names)
    match event.payload:
        case MessageSent() if said := said_in(event):
            return StoryLine(f"“{bare_words(names.in_entries, event.id, said)}”", lead=f"{event.who} said:")
        case Revealed():
            return _about(names.of(entry.subject_id), "was revealed")
        case AddedToWorld(prep_id=prep_id):
            return _about(names.of(prep_id), "was added to the world")
        case NpcHit(attacker_id=attacker_id) if names.of(attacker_id):
            return _about(names.of(entry.subject_id), f"is hit by {mid_sentence(names.of(attacker_id))}")
        case NpcHit() | EnteredScene() | NpcGone() | NpcBack() | ClockMoved():
            return _about(names.of(entry.subject_id), event.text)
        case TrappingHit(trapping_id=trapping_id):
            return _about(names.of(trapping_id) or event.who, event.text)
        case HarmChanged() | HxChanged() | Improved() | XpChanged() | NumberChanged() | DecisionPicked():
            return _about(names.of(entry.subject_id) or event.who, event.text)
        case TieChanged(tie_id=tie_id) if not deleted(event, Tie):
            return _line(tie_in_a_sentence(tie_id, names))
        case DebtSettled() as settlement:
            return _line(settlement_in_a_sentence(settlement, names))
    return StoryLine(with_full_stop(event.sentence))


def _line(sentence: str) -> StoryLine | None:
    return StoryLine(sentence) if sentence else None


def _about(name: str, text: str) -> StoryLine | None:
    return StoryLine(with_full_stop(f"{name} {text}")) if name else None


def _tell_card(entry: Entry, card: Roll, names: RecapNames) -> StoryLine | None:
    if names.is_hidden(card.aimed_at):
        return None
    text = f"{names.of(entry.subject_id) or entry.event.who} {entry.event.text}"
    if target := target_of(card, names):
        text += f" on {mid_sentence(target)}"
    if card.dice:
        text += f": {number(card.total)}, {card.verdict.lower()}"
    more = [with_full_stop(f"“{words}”") for words in (line_words(card, names.in_entries), card.how) if words]
    if picks := [f"“{pick.text}”" for pick in entry.picks if not (pick.is_question or pick.outdated)]:
        more.append(with_full_stop(f"Picked {listed(picks)}"))
    return StoryLine(with_full_stop(text), more=" ".join(more))


def target_of(card: Roll, names: RecapNames) -> str:
    """A card forgets the id of a character who is deleted, but not their name."""
    if target_id := card.aimed_at or card.target_id:
        return names.of(target_id)
    return card.target_name
