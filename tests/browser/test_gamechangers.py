import re
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from tests.browser.people import PHONE, button, card, field, live, log, open_step, press, roll_real, waiting_list, write
from tests.browser.test_evening import dialog, prepare, turn_on_the_tv

pytestmark = pytest.mark.sweep


def post(page, url, **form):
    seat = page.evaluate("({...document.body.dataset})")
    headers = {"HX-Request": "true", "X-CSRFToken": seat["csrf"], "X-Seat": seat["seat"]}
    response = page.request.post(urljoin(page.url, url), form=form, headers=headers)
    assert response.ok, response.text()


def visit(page, place):
    page.goto(urljoin(page.url, page.locator("body").get_attribute("data-table") + place))
    return live(page)


def join(room, name, character):
    return room.join_by_typing(name, character, PHONE, playbook="Operator")


def turn_key(page, promise):
    """Starts on the player's sheet, and skips the sessions that it takes to earn five improvements."""
    boxes = page.locator("[hx-post$='/tick/']").evaluate_all("all => all.map((box) => box.getAttribute('hx-post'))")
    for url in boxes[:5]:
        post(page, url, on="1")
    post(page, f"{boxes[0].partition('improve/')[0]}number/owed/", value="1")
    waiting_list(page).get_by_text("Take an improvement").click()
    press(page, "Take Unlock a gamechanger")
    expect(dialog(page)).to_contain_text(promise)
    press(page, "Turn my key")
    expect(dialog(page)).to_be_hidden()


def see_the_moment(pages, text):
    # Before dismissing any, since the moment passes by itself.
    for page in pages:
        expect(page.locator("#moment:visible")).to_contain_text(text)
    for page in pages:
        page.keyboard.press("Escape")


def choose(mc, *options):
    for option in options:
        press(mc, f"Choose {option}")
        expect(mc.locator(".gamechanger-header")).to_contain_text(option)


def prepare_and_open(mc, what, name):
    field(mc, what).fill(name)
    press(mc, f"Add: {what}")
    expect(dialog(mc)).to_be_visible()


def one_key_from(room, gamechanger):
    mc = visit(room.start_table(), "gamechanger/")
    choose(mc, gamechanger, "First key")
    return mc, join(room, "Ann", "Vesper")


def unlock(mc, ann, text):
    turn_key(ann, "at once, for everyone")
    see_the_moment([mc, ann], text)


def vote(mc, ann, bo, cy, tv):
    press(mc, "Open both ballots")
    for page, choice in ((ann, "The Lost Swords"), (bo, "Epilogues")):
        waiting_list(page).get_by_text("Vote on the gamechanger").click()
        page.wait_for_url("**/gamechanger/")
        press(live(page), f"Vote for {choice}")
        press(page, "Vote for Two keys")
    write(ann, re.compile("^Your comment on which gamechanger"), "Giant robots, please")
    expect(bo.get_by_text("Giant robots, please").first).to_be_visible()
    press(bo, "Vote for The Lost Swords")
    expect(tv.locator(".lock")).to_contain_text("2 for The Lost Swords")
    expect(tv.locator(".lock")).to_contain_text("Yet to vote: Cy")
    press(visit(cy, "gamechanger/"), "Vote for New Horizons")
    expect(mc.locator(".lock")).to_contain_text("Everyone has voted")
    choose(mc, "The Lost Swords", "Two keys")
    expect(log(cy)).to_contain_text("The Lost Swords")


def build(ann):
    write(ann, "Its name", "Heron")
    press(ann, "Patient and ruthless")
    press(ann, "Next")
    press(ann, "Knight")
    open_step(ann, "Weapon")
    for system in ("Long-range energy lance", "Missile pod"):
        press(ann, system)
        expect(ann.locator(".lost-sword-slots")).to_contain_text(system)
    # The Knight's other two slots are for flight and stealth.
    expect(button(ann, "Heavy armor", include_hidden=True)).to_have_count(0)
    open_step(ann, "Flight")
    press(ann, "Jumpjets")
    press(ann, "Next")
    press(ann, "Adaptive camo")
    expect(ann.locator(".lost-sword-drawing .gauges dd")).to_have_text(["+1", "+2", "3", "2"])
    open_step(ann, "Review")
    press(ann, "Wake it")
    expect(ann.locator(".lost-sword-drawing")).to_be_in_viewport()
    press(ann, "Climb into the cockpit")
    expect(button(ann, "Climb out")).to_be_visible()


