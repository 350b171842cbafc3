"""Carries out the hits that were worked out, as one entry in the log."""

from collections.abc import Sequence

from django.utils.text import capfirst

from apocalypse.fights import typed_returns
from apocalypse.fights.attacks import Attack
from apocalypse.fights.events import NpcHit, TrappingHit
from apocalypse.fights.hits import Hit
from campaigns import visibility
from campaigns.events.changes import Change
from campaigns.models import Gone, Nature, Threat, Undo
from campaigns.world.actions import log_privately
from campaigns.world.cast.actions import mark_gone
from moves.rules.errors import Refused
from moves.rules.harm import Working
from moves.rules.words import agreeing
from sheets.characters.history import log_for_character
from sheets.gear.events import GearChanged
from sheets.harm import fighters, harm_moves
from sheets.harm.actions import suffer_harm
from sheets.harm.fighters import Scenery
from sheets.lost_swords import actions as lost_sword_actions
from sheets.lost_swords.events import LostSwordChanged
from sheets.models import Character, LostSword, Roll, Trapping
from sheets.rolls.open_cards import partner_of
from sheets.vehicles.queries import driver_of
from sheets.vehicles.v_harm_offers import offer_v_harm_move


def deal(change: Change, hits: Sequence[Hit], undo: Undo = Undo.ACTOR) -> None:
    """`undo` says who may undo it when it is a player who deals it."""
    attacks = dict.fromkeys(hit.aim.attack for hit in hits)
    typed_returns.remember(change, hits)
    cards = _mark_cards_dealt(change, hits)
    for hit in hits:
        for bonus in hit.aid:
            change.delete(bonus)
    wounded: set[Character] = set()
    killed = [hit.target for hit in hits if hit.aim.marks_dead and hit.may_kill]
    who_may_undo = Undo.MC if change.seat.is_mc else undo
    with change.as_one_entry(who_may_undo, worked_out_from=cards[0].id if cards else ""):
        for hit in sorted(hits, key=_order_of_telling):
            _strike(change, hit, wounded)
        for npc in killed:
            assert isinstance(npc, Threat)
            mark_gone(change, npc, Gone.DEAD)
        for attack in attacks:
            _spend_ammunition(change, attack)


def _mark_cards_dealt(change: Change, hits: Sequence[Hit]) -> list[Roll]:
    """Returns the cards whose harm this is, and then those that it answers."""
    dealt = [card for hit in hits if (card := _card_dealt_by(hit))]
    answered = [hit.fight for hit in hits if hit.fight]
    for card in dict.fromkeys(dealt):
        change.update(card, harm_dealt=True)
    for card in dict.fromkeys(answered):
        change.update(card, harm_returned=True)
    return dealt + answered


def _card_dealt_by(hit: Hit) -> Roll | None:
    """An opponent who rolled too has struck their blow, even if it was typed in with no card."""
    attack, partner = hit.aim.attack, partner_of(hit.fight)
    if attack.card is None and partner and attack.hand == partner.character:
        return partner
    return attack.card


def _order_of_telling(hit: Hit) -> tuple[bool, bool]:
    """Public harm goes first, since the first event stands for the whole exchange."""
    return fighters.is_secret(hit.target), isinstance(hit.target, Threat)


def _strike(change: Change, hit: Hit, wounded: set[Character]) -> None:
    target, attack = hit.target, hit.aim.attack
    _mention_known_npcs(change, hit)
    if isinstance(target, Scenery):
        notes = [hit.upshot] if hit.upshot else []
        change.log(
            LostSwordChanged(), target.title, f"suffers {hit.working.outcome}", detail=hit.working.detail, notes=notes
        )
        return
    _refresh_if_changed(change, target)
    if isinstance(target, Character):
        _strike_character(change, target, hit.working, attack, wounded)
    elif isinstance(target, Threat):
        _offer_v_harm_move(change, target, hit)
        _strike_threat(change, target, hit)
    elif isinstance(target, LostSword):
        _strike_lost_sword(change, target, hit)
    else:
        _strike_trapping(change, target, hit)
    if hit.passenger and hit.outcome.passenger:
        _refresh_if_changed(change, hit.passenger)
        _strike_character(change, hit.passenger, hit.outcome.passenger.working, attack, wounded)


def _refresh_if_changed(change: Change, row: Character | Threat | Trapping | LostSword) -> None:
    """An earlier blow of this exchange may have changed it, through another copy of the row."""
    diffs = [*(diff for event in change.events for diff in event.diffs), *change.diffs]
    if any(row.id in diff["part_of"] for diff in diffs):
        row.refresh_from_db()


def _mention_known_npcs(change: Change, hit: Hit) -> None:
    """One that is still secret stays unlinked to what they did, even once they are revealed."""
    for fighter in (hit.target, hit.aim.attack.attacker):
        if isinstance(fighter, Threat) and not visibility.is_secret(fighter):
            change.mention(fighter.id)


