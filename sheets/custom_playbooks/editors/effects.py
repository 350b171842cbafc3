"""One effect as a row of plain fields, and back. A kind that has no fields here is shown in words, and kept."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from django.utils.text import capfirst
from pydantic import TypeAdapter

from moves.rules.errors import Refused
from moves.rules.schema import Edition, Effect, StandingEffect
from moves.rules.words import comma_separated
from sheets.custom_playbooks.editors.effect_details import AIDS, detail_fields
from sheets.custom_playbooks.editors.effect_menus import CHOICES, IN_A_FIGHT, NO_EFFECT, PROVISIONS, on_offer
from sheets.custom_playbooks.editors.stored_values import as_switch
from sheets.drafts.fields import Field
from sheets.drafts.values import Values

# An effect that these fields can't express, from a copy or an import. It can be removed, but not edited.
KEPT = "kept"
ANY_EFFECT: TypeAdapter[Any] = TypeAdapter(Effect | StandingEffect)


def effect_fields(row: Values, rules: Edition, kinds: Mapping[str, str], *, aimed: bool = False) -> list[Field]:
    if row.get("kind") == KEPT:
        described = "; ".join(effect.describe(rules) for effect in effects_in(row, rules, kinds))
        return [Field(row.prefix + "kind", "As it was written", "note", described)]
    # A row that stores no kind has always shown the first real effect, so it keeps that meaning.
    usual = next(kind for kind in kinds if kind != NO_EFFECT)
    kind = row.select("kind", "Effect", on_offer(kinds, rules), usual)
    return [kind, *detail_fields(row, kind.value, rules, aimed=aimed)]


def effects_in(row: Values, rules: Edition, kinds: Mapping[str, str], *, aimed: bool = False) -> list[Any]:
    if row.get("kind") == KEPT:
        return [ANY_EFFECT.validate_python(stored) for stored in json.loads(row.get("json"))]
    answers: dict[str, Any] = {}
    for field in effect_fields(row, rules, kinds, aimed=aimed):
        name = field.key.removeprefix(row.prefix)
        answers[name] = bool(field.value) if field.kind == "switch" else field.value.strip()
    if answers["kind"] == NO_EFFECT:
        return []
    return [ANY_EFFECT.validate_python(_as_stored_effect(answers, rules))]


def _as_stored_effect(answers: dict[str, Any], rules: Edition) -> dict[str, Any]:
    kind = answers["kind"]
    match kind:
        case "item":
            return {"kind": "gear", "item": _invented_item(answers)}
        case "pick_gear":
            gear = _gear_keys(comma_separated(answers["names"]), rules)
            return {"kind": "choose", "name": answers["name"], "count": answers["amount"], "gear": gear}
        case "own_moves" | "other_moves":
            return {"kind": "choose", "name": CHOICES[kind].removeprefix("Pick ").capitalize(), "of": kind}
        case "bonus" | "stand_in" | "picks":
            stored = dict(answers)
            move = stored.pop("move")
            stored["moves"] = [move] if move else []
            return stored
        case "aid":
            written = {name: answers[name] for name in ("group", "label", "who") if answers.get(name)}
            return {"kind": kind, answers["gives"]: answers["amount"], **written}
        case "call_for":
            return answers | {"move": answers["move"] or None}
        case _ if kind in IN_A_FIGHT:
            return answers | {"kind": kind.removeprefix("fight_")}
        case _ if kind in PROVISIONS:
            return {"kind": "gear", "item": _provision(answers, rules)}
    return answers


def _provision(answers: Mapping[str, Any], rules: Edition) -> dict[str, Any]:
    standing = {**answers, "kind": answers["kind"].removeprefix("item_")}
    name = standing.pop("name")
    if not name:
        raise Refused("Give the living or the supply a name.")
    does = ANY_EFFECT.validate_python(standing).describe(rules)
    return {"name": name, "text": f"{capfirst(does)}.", "standing": [standing]}


def _invented_item(answers: Mapping[str, Any]) -> dict[str, Any]:
    if not answers["name"]:
        raise Refused("Give the gear that you invent a name.")
    return {
        "name": answers["name"],
        "harm": int(answers["harm"]) or None,
        "armor": answers["armor"],
        "tags": comma_separated(answers["tags"]),
    }


def _gear_keys(names: Sequence[str], rules: Edition) -> list[str]:
    if not names:
        raise Refused("List the gear to pick from, with commas between.")
    keys_by_name = {gear.name.lower(): key for key, gear in rules.gear.items()}
    for name in names:
        if name.lower() not in keys_by_name:
            raise Refused(f"There is no gear called “{name}”.")
    return [keys_by_name[name.lower()] for name in names]


def effects_in_rows(
    values: Values, rows_key: str, rules: Edition, kinds: Mapping[str, str], *, aimed: bool = False
) -> list[Any]:
    effects = []
    for row in values.rows(rows_key).values():
        effects += effects_in(row, rules, kinds, aimed=aimed)
    return effects


def row_for(effects: Sequence[Any], rules: Edition, kinds: Mapping[str, str], *, aimed: bool = False) -> dict[str, str]:
    """The fields that give these effects back exactly, or else a row that keeps them as they are."""
    if not effects and NO_EFFECT in kinds:
        return {"kind": NO_EFFECT}
    if len(effects) == 1:
        row = _as_row(effects[0], rules, kinds)
        with suppress(Refused):
            (read_back,) = effects_in(Values(row), rules, kinds, aimed=aimed)
            if row["kind"] in ("own_moves", "other_moves") and read_back.kind == "choose":
                # The name of such a choice has no field, and its wording doesn't matter.
                read_back = read_back.model_copy(update={"name": effects[0].name})
            if read_back == effects[0]:
                return row
    return {"kind": KEPT, "json": json.dumps([effect.stored() for effect in effects])}


def _as_row(effect: Effect | StandingEffect, rules: Edition, kinds: Mapping[str, str]) -> dict[str, str]:
    """Leaves out whatever no field can hold."""
    answers = _as_answers(effect, rules, kinds)
    moves = answers.get("moves")
    answers["move"] = moves[0] if moves else answers.get("move") or ""

    row = {}
    for name, value in answers.items():
        if isinstance(value, bool):
            row[name] = as_switch(value)
        elif isinstance(value, str | int):
            row[name] = str(value)
    return row


def _as_answers(effect: Effect | StandingEffect, rules: Edition, kinds: Mapping[str, str]) -> dict[str, Any]:
    """The reverse of `_as_stored_effect`."""
    content = effect.model_dump(mode="json")
    kind = content["kind"]
    if item := content.get("item"):
        return _item_as_answers(item)
    if kind == "choose":
        names = ", ".join(rules.gear[key].name for key in content["gear"])
        return content | {"kind": content["of"] or "pick_gear", "names": names, "amount": content["count"]}
    if kind == "aid":
        gives = next((name for name in AIDS if content[name]), "amount")
        return content | {"gives": gives, "amount": content[gives], "label": effect.stored().get("label", "")}
    if f"fight_{kind}" in kinds:
        return content | {"kind": f"fight_{kind}"}
    return content


def _item_as_answers(item: dict[str, Any]) -> dict[str, Any]:
    if not item["standing"]:
        return item | {"kind": "item", "tags": ", ".join(item["tags"])}
    standing = item["standing"][0]
    return {**standing, "kind": f"item_{standing['kind']}", "name": item["name"]}
