"""The line that counts what is waiting, its list, and the room that they take."""

import pytest
from playwright.sync_api import expect

from tests.browser.audit import faults
from tests.browser.people import PHONE, button, card, field, live, press, roll_real, waiting

MOST_DOCK_HEIGHT = 140
TARGET = 44


def ask_for(mc, move):
    press(mc, "Ask Vesper for a move")
    press(mc.locator("#dialog"), move)
    expect(mc.locator("#dialog")).to_be_hidden()


def with_three_waiting(room, device):
    mc = room.start_table()
    ann = room.join("Ann", "Vesper", device)
    roll_real(ann, button(ann, "Read a situation:"), 4, 4)
    ask_for(mc, "Act under fire")
    ask_for(mc, "Confront")
    expect(button(ann, "3 waiting")).to_be_visible()
    return mc, ann


def overlap(one, other):
    one, other = one.bounding_box(), other.bounding_box()
    across = one["x"] < other["x"] + other["width"] and other["x"] < one["x"] + one["width"]
    down = one["y"] < other["y"] + other["height"] and other["y"] < one["y"] + one["height"]
    return across and down


def test_one_thing_is_one_tap_and_can_be_left_for_later(room):
    mc = room.start_table()
    ann = room.join("Ann", "Vesper", PHONE)
    ask_for(mc, "Act under fire")
    expect(ann.locator("#announcer")).to_contain_text("Waiting for you: The MC asks: Act under fire")
    button(ann, "The MC asks").tap()
    expect(card(mc, "Vesper · Act under fire")).to_be_visible()

    ask_for(mc, "Confront")
    press(ann, "1 waiting")
    press(ann, "Later: The MC asks: Confront")
    expect(button(ann, "1 set aside")).to_be_focused()
    press(ann, "1 set aside")
    expect(waiting(ann)).to_be_hidden()
    press(ann, "Log", exact=True)
    press(ann, "1 set aside")
    press(ann, "Bring back")
    expect(button(ann, "1 waiting")).to_be_visible()


@pytest.mark.sweep
def test_an_old_roll_gives_its_room_to_what_is_waiting(room):
    _, ann = with_three_waiting(room, PHONE)
    ann.clock.install()
    ann.reload()
    expect(live(ann).locator(".latest")).to_be_visible()
    ann.clock.fast_forward("00:31")
    expect(ann.locator(".latest")).to_be_visible()
    ann.evaluate("scrollBy(0, 100)")
    expect(ann.locator(".latest")).to_be_hidden()


@pytest.mark.sweep
def test_a_phones_dock_is_small_and_its_targets_are_not(room):
    _, ann = with_three_waiting(room, PHONE)
    expect(ann.locator(".latest")).to_be_visible()
    assert ann.locator(".dock").bounding_box()["height"] <= MOST_DOCK_HEIGHT

    press(ann, "3 waiting")
    press(ann, "Later: The MC asks: Confront")
    press(ann, "Dismiss: The MC asks: Act under fire")
    waiting(ann).get_by_text("2 set aside").click()
    expect(button(ann, "Bring back")).to_have_count(2)
    for control in ann.locator(".dock :is(a, button, summary):visible").all():
        box = control.bounding_box()
        assert min(box["width"], box["height"]) >= TARGET, control.inner_text()
    assert faults(ann, ".dock") == []

    # The list makes way for the card that it leads to.
    waiting(ann).locator("[data-show-entry]").click()
    expect(button(ann, "1 waiting")).to_have_attribute("aria-expanded", "false")
    expect(card(ann, "Read a situation")).to_be_in_viewport()


@pytest.mark.sweep
def test_the_dock_keeps_out_of_the_safe_areas(room):
    _, ann = with_three_waiting(room, PHONE | {"viewport": {"width": 844, "height": 390}})
    insets = {"left": 47, "right": 47, "bottom": 21}
    ann.context.new_cdp_session(ann).send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    press(ann, "3 waiting")
    for control in ann.locator(".dock :is(a, button):visible").all():
        box = control.bounding_box()
        assert insets["left"] <= box["x"] <= 844 - insets["right"] - box["width"], control.inner_text()
        assert box["y"] + box["height"] <= 390 - insets["bottom"], control.inner_text()


