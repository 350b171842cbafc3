"""A move's card as a post: who did what, the result, and then how it came about."""

import re

from apocalypse.discord.layout import Colour, Wording
from apocalypse.discord.passages import with_names
from apocalypse.discord.text import BULLET, QUOTE, SMALL, PostLine, Span, bold, italic, line
from apocalypse.discord.view import TableView
from moves.rules.words import number
from sheets.models import Roll
from sheets.rolls.presenters.cards import CardBody, present_body, present_face
from sheets.rolls.presenters.roles import CardRole

COLOURS = {"miss": Colour.RED, "partial": Colour.AMBER, "": Colour.BLUE}


def word_roll(view: TableView, roll: Roll) -> Wording:
    face = present_face(roll)
    # A spectator has no role on any card.
    body = present_body(roll, CardRole(), view.table.rules)
    event = roll.event
    by = f"by {event.by}" if event.by else ""
    lines = [_heading(roll), *_result(roll)]
    lines += [line(each, opening=SMALL) for each in (face.working, face.vehicles, event.detail, by) if each]
    if roll.how:
        lines.append(line(f"“{roll.how}”", opening=QUOTE))
    lines += with_names(view, roll.id, roll.line, quoted=True)
    lines += [line(each) for each in face.result.splitlines() if each]
    if roll.declared:
        lines.append(line(bold("Anyone who objects, speak now.")))
    lines += _picks(roll)
    lines += _what_came_of_it(body)
    lines += [line(note, opening=SMALL) for note in event.notes]
    if roll.target_name and view.is_hidden(roll.aimed_at):
        lines = [_without_name(each, roll.target_name) for each in lines]
    return Wording(lines, COLOURS.get(roll.tone, Colour.GREEN), gist=lines[: 2 if roll.verdict else 1])


def _without_name(whole: PostLine, name: str) -> PostLine:
    """For a target who has since been hidden again. Their name can be anywhere on the card."""
    as_a_word = re.compile(rf"(?<!\w){re.escape(name)}(?!\w)")
    spans = [Span(as_a_word.sub("someone", span.words), span.marks) for span in whole.spans]
    return line(*spans, opening=whole.opening)


def _heading(roll: Roll) -> PostLine:
    later_round = f" (round {roll.round})" if roll.round > 1 else ""
    target = f" → {roll.target_name}" if roll.target_name else ""
    return line(bold(roll.event.who), f" · {roll.move.name}{later_round}{target}")


def _result(roll: Roll) -> list[PostLine]:
    if not roll.dice:
        return [line(bold(roll.verdict))] if roll.verdict else []
    dice = " + ".join(map(str, roll.dice))
    return [line(bold(f"{number(roll.total)} · {roll.verdict}"), f" 🎲 {dice}")]


def _picks(roll: Roll) -> list[PostLine]:
    picks = [pick for pick in roll.picks.all() if pick.answer or not pick.outdated]
    return [line(pick.text, " ", italic(pick.answer), opening=BULLET) for pick in picks]


def _what_came_of_it(body: CardBody) -> list[PostLine]:
    lines = [line(bold(body.harm.total), f" · {body.harm.working}")] if body.harm else []
    if body.rounds and body.rounds.outcome:
        lines.append(line(body.rounds.outcome))
    return lines + [line(effect, opening=SMALL) for effect in body.effects]
