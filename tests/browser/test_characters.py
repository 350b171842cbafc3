import pytest
from playwright.sync_api import expect

from tests.browser.people import PHONE, button, card, field, live, log, press, roll_real, waiting_list


def test_a_nine_with_help_shows_as_ten_with_the_full_hits_picks_on_every_screen(room):
    mc = room.start_table(edition="First edition")
    ann, bo = room.join("Ann", "Vesper", PHONE), room.join("Bo", "Marrow")
    roll_real(ann, button(ann, "Seize by force: Hard"), 5, 4)
    expect(card(bo, "Seize by force")).to_contain_text("Pick 2")

    press(card(bo, "Seize by force"), "Help")
    bo.get_by_label("How do you step in?").fill("I kill the lights")
    roll_real(bo, button(bo, "Roll Hx"), 4, 4)

    expect(ann.locator("#latest .throw-total")).to_have_text("10")
    press(ann, "Pick 3: Seize by force")
    for page in (mc, ann, bo):
        expect(card(page, "Seize by force").locator(".throw")).to_have_text("10 Full hit")
        expect(card(page, "Seize by force")).to_contain_text("Pick 3")
    card(ann, "Seize by force").locator(".picks button").first.click()
    expect(card(mc, "Seize by force")).to_contain_text("2 left")


def test_a_newcomer_walks_from_playbook_to_first_roll_and_can_stop_half_way(room):
    room.start_table()
    bo = room.join("Bo", "Marrow")
    ann = room.sit("Ann", PHONE)
    press(ann, "Make a character")
    ann.wait_for_url("**/c/*/")
    press(live(ann), "Angel")
    press(ann, "Suture")
    press(ann, "Next: Stats")
    ann.locator(".creation-stat-line").first.click()
    press(ann, "Next: Moves")
    press(ann, "Healing touch")
    press(ann, "Next: Scavenge")
    expect(ann.locator("#toast")).to_have_text("Still to do: Angel moves (pick 1).")

    ann.goto(room.url)
    ann.get_by_role("link", name="The Salt Flats").click()
    for name in (
        "Sixth sense",
        "Next: Scavenge",
        "keeps you comfortable",
        "Next: Gear",
        "Stun gun",
        "Next: Hx",
    ):
        press(ann, name)
    press(ann, "constant companion")
    expect(bo.get_by_role("link", name="Set Hx with Suture")).to_be_visible()
    press(ann, "Start playing")
    press(ann, "Healing touch: Weird −1")
    expect(log(bo)).to_contain_text("Suture · Healing touch")


def test_slash_finds_and_rolls_a_move(room):
    room.start_table()
    ann = room.join("Ann", "Vesper")
    ann.keyboard.press("/")
    expect(ann.get_by_label("Search the moves")).to_be_focused()
    ann.keyboard.type("brain scan")
    ann.keyboard.press("Enter")
    expect(card(ann, "Deep brain scan")).to_contain_text("Declared")


@pytest.mark.sweep
def test_a_question_is_asked_and_answered_and_an_improvement_taken(room):
    mc = room.start_table()
    ann = room.join_by_typing("Ann", "Vesper", playbook="Angel")
    roll_real(ann, button(ann, "Read a person: Sharp"), 6, 6)
    reading = card(ann, "Read a person")
    reading.locator("summary").click()
    reading.get_by_label("Fill in the blank").fill("open the gate")
    press(reading, "Ask")
    card(mc, "Read a person").get_by_role("textbox", name="open the gate").fill("Water")
    expect(reading.get_by_role("textbox", name="open the gate")).to_have_value("Water")

    press(ann, "XP 6")
    waiting_list(ann).get_by_role("link", name="Take an improvement").click()
    button(ann, "Take Another Angel move").first.click()
    press(ann, "Ambulance")
    expect(ann.locator("#dialog")).to_be_hidden()
    press(ann, "Gear", exact=True)
    expect(field(ann, "What your Ambulance is called")).to_be_visible()
