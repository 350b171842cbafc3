import re

import pytest
from playwright.sync_api import expect

from tests.browser.people import PHONE, button, field, live, log, press, roll_real, write
from tests.browser.test_evening import dialog, turn_on_the_tv
from tests.browser.test_gamechangers import (
    build,
    choose,
    join,
    one_key_from,
    post,
    prepare_and_open,
    turn_key,
    unlock,
    visit,
)

pytestmark = pytest.mark.sweep


def test_a_key_comes_back_with_its_character_and_the_lock_follows_the_mcs_edits(room):
    mc = visit(room.start_table(), "gamechanger/")
    prepare_and_open(mc, "A gamechanger of your own", "The Rain")
    dialog(mc).get_by_role("switch").click()
    press(mc, "Done")
    choose(mc, "The Rain", "Each for themself")
    ann = join(room, "Ann", "Vesper")
    mc.locator("summary", has_text="Which gamechanger").click()
    mc.locator(".row-title", has_text="The Rain").click()
    write(mc, "Name", "The Flood")
    press(mc, "Done")
    turn_key(ann, "unlocks The Flood at once, for you alone")

    post(mc, f"../seats/{ann.locator('body').get_attribute('data-seat')}/remove/")
    expect(mc.locator(".gamechanger-header")).to_contain_text("Unlocked for a player who has left")
    mc.keyboard.press("Escape")
    again = room.sit("Annie", PHONE)
    press(again, re.compile("Vesper"))
    expect(mc.locator(".gamechanger-header")).to_contain_text("Unlocked for Annie")


def test_the_shared_screen_points_through_the_door_and_the_notebook_follows(room):
    mc, ann = one_key_from(room, "The Forced Door")
    unlock(mc, ann, "The Forced Door")
    tv = turn_on_the_tv(room, mc)
    write(visit(ann, "world/"), "The table’s notebook", "We owe Gravel a truck.")
    expect(button(mc, "Go on here")).to_have_count(0)
    write(mc, "The other world’s name", "The Green")
    mc.get_by_label("The maelstrom is").select_option(index=1)
    press(mc, "A new Burned Over table")
    press(mc, "Yes, do it")
    expect(tv.locator(".spotlight")).to_contain_text("The story goes on in The Green")
    live(mc).get_by_role("link", name="Follow through the door").click()
    expect(mc.get_by_role("article", name="Vesper", exact=True)).to_be_visible()
    expect(field(visit(mc, "world/"), "The table’s notebook")).to_have_value("We owe Gravel a truck.")


def test_a_later_capsules_machine_is_shut_down_refitted_and_deleted(room):
    mc, ann = one_key_from(room, "The Lost Swords")
    unlock(mc, ann, "The Lost Swords")
    press(mc, "Move on to another gamechanger")
    press(mc, "Yes, do it")
    expect(mc.get_by_role("heading", name="More capsules")).to_be_visible()
    field(mc, "A capsule, and where it lies").fill("Under the silo")
    press(mc, "Place it")
    mc.get_by_role("switch", name="Reveal Under the silo").click()
    press(visit(ann, "gamechanger/"), "Open it for Vesper")
    ann.wait_for_url("**/machines/*/")
    build(live(ann))

    mc.goto(ann.url)
    press(live(mc), "Shut it down")
    expect(ann.locator("#shutdown")).to_contain_text("undecided")
    roll_real(ann, button(ann, re.compile("^Forced offline: Hard shutdown")), 5, 5)
    expect(mc.locator("#shutdown")).to_contain_text("Vesper rolled 11")
    ann.reload()
    press(live(ann), "Climb out")
    expect(button(ann, "Climb into the cockpit")).to_be_visible()
    expect(ann.locator("#shutdown")).to_contain_text("It stays on its feet")

    press(ann, "Start it up again")
    press(ann, "Fire a salvo")
    # Until then, the MC’s page is still moving under the pointer.
    expect(mc.get_by_text("7 of 8 salvos")).to_be_visible()
    press(mc, "Open for a refit")
    press(ann, "Wake it")
    expect(ann.get_by_text("7 of 8 salvos")).to_be_visible()

    mc.get_by_role("combobox", name="Pilot").select_option(label="Nobody: the MC runs it")
    expect(button(mc, "Delete it")).to_be_visible()
    press(mc, "Shut it down")
    expect(ann.locator("#shutdown")).to_contain_text("The MC picks")
    press(mc, "It coasts to a halt")
    expect(ann.locator("#shutdown")).to_contain_text("It takes a bad fall")
    press(mc, "Delete it")
    press(mc, "Yes, do it")
    expect(ann.get_by_role("heading", name="No such Lost Sword")).to_be_visible()
    expect(log(mc)).to_contain_text("deletes Heron")
