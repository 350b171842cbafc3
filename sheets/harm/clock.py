"""Moves a character's harm clock, for an action or an effect. Nothing here logs."""

from typing import NamedTuple

from campaigns.events.changes import Change
from moves.rules import hx
from moves.rules.harm import MIDNIGHT, Working, hour, is_fatal
from moves.rules.schema import Edition
from sheets.hx.actions import come_to_know
from sheets.models import Character, Decision, Fate


class ClockNews(NamedTuple):
    # Follows the character's name: "suffers 2 harm, now 6:00".
    text: str
    # What came of it for someone's Hx, if anything.
    hx_note: str = ""


def move_clock(
    change: Change, character: Character, harm: int, *, stabilize: bool = False, same_wound: bool = False
) -> None:
    """`harm` may lie past 12:00. `same_wound` makes the latest wound larger or smaller."""
    was = character.harm
    now = min(max(harm, 0), MIDNIGHT)
    before_the_wound = character.wound.get("was", was) if same_wound else was
    suffered = harm - before_the_wound
    stays_stable = character.stabilized and harm <= was
    change.update(
        character,
        harm=now,
        stabilized=now > 0 and (stabilize or stays_stable),
        wound={"was": before_the_wound, "suffered": suffered} if suffered > 0 else {},
        fate=_fate_at(change.table.rules, character, harm),
    )
    if was < MIDNIGHT and now == MIDNIGHT:
        _open_midnight_decision(change, character)
    elif was == MIDNIGHT and now < MIDNIGHT:
        for decision in character.decisions.filter(at_midnight=True):
            change.delete(decision)


def _fate_at(rules: Edition, character: Character, harm: int) -> str:
    if is_fatal(rules, harm):
        return Fate.DEAD
    if character.fate == Fate.DEAD and harm < MIDNIGHT:
        return Fate.IN_PLAY
    return character.fate


def _open_midnight_decision(change: Change, character: Character) -> None:
    options = change.table.rules.midnight_options
    if not options:
        return
    decision = Decision(
        character=character,
        name="The clock has struck 12:00. What becomes of you?",
        listed=[option.stored() for option in options],
        at_midnight=True,
        opened_by=change.event_id,
    )
    change.create(decision)


def is_shielded(character: Character, working: Working) -> bool:
    if working.harm_type != "psi":
        return False
    lost_sword = character.lost_sword
    return lost_sword is not None and lost_sword.build.blocks_psi


def wound(
    change: Change, character: Character, working: Working, attacker: Character | None, *, same_wound: bool = False
) -> ClockNews:
    """It is the wounded who gains Hx, with the attacker."""
    if is_shielded(character, working):
        return ClockNews("is shielded from Ψ-harm by the buffer rig")
    if not working.plain_harm:
        return ClockNews(f"suffers {working.outcome}")

    was = character.harm
    move_clock(change, character, was + working.suffered, same_wound=same_wound)
    state = "and dies" if character.fate == Fate.DEAD else f"now {hour(character.harm)}"
    text = f"suffers {working.outcome}, {state}"
    if attacker is None:
        return ClockNews(text)
    gained = hx.from_harm(change.table.rules, character.harm - was)
    return ClockNews(text, come_to_know(change, character, attacker, gained))


def mend(
    change: Change,
    character: Character,
    to: int,
    healer: Character | None,
    *,
    stabilize: bool = False,
    same_wound: bool = False,
) -> ClockNews:
    """It is the healer who gains Hx, with the patient."""
    healed = max(character.harm - max(to, 0), 0)
    move_clock(change, character, character.harm - healed, stabilize=stabilize, same_wound=same_wound)
    is_made_stable = stabilize and character.stabilized
    text = _healing_in_words(character, healed, is_made_stable=is_made_stable)
    if healer is None:
        return ClockNews(text)

    rules = change.table.rules
    segments = healed
    # Where Hx isn't by the segment, treating someone counts whether or not their clock moves.
    if is_made_stable and not rules.hx_by_segment:
        segments = max(healed, 1)
    return ClockNews(text, come_to_know(change, healer, character, hx.from_harm(rules, segments)))


def _healing_in_words(character: Character, healed: int, *, is_made_stable: bool) -> str:
    if not healed:
        return "is stabilized" if is_made_stable else "heals no harm"
    text = f"heals {healed} harm, now {hour(character.harm)}"
    return f"{text}, stabilized" if is_made_stable else text
