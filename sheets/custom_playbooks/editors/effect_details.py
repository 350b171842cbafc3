"""The fields that each kind of effect needs."""

from collections.abc import Callable, Mapping

from moves.rules.schema import Edition
from moves.rules.schema.base import Entry
from moves.rules.words import stat_name
from sheets.custom_playbooks.editors.move_menus import move_choices, next_move_choices, rolled_move_choices
from sheets.drafts.fields import Choices, Field
from sheets.drafts.values import Values

WHO = (("self", "Whoever makes the move"), ("target", "Their target"))
AIDED = (("target", "The ally, or the target"), WHO[0])
WHICH_VEHICLE = (("own", "Your own"), ("other", "The other"))
AIDS = {"picks": "Extra picks", "amount": "A bonus to rolls", "harm": "More harm dealt", "spares": "Less harm taken"}
# These can be for whoever makes the move, or for their target.
KINDS_FOR_EITHER = ("change", "forward", "xp", "heal", "hx", "suffer", "call_for")


def detail_fields(row: Values, kind: str, rules: Edition, *, aimed: bool) -> list[Field]:
    """An `aimed` effect may be for the move's target, so it asks whom it is for."""
    fields_of = FIELDS_BY_KIND.get(kind)
    fields = fields_of(row, rules) if fields_of else []
    if aimed and kind in KINDS_FOR_EITHER:
        fields.append(row.select("who", "For", WHO))
    return fields


def _rating_choices(rules: Edition) -> list[tuple[str, str]]:
    names = ["psi", "barter", "armor"] if rules.psi else ["barter", "armor"]
    return [(name, stat_name(name)) for name in names]


def _choices_by_name(entries: Mapping[str, Entry]) -> Choices:
    choices = [(key, entry.name) for key, entry in entries.items() if not entry.shelved]
    return sorted(choices, key=lambda choice: choice[1])


def _stat_choices(rules: Edition) -> list[tuple[str, str]]:
    return [(stat, stat_name(stat)) for stat in rules.stats]


def _signed_amount(row: Values) -> Field:
    return row.number("amount", "Amount", 1, -9, 9)


def _positive_amount(row: Values, label: str = "Amount") -> Field:
    return row.number("amount", label, 1, 1, 9)


def _condition(row: Values, hint: str = "while driving") -> Field:
    return row.line("when", "Only when (optional)", hint=hint, most=100)


def _armor_piercing(row: Values) -> Field:
    return row.switch("ap", "Armor-piercing")


def _change_fields(row: Values, rules: Edition) -> list[Field]:
    return [row.select("stat", "Which", _stat_choices(rules) + _rating_choices(rules)), _signed_amount(row)]


def _move_fields(row: Values, rules: Edition) -> list[Field]:
    return [row.select("key", "Move", move_choices(rules, ("playbook", "standard", "advanced")))]


def _gear_fields(row: Values, rules: Edition) -> list[Field]:
    return [row.select("key", "Which", _choices_by_name(rules.gear))]


def _trapping_fields(row: Values, rules: Edition) -> list[Field]:
    return [row.select("key", "Which", _choices_by_name(rules.trappings))]


def _invented_gear_fields(row: Values, rules: Edition) -> list[Field]:
    return [
        row.line("name", "Called"),
        row.number("harm", "Harm", 0, 0, 20),
        row.number("armor", "Armor", 0, 0, 20),
        row.line("tags", "Tags", hint="close, loud", most=200),
    ]


def _gear_list_fields(row: Values, rules: Edition) -> list[Field]:
    return [
        row.line("name", "Heading", "Your weapon"),
        _positive_amount(row),
        row.line("names", "From", hint="big knife, machete", most=500),
    ]


def _forward_fields(row: Values, rules: Edition) -> list[Field]:
    return [
        _signed_amount(row),
        row.line("label", "What for", most=100),
        row.switch("ongoing", "Ongoing"),
        row.switch("situational", "Only when it applies"),
    ]


def _positive_amount_fields(row: Values, rules: Edition) -> list[Field]:
    return [_positive_amount(row)]


def _signed_amount_fields(row: Values, rules: Edition) -> list[Field]:
    return [_signed_amount(row)]


