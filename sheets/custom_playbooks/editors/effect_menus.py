"""The kinds of effect that the editors offer, in groups, each with its label."""

from collections.abc import Mapping

from moves.rules.schema import Edition

GAINS = {
    "change": "Change a stat or number",
    "move": "Gain a move",
    "gear": "Gain gear from the book",
    "item": "Gain gear that you invent",
    "trapping": "Gain a trapping",
}
CHOICES = {
    "own_moves": "Pick a move from this playbook",
    "other_moves": "Pick a move from another playbook",
    "pick_gear": "Pick from a list of gear",
}
IN_PLAY = {
    "forward": "Forward or ongoing",
    "xp": "Mark XP",
    "hx": "Change Hx",
    "suffer": "Suffer harm",
    "heal": "Heal harm",
    "vehicle_harm": "Harm a vehicle",
    "v_harm": "Deal v-harm",
    "aid": "Aid an ally",
    "call_for": "Go on to another move",
    "ally": "Make an NPC an ally",
}
# For an option. Each stands for the standing effect that follows "fight_".
IN_A_FIGHT = {
    "fight_harm": "Deal more harm in this fight",
    "fight_armor": "Take less harm in this fight",
}
# A playbook has no standing effects of its own, so each is a piece of gear with the one that follows "item_".
PROVISIONS = {
    "item_covers_lifestyle": "Gain a living that covers lifestyle",
    "item_supply": "Gain a supply of kit stock",
}
STANDING = {
    "bonus": "Always: a bonus to rolls",
    "stand_in": "Always: roll another stat",
    "armor": "Always: more armor",
    "harm": "Always: deal more harm",
    "picks": "Always: extra picks",
    "covers_lifestyle": "Always: lifestyle is covered",
    "supply": "Always: kit stock each session",
}
NO_EFFECT = "none"


def has_battle_moves(rules: Edition) -> bool:
    """Whether the edition's own moves differ in when they deal harm."""
    return any(move.deals_on != "hit" for move in rules.moves.values() if not move.is_custom)


def has_lifestyle(rules: Edition) -> bool:
    return any(each.step == "lifestyle" for each in rules.session_start)


def on_offer(kinds: Mapping[str, str], rules: Edition) -> list[tuple[str, str]]:
    return [(kind, label) for kind, label in kinds.items() if _has_use_for(kind, rules)]


def _has_use_for(kind: str, rules: Edition) -> bool:
    match kind:
        case "vehicle_harm" | "v_harm":
            return rules.vehicles is not None
        case "ally":
            return rules.ally_type is not None
        case "aid" | "call_for" | "fight_harm" | "fight_armor":
            return has_battle_moves(rules)
        case "covers_lifestyle" | "item_covers_lifestyle":
            return has_lifestyle(rules)
        case "supply" | "item_supply":
            return any(each.step == "supplies" for each in rules.session_start)
    return True
