"""A roll of a stat alone becomes one of that stat's moves."""

import pytest
from lxml import html

from apocalypse.exports.tables import export_table, import_table
from campaigns.events.changes import acting
from campaigns.events.undo import undo
from campaigns.messages.events import MessageSent
from moves.rules.dice import Band
from sheets.models import Bonus, Roll
from sheets.rolls.actions.answers import Answers
from sheets.rolls.actions.making import make_move
from sheets.rolls.queries import move_named
from tests.support.coherence import faults_in
from tests.support.group import Person, fresh, words_in
from tests.support.samples import FORMATS, editions_in, sample


def names_offered(person, roll):
    dialog = html.fromstring(person.get("offer-moves", roll).text)
    return [name.text_content() for name in dialog.findall(".//li//b")]


def card_text(page, roll):
    return " ".join(page.document.get_element_by_id(f"entry-{roll.id}").text_content().split())


def give(group, **fields):
    bonus = Bonus.objects.create(character=group.ann.character, **fields)
    group.open_pages()
    return bonus


def test_the_card_becomes_the_move_and_keeps_its_dice(group):
    group.set(group.ann.character, stats={"sharp": 2})
    roll = group.ann.rolls("sharp", 5, 4)
    event = group.ann.does("become-move", roll, "read-a-situation", die1=1, die2=1)
    roll = fresh(roll)
    assert (roll.move.key, roll.dice, roll.total, roll.allowed) == ("read-a-situation", [5, 4], 11, [3])
    assert (Roll.objects.count(), group.ann.character.marks) == (1, {"sharp": 1})
    assert event.sentence == "Vesper turns a roll of Sharp into Read a situation"
    assert "Vesper · Read a situation" in card_text(group.bo.page, roll)


def test_the_offer_lists_the_sheets_moves_for_that_stat_with_the_basic_ones_first(group):
    group.ann.gains("sixth-sense", "bonefeel")
    roll = group.ann.rolls("sharp", 5, 4)
    offered = names_offered(group.ann, roll)
    assert offered.index("Read a person") < offered.index("Sixth sense")
    assert "Bonefeel" not in offered
    assert group.ann.is_refused("become-move", roll, "bonefeel") == "Bonefeel isn’t one of Vesper’s Sharp moves."
    assert "isn’t one of" in group.ann.is_refused("become-move", roll, "ears-in-the-walls")


def test_only_the_roller_and_the_mc_are_offered_it(group):
    roll = group.ann.rolls("sharp", 5, 4)
    offered = ["Make it a move" in card_text(person.page, roll) for person in (group.ann, group.mc, group.bo)]
    assert offered == [True, True, False]
    assert "Make it a move" in words_in(group.ann.get("card", roll))
    assert "Make it a move" not in words_in(group.bo.get("card", roll))
    assert group.bo.get("offer-moves", roll).status_code == 403
    group.bo.is_refused("become-move", roll, "read-a-person")
    assert group.mc.does("become-move", roll, "read-a-person").by == group.mc.seat.name
    assert "Make it a move" not in card_text(group.ann.page, roll)


def test_twice_does_it_once(group):
    roll = group.ann.rolls("sharp", 5, 4)
    group.ann.does("become-move", roll, "read-a-person", command="first")
    assert group.ann.does("become-move", roll, "read-a-person", command="first") is None
    for key in ("read-a-person", "read-a-situation"):
        assert group.mc.is_refused("become-move", roll, key) == "That roll is already Read a person."


def test_a_private_roll_stays_private(group):
    with acting(group.ann.seat) as change:
        secret = change.log(MessageSent.model_construct(), "Ann", "", to=[group.ann.seat.id], quiet=True)
        sharp = move_named(group.ann.seat, "sharp")
        roll = make_move(change, group.ann.character, sharp, (5, 4), Answers(cause=secret.id))
    group.open_pages()
    group.load_pages()
    event = group.ann.does("become-move", roll, "read-a-situation")
    assert event.audience == secret.audience
    assert not any("Read a situation" in piece for piece in group.bo.page.received)
    assert group.bo.get("offer-moves", roll).status_code == 404


def test_help_and_the_mcs_amendment_are_kept_and_can_still_be_added(first_edition):
    group = first_edition
    roll = group.ann.rolls("hard", 4, 4)
    group.bo.steps_in(roll, "help", 6, 6)
    group.mc.does("amend", roll, amount=1, label="high ground")
    group.ann.does("become-move", roll, "seize-by-force")
    assert (fresh(roll).total, fresh(roll).allowed) == (10, [3])
    group.seat("Cy", "Okra").steps_in(roll, "interfere", 6, 6)
    assert (fresh(roll).total, fresh(roll).allowed) == (8, [2])


