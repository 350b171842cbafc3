"""A small change to a sheet sends the piece that shows it, and not the list that it is in."""

import pytest
from lxml import html

from campaigns.models import Threat
from sheets.characters.pins import pinnable_moves
from sheets.hx.web import MOST_ARROWS, present_hx_web
from sheets.models import Character
from tests.apocalypse.screens.test_query_counts import Room, queries_in
from tests.support.custom_content import move, store


class Pushes:
    """The ids of the regions that each seat's own screen is sent."""

    def __init__(self, group):
        self.group = group
        self.room = Room(group)

    def after(self, person, route, *arguments, **data):
        person.does(route, *arguments, **data)
        self.room.draw()
        return self

    def to(self, person):
        update = self.room.updates[list(self.group.table.seats.all()).index(person.seat)]
        return {html.fragment_fromstring(region).get("id") for region in update["regions"]} if update else set()


def test_an_hx_change_sends_its_rows_and_its_tile(group):
    ann, bo = group.ann.character, group.bo.character
    cy = group.seat("Cy", "Tallow")
    pushes = Pushes(group).after(group.ann, "set-hx", ann, bo, value=2)
    assert pushes.to(group.ann) == {f"hx-{ann.id}-{bo.id}", f"hx-questions-{ann.id}", f"roster-{bo.id}", "waiting"}
    assert pushes.to(group.bo) == {f"hx-{bo.id}-{ann.id}"}
    assert pushes.to(cy) == set()
    assert pushes.to(group.mc) == {"hx-web"}


@pytest.mark.parametrize(
    ("field", "region"),
    [("notes", "notes"), ("look", "identity"), ("outlook", "hx-outlook"), ("scavenge", "gear-scavenge")],
)
def test_typing_sends_only_what_shows_the_text(group, field, region):
    ann = group.ann.character
    pushes = Pushes(group).after(group.ann, "write", ann, field, text="Dust on the road")
    assert pushes.to(group.ann) == {f"{region}-{ann.id}"}
    assert pushes.to(group.bo) == pushes.to(group.mc) == set()


def test_a_new_name_sends_no_list_of_hx_or_gear(group):
    ann, bo = group.ann.character, group.bo.character
    sent = Pushes(group).after(group.ann, "write", ann, "name", text="Wick").to(group.bo)
    assert {f"hx-{bo.id}-{ann.id}", f"roster-{ann.id}"} <= sent
    assert not sent & {f"hx-{bo.id}", f"gear-{bo.id}", "roster"}


def test_a_pin_sends_the_pinned_moves_and_itself(group):
    ann = group.ann.character
    key = next(iter(pinnable_moves(ann.sheet)))
    pushes = Pushes(group).after(group.ann, "pin-move", ann, key, on=1)
    assert pushes.to(group.ann) == {f"pinned-{ann.id}", f"pin-{key}"}


def test_describing_an_item_sends_that_item(group):
    group.ann.gains(next(iter(group.table.rules.gear)))
    item = group.ann.character.items.get()
    pushes = Pushes(group).after(group.ann, "edit-item", item, "text", text="Taped at the grip.")
    assert pushes.to(group.ann) == {f"item-{item.id}"}


def test_a_change_of_barter_sends_only_the_moves_that_roll_it(group):
    ann = group.ann.character
    store(group, move("own-haggle", "Haggle", stat="barter"))
    group.ann.gains("own-haggle")
    group.ann.does("pin-move", ann, "own-haggle", on=1)
    group.load_pages()
    sent = Pushes(group).after(group.ann, "set-number", ann, "barter", value=2).to(group.ann)
    assert {"tile-drop-jingle", "tile-own-haggle", f"pinned-{ann.id}"} <= sent
    assert not sent & {f"moves-{ann.id}", f"gear-{ann.id}", "tile-act-under-fire"}


