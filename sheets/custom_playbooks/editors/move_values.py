"""An existing move, as the values that the move editor opens with."""

from moves.rules.schema import Choice, Edition, Effect, Move, Option, Result, StandingEffect
from sheets.custom_playbooks.editors import effect_menus, effects, move_options
from sheets.custom_playbooks.editors.stored_values import as_rows, as_switch

BANDS = {"full": "On a 10+", "partial": "On a 7–9", "miss": "On a miss"}
UNROLLED = {"use": "When it’s used"}
KINDS = effect_menus.IN_PLAY | effect_menus.GAINS | effect_menus.STANDING


def main_choice(result: Result) -> Choice | None:
    return next((choice for choice in result.choices if choice.of == "options"), None)


def written_options(move: Move) -> list[Option]:
    return [option for option in move.lists.get("options", ()) if not option.own]


def own_options(move: Move) -> list[Option]:
    """Those that the picker writes."""
    return [option for option in move.lists.get("options", ()) if option.own]


def values_of(move: Move, rules: Edition) -> dict[str, str]:
    values = {
        "name": move.name,
        "when": move.when,
        "text": move.text,
        "stat": move.stat or "",
        "session": move.session or "",
        "once": move.once or "",
        "interruptible": as_switch(move.interruptible),
        "target": as_switch(bool(move.target)),
        "goes": "table" if move.kind == "basic" else "library",
        "own": as_switch(bool(own_options(move))),
    }
    if move.group in rules.move_groups:
        values["group"] = move.group
    values |= move_options.values_of(written_options(move), rules)

    effect_rows = [_effect_row(effect, "gain", rules) for effect in (*move.gain, *move.standing)]
    bands = BANDS if move.stat else UNROLLED
    for band in bands:
        result = getattr(move, band)
        values[f"{band}.text"] = result.text
        values[f"{band}.count"] = "0"
        if choice := main_choice(result):
            values |= {f"{band}.count": str(choice.count), "how": choice.how, "by": choice.by}
        effect_rows += [_effect_row(effect, band, rules) for effect in result.effects]
    return values | as_rows("effects", effect_rows)


def _effect_row(effect: Effect | StandingEffect, moment: str, rules: Edition) -> dict[str, str]:
    return effects.row_for([effect], rules, KINDS, aimed=True) | {"at": moment}
