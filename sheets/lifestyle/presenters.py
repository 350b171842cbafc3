"""The buttons for paying, the MC's choice of hardship, and the MC's list of who has paid."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.urls import reverse

from campaigns import visibility
from campaigns.models import Seat, Session, Table
from campaigns.world.cast.listing import Cast
from moves.rules.schema.sessions import Lifestyle
from moves.rules.sessions import lifestyle_cover
from moves.rules.words import listed, number, with_full_stop
from sheets.lifestyle.queries import Payment, lifestyle_rules, payment_in, record_for, records_of
from sheets.models import Character, Prompt
from sheets.prompts.queries import open_prompts, step_in_use


@dataclass(frozen=True)
class PayButton:
    amount: int
    label: str
    detail: str
    is_affordable: bool = True


@dataclass(frozen=True)
class PayForm:
    sentences: list[str]
    url: str
    buttons: list[PayButton]


def present_pay_form(character: Character, prompt: Prompt | None = None) -> PayForm | None:
    """None at a table where nobody pays. With a prompt, paying leads on to the next question."""
    rules = step_in_use(character.table, Lifestyle)
    if rules is None:
        return None
    payment = payment_in(record_for(character))
    is_under_way = character.table.sessions.filter(ended=False).exists()
    sentences = [f"{character.title} has {number(character.barter)} barter."]
    if payment:
        sentences.append(f"{'This' if is_under_way else 'Last'} session: {_in_words(payment)}.")
    elif cover := lifestyle_cover(character.sheet):
        sentences.append(f"Provided for by {with_full_stop(cover)} Pay only in a session when that doesn’t hold.")
    if not is_under_way:
        sentences.append("The next session has its own to pay, once the MC starts it.")
    if prompt:
        url = reverse("answer-prompt", args=[character.table_id, prompt.id])
    else:
        url = reverse("pay-lifestyle", args=[character.table_id, character.id])
    return PayForm(sentences, url, _buttons(character, rules, payment))


def _buttons(character: Character, rules: Lifestyle, payment: Payment | None) -> list[PayButton]:
    if payment and payment.is_settled:
        return []
    buttons = [
        PayButton(way.cost, f"Pay {way.cost} barter", f"to {way.text}", is_affordable=character.barter >= way.cost)
        for way in rules.ways
    ]
    if payment is None:
        buttons.append(PayButton(0, "Pay nothing", "and ask the others"))
    return buttons


def _in_words(payment: Payment) -> str:
    if payment.hardship:
        return payment.hardship
    if payment.by_another:
        return f"someone else paid {payment.amount}"
    return f"paid {payment.amount}" if payment.amount else "paid nothing so far"


def pay_for_text(character: Character, prompt: Prompt) -> str:
    cost = lifestyle_rules(character.table).least
    payer = prompt.answerer
    if payer is None:
        return "Whoever was asked has left the table."
    return (
        f"{character.title} pays nothing to live on this session. "
        f"Does {payer.title}, who has {number(payer.barter)} barter, pay the {cost} for them?"
    )


def hardship_text(character: Character) -> str:
    offers = [prompt for prompt in open_prompts(character.table) if prompt.kind == Prompt.Kind.PAY_FOR]
    asked = [prompt for prompt in offers if prompt.character_id == character.id]
    if names := [prompt.answerer.title for prompt in asked if prompt.answerer]:
        return f"Still to say whether they will pay for {character.title}: {listed(names)}. Picking now settles it."
    return f"{character.title} pays nothing, and no other character pays for them. What comes of it?"


def hardship_answers(table: Table) -> dict[str, str]:
    return {str(index): hardship.label for index, hardship in enumerate(lifestyle_rules(table).hardships)}


def creditor_answers(seat: Seat) -> dict[str, str]:
    """The NPCs who could be owed, each as an answer that picks the hardship with a debt."""
    hardships = lifestyle_rules(seat.table).hardships
    place = next((index for index, hardship in enumerate(hardships) if hardship.debt), None)
    if place is None:
        return {}
    cast = Cast.for_the_mc(visibility.visible_to(seat, seat.table.threats.all()))
    return {f"{place} {npc.id}": cast.label_of(npc) for npc in cast.on_offer()}


@dataclass(frozen=True)
class LedgerRow:
    id: str
    name: str
    status: str
    is_due: bool
    url: str


@dataclass(frozen=True)
class Ledger:
    summary: str
    rows: list[LedgerRow]


def present_ledger(table: Table, session: Session | None, characters: Iterable[Character]) -> Ledger | None:
    """Only while a session is under way, and only of those who were in play for some of it."""
    if session is None or session.ended or step_in_use(table, Lifestyle) is None:
        return None
    records = {record.character_id: record for record in records_of(table, session)}
    rows = [_row(each, records[each.id]) for each in characters if each.id in records and not each.fate]
    if not rows:
        return None
    due = [row.name for row in rows if row.is_due]
    return Ledger(f"{listed(due)} yet to pay" if due else "nothing is due", rows)


def _row(character: Character, record: Prompt) -> LedgerRow:
    payment = payment_in(record)
    url = reverse("lifestyle", args=[character.table_id, character.id])
    is_due = not record.done
    if payment:
        status = _in_words(payment)
        if hardship := _hardship_to_pick(character, payment):
            is_due = True
            url = reverse("prompt", args=[character.table_id, hardship.id])
    elif is_due:
        status = "yet to pay"
    else:
        status = "provided for" if lifestyle_cover(character.sheet) else "not paid"
    return LedgerRow(character.id, character.title, f"{number(character.barter)} barter · {status}", is_due, url)


def _hardship_to_pick(character: Character, payment: Payment) -> Prompt | None:
    return None if payment.is_settled else character.prompts.filter(kind=Prompt.Kind.HARDSHIP, done=False).first()
