"""The server's side of saving: late saves, repeats, long texts and last words."""

import re

import pytest
from django.test import Client

from campaigns.events.changes import acting
from campaigns.models import Table
from campaigns.tables.closing import close_campaign
from sheets.models import Hold
from tests.support.drafts import OpenDraft
from tests.support.gamechangers import choose


def test_a_late_number_never_replaces_a_newer_one(group):
    vesper = group.ann.character
    group.mc.does("set-number", vesper, "barter", value=7)
    answer = group.ann.post("set-number", vesper, "barter", value=1, was=0)
    assert (answer.status_code, answer.json()["theirs"]) == (409, "7")
    assert group.ann.does("set-number", vesper, "barter", value=7, was=0) is None
    group.ann.does("set-number", vesper, "barter", value=1, was=7)
    assert group.ann.character.barter == 1


def test_a_command_and_its_repeat_name_the_revision_that_shows_it(group):
    first = group.ann.post("say", command="one", text="Hello")
    revision = group.table.revision
    group.bo.does("say", text="Hi")
    repeat = group.ann.post("say", command="one", text="Hello")
    assert first["X-Revision"] == repeat["X-Revision"] == str(revision)


def test_a_repeat_is_answered_as_the_command_was(group):
    first = group.mc.post("make-character", command="one")
    repeat = group.mc.post("make-character", command="one")
    assert repeat["HX-Redirect"] == first["HX-Redirect"]
    assert "X-Repeat" in repeat
    assert "X-Repeat" not in first
    assert "HX-Redirect" not in group.ann.post("make-character", command="one")


def test_a_seat_can_ask_whether_its_own_command_arrived(group):
    def has_arrived(person, command):
        return person.get("command-arrived", id=command).json()["arrived"]

    group.ann.does("say", command="one", text="Hello")
    group.ann.does("say", text="Sent with no id")
    assert has_arrived(group.ann, "one")
    assert not has_arrived(group.ann, "two")
    assert not has_arrived(group.ann, "")
    assert not has_arrived(group.bo, "one")


def test_a_seat_that_asks_is_told_where_its_own_command_led(group):
    def leads_to(person, command):
        return person.get("command-arrived", id=command).json()["leads_to"]

    answer = group.mc.post("make-character", command="one")
    group.mc.does("say", command="two", text="Hello")
    assert leads_to(group.mc, "one") == answer["HX-Redirect"]
    assert leads_to(group.mc, "two") is None
    assert leads_to(group.ann, "one") is None


def test_a_seat_that_asks_is_told_what_its_own_command_announced(group):
    def announced(person, command):
        return person.get("command-arrived", id=command).json()["announced"]

    group.mc.does("say", command="one", text="Hello")
    group.mc.does("undo", group.table.events.get(command="one"), command="two")
    assert announced(group.mc, "one") == {}
    assert announced(group.mc, "two")["table:undone"]["redo"].endswith("/redo/")
    assert announced(group.ann, "two") == {}


def test_a_second_tap_on_the_last_pip_earns_nothing(group):
    vesper = group.ann.character
    last_pip = {"value": vesper.improvement_cost, "owed": 0}
    group.ann.does("set-number", vesper, "xp", **last_pip)
    assert "has just earned" in group.ann.is_refused("set-number", vesper, "xp", **last_pip)
    assert group.ann.character.improvements_owed == 1


def test_text_is_taken_whole_or_refused_with_its_excess(group):
    assert group.ann.does("say", text="x" * 20_000).text == "x" * 20_000
    assert "167 characters too long" in group.ann.is_refused("say", text="x" * 20_167)
    group.mc.does("prepare", "threat", name="Dremmer")
    assert "1 character too long" in group.mc.is_refused("classify", group.table.threats.get(), value="x" * 81)


def test_a_closed_book_takes_only_words_typed_before_it_closed(group):
    ann, vesper, before = group.ann, group.ann.character, group.table.revision
    with acting(group.mc.seat) as change:
        close_campaign(change)
    assert "only be read" in ann.is_refused("write", vesper, "notes", text="Late", was="", seen=group.table.revision)
    assert "only be read" in ann.is_refused("write", vesper, "notes", text="Late", was="")
    assert "only be read" in ann.is_refused("roll", vesper, "cool", seen=before)
    ann.does("write", vesper, "notes", text="Last words", was="", seen=before)
    assert ann.character.notes == "Last words"


@pytest.mark.parametrize("path", ["/", "/sample/"])
@pytest.mark.slow
def test_a_form_sent_twice_starts_one_table(db, path):
    command_id = re.search(r'name="command" value="(.+?)"', Client().get("/").text)[1]
    form = {"name": "The Salt Flats", "command": command_id}
    first, second = Client().post(path, form), Client().post(path, form)
    assert Table.objects.count() == 1
    assert first["Location"] == second["Location"]
    cookie = f"seat-{Table.objects.get().id}"
    assert first.cookies[cookie].value == second.cookies[cookie].value


def test_an_old_form_is_no_way_into_a_table_that_is_in_use(db):
    form = {"name": "The Salt Flats", "command": "one"}
    first = Client().post("/", form)
    Client().post(Table.objects.get().invite_link, {"name": "Ann"})
    assert Client().post("/", form)["Location"] != first["Location"]


def test_asking_twice_makes_one_character(group):
    cy = group.seat("Cy")
    first, second = cy.post("make-character"), cy.post("make-character")
    assert first["HX-Redirect"] == second["HX-Redirect"]
    assert cy.seat.characters.count() == 1


def test_a_late_hx_never_replaces_a_newer_one(group):
    vesper, marrow = group.ann.character, group.bo.character
    group.ann.does("set-hx", vesper, marrow, value=2)
    assert group.ann.post("set-hx", vesper, marrow, value=1, was=0).json()["theirs"] == "2"


def assert_asks_before_replacing(person, *route, newer, older):
    """Two saves start from the same value. The one that arrives second must start again from the first's."""
    person.does(*route, value=newer)
    answer = person.post(*route, value=older, was=older)
    assert (answer.status_code, answer.json()["theirs"]) == (409, newer)
    person.does(*route, value=older, was=newer)
    assert person.post(*route, value=newer, was=newer).json()["theirs"] == older


def test_a_late_hold_never_replaces_a_newer_one(group):
    hold = Hold.objects.create(character=group.ann.character, label="Luck", points=2)
    assert_asks_before_replacing(group.ann, "set-hold", hold, newer="3", older="1")


def test_a_late_number_in_a_draft_never_replaces_a_newer_one(group):
    group.mc.does("write-homebrew", "playbooks")
    draft = OpenDraft(group)
    key = next(key for key, field in draft.editor.fields.items() if field.kind == "number")
    assert_asks_before_replacing(group.mc, "set-draft", draft.id, key, newer="3", older="1")


def test_a_late_pilot_or_condition_never_replaces_a_newer_one(group):
    group.mc.does("make-lost-sword")
    lost_sword = group.table.lost_swords.get()
    assert_asks_before_replacing(group.mc, "control-lost-sword", lost_sword, "damage", newer="2", older="1")
    assert_asks_before_replacing(
        group.mc, "control-lost-sword", lost_sword, "pilot", newer=group.ann.character.id, older=""
    )


def test_late_groundwork_never_replaces_newer(group):
    choose(group, "new-horizons")
    group.mc.does("prepare", "zone", name="The Drowned Coast")
    assert_asks_before_replacing(group.mc, "plan", "zone", newer=group.table.zones.get().id, older="")
    assert_asks_before_replacing(group.mc, "plan", "maelstrom", newer="the barrier", older="")
