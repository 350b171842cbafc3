"""On a failing line, what was sent counts once, and what wasn't is kept."""

import io
from urllib.parse import urljoin

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.people import Connection, button, field, live, log, next_held, press, roll_real
from tests.browser.test_maps import choose, drag, start_map, strokes


def lose_the_answer(connection):
    """The held command reaches the server, and then the line goes dead."""
    route = next_held(connection.page, connection.held_posts)
    connection.cut()
    route.fetch()
    route.abort()
    expect(connection.page.locator("form .problem")).to_contain_text("can’t be reached")
    connection.release_posts()
    connection.release_pushes()


def lose_answers(page, pattern):
    """Commands arrive, but the page hears neither their answers nor whether they did."""

    def lose(route):
        route.fetch()
        route.abort()

    page.route(pattern, lose)
    page.route("**/command-arrived/**", lambda route: route.abort())


def say(page, text):
    field(page, "Message").fill(text)
    press(page, "Send")


def test_a_dialog_closes_once_its_command_turns_out_to_have_arrived(room):
    room.start_table()
    ann = room.join("Ann", "Vesper")
    connection = Connection(ann)
    press(ann, "Take harm")
    connection.hold()
    press(ann, "Take it")
    lose_the_answer(connection)
    connection.mend()
    expect(ann.locator("#toast")).to_have_text("That went through after all.")
    expect(ann.locator("#dialog")).to_be_hidden()
    expect(log(ann).get_by_text("suffers 1 harm")).to_have_count(1)


@pytest.mark.sweep
@pytest.mark.parametrize("has_moved_on", [False, True])
def test_a_command_that_arrived_leads_to_its_page_unless_its_sender_has_moved_on(room, has_moved_on):
    mc = room.start_table()
    dashboard = mc.url
    lose_answers(mc, "**/c/")
    press(mc, "Prepare a character")
    expect(mc.locator("#toast")).to_contain_text("can’t be reached")
    if has_moved_on:
        field(mc, "A new NPC or threat").fill("Gravel")
    mc.unroute("**/command-arrived/**")
    if has_moved_on:
        expect(mc.locator("#toast")).to_have_text("That went through after all.")
        assert mc.url == dashboard
    else:
        mc.wait_for_url("**/c/*/")


@pytest.mark.sweep
def test_words_that_the_page_puts_back_do_not_count_as_moving_on(room):
    mc = room.start_table()
    mc.goto(urljoin(mc.url, "world/"))
    lose_answers(live(mc), lambda url: "/world/" in url and url.endswith("/add/"))
    mc.unroute("**/command-arrived/**")
    field(mc, "Someone or somewhere new").fill("The cistern")
    press(mc, "Add a place")
    mc.wait_for_url("**/world/place/*/")


@pytest.mark.sweep
def test_redo_is_offered_and_put_away_though_the_answers_are_lost(room):
    mc = room.start_table()
    field(mc, "A new NPC or threat").fill("Gravel")
    press(mc, "Add: A new NPC or threat")
    notice = mc.locator("#redo-notice")
    lose_answers(mc, "**/events/*/*do/")
    mc.unroute("**/command-arrived/**")
    press(mc, "Undo: MC prepares Gravel")
    expect(notice).to_contain_text("Undone: “MC prepares Gravel”")
    press(notice, "Redo")
    expect(notice).to_be_empty()


@pytest.mark.sweep
def test_a_dialog_stays_open_under_someone_who_has_gone_on_to_write_in_it(room):
    mc = room.start_table()
    connection = Connection(mc)
    field(mc, "A new NPC or threat").fill("Gravel")
    mc.keyboard.press("Enter")
    mc.locator(".npc .row-title").click()
    connection.hold()
    mc.locator("#dialog").get_by_role("switch", name="Reveal Gravel").click()
    field(mc, "Private notes").focus()
    route = next_held(mc, connection.held_posts)
    connection.cut()
    route.fetch()
    route.abort()
    expect(mc.locator("#toast")).to_contain_text("can’t be reached")
    connection.release_posts()
    connection.release_pushes()
    connection.mend()
    expect(mc.locator("#toast")).to_have_text("That went through after all.")
    expect(field(mc, "Private notes")).to_be_focused()


