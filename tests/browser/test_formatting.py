"""A note is formatted at rest, and still edits where it stands."""

import pytest
from playwright.sync_api import expect

from tests.browser.audit import faults
from tests.browser.people import PHONE, Connection, field, live, open_sheet, write
from tests.browser.test_saving import open_threat

pytestmark = pytest.mark.sweep
NOTE = "# Debts\nOwes **Rum** 2*3. See [the map](https://example.org/).\n\n3. rope\n7. *fuel*\n\n> Run.\n- a\n- b"


def test_a_note_shows_its_source_only_while_it_is_edited(room):
    mc = room.start_table()
    ann = room.join("Ann", "Vesper", PHONE)
    notes = field(ann, "Notes")
    write(ann, "Notes", NOTE)
    link = ann.get_by_role("link", name="the map")
    expect(notes).to_have_css("opacity", "0")
    link.click(trial=True)
    assert faults(ann) == []

    at_rest = notes.bounding_box()["height"]
    notes.click(position={"x": 200, "y": 10})
    expect(notes).to_have_css("opacity", "1")
    expect(notes).to_have_value(NOTE)
    assert notes.bounding_box()["height"] == at_rest
    ann.keyboard.press("Tab")
    expect(link).to_be_focused()
    expect(notes).to_have_css("opacity", "0")

    write(open_sheet(mc, "Vesper"), "Notes", "Paid **Gin**")
    expect(ann.locator(".formatted strong")).to_have_text("Gin")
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
