"""Whatever is entered in a field that saves by itself is saved, or is kept where its writer can get at it."""

import re

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from moves.rules import war
from tests.browser.audit import faults
from tests.browser.people import PHONE, Connection, button, field, live, log, open_sheet, press, write
from tests.browser.test_future import in_draft, join_draft, pick, take, veteran
from tests.browser.test_gamechangers import one_key_from, post, unlock, visit


def number(page, label):
    return page.get_by_role("spinbutton", name=label, exact=True)


def not_saved(page):
    return button(page, re.compile("changes? not saved"))


def open_threat(mc):
    mc.locator("button.row-title", has_text="Dremmer").click()
    expect(field(mc, "Private notes")).to_be_visible()
    return mc.locator("#dialog")


def lose_next_answer(page, path):
    """The next save arrives, and nothing more gets through."""
    arrived = []

    def swallow(route):
        if not arrived:
            arrived.append(route.fetch().status)
        route.abort()

    page.route(path, swallow)
    return arrived


@pytest.fixture
def mc(room):
    return room.start_table()


@pytest.fixture
def mc_with_threat(mc):
    field(mc, "A new NPC or threat").fill("Dremmer")
    field(mc, "A new NPC or threat").press("Enter")
    expect(mc.locator("button.row-title", has_text="Dremmer")).to_be_visible()
    return mc


@pytest.fixture
def ann(room, mc):
    """The MC has her sheet open too."""
    ann = room.join("Ann", "Vesper")
    open_sheet(mc, "Vesper")
    return ann


@pytest.mark.sweep
def test_a_threats_numbers_are_saved_when_done_follows_at_once(mc_with_threat):
    mc = mc_with_threat
    number(open_threat(mc), "Harm dealt").fill("4")
    press(mc, "Done")
    press(open_threat(mc), "Raise Armor")
    press(mc, "Done")
    dialog = open_threat(mc)
    expect(number(dialog, "Harm dealt")).to_have_attribute("value", "4")
    expect(number(dialog, "Armor")).to_have_attribute("value", "1")


def test_a_roll_uses_the_number_just_typed_and_waits_for_one_that_was_refused(ann):
    press(ann, "Edit numbers")
    number(ann, "Cool").fill("3")
    press(ann, "Roll Cool")
    expect(log(ann).locator(".card")).to_contain_text("+3")

    number(ann, "Hard").fill("30")
    press(ann, "Roll Hard")
    expect(ann.locator("#toast")).to_contain_text("“Vesper: Hard” isn’t saved")
    expect(ann.locator(".refused")).to_contain_text("Give a whole number from −9 to 9")
    expect(number(ann, "Hard")).to_have_attribute("aria-invalid", "true")
    press(ann, "Discard my change")
    expect(number(ann, "Hard")).to_have_value("0")
    expect(log(ann).locator(".card")).to_have_count(1)


@pytest.mark.sweep
def test_notes_typed_offline_in_a_dialog_that_is_then_closed_are_saved_on_reconnecting(mc_with_threat):
    mc, connection = mc_with_threat, Connection(mc_with_threat)
    dialog = open_threat(mc)
    connection.cut()
    field(dialog, "Private notes").fill("Wants the pump")
    dialog.get_by_label("Size").select_option(index=2)
    expect(dialog.get_by_text("Not saved yet")).to_have_count(2)
    press(mc, "Done")
    expect(not_saved(mc)).to_have_text("2 changes not saved")

    connection.mend()
    expect(not_saved(mc)).to_be_hidden()
    mc.reload()
    expect(field(open_threat(live(mc)), "Private notes")).to_have_value("Wants the pump")
    expect(dialog.get_by_label("Size")).to_have_value("2")


def test_words_typed_offline_outlive_the_tab_and_go_from_any_page(mc, ann):
    Connection(ann).cut()
    field(ann, "Notes").fill("Owes Okra a pump")
    table = ann.url.split("/c/")[0]
    ann.close()
    ann.context.new_page().goto(f"{table}/chronicle/")
    expect(field(mc, "Notes")).to_have_value("Owes Okra a pump")