@pytest.mark.sweep
def test_the_list_stays_open_and_keeps_focus_as_things_come_and_go(room):
    mc, ann = with_three_waiting(room, PHONE)
    press(ann, "3 waiting")
    later = button(ann, "Later: The MC asks: Confront")
    later.focus()
    ask_for(mc, "Do battle")
    expect(button(ann, "4 waiting")).to_have_attribute("aria-expanded", "true")
    expect(later).to_be_focused()
    press(mc, "Skip Vesper: Act under fire")
    expect(button(ann, "3 waiting")).to_be_visible()
    expect(later).to_be_focused()

    ann.keyboard.press("Enter")
    expect(button(ann, "2 waiting")).to_be_focused()
    expect(ann.locator("#waiting-later")).to_contain_text("Confront")
    ann.keyboard.press("Escape")
    expect(button(ann, "2 waiting")).to_have_attribute("aria-expanded", "false")
    ann.keyboard.press("w")
    expect(button(ann, "The MC asks: Do battle")).to_be_focused()


@pytest.mark.sweep
def test_only_something_new_draws_the_eye_and_a_second_device_follows(room):
    mc, ann = with_three_waiting(room, PHONE)
    laptop = live(room.open(ann.url, storage_state=ann.context.storage_state()))
    laptop.evaluate("document.addEventListener('animationstart', (event) => (event.target.dataset.localMoved = ''))")
    press(ann, "3 waiting")
    press(ann, "Dismiss: The MC asks: Confront")
    expect(button(laptop, "2 waiting")).to_be_visible()
    expect(laptop.locator("#announcer")).not_to_contain_text("Waiting for you")
    expect(waiting(laptop)).not_to_have_attribute("data-local-moved", "")
    ask_for(mc, "Do battle")
    expect(waiting(laptop)).to_have_attribute("data-local-moved", "")


@pytest.mark.sweep
def test_offline_it_says_so_and_the_thing_stays(room):
    _, ann = with_three_waiting(room, PHONE)
    ann.context.set_offline(True)
    press(ann, "3 waiting")
    press(ann, "Dismiss: The MC asks: Confront")
    expect(ann.locator("#toast")).to_contain_text("try again", timeout=30_000)
    ann.context.set_offline(False)
    press(ann, "Dismiss: The MC asks: Confront")
    expect(button(ann, "2 waiting")).to_be_visible()


@pytest.mark.sweep
def test_on_a_laptop_or_a_tablet_it_covers_nothing(room):
    _, ann = with_three_waiting(room, {"viewport": {"width": 1440, "height": 900}})
    columns = [ann.locator(selector) for selector in ("main", ".frame-side", ".frame-log", ".top-bar")]
    for width, height in ((1440, 900), (1280, 720), (1024, 768)):
        ann.set_viewport_size({"width": width, "height": height})
        for _closed_then_open in range(2):
            for scroll in (0, 10_000):
                ann.evaluate("top => scrollTo(0, top)", scroll)
                expect(button(ann, "3 waiting")).to_be_in_viewport(ratio=1)
                expect(field(ann, "Message")).to_be_in_viewport(ratio=1)
                assert not any(overlap(waiting(ann), column) for column in columns)
            press(ann, "3 waiting")

    # Upright, the line is in the row of the panes, and the list takes the foot of the log's column.
    ann.set_viewport_size({"width": 768, "height": 1024})
    line, panes = waiting(ann).bounding_box(), ann.locator(".panes").bounding_box()
    assert (line["y"], line["height"]) == (panes["y"], panes["height"])
    press(ann, "3 waiting")
    for other in ("main", ".frame-log", ".top-bar", ".latest", ".panes"):
        assert not overlap(ann.locator(".waiting-list"), ann.locator(other))
    assert ann.locator("main").bounding_box()["width"] >= 360
    assert faults(ann, ".dock") == []

    # With no Log button to find them under, things that are set aside keep their line.
    for left in ("2 waiting", "1 waiting", "3 set aside"):
        button(ann, "Later:").first.click()
        expect(button(ann, left)).to_be_visible()
    press(ann, "3 set aside")
    expect(button(ann, "3 set aside")).to_have_attribute("aria-expanded", "false")
    expect(button(ann, "3 set aside")).to_be_in_viewport()
