import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.people import PHONE, button, card, field, live, log, press, roll_real, waiting, write

SMALL_LAPTOP = {"viewport": {"width": 1366, "height": 768}}


def dialog(page):
    return page.locator("#dialog")


def on_dashboard(mc, name):
    return mc.get_by_role("article", name=name, exact=True)


def answer(page, question, reply):
    expect(dialog(page)).to_contain_text(question)
    press(dialog(page), reply)


def gather(room, edition):
    mc = room.start_table(edition=edition)
    return mc, room.join("Ann", "Vesper", PHONE), room.join("Bo", "Marrow", PHONE), room.join("Cy", "Okra", PHONE)


def turn_on_the_tv(room, mc):
    press(mc, "Menu")
    press(mc, "Shared screen")
    link = field(mc, "Shared screen link").input_value()
    press(dialog(mc), "Close")
    return live(room.open(link, SMALL_LAPTOP))


def prepare(mc, what, name):
    field(mc, what).fill(name)
    press(mc, f"Add: {what}")
    expect(button(mc, name).first).to_be_attached()


def fight_dremmer(mc, ann, move):
    """Vesper fights bare-handed, and Dremmer has a 2-harm weapon."""
    prepare(mc, "A new NPC or threat", "Dremmer")
    press(mc, "Ask Vesper for a move")
    press(dialog(mc), move)
    roll_real(ann, button(ann, re.compile(f"^The MC asks: {move}")), 5, 5)
    expect(waiting(ann)).not_to_contain_text("The MC asks")

    press(card(mc, move), "Deal harm")
    dialog(mc).get_by_role("checkbox", name="Dremmer").first.check()
    expect(dialog(mc).locator(".working")).to_contain_text(["Dremmer:", "Vesper: 2 harm"])
    press(mc, "Deal it")
    expect(on_dashboard(mc, "Vesper")).to_contain_text("6:00")
    expect(log(mc)).to_contain_text("Dremmer suffers")
    expect(log(ann)).to_contain_text("Vesper suffers 2 harm, now 6:00")
    expect(log(ann)).not_to_contain_text("Dremmer")


def leave(mc, page, name):
    page.context.close()
    expect(on_dashboard(mc, name).get_by_role("img", name="away")).to_be_attached()


def end_the_session(mc):
    press(mc, "End session 1")
    press(mc, "End the session")


def write_up_the_evening(mc, ann, happened):
    """The MC gives the recap a title, and it greets Ann next time."""
    mc.get_by_role("link", name="Read the recap").click()
    mc.wait_for_url("**/chronicle/*/")
    write(live(mc), "Title", "Trouble at the gate")
    write(mc, "Summary", "Vesper held it.")
    with mc.expect_download() as download:
        mc.get_by_role("link", name="Download as Markdown").click()
    markdown = Path(download.value.path()).read_text()
    assert "Trouble at the gate" in markdown
    assert "Dremmer" not in markdown
    for line in happened:
        expect(mc.locator(".recap")).to_contain_text(line)
        assert line in markdown
    vesper = mc.locator(".recap section", has=mc.get_by_role("heading", name="Vesper"))
    expect(vesper).to_contain_text("Suffers 2 harm")

    ann.reload()
    expect(ann.get_by_role("region", name="Last time")).to_contain_text("Trouble at the gate Vesper held it.")


@pytest.mark.sweep
def test_an_evening_of_the_first_edition(room):
    mc, ann, bo, cy = gather(room, "First edition")
    press(mc, "Start session 1")

    # Nobody has set Hx, so everyone is tied and each sheet's owner picks who highlights.
    press(ann, "Pick who highlights")
    answer(ann, "Vesper knows these equally well", "Marrow")
    press(bo, "Highlight for Vesper")
    answer(bo, "Vesper marks XP", "Hard")
    answer(bo, "Marrow knows these equally well", "Okra")
    press(mc, "Answer for You: Highlight for Vesper")
    expect(button(dialog(mc), "Cool")).to_be_visible()
    expect(button(dialog(mc), "Hard")).to_have_count(0)
    press(dialog(mc), "Cool")
    expect(on_dashboard(mc, "Vesper").locator(".player-highlighted dt")).to_have_text(["Cool", "Hard"])

    # Cy hasn't answered, and play goes on.
    expect(waiting(cy)).to_contain_text("Highlight for Marrow")
    fight_dremmer(mc, ann, "Seize by force")
    expect(on_dashboard(mc, "Vesper")).to_contain_text("XP 1/5")

    leave(mc, cy, "Okra")
    end_the_session(mc)
    press(ann, "Who knows you better?")
    answer(ann, "Who came to know Vesper best", "Marrow")
    press(mc, "Answer for Okra: Who knows you better?")
    answer(mc, "Who came to know Okra best", "Vesper")
    press(mc, "Skip Marrow: Who knows you better?")
    expect(waiting(bo)).not_to_contain_text("Who knows you better?")
    expect(button(mc, "Answer for")).to_have_count(0)

    happened = ["Seize by force 10, full hit", "Suffers 2 harm", "Marrow’s Hx with Vesper", "Hx with Okra"]
    write_up_the_evening(mc, ann, happened)


