"""What an attacker strikes with, before it is aimed at anyone."""

from dataclasses import dataclass, replace

from apocalypse.fights import cards
from campaigns import visibility
from campaigns.models import Nature, Threat
from moves.rules.fights import BodyAttack
from moves.rules.harm import Blow
from moves.rules.weapons import Weapon
from sheets.harm.fighters import Target
from sheets.models import Character, Item, LostSword, Roll, Trapping
from sheets.vehicles import borrowing
from sheets.vehicles import queries as vehicles
from sheets.vehicles.usual import last_driven

Attacker = Character | Threat | LostSword


@dataclass(frozen=True)
class Attack:
    blow: Blow
    attacker: Attacker | None = None
    weapon_id: str = ""
    body: BodyAttack = ""
    shuts_down: bool = False
    # A salvo goes unless the MC keeps it. Other ammunition goes only if the MC spends it.
    keeps_salvo: bool = False
    spends_ammunition: bool = False
    # Sizes and armor have already been counted in its harm.
    is_net: bool = False
    # The card whose harm this is.
    card: Roll | None = None
    # In a war, the gang that deals it. It is no `attacker`, since nothing of its own bears on the harm.
    gang: Threat | Trapping | None = None

    @property
    def known_attacker_id(self) -> str:
        """For the public record, so it is empty for a secret one."""
        source = self.attacker or self.gang
        return "" if source is None or visibility.is_secret(source) else source.id

    @property
    def hand(self) -> Character | None:
        """The player's character who is behind it."""
        hand = self.attacker.pilot if isinstance(self.attacker, LostSword) else self.attacker
        return hand if isinstance(hand, Character) else None

    @property
    def vehicle(self) -> Threat | Trapping | None:
        """The one that is the weapon. If a character's isn't named, it is the one that they were last in."""
        if isinstance(self.attacker, Character):
            return vehicles.row_of(self.attacker.table, self.weapon_id) or last_driven(self.attacker)
        return self.attacker if isinstance(self.attacker, Threat) and vehicles.is_vehicle(self.attacker) else None

    @property
    def launcher(self) -> LostSword | None:
        """The Lost Sword whose salvos it draws on."""
        if not isinstance(self.attacker, LostSword):
            return None
        system = self.attacker.rules.systems.get(self.weapon_id)
        return self.attacker if system and system.count else None

    @property
    def loaded_item(self) -> Item | None:
        """The piece of gear whose ammunition it may spend."""
        if self.hand is None or not self.weapon_id:
            return None
        return self.hand.items.filter(id=self.weapon_id).exclude(counter="").first()


def _from_the_cockpit(blow: Blow, character: Character | None, lost_sword: LostSword | None, weapon: Weapon) -> Attack:
    """A pilot's attack is the Lost Sword's, unless their gang makes it, or it has stopped and they use their own."""
    if lost_sword is None:
        return Attack(blow, character, weapon.id)
    system = lost_sword.rules.systems.get(weapon.id)
    is_its_body = weapon.id == lost_sword.id
    is_led = weapon.armor is not None
    if (lost_sword.why_stopped or is_led) and not system and not is_its_body:
        return Attack(blow, character, weapon.id)
    body: BodyAttack = "purpose" if is_its_body else ""
    return Attack(blow, lost_sword, weapon.id, body, shuts_down=bool(system and system.shuts_down))


def with_weapon(character: Character, weapon: Weapon) -> Attack:
    always = [modifier for modifier in borrowing.from_weapon(character, character.sheet, weapon) if modifier.on]
    extras = tuple((modifier.label, modifier.harm) for modifier in always if modifier.harm)
    ap = "ap" in weapon.tags or any(modifier.ap for modifier in always)
    return _from_the_cockpit(weapon.blow(ap=ap, extras=extras), character, character.lost_sword, weapon)