def test_an_extra_pick_from_a_backer_counts_once_there_are_picks(group):
    roll = group.ann.rolls("hard", 5, 4)
    group.bo.picks(group.bo.steps_in(roll, "back-someones-play", 6, 6), "question")
    group.ann.does("become-move", roll, "attack-someone")
    assert fresh(roll).allowed == [3]


def test_the_roll_keeps_the_stat_and_forward_that_it_had_and_takes_none_gained_since(group):
    give(group, amount=1)
    roll = group.ann.rolls("sharp", 4, 4)
    later = give(group, amount=2)
    group.set(group.ann.character, stats={"sharp": 3})
    group.ann.does("become-move", roll, "read-a-situation")
    assert fresh(roll).total == 9
    assert list(group.ann.character.bonuses.filter(ongoing=False)) == [later]


def test_a_bonus_that_was_switched_on_stays_on_and_can_be_given_back(group):
    bonus = give(group, amount=1, situational=True, switched_on=False)
    roll = group.ann.rolls("sharp", 5, 4)
    group.ann.does("switch-modifier", roll, place=1, on=1)
    group.ann.does("become-move", roll, "read-a-situation")
    assert fresh(roll).outcome == Band.FULL
    group.ann.does("switch-modifier", roll, place=1)
    assert list(group.ann.character.bonuses.filter(ongoing=False)) == [bonus]


def test_a_number_in_place_of_the_stat_stays_in_its_place(group):
    give(group, amount=3, ongoing=True, label="in your last stand", in_place_of_stat=True)
    roll = group.ann.rolls("sharp", 4, 4)
    group.ann.does("become-move", roll, "read-a-situation")
    assert (fresh(roll).total, group.ann.character.marks) == (11, {})


@pytest.fixture
def hardened(first_edition):
    """Ann acts under fire with Hard, in place of Cool."""
    first_edition.ann.gains("battle-hardened")
    first_edition.set(first_edition.ann.character, stats={"cool": -1, "hard": 2}, highlights=["cool"])
    return first_edition


def test_a_stand_in_takes_over_from_the_stat_that_was_tapped_with_its_xp_and_forward(hardened):
    ann = hardened.ann
    to_cool = give(hardened, amount=1, stat="cool")
    roll = ann.rolls("cool", 4, 4)
    assert "Act under fire: Hard +2" in ann.get("offer-moves", roll).text
    assert (ann.character.xp, ann.character.bonuses.count()) == (1, 0)
    event = ann.does("become-move", roll, "act-under-fire")
    assert (fresh(roll).total, fresh(roll).earned, ann.character.xp) == (10, [], 0)
    assert list(ann.character.bonuses.all()) == [to_cool]
    ann.undoes(event)
    assert (fresh(roll).total, ann.character.xp, ann.character.bonuses.count()) == (8, 1, 0)


def test_xp_that_has_moved_on_stays_and_the_card_says_so(hardened):
    ann = hardened.ann
    hardened.set(ann.character, highlights=["cool", "hard"])
    roll = ann.rolls("cool", 4, 4)
    ann.rolls("cool", 4, 4)
    ann.does("become-move", roll, "act-under-fire")
    assert ann.character.xp == 2
    assert "still counts as a roll of Cool" in card_text(ann.page, roll)


def test_a_moves_question_is_asked_first_and_throws_no_dice(group):
    group.ann.gains("draw-a-line")
    roll = group.ann.rolls("aggro", 6, 6)
    assert group.ann.url("ask-become-move", roll, "draw-a-line") in group.ann.get("offer-moves", roll).text
    form = html.fromstring(group.ann.get("ask-become-move", roll, "draw-a-line").text).find(".//form")
    assert form.get("hx-post") == group.ann.url("become-move", roll, "draw-a-line")
    assert "how" in form.fields
    assert form.get("data-roll") is None
    assert group.ann.is_refused("become-move", roll, "draw-a-line").startswith("First say")
    group.ann.does("become-move", roll, "draw-a-line", how="At the gate")
    assert fresh(roll).how == "At the gate"


def test_a_move_that_is_usually_declared_tells_the_table(group):
    group.ann.gains("deep-brain-scan")
    roll = group.ann.rolls("weird", 6, 6)
    group.ann.does("become-move", roll, "deep-brain-scan")
    assert "Rolled before it was declared" in card_text(group.bo.page, roll)


def test_a_move_that_its_target_cancels_comes_to_nothing(first_edition):
    ann, bo = first_edition.ann, first_edition.bo
    first_edition.set(ann.character, playbook_key="driver")
    first_edition.set(bo.character, playbook_key="battlebabe")
    roll = ann.rolls("cool", 6, 6)
    ann.does("become-move", roll, "driver-special", target=bo.character)
    assert "Nothing comes of it" in card_text(ann.page, roll)
    assert not ann.character.bonuses.exists()


