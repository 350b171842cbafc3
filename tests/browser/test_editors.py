import pytest
from playwright.sync_api import expect

from tests.browser.audit import faults
from tests.browser.people import PHONE, button, field, live, log, open_later_tab, press, write
from tests.browser.test_future import in_draft, join_draft, on_sheet, pick, saving, take, veteran
from tests.sheets.custom_playbooks.test_playbook_editor import FERRIER, TOLL

pytestmark = pytest.mark.sweep


def dialog(page):
    return page.locator("#dialog")


def test_enter_in_add_gear_takes_the_books_and_a_latecomer_is_highlighted(room):
    mc = room.start_table(edition="First edition")
    press(mc, "Start session")
    ann = room.join("Ann", "Vesper", PHONE)
    expect(mc.get_by_text("Highlight for Vesper").first).to_be_visible()

    press(ann, "Gear", exact=True)
    press(ann, "Add gear or a trapping")
    field(ann, "Search, or name something of your own").fill("magnum")
    ann.keyboard.press("Enter")
    expect(ann.locator("li.item", has_text="Magnum")).to_contain_text("3-harm")
    expect(dialog(ann)).to_be_hidden()
    press(ann, "Add gear or a trapping")
    field(ann, "Search, or name something of your own").fill("mag")
    press(ann, "Add as my own")
    expect(ann.locator("li.item b")).to_have_text(["Magnum", "mag"])


def test_a_copy_of_the_standout_is_edited_and_its_walk_asks_about_a_name(room):
    mc = room.start_table()
    open_later_tab(mc, "Workshop")
    mc.get_by_label("Copy a playbook").select_option(label="Standout")
    stats = in_draft(mc).get_by_role("textbox", name="Stat lines")
    expect(stats).to_have_value("+1 +1 0 0 −1")
    with saving(mc):
        stats.fill("+2 0 +1 0 −1")
        stats.blur()
    write(mc, "Name", "Bystander")
    press(mc, "Add a box")
    write(mc, "The box says", "A second boat")
    expect(mc.locator("#section-improvements option:checked")).to_have_text("None: only the words")
    assert faults(mc) == []
    press(mc, "Put it on the table")

    ann = room.sit("Ann", PHONE)
    press(ann, "Make a character")
    press(on_sheet(ann), "Bystander")
    press(ann, "Next: Stats")
    expect(ann.get_by_role("group", name="Cool").get_by_role("button")).to_have_text(["+2", "+1", "0", "−1"])
    for name in ("Next: Trappings", "A special weapon", "Next: Hx", "Start playing"):
        press(ann, name)
    expect(dialog(ann)).to_contain_text("No name")
    assert faults(ann) == []
    press(ann, "Start anyway")
    expect(log(mc)).to_contain_text("The Bystander is ready to play")
    expect(dialog(ann)).to_be_hidden()


def test_a_new_way_to_get_by_is_written_on_two_screens(room):
    mc = room.start_table()
    ann = room.join("Ann", "Vesper", PHONE)
    press(ann, "Gear", exact=True)
    write(ann, "How you get by", "I take a toll")
    press(mc, "Start session")
    press(mc, "End session")
    press(mc, "End the session")
    ann.get_by_text("Are you content?").first.click()
    button(dialog(ann), "Yes", exact=True).click()
    press(ann, "No: I may change it")
    write(in_draft(ann), "How they get by", "I dive for scrap")
    assert faults(ann) == []
    press(join_draft(live(mc), "A new way to get by"), "Approve the change")
    expect(log(on_sheet(mc))).to_contain_text("I dive for scrap")


def test_a_retired_angel_is_reliable_and_asks_leave_to_return(room):
    mc = room.start_table()
    ann = veteran(room)
    take(ann, "Retire")
    press(in_draft(ann), "They stay nearby")
    pick(ann, "Threat type", "Reliable")
    press(ann, "Retire them")
    bo = room.join_by_typing("Bo", "Marrow", playbook="Angel")
    press(on_sheet(ann), "Their player takes them up")
    expect(dialog(ann)).to_contain_text("Marrow is the Angel now")
    press(ann, "Ask them")
    bo.get_by_text("Share your playbook?").first.click()
    button(dialog(bo), "Yes", exact=True).click()
    expect(log(mc)).to_contain_text("agrees to share")
    mc.locator("[hx-get*='/threat/']").first.click()
    expect(mc.locator("#classify option:checked")).to_have_text("Reliable")
    press(ann, "Their player takes them up")
    expect(log(bo)).to_contain_text("is taken up again")


def test_an_imported_playbook_reuses_its_move_and_its_price_can_be_lowered(room):
    def import_file(text):
        with saving(mc):
            mc.locator("#import-homebrew input").set_input_files(
                {"name": "x.toml", "mimeType": "text/plain", "buffer": text.encode()}
            )

    mc = room.start_table()
    open_later_tab(mc, "Workshop")
    import_file(TOLL)
    expect(button(mc, "Edit Name the toll")).to_be_visible()
    import_file(FERRIER.replace("picks = 1", "picks = 1\nimprovement_cost = 9"))
    expect(log(mc)).to_contain_text("The table already had Name the toll")
    expect(button(mc, "Edit Name the toll")).to_have_count(1)

    ann = room.join_by_typing("Ann", "Vesper", PHONE, playbook="Ferrier")
    press(ann, "XP 7")
    expect(ann.get_by_role("group", name="7 of 9 XP")).to_be_visible()
    press(mc, "Edit Ferrier")
    price = in_draft(mc).get_by_role("spinbutton", name="XP for an improvement")
    with saving(mc):
        price.fill("6")
        price.blur()
    press(mc, "Put it on the table")
    expect(ann.get_by_role("group", name="1 of 6 XP")).to_be_visible()
