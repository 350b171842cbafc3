"""The part of Take harm that is drawn again as its fields change."""

from dataclasses import dataclass

from django.utils.text import capfirst

from apocalypse.fights import aiming
from apocalypse.fights.aiming import Hit
from apocalypse.fights.forms import HarmForm
from apocalypse.fights.sources import Source
from moves.rules.harm import MIDNIGHT
from sheets.models import Character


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
    # The name on the attacker's card, while it has picks to make.
    still_picking: str
    offers_apart: bool
    is_apart: bool
    # The name of the Lost Sword that stands between the blow and its pilot.
    shielded_by: str
    gets_past: bool


def present_take_working(form: HarmForm, source: Source) -> TakeWorking:
    hit = _hit(form, source)
    is_apart = bool(form["apart"].value())
    picks_count = bool(hit and hit.fight and hit.fight.changes_harm_taken)
    return TakeWorking(
        outcome=_outcome(hit, form.character) if hit else None,
        errors="".join(str(field.errors[0]) for field in form if field.errors),
        still_picking=_still_picking(source),
        offers_apart=picks_count or is_apart,
        is_apart=is_apart,
        shielded_by=_shielded_by(hit, form.character),
        gets_past=bool(form["past_the_machine"].value()),
    )


def _hit(form: HarmForm, source: Source) -> Hit | None:
    if not form.is_valid():
        return None
    hit, *_what_follows = aiming.work_out([form.aim(source.attack, source.answers)])
    return hit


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


def _still_picking(source: Source) -> str:
    card = source.attack.card if source.attack else None
    return card.event.who if card and card.awaiting else ""


def _shielded_by(hit: Hit | None, character: Character) -> str:
    if hit and hit.aim.target == character and character.lost_sword:
        return character.lost_sword.title
    return ""
