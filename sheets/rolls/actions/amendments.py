"""Changing a card after the dice have landed."""

from dataclasses import replace

from campaigns.events.changes import Change
from campaigns.models import Undo
from moves.rules import variants
from moves.rules.errors import Refused
from moves.rules.links import nested_content
from moves.rules.modifiers import Modifier, ways_to_roll
from moves.rules.schema import effects
from moves.rules.words import possessive
from sheets.characters.history import log_for_character
from sheets.models import Character, Roll
from sheets.rolls import limits
from sheets.rolls.actions import card_picks, pairing, settling
from sheets.rolls.actions.card_warnings import warn, warn_if_dealt
from sheets.rolls.actions.checks import cancelled_by, check_hx, check_patient
from sheets.rolls.actions.rolling import give_back_forward, spend_forward
from sheets.rolls.events import CardChanged
from sheets.rolls.stored import stored_weapon
from sheets.rolls.targets import NamedTarget, name_on_the_card
from sheets.vehicles import borrowing


def _log_amendment(change: Change, character: Character, roll: Roll, what: str, undo: Undo = Undo.ACTOR) -> None:
    text = f"{what} on {roll.move.name}"
    log_for_character(change, character, CardChanged(), text, quiet=True, cause=roll.id, undo=undo)


def switch_modifier(change: Change, character: Character, roll: Roll, index: int, on: bool) -> None:
    """The roller's situational ones, or for the MC any. Forward is spent only while it is on."""
    modifiers = roll.all_modifiers
    if index >= len(modifiers) or not (modifiers[index].situational or change.seat.is_mc):
        raise Refused("Only a situational bonus can be switched. The MC can amend the rest.")
    modifier = modifiers[index]
    if modifier.on == on:
        return
    if modifier.source == "bonus" and on:
        _use_bonus(change, character, roll, modifier.ref)
    elif modifier.source == "bonus":
        give_back_forward(change, character, roll, modifier.ref)
    modifiers[index] = replace(modifier, on=on)
    settling.amend(change, roll, modifiers)
    state = "on" if on else "off"
    _log_amendment(change, character, roll, f"switches {state} {modifier}")


def _use_bonus(change: Change, character: Character, roll: Roll, bonus_id: str) -> None:
    bonus = character.bonuses.filter(id=bonus_id).first()
    if bonus is None:
        raise Refused("That bonus has since been spent or dropped.")
    if not bonus.ongoing:
        spend_forward(change, roll, bonus)


def add_modifier(change: Change, character: Character, roll: Roll, amount: int, label: str = "") -> None:
    if not roll.stat:
        raise Refused("That move has no roll to amend.")
    modifier = Modifier(label or "from the MC", amount, source="mc")
    settling.amend(change, roll, [*roll.all_modifiers, modifier])
    text = f"amends {possessive(character.title)} {roll.move.name}: {modifier}"
    change.log(CardChanged(), change.seat.name, text, about=[character.id], cause=roll.id, undo=Undo.MC)


def grant_pick(change: Change, character: Character, roll: Roll) -> None:
    if change.update(roll, granted=True):
        settling.amend(change, roll, roll.all_modifiers)
        _log_amendment(change, character, roll, "is granted a pick", Undo.MC)


def name_target(
    change: Change, character: Character, roll: Roll, target: Character | None, named: NamedTarget | None = None
) -> None:
    _check_new_target(character, roll, target)
    is_another_character = target != roll.target
    has_changed = change.update(
        roll,
        target_id=target.id if target else None,
        aimed_at=named.id if named else "",
        target_name=name_on_the_card(target, named),
    )
    if not has_changed:
        return
    if roll.move.once == "target" and limits.is_used_up(roll, roll.move):
        raise Refused(limits.why_not_again(roll, roll.move, character.title))
    change.update(roll, amended_by=change.event_id, harm_put_off=False)
    warn_if_dealt(change, roll)
    if cancelled := cancelled_by(target, target.sheet if target else None, roll.move):
        settling.cancel(change, roll, cancelled)
    elif is_another_character or _changes_an_npc(roll):
        settling.retarget(change, roll)
        pairing.pair(change, roll)
    if target and not named:
        _warn_of_another_stat(change, character, roll)
    change.mention(roll.aimed_at)
    _log_amendment(change, character, roll, f"names {roll.target_name or 'an NPC'} as the target")


def _warn_of_another_stat(change: Change, character: Character, roll: Roll) -> None:
    way = next((way for way in ways_to_roll(character.sheet, roll.move) if way.against_pcs), None)
    if way and roll.stat and way.stat != roll.stat:
        warn(change, roll, f"{way.source} rolls {way.name} against a player’s character. The MC can amend the total.")


def _changes_an_npc(roll: Roll) -> bool:
    if any(isinstance(content, effects.Suffer) and content.npcs_too for _, content in nested_content(roll.move)):
        return True
    applied = [*roll.applied, *(each for pick in roll.picks.all() for each in pick.applied)]
    return any(each.get("effect", {}).get("kind") in ("ally", "heal_npc", "tie") for each in applied)


def _check_new_target(character: Character, roll: Roll, target: Character | None) -> None:
    move = roll.move
    if roll.target_id and not move.target and not move.fight:
        raise Refused("This card’s target can’t be changed. Have it undone, and make the move again.")
    if target != roll.target:
        check_patient(move, target)
    leads_to_another_card = any(isinstance(content, effects.FreeHit) for _, content in nested_content(move))
    loses_its_target = move.target == "required" and target is None
    if roll.stat == "hx" or roll.parent_id or leads_to_another_card or loses_its_target:
        raise Refused("This roll depends on who it was aimed at. Have it undone, and make the move again.")
    if move.needs_hx:
        check_hx(character, move, target)


def wield(change: Change, character: Character, roll: Roll, weapon_id: str) -> None:
    weapon = next((each for each in borrowing.weapons_of(character) if each.id == weapon_id), None)
    if weapon is None or not roll.move.fight:
        raise Refused(f"{character.title} has no such weapon for this move.")
    if not change.update(roll, wielded=stored_weapon(weapon)):
        return
    change.update(character, wielding=weapon.id)
    warn_if_dealt(change, roll)
    others = [modifier for modifier in roll.all_modifiers if modifier.source != "weapon"]
    settling.amend(change, roll, others + borrowing.from_weapon(character, character.sheet, weapon))
    _log_amendment(change, character, roll, f"uses {weapon.name}")


def vary(change: Change, character: Character, roll: Roll, name: str) -> None:
    """The dice and the picks stay. If the option that the variant replaces was picked, the new one is."""
    old, new = roll.move, variants.as_variant(roll.move, name)
    if new == old:
        return
    replaced, option = old.lists["options"][-1], new.lists["options"][-1]
    for pick in card_picks.picks_on(roll):
        if pick.option != replaced:
            continue
        if any(each.effects or each.standing or each.needs_words for each in (replaced, option)):
            raise Refused(f"Unpick “{pick.text}” first.")
        change.update(pick, chosen=option.stored(), text=option.text)
    change.update(roll, wording=new.stored(), amended_by=change.event_id)
    del roll.move  # it was cached from the old wording
    change.update(roll.event, text=roll.event.text.removesuffix(old.name) + new.name)
    log_for_character(change, character, CardChanged(), f"turns {old.name} into {new.name}", quiet=True, cause=roll.id)
