"""The line that waits for a roll, and the MC's durations."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import PHONE, POST, Connection, button, card, field, live, log, press

pytestmark = pytest.mark.sweep

NEXT_LINE = "What you do, for your next roll"


def next_line(page):
    return field(page.get_by_role("region", name="Moves"), NEXT_LINE)


def stat(page, place=0):
    return page.locator(".stat [data-roll], .stat[data-roll]").nth(place)


def test_a_line_waits_through_trouble_and_goes_with_one_roll(room):
    mc = room.start_table()
    ann = room.join("Ann", "Vesper", PHONE)
    next_line(ann).fill("I kick the door")
    connection = Connection(ann)
    expect(next_line(ann)).to_have_value("I kick the door")

    connection.cut()
    stat(ann).click()
    expect(ann.locator("#toast")).to_contain_text("can’t be reached")
    expect(next_line(ann)).to_have_value("I kick the door")
    connection.mend()

    connection.hold()
    stat(ann, 1).click()
    stat(ann, 2).click()
    connection.release_posts()
    connection.release_pushes()
    expect(log(mc).locator(".card")).to_have_count(2)
    expect(log(mc).locator(".card-line")).to_have_text(["I kick the door"])
    ann.reload()
    expect(next_line(live(ann))).to_have_value("")


def test_real_dice_keep_it_and_a_stale_edit_loses_neither_line(room):
    mc = room.start_table()
    ann = room.join("Ann", "Vesper")
    next_line(ann).fill("I wait")
    ann.evaluate("document.body.toggleAttribute('data-real-dice', true)")
    stat(ann).click()
    dice = ann.locator("#real-dice")
    expect(field(dice, NEXT_LINE)).to_have_value("I wait")
    field(dice, NEXT_LINE).fill("I wait, and listen")
    dice.get_by_role("group", name="First die").get_by_label("4").check()
    dice.get_by_role("group", name="Second die").get_by_label("4").check()
    press(dice, "Use these dice")

    press(card(ann, "I wait, and listen"), "Change the line")
    field(ann, "What they do").fill("I run")
    press(card(mc, "I wait, and listen"), "Amend")
    press(mc.locator("#dialog"), "Change the line")
    field(mc, "What they do").fill("She freezes")
    press(mc, "Put it on the card")
    expect(card(ann, "She freezes")).to_be_attached()
    press(ann, "Put it on the card")
    expect(ann.locator("#dialog").get_by_role("alert")).to_contain_text("“She freezes”")
    expect(field(ann, "What they do")).to_have_value("I run")
    expect(button(ann, "Put it on the card")).to_be_enabled()
    press(ann, "Put it on the card")
    expect(log(mc).locator(".card-line")).to_have_text(["I run"])


def test_names_are_suggested_in_each_field_for_a_line(room):
    mc = room.start_table()
    ann = room.join("Ann", "Vesper", PHONE)
    mc.evaluate(
        POST, [mc.locator("body").get_attribute("data-table") + "world/add/", {"name": "Rat", "sort": "threat"}]
    )
    next_line(ann).press_sequentially("I shove @r")
    ann.get_by_role("option", name="Rat").tap()
    expect(next_line(ann)).to_have_value("I shove @Rat ")

    # This redraws the moves, around the field.
    mc.evaluate(POST, [ann.url + "number/cool/", {"value": 2}])
    expect(button(ann, "Roll Cool +2")).to_be_visible()
    expect(next_line(ann)).to_be_focused()
    ann.keyboard.type("at")

    ann.evaluate("document.body.toggleAttribute('data-real-dice', true)")
    stat(ann).click()
    dice = ann.locator("#real-dice")
    field(dice, NEXT_LINE).tap()
    ann.keyboard.type(" @v")
    expect(dice.get_by_role("option", name="Vesper")).to_be_visible()
    ann.keyboard.press("Enter")
    dice.get_by_role("group", name="First die").get_by_label("4").check()
    dice.get_by_role("group", name="Second die").get_by_label("4").check()
    press(dice, "Use these dice")

    ann.locator(".panes [data-show-pane=log]").tap()
    press(card(ann, "I shove"), "Change the line")
    expect(field(ann, "What they do")).to_be_focused()
    ann.keyboard.type(" too")
    ann.keyboard.press("Enter")
    expect(log(mc).locator(".card-line")).to_have_text(["I shove @Rat at @Vesper too"])
    expect(log(mc).locator(".card-line a")).to_have_text(["@Rat", "@Vesper"])


def test_a_wait_grows_with_no_push(room):
    mc = room.start_table()
    ann = room.join("Ann", "Vesper")
    room.join("Bo", "Marrow")
    mc.clock.install()
    mc.reload()
    expect(live(mc).locator("#awaited")).to_be_hidden()
    next_line(ann).fill("@Marrow, duck")
    stat(ann).click()
    expect(mc.locator("#awaited time")).to_have_text("just now")
    expect(mc.locator("#awaited").get_by_role("img", name="connected")).to_be_visible()
    mc.clock.fast_forward("02:05:10")
    expect(mc.locator("#awaited time")).to_have_text("2 h 5 min")