def test_an_evening_of_burned_over(room):
    mc, ann, bo, cy = gather(room, "Burned Over")
    press(mc, "Start session 1")
    press(waiting(ann), "Live day to day")
    roll_real(ann, button(dialog(ann), "Roll"), 6, 5)
    expect(card(mc, "Live day to day")).to_contain_text("Vesper")
    expect(button(mc, "Answer for Vesper")).to_have_count(0)

    # Bo hasn't rolled, and play goes on.
    expect(waiting(bo)).to_contain_text("Live day to day")
    fight_dremmer(mc, ann, "Do battle")

    leave(mc, cy, "Okra")
    end_the_session(mc)
    press(ann, "Who knows you better?")
    answer(ann, "Who came to know Vesper best", "Marrow")
    answer(ann, "Is Vesper content", "No: mark 1 XP")
    expect(on_dashboard(mc, "Vesper")).to_contain_text("XP 1/")
    ann.reload()
    expect(waiting(live(ann))).not_to_contain_text("Are you content?")
    press(ann, "Did you have fun?")
    ann.get_by_label("Anything to add?").fill("More gate, please")
    press(dialog(ann), "Yes")
    expect(log(mc)).to_contain_text("More gate, please")

    press(mc, "Answer for Okra: Who knows you better?")
    answer(mc, "Who came to know Okra best", "Vesper")
    answer(mc, "Is Okra content", "Skip this")
    expect(button(mc, "Answer for Okra")).to_have_count(0)
    expect(on_dashboard(mc, "Okra")).to_contain_text("XP 0/")
    press(mc, "Skip all the rest")
    expect(waiting(bo)).not_to_contain_text("Who knows you better?")
    expect(log(bo)).not_to_contain_text("More gate, please")

    happened = ["Do battle 10, full hit", "Suffers 2 harm", "Marrow’s Hx with Vesper", "Hx with Okra"]
    write_up_the_evening(mc, ann, happened)


def test_a_revealed_clock_appears_without_a_reload_and_hiding_removes_it(room):
    mc = room.start_table()
    ann, tv = room.sit("Ann"), turn_on_the_tv(room, mc)
    prepare(mc, "A new countdown", "The wells")
    write(mc, "3:00", "The water tastes of tin")
    write(mc, "6:00", "The goats die")
    press(mc, "Done")
    press(mc, "Advance The wells")

    mc.get_by_role("switch", name="Reveal The wells").click()
    for page in (ann, tv):
        expect(page.get_by_role("region", name="Countdowns")).to_contain_text("The water tastes of tin")
        assert "The goats die" not in page.content()

    mc.get_by_role("switch", name="Reveal The wells", checked=True).click()
    for page in (ann, tv):
        expect(page.locator("body")).not_to_contain_text("The wells")


@pytest.mark.sweep
def test_six_characters_fit_on_a_laptop_beside_the_log(room):
    mc = room.start_table()
    mc.set_viewport_size(SMALL_LAPTOP["viewport"])
    dashboard = mc.url
    for _ in range(6):
        press(mc, "Prepare a character")
        mc.wait_for_url("**/c/*/")
        press(live(mc), "type it in")
        mc.wait_for_url("**/type-in/*")
        live(mc).get_by_label("Playbook").select_option(label="None of these")
        field(mc, "Name").fill("Mother Lye")
        press(mc, "Open the sheet")
        expect(button(mc, "Edit numbers")).to_be_visible()
        mc.goto(dashboard)
        live(mc)

    # The badly hurt have the most buttons.
    press(mc, "Deal harm to several")
    expect(dialog(mc).locator(".deal-targets input")).to_have_count(6)
    for target in dialog(mc).locator(".deal-targets input").all():
        target.check()
    mc.get_by_role("spinbutton", name="Amount of harm").fill("4")
    press(mc, "Deal it")
    expect(button(mc, "Stabilize")).to_have_count(6)
    for character in on_dashboard(mc, "Mother Lye").all():
        expect(character).to_be_in_viewport(ratio=1)
    expect(mc.get_by_role("heading", name="What just happened")).to_be_in_viewport()
    assert mc.evaluate("[scrollY, document.querySelector('main').scrollTop]") == [0, 0]


@pytest.mark.sweep
def test_a_pause_shows_on_every_screen(room):
    mc = room.start_table()
    ann, tv = room.sit("Ann", PHONE), turn_on_the_tv(room, mc)
    press(ann, "Pause play")
    for page in (mc, ann, tv):
        expect(page.get_by_role("heading", name="Play is paused")).to_be_in_viewport()
    expect(button(tv, "Resume play")).to_have_count(0)

    press(mc, "Resume play")
    for page in (mc, ann, tv):
        expect(page.get_by_role("heading", name="Play is paused")).to_have_count(0)


@pytest.mark.sweep
def test_a_pause_reaches_an_mc_who_has_a_dialog_open(room):
    mc = room.start_table()
    ann = room.sit("Ann", PHONE)
    press(mc, "MC moves")
    expect(dialog(mc)).to_contain_text("Principles")
    press(ann, "Pause play")
    expect(button(mc, "Resume play")).to_be_visible()
    # A click lands only on what is on top.
    button(mc, "Resume play").click(timeout=5000)
    expect(ann.get_by_role("heading", name="Play is paused")).to_have_count(0)
