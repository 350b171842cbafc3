import pytest
from playwright.sync_api import expect

from tests.browser.audit import faults
from tests.browser.people import PHONE, button, field, live, press, write
from tests.browser.targets import small_targets

pytestmark = pytest.mark.sweep


def middle_of(locator):
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def sector(page, key):
    return page.locator(f'[data-sector="{key}"]:visible')


def token(page):
    return page.locator(".threat-disc-token:visible")


def drag_by_mouse(page, source, target):
    page.mouse.move(**middle_of(source))
    page.mouse.down()
    page.mouse.move(**middle_of(target), steps=4)
    page.mouse.up()


def drag_by_touch(page, source, target):
    touch = page.context.new_cdp_session(page)
    start, end = middle_of(source), middle_of(target)
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [start]})
    for step in range(1, 7):
        point = {axis: start[axis] + (end[axis] - start[axis]) * step / 6 for axis in "xy"}
        touch.send("Input.dispatchTouchEvent", {"type": "touchMove", "touchPoints": [point]})
    # A finger that lifts while moving starts a fling, and Chromium spends the next tap on stopping that.
    page.wait_for_timeout(200)
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_a_threat_is_moved_by_mouse_by_touch_and_by_keys(room):
    laptop = room.start_table()
    laptop.goto(laptop.url + "threat-map/")
    field(live(laptop), "A new NPC or threat").fill("Gravel")
    laptop.keyboard.press("Enter")
    phone = live(room.open(laptop.url, PHONE, storage_state=laptop.context.storage_state()))
    rings = laptop.locator("#threat-rings")

    button(laptop, "Move Gravel").scroll_into_view_if_needed()
    drag_by_mouse(laptop, button(laptop, "Move Gravel"), sector(laptop, "farther-north"))
    expect(token(phone)).to_have_count(1)
    expect(laptop.locator("#dialog")).to_be_hidden()
    drag_by_touch(phone, token(phone), sector(phone, ""))
    expect(token(phone)).to_have_count(0)
    drag_by_touch(phone, button(phone, "Move Gravel"), sector(phone, "center"))
    expect(rings).to_contain_text("Center")

    token(phone).tap()
    phone.get_by_label("Where it is heading").select_option(label="Closer, out")
    expect(rings).to_contain_text("Heading for closer, out")
    write(phone, "Stakes questions, one to a line", "Will his kids live?")
    assert faults(phone, "#dialog") + small_targets(phone, "#dialog") == []
    press(phone, "Done")
    expect(laptop.locator("#threat-stakes")).to_contain_text("Will his kids live?")
    assert faults(phone, "main") + small_targets(phone, "main") == []

    button(laptop, "Move Gravel").press("Enter")
    laptop.locator("#threat-sector").press("ArrowDown")
    expect(rings).to_contain_text("Gravel North")
    expect(laptop.locator("#threat-sector")).to_be_focused()
