"""Puts rows into the pure calculation. Whatever is shown before harm lands, and the harm itself, come from here."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace

from apocalypse.fights.aid import WaitingAid, in_the_working
from apocalypse.fights.attacks import Attack
from apocalypse.fights.cards import fight_against, fights_on
from apocalypse.fights.ranks import Member, share_of
from campaigns import visibility
from campaigns.models import Nature, Threat
from moves.rules.fights import AimedBlow, BlowOutcome, Defender, SizeBoost, work_out_exchange
from moves.rules.harm import Blow, Working, hour, is_fatal
from moves.rules.vehicle_harm import v_harm
from moves.rules.weapons import UNARMED
from sheets.harm import fighters, harm_moves
from sheets.harm.fighters import Target
from sheets.models import Bonus, Character, LostSword, Roll, Trapping
from sheets.vehicles import queries as vehicles


@dataclass(frozen=True)
class Aim:
    """One attack at one target, with whatever the person dealing it has said about that."""

    attack: Attack
    target: Target
    # The card that this answers. Without one, the target's own open fight counts, unless it is set apart from that.
    answers: Roll | None = None
    is_apart: bool = False
    # In place of the target's own size, and of what their picks take off.
    size: int | None = None
    less: int | None = None
    # Places among the character's situational armor.
    armor_offers: Collection[int] = ()
    # Whose those are, if not those of whoever is in charge of the target.
    taken_by: Character | None = None
    # Characters who face something huge, and not merely many.
    outsized: Collection[str] = ()
    # Characters for whom it is part of a battle, though no card says so.
    in_battle: Collection[str] = ()
    # Those who fight in the gang that is its target.
    members: Collection[Member] = ()
    past_lost_sword: bool = False
    past_laminate: bool = False
    reaches_passenger: bool = False
    # Those in the vehicle or the building, whom the MC has said that the harm reaches.
    inside: Collection[Character] = ()
    # The aim that this one comes of, as a rammer's v-harm comes of their ram.
    follows: "Aim | None" = None
    disables: Collection[str] = ()
    # It counts only if the hit may kill.
    marks_dead: bool = False


@dataclass(frozen=True)
class Hit:
    aim: Aim
    # Not the one aimed at, if that was a pilot in the cockpit.
    target: Target
    # The target's own card, whose picks and size counted.
    fight: Roll | None
    outcome: BlowOutcome
    # What allies gave, which this blow uses up.
    aid: tuple[Bonus, ...] = ()

    @property
    def name(self) -> str:
        return fighters.name_of(self.target)

    @property
    def working(self) -> Working:
        return self.outcome.working

    @property
    def passenger(self) -> Character | None:
        return fighters.passenger_in(self.target)

    @property
    def passes_inside(self) -> int:
        """The harm that the MC may pass to anyone inside, by the edition's tables."""
        damage = self.outcome.damage
        return (damage.reaches_pilot or 0) if damage and fighters.vehicle_rules_for(self.target) else 0

    @property
    def may_be_in_battle(self) -> list[Character]:
        """Those in it who count as a gang in battle, where no card says that this is one."""
        unticked = replace(self.aim, in_battle=())
        in_it = [each for each in (self.target, self.aim.attack.attacker) if isinstance(each, Character)]
        if self.aim.attack.is_net or self.working.harm_type != "harm":
            return []
        return [each for each in in_it if each.sheet.battle_size() and not battle_size(each, unticked, self.fight)]

    @property
    def shuts_down(self) -> bool:
        return self.aim.attack.shuts_down and isinstance(self.target, LostSword)

    @property
    def may_kill(self) -> bool:
        """Whether it leaves an NPC hurt badly enough for the MC to mark them dead."""
        return isinstance(self.target, Threat) and self.target.may_die_of(self.outcome.harm_after)

    @property
    def upshot(self) -> str:
        """What comes of it, in a few words."""
        target, outcome = self.target, self.outcome
        if self.shuts_down:
            return "It is forced into hard shutdown."
        if outcome.damage:
            return outcome.damage.text
        if isinstance(target, Character):
            return _upshot_for(target, outcome)
        if not outcome.working.plain_harm:
            return harm_moves.effect_on_an_npc(target, outcome.working)
        if isinstance(target, Threat) and target.nature == Nature.PEOPLE:
            return target.table.rules.mc.toll(outcome.harm_after, gang=target.size > 0).lower()
        if isinstance(target, Trapping):
            return target.character.table.rules.mc.toll(outcome.harm_after, gang=target.plan.kind != "dog").lower()
        return ""

    @property
    def passenger_upshot(self) -> str:
        if not (self.passenger and (outcome := self.outcome.passenger)):
            return ""
        suffers = f"{self.passenger.title} suffers {outcome.working.outcome}"
        return ", ".join(filter(None, [suffers, _upshot_for(self.passenger, outcome)]))

    @property
    def landings(self) -> list[tuple[Target, Working]]:
        """On the target, and then on any passenger whom it reaches."""
        landings = [(self.target, self.working)]
        if self.passenger and self.outcome.passenger:
            landings.append((self.passenger, self.outcome.passenger.working))
        return landings


def _upshot_for(character: Character, outcome: BlowOutcome) -> str:
    if outcome.is_shielded:
        return "stopped by the Ψ buffer"
    if not outcome.working.plain_harm:
        return harm_moves.effect_on(character, outcome.working)
    if is_fatal(character.table.rules, outcome.harm_after):
        return "past 12:00, which kills them"
    return f"to {hour(outcome.harm_after)}"


