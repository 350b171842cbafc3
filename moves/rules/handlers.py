"""Moves with a procedure of their own. A handler fits the move to a trapping; it then plays like any other."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from moves.rules.errors import Refused
from moves.rules.schema import Choice, Edition, Effect, Feature, Move, Option, Result, effects
from moves.rules.schema.trappings import Gig
from moves.rules.trappings import BuiltTrapping
from moves.rules.words import counted, listed, possessive, with_full_stop


@dataclass(frozen=True)
class HandlerContext:
    """What a handler knows."""

    edition: Edition
    trapping: BuiltTrapping
    # The gigs to work, by their places.
    chosen: Sequence[int] = ()


def _extended(result: Result, text: str, gains: Sequence[Effect] = (), choice: Choice | None = None) -> Result:
    choices = (*result.choices, choice) if choice else result.choices
    return Result(text=f"{result.text} {text}".strip(), choices=choices, effects=(*result.effects, *gains))


def _barter(amount: int) -> list[Effect]:
    return [effects.ChangeNumber(kind="change", stat="barter", amount=amount)] if amount else []


def is_payment(effect: Effect | None) -> bool:
    return isinstance(effect, effects.ChangeNumber | effects.Forward) and effect.stat == "barter" and effect.amount > 0


def surplus(move: Move, context: HandlerContext) -> Move:
    trapping = context.trapping
    surplus_words = trapping.words.get("surplus")
    surplus_text = f"The surplus brings {listed(surplus_words)}." if surplus_words else ""
    payment = _surplus_payment(trapping, context.edition)

    wants = _wants(trapping)
    wants_text = f"At {trapping.name}: {listed(want.text for want in wants)}." if wants else ""
    one_want = Choice(count=1, of="wants") if wants else None
    effects_of_all_wants = [effect for want in wants for effect in want.effects]
    return move.model_copy(
        update={
            "lists": {**move.lists, "wants": wants},
            "full": _extended(move.full, surplus_text, payment),
            "partial": _extended(move.partial, surplus_text, payment, one_want),
            "miss": _extended(move.miss, wants_text, effects_of_all_wants),
        }
    )


def _surplus_payment(trapping: BuiltTrapping, edition: Edition) -> list[Effect]:
    """Where Barter is rolled and not spent, a surplus is an ongoing bonus to it."""
    amount = trapping.numbers.get("surplus", 0)
    if edition.rolls_barter and amount:
        label = f"from {possessive(trapping.name)} surplus"
        return [
            effects.Forward(kind="forward", amount=amount, ongoing=True, label=label, stat="barter", this_session=True)
        ]
    return _barter(max(amount, 0))


def _wants(trapping: BuiltTrapping) -> tuple[Option, ...]:
    effects_by_want = {}
    for _, feature in trapping.picked():
        # A feature either is a want, or adds some.
        for want in (feature.text, *feature.adds.get("wants", ())):
            effects_by_want[want] = feature.struck
    return tuple(Option(text=want, effects=effects_by_want.get(want, ())) for want in trapping.words.get("wants", ()))


def gigs_of(trapping: BuiltTrapping) -> list[Feature]:
    return [feature for _, feature in trapping.picked() if feature.gig]


def gigs(move: Move, context: HandlerContext) -> Move:
    worked = [
        (feature.text, feature.gig)
        for index, feature in enumerate(gigs_of(context.trapping))
        if index in context.chosen and feature.gig
    ]
    juggling = context.trapping.numbers.get("juggling", 0)
    if not 1 <= len(worked) <= juggling:
        raise Refused(f"Work at least one gig, and no more than your juggling: {counted(juggling, 'gig')}.")

    payment = _barter(sum(gig.pay for _, gig in worked))
    profits = listed(f"{name} ({_profit(gig)})" for name, gig in worked)
    catastrophes = tuple(_catastrophe(name, gig) for name, gig in worked)
    one_catastrophe = Choice(count=1, of="gigs", label="Which is the catastrophe") if len(worked) > 1 else None
    all_catastrophes = "; ".join(catastrophe.text for catastrophe in catastrophes)
    return move.model_copy(
        update={
            "lists": {**move.lists, "gigs": catastrophes},
            "full": _extended(move.full, with_full_stop(f"Worked: {profits}"), payment),
            "partial": _extended(move.partial, with_full_stop(f"Worked: {profits}"), payment, one_catastrophe),
            "miss": _extended(move.miss, with_full_stop(all_catastrophes)),
        }
    )


def _profit(gig: Gig) -> str:
    return gig.profit or f"{gig.pay} barter"


def _catastrophe(name: str, gig: Gig) -> Option:
    """It takes back the gig's pay."""
    return Option(text=f"{name}: {gig.catastrophe}", effects=tuple(_barter(-gig.pay)))


HANDLERS: dict[str, Callable[[Move, HandlerContext], Move]] = {"surplus": surplus, "gigs": gigs}
