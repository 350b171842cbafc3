"""The commonest things take the fewest taps, on the smallest phone, and a second tap does nothing more."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import PHONE, Connection, button, card, field, is_command, log, next_held, press


def test_a_move_is_one_tap_harm_one_and_helping_two(room):
    mc = room.start_table()
    ann, bo = room.join("Ann", "Vesper", PHONE), room.join("Bo", "Marrow", PHONE)
    ann.evaluate("scrollTo(0, 0)")
    first_move = button(ann, "Confront:")
    assert first_move.bounding_box()["y"] + 44 < ann.locator(".dock").bounding_box()["y"]
    first_move.tap()
    expect(card(mc, "Vesper · Confront")).to_be_visible()

    button(bo, "Help Vesper").tap()
    expect(bo.get_by_label("How do you step in?")).to_be_focused()
    bo.keyboard.type("I stand behind her")
    button(bo, "Roll Hx").tap()
    expect(card(mc, "Marrow · Back")).to_contain_text("I stand behind her")
    expect(ann.locator("#latest")).to_contain_text("Confront")
    expect(button(ann, "Help Vesper")).to_be_hidden()

    button(ann, "Harm 6:00").tap()
    expect(mc.get_by_role("article", name="Vesper")).to_contain_text("6:00")


@pytest.mark.sweep
def test_the_latest_roll_can_be_put_away_until_the_next(room):
    room.start_table()
    ann = room.join("Ann", "Vesper", PHONE)
    button(ann, "Roll Cool").tap()
    button(ann, "Put this roll away").tap()
    expect(ann.locator(".latest")).to_be_hidden()
    button(ann, "Roll Hard").tap()
    expect(ann.locator(".latest")).to_contain_text("Vesper · Hard")
    expect(ann.locator(".latest")).to_be_visible()


def centre(control):
    control.evaluate("control => control.scrollIntoView({ block: 'center' })")
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def posts_from(page):
    posts = []
    page.on("request", lambda request: is_command(request) and posts.append(request.url))
    return posts


def tap_again_at_every_stage(connection, control):
    """Taps, then again before the answer, and again between the answer and the push."""
    page, spot = connection.page, centre(control)
    connection.hold()
    with page.expect_request(is_command):
        page.touchscreen.tap(*spot)
    expect(control).to_have_attribute("aria-busy", "true")
    page.wait_for_timeout(600)  # longer than a double tap
    page.touchscreen.tap(*spot)
    with page.expect_response(lambda response: is_command(response.request)):
        connection.release_posts()
    page.wait_for_timeout(600)
    page.touchscreen.tap(*spot)
    connection.release_pushes()


@pytest.mark.sweep
def test_on_a_slow_line_more_taps_are_one_roll_and_the_next_is_one_tap(room):
    room.start_table()
    ann = room.join("Ann", "Vesper", PHONE)
    connection, posts = Connection(ann), posts_from(ann)
    tap_again_at_every_stage(connection, button(ann, "Roll Cool"))
    expect(ann.locator(".htmx-request")).to_have_count(0)
    assert len(posts) == 1
    ann.touchscreen.tap(*centre(button(ann, "Roll Cool")))
    expect(ann.locator("#log .card")).to_have_count(2)


@pytest.mark.sweep
def test_more_taps_on_the_last_pip_earn_one_improvement(room):
    room.start_table()
    ann = room.join("Ann", "Vesper", PHONE)
    connection, posts = Connection(ann), posts_from(ann)
    tap_again_at_every_stage(connection, ann.locator(".track > button").last)
    expect(ann.locator(".htmx-request")).to_have_count(0)
    expect(ann.locator(".experience")).to_contain_text("1 improvement waiting")
    assert len(posts) == 1


@pytest.mark.sweep
def test_a_tap_that_lands_just_after_the_result_is_ignored(room):
    room.start_table()
    ann = room.join("Ann", "Vesper")
    posts = posts_from(ann)
    pip = button(ann, "XP 1")
    pip.evaluate("pip => document.addEventListener('table:drawn', () => setTimeout(() => pip.click(), 50))")
    pip.click()
    expect(pip).to_have_attribute("aria-pressed", "true")
    expect(ann.locator(".htmx-request")).to_have_count(0)
    assert len(posts) == 1


@pytest.mark.sweep
def test_more_taps_make_one_character(room):
    room.start_table()
    ann = room.sit("Ann", PHONE)
    connection, posts = Connection(ann), posts_from(ann)
    spot = centre(button(ann, "Make a character"))
    connection.hold()
    for _ in range(2):
        ann.touchscreen.tap(*spot)
        ann.wait_for_timeout(600)
    connection.release_posts()
    ann.wait_for_url("**/c/*/")
    assert len(posts) == 1


@pytest.mark.sweep
@pytest.mark.parametrize("name", ["Start the table", "Try a sample table"])
def test_a_second_tap_on_the_front_page_sends_nothing(room, name):
    page = room.open(room.url, PHONE)
    field(page, "Table name").fill("The Salt Flats")
    # An answer of 204 leaves the page as it is while it waits.
    page.route("**/*", lambda route: route.fulfill(status=204))
    posts, spot = posts_from(page), centre(button(page, name))
    for _ in range(2):
        page.touchscreen.tap(*spot)
        page.wait_for_timeout(600)
    expect(button(page, name)).to_have_attribute("aria-busy", "true")
    assert len(posts) == 1


@pytest.mark.sweep
def test_a_control_comes_back_and_says_so_when_its_result_never_arrives(room):
    room.start_table()
    ann = room.join("Ann", "Vesper")
    Connection(ann).hold_pushes()
    press(ann, "Roll Cool")
    expect(ann.locator("#toast")).to_contain_text("That went through")
    expect(button(ann, "Roll Cool")).to_be_enabled()


@pytest.mark.sweep
def test_a_command_can_answer_with_a_question_whose_form_then_carries_it_out(room):
    mc = room.start_table()

    def ask_first(route):
        form = f'<h2>Sure?</h2><form hx-post="{route.request.url}"><button name="on" value="1">Go on</button></form>'
        route.fulfill(content_type="text/html", body=form, headers={"HX-Retarget": "#dialog", "HX-Reswap": "innerHTML"})

    def with_an_event(route):
        answer = route.fetch()
        route.fulfill(response=answer, headers=answer.headers | {"HX-Trigger": "carried-out"})

    mc.evaluate("document.addEventListener('carried-out', () => (document.body.dataset.localHeard = 'yes'))")
    mc.route("**/pause/", with_an_event)
    mc.route("**/pause/", ask_first, times=1)
    press(mc, "Pause play")
    press(mc, "Go on")
    expect(mc.locator("#dialog")).to_be_hidden()
    expect(mc.locator("dialog.pause")).to_be_visible()
    expect(mc.locator("body")).to_have_attribute("data-local-heard", "yes")


def test_a_push_waits_for_a_tap_to_end_and_so_cannot_move_its_control(room):
    mc = room.start_table()
    ann = room.join("Ann", "Vesper")
    mc.clock.install()
    connection = Connection(mc)
    press(ann, "Roll Cool")
    button(card(mc, "Vesper · Cool"), "Amend").hover()
    connection.hold_pushes()
    press(ann, "Roll Hard")
    expect(card(ann, "Vesper · Hard")).to_be_visible()
    push = next_held(mc, connection.held_pushes)
    connection.held_pushes.append(push)

    # However slow this machine is, the tap is a quick one.
    mc.clock.pause_at(mc.evaluate("Date.now() / 1000 + 5"))
    mc.mouse.down()
    connection.release_pushes()
    mc.wait_for_timeout(300)
    mc.mouse.up()
    mc.clock.resume()
    expect(mc.locator("#dialog")).to_contain_text("Cool")
    expect(card(mc, "Vesper · Hard")).to_be_attached()


# A dialog's `close` event comes late, and on a busy phone a second tap can get in before it.
ANSWER_AND_TAP_WHAT_IS_BEHIND = """([answer, behind]) => {
  const { x, y } = answer.getBoundingClientRect();
  Object.assign(behind.style, { position: "fixed", inset: 0, width: "100vw", height: "100vh", zIndex: 1000 });
  answer.dispatchEvent(new PointerEvent("pointerdown", { clientX: x, clientY: y }));
  answer.click();
  const isBehind = behind.contains(document.elementFromPoint(x, y));
  behind.click();
  behind.removeAttribute("style");
  return isBehind;
}"""


def test_a_second_tap_on_yes_does_not_press_what_is_behind_it(room):
    mc = room.start_table()
    room.sit("Ann")
    press(mc, "Manage Ann’s seat", exact=True)
    behind = button(mc, "Remove from the table").element_handle()
    press(mc, "Reissue their link")
    answer = button(mc, "Yes, do it")
    assert mc.evaluate(ANSWER_AND_TAP_WHAT_IS_BEHIND, [answer.element_handle(), behind])
    expect(answer).to_be_hidden()
    expect(log(mc)).to_contain_text("reissues Ann’s link")


def tap_elsewhere_and_come_back(page, x, y):
    page.touchscreen.tap(1, y)
    page.touchscreen.tap(x, y)


def press_a_key_and_come_back(page, x, y):
    page.keyboard.press("Shift")
    page.touchscreen.tap(x, y)


def swipe_up(page, x, y):
    devtools = page.context.new_cdp_session(page)
    devtools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]})
    devtools.send("Input.dispatchTouchEvent", {"type": "touchMove", "touchPoints": [{"x": x, "y": y - 20}]})
    devtools.send("Input.dispatchTouchEvent", {"type": "touchCancel", "touchPoints": []})


@pytest.mark.parametrize("move_on", [tap_elsewhere_and_come_back, press_a_key_and_come_back, swipe_up])
def test_a_finger_that_has_been_elsewhere_is_not_held_when_it_comes_back(room, move_on):
    mc = room.start_table()
    ann = room.join("Ann", "Vesper", PHONE)
    connection = Connection(ann)
    connection.held_posts = []
    x, y = centre(button(ann, "About Confront"))
    x -= 60  # on the move itself
    ann.touchscreen.tap(x, y)
    expect(button(ann, "Confront:")).to_be_disabled()
    move_on(ann, x, y)

    ann.evaluate("scrollBy(0, 60)")
    press(mc, "Ask Vesper for a move")
    press(mc.locator("#dialog"), "Act under fire")
    expect(button(ann, "1 waiting")).to_be_visible()
    ann.evaluate("new Promise(requestAnimationFrame)")
    now_there = ann.evaluate("([x, y]) => document.elementFromPoint(x, y).closest('button').outerHTML", [x, y])
    assert "Confront" not in now_there
    assert "aria-disabled" not in now_there
