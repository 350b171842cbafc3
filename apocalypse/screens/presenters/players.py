"""The characters, as the MC's dashboard shows them."""

from dataclasses import dataclass

from django.utils.safestring import SafeString

from apocalypse.screens.contexts import CharacterContext, SeatContext
from apocalypse.screens.presenters.roster import present_presence
from campaigns import addresses
from campaigns.seats.presenters import Presence
from moves.rules.harm import SIX
from moves.rules.schema.sessions import Lifestyle
from moves.rules.words import stat_name
from sheets.creation.steps import STEPS
from sheets.models import Character
from sheets.prompts.queries import step_in_use


@dataclass(frozen=True)
class Cast:
    table_id: str
    in_play_html: list[SafeString]
    out_of_play_html: list[SafeString]


@dataclass(frozen=True)
class StatCell:
    name: str
    value: int
    marks: int
    is_highlighted: bool


@dataclass(frozen=True)
class HoldButton:
    label: str
    dialog_url: str


@dataclass(frozen=True)
class PlayerCard:
    id: str
    table_id: str
    title: str
    url: str
    # Empty while they are in play.
    fate: str
    # Empty if nobody has claimed them.
    player_name: str
    presence: Presence
    playbook_name: str
    picture_id: str
    stats: list[StatCell]
    news: list[str]
    harm: int
    is_stabilized: bool
    armor: int
    # None where it isn't spent from session to session.
    barter: int | None
    psi: int
    xp: int
    improvement_cost: int
    improvements_owed: int
    holds: list[HoldButton]
    bonuses: list[str]
    may_rest: bool
    is_getting_worse: bool


def present_cast(context: SeatContext) -> Cast:
    page = context.page
    characters = context.snapshot.characters.values()
    return Cast(
        table_id=context.table.id,
        in_play_html=[page.draw_region("player", character) for character in characters if not character.fate],
        out_of_play_html=[page.draw_region("player", character) for character in characters if character.fate],
    )


def present_player_card(context: CharacterContext) -> PlayerCard:
    character = context.character
    sheet = character.sheet
    seat = context.snapshot.seats.get(character.seat_id or "")
    news = []
    if character.step:
        news.append(f"Being made: {STEPS.get(character.step)}")
    if sheet.cockpit:
        news.append(f"In the cockpit of {sheet.cockpit.name}")
    return PlayerCard(
        id=character.id,
        table_id=character.table_id,
        title=character.title,
        url=character.get_absolute_url(),
        fate=character.get_fate_display() if character.fate else "",
        player_name=seat.name if seat else "",
        presence=present_presence(context.snapshot, character),
        playbook_name=character.playbook.name if character.playbook else "",
        picture_id=character.picture,
        stats=[_stat_cell(character, stat) for stat in context.rules.stats],
        news=news,
        harm=character.harm,
        is_stabilized=character.stabilized,
        armor=sheet.ratings["armor"],
        barter=character.barter if step_in_use(context.table, Lifestyle) else None,
        psi=sheet.ratings["psi"],
        xp=character.xp,
        improvement_cost=character.improvement_cost,
        improvements_owed=character.improvements_owed,
        holds=_hold_buttons(character),
        bonuses=[str(bonus) for bonus in character.bonuses.all()],
        may_rest=0 < character.harm <= SIX,
        is_getting_worse=character.in_danger and not character.stabilized,
    )


def _stat_cell(character: Character, stat: str) -> StatCell:
    return StatCell(
        name=stat_name(stat),
        value=character.stats[stat],
        marks=character.marks.get(stat, 0),
        is_highlighted=stat in character.earning_highlights,
    )


def _hold_buttons(character: Character) -> list[HoldButton]:
    return [
        HoldButton(label=str(hold), dialog_url=addresses.url("hold", character.table_id, hold.id))
        for hold in character.holds.all()
    ]
