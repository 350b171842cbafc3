"""Moves that can be made only once, and surpluses that pay only once."""

import pytest

from moves.rulebook import edition
from sheets.models import Roll
from tests.support.drafts import OpenDraft
from tests.support.editions import EDITIONS
from tests.support.group import fresh

# These may come up again after a break in play, or for another monopoly.
UNLIMITED = {"live-day-to-day", "ear-to-the-ground", "corner-the-market"}


def allow_another(group, key):
    return group.mc.does("ask-for-move", group.ann.character, key)


def next_session(group):
    group.mc.does("end-session")
    group.mc.does("start-session")


@pytest.mark.parametrize("key", EDITIONS)
def test_every_move_for_a_sessions_start_or_end_has_its_limit(key):
    moves = [move for move in edition(key).moves.values() if move.session]
    assert moves
    assert {move.key for move in moves if move.once != "session"} <= UNLIMITED


@pytest.mark.parametrize(
    "key", ["have-faith", "your-dog-knows-them", "piercing-visions", "supplier", "sixth-sense", "bonefeel"]
)
def test_a_move_is_once_a_session_unless_the_mc_allows_another(group, key):
    ann, aim = group.ann, {"target": group.bo.character}
    ann.gains("angel-kit", key)
    group.mc.does("start-session")
    ann.rolls(key, **aim)
    assert "once a session" in ann.is_refused("roll", ann.character, key, **aim)
    assert "The MC can allow another" in ann.get("move", key).text
    assert "Allow another" in group.mc.get("move", key, character=ann.character.id).text
    assert "Only the MC" in ann.is_refused("ask-for-move", ann.character, key)

    assert allow_another(group, key).text.startswith("allows Vesper another")
    ann.rolls(key, **aim)
    group.mc.does("end-session")
    assert not ann.character.prompts.filter(move=key, done=False).exists()
    ann.is_refused("roll", ann.character, key, **aim)
    group.mc.does("start-session")
    ann.rolls(key, **aim)


def test_faith_left_for_next_time_counts_for_the_session_that_it_closes(group):
    ann, marrow = group.ann, group.bo.character
    ann.gains("have-faith")
    group.mc.does("start-session")
    next_session(group)
    ann.rolls("have-faith", target=marrow)
    group.mc.does("end-session")
    assert ann.character.prompts.filter(move="have-faith", done=False).exists()
    ann.rolls("have-faith", target=marrow)
    ann.is_refused("roll", ann.character, "have-faith", target=marrow)
    assert ann.character.hx == {marrow.id: 2}


def test_faith_is_never_in_a_players_own_other_character(group):
    ann, marrow, tinsel = group.ann, group.bo.character, group.seat("Cy", "Tinsel").character
    vesper = ann.character
    ann.gains("have-faith")
    group.mc.does("hand-over", tinsel, ann.seat)
    offered = ann.get("move", "have-faith", character=vesper.id).text
    assert (marrow.id in offered, tinsel.id in offered) == (True, False)
    assert "no Hx with each other" in ann.is_refused("roll", vesper, "have-faith", target=tinsel)
    roll = ann.does("roll", vesper, "have-faith", target=marrow).roll
    assert tinsel.id not in ann.get("card", roll).text
    assert "no Hx with each other" in ann.is_refused("name-target", roll, target=tinsel)


def test_undoing_gives_the_move_back_and_a_redo_cannot_make_two(group):
    ann = group.ann
    first = ann.rolls("piercing-visions")
    ann.undoes(first)
    second = ann.rolls("piercing-visions")
    assert "Piercing visions" in ann.is_refused("redo", first)
    ann.undoes(second)
    ann.does("redo", first)
    ann.is_refused("roll", ann.character, "piercing-visions")


def test_an_allowance_cannot_be_undone_once_it_is_used(group):
    group.ann.rolls("piercing-visions")
    allowed = allow_another(group, "piercing-visions")
    group.ann.rolls("piercing-visions")
    assert "Piercing visions" in group.mc.is_refused("undo", allowed)


def test_the_operators_special_is_once_with_each_partner(first_edition):
    ann, marrow, tinsel = first_edition.ann, first_edition.bo.character, first_edition.seat("Cy", "Tinsel").character
    ann.rolls("operator-special", target=marrow)
    assert "with Marrow" in ann.is_refused("roll", ann.character, "operator-special", target=marrow)
    ann.rolls("operator-special", target=tinsel)
    ann.rolls("operator-special")
    assert "with Marrow" in ann.is_refused("name-target", ann.rolls("operator-special"), target=marrow)


