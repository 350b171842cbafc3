"""What each kind of effect does to a sheet. The kinds are defined in moves/rules/schema/effects.py.

Effects log nothing themselves: each returns a note for the card or entry that caused it. They read their characters
afresh, since an earlier effect may have changed them.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import singledispatch
from typing import Any, NotRequired, TypedDict

from campaigns import rows
from campaigns.actions.unlocking import turn_key
from campaigns.changes import Change
from campaigns.diffs import Diff
from moves.rules import decisions, harm
from moves.rules.errors import Refused
from moves.rules.schema import Effect, effects, standing
from moves.rules.sheet import CAP
from moves.rules.words import number, signed, stat_name
from sheets import ongoing
from sheets.actions import belongings, countdowns
from sheets.actions.characters import start_character
from sheets.actions.experience import gain_xp
from sheets.actions.harm import mend, wound
from sheets.actions.hx import come_to_know
from sheets.actions.kept_words import move_to_notes
from sheets.models import Bonus, Character, Decision, Draft, Fate, Hold, Prompt, Roll


class Applied(TypedDict):
    note: str
    diffs: list[Diff]
    # The effect itself. Format 1 stored none.
    effect: NotRequired[dict[str, Any]]


@dataclass(frozen=True)
class Occasion:
    change: Change
    character_id: str
    target_id: str | None = None
    roll: Roll | None = None
    # The step of the creation walk, which any decision that comes up belongs to.
    step: str = ""
    # Whether an effect that can do nothing, such as a stat at its cap, is refused.
    strict: bool = False

    def sheet_of(self, who: str = "self") -> Character | None:
        id = self.character_id if who == "self" else self.target_id
        return rows.first(Character, id=id, table=self.change.table) if id else None

    @property
    def subject(self) -> str:
        """Which of its ongoings the card is about, if its move names each."""
        return self.roll.how if self.roll and self.roll.move.names_its_ongoing else ""

    def other_than(self, who: str) -> Character | None:
        return self.sheet_of("target" if who == "self" else "self")

    def revises_wound(self, who: str) -> bool:
        """The harm move says how bad the latest wound was, and deals no new one."""
        return who == "self" and self.roll is not None and self.roll.move.stat == "harm"

    def nothing(self, reason: str) -> str:
        if self.strict:
            raise Refused(f"{reason}.")
        return reason


def apply_all(listed: Iterable[Effect], occasion: Occasion) -> list[Applied]:
    applied = []
    for effect in listed:
        if character := occasion.sheet_of(getattr(effect, "who", "self")):
            with occasion.change.noting() as diffs:
                note = apply(effect, character, occasion)
            applied.append(Applied(note=note, diffs=diffs, effect=effect.stored()))
    return applied


def notes_of(applied: Iterable[Applied]) -> list[str]:
    return [each["note"] for each in applied if each["note"]]


@singledispatch
def apply(effect: object, character: Character, occasion: Occasion) -> str:
    raise NotImplementedError(effect)


@apply.register
def _change(effect: effects.ChangeNumber, character: Character, occasion: Occasion) -> str:
    is_stat, name = effect.stat in character.stats, stat_name(effect.stat)
    if not is_stat and effect.stat not in character.sheet.ratings:
        return occasion.nothing(f"This edition has no {name}")
    was = character.stats[effect.stat] if is_stat else character.sheet.rating(effect.stat)
    cap = effect.cap if effect.cap is not None else CAP if is_stat or effect.stat == "psi" else None
    amount = effect.amount if cap is None else min(effect.amount, max(cap - was, 0))
    if amount != effect.amount and not amount:
        return occasion.nothing(f"{name} is already {signed(was)}, and this can’t take it past {signed(cap or 0)}")
    if effect.stat == "barter" and not character.table.rules.rolls_barter and amount < 0 and was + amount < 0:
        return occasion.nothing(f"That costs {-amount} barter, and {character.title} has {number(was)}")
    if is_stat:
        occasion.change.update(character, stats={**character.stats, effect.stat: was + amount})
    else:
        occasion.change.update(character, **{effect.stat: getattr(character, effect.stat) + amount})
    return f"{character.title}: {signed(amount)} {name}, now {(signed if is_stat else number)(was + amount)}"


@apply.register
def _xp(effect: effects.MarkXp, character: Character, occasion: Occasion) -> str:
    news = gain_xp(occasion.change, character, effect.amount)
    return f"{character.title} marks {effect.amount} XP. {news}".rstrip(". ")


@apply.register
def _hx(effect: effects.ChangeHx, character: Character, occasion: Occasion) -> str:
    if (other := occasion.other_than(effect.who)) is None:
        return ""
    by = effect.amount if effect.to is None else effect.to - character.hx_with(other.id)
    return come_to_know(occasion.change, character, other, by)


@apply.register
def _suffer(effect: effects.Suffer, character: Character, occasion: Occasion) -> str:
    attacker = occasion.sheet_of() if effect.who == "target" else None
    extras = attacker.sheet.effects(standing.HarmDealt) if attacker else ()
    always = tuple((name, extra.amount) for name, extra in extras if extra.amount and not (extra.when or extra.tagged))
    working = harm.work_out(
        harm.Blow(effect.amount, effect.ap, effect.harm_type, extras=always), character.sheet.armor()
    )
    text, hx = wound(occasion.change, character, working, attacker, same_wound=occasion.revises_wound(effect.who))
    shown = f" ({working})" if len(working.steps) > 1 else ""
    return f"{character.title} {text}{shown}. {hx}".rstrip(". ")


@apply.register
def _heal(effect: effects.Heal, character: Character, occasion: Occasion) -> str:
    if character.fate == Fate.DEAD:
        return f"{character.title} is past healing"
    healer = occasion.sheet_of() if effect.who == "target" and occasion.target_id != occasion.character_id else None
    # Where Hx is flat, it comes once for a card, however many times that card heals.
    earlier = [diff for each in occasion.roll.applied for diff in each["diffs"]] if occasion.roll else []
    if not character.table.rules.hx_by_segment and any(
        f"hx.{character.id}" in (diff["after"] or ()) for diff in earlier
    ):
        healer = None
    to = character.harm - effect.amount if effect.to is None else effect.to
    text, hx = mend(
        occasion.change,
        character,
        to,
        healer,
        stabilize=effect.stabilize,
        same_wound=occasion.revises_wound(effect.who),
    )
    return f"{character.title} {text}. {hx}".rstrip(". ")


@apply.register
def _forward(effect: effects.Forward, character: Character, occasion: Occasion) -> str:
    return _give_bonus(effect, character, occasion)


def _give_bonus(effect: effects.Forward, character: Character, occasion: Occasion, once: str = "") -> str:
    other, key = occasion.other_than(effect.who), occasion.roll.move.key if occasion.roll else ""
    boosts = [(name, boost.amount) for name, boost in character.sheet.effects(standing.Boost) if key in boost.moves]
    bonus = Bonus(
        character=character,
        amount=effect.amount + sum(amount for _, amount in boosts),
        ongoing=effect.ongoing,
        label=effect.label.replace("{other}", other.title if other else "them"),
        situational=effect.situational,
        switched_on=not effect.situational,
        stat=effect.stat or "",
        in_place_of_stat=effect.in_place_of_stat,
        this_session=effect.this_session,
        move=key,
        once=once,
        subject=occasion.subject if effect.ongoing else "",
    )
    # Making the same move again renews its ongoing, and doesn't pile up another.
    if bonus.ongoing and (bonus.label or bonus.subject):
        for old in character.bonuses.filter(ongoing=True, label=bonus.label):
            is_alike = bool(bonus.label) or old.move == bonus.move
            if is_alike and ongoing.is_same_subject(ongoing.subject_of(old), bonus.subject):
                occasion.change.delete(old)
    occasion.change.create(bonus)
    return f"{character.title} takes {bonus}" + "".join(f" ({name})" for name, _ in boosts)


@apply.register
def _hold(effect: effects.GiveHold, character: Character, occasion: Occasion) -> str:
    other = occasion.other_than(effect.who)
    label = effect.label.replace("{other}", other.title if other else "them")
    occasion.change.create(Hold(character=character, label=label, points=effect.amount))
    return f"{character.title} holds {effect.amount}: {label}"


@apply.register
def _stock(effect: effects.Restock, character: Character, occasion: Occasion) -> str:
    if (kit := belongings.kit_of(character)) is None:
        return occasion.nothing(f"{character.title} has no kit")
    stock = min(
        max(kit.counters["stock"] + effect.amount, 0), max(kit.plan.counters["stock"].most, kit.counters["stock"])
    )
    if not occasion.change.update(kit, counters={**kit.counters, "stock": stock}):
        return occasion.nothing(f"{kit.title} is already {'full' if effect.amount > 0 else 'empty'}")
    return f"{kit.title} now has {stock} stock"


@apply.register
def _amend(effect: effects.Amend, character: Character, occasion: Occasion) -> str:
    """On a card, `settling` carries it over. Before there is one, it waits on the target's sheet as forward."""
    roll, target = occasion.roll, occasion.sheet_of("target")
    if roll and effect.picks and not (roll.parent and (roll.parent.declared or any(roll.parent.allowed))):
        return "The extra pick counts only on a hit that has picks or questions"
    if not (roll and target and effect.amount) or roll.parent_id:
        return ""
    forward = effects.Forward(kind="forward", amount=effect.amount, label="from {other}", who="target")
    return _give_bonus(forward, target, occasion, once=effect.shared_key(roll.move.key, character.id))