@pytest.mark.sweep
def test_only_the_messages_that_never_arrived_stay_in_the_box_and_in_order(room):
    mc = room.start_table()
    connection = Connection(mc)
    connection.hold()
    for text in ("One", "Two", "Three"):
        say(mc, text)
    lose_the_answer(connection)
    expect(field(mc, "Message")).to_have_value("One\nTwo\nThree")
    connection.mend()
    expect(field(mc, "Message")).to_have_value("Two\nThree")
    mc.reload()
    expect(field(live(mc), "Message")).to_have_value("Two\nThree")


@pytest.mark.sweep
def test_every_message_still_on_its_way_outlives_a_reload(room):
    mc = room.start_table()
    Connection(mc).hold()
    say(mc, "One")
    say(mc, "Two")
    field(mc, "Message").fill("Thr")
    mc.reload()
    expect(field(mc, "Message")).to_have_value("One\nTwo\nThr")


@pytest.mark.sweep
def test_a_slow_suggestion_leaves_a_name_that_was_typed_meanwhile(room):
    mc = room.start_table()
    held = []
    mc.route("**/npc-name/**", lambda route: held.append(route))
    press(mc, "Suggest")
    field(mc, "A new NPC or threat").fill("Rolf")
    with mc.expect_request_finished():
        next_held(mc, held).continue_()
    press(mc, "Suggest")
    next_held(mc, held).abort()
    expect(mc.locator("#toast")).to_contain_text("can’t be reached")
    expect(field(mc, "A new NPC or threat")).to_have_value("Rolf")


@pytest.mark.sweep
def test_a_late_dialog_does_not_replace_one_that_was_asked_for_since(room):
    mc = room.start_table()
    room.join("Ann", "Vesper")
    held = []
    mc.route("**/harm/**", lambda route: held.append(route), times=1)
    press(mc, "Deal harm to Vesper")
    late = next_held(mc, held)
    press(mc, "Ask Vesper for a move")
    expect(mc.locator("#dialog")).to_be_visible()
    late.continue_()
    expect(mc.locator("[aria-busy]")).to_have_count(0)
    expect(mc.locator("#dialog")).not_to_contain_text("Deal harm")


@pytest.mark.sweep
def test_a_preview_that_failed_says_so_and_catches_up(room):
    room.start_table()
    ann = room.join("Ann", "Vesper")
    press(ann, "Take harm")
    dialog = ann.locator("#dialog")
    expect(dialog).to_contain_text("1 harm, to 3:00")
    ann.route("**/t/**", lambda route: route.abort())
    dialog.get_by_role("spinbutton", name="Amount of harm").fill("3")
    expect(dialog).to_contain_text("out of date")
    ann.unroute("**/t/**")
    expect(dialog).to_contain_text("3 harm, to 9:00")
    expect(dialog).not_to_contain_text("out of date")


@pytest.mark.sweep
def test_a_dialog_that_is_redrawn_late_keeps_its_caret_and_stays_closed(room):
    mc = room.start_table()
    field(mc, "A new countdown").fill("The dam")
    press(mc, "Add: A new countdown")
    held = []
    mc.route("**/reveal/", lambda route: held.append(route))
    reveal = mc.locator("#dialog-reveal")

    reveal.click()
    route = next_held(mc, held)
    field(mc, "6:00").press_sequentially("Water see")
    route.continue_()
    expect(reveal).to_be_checked()
    mc.keyboard.type("ps in")
    expect(field(mc, "6:00")).to_have_value("Water seeps in")

    reveal.click()
    route = next_held(mc, held)
    press(mc, "Done")
    route.continue_()
    expect(log(mc)).to_contain_text("hides")
    expect(mc.locator("#dialog")).to_be_hidden()