@pytest.fixture
def holder(first_edition):
    first_edition.ann.gains("holding")
    return first_edition.ann


@pytest.mark.parametrize("steps", [[], ["start-session"], ["start-session", "end-session"]])
def test_wealth_pays_once_in_or_out_of_a_session(first_edition, holder, steps):
    for step in steps:
        first_edition.mc.does(step)
    holder.rolls("wealth", 6, 6)
    holder.is_refused("roll", holder.character, "wealth")
    allow_another(first_edition, "wealth")
    holder.rolls("wealth", 6, 6)
    assert holder.character.barter == 1


def test_a_miss_amended_into_a_hit_pays_nothing_more(first_edition, holder):
    missed = holder.rolls("wealth", 3, 3)
    allow_another(first_edition, "wealth")
    paid = holder.rolls("wealth", 6, 6)
    first_edition.mc.does("amend", missed, amount=4)
    assert holder.character.barter == 1
    assert "amends" in first_edition.mc.is_refused("undo", paid)


def test_barter_that_is_spent_is_not_paid_again_by_a_new_result(first_edition, holder):
    roll = holder.rolls("wealth", 4, 5)
    holder.does("set-number", holder.character, "barter", value=0)
    for amount, warnings in [(1, 0), (-6, 1), (6, 0)]:
        first_edition.mc.does("amend", roll, amount=amount)
        assert (holder.character.barter, len(fresh(roll).warnings)) == (0, warnings)


def test_a_redone_roll_does_not_pay_again(first_edition, holder):
    first = holder.rolls("wealth", 6, 6)
    first_edition.mc.undoes(first)
    holder.rolls("wealth", 6, 6)
    holder.does("set-number", holder.character, "barter", value=0)
    assert "Wealth" in first_edition.mc.is_refused("redo", first)


def test_a_card_from_format_1_counts_and_has_paid(first_edition, holder):
    first_edition.mc.does("start-session")
    roll = holder.rolls("wealth", 6, 6)
    applied = [{"note": each["note"], "diffs": each["diffs"]} for each in roll.applied]
    wording = {name: value for name, value in roll.wording.items() if name not in ("once", "needs")}
    Roll.objects.filter(id=roll.id).update(session=None, trapping="", applied=applied, wording=wording)
    first_edition.open_pages()
    holder.is_refused("roll", holder.character, "wealth")
    allow_another(first_edition, "wealth")
    holder.rolls("wealth", 6, 6)
    assert holder.character.barter == 1
    next_session(first_edition)
    holder.rolls("wealth", 6, 6)
    assert holder.character.barter == 2


def test_a_table_that_has_started_no_session_is_told_that_one_brings_the_move_back(first_edition, holder):
    holder.rolls("wealth", 6, 6)
    assert "start a new session" in holder.is_refused("roll", holder.character, "wealth")
    assert "start a new session" in holder.get("move", "wealth").text
    assert "start a new session" in first_edition.mc.get("move", "wealth", character=holder.character.id).text
    assert allow_another(first_edition, "wealth").text == "allows Vesper another Wealth"
    holder.rolls("wealth", 6, 6)
    assert "once the MC starts a new session" in holder.page.text
    first_edition.mc.does("start-session")
    holder.rolls("wealth", 6, 6)
    assert holder.character.barter == 2


def test_the_move_editor_sets_a_limit(group):
    group.mc.does("write-homebrew", "moves")
    draft = OpenDraft(group)
    draft.fill(group.mc, {"name": "Ring the bell", "stat": "", "text": "All hear it.", "It can be made": "session"})
    draft.confirm(group.mc)
    move = next(move for move in fresh(group.table).rules.moves.values() if move.name == "Ring the bell")
    group.ann.rolls(move.key)
    assert "once a session" in group.ann.is_refused("roll", group.ann.character, move.key)


@pytest.mark.parametrize(("value", "once", "target"), [("", None, None), ("target", "target", "optional")])
def test_the_move_editor_lifts_a_limit_or_puts_it_on_each_target(group, value, once, target):
    group.mc.does("write-homebrew", "moves")
    draft = OpenDraft(group)
    draft.fill(group.mc, {"name": "Ring the bell", "It can be made": "session"})
    draft.fill(group.mc, {"It can be made": value})
    move = draft.editor.build()
    assert (move.once, move.target) == (once, target)
