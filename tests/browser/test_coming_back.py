"""Times, what is unread, and notifications."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.people import (
    LAN_NAME,
    LAPTOP,
    PHONE,
    POST,
    Connection,
    button,
    card,
    live,
    log,
    press,
    roll_real,
    waiting,
)

pytestmark = pytest.mark.sweep

# A headless browser shows no notifications, and all its tabs are in front.
STAND_INS = """
window.shown = [];
window.Notification = class {
  static permission = "granted";
  static requestPermission = async () => "granted";
  constructor(title, { body }) { shown.push(body); }
};
"""
HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def send(page, path, **fields):
    page.evaluate(POST, [page.locator("body").get_attribute("data-table") + path, fields])


def another_tab(page):
    tab = page.context.new_page()
    tab.goto(page.url)
    return live(tab)


def above_the_line(page):
    return log(page).locator(".entry:has(~ .log-line.new)")


def test_times_and_days_are_the_readers_own(room):
    mc = room.start_table()
    ann = room.sit("Ann", LAPTOP | {"timezone_id": "Asia/Kathmandu", "locale": "en-GB"})
    ann.clock.install()
    ann.reload()
    send(mc, "say/", text="Dusk")
    time = log(live(ann)).locator(".entry", has_text="Dusk").locator("time")
    moment = datetime.fromisoformat(time.get_attribute("datetime"))
    assert abs(moment - datetime.now(UTC)) < timedelta(minutes=2)
    in_kathmandu = f"{moment + timedelta(hours=5, minutes=45):%H:%M}"
    expect(time).to_have_text(in_kathmandu)
    press(log(mc), "Undo: MC Dusk")
    expect(log(ann)).to_contain_text("Undone by")
    expect(time).to_have_text(in_kathmandu)

    days = log(ann).locator(".log-line.day")
    expect(days.first).to_have_text("Today")
    ann.clock.fast_forward("24:00:00")
    expect(days.first).to_have_text("Yesterday")
    ann.clock.fast_forward("24:00:00")
    expect(days.first).to_have_text(re.compile(r"day,? \d+ \w+"))


def test_what_is_unread_is_counted_until_it_is_on_screen(room):
    mc = room.start_table()
    ann = room.sit("Ann", PHONE)
    other = another_tab(ann)
    for text in ("One", "Two"):
        send(mc, "say/", text=text)
    for page in (ann, other):
        expect(page).to_have_title(re.compile(r"^\(2\) "))
        expect(button(page, "Log", exact=True)).to_have_text("Log2")

    press(ann, "Log", exact=True)
    expect(other).to_have_title(re.compile("^The Salt"))
    send(mc, "say/", text="Three")
    expect(above_the_line(ann)).to_have_count(3)

    ann.evaluate(HIDE, True)
    for number in range(35):
        send(mc, "say/", text=f"Line {number}")
    expect(ann).to_have_title(re.compile(r"^\(35\) "))
    expect(above_the_line(ann)).to_have_count(35)

    other.reload()
    press(live(other), "Log", exact=True)
    expect(ann).to_have_title(re.compile("^The Salt"))
    press(other, "Show earlier")
    expect(above_the_line(other)).to_have_count(35)
    expect(log(other).locator("time:empty")).to_have_count(0)
    other.get_by_role("link", name="Go to where you left off").click()
    expect(log(other).locator(".log-line.new")).to_be_in_viewport()


def test_someone_who_is_far_behind_keeps_their_place_and_can_reach_their_card(room):
    mc = room.start_table()
    ann = room.join("Ann", "Vesper")
    roll_real(ann, button(ann, "Read a person: Sharp"), 4, 4)
    expect(waiting(ann)).to_contain_text("Ask 2")
    sheet = ann.url
    ann.goto("about:blank")
    for number in range(61):
        send(mc, "say/", text=f"Line {number}")
    with ann.expect_response("**/read-mark/"):
        ann.goto(sheet)

    ann.reload()
    press(waiting(live(ann)), "Ask 2")
    expect(card(ann, "Read a person")).to_be_in_viewport()
    expect(above_the_line(ann)).to_have_count(61)

    left_off = ann.get_by_role("link", name="Go to where you left off")
    left_off.click()
    ann.reload()
    live(ann)
    expect(left_off).to_have_count(0)


def test_a_page_that_wakes_puts_the_line_under_all_that_was_missed(room):
    mc = room.start_table()
    ann = room.sit("Ann")
    connection = Connection(ann)
    ann.evaluate(HIDE, True)
    send(mc, "say/", text="Before it slept")
    expect(ann).to_have_title(re.compile(r"^\(1\) "))
    connection.hold_pushes()
    send(mc, "say/", text="While it slept")
    # Its socket is slow to come back, and requests are not.
    ann.evaluate("window.RealSocket = WebSocket; window.WebSocket = class { close() {} }; 0")
    ann.evaluate(HIDE, False)
    ann.wait_for_timeout(1000)
    connection.held_pushes = None
    ann.evaluate("window.WebSocket = RealSocket; dispatchEvent(new Event('online'))")
    expect(log(ann)).to_contain_text("While it slept")
    expect(ann).to_have_title(re.compile("^The Salt"))
    expect(above_the_line(ann)).to_have_count(2)


def test_what_was_read_offline_stays_read_after_the_page_is_closed(room):
    mc = room.start_table()
    ann = room.sit("Ann", PHONE)
    connection = Connection(ann)
    send(mc, "say/", text="Dusk")
    expect(ann).to_have_title(re.compile(r"^\(1\) "))
    connection.cut()
    press(ann, "Log", exact=True)
    ann.wait_for_function("() => Object.keys(localStorage).some((key) => key.startsWith('read-mark'))")
    # So that the next page doesn't open on the log, and nothing is sent as this one closes.
    press(ann, "Table", exact=True)
    ann.evaluate("window.fetch = () => Promise.reject(new Error()); 0")
    url = ann.url
    ann.close()
    send(mc, "say/", text="Dawn")
    later = ann.context.new_page()
    later.goto(url)
    expect(live(later)).to_have_title(re.compile(r"^\(1\) "))


def test_a_whisper_notifies_once_and_only_in_the_background(room):
    mc = room.start_table()
    ann = room.sit("Ann")
    to_ann = f"seats/{ann.locator('body').get_attribute('data-seat')}/whisper/"
    send(mc, to_ann, text="Before")
    ann.context.add_init_script(STAND_INS)
    ann.reload()
    press(live(ann), "Menu")
    press(ann, "Notifications")
    expect(button(ann, "Notifications")).to_have_attribute("aria-pressed", "true")
    tabs = [ann, another_tab(ann)]

    def shown_after(path, text):
        send(mc, path, text=text)
        for tab in tabs:
            expect(log(tab)).to_contain_text(text)
        ann.wait_for_timeout(900)
        return [body for tab in tabs for body in tab.evaluate("shown")]

    ann.evaluate(HIDE, True)
    assert shown_after(to_ann, "While one tab is in front") == []
    tabs[1].evaluate(HIDE, True)
    assert shown_after("say/", "To everyone") == []
    (body,) = shown_after(to_ann, "Behind you")
    assert "whispers to you" in body


def test_plain_http_says_why_there_are_no_notifications(room):
    room.url = room.url.replace("127.0.0.1", LAN_NAME).replace("localhost", LAN_NAME)
    mc = room.start_table()
    press(mc, "Menu")
    press(mc, "Notifications")
    expect(mc.locator("#toast")).to_contain_text("only over HTTPS")
    expect(button(mc, "Notifications")).to_have_attribute("aria-pressed", "false")
