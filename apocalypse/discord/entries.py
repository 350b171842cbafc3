"""The wording of each entry that isn't a move's card."""

from apocalypse.discord.layout import Colour, Wording
from apocalypse.discord.passages import from_markdown, from_plain_text, with_names
from apocalypse.discord.text import BULLET, SMALL, PostLine, bold, line
from apocalypse.discord.view import TableView, subject_of
from campaigns import visibility
from campaigns.events.undoing.reading import changed
from campaigns.messages.queries import Said
from campaigns.models import Clock, Event, Question, Vote
from campaigns.world.events import Revealed
from moves.rules.harm import hour
from sheets.harm.events import HarmChanged
from sheets.rolls.events import MoveWords


def word_sentence(event: Event) -> Wording:
    return Wording(_statement(event))


def _statement(event: Event) -> list[PostLine]:
    """The actor's seat is never read, so what the log leaves unsigned, such as a pause, stays so."""
    by = f"by {event.by}" if event.by else ""
    small_print = [line(each, opening=SMALL) for each in (event.detail, *event.notes, by) if each.strip()]
    return [line(bold(event.who), f" {event.text}"), *small_print]


def word_message(view: TableView, event: Event, said: Said, speaker_id: str) -> Wording:
    speaker = "Someone" if view.is_hidden(speaker_id) else said.speaker
    signature = line(bold(speaker), f" ({said.writer})" if said.is_in_character else "")
    words = with_names(view, event.id, said.text) if said.is_markdown else from_plain_text(said.text)
    return Wording([signature, *words], foot=[line("Edited", opening=SMALL)] if said.is_edited else [])


def word_harm(view: TableView, event: Event) -> Wording | None:
    """An exchange is one post, with each of its blows that a spectator sees."""
    parts = visibility.events_for(None, view.table).filter(cause=event, is_part=True)
    blows = [each for each in (event, *parts) if not view.is_about_a_secret(each)]
    if not blows:
        return None
    is_healing = isinstance(event.payload, HarmChanged) and not event.payload.worse and not event.has_parts
    lines = []
    for blow in blows:
        # The working names the attacker.
        lines += _statement(blow)[:1] if view.involves_a_secret(blow) else _statement(blow)
    gist = [_statement(blow)[0] for blow in blows]
    return Wording(lines, Colour.GREEN if is_healing else Colour.RED, gist=gist)


def word_reveal(view: TableView, event: Event) -> Wording | None:
    """The log leaves out the name, in case it is hidden again. So does the post, once it has been."""
    if event.undone_by:
        return Wording([line(f"{event.who} reveals something")], Colour.BLUE)
    row_id = subject_of(event)
    if view.is_hidden(row_id) or _is_revealed_again(event, row_id):
        return None
    name = view.names.of(row_id)
    # Earlier releases put the name in the sentence.
    if name and name not in event.text:
        lines = [line(f"{event.who} {event.text}: ", bold(name))]
    else:
        lines = [line(event.sentence)]
    if shown := view.names.as_revealed(row_id):
        lines += from_markdown(shown.description)
    if clock := view.names.as_revealed(row_id, Clock):
        lines += [line(f"{at} · {words}", opening=BULLET) for at, words in clock.reached]
        if clock.filled:
            lines.append(line(f"At {hour(clock.filled)}", opening=SMALL))
    return Wording(lines, Colour.BLUE)


def _is_revealed_again(event: Event, row_id: str) -> bool:
    later = event.table.events.of_kind(Revealed).filter(position__gt=event.position, undone_by="").about(row_id)
    return any(subject_of(each) == row_id for each in later)


def word_countdown(view: TableView, event: Event, clock_id: str, filled: int) -> Wording:
    clock = view.names.as_revealed(clock_id, Clock)
    if clock is None:
        return word_sentence(event)
    reached = [line(words) for at, words in clock.reached if filled and at == hour(filled)]
    return Wording([line(bold(clock.title), f" {event.text}"), *reached], Colour.AMBER)


def word_vote(event: Event) -> Wording:
    votes = Vote.objects.filter(id__in=changed(event, Vote, {"option_key"}))
    ballots = [line(f"In the ballot on {Question(vote.question).label}", opening=SMALL) for vote in votes]
    return Wording([*_statement(event), *ballots])


def word_unlock(event: Event) -> Wording:
    return Wording([line(f"{event.who} ", bold(event.text)), *from_markdown(event.detail)], Colour.AMBER)


def word_shown_move(event: Event, move: MoveWords) -> Wording:
    lines = [*_statement(event), *from_plain_text(move.when), *from_plain_text(move.text)]
    lines += [line(bold(result.label), f" {result.text}") for result in move.results]
    for each in move.lists:
        lines += [line(bold(each.heading)), *(line(option, opening=BULLET) for option in each.options)]
    return Wording(lines, Colour.BLUE)
