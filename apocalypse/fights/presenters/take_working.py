"""The part of Take harm that is drawn again as its fields change."""

from dataclasses import dataclass

from django.utils.text import capfirst

from apocalypse.fights import aiming
from apocalypse.fights.forms import HarmForm
from apocalypse.fights.hits import Hit
from apocalypse.fights.presenters.options import options_of
from apocalypse.fights.ranks import PLACES, has_ranks
from apocalypse.fights.sources import Source
from moves.rules.harm import MIDNIGHT
from sheets.harm.fighters import name_of
from sheets.models import Character, Trapping
from sheets.rolls.actions.pairing import both_may_roll
from sheets.rolls.presenters.fields import FieldOption


@dataclass(frozen=True)
class Outcome:
    headline: str
    arithmetic: str
    # The character's clock afterwards. None if something else takes the harm.
    clock: int | None


@dataclass(frozen=True)
class TakeWorking:
    outcome: Outcome | None
    errors: str
    # The name on a card of the exchange, while it has picks to make.
    still_picking: str
    offers_apart: bool
    is_apart: bool
    # The name of the Lost Sword that stands between the blow and its pilot.
    shielded_by: str
    gets_past: bool
    # The name of a move that makes someone in it a gang, if this is a battle and no card says so.
    battle_move: str
    is_in_battle: bool
    # Empty unless their gang takes it. `share` is then what reaches them where they are.
    places: list[FieldOption]
    share: Outcome | None
    # What a ram does to the vehicle that rams them.
    recoil: Outcome | None


def present_take_working(form: HarmForm, source: Source) -> TakeWorking:
    hits = aiming.work_out([form.aim(source.attack, source.answers)]) if form.is_valid() else []
    hit = hits[0] if hits else None
    is_apart = bool(form["apart"].value())
    picks_count = bool(hit and hit.fight and hit.fight.changes_harm_taken)
    return TakeWorking(
        outcome=_outcome(hit, form.character) if hit else None,
        errors="".join(str(field.errors[0]) for field in form if field.errors),
        still_picking=_still_picking(source, hit),
        offers_apart=picks_count or is_apart,
        is_apart=is_apart,
        shielded_by=_shielded_by(hit, form.character),
        gets_past=bool(form["past_the_machine"].value()),
        battle_move=_battle_move(hit) if hit else "",
        is_in_battle=bool(form["in_battle"].value()),
        places=_places(form) if hit and has_ranks(hit.target) else [],
        share=_outcome(hits[1], form.character) if hit and hit.aim.members else None,
        recoil=_recoil(hits),
    )


def _recoil(hits: list[Hit]) -> Outcome | None:
    """Only for a player's vehicle, since an NPC's numbers are secret."""
    for hit in hits[1:]:
        if isinstance(hit.target, Trapping) and hit.target == hits[0].aim.attack.vehicle:
            return Outcome(f"{name_of(hit.target)}: {hit.working.outcome}", str(hit.working), clock=None)
    return None


def _battle_move(hit: Hit) -> str:
    boosts = [character.sheet.battle_size() for character in hit.may_be_in_battle]
    return next((boost.name for boost in boosts if boost), "")


def _places(form: HarmForm) -> list[FieldOption]:
    places = [(value, capfirst(place)) for value, place in PLACES.items()]
    return [FieldOption("", "Not with them"), *options_of(places, form["place"].value())]


def _outcome(hit: Hit, character: Character) -> Outcome:
    if hit.target == character:
        return Outcome(
            headline=", ".join(filter(None, [capfirst(hit.working.outcome), hit.upshot])),
            arithmetic=str(hit.working),
            clock=min(hit.outcome.harm_after, MIDNIGHT),
        )
    return Outcome(
        headline=f"{hit.target.title}: {hit.working.outcome}",
        arithmetic=" · ".join(filter(None, [str(hit.working), hit.upshot])),
        clock=None,
    )


def _still_picking(source: Source, hit: Hit | None) -> str:
    cards = [source.attack.card if source.attack else None]
    if hit and hit.fight and both_may_roll(hit.fight):
        cards.append(hit.fight)
    return next((card.event.who for card in cards if card and card.awaiting), "")


def _shielded_by(hit: Hit | None, character: Character) -> str:
    if hit and hit.aim.target == character and character.lost_sword:
        return character.lost_sword.title
    return ""
