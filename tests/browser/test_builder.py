"""Building a Lost Sword step by step."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import PHONE, POST, button, live, open_step, press

pytestmark = pytest.mark.sweep


def step_heading(page):
    return page.locator(".builder-step h2:visible")


@pytest.fixture
def builders(room):
    """The MC's laptop and phone, at one new Lost Sword."""
    laptop = room.start_table()
    laptop.goto(room.url + laptop.evaluate(POST, [f"{laptop.url}machines/", {}]))
    phone = room.open(laptop.url, PHONE, storage_state=laptop.context.storage_state())
    return live(laptop), live(phone)


def test_each_builder_keeps_their_own_step_through_the_others_picks(builders):
    laptop, phone = builders
    open_step(laptop, "Configuration")
    press(laptop, "Knight")
    expect(phone.locator("#still-needs")).to_contain_text("a preset and 4 systems")
    expect(step_heading(phone)).to_have_text("Preset")

    open_step(phone, "Weapon")
    press(laptop, "Castle")
    expect(phone.locator("#still-needs")).to_contain_text("armor")
    expect(step_heading(phone)).to_have_text("Weapon")
    press(phone, "Back")
    expect(step_heading(phone)).to_have_text("Targeting")
    expect(step_heading(phone)).to_be_focused()
    expect(step_heading(laptop)).to_have_text("Configuration")

    # The Knight has no such step, so the phone goes to the first that needs something.
    press(laptop, "Knight")
    expect(step_heading(phone)).to_have_text("Preset")


def test_on_a_phone_every_step_is_short_with_the_drawing_and_next_in_sight(builders):
    _, phone = builders
    open_step(phone, "Configuration")
    press(phone, "Queen")
    for name in ("Targeting or weapon", "Spare slot", "Configuration", "Preset"):
        open_step(phone, name)
        expect(button(phone, "Next")).to_be_in_viewport(ratio=1)
        assert phone.evaluate("document.documentElement.scrollHeight") < 2 * PHONE["viewport"]["height"]
        phone.evaluate("scrollTo(0, document.documentElement.scrollHeight)")
        expect(phone.locator(".lost-sword-drawing")).to_be_in_viewport(ratio=1)
