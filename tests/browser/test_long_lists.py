"""A long list starts with its first rows, and fetches the rest as they are needed."""

import pytest
from playwright.sync_api import expect

from apocalypse.screens.cast import FIRST_NPCS
from tests.browser.people import POST, field, live, next_held, press

pytestmark = pytest.mark.sweep

COUNT = FIRST_NPCS + 25
LAST = f"Rat {COUNT - 1}"


def post(page, path, **data):
    page.evaluate(POST, [page.locator("body").get_attribute("data-table") + path, data])


def id_of(row):
    return row.get_attribute("id").rpartition("-")[2]


def long_cast(room):
    """The MC's page, just loaded. Only the last row says "toll"."""
    mc = room.start_table(edition="First edition")
    for number in range(COUNT):
        post(mc, "prep/threat/", name=f"Rat {number}")
    last_id = id_of(mc.locator(".cast-list > li", has_text=LAST))
    post(mc, f"prep/threat/{last_id}/text/description/", text="Keeps the toll")
    mc.reload()
    expect(live(mc).locator(".npc")).to_have_count(FIRST_NPCS)
    return mc, last_id


def test_the_rest_of_a_long_list_is_there_for_a_filter_a_link_and_a_scroll(room):
    mc, last_id = long_cast(room)
    last = mc.locator(".cast-list > li", has_text=LAST)
    mc.get_by_label("Filter by words").fill("toll")
    expect(mc.locator("#cast-count")).to_have_text(f"1 of {COUNT}")
    expect(last).to_be_visible()

    address = mc.url
    mc.goto("about:blank")
    mc.goto(f"{address}#show-prep-{last_id}")
    expect(last).to_contain_text("Keeps the toll")
    expect(last).to_be_in_viewport()
    expect(last).to_be_focused()

    mc.goto("about:blank")
    mc.goto(address)
    live(mc).get_by_label("Sort").select_option(label="Newest first")
    expect(mc.locator(".cast-list > li").first).to_contain_text("Keeps the toll")


def test_rows_keep_what_they_show_when_their_group_goes_and_comes_back(room):
    mc = room.start_table(edition="First edition")
    post(mc, "prep/front/", name="The drought")
    front_id = id_of(mc.locator("#fronts > li"))
    for number in range(8):
        post(mc, "prep/threat/", name=f"Rat {number}")
        post(mc, f"prep/threat/{id_of(mc.locator('#threats > li'))}/front/", value=front_id)
        expect(mc.locator("#fronts .npc")).to_have_count(number + 1)
    field(mc, "A new front").fill("Half typed")
    post(mc, f"prep/front/{front_id}/text/name/", text="The flood")
    expect(mc.locator("#fronts header")).to_contain_text("The flood")
    expect(mc.locator("#fronts .npc")).to_have_count(8)

    in_order = [f"Rat {number}" for number in range(8)]
    post(mc, f"prep/front/{front_id}/discard/")
    expect(mc.locator("#threats > .npc b")).to_have_text(in_order)
    expect(mc.locator("#fronts")).to_be_hidden()
    press(mc.locator(".entry", has_text="deletes The flood"), "Undo")
    expect(mc.locator("#fronts .npc b")).to_have_text(in_order)
    expect(mc.locator("[data-unloaded]")).to_have_count(0)
    expect(field(mc, "A new front")).to_have_value("Half typed")


def test_the_rest_is_there_for_printing_and_finding_and_the_page_says_when_it_cannot_be_had(room):
    mc, last_id = long_cast(room)
    last = mc.locator(f"#prep-{last_id}")
    on_paper = "row => { dispatchEvent(new Event('beforeprint')); return row.textContent; }"
    assert "Keeps the toll" in last.evaluate(on_paper)

    mc.reload()
    live(mc).route("**/rows/*", lambda route: route.abort())
    mc.keyboard.press("Control+f")
    expect(mc.locator("#line")).to_have_text("Behind", timeout=15_000)
    expect(mc.locator("#offline")).to_contain_text("out of date")
    mc.unroute("**/rows/*")
    expect(last).to_contain_text("Keeps the toll")
    expect(live(mc).locator("#offline")).to_be_hidden()


def test_a_late_answer_does_not_draw_over_what_was_pushed_since(room):
    mc, last_id = long_cast(room)
    held = []
    mc.route("**/rows/*", lambda route: held.append((route, route.fetch())))
    mc.get_by_label("Filter by words").fill("Rat")
    route, old_answer = next_held(mc, held)

    last = mc.locator(f"#prep-{last_id}")
    post(mc, f"prep/threat/{last_id}/discard/")
    expect(last).to_have_count(0)
    press(mc.locator(".entry", has_text=f"deletes {LAST}"), "Undo")
    expect(last).to_have_count(1)
    post(mc, f"prep/threat/{last_id}/text/description/", text="Waives the toll")
    expect(last).to_contain_text("Waives the toll")

    route.fulfill(response=old_answer)
    expect(mc.locator("[data-unloaded]")).to_have_count(0)
    expect(last).to_contain_text("Waives the toll")
