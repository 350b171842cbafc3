import pytest
from playwright.sync_api import expect

from tests.browser.people import PHONE, button, field, live, log, press

pytestmark = pytest.mark.sweep
POST = "The pump *stops*.\n\nNobody moves, and the dust settles on the yard."


def test_enter_sends_on_a_keyboard_and_breaks_the_line_on_a_phone(room):
    mc = room.start_table()
    ann = room.join("Ann", "Vesper", PHONE)
    height = field(mc, "Message").bounding_box()["height"]
    field(mc, "Message").fill("One")
    mc.keyboard.press("Shift+Enter")
    mc.keyboard.type("Two")
    assert field(mc, "Message").bounding_box()["height"] > height
    mc.keyboard.press("Enter")
    expect(log(mc)).to_contain_text("One Two")
    assert field(mc, "Message").bounding_box()["height"] == height

    ann.locator("[data-show-pane=log]").first.tap()
    press(ann, "Speaking as Ann")
    press(ann.locator("#dialog"), "Vesper")
    expect(button(ann, "Speaking as Vesper")).to_be_visible()
    field(ann, "Message").fill(POST)
    ann.keyboard.press("Enter")
    ann.reload()
    live(ann).locator("[data-show-pane=log]").first.tap()
    expect(field(ann, "Message")).to_have_value(POST + "\n")
    press(ann, "Send", exact=True)
    expect(log(mc)).to_contain_text("Vesper (Ann) The pump stops.")


def test_picking_a_speaker_leads_on_to_writing(room):
    room.start_table()
    ann = room.join("Ann", "Vesper")
    press(ann, "Speaking as Ann")
    press(ann.locator("#dialog"), "Vesper")
    expect(button(ann, "Speaking as Vesper")).to_be_visible()
    expect(field(ann, "Message")).to_be_focused()


def test_a_stale_edit_keeps_both_wordings(room):
    mc = room.start_table()
    field(mc, "Message").fill("One")
    press(mc, "Send", exact=True)
    other = mc.context.new_page()
    other.goto(mc.url)
    for page, text in ((live(other), "Two"), (mc, "Three")):
        press(page, "Edit: MC One")
        field(page, "What MC says").fill(text)
    press(other, "Save", exact=True)
    expect(log(mc)).to_contain_text("edited Edit Two")

    press(mc, "Save", exact=True)
    expect(mc.locator("#dialog")).to_contain_text("As it now reads Two")
    expect(field(mc, "What MC says")).to_have_value("Three")
    press(mc, "Save", exact=True)
    expect(log(other)).to_contain_text("edited Edit Three")
    press(mc, "Edit: MC Three")
    press(mc, "Undo the last edit")
    expect(log(other)).to_contain_text("edited Edit Two")
