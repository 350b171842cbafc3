"""Moves with a procedure of their own. A handler fits the move to a trapping; it then plays like any other."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from moves.rules.errors import Refused
from moves.rules.schema import Choice, Edition, Effect, Feature, Move, Option, Result, effects
from moves.rules.trappings import Built
from moves.rules.words import counted, listed


@dataclass(frozen=True)
class Fitting:
    """What a handler knows."""

    edition: Edition
    trapping: Built
    # The gigs to work, by their places.
    chosen: Sequence[int] = ()


def _add(result: Result, text: str = "", gains: Sequence[Effect] = (), choice: Choice | None = None) -> Result:
    choices = (choice,) if choice else ()
    return Result(
        text=f"{result.text} {text}".strip(), choices=result.choices + choices, effects=(*result.effects, *gains)
    )


def _barter(amount: int) -> list[Effect]:
    return [effects.ChangeNumber(kind="change", stat="barter", amount=amount)] if amount else []


def is_payment(effect: Effect | None) -> bool:
    return isinstance(effect, effects.ChangeNumber | effects.Forward) and effect.stat == "barter" and effect.amount > 0


def surplus(move: Move, fitting: Fitting) -> Move:
    trapping = fitting.trapping
    amount, plenty = trapping.numbers.get("surplus", 0), trapping.words.get("surplus")
    have = f"{trapping.name} gives {listed(plenty)}." if plenty else ""
    gains = _barter(max(amount, 0))
    if fitting.edition.rolls_barter and amount:
        label = f"from {trapping.name}’s surplus"
        gains = [
            effects.Forward(kind="forward", amount=amount, ongoing=True, label=label, stat="barter", this_session=True)
        ]
    struck = {
        word: feature.struck
        for _, feature in trapping.picked()
        for word in (feature.text, *feature.adds.get("wants", ()))
    }
    wants = tuple(Option(text=want, effects=struck.get(want, ())) for want in trapping.words.get("wants", ()))
    lack = f"At {trapping.name}: {listed(want.text for want in wants)}." if wants else ""
    return move.model_copy(
        update={
            "lists": {**move.lists, "wants": wants},
            "full": _add(move.full, have, gains),
            "partial": _add(move.partial, have, gains, Choice(count=1, of="wants") if wants else None),
            "miss": _add(move.miss, lack, [effect for want in wants for effect in want.effects]),
        }
    )


def gigs_of(trapping: Built) -> list[Feature]:
    return [feature for _, feature in trapping.picked() if feature.gig]


def gigs(move: Move, fitting: Fitting) -> Move:
    trapping, chosen = fitting.trapping, fitting.chosen
    worked = [(each.text, each.gig) for index, each in enumerate(gigs_of(trapping)) if index in chosen and each.gig]
    juggling = trapping.numbers.get("juggling", 0)
    if not 1 <= len(worked) <= juggling:
        raise Refused(f"Work at least one gig, and no more than your juggling: {counted(juggling, 'gig')}.")
    pay = sum(gig.pay for _, gig in worked)
    profits = listed(f"{name} ({gig.profit or f'{gig.pay} barter'})" for name, gig in worked)
    ruins = tuple(Option(text=f"{name}: {gig.catastrophe}", effects=tuple(_barter(-gig.pay))) for name, gig in worked)
    ruin = Choice(count=1, of="gigs", label="Which is the catastrophe") if len(worked) > 1 else None
    return move.model_copy(
        update={
            "lists": {**move.lists, "gigs": ruins},
            "full": _add(move.full, f"Worked: {profits}.", _barter(pay)),
            "partial": _add(move.partial, f"Worked: {profits}.", _barter(pay), ruin),
            "miss": _add(move.miss, f"{'; '.join(option.text for option in ruins)}."),
        }
    )


HANDLERS: dict[str, Callable[[Move, Fitting], Move]] = {"surplus": surplus, "gigs": gigs}
