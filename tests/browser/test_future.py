import re

import pytest
from playwright.sync_api import expect

from tests.browser.people import (
    PHONE,
    button,
    card,
    field,
    is_command,
    live,
    log,
    open_later_tab,
    press,
    roll_real,
    write,
)


def saving(page):
    return page.expect_response(lambda response: is_command(response.request))


def menu(page, label):
    return page.get_by_role("combobox", name=label).last


def pick(page, label, choice):
    with saving(page):
        menu(page, label).select_option(label=choice)


def in_draft(page):
    page.wait_for_url("**/drafts/*/")
    return live(page)


def join_draft(page, title):
    page.get_by_role("link", name=title).click()
    return in_draft(page)


def back_to_sheet(page):
    page.get_by_role("link", name="Back to the sheet").click()
    on_sheet(page)


def on_sheet(page):
    page.wait_for_url("**/c/*/")
    return live(page)


def take(page, improvement):
    press(page, "Improve", exact=True)
    press(page, f"Take {improvement}")


def undo(mc, sentence):
    with saving(mc) as answer:
        button(log(mc), re.compile(f"^Undo: .*{re.escape(sentence)}")).first.click()
    if answer.value.status == 200:
        with saving(mc) as answer:
            press(mc, "Undo all of it")
    assert answer.value.status == 204


def veteran(room):
    """An Angel with Weird +2 who takes her fifth improvement, and has one more to take."""
    ann = room.join_by_typing("Ann", "Vesper", PHONE, playbook="Angel")
    press(ann, "Edit numbers")
    press(ann, "Improve", exact=True)
    for ticked in range(1, 5):
        button(ann, "Already have it").first.click()
        expect(ann.get_by_role("img", name="Taken")).to_have_count(ticked)
    for label in ("Weird", "Improvements waiting"):
        with saving(ann):
            ann.get_by_role("spinbutton", name=label).fill("2")
            ann.get_by_role("spinbutton", name=label).blur()
    press(ann, "Edit numbers")
    expect(ann.get_by_text("opens in 1 more improvement")).to_be_visible()
    expect(button(ann, "Take Change playbook")).to_have_count(0)
    button(ann, "Take Another Angel move").first.click()
    press(ann, "Sixth sense")
    expect(ann.locator("#dialog")).to_be_hidden()
    return ann


@pytest.mark.sweep
def test_each_option_below_the_line_is_taken_and_undone(room):
    mc = room.start_table()
    ann = veteran(room)

    take(ann, "+1 to any stat")
    press(ann.locator("#dialog"), "+1 Weird")
    press(mc, "Offer Vesper something more?", exact=True)
    press(mc.locator("#dialog"), "Yes")
    press(ann, "The MC offers +1 Ψ", exact=True)
    press(ann.locator("#dialog"), "+1 Ψ")
    expect(ann.locator(".sheet-header")).to_contain_text("Ψ 1")
    expect(button(ann, "Roll Weird +3")).to_be_visible()
    undo(mc, "improves: +1 to any stat")
    expect(button(ann, "Roll Weird +2")).to_be_visible()
    expect(ann.locator(".sheet-header")).to_contain_text("Ψ 0")

    take(ann, "Unlock the advanced moves")
    press(ann, "Moves", exact=True)
    expect(button(ann, "Wage war:")).to_be_visible()
    undo(mc, "improves: Unlock the advanced moves")
    expect(button(ann, "Wage war:")).to_have_count(0)

    take(ann, "Play an additional character")
    expect(ann.get_by_role("heading", name="Who are you?")).to_be_visible()
    live(ann).get_by_role("navigation", name="Your characters").get_by_role("link", name="Vesper").click()
    expect(field(ann, "Name")).to_have_value("Vesper")
    live(ann)
    undo(mc, "improves: Play an additional character")
    expect(ann.get_by_role("navigation", name="Your characters")).to_be_hidden()

    take(ann, "Retire")
    press(in_draft(ann), "Never mind")
    take(on_sheet(ann), "Retire")
    press(in_draft(ann), "They stay nearby, as an NPC")
    pick(ann, "Threat type", "Reliable")
    press(ann, "Retire them")
    expect(log(mc)).to_contain_text("stays nearby as an NPC: Reliable")
    press(on_sheet(ann), "Share them")
    expect(ann.get_by_text("Shared between their player and the MC")).to_be_visible()
    undo(mc, "is shared with the MC")
    undo(mc, "improves: Retire")
    expect(button(ann, "Their player takes them up")).to_have_count(0)

    take(ann, "A custom improvement")
    write(in_draft(ann), "Name", "Salt-cured")
    press(join_draft(mc, "A custom improvement"), "Add an effect")
    pick(ann, "Effect", "Always: more armor")
    with saving(mc):
        expect(menu(mc, "Effect")).to_have_value("armor")
        mc.get_by_role("spinbutton", name="Amount").fill("4")
        mc.get_by_role("spinbutton", name="Amount").blur()
    # Words still on their way must not be overtaken by the approval.
    held = []
    mc.route("**/text/", lambda route: held.append(route), times=1)
    field(mc, "In your own words").fill("Hide like a road.")
    press(mc, "Approve and apply it")
    expect(button(mc, "Approve and apply it")).to_have_attribute("data-local-held", "")
    held[0].continue_()
    back_to_sheet(ann)
    expect(button(ann, "4-armor")).to_be_visible()
    expect(log(on_sheet(mc))).to_contain_text("Hide like a road.")
    undo(mc, "improves: A custom improvement")
    expect(button(ann, "0-armor")).to_be_visible()

    take(ann, "Change playbook")
    pick(in_draft(ann), "New playbook", "Volatile")
    join_draft(mc, "Changing playbook").get_by_role("switch", name="Sixth sense").click()
    expect(ann.get_by_role("switch", name="Sixth sense")).to_have_text("Leave")
    for gain in ann.locator("#section-from-the-volatile").get_by_role("switch").all():
        gain.click()
        expect(gain).to_have_text("Skip")
    press(ann, "Begin the new life")
    steps = on_sheet(ann).get_by_role("navigation", name="Steps")
    expect(button(steps, "Playbook")).to_have_count(0)
    press(steps, "Hx")
    press(ann, "Start playing")
    expect(ann.locator(".sheet-header")).to_contain_text("Volatile, once Angel")
    press(ann, "Improve", exact=True)
    press(ann, "The old sheet: Angel")
    expect(ann.locator("#dialog")).to_contain_text("Sixth sense")
    press(ann, "Close")
    undo(mc, "improves: Change playbook")
    expect(ann.locator(".sheet-header")).not_to_contain_text("Volatile")
    expect(button(ann, "Take Change playbook")).to_be_visible()


