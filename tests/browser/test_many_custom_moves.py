"""Lists of a table's own moves that are too long to send at once."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import button, log, open_later_tab, press

pytestmark = pytest.mark.sweep

TRICKS = "format = 1\n" + "".join(
    f'[moves.m{number}]\nname = "Trick {number:02}"\nwhen = "When you try your luck"\nstat = "cool"\n'
    for number in range(70)
)


def import_tricks(room):
    mc = room.start_table()
    open_later_tab(mc, "Workshop")
    file = {"name": "tricks.toml", "mimeType": "text/plain", "buffer": TRICKS.encode()}
    mc.locator("#import-homebrew input").set_input_files(file)
    expect(button(mc, "Your 70 moves and playbooks")).to_be_visible()
    return mc


def test_the_mc_pages_searches_and_deletes_in_the_dialog(room):
    mc = import_tricks(room)
    press(mc, "Your 70 moves and playbooks")
    status = mc.locator("#library").get_by_role("status")
    expect(status).to_have_text("Showing 30 of 70")
    press(mc, "Show more")
    expect(status).to_have_text("Showing 60 of 70")
    press(mc, "Delete Trick 45")
    expect(status).to_have_text("Showing 60 of 69")
    mc.get_by_label("Search your moves and playbooks").fill("trick 69")
    mc.keyboard.press("Enter")
    expect(status).to_have_text("Showing 1 of 1")
    press(mc, "Edit Trick 69")
    expect(mc.get_by_role("textbox", name="Name", exact=True)).to_have_value("Trick 69")


def test_typing_in_the_finder_fetches_the_rest_and_narrows_them(room):
    import_tricks(room)
    ann = room.join("Ann", "Vesper")
    ann.locator("#find-move").click()
    ann.get_by_label("Search the moves").press_sequentially("trick 69")
    expect(ann.locator("#found-moves [data-filter-item]:visible")).to_have_count(1)
    expect(ann.locator("#found-moves [data-filter-item]:visible")).to_contain_text("Trick 69")
    ann.keyboard.press("Enter")
    expect(log(ann)).to_contain_text("Trick 69")
