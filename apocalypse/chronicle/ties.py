"""The ties that the table came to know of, and the debts that were run up or settled."""

from copy import copy

from apocalypse.chronicle.entries import Entry
from apocalypse.chronicle.names import RecapNames
from apocalypse.chronicle.sentences import mid_sentence
from campaigns.events.undoing.reading import changed, deleted, made
from moves.rules.words import with_full_stop
from sheets.models import Tie
from sheets.ties.events import DebtSettled, TieChanged
from sheets.ties.wording import what_is_owed, words_after, words_between


def ties_and_debts(entries: list[Entry], names: RecapNames) -> list[str]:
    """One that was removed again in the same session is taken for a slip, unless it was a debt that got settled."""
    removed = {tie["id"] for entry in entries if entry.event.is_a(TieChanged) for tie in deleted(entry.event, Tie)}
    sentences = {}
    for entry in entries:
        match entry.event.payload:
            case TieChanged(tie_id=tie_id) if tie_id not in removed and _makes_it_known(entry):
                sentences[tie_id] = tie_in_a_sentence(tie_id, names)
            case DebtSettled() as settlement:
                sentences[entry.event.id] = settlement_in_a_sentence(settlement, names)
    return [sentence for sentence in sentences.values() if sentence]


def _makes_it_known(entry: Entry) -> bool:
    """Hiding a tie is private, so a public change to its secrecy is its revealing."""
    return bool(made(entry.event, Tie) or changed(entry.event, Tie, {"secret"}))


def tie_in_a_sentence(tie_id: str, names: RecapNames) -> str:
    """Empty if it is now hidden."""
    tie = copy(names.tie(tie_id))
    if tie is None:
        return ""
    # Its settling is told when it happens.
    tie.settled = False
    words = [names.of(tie.source_id), words_between(tie), mid_sentence(names.of(tie.target_id))]
    sentence = " ".join(filter(None, [*words, what_is_owed(tie, names.table.rules)]))
    return with_full_stop(f"{sentence}: {words_after(tie)}" if words_after(tie) else sentence)


def settlement_in_a_sentence(settlement: DebtSettled, names: RecapNames) -> str:
    """Empty if the debt is now hidden."""
    if names.tie(settlement.tie_id) is None:
        return ""
    debtor, creditor = names.of(settlement.debtor_id), mid_sentence(names.of(settlement.creditor_id))
    if settlement.paid:
        return f"{debtor} paid {creditor} the {settlement.paid} barter owed."
    return with_full_stop(f"{debtor} settled a debt with {creditor}")
