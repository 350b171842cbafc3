"""Seeded random legal play."""

import random

import pytest
from django.db import transaction

from apocalypse.demo import lay_sample_table
from campaigns.events.changes import acting
from campaigns.events.undo import undo
from moves.rules.errors import Refused
from moves.rules.harm import Blow, work_out
from sheets.bonuses import actions as bonus_actions
from sheets.decisions import actions as decision_actions
from sheets.gear import actions as gear_actions
from sheets.harm import actions as harm_actions
from sheets.hx import actions as hx_actions
from sheets.improvements import actions as improvement_actions
from sheets.improvements import experience
from sheets.models import Bonus, Character, Decision, Hold, Item, Pick, Trapping
from sheets.rolls.actions import amendments, picks
from sheets.rolls.actions import making as roll_making
from sheets.rolls.actions.answers import Answers
from tests.support.editions import EDITIONS

pytestmark = pytest.mark.sweep

TURNS = 120


def random_action(rng, table):
    me, other = rng.sample(list(table.characters.all()), 2)
    rules, dice = table.rules, (rng.randint(1, 6), rng.randint(1, 6))
    card = rng.choice(list(table.rolls.filter(event__undone_by="").order_by("-position")[:3]))
    move = rng.choice([*me.sheet.own_moves, *me.sheet.common_moves, *rng.sample(list(rules.moves.values()), 6)])
    step_in = rng.choice([each for each in rules.moves.values() if each.steps_in])
    roll = (
        roll_making.make_move,
        me,
        move,
        dice,
        Answers(target=other, how="So", amount=rng.randint(0, 2)),
    )
    pick = (picks.pick, card, 0, rng.randint(0, 3), ["this"])
    actions = [
        *[roll, pick] * 3,
        (roll_making.make_move, me, step_in, dice, Answers(target=card.character, parent=card, how="So")),
        (roll_making.go_ahead, card.character, card, dice),
        (amendments.add_modifier, card.character, card, rng.choice([-3, -1, 1, 3])),
        (amendments.switch_modifier, card.character, card, rng.randint(0, 2), rng.random() < 0.5),
        (amendments.name_target, card.character, card, other),
        (harm_actions.suffer_harm, me, work_out(Blow(rng.randint(0, 5)), me.sheet.armor()), other),
        (harm_actions.heal, me, rng.randint(1, 4), other),
        (harm_actions.take_debility, me, rng.choice(["broken", "shattered"])),
        (hx_actions.shift_hx, me, other.id, rng.choice([-4, -1, 1, 5])),
        (bonus_actions.add_bonus, me, rng.choice([-1, 1]), "luck", rng.random() < 0.3, rng.random() < 0.5),
        (experience.set_xp, me, me.improvement_cost),
        (improvement_actions.improve, me, f"{me.playbook_key}-{rng.randint(0, 9)}"),
        *((decision_actions.decide, me, each, rng.randrange(len(each.options))) for each in me.decisions.all()),
        *((gear_actions.give, me, each, other) for each in me.items.all()[:1]),
        *((picks.unpick, card, each) for each in card.picks.all()[:1]),
    ]
    return rng.choice(actions)


def sheets():
    return [
        list(model.objects.order_by("id").values())
        for model in (Character, Bonus, Hold, Item, Trapping, Decision, Pick)
    ]


def assert_in_range(character):
    rules = character.table.rules
    assert 0 <= character.harm <= 6
    assert 0 <= character.xp < character.improvement_cost
    assert all(0 <= marks <= 3 for marks in character.marks.values())
    assert all(rules.lowest_hx <= value <= 3 for value in character.hx.values())
    assert max(character.stats.values()) <= 3


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("key", EDITIONS)
def test_numbers_stay_in_range_and_undo_leaves_the_sheets_as_they_were(db, key, seed):
    rng, mc, done = random.Random(seed), lay_sample_table(key)["MC"], 0
    for _ in range(TURNS):
        action, *arguments = random_action(rng, mc.table)
        before = sheets()
        try:
            with acting(mc) as change:
                action(change, *arguments)
        except Refused:
            assert sheets() == before
            continue
        for character in mc.table.characters.all():
            assert_in_range(character)
        if change.events:
            done += 1
            with transaction.atomic():
                with acting(mc) as undoing:
                    undo(undoing, change.events[0])
                assert sheets() == before, change.events[0].sentence
                transaction.set_rollback(True)
    assert done > TURNS / 3
