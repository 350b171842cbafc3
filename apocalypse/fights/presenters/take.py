"""The dialog in which a player takes harm."""

from dataclasses import dataclass

from apocalypse.fights.forms import HarmForm, harm_types_in
from apocalypse.fights.impacts import ImpactFields, present_impact
from apocalypse.fights.presenters.options import options_of
from apocalypse.fights.presenters.take_working import TakeWorking, present_take_working
from apocalypse.fights.sources import Source
from moves.rules.harm import SIZES
from sheets.characters import queries as character_queries
from sheets.harm.fighters import Target, name_of, owner_of
from sheets.models import Character
from sheets.rolls.presenters.fields import FieldOption


@dataclass(frozen=True)
class TakeDialog:
    table_id: str
    character_id: str
    name: str

    card_id: str
    seen: str
    answered_card_id: str
    is_already_answered: bool
    # It answers an NPC, whose numbers are the MC's secret.
    mc_gives_numbers: bool

    amount: int
    is_ap: bool
    impact: ImpactFields | None
    # Empty unless there is a choice.
    takers: list[FieldOption]
    armor_offers: list[FieldOption]
    attackers: list[FieldOption]
    harm_types: list[FieldOption]
    their_sizes: list[FieldOption]
    own_sizes: list[FieldOption]
    move_against_huge_enemies: str
    working: TakeWorking


def present_take(form: HarmForm, source: Source) -> TakeDialog:
    character = form.character
    sheet = character.sheet
    takers = [(taker_id, _name_to(character, taker)) for taker_id, taker in form.takers.items()]
    others = [(other.id, other.title) for other in character_queries.others(character)]
    return TakeDialog(
        table_id=character.table_id,
        character_id=character.id,
        name=character.title,
        card_id=source.card.id if source.card else "",
        seen=source.reading,
        answered_card_id=source.answers.id if source.answers else "",
        is_already_answered=source.answers is not None and source.answers.harm_returned,
        mc_gives_numbers=source.answers is not None and source.attack is None,
        amount=form["amount"].value(),
        is_ap=bool(form["ap"].value()),
        impact=present_impact(form, character.table.rules),
        takers=options_of(takers, form["taker"].value()) if len(takers) > 1 else [],
        armor_offers=[
            FieldOption(str(place), f"{name}: {offer.amount}-armor {offer.when}")
            for place, (name, offer) in enumerate(sheet.armor_offers)
        ],
        attackers=[FieldOption("", "An NPC, or the world"), *options_of(others, form["attacker"].value())],
        harm_types=options_of(harm_types_in(character.table.rules), form["harm_type"].value()),
        their_sizes=options_of(enumerate(SIZES), form["their_size"].value()),
        own_sizes=[FieldOption("", "Your own size"), *options_of(enumerate(SIZES))],
        move_against_huge_enemies=sheet.never_outsized_by,
        working=present_take_working(form, source),
    )


def _name_to(character: Character, taker: Target) -> str:
    """Their own gang or vehicle needs no owner's name."""
    return taker.title if owner_of(taker) == character else name_of(taker)
