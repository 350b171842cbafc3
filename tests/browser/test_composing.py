"""Keyboards that compose text, through Chromium's own input method."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.people import LAPTOP, Connection, button, field, is_command, live, log, open_sheet, press, write

ANDROID = LAPTOP | {"user_agent": "Mozilla/5.0 (Linux; Android 14) Chrome/140.0.0.0 Mobile Safari/537.36"}
KEEP_THE_SOCKET = "WebSocket = class extends WebSocket { constructor(url) { super(url); window.socket = this; } }"


class Keyboard:
    def __init__(self, page):
        self.session = page.context.new_cdp_session(page)

    def compose(self, text):
        self.session.send(
            "Input.imeSetComposition", {"text": text, "selectionStart": len(text), "selectionEnd": len(text)}
        )

    def commit(self, text):
        self.session.send("Input.insertText", {"text": text})


def press_as_safari_does(control, key):
    """Safari tells the page of the key that ended a word once it has ended. Returns whether the key went on to act."""
    event = "new KeyboardEvent('keydown', {key, keyCode: 229, bubbles: true, cancelable: true})"
    return control.evaluate(f"(control, key) => control.dispatchEvent({event})", key)


def number(page, label):
    return page.get_by_role("spinbutton", name=label, exact=True)


def dialog(page):
    return page.locator("#dialog")


@pytest.fixture
def mc(room):
    return room.start_table()


@pytest.fixture
def ann(room, mc):
    """She and the MC both have Vesper's sheet open."""
    page = room.join("Ann", "Vesper")
    open_sheet(mc, "Vesper")
    return page


@pytest.mark.sweep
def test_a_word_is_composed_whole_while_someone_else_edits_the_same_text(mc, ann):
    keyboard, notes = Keyboard(ann), field(ann, "Notes")
    write(ann, "Notes", "Owes a pump\nNeeds ")
    notes.focus()
    keyboard.compose("み")
    expect(field(mc, "Notes")).to_have_value("Owes a pump\nNeeds み")

    write(mc, "Notes", "Owes two pumps\nNeeds み")
    press(mc, "Harm 9:00")
    expect(button(ann, "Harm 9:00")).to_have_attribute("aria-pressed", "true")
    keyboard.compose("みず")
    expect(notes).to_have_value("Owes a pump\nNeeds みず")
    keyboard.commit("水")
    for page in (ann, mc):
        expect(field(page, "Notes")).to_have_value("Owes two pumps\nNeeds 水")


@pytest.mark.sweep
def test_a_merge_waits_for_a_run_of_korean_syllables(mc, ann):
    connection = Connection(ann)
    keyboard, notes = Keyboard(ann), field(ann, "Notes")
    write(ann, "Notes", "Owes a pump\nNeeds ")
    expect(field(mc, "Notes")).to_have_value("Owes a pump\nNeeds ")
    connection.hold()
    notes.focus()
    keyboard.compose("ㅁ")
    write(mc, "Notes", "Owes two pumps\nNeeds ")
    connection.release_posts()
    connection.release_pushes()
    expect(field(mc, "Notes")).to_have_value("Owes two pumps\nNeeds ㅁ")

    keyboard.compose("물")
    keyboard.commit("물")
    keyboard.compose("ㅌ")
    keyboard.compose("통")
    keyboard.commit("통")
    for page in (ann, mc):
        expect(field(page, "Notes")).to_have_value("Owes two pumps\nNeeds 물통")