@pytest.mark.sweep
def test_a_number_stepped_offline_agrees_with_the_sheet_after_reconnecting(ann):
    connection = Connection(ann)
    press(ann, "Edit numbers")
    connection.cut()
    press(ann, "Raise Barter")
    expect(ann.get_by_text("Not saved yet")).to_be_visible()
    connection.mend()
    expect(ann.locator(".ratings")).to_contain_text("Barter +1")
    expect(number(ann, "Barter")).to_have_value("1")
    expect(ann.get_by_text("Not saved yet")).to_be_hidden()


@pytest.mark.sweep
@pytest.mark.parametrize(("choice", "barter"), [("Keep mine", "1"), ("Keep theirs", "7")])
def test_a_number_stepped_offline_asks_before_replacing_a_newer_one(mc, ann, choice, barter):
    connection = Connection(ann)
    press(ann, "Edit numbers")
    connection.cut()
    press(ann, "Raise Barter")
    press(mc, "Edit numbers")
    number(mc, "Barter").fill("7")
    expect(mc.locator(".ratings")).to_contain_text("Barter +7")
    connection.mend()

    expect(ann.locator(".clash")).to_contain_text("changed to 7")
    expect(ann.locator(".ratings")).to_contain_text("Barter +7")
    expect(ann.locator(".field-note")).to_have_count(1)
    press(ann, choice)
    for page in (ann, mc):
        expect(number(page, "Barter")).to_have_value(barter)
        expect(page.locator(".ratings")).to_contain_text(f"Barter +{barter}")


@pytest.mark.sweep
def test_a_save_whose_answer_was_lost_never_clashes_with_its_own_writer(mc, ann):
    arrived = lose_next_answer(ann, "**/text/notes/")
    field(ann, "Notes").fill("Owes Okra")
    expect(ann.get_by_text("Not saved yet")).to_be_visible()
    assert arrived == [204]
    field(ann, "Notes").fill("Owes Okra a pump")
    write(mc, "Notes", "Owes Okra\nHates goats")
    ann.goto("about:blank")
    ann.unroute("**/text/notes/")
    ann.go_back()
    for page in (mc, ann):
        expect(field(page, "Notes")).to_have_value("Owes Okra a pump\nHates goats")
    expect(ann.locator(".clash")).to_have_count(0)


@pytest.mark.sweep
def test_two_peoples_new_lines_are_merged_and_the_caret_stays_by_its_words(mc, ann):
    write(ann, "Notes", "Shared")
    expect(field(mc, "Notes")).to_have_value("Shared")
    ann.route("**/text/notes/", lambda route: route.abort())
    field(ann, "Notes").fill("Shared\nAnn’s")
    write(mc, "Notes", "Shared\nThe MC’s line")
    ann.unroute("**/text/notes/")
    expect(field(ann, "Notes")).to_have_value("Shared\nThe MC’s line\nAnn’s")
    ann.keyboard.type(" line")
    expect(field(mc, "Notes")).to_have_value("Shared\nThe MC’s line\nAnn’s line")


MERGES = [
    # What both started from, mine, theirs, whether it asks, and both together.
    ("a\nb", "a\nb\nmine", "a\nb\ntheirs", False, "a\nb\ntheirs\nmine"),
    ("a\n", "a\nmine", "a\ntheirs", False, "a\ntheirs\nmine"),
    ("a", "a\nsame\nmine", "a\nsame\ntheirs", False, "a\nsame\ntheirs\nmine"),
    ("a\nb", "A\nb", "a\nB", False, "A\nB"),
    ("a\nb", "a\nb, more", "a\nb\ntheirs", False, "a\nb, more\ntheirs"),
    ("a\nb\nc", "a\nc", "a\nb\nc\nd", False, "a\nc\nd"),
    ("One red car. Two dogs.", "One blue car. Two dogs.", "One red car. Two cats.", False, "One blue car. Two cats."),
    ("a\nOwes a pump\nz", "a\nOwes a gun\nz", "a\nOwes a car\nz", True, "a\nOwes a car / gun\nz"),
    ("Tall.", "Tall. Kind.", "Tall. Loud.", True, "Tall. Loud. Kind."),
    ("a\nb\nc", "a\nc", "a\nb, more\nc", True, "a\nb, more\nc"),
    ("", "same\nmine", "same\ntheirs", True, "same\ntheirs\n\nmine"),
]
MERGE = """async ([base, wanted, theirs]) => {
  const { merge } = await import("/static/js/saving/merge.js");
  const merged = merge({ base, wanted, theirs });
  return [merged.overlaps.length > 0, merged.both];
}"""


