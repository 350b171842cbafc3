"""A fight card of the first release didn't record its return blow, so the upgrade works that out."""

import json
from importlib import import_module

import pytest
from django.apps import apps

from apocalypse.exports.tables import import_table
from apocalypse.exports.upgrades import to_format_3
from apocalypse.fights.cards import open_fight
from campaigns.events.changes import acting
from campaigns.events.redo import redo
from campaigns.events.undo import undo
from campaigns.models.base import new_id
from tests.support.coherence import faults_in
from tests.support.samples import sample

# In the sample, which ends with her Seize by force.
VESPER, HER_CARD = "vmwvfb7nkamj", "rbrf6c8jb7au"
TIN_PSALM = "3vhweqztym55"


def diff(model, row_id, before, after):
    return {"model": model, "id": row_id, "part_of": [row_id], "before": before, "after": after, "shows": True}


class OldFile:
    """The first release's sample, played on as that release would have stored it."""

    def __init__(self):
        self.file = json.loads(sample("format-1", "first-edition.json"))
        self.rows = self.file["rows"]

    def log(self, kind, text, **more):
        last = self.rows["event"][-1]
        number = last["position"] + 1
        event = last | {"id": new_id(), "position": number, "revision": number, "kind": kind, "text": text}
        event |= {"cause_id": None, "data": {}, "about": "", "diffs": [], "undone_by": "", **more}
        event["actor_id"] = next(seat["id"] for seat in self.rows["seat"] if seat["role"] == "mc")
        self.rows["event"].append(event)
        self.rows["table"][0]["revision"] = number
        return event

    def harm(self, character_id, text="suffers no harm", **more):
        return self.log("harm", text, about=character_id, data={"harm": 0, "worse": True}, **more)

    def deal_from_the_card(self):
        card = next(roll for roll in self.rows["roll"] if roll["id"] == HER_CARD)
        card["harm_dealt"] = True
        return self.harm(TIN_PSALM, diffs=[diff("sheets.roll", HER_CARD, {"harm_dealt": False}, {"harm_dealt": True})])

    def undo(self, event):
        event["undone_by"] = "MC"
        marking = diff("campaigns.event", event["id"], {"undone_by": ""}, {"undone_by": "MC"})
        self.log("undo", "undoes it", about=event["id"], diffs=[marking], undo="nobody")


@pytest.fixture
def old():
    return OldFile()


@pytest.fixture(params=["file", "database"])
def upgraded(request, db, monkeypatch, old):
    """Returns the MC's seat."""

    def as_a_file():
        return import_table(json.dumps(old.file).encode())

    def as_a_database():
        monkeypatch.setattr(to_format_3, "_mark_return_blows", lambda rows: None)
        mc = as_a_file()
        import_module("sheets.migrations.0021_return_blows").mark_return_blows(apps, None)
        return mc

    return as_a_file if request.param == "file" else as_a_database


def awaits_the_blow(mc):
    return open_fight(mc.table.characters.get(name="Vesper")) is not None


def does(mc, action, event):
    with acting(mc) as change:
        action(change, mc.table.events.get(position=event["position"]))
    assert faults_in(mc.table_id) == []


def test_an_exchange_that_was_dealt_is_over_until_it_is_undone(old, upgraded):
    exchange = old.deal_from_the_card()
    old.harm(VESPER, cause_id=exchange["id"])
    mc = upgraded()
    assert not awaits_the_blow(mc)
    does(mc, undo, exchange)
    assert awaits_the_blow(mc)
    does(mc, redo, exchange)
    assert not awaits_the_blow(mc)


def test_a_blow_that_her_gang_took_counts(old, upgraded):
    old.log("gear", "suffers 1 harm", cause_id=old.deal_from_the_card()["id"])
    assert not awaits_the_blow(upgraded())


def test_a_blow_that_was_typed_in_and_undone_counts_once_it_is_redone(old, upgraded):
    blow = old.harm(VESPER)
    old.undo(blow)
    mc = upgraded()
    assert awaits_the_blow(mc)
    does(mc, redo, blow)
    assert not awaits_the_blow(mc)


def test_a_blow_that_has_yet_to_land_is_still_awaited(old, upgraded):
    old.deal_from_the_card()
    old.harm(VESPER, "heals 1 harm, now 3:00")
    assert awaits_the_blow(upgraded())
