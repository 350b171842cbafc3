"""Whatever a written sheet lists, it shows the written numbers and leaves nothing waiting."""

import random

import pytest

from campaigns.events.changes import acting
from moves import rulebook
from sheets.characters.actions import make_character
from sheets.written.entering import enter_sheet
from sheets.written.sheet import WrittenGear, WrittenMove, WrittenScavenge, WrittenSheet, WrittenTrapping
from tests.support.group import Group

SHEETS_FOR_EACH_PLAYBOOK = 2


def some(rng, things, most):
    things = list(things)
    return rng.sample(things, rng.randint(0, min(most, len(things))))


def random_trapping(rng, design):
    picks = {group.key: tuple(some(rng, range(len(group.features)), group.count + 2)) for group in design.groups}
    return WrittenTrapping(design.key, picks=picks)


def random_sheet(rng, rules, playbook):
    with_effects = [
        key for key, move in rules.moves.items() if move.kind == "playbook" and (move.gain or move.standing)
    ]
    with_numbers = [key for key, gear in rules.gear.items() if gear.armor or gear.standing]
    own_trappings = [effect.key for effect in playbook.trappings if effect.kind == "trapping"]
    trappings = dict.fromkeys([*some(rng, own_trappings, 2), *some(rng, rules.trappings, 3)])
    boxes = [box.key or f"{playbook.key}-{place}" for place, box in enumerate(playbook.improvements)]
    boxes += [box.key for box in rules.below_the_line if not box.turns_key]
    return WrittenSheet(
        playbook=playbook.key,
        stats={stat: rng.randint(-3, 4) for stat in rules.stats},
        armor=rng.randint(0, 3),
        psi=rng.randint(0, 4),
        barter=rng.randint(-2, 5),
        harm=rng.randint(0, 6),
        xp=rng.randrange(playbook.improvement_cost or rules.improvement_cost),
        improvements=tuple(some(rng, boxes, 12)),
        moves=tuple(WrittenMove(key) for key in [*some(rng, playbook.moves, 6), *some(rng, with_effects, 4)]),
        gear=tuple(WrittenGear(key) for key in [*some(rng, with_numbers, 3), *some(rng, rules.gear, 3)]),
        trappings=tuple(random_trapping(rng, rules.trappings[key]) for key in trappings),
        scavenge=WrittenScavenge(0) if playbook.scavenge else None,
    )


@pytest.mark.django_db
@pytest.mark.parametrize("edition", rulebook.edition_keys())
def test_any_selection_shows_the_written_numbers_and_leaves_nothing_waiting(edition):
    group = Group(edition)
    rules = group.table.rules
    rng = random.Random(edition)
    for playbook in list(rules.playbooks.values()) * SHEETS_FOR_EACH_PLAYBOOK:
        written = random_sheet(rng, rules, playbook)
        with acting(group.mc.seat) as change:
            character = make_character(change)
            cast = change.table.characters.count()
            assert enter_sheet(change, character, written) == []
        assert len(change.events) == 2

        character = group.table.characters.get(id=character.id)
        assert character.stats == written.stats
        assert character.sheet.ratings == {"armor": written.armor, "psi": written.psi, "barter": written.barter}
        assert (character.step, character.harm, character.xp) == ("", written.harm, written.xp)
        assert set(character.improvements) == set(written.improvements)
        assert set(character.moves) >= {*playbook.fixed, *(move.key for move in written.moves)}
        held = [(each.plan.key, each.picks) for each in character.trappings.all()]
        for trapping in written.trappings:
            assert (trapping.key, {key: sorted(places) for key, places in trapping.picks.items() if places}) in held

        waiting = [*character.decisions.all(), *character.prompts.all(), *character.drafts.all()]
        waiting += [each.unfinished for each in character.trappings.all() if each.unfinished]
        assert (waiting, character.improvements_owed, group.table.characters.count()) == ([], 0, cast)
