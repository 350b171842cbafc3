from datetime import UTC, datetime

import pytest
from django.test import Client
from django.utils import timezone

from campaigns.models import Event, Table
from campaigns.tables import time_zones
from tests.support.group import words_in

# 20:00 on 3 March in Los Angeles.
EVENING = datetime(2026, 3, 4, 4, 0, tzinfo=UTC)


def test_an_evening_in_los_angeles_is_dated_that_day_everywhere(group, monkeypatch):
    monkeypatch.setattr(timezone, "now", lambda: EVENING)
    group.mc.does("set-time-zone", value="America/Los_Angeles", was="UTC")
    group.mc.does("start-session")
    group.mc.does("whisper", group.ann.seat, text="Hush")
    Event.objects.update(at=EVENING)
    session, ann = group.table.sessions.get(), group.ann

    assert session.date == "2026-03-03"
    assert "Tuesday 3 March 2026 20:00" in " ".join(words_in(ann.get("print-log")).replace("20:00", " 20:00").split())
    assert "- 20:00 **Session 1** begins" in ann.get("download-recap", session).text
    assert "3 Mar 2026" in words_in(ann.get("history", ann.character))
    assert "MC to Ann, 2026-03-03: Hush" in ann.get("download-private-notes").text
    downloads = [group.mc.get("download-table"), ann.get("download-private-notes")]
    downloads.append(ann.get("download-character", ann.character))
    assert all("2026-03-03" in download["Content-Disposition"] for download in downloads)
    # Nothing is left on the thread for the next table.
    assert timezone.get_current_timezone_name() == "UTC"


def test_an_older_table_takes_its_mcs_zone_once_and_out_of_the_way_of_undo(group):
    said = group.ann.does("say", text="Before")
    group.ann.undoes(said)
    assert "adopt-time-zone" not in group.ann.get("play").text
    assert "adopt-time-zone" in group.mc.get("play").text
    assert group.ann.post("adopt-time-zone", value="Asia/Tokyo").status_code == 403
    assert group.mc.does("adopt-time-zone", value="Mars/Olympus_Mons") is None

    assert group.mc.does("adopt-time-zone", value="Asia/Calcutta").quiet
    assert group.mc.does("adopt-time-zone", value="Asia/Tokyo") is None
    assert "adopt-time-zone" not in group.mc.get("play").text
    group.ann.does("redo", said)

    chosen = group.mc.does("set-time-zone", value="Europe/Oslo", was="Asia/Kolkata")
    assert group.mc.post("set-time-zone", value="Europe/Rome", was="Asia/Kolkata").status_code == 409
    assert "doesn’t know that time zone" in group.mc.is_refused("set-time-zone", value="../../etc")
    group.mc.undoes(chosen)
    assert group.table.time_zone == "Asia/Kolkata"


@pytest.mark.parametrize(("sent", "kept"), [("Europe/Kiev", "Europe/Kyiv"), ("Etc/Unknown", ""), ("x" * 300, "")])
def test_a_new_table_takes_the_browsers_zone_if_it_is_one(db, sent, kept):
    Client().post("/", {"name": "The Salt Flats", "time_zone": sent})
    assert Table.objects.get().time_zone == kept


def test_a_zone_from_a_file_that_is_unknown_here_reads_as_utc(group):
    Table.objects.update(time_zone="America")
    assert group.table.local_time(EVENING).hour == 4
    assert '<option value="UTC" selected>' in group.mc.get("settings").text
    assert set(time_zones.NEW_NAMES.values()) <= time_zones.known_names()


def test_a_sessions_date_is_corrected_by_anyone_as_one_undoable_entry(group):
    group.mc.does("start-session")
    session = group.table.sessions.get()
    group.watch(group.bo.seat, screen="chronicle")
    correction = group.ann.does("date-session", session, value="2020-03-01", was=session.date)
    assert group.ann.does("date-session", session, value="2020-03-14", was="2020-03-01") == correction
    assert group.pages[-1].document.get_element_by_id(f"date-{session.id}").value == "2020-03-14"

    assert group.bo.post("date-session", session, value="2020-01-01", was=session.date).json()["theirs"] == "2020-03-14"
    for half_typed in ("", "0020-03-14", "2020-02-30"):
        assert "Give a whole date" in group.ann.is_refused("date-session", session, value=half_typed)
    group.ann.undoes(correction)
    assert group.table.sessions.get().date == session.date


def test_an_older_tables_sessions_take_their_local_dates_unless_someone_corrected_them(group, monkeypatch):
    monkeypatch.setattr(timezone, "now", lambda: EVENING)
    for route in ("start-session", "end-session", "start-session"):
        group.mc.does(route)
    Event.objects.update(at=EVENING)
    group.open_pages()
    group.ann.does("date-session", group.table.sessions.last(), value="2026-02-01", was="2026-03-04")

    group.mc.does("adopt-time-zone", value="America/Los_Angeles")
    assert [session.date for session in group.table.sessions.all()] == ["2026-03-03", "2026-02-01"]
    redating = group.table.events.last()
    assert redating.sentence == "MC dates 1 session by the time in Los Angeles"
    group.mc.undoes(redating)
    assert (group.table.sessions.first().date, group.table.time_zone) == ("2026-03-04", "America/Los_Angeles")
