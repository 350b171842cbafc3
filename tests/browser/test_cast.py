"""Filtering, sorting and reordering the lists of NPCs, while others change them."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import PHONE, button, field, live, log, press

pytestmark = pytest.mark.sweep

NAMES = ["Zinc", "Señora Ibáñez", "Bilge", "Harrow"]


def names(page):
    return page.locator(".npc b").locator("visible=true")


def handle(page, name):
    return button(page, f"Move {name}")


def middle_of(control):
    box = control.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def reveal(mc, name):
    mc.get_by_role("switch", name=f"Reveal {name}").press("Enter")
    expect(mc.get_by_role("switch", name=f"Reveal {name}")).to_be_checked()


@pytest.fixture
def mc(room):
    mc = room.start_table()
    for name in NAMES:
        expect(button(mc, "Reorder")).to_be_hidden()
        field(mc, "A new NPC or threat").fill(name)
        field(mc, "A new NPC or threat").press("Enter")
        reveal(mc, name)
    return mc


@pytest.fixture
def ann(room, mc):
    ann = room.sit("Ann", PHONE)
    ann.goto(ann.evaluate("location.origin + document.body.dataset.table") + "world/")
    return live(ann)


def test_a_filter_and_a_sort_outlast_a_push(mc, ann):
    ann.get_by_label("Filter by words").fill("IBANEZ")
    expect(names(ann)).to_have_text(["Señora Ibáñez"])
    press(mc, "In scene: Señora")
    expect(ann.locator(".npc-state")).to_have_text("In this scene")
    expect(names(ann)).to_have_text(["Señora Ibáñez"])
    expect(ann.get_by_label("Filter by words")).to_be_focused()
    ann.get_by_label("Filter by words").fill("nobody")
    expect(ann.get_by_text("Nobody matches")).to_be_visible()

    ann.get_by_label("Filter by words").fill("")
    ann.get_by_label("Sort").select_option(label="By name")
    ann.get_by_label("Show", exact=True).select_option(label="Still around")
    press(mc, "More about Harrow")
    press(mc, "Mark dead: Harrow")
    expect(names(ann)).to_have_text(["Bilge", "Señora Ibáñez", "Zinc"])
    expect(mc.locator("#dialog[open]")).to_have_count(0)
    field(mc, "A new NPC or threat").fill("Cask")
    field(mc, "A new NPC or threat").press("Enter")
    reveal(mc, "Cask")
    expect(names(ann)).to_have_text(["Bilge", "Cask", "Señora Ibáñez", "Zinc"])


def test_rows_move_by_keyboard_mouse_and_touch(mc, ann):
    zinc, senora, bilge, harrow = NAMES
    press(mc, "Reorder")
    for key in ("Enter", "ArrowDown", "Escape", "Enter", "ArrowDown", "ArrowDown", "Enter"):
        handle(mc, zinc).press(key)
    expect(log(mc).get_by_text("moves Zinc in the list")).to_have_count(1)
    expect(names(mc)).to_have_text([senora, bilge, zinc, harrow])
    expect(handle(mc, zinc)).to_be_focused()
    press(log(mc).locator(".entry", has_text="moves Zinc"), "Undo")
    expect(names(mc)).to_have_text(NAMES)

    handle(mc, harrow).hover()
    mc.mouse.down()
    top = middle_of(handle(mc, zinc))
    # Well past the middle, since a slow drag has time to scroll the page a little.
    mc.mouse.move(top["x"], top["y"] - 28, steps=4)
    mc.mouse.up()
    expect(log(mc)).to_contain_text("moves Harrow in the list")
    expect(names(mc)).to_have_text([harrow, zinc, senora, bilge])

    # The MC moves one by two taps while Ann's finger is still on another.
    mc.goto(ann.url)
    press(live(mc), "Reorder")
    button(ann, "Reorder").tap()
    touch = ann.context.new_cdp_session(ann)
    start, end = middle_of(handle(ann, zinc)), middle_of(handle(ann, senora))
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [start]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchMove", "touchPoints": [end | {"y": end["y"] + 10}]})
    expect(names(ann)).to_have_text([senora, zinc, bilge, harrow])
    handle(mc, harrow).click()
    handle(mc, bilge).click()
    expect(names(ann)).to_have_text([senora, zinc, harrow, bilge])
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(names(mc)).to_have_text([senora, zinc, harrow, bilge])


def test_a_failed_moves_error_goes_once_another_move_succeeds(mc):
    def move_zinc_down():
        for key in ("Enter", "ArrowDown", "Enter"):
            handle(mc, "Zinc").press(key)

    press(mc, "Reorder")
    mc.route("**/t/**", lambda route: route.abort())
    move_zinc_down()
    expect(mc.locator("#toast")).to_contain_text("can’t be reached")
    mc.unroute("**/t/**")
    # Stops the toast's own timer, which would hide it in the end.
    mc.evaluate("for (let id = setTimeout(() => {}); id > 0; id--) clearTimeout(id)")
    move_zinc_down()
    expect(mc.locator("#toast")).to_be_hidden()


def test_a_threats_sort_saves_as_any_other_field_does_and_brings_its_impulse(room):
    mc = room.start_table()
    field(mc, "A new NPC or threat").fill("Gravel")
    field(mc, "A new NPC or threat").press("Enter")
    mc.locator(".npc .row-title").click()
    sort = mc.get_by_label("What sort of threat")
    mc.context.set_offline(True)
    sort.select_option(label="Collector")
    field(mc, "Private notes").fill("Will deal")
    mc.context.set_offline(False)
    expect(field(mc, "Impulse")).to_have_value("To possess")
    expect(field(mc, "Private notes")).to_be_focused()

    mc.get_by_text("Write a sort of your own").click()
    field(mc, "Type").fill("Scavengers")
    expect(sort).to_have_value("Scavengers")
    expect(field(mc, "Type")).to_be_focused()
    sort.select_option(label="Enforcers")
    expect(field(mc, "Type")).to_have_value("Brutes")
    expect(mc.locator(".npc")).to_contain_text("Enforcers")


def test_someone_who_is_added_out_of_sight_is_a_tap_away(mc):
    mc.set_viewport_size({"width": 360, "height": 480})
    field(mc, "A new NPC or threat").fill("Cask")
    field(mc, "A new NPC or threat").press("Enter")
    press(mc, "Go to Cask")
    expect(button(mc, "In scene: Cask")).to_be_in_viewport()
    expect(button(mc, "Go to Cask")).to_be_hidden()
