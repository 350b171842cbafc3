"""The fields that each kind of effect needs."""

from collections.abc import Collection, Mapping

from moves.rules.schema import Edition
from moves.rules.schema.base import Entry
from moves.rules.words import stat_name
from sheets.drafts.fields import Choices, Field
from sheets.drafts.values import Values

WHO = (("self", "Whoever makes the move"), ("target", "Their target"))
AIDED = (("target", "The ally, or the target"), WHO[0])
WHICH_VEHICLE = (("own", "Your own"), ("other", "The other"))
AIDS = {"picks": "Extra picks", "amount": "A bonus to rolls", "harm": "More harm dealt", "spares": "Less harm taken"}


def move_choices(rules: Edition, kinds: Collection[str] = ()) -> Choices:
    """Moves of these kinds, or else of every kind, grouped by where they come from."""
    playbook_names = {key: playbook.name for playbook in rules.playbooks_on_offer for key in playbook.moves}
    choices = []
    for move in rules.moves.values():
        if move.shelved or (kinds and move.kind not in kinds):
            continue
        general_group = "The table’s own" if move.is_custom else f"{move.kind.capitalize()} moves"
        if move.group in rules.move_groups and not move.is_custom:
            general_group = f"{rules.move_groups[move.group].name} moves"
        choices.append((move.key, move.name, playbook_names.get(move.key, general_group)))
    return choices


def _rolled_move_choices(rules: Edition) -> Choices:
    return [choice for choice in move_choices(rules) if rules.moves[choice[0]].stat]


def _next_move_choices(rules: Edition) -> Choices:
    """Those that anyone can be asked to make, on a card of its own."""
    choices = []
    for choice in move_choices(rules):
        move = rules.moves[choice[0]]
        if (move.kind in ("basic", "peripheral") or move.is_custom) and not (move.steps_in or move.handler):
            choices.append(choice)
    return [*choices, ("", "Their playbook’s special", "Playbook moves")]


def _aid_fields(row: Values, rules: Edition) -> list[Field]:
    gives = row.select("gives", "It gives", list(AIDS.items()))
    fields = [gives, row.number("amount", "Amount", 1, 1, 9)]
    if gives.value in ("picks", "harm"):
        groups = [(key, f"{group.name} moves") for key, group in rules.move_groups.items()]
        fields.append(row.select("group", "On", [("", "Any move"), *groups]))
    label = row.line("label", "What for (optional)", hint="while in cover", most=100)
    return [*fields, label, row.select("who", "For", AIDED)]


def _rating_choices(rules: Edition) -> list[tuple[str, str]]:
    names = ["psi", "barter", "armor"] if rules.psi else ["barter", "armor"]
    return [(name, stat_name(name)) for name in names]


def _choices_by_name(entries: Mapping[str, Entry]) -> Choices:
    choices = [(key, entry.name) for key, entry in entries.items() if not entry.shelved]
    return sorted(choices, key=lambda choice: choice[1])


def detail_fields(row: Values, kind: str, rules: Edition, aimed: bool) -> list[Field]:
    stats = [(stat, stat_name(stat)) for stat in rules.stats]
    amount = row.number("amount", "Amount", 1, -9, 9)
    count = row.number("amount", "Amount", 1, 1, 9)
    who = [row.select("who", "For", WHO)] if aimed else []
    when = row.line("when", "Only when (optional)", hint="while driving", most=100)
    while_earning = row.line("when", "Only when (optional)", hint="while the ferry runs", most=100)
    stock = row.number("amount", "Stock each session", 1, 1, 9)
    match kind:
        case "change":
            return [row.select("stat", "Which", stats + _rating_choices(rules)), amount, *who]
        case "move":
            return [row.select("key", "Move", move_choices(rules, ("playbook", "standard", "advanced")))]
        case "gear":
            return [row.select("key", "Which", _choices_by_name(rules.gear))]
        case "trapping":
            return [row.select("key", "Which", _choices_by_name(rules.trappings))]
        case "item":
            numbers = [row.number("harm", "Harm", 0, 0, 20), row.number("armor", "Armor", 0, 0, 20)]
            return [row.line("name", "Called"), *numbers, row.line("tags", "Tags", hint="close, loud", most=200)]
        case "pick_gear":
            return [
                row.line("name", "Heading", "Your weapon"),
                count,
                row.line("names", "From", hint="big knife, machete", most=500),
            ]
        case "forward":
            switches = [row.switch("ongoing", "Ongoing"), row.switch("situational", "Only when it applies")]
            return [amount, row.line("label", "What for", most=100), *switches, *who]
        case "xp" | "heal":
            return [count, *who]
        case "hx":
            return [amount, *who]
        case "suffer":
            return [count, row.switch("ap", "Armor-piercing"), *who]
        case "bonus":
            return [amount, row.select("move", "On", [("", "Every roll"), *_rolled_move_choices(rules)]), when]
        case "stand_in":
            return [row.select("stat", "Roll", stats), row.select("move", "For", _rolled_move_choices(rules)), when]
        case "picks":
            return [count, row.select("move", "On", _rolled_move_choices(rules)), when]
        case "armor" | "harm":
            return [amount, when]
        case "fight_armor" | "fight_harm":
            return [amount]
        case "vehicle_harm":
            return [row.select("vehicle", "Vehicle", WHICH_VEHICLE), count, row.switch("ap", "Armor-piercing")]
        case "v_harm":
            vehicle = row.select("vehicle", "Vehicle", WHICH_VEHICLE, "other")
            return [vehicle, row.number("amount", "Extra v-harm", 0, -9, 9)]
        case "aid":
            return _aid_fields(row, rules)
        case "call_for":
            moves = _next_move_choices(rules)
            return [row.select("move", "Move", moves, moves[0][0]), *who]
        case "ally" if rules.ally_type:
            roles = [(role, role) for role in rules.ally_type.kinds]
            return [row.select("role", "Kind of ally", [("", "The player picks"), *roles])]
        case "covers_lifestyle":
            return [while_earning]
        case "supply":
            return [stock]
        case "item_covers_lifestyle":
            return [row.line("name", "Called", hint="The ferry"), while_earning]
        case "item_supply":
            return [row.line("name", "Called", hint="A friend at the clinic"), stock]
    return []
