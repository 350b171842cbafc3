"""A move's card in the log: its face, which is the same for everyone, and the body below it, which isn't."""

from dataclasses import dataclass

from django.urls import reverse

from moves.rules.harm import Blow, rated
from moves.rules.modifiers import Modifier
from moves.rules.schema import Edition
from moves.rules.weapons import Weapon
from moves.rules.words import signed
from sheets.effects.records import notes_of, secrets_of
from sheets.models import Roll
from sheets.rolls.actions.pairing import both_may_roll
from sheets.rolls.presenters.card_buttons import DialogButton, card_buttons
from sheets.rolls.presenters.choices import CardChoice, Grant, present_choices
from sheets.rolls.presenters.roles import CardRole, is_in_effect
from sheets.rolls.presenters.rounds import Rounds, is_round_choice, present_rounds
from sheets.vehicles.presenters import vehicles_line


@dataclass(frozen=True)
class CardFace:
    roll: Roll
    # What a screen reader says when the card arrives.
    announcement: str
    working: str
    result: str
    vehicles: str


@dataclass(frozen=True)
class HarmDealt:
    total: str
    working: str


@dataclass(frozen=True)
class Reply:
    url: str
    target_id: str
    card_id: str


@dataclass(frozen=True)
class CardBody:
    roll: Roll
    # The modifiers that apply only if the roller says so, by their place among all of the card's.
    switches: dict[int, Modifier]
    choices: list[CardChoice | Grant]
    # The names of the other forms that its move can take, for those who may change it.
    variants: list[str]
    harm: HarmDealt | None
    rounds: Rounds | None
    # For its target, who may answer with the same move.
    reply: Reply | None
    effects: list[str]
    # Working that only the MC is sent.
    secrets: list[str]
    outdated_answers: list[str]
    has_buttons: bool
    may_go_ahead: bool
    buttons: list[DialogButton]


def present_face(roll: Roll, line_words: str = "") -> CardFace:
    announcement = roll.event.sentence
    if roll.dice:
        announcement += f": {roll.total}"
    if roll.band:
        announcement += f", {roll.verdict}"
    if line_words:
        announcement += f". {line_words}"
    return CardFace(
        roll, announcement, working=_dice_working(roll), result=_result_text(roll), vehicles=vehicles_line(roll)
    )


def present_body(roll: Roll, role: CardRole, rules: Edition) -> CardBody:
    picks = roll.picks.all()
    applied = [*roll.applied, *(effect for pick in picks for effect in pick.applied)]
    may_amend = role.may_amend(roll)
    return CardBody(
        roll=roll,
        switches=_situational_modifiers(roll) if may_amend else {},
        choices=[each for each in present_choices(roll, role) if not _is_about_rounds(roll, each)],
        variants=[variant.name for variant in roll.move.variants] if may_amend else [],
        harm=_harm_dealt(roll),
        rounds=present_rounds(roll, role),
        reply=_reply(roll, role, rules),
        effects=notes_of(applied),
        secrets=secrets_of(applied) if role.is_mc else [],
        outdated_answers=[pick.answer for pick in picks if pick.outdated and pick.answer],
        has_buttons=is_in_effect(roll),
        may_go_ahead=roll.declared and may_amend,
        buttons=card_buttons(roll, role, rules) if is_in_effect(roll) else [],
    )


def _is_about_rounds(roll: Roll, choice: CardChoice | Grant) -> bool:
    return isinstance(choice, CardChoice) and is_round_choice(roll, choice.index)


def _reply(roll: Roll, role: CardRole, rules: Edition) -> Reply | None:
    if not (role.is_target and is_in_effect(roll) and both_may_roll(roll) and roll.move.key in rules.moves):
        return None
    if roll.harm_dealt or roll.exchange.get("paired_with") or roll.has_next_round or roll.event.is_private:
        return None
    url = reverse("roll", args=[roll.table_id, roll.target_id, roll.move.key])
    return Reply(url, target_id=roll.character_id or "", card_id=roll.id)


def _dice_working(roll: Roll) -> str:
    """Such as "7 on the dice, +2 Hard · +1 XP"."""
    if not roll.dice:
        return "With no roll" if roll.band else ""
    dice = "real dice, entered by hand" if roll.real_dice else "the dice"
    steps = [f"{roll.on_the_dice} on {dice}"]
    steps += [str(modifier) for modifier in roll.counted if not (modifier.harm or modifier.ap)]
    return " · ".join([", ".join(steps), *roll.earned])


def _result_text(roll: Roll) -> str:
    if roll.declared:
        return roll.move.text or roll.move.when
    return roll.result.text or roll.move.text


def _situational_modifiers(roll: Roll) -> dict[int, Modifier]:
    return {place: modifier for place, modifier in enumerate(roll.all_modifiers) if modifier.situational}


def _harm_dealt(roll: Roll) -> HarmDealt | None:
    if roll.holds_its_fire:
        return None
    weapon = roll.weapon
    blow = roll.blow
    if weapon is None or blow is None:
        return None
    working = _harm_working(weapon, blow, roll.harm_spared)
    if roll.harm_dealt:
        working += " · ✓ dealt"
    return HarmDealt(_harm_total(weapon, blow), working)


def _harm_total(weapon: Weapon, blow: Blow) -> str:
    if weapon.harm is None:
        return weapon.name
    total = rated(blow.total, blow.harm_type)
    return f"{total} ap" if blow.ap else total


def _harm_working(weapon: Weapon, blow: Blow, harm_spared: int) -> str:
    steps = [f"{signed(amount)} {name}" for name, amount in blow.extras]
    if steps and blow.harm_type != "harm":
        steps = ["extra harm doesn’t add to it"]
    elif steps and weapon.rating:
        steps.insert(0, f"{weapon.harm} base")
    if harm_spared:
        steps.append(f"takes {abs(harm_spared)} {'less' if harm_spared > 0 else 'more'}")
    if weapon.harm is None:
        return ", ".join(["the MC works out the harm", *steps])
    figures = weapon.bulk or weapon.load
    name = f"{weapon.name} ({figures})" if figures else weapon.name
    return f"{name}: {', '.join(steps)}" if steps else name
