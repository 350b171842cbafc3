"""Paying for a lifestyle. For someone who pays nothing, the others are asked to, and then the MC decides."""

from collections.abc import Iterator

from campaigns.events.changes import Change
from campaigns.models import Undo
from moves.rules.errors import Refused
from moves.rules.sessions import lifestyle_cover
from moves.rules.words import number, possessive
from sheets.characters.history import log_for_character
from sheets.characters.queries import in_play
from sheets.lifestyle.events import LifestylePaid, LifestyleUnpaid
from sheets.lifestyle.queries import Payment, lifestyle_rules, payment_in, record_for
from sheets.models import Character, Prompt
from sheets.prompts.events import PromptChanged
from sheets.ties.actions import add_tie
from sheets.ties.queries import Network

Kind = Prompt.Kind


def questions_for(character: Character) -> Iterator[Prompt]:
    """Someone who is provided for gets the record, and isn't asked."""
    if record_for(character) is None:
        yield Prompt(kind=Kind.LIFESTYLE, answerer=character, done=bool(lifestyle_cover(character.sheet)))


def pay(change: Change, character: Character, amount: int) -> None:
    """Whether or not they were asked. Someone who paid nothing can still pay, until it is settled another way."""
    rules = lifestyle_rules(change.table)
    if character.fate:
        raise Refused(f"{character.title} is no longer in play.")
    if amount == 0:
        _pay_nothing(change, character, rules.least)
        return
    way = next((way for way in rules.ways if way.cost == amount), None)
    if way is None:
        raise Refused("Pick one of the amounts offered.")
    _record(change, character, Payment(amount))
    _take_barter(change, character, amount)
    payload = LifestylePaid(character_id=character.id, payer_id=character.id, amount=amount, way=way.text)
    log_for_character(change, character, payload, f"pays {amount} barter to {way.text}", detail=_left(character))


def _pay_nothing(change: Change, character: Character, cost: int) -> None:
    _record(change, character, Payment(0))
    # Those with no barter are asked too, since a surplus may be on its way. The question waits until they have some.
    others = [other for other in in_play(change.table) if other != character]
    questions = [*(Prompt(kind=Kind.PAY_FOR, answerer=other) for other in others), Prompt(kind=Kind.HARDSHIP)]
    for question in questions:
        question.character = character
        question.phase = "start"
        question.asked_by = change.event_id
        change.create(question)
    anyone_can = any(other.barter >= cost for other in others)
    detail = "Will anyone pay for them?" if anyone_can else "Nobody else has barter to spare"
    payload = LifestyleUnpaid(character_id=character.id)
    log_for_character(change, character, payload, "pays nothing to live on", detail=detail)


def pay_for(change: Change, character: Character, prompt: Prompt, agrees: bool) -> None:
    """The prompt's answerer is the one who would pay."""
    payer = prompt.answerer
    if not agrees:
        name = payer.title if payer else change.seat.name
        change.log(PromptChanged(), name, f"doesn’t pay for {character.title}", quiet=True, cause=prompt.asked_by)
        return
    if payer is None or payer.fate or character.fate:
        raise Refused("One of the two is no longer in play.")
    way = lifestyle_rules(change.table).ways[0]
    _record(change, character, Payment(way.cost, by_another=True))
    _take_barter(change, payer, way.cost)
    payload = LifestylePaid(character_id=character.id, payer_id=payer.id, amount=way.cost, way=way.text)
    text = f"pays {way.cost} barter for {character.title} to {way.text}"
    log_for_character(change, payer, payload, text, detail=_left(payer), cause=prompt.asked_by)


def impose_hardship(change: Change, character: Character, prompt: Prompt, value: str) -> None:
    """`value` is the hardship's place in the list. For a debt, a space and an NPC's id may follow."""
    rules = lifestyle_rules(change.table)
    place, _, npc_id = value.partition(" ")
    hardship = {str(index): each for index, each in enumerate(rules.hardships)}.get(place)
    if hardship is None:
        raise Refused("Pick one of the outcomes offered.")
    _record(change, character, Payment(0, hardship=hardship.text))
    payload = LifestyleUnpaid(character_id=character.id, hardship=hardship.text)
    log_for_character(change, character, payload, hardship.text, cause=prompt.asked_by, undo=Undo.MC)
    if hardship.debt and npc_id:
        _owe(change, character, npc_id, rules.least)


def _owe(change: Change, character: Character, npc_id: str, amount: int) -> None:
    """An event of its own, since a debt to a hidden NPC is the MC's secret."""
    network = Network(change.seat, change.table, [character])
    if not change.table.threats.filter(id=npc_id).exists() or npc_id not in network.ends:
        raise Refused("They are no longer in the cast. Choose someone else.")
    add_tie(change, network, network.ends[character.id], network.ends[npc_id], "for their keep", amount=amount)


def _record(change: Change, character: Character, payment: Payment) -> None:
    record = record_for(character)
    earlier = payment_in(record)
    if earlier and earlier.is_settled:
        raise Refused(
            f"{possessive(character.title)} lifestyle is already settled this session. To change it, undo that."
        )
    if earlier and not payment.is_settled:
        raise Refused(f"{character.title} has already said that they pay nothing.")
    if record is None:
        record = change.create(Prompt(character=character, answerer=character, kind=Kind.LIFESTYLE))
    change.update(record, done=True, grants=payment.stored())
    drop_questions(change, character)


def drop_questions(change: Change, character: Character) -> None:
    """Logs nothing. Closes whatever the MC and the others were still being asked, and the MC's asking for the move."""
    moves = [move.key for move in change.table.rules.moves.values() if move.handler == "lifestyle"]
    for prompt in character.prompts.filter(done=False):
        if prompt.kind in (Kind.PAY_FOR, Kind.HARDSHIP) or prompt.move in moves:
            change.update(prompt, done=True)


def _take_barter(change: Change, payer: Character, amount: int) -> None:
    if payer.barter < amount:
        raise Refused(f"That costs {amount} barter, and {payer.title} has {number(payer.barter)}.")
    change.update(payer, barter=payer.barter - amount)


def _left(payer: Character) -> str:
    return f"{payer.barter} barter left"
