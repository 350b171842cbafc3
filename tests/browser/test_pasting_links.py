import pytest
from playwright.sync_api import expect

from tests.apocalypse.imports.pasting import link
from tests.browser.audit import faults
from tests.browser.people import PHONE, button, field, live, log
from tests.browser.targets import small_targets

pytestmark = pytest.mark.sweep


def test_a_refused_link_is_kept_and_a_double_tap_brings_one_character(room):
    mc = room.start_table()
    ann = room.sit("Ann", PHONE)
    ann.get_by_role("main").get_by_text("Already have one?").click()
    button(ann, "Paste a link").first.click()
    cut_short = link() + "&move_a"
    ann.get_by_label("Links", exact=True).fill(cut_short)
    button(ann, "Bring them in").click()
    expect(ann.get_by_role("alert")).to_contain_text("cut short")
    expect(ann.get_by_label("Links", exact=True)).to_have_value(cut_short)

    ann.get_by_label("Links", exact=True).fill(link(player="Ann", **{"W" * 200: "wide"}))
    button(ann, "Bring them in").dblclick(delay=40)
    expect(field(ann, "Name")).to_have_value("Tansy")
    expect(live(ann).locator("#import-report")).to_contain_text("kept in Tansy’s notes: Player")
    assert faults(ann, "#import-report") + small_targets(ann, "#import-report") == []
    expect(log(mc).get_by_text("brings Tansy from tznind/aw")).to_have_count(1)
