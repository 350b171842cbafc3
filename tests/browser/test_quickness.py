"""The page answers a finger at once, and does no more work late in an evening than early."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.people import PHONE, POST, Connection, button, is_command, log, press

SAY_MANY = f"""async ([address, count]) => {{
  for (let number = 1; number <= count; number++) await ({POST})([address, {{ text: `Line ${{number}}.` }}]);
}}"""


def touch(devtools, kind, box=None):
    points = [{"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}] if box else []
    devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def box_of(control):
    control.evaluate("control => control.scrollIntoView({ block: 'center' })")
    return control.bounding_box()


def test_a_control_looks_pressed_from_the_touch_until_its_result(room):
    room.start_table()
    ann = room.join("Ann", "Vesper", PHONE)
    connection, devtools = Connection(ann), ann.context.new_cdp_session(ann)
    control = button(ann, "Roll Cool")
    # Read within the event itself, so before any frame is drawn.
    control.evaluate("it => (it.onpointerdown = () => (window.atTouch = getComputedStyle(it).backgroundImage))")
    expect(control).to_have_css("background-image", "none")

    connection.hold()
    touch(devtools, "touchStart", box_of(control))
    tint = ann.wait_for_function("() => window.atTouch").json_value()
    assert "gradient" in tint
    with ann.expect_request(is_command):
        touch(devtools, "touchEnd")
    expect(control).to_have_attribute("data-local-slow", "")
    expect(control).not_to_have_attribute("data-local-pressed", "")
    expect(control).to_have_css("background-image", tint)

    connection.release_posts()
    connection.release_pushes()
    expect(control).to_have_css("background-image", "none")
    expect(control).to_have_css("opacity", "1")


@pytest.mark.sweep
def test_each_kind_of_control_shows_a_press_and_forgets_one_that_became_a_scroll(room):
    room.start_table()
    ann = room.join("Ann", "Vesper", PHONE)
    devtools = ann.context.new_cdp_session(ann)

    def check(control):
        box = box_of(control)
        before = ann.screenshot(clip=box)
        # With no real finger, :active can't stand in for the script.
        control.dispatch_event("pointerdown", {"button": 0, "pointerId": 99})
        assert ann.screenshot(clip=box) != before
        control.dispatch_event("pointercancel", {"pointerId": 99})
        touch(devtools, "touchStart", box)
        expect(ann.locator("[data-local-pressed]")).to_have_count(1)
        touch(devtools, "touchCancel")
        expect(ann.locator("[data-local-pressed]")).to_have_count(0)

    for selector in ("button.move-tile-title", ".track > button", ".tabs-bar > button", ".panes > *"):
        check(ann.locator(f"{selector}:visible").first)
    check(button(ann, "Harm 6:00"))
    check(ann.locator("a[href]:visible").last)
    press(ann, "Take harm")
    expect(ann.locator("#dialog")).to_be_visible()
    expect(ann.locator("[data-local-held]")).to_have_count(0)
    check(ann.locator("#dialog label:has([type=checkbox]):visible").first)


@pytest.mark.sweep
def test_a_roll_restyles_only_a_small_part_of_the_page(room):
    room.start_table()
    ann = room.join("Ann", "Vesper", PHONE)
    shown = ann.evaluate("[...document.querySelectorAll('*')].filter((it) => it.checkVisibility()).length")
    for stat in ("Cool", "Hard"):  # the first roll changes the dock's height, which much of the page reads
        room.browser.start_tracing(page=ann, categories=["devtools.timeline"])
        button(ann, f"Roll {stat}").tap()
        expect(ann.locator(".latest")).to_contain_text(stat)
        expect(ann.locator("[data-local-held]")).to_have_count(0)
        events = json.loads(room.browser.stop_tracing())["traceEvents"]
    restyled = [event["args"].get("elementCount", 0) for event in events if event["name"] == "UpdateLayoutTree"]
    assert 0 < max(restyled) < shown / 3


@pytest.mark.sweep
def test_a_long_log_drops_its_oldest_entries_unless_they_are_being_read(room):
    mc = room.start_table()
    ann = room.join("Ann", "Vesper", PHONE)
    address = mc.locator("form.composer").get_attribute("hx-post")
    ann.locator(".panes [data-show-pane=log]").tap()
    mc.evaluate(SAY_MANY, [address, 80])
    expect(log(ann).locator(".entry").first).to_contain_text("Line 80.")
    log(ann).locator(".entry").last.scroll_into_view_if_needed()
    mc.evaluate(SAY_MANY, [address, 15])

    expect(log(mc).locator(".entry").first).to_contain_text("Line 15.")
    expect(button(mc, "Show earlier")).to_be_attached()
    expect(log(mc).locator(".entry")).to_have_count(90)
    ann.wait_for_timeout(2500)
    expect(button(ann, "Show earlier")).to_have_count(0)

    ids = "entries => entries.map((entry) => entry.id)"
    everything = log(ann).locator(".entry").evaluate_all(ids)
    press(mc, "Show earlier")
    expect(log(mc).locator(".entry")).to_have_count(len(everything))
    assert log(mc).locator(".entry").evaluate_all(ids) == everything