def test_it_counts_against_a_limit_even_through_undo_and_redo(group):
    ann = group.ann
    ann.gains("bonefeel")
    first, second = ann.rolls("weird", 6, 6), ann.rolls("weird", 6, 6)
    event = ann.does("become-move", first, "bonefeel")
    assert "Already made this session" in words_in(ann.get("offer-moves", second))
    assert "once a session" in ann.is_refused("become-move", second, "bonefeel")
    assert "once a session" in ann.is_refused("roll", ann.character, "bonefeel")
    ann.undoes(event)
    ann.does("become-move", second, "bonefeel")
    assert "into Bonefeel" in ann.is_refused("redo", event)


def test_redo_is_refused_once_the_roll_has_become_another_move(first_edition):
    ann = first_edition.ann
    roll = ann.rolls("hard", 4, 4)
    first = ann.does("become-move", roll, "seize-by-force")
    ann.undoes(first)
    second = ann.does("become-move", roll, "go-aggro")
    assert "into Go aggro" in ann.is_refused("redo", first)
    ann.undoes(second)
    ann.does("redo", first)
    assert "into Seize by force" in ann.is_refused("redo", second)


def test_it_answers_what_the_mc_asked_before_the_throw_but_not_after(group):
    ann = group.ann
    asked = ann.character.prompts.filter(move="act-under-fire", done=False)
    kept_in_hand = ann.rolls("cool", 6, 6)
    group.mc.does("ask-for-move", ann.character, "act-under-fire")
    ann.does("become-move", kept_in_hand, "act-under-fire")
    assert asked.count() == 1
    ann.does("become-move", ann.rolls("cool", 1, 2), "act-under-fire")
    assert asked.count() == 0


def test_a_roll_cannot_be_saved_for_another_session(group):
    roll = group.ann.rolls("sharp", 6, 6)
    group.mc.does("start-session")
    assert "A session has begun or ended" in group.ann.is_refused("become-move", roll, "read-a-person")


def test_one_undo_gives_back_the_bare_roll_and_redo_the_move_with_its_picks(group):
    ann = group.ann
    roll = ann.rolls("hard", 6, 6)
    as_rolled = card_text(ann.page, roll)
    event = ann.does("become-move", roll, "attack-someone", target=group.bo.character)
    ann.does("pick", roll, choice=0, place=0)
    as_a_move = card_text(ann.page, roll)
    ann.undoes(event)
    assert card_text(ann.page, roll) == as_rolled
    assert (fresh(roll).wording, fresh(roll).event.text) == (roll.wording, "rolls Hard")
    ann.does("redo", event)
    assert card_text(ann.page, roll) == as_a_move
    assert faults_in(group.table_id) == []


def test_undoing_the_roll_takes_the_move_and_all_that_it_gave(group):
    group.ann.gains("bonefeel")
    roll = group.ann.rolls("weird", 6, 6)
    group.ann.does("become-move", roll, "bonefeel")
    assert group.ann.character.holds.count() == 1
    group.mc.undoes(roll.event)
    assert (group.ann.character.holds.count(), group.ann.character.marks) == (0, {})
    assert group.ann.is_refused("become-move", roll, "bonefeel") == "That roll no longer stands."
    group.mc.does("redo", roll.event)
    assert (fresh(roll).move.key, group.ann.character.holds.count()) == ("bonefeel", 1)


def test_it_can_be_undone_in_a_restored_copy(group):
    roll = group.ann.rolls("hard", 6, 6)
    event = group.ann.does("become-move", roll, "attack-someone", target=group.bo.character)
    mc = import_table(export_table(group.table_id))
    with acting(mc) as change:
        undo(change, mc.table.events.get(position=event.position))
    copy = mc.table.rolls.get()
    assert (copy.wording, copy.target, copy.event.text) == (roll.wording, None, "rolls Hard")


@pytest.mark.sweep
@pytest.mark.parametrize("format_name", FORMATS)
def test_the_cards_of_moves_from_earlier_releases_open_and_offer_nothing(group, format_name):
    for edition in editions_in(format_name):
        mc = Person(group, import_table(sample(format_name, f"{edition}.json")))
        rolls = mc.seat.table.rolls.filter(event__undone_by="", character__isnull=False)
        assert rolls
        for roll in rolls:
            assert "Make it a move" not in words_in(mc.get("card", roll))
            assert mc.is_refused("become-move", roll, "act-under-fire").startswith("That roll is already")


def test_a_bare_roll_with_modifiers_as_format_1_stored_them_becomes_a_move(group):
    give(group, amount=1)
    roll = group.ann.rolls("sharp", 5, 4)
    modifiers = [{field: value for field, value in each.items() if field != "once"} for each in roll.modifiers]
    Roll.objects.update(modifiers=modifiers)
    group.ann.does("become-move", roll, "read-a-situation")
    assert (fresh(roll).total, fresh(roll).allowed) == (10, [3])
