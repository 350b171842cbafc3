"""The second edition's basic, peripheral and subterfuge moves, and helping."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from apocalypse.printouts.presenters.character_numbers import present_numbers
from campaigns.models import Seat
from moves.rules.dice import Band
from tests.support.coherence import faults_in
from tests.support.files import upload
from tests.support.group import Group, Person, fresh

FULL, PARTIAL, MISS = (5, 5), (4, 4), (1, 1)


@pytest.fixture
def group(db):
    group = Group("second-edition")
    yield group
    assert faults_in(group.table_id) == []


@pytest.fixture
def cy(group):
    return group.seat("Cy", "Dune")


def stands_at(roll):
    roll = fresh(roll)
    return roll.total, roll.outcome


def working(roll):
    return [str(modifier) for modifier in fresh(roll).counted if modifier.source != "stat"]


def helps_beforehand(helper, roller, dice, key="help"):
    return helper.rolls(key, *dice, target=roller.character, how="I get there first")


def test_example_07_full_help_adds_two(group):
    roll = group.ann.rolls("act-under-fire", 4, 4)
    group.bo.steps_in(roll, "help", 5, 5)
    assert stands_at(roll) == (10, Band.FULL)


def test_example_08_partial_help_adds_one(group):
    roll = group.ann.rolls("act-under-fire", 4, 4)
    group.bo.steps_in(roll, "help", 4, 3)
    assert stands_at(roll) == (9, Band.PARTIAL)


def test_example_09_partial_interference_takes_one(group):
    roll = group.ann.rolls("act-under-fire", 4, 3)
    group.bo.steps_in(roll, "interfere", 5, 4)
    assert stands_at(roll) == (6, Band.MISS)


@pytest.mark.parametrize(("bos", "cys"), [((4, 4), (6, 5)), ((6, 5), (4, 4))])
def test_example_10_only_the_best_helper_counts(group, cy, bos, cys):
    roll = group.ann.rolls("act-under-fire", 4, 3)
    group.bo.steps_in(roll, "help", *bos)
    cy.steps_in(roll, "help", *cys)
    assert stands_at(roll) == (9, Band.PARTIAL)


def test_the_card_says_whose_help_counted(group, cy):
    roll = group.ann.rolls("act-under-fire", 4, 3)
    group.bo.steps_in(roll, "help", *PARTIAL)
    cy.steps_in(roll, "help", *FULL)
    assert "+0 from Marrow’s help (only the largest counts), +2 from Dune’s help" in group.ann.page.text


def test_the_best_help_and_the_worst_interference_are_added_together(group, cy):
    roll = group.ann.rolls("act-under-fire", 4, 4)
    group.bo.steps_in(roll, "interfere", *PARTIAL)
    cy.steps_in(roll, "help", *PARTIAL)
    group.seat("Di", "Rue").steps_in(roll, "interfere", *FULL)
    assert stands_at(roll) == (7, Band.PARTIAL)


@pytest.mark.parametrize(("before", "after"), [(FULL, PARTIAL), (PARTIAL, FULL), (FULL, FULL)])
def test_help_before_the_dice_competes_with_help_after_them(group, cy, before, after):
    helps_beforehand(group.bo, group.ann, before)
    roll = group.ann.rolls("act-under-fire", 4, 3)
    cy.steps_in(roll, "help", *after)
    assert fresh(roll).total == 9


def test_two_helpers_before_the_dice_are_both_spent_and_the_best_counts(group, cy):
    helps_beforehand(group.bo, group.ann, PARTIAL)
    helps_beforehand(cy, group.ann, FULL)
    assert group.ann.rolls("act-under-fire", 4, 3).total == 9
    assert not group.ann.character.bonuses.exists()


def test_amending_a_helpers_roll_changes_who_is_best(group, cy):
    roll = group.ann.rolls("act-under-fire", 4, 4)
    best = group.bo.steps_in(roll, "help", *FULL)
    cy.steps_in(roll, "help", *PARTIAL)
    group.mc.does("amend", best, amount=-4)
    assert working(roll) == ["+1 from Dune’s help"]


@pytest.mark.parametrize("is_beforehand", [False, True])
@pytest.mark.parametrize("dice", [(FULL, PARTIAL), (PARTIAL, FULL)])
@pytest.mark.parametrize("undone", [0, 1])
def test_undoing_either_helper_leaves_the_others_help(group, cy, is_beforehand, dice, undone):
    if is_beforehand:
        first = helps_beforehand(group.bo, group.ann, dice[0])
    roll = group.ann.rolls("read-a-sitch", 4, 4)
    if not is_beforehand:
        first = group.bo.steps_in(roll, "help", *dice[0])
    steps = [first, cy.steps_in(roll, "help", *dice[1])]

    group.mc.undoes(steps[undone])
    is_full_left = dice[1 - undone] == FULL
    assert (fresh(roll).total, fresh(roll).allowed) == ((10, [3]) if is_full_left else (9, [1]))
    assert fresh(steps[undone]).warnings == []

    group.mc.undoes(steps[1 - undone])
    assert (fresh(roll).total, working(roll)) == (8, [])


def test_taking_back_an_earlier_helper_can_itself_be_undone(group, cy):
    roll = group.ann.rolls("act-under-fire", 4, 4)
    first = group.bo.steps_in(roll, "help", *FULL)
    cy.steps_in(roll, "help", *PARTIAL)
    assert "Only the MC can undo that." in group.bo.is_refused("undo", first)
    taking_back = group.mc.does("undo", first)
    assert "This roll was taken back" in group.bo.page.text
    group.mc.undoes(taking_back)
    assert fresh(roll).total == 10
    group.mc.does("redo", taking_back)
    assert fresh(roll).total == 9
    group.bo.steps_in(roll, "help", *FULL)
    assert fresh(roll).total == 10
    group.mc.undoes(roll)
    assert fresh(first).event.undone_by


@pytest.mark.parametrize(
    ("move", "stat", "key", "total"),
    [
        ("Professional compassion", "sharp", "help", 9),
        ("Seeing souls", "weird", "help", 9),
        ("Seeing souls", "weird", "interfere", 5),
    ],
)
def test_a_stat_stands_in_for_hx_and_its_xp_goes_with_the_help(group, cy, move, stat, key, total):
    bo = group.bo
    bo.gains(next(each.key for each in group.table.rules.moves.values() if each.name == move))
    group.set(bo.character, stats={stat: 2}, highlights=[stat])
    roll = group.ann.rolls("act-under-fire", 4, 3)
    step = bo.does("step-in", roll, key, character=bo.character, how="So", way=stat, die1=4, die2=4).roll
    assert (step.total, fresh(roll).total, bo.character.xp) == (10, total, 1)
    cy.steps_in(roll, key, *PARTIAL)
    group.mc.undoes(step)
    assert bo.character.xp == 0


@pytest.fixture
def marrow(group):
    group.set(group.bo.character, highlights=["cool", "hot"])
    return group.bo.character


def manipulates(group, dice):
    return group.ann.rolls("seduce-or-manipulate", *dice, target=group.bo.character)


def takes_hot(group):
    roll = manipulates(group, FULL)
    group.bo.picks(roll, "Refuse")
    group.ann.picks(roll, "Hot", choice=1)
    return roll


def test_example_11_refusing_costs_the_highlight_that_the_roller_picks(group, marrow):
    group.mc.does("start-session")
    group.set(marrow, highlights=["cool", "hot"])
    takes_hot(group)
    assert fresh(marrow).xp == 0
    assert "☆ lost" in group.bo.page.text
    group.bo.rolls("hot", 4, 4)
    assert fresh(marrow).xp == 0
    group.bo.rolls("cool", 4, 4)
    assert fresh(marrow).xp == 1
    group.mc.does("end-session")
    group.bo.rolls("hot", 4, 4)
    assert fresh(marrow).xp == 2


def test_the_highlight_is_picked_only_after_a_refusal_and_only_by_the_roller(group, marrow):
    roll = manipulates(group, FULL)
    assert (roll.allowed, roll.awaiting) == ([1, 0], [{"by": "target", "text": "Pick 1"}])
    group.ann.is_refused("pick", roll, choice=1, place=0)
    group.bo.picks(roll, "Refuse")
    assert fresh(roll).awaiting == [{"by": "roller", "text": "Pick 1"}]
    assert [option.text for option in fresh(roll).move.lists["highlights"]] == ["Cool", "Hot"]
    group.bo.is_refused("pick", roll, choice=1, place=0)


def test_going_along_after_all_gives_the_highlight_back_and_marks_xp(group, marrow):
    roll = takes_hot(group)
    group.bo.does("unpick", roll.picks.get(choice=0))
    assert (fresh(marrow).earning_highlights, fresh(roll).picks.count()) == (["cool", "hot"], 0)
    group.bo.picks(roll, "Go along")
    assert (fresh(marrow).xp, fresh(roll).awaiting) == (1, [])


def test_a_lost_highlight_is_not_ticked_on_paper(group, marrow):
    takes_hot(group)
    printed = present_numbers(fresh(marrow), fresh(marrow).sheet)
    assert [stat.name for stat in printed.stats if stat.is_highlighted] == ["Cool"]


def test_a_partial_hit_offers_the_carrot_or_the_stick_and_not_both(group, marrow):
    roll = manipulates(group, PARTIAL)
    group.ann.picks(roll, "The stick")
    assert fresh(roll).allowed == [1, 0, 1, 0]
    group.bo.picks(roll, "Refuse", choice=2)
    group.ann.picks(roll, "Cool", choice=3)
    assert fresh(marrow).earning_highlights == ["hot"]
    group.ann.does("unpick", roll.picks.get(choice=0))
    assert (fresh(roll).allowed, fresh(marrow).lost_highlights) == ([1, 0, 0, 0], {})
    group.ann.picks(roll, "The carrot")
    group.bo.picks(roll, "Go along", choice=1)
    assert fresh(marrow).xp == 1


def test_help_into_a_full_hit_keeps_the_refusal_and_its_cost(group, marrow, cy):
    roll = manipulates(group, PARTIAL)
    group.ann.picks(roll, "The stick")
    group.bo.picks(roll, "Refuse", choice=2)
    group.ann.picks(roll, "Hot", choice=3)
    cy.steps_in(roll, "help", *FULL)
    assert (fresh(roll).allowed, fresh(roll).awaiting, fresh(marrow).earning_highlights) == ([1, 1], [], ["cool"])


@pytest.mark.parametrize("amount", [-1, -5])
def test_a_worse_result_gives_the_highlight_back(group, marrow, amount):
    roll = takes_hot(group)
    group.mc.does("amend", roll, amount=amount)
    assert (fresh(marrow).lost_highlights, fresh(roll).picks.count(), fresh(roll).warnings) == ({}, 0, [])


def test_a_last_highlight_goes_unasked_and_with_none_nothing_waits(group, marrow):
    takes_hot(group)
    for _ in range(2):
        roll = manipulates(group, FULL)
        group.bo.picks(roll, "Refuse")
        assert (fresh(marrow).earning_highlights, fresh(roll).awaiting) == ([], [])


def test_a_target_named_afterwards_brings_their_own_highlights(group, marrow, cy):
    group.set(cy.character, highlights=["hard", "weird"])
    roll = takes_hot(group)
    group.ann.does("name-target", roll, target=cy.character)
    assert (fresh(marrow).lost_highlights, fresh(roll).warnings) == ({}, [])
    cy.picks(roll, "Refuse")
    group.ann.picks(roll, "Weird", choice=1)
    assert cy.character.earning_highlights == ["hard"]


def test_a_lost_highlight_comes_back_by_hand_or_by_undo(group, marrow):
    roll = takes_hot(group)
    by_hand = group.bo.does("highlight", marrow, "hot", on=1)
    assert fresh(marrow).earning_highlights == ["cool", "hot"]
    group.bo.undoes(by_hand)
    group.mc.undoes(roll)
    assert fresh(marrow).earning_highlights == ["cool", "hot"]


def test_a_gift_with_strings_is_a_full_hit_with_its_stick(group, marrow):
    group.set(group.ann.character, barter=1)
    group.ann.rolls("gift-with-strings", target=marrow)
    hit = group.table.rolls.last()
    group.bo.picks(hit, "Refuse")
    group.ann.picks(hit, "Hot", choice=1)
    assert (group.ann.character.barter, fresh(marrow).earning_highlights) == (0, ["cool"])


def test_example_12_a_missed_sitch_still_asks_one(group):
    roll = group.ann.rolls("read-a-sitch", 3, 2)
    assert (roll.outcome, roll.allowed) == (Band.MISS, [1])
    assert "the MC makes a move" in group.mc.page.text
    group.ann.picks(roll, "Who runs things")
    group.ann.is_refused("pick", roll, choice=0, place=0)
    assert [str(bonus) for bonus in group.ann.character.bonuses.all()] == ["+1 ongoing while acting on the answers"]


def test_example_13_an_advanced_sitch_asks_any_three(group):
    assert group.ann.rolls("read-a-sitch", 6, 6).outcome is Band.FULL
    group.set(group.ann.character, advanced={"read-a-sitch": True})
    roll = group.ann.rolls("read-a-sitch", 6, 6)
    questions = ["Where is the fuel?", "Who lied?", "What is under the floor?"]
    for question in questions:
        group.ann.picks(roll, "of your own", words=question)
    assert [pick.text for pick in roll.picks.all()] == questions
    group.ann.is_refused("pick", roll, choice=0, place=0)


def test_the_question_from_a_missed_read_counts_against_the_hold_that_help_brings(group):
    roll = group.ann.rolls("read-a-person", 3, 3)
    group.ann.picks(roll, "your plans")
    group.mc.does("answer", roll.picks.get(), text="To leave by night")
    group.mc.does("amend", roll, amount=4)
    assert (fresh(roll).warnings, roll.holds.get().points, roll.picks.get().answer) == ([], 2, "To leave by night")
    group.mc.does("amend", roll, amount=-4)
    assert (fresh(roll).warnings, roll.holds.count(), fresh(roll).awaiting) == ([], 0, [])


def test_six_moves_can_be_advanced(group):
    assert sorted(move.key for move in group.table.rules.moves.values() if move.advanced) == [
        "act-under-fire",
        "go-aggro",
        "open-your-brain",
        "read-a-person",
        "read-a-sitch",
        "seduce-or-manipulate",
    ]


def asked_for(person):
    return [prompt.move for prompt in person.character.prompts.filter(done=False)]


def test_turning_the_tables_leads_on_to_the_part_picked_with_its_forward(group):
    roll = group.ann.rolls("turn-the-tables", *FULL)
    group.ann.picks(roll, "as the mouse")
    group.ann.does("unpick", roll.picks.get())
    group.ann.picks(roll, "as the cat")
    assert asked_for(group.ann) == ["be-the-cat"]
    assert group.ann.rolls("be-the-cat", 5, 4).total == 10
    assert asked_for(group.ann) == []


def test_failing_to_turn_the_tables_makes_you_the_mouse_until_help_comes(group):
    roll = group.ann.rolls("turn-the-tables", 3, 3)
    assert asked_for(group.ann) == ["be-the-mouse"]
    group.bo.steps_in(roll, "help", *PARTIAL)
    assert (asked_for(group.ann), fresh(roll).allowed) == ([], [1])


def test_the_prey_says_where_a_partial_hunt_ends(group):
    roll = group.ann.rolls("be-the-cat", *PARTIAL, target=group.bo.character)
    group.ann.is_refused("pick", roll, choice=0, place=0, words="my den")
    group.bo.picks(roll, "ends here", words="the pump house")
    assert "The hunt ends here: the pump house" in group.mc.page.text


def test_the_mc_picks_for_a_missed_trap_and_the_card_says_what_follows(group):
    roll = group.ann.rolls("bait-a-trap", *MISS)
    group.mc.picks(roll, "walks right in")
    assert "Your prey is on guard." in group.ann.page.text
    assert "your prey deals 1 more harm" in group.ann.page.text


def chips(person):
    return [str(bonus) for bonus in person.character.bonuses.all()]


def test_exposed_bait_takes_one_more_harm_from_the_next_blow(group):
    ann = group.ann
    roll = ann.rolls("bait-a-trap", *FULL)
    ann.picks(roll, "walks right in")
    assert chips(ann) == []
    ann.picks(roll, "no suspicion")
    assert chips(ann) == ["1 more harm from the prey"]
    hit = ann.does("take-harm", ann.character, amount=2)
    assert (ann.character.harm, chips(ann)) == (3, [])
    assert "+1 from the prey" in hit.detail


def test_the_baits_exposure_follows_the_picks_and_the_result(group):
    ann = group.ann
    roll = ann.rolls("bait-a-trap", *PARTIAL)
    ann.undoes(ann.picks(roll, "walks right in"))
    assert chips(ann) == []
    ann.picks(roll, "walks right in")
    ann.does("unpick", roll.picks.get())
    assert chips(ann) == []
    ann.picks(roll, "no suspicion")
    helping = group.bo.steps_in(roll, "help", *FULL)
    assert chips(ann) == []
    group.mc.undoes(helping)
    assert chips(ann) == ["1 more harm from the prey"]
    group.mc.does("amend", roll, amount=2)
    ann.picks(roll, "out of danger")
    assert (chips(ann), fresh(roll).warnings) == ([], [])


def test_exposure_that_was_already_paid_for_isnt_given_again(group):
    ann = group.ann
    roll = ann.rolls("bait-a-trap", *PARTIAL)
    ann.picks(roll, "walks right in")
    ann.does("take-harm", ann.character, amount=1)
    group.mc.does("amend", roll, amount=2)
    assert len(fresh(roll).warnings) == 1
    ann.picks(roll, "no suspicion")
    assert (chips(ann), fresh(roll).warnings) == ([], [])


def test_a_restored_trap_can_still_take_its_exposure_back(group):
    group.ann.picks(group.ann.rolls("bait-a-trap", *PARTIAL), "walks right in")
    Client().post("/import/", {"file": upload(group.mc.get("download-table").content)})
    mc = Person(group, Seat.objects.exclude(table=group.table).get(role="mc"))
    roll = mc.seat.table.rolls.get()
    assert roll.character.bonuses.count() == 1
    mc.does("amend", roll, amount=2)
    assert roll.character.bonuses.count() == 0


def test_a_custom_move_can_tie_the_roller_to_its_target_for_an_option_left_unpicked(group):
    text = """format = 1
[moves.beg]
name = "Beg"
kind = "peripheral"
when = "When you beg"
stat = "hot"
target = "optional"
full.text = "They give."
partial = { text = "They give, at a price.", choices = [{ count = 1 }] }
lists.options = [
  "You keep your pride",
  { text = "You owe nothing", otherwise_effects = [{ kind = "tie", label = "is beholden to", source = "self" }] },
]
"""
    group.mc.post("import-homebrew", file=SimpleUploadedFile("move.toml", text.encode()))
    key = next(move.key for move in group.table.rules.moves.values() if move.name == "Beg")
    group.ann.picks(group.ann.rolls(key, *PARTIAL, target=group.bo.character), "pride")
    assert group.table.ties.get().end_ids == (group.ann.character.id, group.bo.character.id)


def test_the_mc_picks_a_catch_for_a_missed_market(group):
    assert group.ann.rolls("market", *MISS).awaiting == [{"by": "mc", "text": "Pick 1"}]
