"""Offers a driver the move that follows v-harm. Nothing here logs.

It is a harm move's offer, whose `grants` also has the ids of the "vehicle" that was hit and of the "attacker".
"""

from dataclasses import replace

from campaigns.events.changes import Change
from moves.rules.driving import NamedVehicles
from moves.rules.harm import Working
from moves.rules.schema import Move
from sheets.harm import harm_moves
from sheets.models import Character, Prompt, Roll
from sheets.vehicles import queries
from sheets.vehicles.usual import usual_vehicles


def offer_v_harm_move(
    change: Change,
    driver: Character | None,
    working: Working,
    vehicle_id: str,
    attacker: Character | None,
    card: Roll | None = None,
) -> str:
    """Returns a note that says who is to roll, if anyone is. The MC never rolls for an NPC."""
    move = harm_moves.move_after(driver, "v") if driver and working.is_measured else None
    if driver is None or move is None:
        return ""
    prompt = Prompt(character=driver, answerer=driver, kind=Prompt.Kind.MOVE, move=move.key, done=True)
    attacker_id = attacker.id if attacker and attacker != driver else ""
    prompt.grants = {"harm": working.strength, "vehicle": vehicle_id, "attacker": attacker_id}
    prompt.asked_by = harm_moves.entry_of_the_harm(change, card)
    # Opened by a change of its own, which can't be reversed once it is answered. A card then knows that it was used.
    change.update(change.create(prompt), done=False)
    return f"{driver.title} rolls {move.name}"


def likely_vehicles(character: Character, move: Move, prompt_id: str = "") -> NamedVehicles:
    """The one that was hit, if the move answers an offer, and otherwise the usual ones."""
    usual = usual_vehicles(character, move)
    offered = harm_moves.details_offered(character, move, prompt_id)
    if "vehicle" not in offered:
        return usual
    return replace(usual, own=queries.known_vehicles(character).get(offered["vehicle"], queries.UNLISTED_OWN))


def likely_attacker_id(character: Character, move: Move, prompt_id: str = "") -> str:
    """Empty for an NPC, and for a character who has since been deleted."""
    attacker_id: str = harm_moves.details_offered(character, move, prompt_id).get("attacker", "")
    return attacker_id if attacker_id and character.table.characters.filter(id=attacker_id).exists() else ""