@pytest.mark.sweep
def test_a_merge_asks_only_where_edits_overlap_and_repeats_nothing(room):
    page = room.open(room.url)
    assert [(*case[:3], *page.evaluate(MERGE, case[:3])) for case in MERGES] == MERGES


@pytest.mark.sweep
def test_two_tabs_share_what_is_unsaved_and_save_it_once(mc, ann):
    other = ann.context.new_page()
    other.goto(ann.url)
    ann.context.route("**/text/notes/", lambda route: route.abort())
    field(ann, "Notes").fill("One")
    expect(field(other, "Notes")).to_have_value("One")
    field(other, "Notes").fill("One, two")
    ann.context.unroute("**/text/notes/")
    for page in (mc, ann, other):
        expect(field(page, "Notes")).to_have_value("One, two")
        expect(page.locator("[data-local-unsaved]")).to_have_count(0)


@pytest.mark.sweep
def test_a_tab_that_writes_back_what_it_read_a_moment_ago_loses_nothing_typed_in_another(mc, ann):
    other = ann.context.new_page()
    other.goto(ann.url)
    ann.context.route("**/text/notes/", lambda route: route.abort())
    field(ann, "Notes").fill("One")
    read_earlier = ann.evaluate("Object.entries(localStorage).find(([key]) => key.endsWith('/text/notes/'))")
    expect(field(other, "Notes")).to_have_value("One")
    field(other, "Notes").fill("One, two")
    expect(field(ann, "Notes")).to_have_value("One, two")

    ann.evaluate("([key, entry]) => localStorage.setItem(key, entry)", read_earlier)
    ann.context.unroute("**/text/notes/")
    expect(field(mc, "Notes")).to_have_value("One, two")


@pytest.mark.sweep
def test_a_long_message_is_taken_whole_or_kept_with_its_excess(mc):
    field(mc, "Message").focus()
    mc.keyboard.insert_text("a" * 666 + "z")
    press(mc, "Send")
    expect(log(mc)).to_contain_text("a" * 666 + "z")

    field(mc, "Message").focus()
    mc.keyboard.insert_text("🔥" * 20_003)
    expect(mc.get_by_text("That is 3 characters too long. It takes at most 20,000 characters.")).to_be_visible()
    press(mc, "Send")
    expect(field(mc, "Message")).to_have_value("🔥" * 20_003)
    field(mc, "Message").fill("🔥" * 20_000)
    press(mc, "Send")
    expect(log(mc)).to_contain_text("🔥" * 20_000)


@pytest.mark.sweep
def test_the_front_page_says_how_far_over_a_name_is(room):
    page = room.open(room.url)
    field(page, "Table name").fill("x" * 81)
    expect(page.get_by_text("That is 1 character too long.")).to_be_visible()
    field(page, "Table name").fill("x" * 80)
    expect(page.get_by_text("too long")).to_be_hidden()


