import pytest
from playwright.sync_api import expect

from tests.browser.people import PHONE, field, live, log, open_later_tab, press, write

pytestmark = pytest.mark.sweep


def test_a_second_ann_is_warned_and_a_removed_one_cannot_come_back(room):
    mc = room.start_table()
    room.sit("Ann")
    other = room.open(room.invite, PHONE)
    other.get_by_label("Your name").fill("ann")
    press(other, "Join the table")
    expect(other.get_by_role("alert")).to_contain_text("Someone called Ann is already at this table")
    expect(other.get_by_label("Your name")).to_have_value("ann")
    press(other, "Join the table")
    live(other)

    press(mc, "Manage ann’s seat", exact=True)
    expect(mc.get_by_label("Reset the invite too")).to_be_checked()
    press(mc, "Remove from the table")
    press(mc, "Yes, do it")
    expect(field(mc, "Invite link")).not_to_have_value(room.invite)
    expect(log(mc)).to_contain_text("The old invite no longer works")
    assert other.request.get(room.invite).status == 404


def test_a_player_is_warned_on_renaming_and_downloads_their_private_notes(room):
    mc = room.start_table()
    ann = room.join("Ann", "Vesper")
    write(ann, "For your eyes only", "I sold the water")
    press(mc, "Menu")
    expect(mc.locator("#dialog")).to_contain_text("leaves out the private notes of Ann")

    press(ann, "Menu")
    with ann.expect_download() as coming:
        ann.get_by_role("link", name="Download your private notes").click()
    assert "I sold the water" in coming.value.path().read_text()

    field(ann, "What the table calls you").fill("MC")
    press(ann, "Rename me")
    expect(ann.locator("#dialog")).to_contain_text("Someone called MC is already at this table")
    press(ann, "Rename me")
    expect(log(mc)).to_contain_text("Ann is now called MC")


def test_an_option_leaves_the_editor_with_its_effects_and_undo_brings_both_back(room):
    mc = room.start_table()
    open_later_tab(mc, "Workshop")
    press(mc, "Write a move")
    mc.wait_for_url("**/drafts/*/")
    live(mc)
    for number, text in enumerate(("Rain", "Riders"), 1):
        press(mc, "Add an option")
        option = mc.get_by_role("group", name=f"Option {number}", exact=True)
        field(option, "Option").fill(text)
        field(option, "Option").blur()
        expect(mc.get_by_label("Preview")).to_contain_text(text)
    rain = mc.get_by_role("group", name="Option 1", exact=True)
    press(rain, "Give it an effect")
    rain.get_by_role("combobox", name="Effect").select_option("xp")
    expect(mc.get_by_label("Preview")).to_contain_text("Rain +1 XP Riders")

    press(mc, "Remove Option 1", exact=True)
    expect(mc.get_by_label("Preview")).not_to_contain_text("XP")
    press(mc, "Undo: MC takes a row out")
    expect(mc.get_by_label("Preview")).to_contain_text("Rain +1 XP Riders")


def test_an_empty_dashboard_shows_the_new_invite_once_it_is_reset(room):
    mc = room.start_table()
    press(mc, "Invite", exact=True)
    press(mc, "Reset the invite")
    press(mc, "Yes, do it")
    in_dialog = field(mc.locator("#dialog"), "Invite link")
    expect(in_dialog).not_to_have_value(room.invite)
    new_invite = in_dialog.input_value()
    press(mc, "Close", exact=True)
    expect(field(mc.get_by_role("main"), "Invite link")).to_have_value(new_invite)

    # Other screens have no such panel.
    mc.get_by_role("link", name="World").click()
    mc.wait_for_url("**/world/")
    press(live(mc), "Invite", exact=True)
    press(mc, "Reset the invite")
    press(mc, "Yes, do it")
    expect(in_dialog).not_to_have_value(new_invite)
    expect(field(mc, "Invite link")).to_have_count(1)