@pytest.mark.sweep
def test_leaving_in_the_middle_of_a_word_keeps_it_and_the_other_persons_edit(mc, ann):
    keyboard = Keyboard(ann)
    write(ann, "Notes", "Owes a pump\nNeeds ")
    field(ann, "Notes").focus()
    keyboard.compose("wa")
    expect(field(mc, "Notes")).to_have_value("Owes a pump\nNeeds wa")
    write(mc, "Notes", "Owes two pumps\nNeeds wa")
    press(mc, "Harm 9:00")
    expect(button(ann, "Harm 9:00")).to_have_attribute("aria-pressed", "true")
    keyboard.compose("water")
    ann.reload()
    for page in (ann, mc):
        expect(field(page, "Notes")).to_have_value("Owes two pumps\nNeeds water")

    field(live(ann), "Message").focus()
    keyboard.compose("みず")
    ann.reload()
    expect(field(ann, "Message")).to_have_value("みず")


@pytest.mark.sweep
def test_the_keys_that_pick_or_drop_a_word_do_nothing_else(mc, ann):
    keyboard, message = Keyboard(ann), field(ann, "Message")
    message.focus()
    keyboard.compose("みず")
    ann.keyboard.press("Enter")
    keyboard.commit("水")
    assert not press_as_safari_does(message, "Enter")
    expect(message).to_have_value("水")
    expect(message).to_be_focused()

    press(ann, "Find a move")
    search = ann.get_by_role("searchbox", name="Search the moves")
    expect(search).to_be_focused()
    keyboard.compose("ｒｅａｄ")
    expect(dialog(ann).locator("[data-filter-item]:visible").first).to_contain_text("read", ignore_case=True)
    ann.keyboard.press("Enter")
    ann.keyboard.press("Escape")
    keyboard.commit("ｒｅａｄ")
    assert not press_as_safari_does(search, "Enter")
    assert not press_as_safari_does(search, "Escape")
    expect(search).to_have_value("ｒｅａｄ")
    expect(search).to_be_focused()

    press(dialog(ann), "Close", exact=True)
    message.press("Enter")
    # Commands go in order, so a roll would have come before this.
    expect(log(mc)).to_contain_text("水")
    expect(log(mc).locator(".card")).to_have_count(0)


@pytest.mark.sweep
def test_enter_that_picks_a_name_does_not_join_the_table(room, mc):
    page = room.open(room.invite)
    keyboard = Keyboard(page)
    page.get_by_label("Your name").focus()
    keyboard.compose("あん")
    page.keyboard.press("Enter")
    keyboard.commit("杏")
    page.keyboard.press("Enter")
    expect(log(live(page))).to_contain_text("杏")
    expect(log(page)).not_to_contain_text("あん")


@pytest.mark.sweep
def test_send_and_androids_go_key_take_the_unfinished_word_once(room, mc):
    ann = room.sit("Ann", ANDROID)
    keyboard, message = Keyboard(ann), field(ann, "Message")
    message.fill("Bring ")
    keyboard.compose("water")
    # As in Safari, this tap doesn't move the focus.
    button(ann, "Send", exact=True).dispatch_event("click")
    expect(log(mc)).to_contain_text("Bring water")
    expect(message).to_be_focused()

    keyboard.compose("Quickly")
    expect(message).to_have_value("Quickly")
    ann.keyboard.press("Enter")
    expect(log(mc)).to_contain_text("Quickly")
    expect(message).to_have_value("")


@pytest.mark.sweep
def test_a_message_that_failed_comes_back_after_the_next_word(mc):
    held = []
    mc.route("**/say/", lambda route: held.append(route))
    keyboard, message = Keyboard(mc), field(mc, "Message")
    message.fill("Bring")
    with mc.expect_request("**/say/"):
        message.press("Enter")
    keyboard.compose("み")
    held[0].fulfill(status=400, json={"error": "Not now."})
    expect(mc.get_by_text("Not now.")).to_be_visible()
    keyboard.compose("みず")
    keyboard.commit("水")
    expect(message).to_have_value("Bring\n水")


