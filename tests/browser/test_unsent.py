"""Words in ordinary forms outlive their page, and play goes on whatever the browser's storage does."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import Connection, button, field, is_command, live, log, open_sheet, press, write
from tests.browser.test_gamechangers import one_key_from
from tests.browser.test_saving import not_saved

BLOCK_STORAGE = """for (const name of ["localStorage", "sessionStorage"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("Denied", "SecurityError"); } });
}"""
FILL_STORAGE = """for (let size = 2 ** 23; size >= 1; size /= 2) {
  try { localStorage.setItem("filler", (localStorage.getItem("filler") ?? "") + "x".repeat(size)); } catch {}
}"""


def open_whisper(page):
    press(page, "Whisper to Ann")
    return field(page, "Only the two of you will see it")


@pytest.mark.sweep
def test_a_half_written_message_outlives_the_page_until_it_is_sent(room):
    mc = room.start_table()
    field(mc, "Message").fill("Back in five")
    mc.reload()
    expect(field(live(mc), "Message")).to_have_value("Back in five")

    connection = Connection(mc)
    connection.cut()
    press(mc, "Send")
    expect(mc.locator(".composer .problem")).to_contain_text("can’t be reached")
    connection.mend()
    mc.reload()
    expect(field(live(mc), "Message")).to_have_value("Back in five")

    with mc.expect_response("**/say/"):
        press(mc, "Send")
    expect(log(mc)).to_contain_text("Back in five")
    mc.reload()
    expect(field(live(mc), "Message")).to_have_value("")


@pytest.mark.sweep
def test_two_tabs_each_keep_their_own_draft(room):
    first = room.start_table()
    field(first, "Message").fill("The long post")
    second = first.context.new_page()
    second.goto(first.url)
    expect(field(live(second), "Message")).to_have_value("The long post")
    field(first, "Message").fill("The long post, and more")
    field(second, "Message").fill("A quick aside")
    first.reload()
    expect(field(live(first), "Message")).to_have_value("The long post, and more")

    for page, left in ((second, "The long post, and more"), (first, "")):
        press(page, "Send")
        expect(button(page, "Edit: MC")).to_have_count(1 if left else 2)
        expect(button(page, "Send")).to_be_enabled()
        page.reload()
        expect(field(live(page), "Message")).to_have_value(left)


@pytest.mark.sweep
def test_a_whisper_outlives_its_dialog_until_it_is_sent(room):
    mc = room.start_table()
    ann = room.join("Ann", "Vesper")
    open_whisper(mc).fill("The well is poisoned")
    mc.keyboard.press("Escape")
    expect(open_whisper(mc)).to_have_value("The well is poisoned")
    press(mc, "Send privately")
    expect(log(ann)).to_contain_text("The well is poisoned")
    expect(open_whisper(mc)).to_have_value("")


@pytest.mark.sweep
def test_a_name_that_confirms_a_deletion_is_not_kept(room):
    mc = room.start_table()
    press(mc, "Menu")
    press(mc, "Table settings")
    press(mc, "Delete this table")
    field(mc, "Type the table’s name to delete it").fill("The Salt Flats")
    assert mc.evaluate("Object.keys(localStorage)") == []


@pytest.mark.sweep
def test_a_kept_change_to_saved_words_says_that_it_is_not_saved(room):
    mc = room.start_table()
    press(mc, "Menu")
    field(mc, "What the table calls you").fill("Mo")
    mc.keyboard.press("Escape")
    press(mc, "Menu")
    expect(field(mc, "What the table calls you")).to_have_value("Mo")
    expect(mc.locator("#dialog").get_by_text("Not saved yet")).to_be_visible()


@pytest.mark.sweep
def test_a_link_waits_for_commands_that_are_still_queued(room):
    mc = room.start_table()
    ann = room.join("Ann", "Vesper")
    connection = Connection(ann)
    connection.hold()
    with ann.expect_request(is_command):
        press(ann, "Roll Cool")
    press(ann, "Roll Hard")
    ann.locator("a[href$='chronicle/']").first.click(no_wait_after=True)
    connection.release_posts()
    ann.wait_for_url("**/chronicle/")
    expect(log(mc).locator(".card")).to_have_count(2)


@pytest.mark.sweep
def test_enter_held_down_is_one_roll(room):
    room.start_table()
    ann = room.join("Ann", "Vesper")
    button(ann, "Roll Cool").focus()
    ann.keyboard.down("Enter")
    expect(log(ann).locator(".card")).to_have_count(1)
    expect(button(ann, "Roll Cool")).to_be_enabled()
    ann.keyboard.down("Enter")
    ann.keyboard.up("Enter")
    press(ann, "Roll Hard")
    expect(log(ann)).to_contain_text("Vesper · Hard")
    expect(log(ann).locator(".card")).to_have_count(2)


@pytest.mark.sweep
@pytest.mark.parametrize("script", [BLOCK_STORAGE, FILL_STORAGE], ids=["blocked", "full"])
def test_play_and_saving_go_on_without_storage(room, script):
    mc = room.start_table()
    ann = room.join("Ann", "Vesper")
    open_sheet(mc, "Vesper")
    ann.add_init_script(script)
    connection = Connection(ann)
    press(ann, "Roll Cool")
    expect(log(ann).locator(".card")).to_have_count(1)

    connection.cut()
    field(ann, "Notes").fill("Owes Okra a pump")
    not_saved(ann).click()
    expect(ann.get_by_text("Keep this tab open")).to_be_visible()
    connection.mend()
    expect(field(mc, "Notes")).to_have_value("Owes Okra a pump")


@pytest.mark.sweep
def test_a_change_that_never_gets_through_can_be_discarded_so_that_play_goes_on(room):
    room.start_table()
    ann = room.join("Ann", "Vesper")
    write(ann, "Notes", "Owes Okra")
    ann.route("**/text/notes/", lambda route: route.fulfill(status=502))
    field(ann, "Notes").fill("Owes Okra a pump")
    not_saved(ann).click()
    press(ann, "Discard my change")
    expect(field(ann, "Notes")).to_have_value("Owes Okra")
    press(ann, "Roll Cool")
    expect(log(ann).locator(".card")).to_have_count(1)


@pytest.mark.sweep
def test_groundwork_chosen_offline_is_saved_on_reconnecting(room):
    mc, _ = one_key_from(room, "The Forced Door")
    connection = Connection(mc)
    connection.cut()
    mc.get_by_label("The maelstrom is").select_option("the barrier")
    expect(not_saved(mc)).to_be_visible()
    connection.mend()
    expect(mc.get_by_label("The maelstrom is").locator("option[selected]")).to_have_text("the barrier")
