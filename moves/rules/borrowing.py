"""Lends one edition's gamechangers to another, with their unlock rules and the improvement that turns a key."""

from collections.abc import Mapping
from typing import TypeVar

from moves.rules.schema import Edition
from moves.rules.schema.gamechangers import GAMECHANGER_TOPICS, GamechangerOutline, Lendable, Loan

L = TypeVar("L", bound=Lendable)


def borrow_gamechangers(edition: Edition, lender: Edition) -> Edition:
    offered = [*lender.gamechangers.values(), *lender.unlock_rules.values()]
    loan = Loan(lender=lender.in_a_sentence, left_out=tuple(each.name for each in offered if not _works(each, edition)))
    key_boxes = [
        box.model_copy(update={"text": f"{box.text} (borrowed from {loan.lender})"})
        for box in lender.below_the_line
        if box.turns_key
    ]
    return edition.model_copy(
        update={
            "loan": loan,
            "gamechangers": _lent(lender.gamechangers, edition),
            "unlock_rules": _lent(lender.unlock_rules, edition),
            # Last, so that the edition's own boxes keep their places.
            "below_the_line": (*edition.below_the_line, *key_boxes),
            "topics": edition.topics | {key: lender.topics[key] for key in GAMECHANGER_TOPICS},
        }
    )


def _works(entry: Lendable, edition: Edition) -> bool:
    return all(getattr(edition, section) for section in entry.needs)


def _lent(entries: Mapping[str, L], edition: Edition) -> dict[str, L]:
    return {key: _as_borrowed(entry) for key, entry in entries.items() if _works(entry, edition)}


def _as_borrowed(entry: L) -> L:
    def reworded(text: str) -> str:
        for at_home, elsewhere in entry.when_borrowed.items():
            text = text.replace(at_home, elsewhere)
        return text

    words: dict[str, object] = {"text": reworded(entry.text), "ruling": reworded(entry.ruling)}
    if isinstance(entry, GamechangerOutline):
        words["groundwork"] = tuple(map(reworded, entry.groundwork))
    return entry.model_copy(update=words)