def pick_weapon(mc, side, name):
    weapons = dialog(mc).locator(f"select[name={side}-in_play]")
    weapons.select_option(label=weapons.locator("option", has_text=name).first.text_content())


def fight(mc, ann):
    prepare(visit(mc, ""), "A new NPC or threat", "Dremmer")
    press(mc, "Ask Vesper for a move")
    press(dialog(mc), "Do battle")
    roll_real(ann, button(ann, re.compile("^The MC asks: Do battle")), 5, 5)
    press(card(mc, "Do battle"), "Deal harm")
    dialog(mc).get_by_role("checkbox", name="Dremmer").first.check()
    pick_weapon(mc, "back", "energy lance")
    expect(dialog(mc).locator(".working")).to_contain_text(["Dremmer: 4 harm", "Heron: 4 harm"])
    dialog(mc).get_by_label("3-harm reaches Vesper").check()
    dialog(mc).get_by_label("Disable its Jumpjets").check()
    press(mc, "Deal it")
    expect(log(mc)).to_contain_text("Dremmer suffers")
    expect(log(ann)).to_contain_text("Vesper suffers")
    expect(ann.get_by_text("Needs a garage")).to_be_visible()
    expect(ann.get_by_role("switch", name="Jumpjets works")).not_to_be_checked()


def meet_an_enemy_lost_sword(mc, ann):
    press(visit(mc, "gamechanger/"), "A Lost Sword for you to run")
    mc.wait_for_url("**/machines/*/")
    write(live(mc), "Its name", "Shrike")
    for pick in ("Cunning and impatient", "Knight", "Glidewings", "Adaptive camo", "EMP shockwave", "Heavy armor"):
        press(mc, pick)
        expect(button(mc, pick)).to_have_attribute("aria-pressed", "true")
        press(mc, "Next")
    press(mc, "Wake it")
    expect(button(mc, "Harm it")).to_be_visible()
    expect(ann.locator("body")).not_to_contain_text("Shrike")
    mc.get_by_role("switch", name="Reveal it").click()
    expect(ann.locator("#lost-sword-links")).to_contain_text("Shrike")

    press(mc, "Harm it")
    dialog(mc).get_by_role("checkbox", name="Shrike").uncheck()
    dialog(mc).get_by_role("checkbox", name="Heron").check()
    pick_weapon(mc, "out", "Shrike: EMP")
    press(mc, "Deal it")
    roll_real(ann, button(ann, re.compile("^EMP hit: Hard shutdown")), 3, 3)
    expect(card(mc, "Hard shutdown")).to_contain_text("Pick 2")


def test_a_table_votes_turns_two_keys_and_fights_with_a_lost_sword(room):
    mc = room.start_table()
    ann, bo, cy = join(room, "Ann", "Vesper"), join(room, "Bo", "Marrow"), room.sit("Cy", PHONE)
    tv = turn_on_the_tv(room, mc)
    vote(visit(mc, "gamechanger/"), ann, bo, cy, tv)
    field(mc, "A capsule, and where it lies").fill("Under the silo")
    press(mc, "Place it")

    turn_key(visit(bo, ""), "still need 1 more key")
    expect(tv.locator(".lock")).to_contain_text("In the lock: Bo")
    turn_key(visit(ann, ""), "at once, for everyone")
    see_the_moment([mc, ann, bo, cy, tv], "The Lost Swords")

    expect(visit(ann, "gamechanger/").get_by_text("No sealed capsule is known")).to_be_visible()
    mc.get_by_role("switch", name="Reveal Under the silo").click()
    press(ann, "Open it for Vesper")
    ann.wait_for_url("**/machines/*/")
    build(live(ann))
    fight(mc, ann)

    press(ann, "Fire a salvo")
    expect(ann.get_by_text("7 of 8 salvos")).to_be_visible()
    expect(button(ann, "Repair in the field")).to_have_count(0)
    press(ann, "Repair in a garage")
    expect(ann.get_by_role("switch", name="Jumpjets works")).to_be_checked()
    meet_an_enemy_lost_sword(mc, ann)