def test_barter_reaches_the_button_of_another_way_to_roll(group):
    bribe = {"kind": "stand_in", "stat": "barter", "moves": ["act-under-fire"], "when": "if you can pay"}
    store(group, move("own-bribe", "Bribe", standing=[bribe]))
    group.ann.gains("own-bribe")
    group.load_pages()
    group.ann.does("set-number", group.ann.character, "barter", value=2)
    assert "or Barter +2 if you can pay" in group.ann.page.text


def test_plain_gear_comes_and_goes_without_either_tab(group):
    ann = group.ann.character
    key = next(key for key, gear in group.table.rules.gear.items() if not (gear.standing or gear.brings))
    tabs = {f"moves-{ann.id}", f"gear-{ann.id}"}
    group.load_pages()
    pushes = Pushes(group)
    sent = pushes.after(group.ann, "acquire", ann, "gear", key).to(group.ann)
    assert f"gear-items-{ann.id}" in sent
    assert not sent & tabs
    item = ann.items.get()
    assert not pushes.after(group.ann, "edit-item", item, "name", text="Old friend").to(group.ann) & tabs
    assert not pushes.after(group.ann, "discard", item).to(group.ann) & tabs


def test_a_move_comes_and_goes_with_the_gear_that_brings_it(group):
    key, gear = next((key, gear) for key, gear in group.table.rules.gear.items() if gear.brings)
    brought = f"//button[@id='pin-{gear.brings[0]}']"
    group.load_pages()
    group.ann.gains(key)
    item = group.ann.character.items.get()
    assert group.ann.page.document.xpath(brought)
    group.ann.does("give", item, to=group.bo.character)
    assert not group.ann.page.document.xpath(brought)
    assert group.bo.page.document.xpath(brought)
    group.bo.does("discard", item)
    assert not group.bo.page.document.xpath(brought)


def test_a_move_that_needs_gear_hears_of_plain_gear(group):
    key = next(key for key, gear in group.table.rules.gear.items() if not (gear.standing or gear.brings))
    store(group, move("own-trick", "Trick", needs=[{"text": "the right tool", "gear": [key]}]))
    group.ann.gains("own-trick")
    group.load_pages()
    assert "Needs the right tool" in group.ann.page.text
    group.ann.gains(key)
    assert "Needs the right tool" not in group.ann.page.text


def test_the_hx_web_of_a_crowd_keeps_the_strongest_arrows(group):
    crowd = [Character(table=group.table, name=f"Number {number}", step="") for number in range(13)]
    for character in crowd:
        character.hx = {other.id: 0 for other in crowd if other is not character}
    crowd[-1].hx[crowd[-2].id] = -2
    web = present_hx_web(crowd)
    assert (len(web.arrows), web.left_out) == (MOST_ARROWS, 13 * 12 - MOST_ARROWS)
    assert -2 in [arrow.hx for arrow in web.arrows]


def test_dealing_harm_reads_no_npc_whom_it_does_not_name(group, monkeypatch):
    target, _ = (Threat.objects.create(table=group.table, name=name) for name in ("Rat", "Bystander"))
    read = []
    from_db = Threat.from_db
    monkeypatch.setattr(Threat, "from_db", lambda *row: read.append(from_db(*row)) or read[-1])
    response = group.mc.client.post(group.mc.url("deal-harm"), {"out-amount": 2, "out-targets": target.id})
    assert response.status_code == 204
    assert set(read) == {target}


def test_a_run_of_taps_counts_once_as_unread_with_no_query(group):
    ann, bo = group.ann.character, group.bo.character
    pushes = Pushes(group)
    before = pushes.room.snapshot.unread.of(group.bo.seat, group.table)["count"]
    for value in (1, 2):
        group.ann.does("set-hx", ann, bo, value=value)
    pushes.room.draw()
    group.ann.does("set-hx", ann, bo, value=3)
    assert not [sql for sql in queries_in(pushes.room.draw) if "LIMIT 100" in sql]
    assert pushes.room.snapshot.unread.of(group.bo.seat, group.table)["count"] == before + 1
