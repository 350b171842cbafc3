"""The second edition's groups of moves, on a phone and on paper."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.people import PHONE, button, card, press, roll_real, waiting_list

pytestmark = pytest.mark.sweep


def test_a_group_opens_by_keyboard_and_stays_open_through_a_push(room):
    mc = room.start_table(edition="Second edition")
    ann = room.join("Ann", "Vesper", PHONE)
    turn_the_tables = button(ann, "Turn the tables: Sharp")
    expect(turn_the_tables).to_be_hidden()
    ann.locator("#move-group-subterfuge > summary").press("Enter")

    press(ann, "Pin Be the cat")
    expect(ann.get_by_role("list", name="Pinned moves")).to_contain_text("Be the cat")
    roll_real(ann, turn_the_tables, 1, 1)
    roll_real(ann, button(waiting_list(ann), re.compile("^After Turn the tables: Be the mouse")).first, 5, 5)
    expect(card(mc, "You shake them off")).to_be_visible()
    expect(turn_the_tables).to_be_visible()
    expect(button(ann, "Seize by force: Hard")).to_be_hidden()


def test_the_basic_moves_print_on_one_leaf_and_the_groups_on_another(room):
    page = room.open(f"{room.url.rstrip('/')}/rules/second-edition/print/")
    page.evaluate("document.fonts.ready")
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 4
