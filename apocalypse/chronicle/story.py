"""What happened, in words: the part of a recap that a group reads aloud."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass

from django.utils.text import Truncator

from apocalypse.chronicle import fighting
from apocalypse.chronicle.changes import updates
from apocalypse.chronicle.entries import Entry
from apocalypse.chronicle.living import making_a_living
from apocalypse.chronicle.moments import target_of, tell_with_its_parts
from apocalypse.chronicle.names import RecapNames
from apocalypse.chronicle.sentences import StoryLine, listed_first, listed_mid_sentence, mid_sentence
from apocalypse.chronicle.ties import ties_and_debts
from campaigns import visibility
from campaigns.events.undoing.reading import made
from campaigns.gamechangers.events import Unlocked
from campaigns.markdown import plain_words
from campaigns.models import Clock
from campaigns.world.cast.events import EnteredScene
from moves.rules.harm import hour
from moves.rules.words import with_full_stop
from sheets.models import Pick
from sheets.rolls.events import OptionPicked

DESCRIPTION_LENGTH = 160


@dataclass(frozen=True)
class Passage:
    heading: str
    lines: list[StoryLine]
    is_starred: bool = False


def tell_story(entries: list[Entry], names: RecapNames) -> list[Passage]:
    starred = [tell_with_its_parts(entry, entries, names) for entry in entries if entry.event.starred]
    revealed = _revealed_ids(entries, names)
    passages = [
        Passage("Starred", [line for line in starred if line], is_starred=True),
        Passage("Who they met", _met(entries, revealed, names)),
        Passage("What they learned", _learned(entries, names)),
        Passage("Fights and harm", [StoryLine(sentence) for sentence in fighting.fights(entries, names)]),
        Passage("Fates", fighting.fates(entries, names)),
        Passage("Making a living", [StoryLine(sentence) for sentence in making_a_living(entries, names)]),
        Passage("Ties and debts", [StoryLine(sentence) for sentence in ties_and_debts(entries, names)]),
        Passage("Revealed", _discoveries(entries, revealed, names)),
        Passage("Countdowns", _countdowns(entries, names)),
    ]
    return [passage for passage in passages if passage.lines]


def _revealed_ids(entries: list[Entry], names: RecapNames) -> list[str]:
    """What the MC revealed, or a player added, and is still no secret."""
    ids = []
    for entry in entries:
        if not entry.card:
            ids += [diff["id"] for diff in entry.diffs if (diff["after"] or {}).get("revealed")]
    return [row_id for row_id in dict.fromkeys(ids) if names.of(row_id) and not names.owner_of(row_id)]


def _introduced(row_id: str, names: RecapNames) -> StoryLine:
    prep = names.as_revealed(row_id)
    description = plain_words(prep.description).strip() if prep else ""
    first_line = description.partition("\n")[0].strip()
    excerpt = Truncator(first_line).chars(DESCRIPTION_LENGTH)
    return StoryLine(with_full_stop(names.of(row_id)), more=with_full_stop(excerpt))


def _met(entries: list[Entry], revealed: list[str], names: RecapNames) -> list[StoryLine]:
    """Those who are new are introduced. Being talked about in a message is not being met."""
    new = [row_id for row_id in revealed if names.is_npc(row_id)]
    present = [row_id for pair in fighting.pairs_who_fought(entries, names) for row_id in pair]
    for entry in entries:
        if card := entry.card:
            present.append(card.aimed_at)
        elif isinstance(entry.event.payload, EnteredScene):
            present.append(entry.event.payload.threat_id)
    known = [names.of(row_id) for row_id in dict.fromkeys(present) if names.is_npc(row_id) and row_id not in new]
    lines = [_introduced(row_id, names) for row_id in new]
    if known:
        lines.append(StoryLine(with_full_stop(f"Also {listed_mid_sentence(known)}" if new else listed_first(known))))
    return lines


def _learned(entries: list[Entry], names: RecapNames) -> list[StoryLine]:
    lines = []
    for entry, question in _questions(entries):
        card = question.roll
        if question.answer.strip() and not names.is_hidden(card.aimed_at):
            asking = _who_asked(question, names.of(card.character_id) or entry.event.who, names)
            lines.append(StoryLine(with_full_stop(question.answer), lead=f"{asking}, “{question.text}”"))
    return lines


def _who_asked(question: Pick, roller: str, names: RecapNames) -> str:
    card = question.roll
    target = target_of(card, names)
    # An amendment may have taken away the choice that it was asked under.
    choices = card.result.choices
    asker = choices[question.choice].by if question.choice < len(choices) else "roller"
    if asker == "mc":
        return f"The MC asked {roller}"
    if asker == "target":
        return f"{target or 'Someone'} asked {roller}"
    return f"{roller} asked about {mid_sentence(target)}" if target else f"{roller} asked"


def _questions(entries: list[Entry]) -> Iterator[tuple[Entry, Pick]]:
    """One that was asked with hold belongs to when the hold was spent, which can be long after the roll."""
    spendings = [entry for entry in entries if entry.event.is_a(OptionPicked) and not entry.is_late_pick]
    spent_in = {pick["id"]: entry.event.id for entry in spendings for pick in made(entry.event, Pick)}
    asked_in = {spent_in[pick.id]: pick for pick in _questions_among(spent_in)}
    for entry in entries:
        yield from ((entry, pick) for pick in entry.picks if pick.is_question)
        if entry.event.id in asked_in:
            yield entry, asked_in[entry.event.id]


def _questions_among(pick_ids: Collection[str]) -> Iterable[Pick]:
    if not pick_ids:
        return []
    return visibility.visible_to(None, Pick.objects.filter(id__in=pick_ids, is_question=True).select_related("roll"))


def _discoveries(entries: list[Entry], revealed: list[str], names: RecapNames) -> list[StoryLine]:
    lines = [_introduced(row_id, names) for row_id in revealed if not names.is_npc(row_id)]
    return lines + [StoryLine(with_full_stop(entry.event.sentence)) for entry in entries if entry.event.is_a(Unlocked)]


def _countdowns(entries: list[Entry], names: RecapNames) -> list[StoryLine]:
    """Whether the MC moved it or a move did, but only as far as the table saw it move."""
    moves = defaultdict(list)
    for entry in entries:
        for diff in updates(entry.diffs, Clock, "filled"):
            if diff["shows"] or not entry.card:
                moves[diff["id"]].append((diff["after"] or {})["filled"])
    return [
        _countdown(clock, steps) for clock_id, steps in moves.items() if (clock := names.as_revealed(clock_id, Clock))
    ]


def _countdown(clock: visibility.Revealed, steps: list[int]) -> StoryLine:
    hours = ", then ".join(hour(filled) if filled else "cleared" for filled in steps)
    what_happens = dict(clock.reached).get(hour(steps[-1]), "")
    return StoryLine(f"{clock.title}: {hours}.", more=with_full_stop(what_happens))