@apply.register
def _countdown(effect: effects.Countdown, character: Character, occasion: Occasion) -> str:
    return countdowns.work_on(occasion.change, effect)


@apply.register
def _free_hit(effect: effects.FreeHit, character: Character, occasion: Occasion) -> str:
    from sheets.actions.rolls import free_hit  # a card's effects can make another card

    move = occasion.change.table.rules.moves[effect.move]
    occasion.change.afterwards(lambda: free_hit(occasion.change, character.fresh(), move, occasion.sheet_of("target")))
    return ""


@apply.register
def _move(effect: effects.GainMove, character: Character, occasion: Occasion) -> str:
    move = occasion.change.table.rules.moves[effect.key]
    if not occasion.change.update(character, moves={**character.moves, move.key: True}):
        return ""
    gains = notes_of(apply_all(move.gain, replace(occasion, strict=False)))
    return ". ".join([f"Gains {move.name}", *gains])


@apply.register
def _gear(effect: effects.GainGear, character: Character, occasion: Occasion) -> str:
    gear = effect.item or occasion.change.table.rules.gear[effect.key]
    return (
        f"Gains {belongings.equip(occasion.change, character, gear, effect.count, original=bool(occasion.step)).title}"
    )


@apply.register
def _trapping(effect: effects.GainTrapping, character: Character, occasion: Occasion) -> str:
    design = occasion.change.table.rules.trappings[effect.key]
    return f"Gains {belongings.establish(occasion.change, character, design).title}"


