import pytest
from playwright.sync_api import expect

from tests.browser.audit import faults
from tests.browser.people import PHONE, button, live, press

pytestmark = pytest.mark.sweep


def begin(room, playbook):
    ann = room.sit("Ann", PHONE)
    press(ann, "Make a character")
    ann.wait_for_url("**/c/*/")
    press(live(ann), playbook)
    return ann


def press_and_see_result(page, name):
    """Until then, another tap on the same spot is taken for a double tap, and Next can lie on that spot."""
    press(page, name)
    expect(page.locator("[data-local-held]")).to_have_count(0)


def test_next_is_in_reach_on_a_phone_and_the_keyboard_keeps_its_place_in_hx(room):
    room.start_table()
    room.join("Bo", "Marrow")
    room.join("Cy", "Okra")
    ann = begin(room, "Angel")
    expect(ann.locator(".steps-count")).to_contain_text("2 of")
    onward = button(ann, "Next: Stats").bounding_box()
    assert onward["y"] + onward["height"] <= ann.locator(".panes").bounding_box()["y"]
    assert faults(ann) == []
    press(ann, "Next: Stats")
    ann.locator(".creation-stat-line").first.click()
    for name in ("Next: Moves", "Healing touch", "Sixth sense", "Next: Scavenge", "keeps you comfortable"):
        press_and_see_result(ann, name)
    for name in ("Next: Gear", "Stun gun", "Next: Hx"):
        press_and_see_result(ann, name)

    button(ann, "constant companion").first.click()
    none = button(ann, "None of those").last
    none.press("Enter")
    expect(none).to_have_attribute("aria-pressed", "true")
    expect(none).to_be_focused()
    assert faults(ann) == []


def test_an_option_added_by_an_improvement_opens_its_group(room):
    room.start_table(edition="First edition")
    ann = room.join_by_typing("Ann", "Vesper", PHONE, playbook="Hardholder", without="Holding")
    press(ann, "Gear", exact=True)
    press(ann, "Add gear or a trapping")
    button(ann.locator("#dialog"), "Holding").first.click()
    ann.keyboard.press("Escape")
    for name in ("It raids", "It collects", "A factory", "A market"):
        press(ann, name)
    expect(button(ann, "A market")).to_have_attribute("aria-pressed", "true")
    ann.reload()
    live(ann)
    press(ann, "Gear", exact=True)
    expect(button(ann, "A good armory")).to_be_hidden()

    press(ann, "XP 5")
    ann.get_by_role("link", name="Take an improvement").click()
    button(ann, "Take Add an option").first.click()
    ann.locator("#dialog .picks > button").first.click()
    expect(ann.locator("#dialog")).to_be_hidden()
    assert faults(ann) == []
    ann.get_by_role("link", name="Finish Holding").click()
    expect(button(ann, "A good armory")).to_be_visible()
    assert faults(ann) == []