@pytest.mark.sweep
def test_a_refused_text_can_be_mended_after_its_dialog_has_closed(mc_with_threat):
    mc = mc_with_threat
    field(open_threat(mc), "Name").fill("D" * 85)
    expect(mc.locator("#dialog")).to_contain_text("5 characters too long")
    press(mc, "Done")
    not_saved(mc).click()
    expect(mc.locator("#unsaved")).to_contain_text("5 characters too long")
    expect(field(mc, "Dremmer: Name")).to_have_value("D" * 85)
    field(mc, "Dremmer: Name").fill("Dez")
    expect(mc.locator("button.row-title", has_text="Dez")).to_be_visible()
    expect(mc.locator("#unsaved")).to_be_hidden()


@pytest.mark.sweep
def test_words_for_something_deleted_can_be_read_and_discarded(room, mc):
    ann = room.join("Ann", "Vesper", PHONE)
    connection = Connection(ann)
    connection.cut()
    field(ann, "Pronouns").fill("she/her")
    press(open_sheet(mc, "Vesper"), "Edit numbers")
    press(mc, "Delete character")
    expect(log(mc)).to_contain_text("deletes Vesper")
    connection.mend()

    not_saved(ann).click()
    expect(ann.locator("#unsaved")).to_contain_text("It has been deleted")
    expect(field(ann, "Vesper: Pronouns")).to_have_value("she/her")
    assert faults(ann) == []
    press(ann, "Discard my change")
    expect(not_saved(ann)).to_be_hidden()
    assert ann.evaluate("Object.keys(localStorage)") == []


@pytest.mark.sweep
def test_an_improvement_is_approved_with_the_amount_just_typed(room, mc):
    ann = veteran(room)
    take(ann, "A custom improvement")
    write(in_draft(ann), "Name", "Salt-cured")
    press(join_draft(mc, "A custom improvement"), "Add an effect")
    pick(mc, "Effect", "Always: more armor")
    number(mc, "Amount").fill("4")
    press(mc, "Approve and apply it")
    ann.get_by_role("link", name="Back to the sheet").click()
    expect(button(ann, "4-armor")).to_be_visible()


@pytest.mark.sweep
def test_a_position_is_rolled_in_the_column_of_the_harm_just_typed(mc, ann):
    table, character = re.search(r"/t/(\w+)/c/(\w+)/", ann.url).groups()
    post(mc, reverse("learn-move", args=[table, character, "wage-war"]), on="1")
    press(ann, "Wage war:")
    in_draft(ann)
    for label, text in (("Your forces", "Ten riders"), ("Your objective", "Hold it"), ("Position", "The bridge")):
        field(ann, label).first.fill(text)
    mc.goto(ann.url)
    expect(live(mc).locator(".draft-row").first).to_contain_text("The bridge")
    for label, text in (("Enemy forces", "Raiders"), ("Enemy objective", "Cross it")):
        field(mc, label).first.fill(text)
    number(mc, "Harm you’d deal").first.fill("6")
    button(mc, "Roll for this position").first.click()
    position = mc.locator(".draft-row").first
    expect(position).to_contain_text("Report:")
    expect(position).to_contain_text("Harm you’d deal 6")
    expect(position).to_contain_text(f"The balance {war.balance(6, 2).capitalize()}")


@pytest.mark.sweep
def test_last_words_reach_a_book_that_closed_while_they_were_typed(room):
    mc, ann = one_key_from(room, "Epilogues")
    unlock(mc, ann, "Epilogues")
    write(visit(ann, "gamechanger/"), "What becomes of Vesper", "She drives west")
    press(ann, "That’s my tale told")
    expect(button(mc, "Close the book")).to_be_visible()
    connection = Connection(ann)
    connection.cut()
    field(ann, "What becomes of Vesper").fill("She drives west until the road ends.")
    ann.locator("[aria-label=Message]").evaluate("box => box.value = 'Thanks, all'")
    post(mc, reverse("end-with-epilogues", args=[re.search(r"/t/(\w+)/", mc.url)[1]]))
    connection.mend()

    for page in (mc, ann):
        expect(page.locator(".book .book-epilogue")).to_contain_text("until the road ends.")
    not_saved(ann).click()
    expect(field(ann, "Message")).to_have_value("Thanks, all")