@apply.register
def _features(effect: effects.MoreFeatures, character: Character, occasion: Occasion) -> str:
    for trapping in character.trappings.all():
        group = next((group for group in trapping.plan.groups if group.key == effect.group), None)
        if group and trapping.plan.kind == effect.trapping:
            if trapping.built.most(group) + effect.amount < 0:
                return occasion.nothing(f"{trapping.title} has nothing left to drop under “{group.name}”")
            extra = {**trapping.extra, group.key: trapping.extra.get(group.key, 0) + effect.amount}
            added = {name: trapping.by_hand.get(name, 0) + amount for name, amount in effect.numbers.items()}
            occasion.change.update(trapping, extra=extra, by_hand=trapping.by_hand | added)
            return f"{trapping.title}, {group.name}: {'pick' if effect.amount > 0 else 'drop'} {abs(effect.amount)}"
    return occasion.nothing(f"That needs a trapping that {character.title} doesn’t have: {effect.trapping}")


@apply.register
def _scavenge(effect: effects.Scavenge, character: Character, occasion: Occasion) -> str:
    printed = {way.text for playbook in character.table.rules.playbooks.values() for way in playbook.scavenge}
    if character.scavenge not in {*printed, effect.text}:
        move_to_notes(occasion.change, character.id, "a scavenge choice", [("Got by:", character.scavenge)])
    occasion.change.update(character, scavenge=effect.text, barter=effect.barter)
    return f"Barter is now {signed(effect.barter)}"