@pytest.mark.sweep
def test_a_custom_playbook_is_built_on_two_screens_and_played(room):
    mc = room.start_table()
    ann = room.sit("Ann", PHONE)
    press(ann, "Make a character")
    press(on_sheet(ann), "Build a custom playbook")
    in_draft(ann)
    join_draft(mc, "A custom playbook")

    for label, text in (("Name", "Charon"), ("What it’s called", "Ferryman"), ("How they get by", "Tolls")):
        write(ann, label, text)
    expect(mc.locator("#section-the-playbook")).to_contain_text("Ferryman")
    expect(field(mc, "What it’s called")).to_have_count(0)
    pick(ann, "Aggro", "+2")
    expect(mc.locator(".draft > footer")).to_contain_text("each value of the set once")
    pick(ann, "Weird", "−1")
    pick(ann, "First move", "Healing touch")
    pick(ann, "Second move", "Sixth sense")
    pick(mc, "Price", "6 XP")
    expect(ann.locator("#section-the-price-of-an-improvement")).to_contain_text("6 XP")

    # A row stays open through the other person's changes.
    box = ann.get_by_role("group", name="Improvement 1", exact=True)
    box.locator("summary").click()
    press(mc, "Add something")
    pick(mc, "Effect", "Gain gear that you invent")
    write(mc, "Called", "Barge pole")
    expect(field(ann, "Called")).to_have_value("Barge pole")
    expect(field(box, "The box says")).to_be_visible()
    assert ann.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]

    expect(button(ann, "Approve and build it")).to_have_count(0)
    press(mc, "Approve and build it")
    back_to_sheet(ann)
    press(ann, "Start playing")
    expect(ann.get_by_role("group", name="0 of 6 XP")).to_be_visible()
    roll_real(ann, button(ann, "Healing touch: Weird −1"), 6, 5)
    expect(card(on_sheet(mc), "Healing touch").locator(".throw")).to_have_text("10 Full hit")

    undo(mc, "Healing touch")
    undo(mc, "begins: A custom playbook")
    expect(ann.get_by_role("heading", name="Who are you?")).to_be_visible()


@pytest.mark.sweep
def test_a_love_letter_is_written_with_a_preview_and_its_result_shows_on_a_phone(room):
    mc = room.start_table()
    ann = room.join("Ann", "Vesper", PHONE)
    open_later_tab(mc, "Workshop")
    press(mc, "Write a move or a love letter")
    write(in_draft(mc), "Name", "Dear Vesper")
    pick(mc, "Roll", "Cool")
    expect(mc.get_by_role("complementary", name="Preview")).to_contain_text("Full hit")
    pick(mc, "Give it to", "Vesper alone, as a love letter")
    press(mc, "Finish the move")

    press(ann, "A love letter from the MC")
    roll_real(ann, button(ann.locator("#dialog"), "Roll Cool"), 6, 5)
    expect(card(ann, "Dear Vesper")).to_be_visible()
    expect(card(ann, "Dear Vesper").locator(".throw")).to_have_text("11 Full hit")
