"""Costly regions are only named in a push, and the page fetches them."""

import json

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from apocalypse.screens.catalogue import SCREENS
from apocalypse.screens.page import Page
from campaigns.live.updates import update_for
from campaigns.models import Threat, Zone
from tests.support.live import read_snapshot
from tests.support.recaps import meet


def push_to(person, screen, since, subject=""):
    snapshot = read_snapshot(person.seat.table_id)
    page = Page(snapshot, SCREENS[screen], snapshot.seats[person.seat.id], subject)
    return update_for(page, since) or {"regions": []}


def fetch(person, screen, ids, subject=""):
    return person.get("stale-regions", screen=screen, ids=ids, subject=subject)


def test_a_roll_only_names_the_recap_and_the_page_fetches_it(group):
    group.mc.does("start-session")
    since = group.table.revision
    group.ann.rolls("act-under-fire", 6, 6)
    push = push_to(group.bo, "chronicle", since)
    assert "recap" in push["stale"]
    assert "The numbers" not in json.dumps(push)
    answer = fetch(group.bo, "chronicle", " ".join(push["stale"])).json()
    assert answer["revision"] == group.table.revision
    assert "The numbers" in answer["regions"][0]


def test_talk_and_prep_leave_the_chronicle_alone_until_they_can_be_told(group):
    group.mc.does("start-session")
    npc = meet(group, "Rolfball")
    since = group.table.revision
    message = group.ann.does("say", text="The pump stops.")
    group.mc.does("write-prep", "threat", npc, "notes", text="He did it.")
    for person in (group.bo, group.mc):
        assert "stale" not in push_to(person, "chronicle", since)
    group.ann.does("star", message, on=1)
    assert "recap" in push_to(group.bo, "chronicle", since)["stale"]


def test_a_secret_change_names_nothing_to_a_player(group):
    npc = Threat.objects.create(table=group.table, name="Quill")
    since = group.table.revision
    group.mc.does("write-prep", "threat", npc, "name", text="Quillfeather")
    group.mc.does("add-tie", source=npc, target=group.ann.character, label="hunts")
    assert push_to(group.mc, "web", since)["stale"] == ["web"]
    for screen in ("web", "chronicle", "play"):
        assert push_to(group.ann, screen, since) == {"regions": []}
    assert "Quillfeather" in fetch(group.mc, "web", "web").text
    assert "Quillfeather" not in fetch(group.ann, "web", "web").text


def test_only_those_whom_a_screen_admits_can_fetch_its_regions(group):
    assert fetch(group.mc, "threat-map", "threat-map").json()["regions"]
    for screen in ("threat-map", "shared", "nonsense", ""):
        assert fetch(group.ann, screen, "threat-map shown-web").status_code == 404
    assert fetch(group.ann, "web", "log nonsense").json()["regions"] == []

    tv, url = Client(), group.mc.url("stale-regions")
    tv.get(group.table.watch_link)
    assert tv.get(url, {"screen": "shared", "ids": "shown-web"}).json()["regions"]
    assert tv.get(url, {"screen": "web", "ids": "web"}).status_code == 404


def test_a_layer_of_strokes_is_pushed_until_it_is_large(group):
    group.ann.does("start-map")
    zone, since = Zone.objects.get(), group.table.revision
    long_line = " ".join(f"{x},{x}" for x in range(1000, 1500))
    group.ann.does("draw-on-map", zone, points=long_line, colour="red")
    assert "1499,1499" in json.dumps(push_to(group.bo, "map", since, zone.id))
    group.ann.does("draw-on-map", zone, points=long_line, colour="blue")
    push = push_to(group.bo, "map", since, zone.id)
    assert (push["regions"], push["stale"]) == ([], ["map-layer-0"])
    assert fetch(group.bo, "map", "map-layer-0", zone.id).text.count("1499,1499") == 2


def test_a_sheets_ties_are_redrawn_only_by_what_they_show(group):
    def hears_of_ties(person, since):
        return 'id="ties-' in "".join(push_to(person, "play", since)["regions"])

    group.load_pages()
    first, second = meet(group, "Rat"), meet(group, "Rat")
    since = group.table.revision
    group.mc.does("add-tie", source=second, target=group.bo.character, label="hunts", secret=1)
    group.ann.does("add-tie", source=group.ann.character, target=second, label="fears")
    assert (hears_of_ties(group.ann, since), hears_of_ties(group.bo, since)) == (True, False)
    assert "fears Rat #2" in group.ann.page.text

    # Hiding a namesake takes the number off. Bo's sheet must not hint at its secret tie.
    since = group.table.revision
    group.mc.does("reveal", "threat", first, on="")
    assert (hears_of_ties(group.ann, since), hears_of_ties(group.bo, since)) == (True, False)
    assert "Rat #2" not in group.ann.page.text


@pytest.mark.parametrize("action", ["tie", "message", "chronicle"])
def test_naming_one_npc_reads_no_other(group, monkeypatch, action):
    group.mc.does("start-session")
    npc = meet(group, "Rolfball")
    Threat.objects.bulk_create(Threat(table=group.table, name=f"Extra {n}", revealed=True) for n in range(20))
    group.pages, read, from_db = [], set(), Threat.from_db

    def noting(*arguments, **options):
        row = from_db(*arguments, **options)
        read.add(row.id)
        return row

    monkeypatch.setattr(Threat, "from_db", noting)
    since = group.table.revision
    if action == "tie":
        group.ann.does("add-tie", source=group.ann.character, target=npc, label="fears")
    elif action == "message":
        group.ann.does("say", text="Run, @Rolfball!")
    else:
        assert "Rolfball" in fetch(group.ann, "chronicle", "recap").text
    push_to(group.ann, "play", since)
    assert read == {npc.id}


def test_undoing_the_latest_entry_searches_for_nothing_that_rests_on_it(group):
    roll = group.ann.rolls("act-under-fire", 4, 4)
    with CaptureQueriesContext(connection) as caught:
        assert group.mc.client.post(group.mc.url("undo", roll.event)).status_code == 204
    assert not [query for query in caught if query["sql"].startswith("SELECT") and "_mention" in query["sql"]]
