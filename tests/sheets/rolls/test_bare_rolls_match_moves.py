"""A bare roll that becomes a move leaves the table as rolling the move would have."""

import json

import pytest
from django.apps import apps
from django.db import transaction
from django.test import Client
from django.urls import reverse

from apocalypse.demo import lay_sample_table
from campaigns.models import Clock, Row
from moves.rules.modifiers import ways_to_roll
from sheets.models import Bonus, Character, Roll
from sheets.rolls import bare_rolls
from tests.support.editions import EDITIONS

pytestmark = [pytest.mark.django_db, pytest.mark.sweep]

# With most stats: a miss, a partial hit, and a full or advanced one.
THROWS = [(1, 1), (3, 3), (6, 6)]
# These say when a row was written, and not what happened. So do the diffs that a card keeps.
BOOKKEEPING = {"position", "amended_by", "diffs"}


class Roller:
    def __init__(self, seat, character):
        self.character = character
        self.table = character.table
        self.client = Client()
        self.client.get(seat.link)
        self.last_old_card = self.latest_card
        self.old_rows = rows_now(self.last_old_card)

    def post(self, route, *arguments, **data):
        """Returns the reason if it is refused."""
        url = reverse(route, args=[self.table.id, *arguments])
        response = self.client.post(url, data, headers={"HX-Request": "true"})
        if response.status_code == 204:
            return ""
        return response.json()["error"]

    @property
    def latest_card(self):
        return self.table.rolls.order_by("position").last()

    def rolls_the_move(self, move, dice, answers):
        refusal = self.post("roll", self.character.id, move.key, **dice, **answers)
        if not refusal and self.latest_card.declared:
            return self.post("go-ahead", self.latest_card.id, **dice)
        return refusal

    def rolls_the_stat_first(self, stat, move, dice, answers):
        assert not self.post("roll", self.character.id, stat, **dice)
        return self.post("become-move", self.latest_card.id, move.key, **answers)


def without_bookkeeping(value):
    if isinstance(value, dict):
        return {key: without_bookkeeping(each) for key, each in value.items() if key not in BOOKKEEPING}
    if isinstance(value, list):
        return [without_bookkeeping(each) for each in value]
    return value


def rows_now(last_old_card):
    """Every row of the sheets and the countdowns by its id, apart from the old cards."""
    models = [model for model in apps.get_app_config("sheets").get_models() if issubclass(model, Row)]
    rows = [row for model in [*models, Clock] if model is not Roll for row in model.objects.values()]
    rows += Roll.objects.filter(position__gt=last_old_card.position).values()
    return {row["id"]: row for row in rows}


def in_general_terms(row, new_ids):
    """With "new" for each id that was made on the way, as those are random."""
    text = json.dumps(without_bookkeeping(row), default=str)
    for new_id in new_ids:
        text = text.replace(new_id, "new")
    general = json.loads(text)
    # A bonus to a stat that stands in joins the card last, which changes no sum.
    general.get("modifiers", []).sort(key=str)
    return general


def outcome_of(roller, play, *arguments):
    """The refusal, or else all that has changed. The table is then put back."""
    with transaction.atomic():
        refusal = play(*arguments)
        rows = rows_now(roller.last_old_card)
        sentence = roller.latest_card.event.sentence
        new_events = set(roller.table.events.filter(position__gte=roller.latest_card.event.position))
        transaction.set_rollback(True)
    if refusal:
        return {"refusal": refusal}
    # The choice at 12:00 names the event that opened it.
    new_ids = (rows.keys() - roller.old_rows.keys()) | {event.id for event in new_events}
    return {
        "sentence": sentence.replace(" declares ", " rolls "),
        "written": [in_general_terms(row, new_ids) for row in rows.values() if row != roller.old_rows.get(row["id"])],
        "deleted": roller.old_rows.keys() - rows.keys(),
    }


def answers_for(character, move):
    """With nobody as its target, and with another character if it can have one."""
    answers = {"against": ""}
    if move.asks or move.steps_in:
        answers["how"] = "Loudly"
    if move.handler == "gigs":
        answers["gigs"] = [0]
    yield answers
    if move.target or move.fight:
        other = next(each for each in character.table.characters.filter(fate="") if character.can_know(each))
        yield answers | {"target": other.id}


def give_bonuses(character):
    bonuses = [
        {"amount": 1, "label": "for anything"},
        {"amount": 1, "label": "if it suits", "situational": True, "switched_on": False},
        *({"amount": -1, "stat": stat} for stat in character.table.rules.stats),
    ]
    for position, fields in enumerate(bonuses, start=1):
        Bonus.objects.create(character=character, position=position, **fields)


def compare(roller, move, stat, throws):
    """Returns how many of its rolls went through."""
    way = bare_rolls.stand_in_rolled(roller.character.sheet, move, stat)
    made = 0
    for answers in answers_for(roller.character, move):
        for first, second in throws:
            dice = {"die1": first, "die2": second}
            direct = outcome_of(roller, roller.rolls_the_move, move, dice, answers | {"way": way})
            by_way_of_the_stat = outcome_of(roller, roller.rolls_the_stat_first, stat, move, dice, answers)
            assert by_way_of_the_stat == direct, (move.key, stat, dice, answers)
            made += "refusal" not in direct
    return made


def stats_for(sheet, move):
    return [way.stat for way in ways_to_roll(sheet, move) if way.stat in sheet.stats and move.handler != "war"]


@pytest.mark.parametrize("edition", EDITIONS)
def test_every_rollable_move_of_the_sample_characters(edition):
    mc = lay_sample_table(edition, late=edition == "burned-over")["MC"]
    for character in Character.objects.filter(fate=""):
        give_bonuses(character)
        roller = Roller(character.seat or mc, character)
        sheet = character.sheet
        for move in [*sheet.own_moves, *sheet.common_moves]:
            for stat in stats_for(sheet, move):
                made = compare(roller, move, stat, THROWS)
                assert made or move.once, f"{character.title} never got to roll {move.name}"


@pytest.mark.parametrize("edition", EDITIONS)
def test_every_move_in_the_book_with_every_stand_in_and_advance(edition):
    mc = lay_sample_table(edition)["MC"]
    moves = mc.table.rules.moves
    everything = dict.fromkeys(moves, True)
    Character.objects.filter(name="Vesper").update(moves=everything, advanced=everything)
    character = Character.objects.get(name="Vesper")
    give_bonuses(character)
    roller = Roller(character.seat, character)
    sheet = character.sheet
    for move in [*sheet.own_moves, *sheet.common_moves]:
        for stat in stats_for(sheet, move):
            made = compare(roller, move, stat, [(6, 6)])
            assert made or move.trappings, f"{move.name} was never rolled"
