"""Whatever was stored in any format opens whole, reads the same, and can be undone and redone."""

import json

import pytest
from django.apps import apps
from django.test import Client

from apocalypse.exports import reading
from apocalypse.exports.envelope import ORDER, load
from apocalypse.exports.tables import export_table, import_table
from campaigns import visibility
from campaigns.events.changes import acting
from campaigns.events.redo import redo
from campaigns.events.undo import undo
from campaigns.models import Seat, Table, Undo
from tests.apocalypse.exports.freeze import freeze
from tests.support import samples
from tests.support.coherence import faults_in
from tests.support.editions import EDITIONS
from tests.support.recaps import facts_lost, recaps_of
from tests.support.samples import FORMATS, editions_in, migrate_sample_database, sample

# Written out here, so that the upgrades aren't their own judge.
RENAMED = {
    "turning": "gamechanger",
    "twist": "customgamechanger",
    "machine": "lostsword",
    "turning_id": "gamechanger_id",
    "walk_began": "creation_began",
    "then": "procedure",
    "past": "is_past",
}
# Stored in another shape since. The recaps, the audiences and undo show that these still mean the same.
RESHAPED = {
    "event": {"diffs", "kind", "data", "audience", "about"},
    "turning": {"votes", "comments", "keys", "leavers", "excused", "volunteers", "told"},
    "groundwork": {"ticked"},
}

each_format = pytest.mark.parametrize("format_name", FORMATS)
each_file = pytest.mark.parametrize(
    ("format_name", "edition"), [(name, edition) for name in FORMATS for edition in editions_in(name)]
)


def as_saved(data):
    """A file's rows, with no upgrade."""
    return json.loads(data, object_hook=lambda values: {key: values[key] for key in values if key != ORDER})["rows"]


def check_every_saved_value_is_kept(saved, opened):
    for sort, rows in saved.items():
        found = {row.get("id"): row for row in opened[RENAMED.get(sort, sort)]}
        for row in (row for row in rows if "id" in row):
            kept = {RENAMED.get(name, name): row[name] for name in row.keys() - RESHAPED.get(sort, set())}
            assert {name: found[row["id"]][name] for name in kept} == kept


def check_it_holds_what_the_upgrades_give(upgraded, opened):
    """For a database, this shows that the migrations and the upgrades of files agree."""
    for sort, rows in upgraded.items():
        fields = set().union(*rows)
        found = [{name: row[name] for name in fields} for row in opened.get(sort, [])]
        assert [row for row in rows if row not in found] == []


def check_each_event_reaches_the_same_seats(saved, table):
    """Formats 1 and 2 kept an event's audience as ids joined by spaces."""
    events = [event for event in saved["event"] if isinstance(event.get("audience"), str)]
    for viewer in (None, *table.seats.all()):
        seen = set(visibility.events_for(viewer, table).values_list("id", flat=True))
        for event in events:
            addressed = viewer is not None and viewer.id in event["audience"]
            assert (event["id"] in seen) == (addressed or not event["audience"])


def check_each_event_has_its_notes(saved, table):
    notes = {event.id: list(event.notes) for event in table.events.all()}
    for event in saved["event"]:
        if "notes" in event["data"]:
            assert notes[event["id"]] == event["data"]["notes"]


def diffs_within(value):
    """Goes by shape, and not by where the migrations look, so that it finds a place that they miss."""
    if isinstance(value, dict):
        if value.keys() >= {"model", "id", "before", "after"}:
            yield value
        value = list(value.values())
    if isinstance(value, list):
        for each in value:
            yield from diffs_within(each)


def unknown_names(diffs):
    models = {model._meta.label_lower: model for model in apps.get_models()}
    unknown = set()
    for diff in diffs:
        if diff["model"] not in models:
            unknown.add(diff["model"])
            continue
        named = {path.partition(".")[0] for side in ("before", "after") for path in diff[side] or ()}
        model = models[diff["model"]]
        fields = {*(field.attname for field in model._meta.fields), *model.kept_apart}
        unknown |= {f"{diff['model']}.{name}" for name in named - fields}
    return unknown


def check_stored_diffs_name_only_what_exists():
    diffs = list(diffs_within([list(model.objects.values()) for model in apps.get_models()]))
    assert len(diffs) > 100
    assert unknown_names(diffs) == set()