@pytest.mark.sweep
def test_a_message_that_arrived_before_a_reload_leaves_the_box(room):
    mc = room.start_table()
    connection = Connection(mc)
    connection.hold()
    say(mc, "One")
    say(mc, "Two")
    next_held(mc, connection.held_posts).fetch()
    mc.reload()
    expect(log(mc)).to_contain_text("One")
    expect(field(mc, "Message")).to_have_value("Two")


@pytest.mark.sweep
def test_a_roll_that_lands_very_late_does_not_swallow_the_next(room):
    room.start_table()
    ann = room.join("Ann", "Vesper")
    ann.route("**/roll/**", lambda route: route.abort())
    with ann.expect_response("**/command-arrived/**"), ann.expect_request("**/roll/**") as stuck:
        press(ann, "Roll Cool")
    ann.unroute("**/roll/**")
    ann.request.post(stuck.value.url, data=stuck.value.post_data, headers=stuck.value.headers)
    expect(ann.locator("#toast")).to_have_text("That went through after all.")
    press(ann, "Roll Cool")
    expect(log(ann).locator(".card")).to_have_count(2)


@pytest.mark.sweep
def test_real_dice_are_kept_for_another_try_which_counts_once(room):
    room.start_table()
    ann = room.join("Ann", "Vesper")
    lose_answers(ann, "**/roll/**")
    roll_real(ann, button(ann, "Roll Cool"), 5, 6)
    expect(ann.locator("#toast")).to_contain_text("can’t be reached")
    ann.unroute("**/roll/**")
    press(ann, "Roll Cool")
    press(ann, "Use these dice")
    expect(ann.locator("#toast")).to_contain_text("gone through already")
    expect(log(ann).locator(".card")).to_have_count(1)


@pytest.mark.sweep
def test_another_picture_is_not_taken_for_a_second_try(room):
    def choose(colour):
        png = io.BytesIO()
        Image.new("RGB", (50, 50), colour).save(png, "PNG")
        file = {"name": f"{colour}.png", "mimeType": "image/png", "buffer": png.getvalue()}
        with ann.expect_request("**/portrait/") as sent:
            ann.get_by_label("Portrait", exact=True).set_input_files(file)
        return sent.value.headers["x-command"]

    room.start_table()
    ann = room.join("Ann", "Vesper")
    lose_answers(ann, "**/portrait/")
    first_id = choose("red")
    expect(ann.locator("#toast")).to_contain_text("can’t be reached")
    ann.unroute("**/portrait/")
    assert choose("blue") != first_id


@pytest.mark.sweep
@pytest.mark.parametrize("is_answer_lost", [False, True])
def test_a_new_link_is_shown_however_late(room, is_answer_lost):
    mc = room.start_table()
    room.sit("Ann")
    connection = Connection(mc)
    press(mc, "Manage Ann’s seat")
    press(mc, "Reissue their link")
    connection.held_posts = []
    mc.locator("#confirm button[value]").last.click()
    route = next_held(mc, connection.held_posts)
    connection.held_posts = None
    mc.keyboard.press("Escape")
    expect(mc.locator("#dialog")).to_be_hidden()
    if is_answer_lost:
        connection.cut()
        route.fetch()
        route.abort()
        expect(mc.locator("#toast")).to_contain_text("can’t be reached")
        connection.mend()
    else:
        route.continue_()
    live(room.open(field(mc, "New private link").input_value()))


@pytest.mark.sweep
def test_another_try_at_a_maps_undo_takes_back_no_more(room):
    mc = start_map(room)
    choose(mc, "Pen")
    for height in (300, 400):
        drag(mc, (300, height), (500, height))
    expect(strokes(mc)).to_have_count(2)
    expect(mc.locator("#map-unsent polyline")).to_have_count(0)
    lose_answers(mc, "**/undo/")
    press(mc, "Undo my last change")
    expect(mc.locator("#toast")).to_contain_text("can’t be reached")
    mc.unroute("**/undo/")
    press(mc, "Undo my last change")
    expect(button(mc.locator("#redo-notice"), "Redo")).to_be_visible()
    mc.reload()
    expect(strokes(mc)).to_have_count(1)