def work_out(aims: Iterable[Aim]) -> list[Hit]:
    """The hits that were aimed, and then any that come of them."""
    aimed = list(aims)
    hits = _work_out_together(aimed)
    following = [aim for hit in hits for aim in (*_to_those_inside(hit), *_to_the_rammer(hit), *_to_its_members(hit))]
    return _work_out_together(aimed + following) if following else hits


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


def _work_out_together(aims: list[Aim]) -> list[Hit]:
    # An attack on both a pilot and their Lost Sword hits the Lost Sword once.
    distinct: dict[tuple[Attack, str], tuple[Aim, Target]] = {}
    for aim in aims:
        target = _really_hit(aim)
        distinct.setdefault((aim.attack, target.id), (aim, target))
    placed = [(aim, target, _fight_of(aim, target)) for aim, target in distinct.values()]
    waiting_aid = WaitingAid()
    aids = [
        waiting_aid.take_for(aim.attack, _defended_by(target, fight), is_aimed=not aim.follows)
        for aim, target, fight in placed
    ]
    blows = [_with_aid(_aimed_blow(*each), aid) for each, aid in zip(placed, aids, strict=True)]
    landed = zip(placed, work_out_exchange(blows), aids, strict=True)
    return [Hit(aim, target, fight, outcome, aid) for (aim, target, fight), outcome, aid in landed]


def _defended_by(target: Target, fight: Roll | None) -> Character | None:
    return target if isinstance(target, Character) else fight.character if fight else None


def _with_aid(aimed: AimedBlow, aid: Iterable[Bonus]) -> AimedBlow:
    return replace(aimed, blow=replace(aimed.blow, extras=(*aimed.blow.extras, *map(in_the_working, aid))))


def battle_size(character: Character, aim: Aim, fight: Roll | None) -> SizeBoost | None:
    """What makes them a gang by themselves, if a card or a ticked box says that this is a battle."""
    if character.id in aim.in_battle:
        return character.sheet.battle_size()
    return character.sheet.battle_size([card.move.group for card in (aim.attack.card, aim.answers, fight) if card])


def _really_hit(aim: Aim) -> Target:
    """A cockpit stops anything but Ψ-harm."""
    target = aim.target
    if isinstance(target, Character) and not aim.past_lost_sword and aim.attack.blow.harm_type != "psi":
        return target.lost_sword or target
    return target


def _fight_of(aim: Aim, target: Target) -> Roll | None:
    """A card's picks and size are its roller's alone, with whatever they fight with."""
    fighter = vehicles.in_charge_of(target)
    if fighter is None or aim.is_apart:
        return None
    if (answered := aim.answers) and answered.character and fights_on(answered, answered.character, target):
        return answered
    if answered and answered.character == fighter:
        return None
    card = fight_against(fighter, aim.attack.card, aim.attack.hand)
    return card if card and fights_on(card, fighter, target) else None


def _aimed_blow(aim: Aim, target: Target, fight: Roll | None) -> AimedBlow:
    attack, blow = aim.attack, aim.attack.blow
    if attack.weapon_id == UNARMED.id:
        blow = replace(blow, weapon="")
    # The working goes in everyone's log, so it names an attacker only once they are revealed.
    if isinstance(attack.attacker, Threat | LostSword) and not visibility.is_secret(attack.attacker):
        name = attack.attacker.title
        blow = replace(blow, weapon=name if blow.impact else f"{blow.weapon} from {name}".strip())
    size_boost = None
    if isinstance(attack.attacker, Character):
        size_boost = attack.attacker.sheet.size_boost(attack.weapon_id, outsized=attack.attacker.id in aim.outsized)
        if not blow.impact and all(led.id != attack.weapon_id for led in attack.attacker.sheet.gangs_and_vehicles):
            size_boost = size_boost or battle_size(attack.attacker, aim, fight)
    passenger = fighters.passenger_in(target) if aim.reaches_passenger else None
    return AimedBlow(
        blow,
        _defender(aim, target, fight),
        size_boost,
        attack.body,
        fighters.defender_of(passenger) if passenger else None,
        attack.is_net,
        fighters.vehicle_rules_for(target),
    )


def _defender(aim: Aim, target: Target, fight: Roll | None) -> Defender:
    defender = fighters.defender_for_a_blow(target)
    if isinstance(target, Character):
        defender = replace(defender, armor=target.sheet.armor(aim.armor_offers))
        # A move can make one person count as a gang.
        if fight and fight.weapon and fight.weapon.armor is None:
            defender = replace(defender, size=fight.weapon.size)
    if isinstance(target, Trapping):
        offers = (aim.taken_by or vehicles.in_charge_of(target) or target.character).sheet.shared_armor_offers
        shared = sum(offer.amount for place, (_, offer) in offers.items() if place in aim.armor_offers)
        defender = replace(defender, armor=defender.armor + shared)
    if isinstance(target, Character | Trapping) and (owner := fighters.owner_of(target)):
        defender = replace(defender, size_boost=owner.sheet.size_boost(target.id, outsized=owner.id in aim.outsized))
    if isinstance(target, Character) and aim.size is None:
        defender = replace(defender, size_boost=defender.size_boost or battle_size(target, aim, fight))
    if fight:
        defender = replace(defender, spared=fight.harm_spared)
    if aim.less is not None:
        defender = replace(defender, spared=aim.less)
    if aim.size is not None and defender.kind == "person":
        defender = replace(defender, size=aim.size)
    return replace(defender, resists_ap=defender.resists_ap and not aim.past_laminate)
