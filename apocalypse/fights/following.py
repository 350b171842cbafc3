"""The harm that comes of a hit: to those inside, to the rammer, and to those who fight in a gang."""

from collections.abc import Iterator

from apocalypse.fights.aims import Aim
from apocalypse.fights.attacks import Attack
from apocalypse.fights.hits import Hit
from apocalypse.fights.ranks import share_of
from campaigns.models import Threat
from moves.rules.harm import Blow
from moves.rules.vehicle_harm import v_harm
from sheets.harm import fighters
from sheets.vehicles import queries as vehicles


def aims_following(hit: Hit) -> list[Aim]:
    return [*_to_those_inside(hit), *_to_the_rammer(hit), *_to_its_members(hit)]


def _to_those_inside(hit: Hit) -> Iterator[Aim]:
    if not hit.passes_inside:
        return
    through = "the vehicle" if fighters.defender_of(hit.target).kind == "vehicle" else "the walls"
    attack = Attack(Blow(hit.passes_inside, weapon=f"through {through}"), hit.aim.attack.attacker)
    for character in hit.aim.inside:
        yield Aim(attack, character, is_apart=True, follows=hit.aim)


def _to_the_rammer(hit: Hit) -> Iterator[Aim]:
    """What they ram is the attacker, and its driver does the picking."""
    rammer = hit.aim.attack.vehicle if hit.aim.attack.blow.impact == "ram" else None
    if rammer is None or rammer == hit.target:
        return
    own = fighters.defender_of(rammer)
    jolt = v_harm(fighters.defender_of(hit.target).massive, hit.aim.attack.blow.massive, own.handling)
    # The working would give away an NPC's Massive.
    how = "From ramming" if isinstance(hit.target, Threat) else f"From ramming: {jolt}"
    attack = Attack(Blow(jolt.strength, harm_type="v", weapon=how), vehicles.driver_of(hit.target))
    yield Aim(attack, rammer, is_apart=True, follows=hit.aim)


def _to_its_members(hit: Hit) -> Iterator[Aim]:
    for member in hit.aim.members:
        yield Aim(share_of(member, hit.aim.attack, hit.working), member.character, is_apart=True, follows=hit.aim)
