"""Characters who go through the Forced Door into another edition."""

import pytest

from campaigns.models import Table
from moves.rulebook import edition, other_names
from moves.rules import counterparts
from tests.support.coherence import faults_in
from tests.support.custom_content import move, store
from tests.support.gamechangers import unlock
from tests.support.group import Group, Person, words_in

STATS = {"aggro": 2, "cool": 1, "hard": 0, "sharp": 3, "weird": -1}


@pytest.fixture
def at_the_door(group):
    unlock(group, "the-forced-door")
    group.mc.does("plan", "world", text="The Green")
    group.mc.does("plan", "maelstrom", value="the way across")
    group.set(group.ann.character, stats=STATS, xp=5, psi=2, barter=1, notes="Owes Gravel")
    return group


def cross(group, key):
    """Returns Ann, at the table beyond."""
    group.mc.does("force-the-door", value=key, on=1)
    beyond = Table.objects.get(predecessor=group.table)
    group.pages = []
    group.mc = Person(group, beyond.mc)
    return Person(group, beyond.seats.get(name="Ann"))


def test_every_edition_is_offered(toy_folder, at_the_door):
    words = words_in(at_the_door.mc.get("gamechanger"))
    for way in ("A new Burned Over table", "A new second-edition table", "Take the characters into Tin Town"):
        assert way in words


def test_each_table_has_its_own_copy_of_the_custom_moves_that_crossed(at_the_door):
    old_id = at_the_door.table_id
    store(at_the_door, move("own-toll", "Toll"))
    at_the_door.ann.gains("own-toll")
    ann = cross(at_the_door, "burned-over")
    assert "Toll" in words_in(ann.get("play"))

    at_the_door.mc.does("shelve-homebrew", "moves", "own-toll")
    assert at_the_door.table.rules.moves["own-toll"].shelved
    assert not Table.objects.get(id=old_id).rules.moves["own-toll"].shelved


def test_a_character_keeps_what_the_second_edition_has_a_place_for(at_the_door):
    ann = at_the_door.ann
    ann.gains("healing-touch", "creepy-intense", "revolver", "gang")
    ann.does("set-hx", ann.character, at_the_door.bo.character, value=2)
    ann = cross(at_the_door, "second-edition")

    vesper, marrow = at_the_door.table.characters.all()
    assert vesper.stats == {"cool": 1, "hard": 0, "hot": 2, "sharp": 3, "weird": -1}
    assert set(vesper.moves) == {"healing-touch", "spooky-intense"}
    assert (vesper.hx, vesper.notes, vesper.items.get().name) == ({marrow.id: 2}, "Owes Gravel", "Revolver")
    assert (vesper.psi, vesper.barter, vesper.trappings.count()) == (0, 0, 0)
    assert (vesper.xp, vesper.improvements_owed, vesper.improvements_to_the_line) == (0, 1, 0)
    old_sheet = words_in(ann.get("print-past-life", vesper.past_lives.get()))
    assert "Aggro +2" in old_sheet
    assert "Gang" in old_sheet

    # She may be an Angel again, or think better of it.
    ann.does("choose-playbook", vesper, "angel")
    ann.does("choose-playbook", vesper, "skinner")
    assert (ann.character.stats["hot"], "healing-touch" in ann.character.moves) == (2, True)
    assert "Skinner" in ann.get("play").text
    assert faults_in(at_the_door.table_id) == []


def test_a_character_plays_on_with_wholly_other_stats(toy_folder, at_the_door):
    ann = cross(at_the_door, "tin-town")
    ann.does("choose-playbook", ann.character, "soldier")
    ann.does("finish-creation", ann.character)
    assert ann.character.stats == {"spring": 2, "shine": 1, "clank": 0}
    assert ann.rolls("lurch", 3, 3).total == 8


def test_a_stat_with_no_counterpart_starts_at_nothing():
    stats = counterparts.stats_in(edition("first-edition"), {"weird": 2, "spring": 1})
    assert stats == {"cool": 1, "hard": 0, "hot": 0, "sharp": 0, "weird": 2}


def test_a_move_that_runs_a_trapping_stays_behind():
    moves = [edition("first-edition").moves[key] for key in ("wealth", "merciless")]
    assert counterparts.moves_in(edition("second-edition"), moves, other_names("second-edition")) == ["merciless"]


@pytest.mark.parametrize("key", ["first-edition", "burned-over"])
def test_a_character_leaves_the_second_edition_and_the_old_book_reopens(db, key):
    group = Group("second-edition")
    group.mc.does("flip-switch", group.table.rules.borrowing_switch.key, on=1)
    unlock(group, "the-forced-door")
    group.mc.does("plan", "world", text="The Green")
    group.mc.does("plan", "maelstrom", value="the way across")
    group.ann.gains("combat-driver", "battlefield-grace", "battle-vehicle")
    old_mc, old_id = group.mc, group.table_id
    ann = cross(group, key)

    ann.does("choose-playbook", ann.character, next(iter(edition(key).playbooks)))
    assert set(ann.character.stats) == set(edition(key).stats)
    assert "Battle vehicle" in words_in(ann.get("print-past-life", ann.character.past_lives.get()))
    assert faults_in(group.table_id) == []

    group.mc = old_mc
    old_mc.does("reopen")
    assert faults_in(old_id) == []
