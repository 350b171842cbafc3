"""Restoring and deleting take many transactions, and are still all or nothing."""

import errno
import json
import threading
from datetime import timedelta

import pytest
from django.db import OperationalError
from django.test import Client
from django.utils import timezone

from apocalypse.exports import clearing, restoring, sending, storing, validation
from apocalypse.exports.sorts import SORTS
from apocalypse.exports.tables import export_table, import_table
from campaigns.models import Seat, Table
from moves.rules.errors import Refused
from tests.support.files import upload, without_ids


class Killed(BaseException):
    pass


def rows_stored():
    return {name: sort.model._base_manager.count() for name, sort in SORTS.items()}


def raising(error):
    def fail(*arguments, **options):
        raise error

    return fail


def five_minutes_pass():
    hidden = Table.with_hidden.filter(discard_after__isnull=False).get()
    Table.with_hidden.filter(id=hidden.id).update(discard_after=hidden.discard_after - storing.LEASE)


def test_a_killed_restore_is_hidden_and_is_cleared_once_its_time_is_up(group, monkeypatch):
    data, before = export_table(group.table_id), rows_stored()
    with monkeypatch.context() as patch:
        patch.setattr(validation, "draw_pages", raising(Killed))
        patch.setattr(clearing, "discard", lambda *arguments, **options: None)
        with pytest.raises(Killed):
            import_table(data)
    half = Table.with_hidden.exclude(id=group.table_id).get()
    assert list(Table.objects.all()) == [group.table]
    assert [Client().get(link).status_code for link in (half.invite_link, half.watch_link)] == [404, 404]
    with pytest.raises(Table.DoesNotExist):
        export_table(half.id)

    clearing.discard_overdue()
    assert rows_stored() != before, "Another process may still be at work on it."
    five_minutes_pass()
    clearing.discard_overdue()
    assert rows_stored() == before


def test_a_restore_that_was_given_up_for_dead_never_appears(group, monkeypatch):
    def stand_still(*arguments, **options):
        five_minutes_pass()
        clearing._give_up(Table.with_hidden.filter(discard_after__lt=timezone.now()))

    data, before = export_table(group.table_id), rows_stored()
    monkeypatch.setattr(validation, "draw_pages", stand_still)
    with pytest.raises(Refused, match="stood still"):
        import_table(data)
    assert rows_stored() == before


def test_a_long_restore_keeps_putting_its_time_off(group, monkeypatch):
    times = []
    renew = storing.HiddenTable.renew

    def watched(self):
        renew(self)
        times.append(Table.with_hidden.exclude(id=group.table_id).get().discard_after)

    monkeypatch.setattr(storing, "RENEWED_AFTER", timedelta(0))
    monkeypatch.setattr(storing.HiddenTable, "renew", watched)
    assert import_table(export_table(group.table_id)).table.discard_after is None
    assert times[0] < times[-1]


def test_a_restore_that_is_slow_to_draw_its_pages_is_not_taken_for_dead(group, monkeypatch):
    now = [timezone.now()]

    def take_two_minutes(page):
        now[0] += timedelta(minutes=2)
        clearing.discard_overdue()

    data = export_table(group.table_id)
    monkeypatch.setattr(timezone, "now", lambda: now[0])
    monkeypatch.setattr(validation, "_draw_unloaded_rows", take_two_minutes)
    assert import_table(data).table.discard_after is None


@pytest.mark.parametrize("error", [OperationalError("disk is full"), Refused("Damaged")])
def test_a_restore_that_fails_late_leaves_nothing(group, monkeypatch, error):
    data, before = export_table(group.table_id), rows_stored()
    monkeypatch.setattr(validation, "draw_pages", raising(error))
    with pytest.raises(type(error)):
        import_table(data)
    assert rows_stored() == before


def test_when_another_process_finishes_the_same_command_first_there_is_one_table(group, monkeypatch):
    data = export_table(group.table_id)
    first, before = import_table(data, "one-tap"), rows_stored()
    monkeypatch.setattr(restoring, "already_started", lambda command, digest: [])
    assert import_table(data, "one-tap") == first
    assert rows_stored() == before


@pytest.mark.django_db(transaction=True)
def test_a_row_may_point_at_one_that_comes_batches_later(group, monkeypatch):
    first, second = (group.ann.does("say", text=text) for text in ("One", "Two"))
    group.table.events.filter(id=second.id).update(cause=first)
    data = export_table(group.table_id)
    file = json.loads(data)
    file["rows"]["event"].reverse()
    monkeypatch.setattr(storing, "BYTES_IN_A_WRITE", 1)
    restored = import_table(json.dumps(file).encode()).table
    assert restored.events.get(text="Two").cause.text == "One"
    assert without_ids(export_table(restored.id), leave_out=1) == without_ids(data)


def test_a_deleted_table_is_out_of_reach_before_its_rows_have_gone(group, monkeypatch):
    table, link = group.table, group.ann.seat.link
    kept = import_table(export_table(table.id))
    Table.objects.filter(id=kept.table_id).update(predecessor=table)
    Seat.objects.filter(id=kept.id).update(successor=group.mc.seat)
    discard = clearing.discard
    monkeypatch.setattr(clearing, "discard", lambda table_id: discard(table_id, seconds=0))
    group.mc.client.post(group.mc.url("delete-table"), {"name": table.name})

    assert table.events.exists()
    for path in (link, table.invite_link, table.watch_link, table.get_absolute_url()):
        assert group.mc.client.get(path).status_code == 404
    assert table.id not in group.mc.client.get("/").text
    kept = Seat.objects.get(id=kept.id)
    assert (kept.successor, kept.table.predecessor) == (None, None)
    clearing.discard_overdue()
    assert list(Table.with_hidden.all()) == [kept.table]


def test_a_table_in_play_is_never_cleared(group):
    before = rows_stored()
    clearing.discard(group.table_id)
    clearing.discard_overdue()
    assert rows_stored() == before


def test_a_large_download_is_the_same_file_and_gives_its_place_back(group, monkeypatch):
    small = group.mc.get("download-table")
    monkeypatch.setattr(sending, "BYTES_IN_MEMORY", 1000)
    # Closing a response would close the test's connection too, so the test client is left to do it.
    waiting = [group.mc.get("download-table") for _ in range(sending.MOST_LARGE_AT_ONCE)]
    assert group.mc.get("download-table").status_code == 429
    for large in waiting:
        assert large.streaming
        assert large.getvalue() == small.content
        assert large["Content-Disposition"] == small["Content-Disposition"]
    assert group.mc.get("download-table").getvalue() == small.content


def test_a_large_download_needs_no_room_on_the_disk(group, monkeypatch):
    small = group.mc.get("download-table").content
    monkeypatch.setattr(sending, "BYTES_IN_MEMORY", 1000)
    monkeypatch.setattr(sending.SpooledTemporaryFile, "rollover", raising(OSError(errno.ENOSPC, "No space")))
    assert group.mc.get("download-table").getvalue() == small


def test_too_many_restores_at_once_are_asked_to_wait(group, monkeypatch):
    monkeypatch.setattr(restoring, "_slots", threading.BoundedSemaphore(0))
    response = Client().post("/import/", {"file": upload(export_table(group.table_id))})
    assert (response.status_code, "being restored at once" in response.text) == (429, True)
