"""A gig is a prompt for the MC: first whether it is on, then what it pays. Both wait from session to session.

The prompt's `subject` is the gig, and its `grants` are the effect that asked, which has the rates of pay.
"""

from campaigns.events.changes import Change
from campaigns.models import Undo
from moves.rules.errors import Refused
from moves.rules.schema.effects import AskForGig
from moves.rules.words import number
from sheets.characters.history import log_for_character
from sheets.gigs.events import GigAnswered, GigEnded
from sheets.models import Character, Prompt

Kind = Prompt.Kind


def terms_of(prompt: Prompt) -> AskForGig:
    return AskForGig.model_validate(prompt.grants)


def is_asked_for(character: Character, gig: str) -> bool:
    waiting = character.prompts.filter(kind__in=(Kind.GIG, Kind.GIG_PUT_OFF, Kind.GIG_PAY), done=False)
    return any(prompt.subject.casefold() == gig.casefold() for prompt in waiting)


def ask_the_mc(change: Change, character: Character, kind: str, gig: str, terms: AskForGig) -> None:
    """Logs nothing."""
    change.create(Prompt(character=character, kind=kind, subject=gig, grants=terms.stored(), asked_by=change.event_id))


def answer(change: Change, character: Character, prompt: Prompt, value: str) -> None:
    if value == "yes":
        ask_the_mc(change, character, Kind.GIG_PAY, prompt.subject, terms_of(prompt))
        text = "gets the gig"
    elif value == "later" and prompt.kind == Kind.GIG:
        ask_the_mc(change, character, Kind.GIG_PUT_OFF, prompt.subject, terms_of(prompt))
        text = "must wait for the gig"
    elif value == "no":
        text = "doesn’t get the gig"
    else:
        raise Refused("Pick one of the answers offered.")
    log_for_character(
        change, character, GigAnswered(), text, detail=prompt.subject, cause=prompt.asked_by, undo=Undo.MC
    )


def set_pay(change: Change, character: Character, prompt: Prompt, value: str) -> None:
    terms = terms_of(prompt)
    if value not in map(str, (terms.pay, *terms.rarely, 0)):
        raise Refused("Pick one of the amounts offered.")
    pay = int(value)
    change.update(character, barter=character.barter + pay)
    log_for_character(
        change,
        character,
        GigEnded(character_id=character.id, gig=prompt.subject, pay=pay),
        f"earns {pay} barter from a gig" if pay else "earns nothing from a gig",
        detail=prompt.subject,
        notes=[f"{character.title} now has {number(character.barter)} barter" if pay else ""],
        cause=prompt.asked_by,
        undo=Undo.MC,
    )