def test_changing_the_guard_swaps_the_seats_live(room):
    mc, ann = one_key_from(room, "Changing the Guard")
    write(mc, "Private notes", "Dremmer is her father")
    unlock(mc, ann, "Changing the Guard")
    press(visit(ann, "gamechanger/"), "I volunteer")
    press(mc, "Hand over, keeping my notes")
    press(mc, "Yes, do it")

    expect(field(ann, "A new NPC or threat")).to_be_visible()
    expect(button(mc, "Make a character")).to_be_visible()
    expect(mc.get_by_role("link", name="Dashboard")).to_have_count(0)
    assert "her father" not in visit(ann, "gamechanger/").content()
    assert "her father" in visit(mc, "world/").content()


def test_epilogues_close_the_book_and_the_mc_can_reopen_it(room):
    mc, ann = one_key_from(room, "Epilogues")
    post(mc, "../session/start/")
    unlock(mc, ann, "Epilogues")
    write(visit(ann, "gamechanger/"), "What becomes of Vesper", "She drives west until the road ends.")
    expect(field(mc, "What becomes of Vesper")).to_have_value("She drives west until the road ends.")
    press(ann, "That’s my tale told")
    press(mc, "Close the book")
    press(mc, "Yes, do it")

    for page in (mc, ann):
        expect(page.locator(".book")).to_contain_text("She drives west until the road ends.")
        expect(page.get_by_text("The end", exact=True)).to_be_visible()
    expect(button(ann, "Reopen the campaign")).to_have_count(0)
    press(live(mc), "Reopen the campaign")
    expect(button(ann, "Pause play")).to_be_visible()
    expect(field(mc, "A new NPC or threat")).to_be_visible()


def test_the_forced_door_leads_to_a_linked_table_with_the_same_characters(room):
    mc, ann = one_key_from(room, "The Forced Door")
    write(mc, "The other world’s name", "The Green")
    write(mc, "What the players will learn of it", "It never burned.")
    mc.get_by_label("The maelstrom is").select_option(index=1)
    unlock(mc, ann, "The Forced Door")
    old_table = ann.locator("body").get_attribute("data-table")
    press(mc, "A new Burned Over table")
    expect(mc.get_by_role("heading", name="A new Burned Over table?", exact=True)).to_be_visible()
    press(mc, "Yes, do it")

    expect(ann.locator(".book")).to_contain_text("It never burned.")
    for page in (mc, ann):
        page.get_by_role("link", name="Follow through the door").click()
        expect(page.locator("body")).not_to_have_attribute("data-table", old_table)
    expect(mc.get_by_role("article", name="Vesper", exact=True)).to_be_visible()
    expect(ann.get_by_role("heading", name="Vesper").first).to_be_visible()
    expect(visit(ann, "book/").get_by_role("link", name="The Salt Flats")).to_have_attribute("href", old_table)


def test_new_horizons_reveals_the_hidden_zone_and_its_barrier(room):
    mc, ann = one_key_from(room, "New Horizons")
    prepare_and_open(mc, "A new hard zone", "The Drowned Coast")
    press(mc, "Done")
    write(mc, "The barrier that cuts it off", "A wall of storms")
    assert "Drowned" not in visit(ann, "world/").content()

    unlock(mc, visit(ann, ""), "The Drowned Coast comes into play")
    expect(visit(ann, "world/").get_by_role("main")).to_contain_text("A wall of storms")


def test_the_mcs_own_gamechanger_keeps_its_secret_until_it_unlocks(room):
    mc = visit(room.start_table(), "gamechanger/")
    prepare_and_open(mc, "A gamechanger of your own", "The Long Rain")
    write(mc, "Outline", "The sky changes its mind.")
    write(mc, "Groundwork, one step to a line", "Show clouds\nShow a drowned well")
    write(mc, "What is revealed when it unlocks", "The flats are a sea again.")
    dialog(mc).get_by_role("switch").click()
    press(mc, "Done")
    choose(mc, "The Long Rain", "First key")
    press(mc, "Show clouds")
    expect(button(mc, "Show clouds")).to_have_attribute("aria-pressed", "true")
    ann = join(room, "Ann", "Vesper")
    assert "a sea again" not in visit(ann, "gamechanger/").content()

    unlock(mc, visit(ann, ""), "The flats are a sea again.")
    press(mc, "Move on to another gamechanger")
    press(mc, "Yes, do it")
    expect(mc.get_by_text("Already unlocked: The Long Rain")).to_be_visible()
    expect(visit(ann, "book/").locator(".book")).to_contain_text("The flats are a sea again.")
