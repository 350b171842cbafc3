"""Each playbook is made step by step, and taken through all of its moves, results, options and improvements."""

from contextlib import contextmanager

import pytest
from django.db import transaction

from apocalypse.demo.cast import make_picks
from apocalypse.screens import log
from apocalypse.screens.catalogue import PLAY
from apocalypse.screens.page import Page
from apocalypse.screens.snapshot import TableSnapshot
from campaigns.events.changes import acting
from moves.rulebook import edition
from moves.rules.dice import Band
from moves.rules.handlers import gigs_of
from moves.rules.modifiers import Modifier
from sheets.characters.actions import make_character
from sheets.creation import actions as creation_actions
from sheets.creation import steps as creation_steps
from sheets.gear import actions as gear_actions
from sheets.improvements import actions as improvement_actions
from sheets.models import Character, LostSword, Trapping
from sheets.rolls.actions import amendments, picks, settling
from sheets.rolls.actions import making as roll_making
from sheets.rolls.actions.answers import Answers
from tests.support.editions import EDITIONS
from tests.support.group import Group, fresh

PLAYBOOKS = [(key, book) for key in EDITIONS for book in edition(key).playbooks]
TOTALS = {Band.MISS: 6, Band.PARTIAL: 7, Band.FULL: 10, Band.ADVANCED: 12}


@contextmanager
def then_forgotten():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def build(group, playbook):
    cy = group.seat("Cy")
    with acting(cy.seat) as change:
        character = make_character(change, "Dune")
        creation_actions.choose_playbook(change, character, playbook)
        if playbook.stat_lines:
            creation_actions.choose_stat_line(change, fresh(character), 0)
        make_picks(change, fresh(character))
    for step in creation_steps.steps_for(cy.character):
        with acting(cy.seat) as change:
            creation_actions.go_to(change, cy.character, step)
        assert f'data-current-step="{step}"' in cy.get("play").text
    with acting(cy.seat) as change:
        creation_actions.finish(change, cy.character)
    return cy


def play_to(change, character, move, band, target):
    """Rolls, and has the MC bring the total into the band. Then tries each option of each choice."""
    gigs = [0] if any(gigs_of(each) for each in character.sheet.trappings) else []
    roll = roll_making.make_move(change, character, move, (3, 4), Answers(target=target, how="So", gigs=gigs))
    if roll.declared:
        roll_making.go_ahead(change, fresh(character), roll, (3, 4))
    if band and roll.total != TOTALS[band]:
        amendments.add_modifier(change, character, fresh(roll), TOTALS[band] - roll.total)
    amendments.grant_pick(change, character, fresh(roll))
    roll = fresh(roll)
    if any(choice.if_extra for choice in roll.result.choices):
        settling.amend(change, roll, [*roll.all_modifiers, Modifier("from an ally", picks=1, on_a_miss_too=True)])
        amendments.add_modifier(change, character, roll, 0)  # which logs it
    assert roll.outcome is band
    assert roll.warnings == []
    try_each_option(change, roll, target)
    page = Page(TableSnapshot(change.table), PLAY, change.seat)
    assert f"entry-{roll.id}" in log.entry(page, roll.event)


def try_each_option(change, roll, target, after=""):
    """Of the choices that open after that mark, and then of those that each option opens."""
    for index, choice in enumerate(roll.result.choices):
        if choice.after != after:
            continue
        if choice.needs_npc if target else choice.needs_target:
            assert roll.allowed[index] == 0
            continue
        for place in range(len(roll.move.lists.get(choice.of, ()))) or [None]:
            with then_forgotten():
                # A result that gives the whole list has picked it already.
                for foregone in roll.picks.filter(choice=index, place=place):
                    picks.unpick(change, fresh(roll), foregone)
                pick = picks.pick(change, fresh(roll), index, place, ["this", "that"])
                assert pick.text
                if pick.option.mark:
                    try_each_option(change, fresh(roll), target, after=pick.option.mark)


def targets_to_try(move, other):
    """None is an NPC."""
    if move.target == "npc":
        return [None]
    differs_for_an_npc = any(choice.needs_npc for _, result in move.results for choice in result.choices)
    return [other, None] if differs_for_an_npc else [other]


def play_all(group, character, moves):
    for move in moves:
        assert group.mc.get("move", move.key, character=character.id).status_code == 200
        with then_forgotten(), acting(group.mc.seat) as change:
            if not fresh(character).sheet.has(move):
                improvement_actions.learn_move(change, fresh(character), move)
                make_picks(change, fresh(character))
            harm = move.patient[0] if move.patient else 4
            highlights = list(character.stats)[:2] if group.table.rules.experience == "highlights" else []
            Character.objects.filter(id=group.bo.character.id).update(harm=harm, highlights=highlights)
            Character.objects.filter(id=character.id).update(barter=3)
            for kit in (each for each in character.trappings.all() if "stock" in each.counters):
                Trapping.objects.filter(id=kit.id).update(counters={"stock": kit.plan.counters["stock"].most - 1})
            for band in [band for band, _ in move.results] or [None]:
                for target in targets_to_try(move, group.bo.character):
                    with then_forgotten():
                        play_to(change, fresh(character), move, band, target)


def test_there_are_thirty_four_playbooks():
    assert len(PLAYBOOKS) == 34


@pytest.mark.sweep
@pytest.mark.parametrize(("key", "book"), PLAYBOOKS)
def test_a_playbook_is_built_played_and_improved(db, key, book):
    group, rules = Group(key), edition(key)
    playbook = rules.playbooks[book]
    dune = build(group, playbook).character
    assert len(dune.moves.keys() & set(playbook.moves)) == len(playbook.fixed) + playbook.picks
    assert not dune.decisions.exists()

    play_all(group, dune, [rules.moves[move] for move in (*playbook.moves, playbook.special) if move])

    for box in improvement_actions.boxes(dune):
        Character.objects.filter(id=dune.id).update(improvements_owed=1, stats=dict.fromkeys(dune.stats, 0))
        with then_forgotten(), acting(dune.seat) as change:
            improvement_actions.improve(change, fresh(dune), box)
            make_picks(change, fresh(dune))
            changed = {
                (diff["model"], path) for event in change.events for diff in event.diffs for path in diff["after"] or ()
            }
            assert changed - {("sheets.character", "improvements_owed"), ("sheets.character", f"improvements.{box}")}, (
                box
            )
            assert not dune.decisions.exists()


@pytest.mark.sweep
@pytest.mark.parametrize("key", EDITIONS)
def test_every_move_outside_the_playbooks_is_played_and_every_trapping_drawn(db, key):
    group, rules = Group(key), edition(key)
    vesper = group.ann.character
    with acting(group.ann.seat) as change:
        for thing in (*rules.trappings.values(), *rules.gear.values()):
            gear_actions.acquire(change, vesper, thing)
        make_picks(change, fresh(vesper))
    assert group.ann.get("play").status_code == 200
    for trapping in vesper.trappings.all():
        if trapping.plan.kind not in ("kit", "holding", "followers", "gigs"):
            trapping.delete()
    vesper.items.all().delete()
    Character.objects.filter(id=vesper.id).update(advanced=dict.fromkeys(rules.moves, True))
    common = [move for move in rules.moves.values() if move.kind not in ("playbook", "special")]
    play_all(group, vesper, [move for move in common if move.kind != "cockpit" and move.handler != "war"])
    if cockpit := [move for move in common if move.kind == "cockpit"]:
        LostSword.objects.create(
            table=group.table, pilot=vesper, configuration="queen", building=False, in_cockpit=True
        )
        play_all(group, vesper, cockpit)
