"""Suggestions after an @, and following a mention from what is waiting."""

import pytest
from playwright.sync_api import expect

from tests.browser.audit import faults
from tests.browser.people import PHONE, log, waiting

pytestmark = pytest.mark.sweep


def message_field(page):
    return page.get_by_role("textbox", name="Message", exact=True)


def test_a_name_is_chosen_by_keyboard_and_its_player_is_led_to_it(room):
    mc = room.start_table()
    ann = room.join("Ann", "Vesper", PHONE)
    room.join("Bo", "Very Old Marrow")
    asked = []
    mc.on("request", lambda request: asked.append(request.url))

    message_field(mc).press_sequentially("Run, ")
    assert not [url for url in asked if "names/" in url or "suggesting" in url]
    message_field(mc).press_sequentially("@ve")
    options = mc.get_by_role("listbox", name="Names").get_by_role("option")
    expect(options).to_have_text(["Vesper character", "Very Old Marrow character"])
    assert faults(mc) == []
    mc.keyboard.press("ArrowDown")
    expect(options.nth(1)).to_have_attribute("aria-selected", "true")
    mc.keyboard.press("ArrowDown")
    mc.keyboard.press("Enter")
    expect(message_field(mc)).to_have_value("Run, @Vesper ")

    mc.keyboard.type("or @ma")
    expect(options).to_have_count(1)
    mc.keyboard.press("Escape")
    mc.keyboard.type("r")
    expect(options).to_have_count(0)
    mc.keyboard.press("Enter")
    expect(log(mc).get_by_role("link", name="@Vesper")).to_be_visible()

    waiting(ann).get_by_role("link", name="mentions Vesper").tap()
    expect(log(ann).get_by_role("link", name="@Vesper")).to_be_in_viewport()
    expect(ann.get_by_role("link", name="mentions Vesper")).to_have_count(0)

    message_field(mc).fill("It begins.\n\n" + "The water rises. " * 200 + "Swim, @Vesper!")
    mc.keyboard.press("Enter")
    waiting(ann).get_by_role("link", name="mentions Vesper").tap()
    expect(log(ann).get_by_text("It begins.", exact=True)).to_be_in_viewport()


def test_a_name_is_tapped_while_a_keyboard_composes_it(room):
    room.start_table()
    ann = room.join("Ann", "Vesper", PHONE)
    ann.locator(".panes [data-show-pane=log]").tap()
    message_field(ann).press_sequentially("@")
    keyboard = ann.context.new_cdp_session(ann)
    keyboard.send("Input.imeSetComposition", {"text": "ve", "selectionStart": 2, "selectionEnd": 2})
    ann.get_by_role("option", name="Vesper").tap()
    expect(message_field(ann)).to_have_value("@Vesper ")
    expect(message_field(ann)).to_be_focused()


def test_a_mention_far_back_opens_the_logs_own_page_and_clears(room):
    mc = room.start_table()
    ann = room.join("Ann", "Vesper")
    for text in ["Wake up, @Vesper.", *(f"Line {number}" for number in range(31))]:
        message_field(mc).fill(text)
        message_field(mc).press("Enter")
    expect(log(ann)).to_contain_text("Line 30")
    ann.reload()
    waiting(ann).get_by_role("link", name="mentions Vesper").click()
    expect(ann.locator(".record[aria-current]")).to_contain_text("Wake up, @Vesper.")
    expect(ann.get_by_role("link", name="mentions Vesper")).to_have_count(0)