def from_card(card: Roll) -> Attack | None:
    if card.blow is None or card.weapon is None or card.character is None:
        return None
    lost_sword = cards.lost_sword_behind(card, card.character) or card.character.lost_sword
    return replace(_from_the_cockpit(card.blow, card.character, lost_sword, card.weapon), card=card)


def with_numbers(attack: Attack, typed: Blow) -> Attack:
    """The attack as someone has typed it in. If they changed nothing, it keeps its working."""
    blow = attack.blow
    if blow.impact and typed.impact and typed.added == blow.added:
        return replace(attack, blow=replace(typed, weapon=blow.weapon, extras=blow.extras))
    if not blow.impact and typed == Blow(blow.total, blow.ap, blow.harm_type, blow.size):
        return attack
    return replace(attack, blow=replace(typed, weapon=blow.weapon))


def with_the_cards_reasons(attack: Attack) -> Attack:
    """The form has one number for all that is added to a body blow. If it is the card's, the card can say why."""
    on_card = attack.card.blow if attack.body and attack.card else None
    if on_card is None or on_card.added != attack.blow.harm:
        return attack
    return replace(attack, blow=replace(attack.blow, harm=0, extras=on_card.extras))


def by_threat(threat: Threat) -> Attack:
    return Attack(Blow(threat.deals, size=threat.fighting_size), threat)


def driven_by_the_mc(threat: Threat) -> Attack | None:
    """An NPC's vehicle as the weapon, in an edition with tables for that."""
    rules = threat.table.rules.vehicles
    if rules is None or threat.nature != Nature.VEHICLE:
        return None
    return Attack(Blow(rules.direct_harm(threat.massive), impact="direct", massive=threat.massive), threat)


def by_lost_sword(lost_sword: LostSword) -> list[tuple[str, Attack]]:
    """Each with its label, the likeliest first and the empty last."""
    loaded: list[tuple[str, Attack]] = []
    empty: list[tuple[str, Attack]] = []
    for weapon in lost_sword.cockpit.armed_with(lost_sword.pilot.sheet.carried if lost_sword.pilot else ()):
        blow = Blow(weapon.harm or 0, "ap" in weapon.tags, weapon.harm_type, weapon=weapon.name)
        listed = empty if weapon.is_empty else loaded
        listed.append((str(weapon), _from_the_cockpit(blow, None, lost_sword, weapon)))
    return [
        *loaded,
        ("its body, on purpose", Attack(Blow(0), lost_sword, body="purpose")),
        ("its body, by accident", Attack(Blow(0), lost_sword, body="accident")),
        *empty,
    ]


def usual_attack(fighter: Target) -> Attack | None:
    """What they hit back with, if they can."""
    match fighter:
        case Character():
            return with_weapon(fighter, borrowing.usual_weapon(fighter, fighter.sheet, fighter.wielding))
        case Trapping():
            leader = vehicles.in_charge_of(fighter) or fighter.character
            own = (weapon for weapon in leader.sheet.gangs_and_vehicles if weapon.id == fighter.id)
            weapon = next(own, None) or borrowing.as_weapon(fighter)
            is_wrecked = vehicles.is_stopped(fighter)
            return with_weapon(leader, weapon) if weapon.harm and not is_wrecked else None
        case Threat():
            is_wrecked = vehicles.is_stopped(fighter)
            return by_threat(fighter) if fighter.deals and not (is_wrecked or fighter.gone) else None
        case LostSword() if fighter.pilot and fighter.in_cockpit:
            return usual_attack(fighter.pilot)
        case LostSword():
            if fighter.why_stopped or fighter.pilot_id:
                return None
            _, likeliest = by_lost_sword(fighter)[0]
            return likeliest
    return None


def in_return_for(card: Roll | None, enemy: Target) -> Attack | None:
    """When two players have each rolled against the other, each one's card is the other's return blow."""
    owner = vehicles.in_charge_of(enemy)
    theirs = cards.card_in_return(card, owner) if card and owner else None
    if owner and theirs and cards.fights_on(theirs, owner, enemy):
        return from_card(theirs)
    return usual_attack(enemy)