@apply.register
def _advance(effect: effects.Advance, character: Character, occasion: Occasion) -> str:
    occasion.change.update(character, advanced={**character.advanced, effect.move: True})
    return f"12+ now counts on {occasion.change.table.rules.moves[effect.move].name}"


@apply.register
def _fate(effect: effects.Fate, character: Character, occasion: Occasion) -> str:
    occasion.change.update(character, fate=Fate.DEAD)
    return f"{character.title} dies"


@apply.register
def _begin(effect: effects.Begin, character: Character, occasion: Occasion) -> str:
    if effect.what == "another_character":
        start_character(occasion.change, character.seat_id)
        return "A new character waits to be made"
    if character.drafts.filter(kind=effect.what).exists():
        return occasion.nothing("That is already under way")
    change = occasion.change
    change.create(Draft(table=change.table, character=character, kind=effect.what, opened_by=change.event_id))
    return ""


@apply.register
def _key(effect: effects.TurnKey, character: Character, occasion: Occasion) -> str:
    return turn_key(occasion.change, character.seat, character.id)


@apply.register
def _lapse(effect: effects.Lapse, character: Character, occasion: Occasion) -> str:
    given = ongoing.given_by(character, occasion.roll.move.key, occasion.subject) if occasion.roll else []
    ended = [bonus for bonus in given if bonus.ongoing]
    for bonus in ended:
        occasion.change.delete(bonus)
    return ". ".join(f"{character.title} loses {bonus}" for bonus in ended)


def _ask_the_mc(occasion: Occasion, character: Character, kind: str, text: str, grants: object = None) -> None:
    occasion.change.create(
        Prompt(character=character, kind=kind, text=text, grants=grants, asked_by=occasion.change.event_id)
    )


@apply.register
def _reliable(effect: effects.InviteReliable, character: Character, occasion: Occasion) -> str:
    about = f" “{occasion.roll.how}”" if occasion.roll and occasion.roll.how else ""
    _ask_the_mc(
        occasion,
        character,
        Prompt.Kind.RELIABLE,
        f"{character.title} invites you to make an NPC reliable.{about} {effect.advice}",
    )
    return "The MC is invited to make them reliable"


@apply.register
def _offer(effect: effects.McOffer, character: Character, occasion: Occasion) -> str:
    if character.stats.get(effect.stat) == effect.at:
        text = f"{character.title} now has {stat_name(effect.stat)} {signed(effect.at)}. Offer {effect.text} with it?"
        offered = effects.Option(text=effect.text, effects=effect.effects)
        _ask_the_mc(occasion, character, Prompt.Kind.OFFER, text, offered.stored())
    return ""


@apply.register
def _choose(effect: effects.Choose, character: Character, occasion: Occasion) -> str:
    in_use = occasion.change.table.characters.filter(fate=Fate.IN_PLAY).values_list("playbook_key", flat=True)
    options = decisions.options_for(effect, character.sheet, set(in_use), character.advanced)
    if not options:
        return occasion.nothing(f"“{effect.name}” has nothing left to choose from")
    most = min(effect.count, len(options))
    decision = Decision(
        character=character,
        step=occasion.step,
        name=effect.name,
        least=most if effect.least is None else min(effect.least, most),
        most=most,
        listed=[option.stored() for option in options],
        opened_by=occasion.change.event_id,
    )
    occasion.change.create(decision)
    return ""