def _strike_character(
    change: Change, character: Character, working: Working, attack: Attack, wounded: set[Character]
) -> None:
    """Blows that land together are one wound, for a debility and for the harm move."""
    same_wound = character in wounded
    suffer_harm(change, character, working, attack.hand, same_wound, attack.known_attacker_id)
    if working.plain_harm:
        wounded.add(character)


def _strike_threat(change: Change, threat: Threat, hit: Hit) -> None:
    """The table hears that an NPC they know of was hit. How hard stays with the MC, even if no harm got through."""
    attacker, working = hit.aim.attack.hand, hit.working
    if not visibility.is_secret(threat):
        payload = NpcHit(threat_id=threat.id, attacker_id=hit.aim.attack.known_attacker_id)
        text = f"is hit by {attacker.title}" if attacker else "is hit"
        change.log(payload, threat.title, agreeing(threat.title, text), undo=Undo.MC)
    change.update(threat, harm=min(hit.outcome.harm_after, Threat.NUMBERS["harm"]))
    if threat.nature == Nature.STRUCTURE and working.harm_type == "environ":
        change.update(threat, environ=min(threat.environ + working.suffered, Threat.NUMBERS["environ"]))
    upshot = hit.outcome.damage.text if hit.outcome.damage else threat.toll
    upshot = capfirst(harm_moves.effect_on_an_npc(threat, working)) or upshot
    detail = ". ".join(filter(None, [str(working), upshot]))
    text = agreeing(threat.title, f"suffers {working.outcome}")
    log_privately(change, text, who=threat.title, detail=detail, quiet=False, seat=change.table.mc)


def _strike_lost_sword(change: Change, lost_sword: LostSword, hit: Hit) -> None:
    assert hit.outcome.damage is not None
    disabled, notes = list(hit.aim.disables), _left_to_the_mc(change, hit)
    lost_sword_actions.take_hit(
        change, lost_sword, hit.outcome.damage, disabled, shuts_down=hit.shuts_down, more_notes=notes
    )


def _strike_trapping(change: Change, trapping: Trapping, hit: Hit) -> None:
    counter = fighters.harm_counter(trapping)
    if hit.outcome.harm_after != trapping.counters.get(counter, 0):
        change.update(trapping, counters={**trapping.counters, counter: hit.outcome.harm_after})
    upshot = capfirst(hit.upshot)
    offered = _offer_v_harm_move(change, trapping, hit)
    change.log(
        TrappingHit(trapping_id=trapping.id, attacker_id=hit.aim.attack.known_attacker_id),
        hit.name,
        agreeing(hit.name, f"suffers {hit.working.outcome}"),
        detail=hit.working.detail,
        notes=[*filter(None, [upshot, offered]), *_left_to_the_mc(change, hit)],
        about=[trapping.character_id],
    )


def _offer_v_harm_move(change: Change, target: Threat | Trapping, hit: Hit) -> str:
    return offer_v_harm_move(change, driver_of(target), hit.working, target.id, hit.aim.attack.hand)


def _left_to_the_mc(change: Change, hit: Hit) -> list[str]:
    """When a player takes a hit on a vehicle, the MC hasn't yet said whether it reaches them."""
    damage = hit.outcome.damage
    if hit.passes_inside and not change.seat.is_mc:
        return [f"The MC says whether {hit.passes_inside}-harm reaches those inside"]
    if change.seat.is_mc or not (hit.passenger and damage and damage.reaches_pilot):
        return []
    return [f"The MC says whether {damage.reaches_pilot}-harm reaches {hit.passenger.title}"]


def _spend_ammunition(change: Change, attack: Attack) -> None:
    if (lost_sword := attack.launcher) and not attack.keeps_salvo:
        lost_sword.refresh_from_db()
        if not lost_sword.salvos:
            raise Refused(f"{lost_sword.title} has no salvos left. Choose another weapon, or set its salvos by hand.")
        _count_on_the_card(change, attack, lost_sword.salvos - 1)
        lost_sword_actions.set_salvos(change, lost_sword, lost_sword.salvos - 1)
    elif attack.spends_ammunition and (item := attack.loaded_item) and item.count:
        _count_on_the_card(change, attack, item.count - 1)
        change.update(item, count=item.count - 1)
        log_for_character(change, item.character, GearChanged(), f"has {item.title} at {item.count} {item.counter}")


def _count_on_the_card(change: Change, attack: Attack, left: int) -> None:
    card = attack.card
    if card and card.wielded and card.wielded["id"] == attack.weapon_id and card.character == attack.hand:
        change.update(card, wielded=card.wielded | {"shots": left})