def check_it_opened_whole(format_name, table):
    data = sample(format_name, f"{table.edition}.json")
    opened = load(export_table(table.id), "table")
    # Restoring adds an event.
    opened["table"][0]["revision"] = as_saved(data)["table"][0]["revision"]
    check_every_saved_value_is_kept(as_saved(data), opened)
    check_it_holds_what_the_upgrades_give(load(data, "table"), opened)
    check_each_event_reaches_the_same_seats(as_saved(data), table)
    check_each_event_has_its_notes(as_saved(data), table)
    check_stored_diffs_name_only_what_exists()
    assert facts_lost(sample(format_name, f"{table.edition}-recaps.md").decode(), recaps_of(table)) == []


def test_the_guard_finds_the_old_names_in_a_sample_that_was_not_upgraded():
    saved = as_saved(sample("format-1", "burned-over.json"))
    assert unknown_names(diffs_within(saved)) >= {"sheets.machine", "sheets.character.walk_began"}


@each_file
@pytest.mark.sweep
def test_a_file_opens_whole(db, monkeypatch, format_name, edition):
    # With their own ids, the rows can be compared one by one.
    monkeypatch.setattr(reading, "give_fresh_ids", lambda rows: None)
    mc = import_table(sample(format_name, f"{edition}.json"))
    check_it_opened_whole(format_name, mc.table)
    assert "Quillfeather" in Client().get(mc.link, follow=True).text


@pytest.mark.slow
@each_format
def test_a_database_opens_whole_and_its_links_sign_in(transactional_db, tmp_path, format_name):
    keys = migrate_sample_database(format_name, tmp_path)
    assert sorted(table.edition for table in Table.objects.all()) == editions_in(format_name)
    for table in Table.objects.all():
        check_it_opened_whole(format_name, table)
    for seat_id, key in keys.items():
        seat, page = Seat.objects.get(id=seat_id), Client().get(f"/seat/{key}/", follow=True)
        assert page.status_code == 200
        assert page.request["PATH_INFO"].startswith(seat.table.get_absolute_url())
        assert ("Quillfeather" in page.text) == seat.is_mc


def events_in_effect(table):
    return table.events.exclude(undo=Undo.NOBODY).filter(undone_by="")


def state_of_play(table):
    return {
        "sheets": list(table.characters.values("name", "playbook_key", "stats", "harm", "xp", "moves", "improvements")),
        "lost swords": list(table.lost_swords.values("name", "systems", "salvos", "damage")),
        "gamechangers": list(table.gamechangers.values("name", "unlocked", "outcome", "is_past")),
        "recaps": recaps_of(table),
    }


def mc_or_owner(mc, event):
    """What is private to a player is theirs to undo."""
    return mc if visibility.sees(mc, event) else event.actor


def undo_everything(mc):
    """Newest first. Returns the positions of what it undid."""
    positions = list(events_in_effect(mc.table).values_list("position", flat=True))
    while event := events_in_effect(mc.table).order_by("revision").last():
        with acting(mc_or_owner(mc, event)) as change:
            undo(change, event, agreed_to=change.table.revision)
    assert not mc.table.characters.exists()
    return positions


def redo_everything(mc, positions):
    undone = mc.table.events.filter(position__in=positions).exclude(undone_by="")
    while event := undone.order_by("revision").first():
        with acting(mc_or_owner(mc, event)) as change:
            redo(change, event)
    assert faults_in(mc.table_id) == []


@pytest.mark.sweep
@each_file
def test_a_file_is_undone_to_its_beginning_and_redone_in_a_restored_copy(db, format_name, edition):
    mc = import_table(sample(format_name, f"{edition}.json"))
    before = state_of_play(mc.table)
    positions = undo_everything(mc)
    mc = import_table(export_table(mc.table_id))
    redo_everything(mc, positions)
    assert state_of_play(mc.table) == before


@pytest.mark.sweep
@each_format
def test_a_database_is_undone_to_its_beginning_and_redone(transactional_db, tmp_path, format_name):
    migrate_sample_database(format_name, tmp_path)
    mcs = list(Seat.objects.filter(role="mc"))
    assert len(mcs) == len(editions_in(format_name)) > 1
    for mc in mcs:
        before = state_of_play(mc.table)
        redo_everything(mc, undo_everything(mc))
        assert state_of_play(mc.table) == before


@pytest.mark.sweep
@pytest.mark.sqlite
def test_samples_frozen_today_would_pass(transactional_db, monkeypatch, tmp_path):
    freeze(tmp_path / "today")
    monkeypatch.setattr(samples, "SAMPLES", tmp_path)
    migrate_sample_database("today", tmp_path)
    for edition in EDITIONS:
        check_it_opened_whole("today", Table.objects.get(edition=edition))
