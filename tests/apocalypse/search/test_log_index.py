"""The index must say what the log says now, however the log got there."""

import sqlite3

import pytest
from django.db import OperationalError, connection, models
from django.test.utils import CaptureQueriesContext

from apocalypse.exports.tables import export_table, import_table
from apocalypse.models import LogIndex
from apocalypse.search import full_text, log_index
from campaigns.models import Event, Seat
from sheets.models import Pick
from tests.support.group import Person
from tests.support.samples import FORMATS, migrate_sample_database
from tests.support.searching import in_the_log


def rows_in_the_index():
    with connection.cursor() as cursor:
        cursor.execute("SELECT count(*) FROM log_words")
        return cursor.fetchone()[0]


def test_an_answer_is_found_as_it_now_reads_through_edits_undo_and_redo(group):
    ann, bo = group.ann, group.bo
    roll = ann.rolls("read-a-situation", 6, 6)
    ann.does("pick", roll, choice=0, place=0)
    assert not in_the_log(bo, "culvert")

    answered = ann.does("answer", Pick.objects.get(), text="The culvert")
    [card] = in_the_log(bo, "vesper culvert")
    assert "Read a situation" in card
    folded = ann.does("answer", Pick.objects.get(), text="The cistern")
    assert folded.id == answered.id
    assert (len(in_the_log(bo, "culvert")), len(in_the_log(bo, "cistern"))) == (0, 1)

    ann.undoes(answered)
    assert not in_the_log(bo, "cistern")
    ann.does("redo", answered)
    assert in_the_log(bo, "cistern")
    group.mc.undoes(roll.event)
    assert not in_the_log(bo, "cistern")
    assert "undone" in in_the_log(bo, "read situation")[0]


def test_an_amended_card_is_found_by_its_new_words_and_play_never_touches_the_index(group):
    roll = group.ann.rolls("sharp", 4, 4)
    assert in_the_log(group.bo, "rolls sharp")
    with CaptureQueriesContext(connection) as queries:
        group.ann.does("become-move", roll, "read-a-situation")
    assert not [query for query in queries if "log_words" in query["sql"] or "logindex" in query["sql"]]
    assert not in_the_log(group.bo, "rolls sharp")
    assert in_the_log(group.bo, "rolls situation")


@pytest.mark.sweep
def test_a_restored_table_has_an_index_of_its_own_and_a_deleted_one_leaves_none(group, monkeypatch):
    monkeypatch.setattr(log_index, "EVENTS_IN_A_BATCH", 2)
    group.ann.does("say", text="culvert")
    assert in_the_log(group.mc, "culvert")
    rows_for_one_table = rows_in_the_index()
    restored = Person(None, import_table(export_table(group.table_id)))
    group.ann.does("say", text="culvert again")
    assert (len(in_the_log(restored, "culvert")), len(in_the_log(group.mc, "culvert"))) == (1, 2)

    restored.client.post(restored.url("delete-table"), {"name": "The Salt Flats"})
    assert rows_in_the_index() == rows_for_one_table + 1
    assert len(in_the_log(group.mc, "culvert")) == 2


@pytest.mark.sqlite
def test_a_deleted_tables_words_are_merged_out_of_the_database_in_steps(group, monkeypatch):
    def pieces_with(word):
        with connection.cursor() as cursor:
            cursor.execute("SELECT block FROM log_words_data")
            return [block for (block,) in cursor.fetchall() if word in block]

    monkeypatch.setattr(log_index, "EVENTS_IN_A_BATCH", 4)
    monkeypatch.setattr(full_text, "PAGES_IN_A_MERGE", 1)
    kept = Person(None, import_table(export_table(group.table_id)))
    kept.client.post(kept.url("say"), {"text": " ".join(f"cistern{number}" for number in range(1500))})
    group.ann.does("say", text="zqculvert")
    assert in_the_log(kept, "cistern7")
    assert in_the_log(group.mc, "zqculvert")
    assert pieces_with(b"culvert")
    assert len(list(log_index.erase_in_steps(group.table_id))) > 3
    assert not pieces_with(b"culvert")
    assert in_the_log(kept, "cistern7")


@pytest.mark.sweep
def test_a_new_way_of_reading_words_rebuilds_it_and_a_slower_search_writes_nothing(group, monkeypatch):
    said = group.ann.does("say", text="culvert")
    log_index.catch_up(group.table)
    Event.objects.filter(id=said.id).update(text="cistern")
    overtaken = LogIndex.objects.get()
    overtaken.revision = 0
    log_index._index_a_batch(overtaken, said.revision)
    assert not in_the_log(group.bo, "cistern")

    monkeypatch.setattr(log_index, "VERSION", "next")
    assert (len(in_the_log(group.bo, "culvert")), len(in_the_log(group.bo, "cistern"))) == (0, 1)


@pytest.mark.sweep
def test_with_a_full_disk_it_finds_what_it_has_and_says_so(group, monkeypatch):
    def fail(words_by_key):
        error = sqlite3.OperationalError("database or disk is full")
        error.sqlite_errorcode = sqlite3.SQLITE_FULL
        raise OperationalError from error

    group.ann.does("say", text="culvert")
    log_index.catch_up(group.table)
    group.ann.does("say", text="culvert again")
    with monkeypatch.context() as patch:
        patch.setattr(full_text, "replace", fail)
        assert len(in_the_log(group.bo, "culvert")) == 1
        assert "disk is full" in group.bo.get("search", q="culvert").text
    assert len(in_the_log(group.bo, "culvert")) == 2


@pytest.mark.sweep
def test_a_card_with_more_words_than_postgresql_can_hold_is_still_found(group):
    roll = group.ann.rolls("read-a-situation", 6, 6)
    for place in range(3):
        group.ann.does("pick", roll, choice=0, place=place)
        answer = "".join(chr(0x20000 + number * (place + 2) % 40_009) for number in range(100_000))
        Pick.objects.filter(place=place).update(answer=f"culvert {answer}")
    assert in_the_log(group.bo, "culvert")


@pytest.mark.sweep
@pytest.mark.django_db(transaction=True)
def test_an_old_database_is_searched_and_still_is_once_its_events_table_has_been_remade(tmp_path):
    migrate_sample_database(FORMATS[0], tmp_path)
    mc = Person(None, Seat.objects.filter(role="mc").first())
    assert in_the_log(mc, "vesper rolls")

    # On SQLite, Django alters a column by copying the table, which drops any trigger.
    field, nullable = Event._meta.get_field("detail"), models.TextField(null=True)
    nullable.set_attributes_from_name("detail")
    nullable.model = Event
    for old, new in ((field, nullable), (nullable, field)):
        with connection.schema_editor() as editor:
            editor.alter_field(Event, old, new)
    mc.client.post(mc.url("say"), {"text": "zeppelin"})
    assert in_the_log(mc, "zeppelin")
    assert in_the_log(mc, "vesper rolls")
