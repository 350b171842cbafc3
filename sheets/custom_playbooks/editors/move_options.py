"""A move's options in the editor. Each is a row that holds its own list of effects."""

import json
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from moves.rules.schema import Edition, Option
from moves.rules.schema.effects import TAKES_THE_HARM
from moves.rules.schema.standing import StandingKind
from sheets.custom_playbooks.editors import effect_menus, effects
from sheets.custom_playbooks.editors.stored_values import as_rows
from sheets.drafts.editor import validated
from sheets.drafts.fields import Field, Section
from sheets.drafts.values import Values

ROWS = "option"
KINDS = effect_menus.IN_PLAY | effect_menus.IN_A_FIGHT | effect_menus.GAINS
LONGEST = 4000
# An option from a copy or a file may have these too.
MORE_WORDS = {"detail": "Small print", "otherwise": "If it isn’t picked"}
ALLIES = (("character", "A player’s character"), ("any", "Any ally"), ("", "Nobody: use the target"))


def values_of(options: Sequence[Option], rules: Edition) -> dict[str, str]:
    rows = []
    for option in options:
        editable: list[Any] = list(option.effects)
        if effect_menus.has_battle_moves(rules):
            editable += option.standing
            option = option.model_copy(update={"standing": ()})
        effect_rows = [effects.row_for([effect], rules, KINDS, aimed=True) for effect in editable]
        row = row_without_effects(option) | as_rows("effects", effect_rows)
        if any(effect.kind == "aid" for effect in option.effects):
            row["ally"] = option.ally or ""
        rows.append(row)
    return as_rows(ROWS, rows)


def row_without_effects(option: Option) -> dict[str, str]:
    """What has no field is carried along as JSON."""
    stored = option.stored()
    stored.pop("effects", None)
    row = {name: stored.pop(name) for name in ("text", *MORE_WORDS) if name in stored}
    if stored:
        row["rest"] = json.dumps(stored)
    return row


def _rest(row: Values) -> dict[str, Any]:
    rest: dict[str, Any] = json.loads(row.get("rest", "{}"))
    return rest


def _ally_field(row: Values) -> Field | None:
    """Shown for an option that gives aid, or that already names an ally."""
    named = _rest(row).get("ally")
    gives_aid = any(effect.get("kind") == "aid" for effect in row.rows("effects").values())
    return row.select("ally", "The picker names", ALLIES, named or "character") if named or gives_aid else None


def bear_on_a_fight(values: Values) -> bool:
    effect_rows = [effect for row in values.rows(ROWS).values() for effect in row.rows("effects").values()]
    return any(effect.get("kind") in effect_menus.IN_A_FIGHT for effect in effect_rows)


def _harm_field(row: Values) -> Field:
    return row.switch("deals", "Deals the harm", _rest(row).get("mark") == TAKES_THE_HARM)


def section(values: Values, rules: Edition, *, harm_is_picked: bool) -> Section:
    def option_fields(row: Values) -> list[Field]:
        fields = [row.line("text", "Option", most=LONGEST)]
        fields += [row.line(key, label, most=LONGEST) for key, label in MORE_WORDS.items() if row.has(key)]
        if harm_is_picked:
            fields.append(_harm_field(row))
        if ally := _ally_field(row):
            fields.append(ally)
        if standing := validated(Option, _rest(row) | {"text": ""}).standing:
            described = "; ".join(each.describe(rules) for each in standing)
            fields.append(Field(row.prefix + "rest", "As it was written", "note", described))
        return fields

    def effect_fields(row: Values) -> list[Field]:
        return effects.effect_fields(row, rules, KINDS, aimed=True)

    hint = "Write ___ for a blank to fill in."
    listing = values.listing("Options", ROWS, "Add an option", option_fields, row_name="Option", hint=hint)
    effect_lists = {
        id: row.listing(f"Option {number}, effect", "effects", "Give it an effect", effect_fields)
        for number, (id, row) in enumerate(values.rows(ROWS).items(), 1)
    }
    return replace(listing, inner_lists=effect_lists)


def build(values: Values, rules: Edition, *, harm_is_picked: bool) -> list[Option]:
    """Leaves out a row with nothing in it."""
    options = []
    for row in values.rows(ROWS).values():
        content = _rest(row) | {key: row.get(key).strip() for key in ("text", *MORE_WORDS)}
        given = effects.effects_in_rows(row, "effects", rules, KINDS, aimed=True)
        content["effects"] = [effect for effect in given if not isinstance(effect, StandingKind)]
        content["standing"] = [
            *content.get("standing", ()),
            *(each for each in given if isinstance(each, StandingKind)),
        ]
        if ally := _ally_field(row):
            content["ally"] = ally.value or None
        if harm_is_picked and _harm_field(row).value:
            content["mark"] = TAKES_THE_HARM
        elif harm_is_picked and content.get("mark") == TAKES_THE_HARM:
            del content["mark"]
        if any(content.values()):
            options.append(validated(Option, content))
    return options