def _suffer_fields(row: Values, rules: Edition) -> list[Field]:
    return [_positive_amount(row), _armor_piercing(row)]


def _bonus_fields(row: Values, rules: Edition) -> list[Field]:
    moves = [("", "Every roll"), *rolled_move_choices(rules)]
    return [_signed_amount(row), row.select("move", "On", moves), _condition(row)]


def _stand_in_fields(row: Values, rules: Edition) -> list[Field]:
    return [
        row.select("stat", "Roll", _stat_choices(rules)),
        row.select("move", "For", rolled_move_choices(rules)),
        _condition(row),
    ]


def _extra_picks_fields(row: Values, rules: Edition) -> list[Field]:
    return [_positive_amount(row), row.select("move", "On", rolled_move_choices(rules)), _condition(row)]


def _conditional_amount_fields(row: Values, rules: Edition) -> list[Field]:
    return [_signed_amount(row), _condition(row)]


def _vehicle_harm_fields(row: Values, rules: Edition) -> list[Field]:
    return [row.select("vehicle", "Vehicle", WHICH_VEHICLE), _positive_amount(row), _armor_piercing(row)]


def _v_harm_fields(row: Values, rules: Edition) -> list[Field]:
    return [row.select("vehicle", "Vehicle", WHICH_VEHICLE, "other"), row.number("amount", "Extra v-harm", 0, -9, 9)]


def _aid_fields(row: Values, rules: Edition) -> list[Field]:
    gives = row.select("gives", "It gives", list(AIDS.items()))
    fields = [gives, _positive_amount(row)]
    if gives.value in ("picks", "harm"):
        groups = [(key, f"{group.name} moves") for key, group in rules.move_groups.items()]
        fields.append(row.select("group", "On", [("", "Any move"), *groups]))
    label = row.line("label", "What for (optional)", hint="while in cover", most=100)
    return [*fields, label, row.select("who", "For", AIDED)]


def _next_move_fields(row: Values, rules: Edition) -> list[Field]:
    moves = next_move_choices(rules)
    first_key, *_ = moves[0]
    return [row.select("move", "Move", moves, first_key)]


def _ally_fields(row: Values, rules: Edition) -> list[Field]:
    if rules.ally_type is None:
        return []
    roles = [(role, role) for role in rules.ally_type.kinds]
    return [row.select("role", "Kind of ally", [("", "The player picks"), *roles])]


def _lifestyle_fields(row: Values, rules: Edition) -> list[Field]:
    return [_condition(row, hint="while the ferry runs")]


def _supply_fields(row: Values, rules: Edition) -> list[Field]:
    return [_positive_amount(row, "Stock each session")]


def _lifestyle_item_fields(row: Values, rules: Edition) -> list[Field]:
    return [row.line("name", "Called", hint="The ferry"), *_lifestyle_fields(row, rules)]


def _supply_item_fields(row: Values, rules: Edition) -> list[Field]:
    return [row.line("name", "Called", hint="A friend at the clinic"), *_supply_fields(row, rules)]


FIELDS_BY_KIND: dict[str, Callable[[Values, Edition], list[Field]]] = {
    "change": _change_fields,
    "move": _move_fields,
    "gear": _gear_fields,
    "trapping": _trapping_fields,
    "item": _invented_gear_fields,
    "pick_gear": _gear_list_fields,
    "forward": _forward_fields,
    "xp": _positive_amount_fields,
    "heal": _positive_amount_fields,
    "hx": _signed_amount_fields,
    "fight_armor": _signed_amount_fields,
    "fight_harm": _signed_amount_fields,
    "suffer": _suffer_fields,
    "bonus": _bonus_fields,
    "stand_in": _stand_in_fields,
    "picks": _extra_picks_fields,
    "armor": _conditional_amount_fields,
    "harm": _conditional_amount_fields,
    "vehicle_harm": _vehicle_harm_fields,
    "v_harm": _v_harm_fields,
    "aid": _aid_fields,
    "call_for": _next_move_fields,
    "ally": _ally_fields,
    "covers_lifestyle": _lifestyle_fields,
    "supply": _supply_fields,
    "item_covers_lifestyle": _lifestyle_item_fields,
    "item_supply": _supply_item_fields,
}
