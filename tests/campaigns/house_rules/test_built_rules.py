"""A table's rules are built once for each version of its content, and are never those of another version."""

import gc
import weakref
from collections import OrderedDict

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from campaigns.events.changes import acting
from campaigns.house_rules import recent_rules
from campaigns.models import CustomContent, Table
from moves import rulebook
from moves.rules import indexes
from moves.rules.schema import Move
from sheets.custom_playbooks.saving import save_move
from tests.support.custom_content import move, store, store_tricks

TOLL = move("own-toll", "Toll")


@pytest.fixture
def forget_rules(monkeypatch):
    """Afterwards this is as another process, which has built none."""
    return lambda: monkeypatch.setattr(recent_rules, "_recent", OrderedDict())


def reads_of_content(work):
    with CaptureQueriesContext(connection) as caught:
        work()
    return sum(CustomContent._meta.db_table in query["sql"] for query in caught)


def test_play_reads_the_content_once_in_each_process(group, forget_rules):
    def play():
        group.ann.rolls("act-under-fire", 4, 4)
        for person, route in [(group.ann, "play"), (group.ann, "find-move"), (group.mc, "play")]:
            assert person.get(route).status_code == 200

    store_tricks(group, 3)
    forget_rules()
    assert [reads_of_content(play), reads_of_content(play)] == [1, 0]


def test_a_change_shows_within_its_command_and_not_after_it_is_rolled_back(group):
    store(group, TOLL)
    with acting(group.mc.seat) as change:
        assert change.table.rules.moves["own-toll"].name == "Toll"
        save_move(change, Move.model_validate(move("own-toll", "Tithe")))
        assert change.table.rules.moves["own-toll"].name == "Tithe"
        change.events.clear()
        transaction.set_rollback(True)
    assert group.table.rules.moves["own-toll"].name == "Toll"
    store(group, move("own-toll", "Tax"))
    assert group.table.rules.moves["own-toll"].name == "Tax"


def test_undo_and_redo_each_bring_their_own_rules(group):
    store(group, TOLL)
    deleted = group.mc.does("shelve-homebrew", "moves", "own-toll")
    assert group.table.rules.moves["own-toll"].shelved
    group.mc.undoes(deleted)
    assert not group.table.rules.moves["own-toll"].shelved
    group.mc.does("redo", deleted)
    assert group.table.rules.moves["own-toll"].shelved


def test_a_row_read_before_a_change_never_files_the_new_content_under_the_old_version(group, forget_rules):
    store(group, TOLL)
    early, also_early = group.table, group.table
    with transaction.atomic():
        store(group, move("own-toll", "Tithe"))
        forget_rules()
        assert early.rules.moves["own-toll"].name == "Tithe"
        transaction.set_rollback(True)
    assert also_early.rules.moves["own-toll"].name == "Toll"


def test_an_unsaved_table_has_its_rules_with_no_query():
    table = Table(edition=rulebook.default_key(), homebrew={"moves.own-toll": TOLL})
    assert table.rules.moves["own-toll"].name == "Toll"


def test_changing_one_entry_leaves_the_others_as_they_were_built(group):
    store_tricks(group, 3)
    before = group.table.rules.moves
    group.mc.does("shelve-homebrew", "moves", "own-trick1")
    after = group.table.rules.moves
    assert [after[key] is before[key] for key in ("own-trick0", "own-trick1", "own-trick2")] == [True, False, True]


@pytest.mark.parametrize(("limit", "most"), [("MOST_TABLES", 2), ("MOST_SIZE", 200)])
def test_only_the_latest_rules_are_kept(monkeypatch, forget_rules, limit, most):
    forget_rules()
    monkeypatch.setattr(recent_rules, limit, most)

    def build():
        rules = Table(edition=rulebook.default_key(), homebrew={"moves.own-toll": TOLL}).rules
        indexes.common_moves(rules, ("basic",))
        return weakref.ref(rules)

    built = [build() for _ in range(4)]
    gc.collect()
    assert [rules() is not None for rules in built] == [False, False, True, True]


def test_a_copy_of_an_edition_has_indexes_of_its_own():
    edition = rulebook.edition(rulebook.default_key())
    assert "own-toll" not in indexes.common_moves(edition, ("basic",))
    copy = edition.model_copy(update={"moves": {"own-toll": Move.model_validate(TOLL | {"kind": "basic"})}})
    assert list(indexes.common_moves(copy, ("basic",))) == ["own-toll"]
