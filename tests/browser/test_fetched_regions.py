"""A page fetches the regions that a push only names."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import PHONE, field, live, log, next_held, press, write

pytestmark = pytest.mark.sweep


def test_the_chronicle_catches_up_after_failed_and_late_fetches_and_keeps_what_is_typed(room):
    mc = room.start_table()
    table_url = mc.url
    press(mc, "Start session")
    ann = room.sit("Ann", PHONE)
    ann.goto(f"{table_url}chronicle/")
    live(ann)
    mc.goto(f"{table_url}chronicle/")
    live(mc)

    ann.route("**/regions/*", lambda route: route.abort())
    field(mc, "Message").fill("The pump stops.")
    press(mc, "Send", exact=True)
    expect(log(mc)).to_contain_text("The pump stops.")
    press(mc, "Star a moment")
    with ann.expect_event("requestfailed"):
        press(mc.locator("#dialog"), "The pump stops.")
    expect(ann.locator("#line")).to_have_text("Behind", timeout=15_000)
    expect(ann.locator("#offline")).to_contain_text("out of date")
    ann.unroute("**/regions/*")
    expect(ann.locator(".recap")).to_contain_text("“The pump stops.”")
    expect(live(ann).locator("#offline")).to_be_hidden()

    # An answer from before Ann's own title arrives after it was saved.
    held = []
    ann.route("**/regions/*", lambda route: held.append((route, route.fetch())))
    mc.get_by_label("Date").fill("2024-03-04")
    route, old_answer = next_held(ann, held)
    with ann.expect_response(lambda response: response.url.endswith("/title/")):
        field(ann, "Title").fill("Dry days")
    route.fulfill(response=old_answer)
    expect(ann.get_by_label("Date")).to_have_value("2024-03-04")
    expect(field(ann, "Title")).to_have_value("Dry days")
    expect(field(ann, "Title")).to_be_focused()

    route, new_answer = next_held(ann, held)
    route.fulfill(response=new_answer)
    ann.unroute("**/regions/*")
    expect(ann.get_by_role("heading", name="Session 1: Dry days")).to_be_visible()
    field(ann, "Title").blur()
    expect(field(mc, "Title")).to_have_value("Dry days")
    write(mc, "Title", "Wet days")
    expect(field(ann, "Title")).to_have_value("Wet days")