@pytest.mark.sweep
def test_a_word_may_pass_the_limit_on_its_way_to_fitting(mc, ann):
    keyboard, name = Keyboard(ann), field(ann, "Name")
    name.fill("あ" * 79)
    with ann.expect_response(lambda response: not response.ok):
        keyboard.compose("みずうみ")
    keyboard.commit("湖")
    for page in (ann, mc):
        expect(field(page, "Name")).to_have_value("あ" * 79 + "湖")
    expect(ann.get_by_text("too long")).to_have_count(0)


@pytest.mark.sweep
def test_a_line_break_from_the_keyboard_does_not_enter_a_name(mc, ann):
    field(ann, "Name").fill("Dez")
    Keyboard(ann).session.send("Input.dispatchKeyEvent", {"type": "char", "text": "\r"})
    ann.keyboard.type("i")
    expect(field(mc, "Name")).to_have_value("Dezi")


@pytest.mark.sweep
def test_a_word_is_composed_whole_in_the_list_of_what_is_not_saved(mc, ann):
    ann.route("**/text/notes/", lambda route: route.abort())
    field(ann, "Notes").fill("Needs ")
    press(ann, "1 change not saved")
    row = ann.locator("#unsaved").get_by_role("textbox")
    row.press("End")
    keyboard = Keyboard(ann)
    keyboard.compose("み")
    ann.unroute("**/text/notes/")
    expect(field(mc, "Notes")).to_have_value("Needs ")
    expect(ann.locator("#unsaved-opener")).to_have_attribute("hidden", "")
    keyboard.compose("みず")
    keyboard.commit("水")
    expect(field(mc, "Notes")).to_have_value("Needs 水")


@pytest.mark.sweep
def test_a_push_that_would_move_the_field_waits_for_the_word(mc):
    mc.add_init_script(KEEP_THE_SOCKET)
    mc.reload()
    live(mc)
    # Safari lacks this, so there a field that is moved loses the focus.
    mc.evaluate("delete Element.prototype.moveBefore")
    name = field(mc, "A new countdown")
    # A push finds its region by id.
    name.evaluate("field => (field.closest('section').id = 'around-the-form')")
    region = name.evaluate("field => field.closest('section').outerHTML")
    rearranged = region.replace("<form", "<div id='moved'><form").replace("</form>", "</form></div>")
    keyboard = Keyboard(mc)
    name.focus()
    keyboard.compose("み")

    push = json.dumps({"revision": 1, "regions": [rearranged], "entries": []})
    mc.evaluate("data => socket.dispatchEvent(new MessageEvent('message', {data}))", push)
    keyboard.compose("みず")
    keyboard.commit("水")
    expect(mc.locator("#moved").get_by_role("textbox", name="A new countdown")).to_have_value("水")
    expect(name).to_be_focused()


@pytest.mark.sweep
def test_full_width_digits_are_numbers(mc, ann):
    keyboard, barter = Keyboard(ann), number(ann, "Barter")
    press(ann, "Edit numbers")
    press(mc, "Edit numbers")
    saved = []
    ann.on("request", lambda request: saved.append(request.post_data.split("&")[0]) if is_command(request) else None)

    for typed, meant in [("１２", "12"), ("ー３", "-3"), ("−２", "-2"), ("＋１", "1")]:
        barter.select_text()
        keyboard.compose(typed[0])
        keyboard.compose(typed)
        keyboard.commit(typed)
        expect(number(mc, "Barter")).to_have_value(meant)

    # A digit is added to those already there, a push comes, and the field is left with the digit unfinished.
    barter.press("End")
    keyboard.compose("５")
    press(mc, "Harm 9:00")
    expect(button(ann, "Harm 9:00")).to_have_attribute("aria-pressed", "true")
    field(ann, "Message").click()
    expect(number(mc, "Barter")).to_have_value("15")
    assert saved == ["value=12", "value=-3", "value=-2", "value=1", "value=15"]

    press(ann, "Take harm")
    number(ann, "Amount of harm").select_text()
    keyboard.compose("１")
    press(ann, "Take it")
    expect(log(mc)).to_contain_text("Vesper suffers 1 harm")
