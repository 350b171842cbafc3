"""A note is formatted at rest, and still edits where it stands."""

import pytest
from playwright.sync_api import expect

from tests.browser.audit import faults
from tests.browser.people import PHONE, Connection, button, field, live, open_sheet, press, write
from tests.browser.targets import small_targets
from tests.browser.test_composing import Keyboard
from tests.browser.test_saving import open_threat

pytestmark = pytest.mark.sweep
NOTE = (
    "# Debts\nOwes **Rum** 2*3. See [the map](https://example.org/).\n\n3. rope\n7. *fuel*\n\n> Run.\n- https://a.org"
)


def test_a_note_shows_its_source_only_while_it_is_edited(room):
    mc = room.start_table()
    ann = room.join("Ann", "Vesper", PHONE)
    notes = field(ann, "Notes")
    write(ann, "Notes", NOTE)
    link = ann.get_by_role("link", name="the map")
    expect(notes).to_have_css("opacity", "0")
    link.click(trial=True)
    assert faults(ann) + small_targets(ann, ".formatted") == []

    at_rest = notes.bounding_box()["height"]
    notes.click(position={"x": 200, "y": 10})
    expect(notes).to_have_css("opacity", "1")
    expect(notes).to_have_value(NOTE)
    assert notes.bounding_box()["height"] == at_rest
    ann.keyboard.press("Tab")
    expect(link).to_be_focused()
    expect(notes).to_have_css("opacity", "0")

    write(open_sheet(mc, "Vesper"), "Notes", "Paid **Gin**")
    expect(ann.locator(".formatted strong")).to_have_text(["Gin"])
    expect(notes).to_have_css("opacity", "0")


def test_unsaved_words_are_not_covered_by_the_older_text(room):
    room.start_table()
    ann = room.join("Ann", "Vesper")
    connection = Connection(ann)
    ann.reload()
    write(live(ann), "Notes", "**Old**")
    formatted = ann.locator(".formatted strong")
    expect(formatted).to_be_visible()
    connection.cut()
    field(ann, "Notes").fill("**New**")
    field(ann, "Notes").blur()
    expect(formatted).to_be_hidden()
    expect(field(ann, "Notes")).to_have_css("opacity", "1")
    connection.mend()
    expect(formatted).to_have_text("New", timeout=15_000)
    expect(formatted).to_be_visible()


def test_a_dialog_formats_what_is_typed_in_it(room):
    mc = room.start_table()
    field(mc, "A new NPC or threat").fill("Dremmer")
    mc.keyboard.press("Enter")
    dialog = open_threat(mc)
    write(mc, "Private notes", NOTE)
    expect(dialog.get_by_role("link", name="the map")).to_be_visible()
    expect(field(mc, "Private notes")).to_have_css("opacity", "0")
    write(mc, "Private notes", "Plain")
    expect(dialog.locator(".markdown")).to_have_count(0)
    expect(field(mc, "Private notes")).to_have_css("opacity", "1")


def test_formatting_comes_and_goes_without_breaking_a_word_and_two_peoples_edits_are_merged(room):
    mc = room.start_table()
    ann = room.join("Ann", "Vesper")
    keyboard, notes = Keyboard(ann), field(ann, "Notes")
    write(ann, "Notes", "Owes a pump\nNeeds ")
    open_sheet(mc, "Vesper")
    notes.focus()
    keyboard.compose("み")
    expect(field(mc, "Notes")).to_have_value("Owes a pump\nNeeds み")

    for theirs, bold in (("**two** pumps", ["two"]), ("nothing", []), ("**six** pumps", ["six"])):
        write(mc, "Notes", f"Owes {theirs}\nNeeds み")
        expect(ann.locator(".formatted strong")).to_have_text(bold)
        expect(notes).to_be_focused()
        expect(notes).to_have_css("opacity", "1")
    keyboard.compose("みず")
    keyboard.commit("水")
    ann.keyboard.type(" *now*")
    notes.blur()
    for page in (ann, mc):
        expect(field(page, "Notes")).to_have_value("Owes **six** pumps\nNeeds 水 *now*")
        expect(page.locator(".formatted > .markdown")).to_have_text("Owes six pumps Needs 水 now")
        expect(field(page, "Notes")).to_have_css("opacity", "0")


def test_a_clash_shows_ones_own_words_until_it_is_settled(room):
    mc = room.start_table()
    ann = room.join("Ann", "Vesper")
    write(ann, "Notes", "Owes a **pump**")
    open_sheet(mc, "Vesper")
    ann.route("**/text/notes/", lambda route: route.abort())
    field(ann, "Notes").fill("Owes a **gun**")
    field(ann, "Notes").blur()
    write(mc, "Notes", "Owes a **car**")
    ann.unroute("**/text/notes/")
    expect(button(ann, "Keep theirs")).to_be_visible()
    expect(field(ann, "Notes")).to_have_css("opacity", "1")
    expect(ann.locator(".formatted strong")).to_be_hidden()
    press(ann, "Keep theirs")
    field(ann, "Notes").blur()
    expect(ann.locator(".formatted strong")).to_be_visible()
    expect(ann.locator(".formatted strong")).to_have_text("car")
