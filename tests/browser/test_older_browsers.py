"""Chromium with what iOS 16.4 lacks taken out, and with less than that."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.people import LAPTOP, PHONE, Connection, button, field, live, log, press, write

pytestmark = pytest.mark.sweep

AS_IOS_16 = """
for (const name of ["popover", "showPopover", "hidePopover", "togglePopover"]) delete HTMLElement.prototype[name];
delete Response.json;
delete Document.parseHTMLUnsafe;
delete Element.prototype.moveBefore;
delete window.navigation;
const supports = CSS.supports;
CSS.supports = (...question) => !/field-sizing|light-dark|popover/.test(question.join()) && supports(...question);
Object.defineProperty(PointerEvent.prototype, "pointerType", { get: () => undefined });
Object.defineProperty(UIEvent.prototype, "detail", { get: () => 1 });
"""
# Misspelt, each is as unknown to Chromium as it is to iOS 16.
NEWER_CSS = re.compile(r'field-sizing|light-dark|popover-open|content(?=: [^;]* / ")|text-decoration(?=: \S+ [^;]+;)')
LOOK = "First impression"
LONG_TEXT = "A long coat stitched from road signs, goggles pushed up, and a burn that runs from ear to collar. " * 3
CUT_OFF = """() => [...document.querySelectorAll("textarea, input[data-fits-text]")]
  .filter((field) => field.scrollHeight > field.clientHeight + 1 || field.scrollWidth > field.clientWidth + 1)
  .map((field) => field.id || field.name)"""
DARK_GROUND, LIGHT_GROUND = "rgb(21, 19, 17)", "rgb(233, 223, 203)"


def without_newer_css(route):
    response = route.fetch()
    route.fulfill(response=response, body=NEWER_CSS.sub(r"no-\g<0>", response.text()))


def as_ios_16(page):
    page.context.add_init_script(AS_IOS_16)
    page.context.route("**/*.css", without_newer_css)
    page.reload()
    return live(page)


def expect_nothing_cut_off(page):
    page.wait_for_function(f"() => ({CUT_OFF})().length === 0", timeout=15_000)


def height_of(control):
    return control.bounding_box()["height"]


@pytest.fixture
def mc(room):
    return room.start_table()


@pytest.fixture
def ann(room, mc):
    return as_ios_16(room.join("Ann", "Vesper", PHONE))


def test_both_themes_have_their_colours_whether_chosen_or_the_systems(ann):
    body = ann.locator("body")
    press(ann, "More", exact=True)
    for system, ground, other in (("dark", DARK_GROUND, LIGHT_GROUND), ("light", LIGHT_GROUND, DARK_GROUND)):
        ann.emulate_media(color_scheme=system)
        expect(body).to_have_css("background-color", ground)
        for expected in (other, ground):
            press(ann, "Light or dark")
            expect(body).to_have_css("background-color", expected)
    expect(ann.locator(".old-browser")).to_have_count(0)


def test_a_dialog_closes_after_its_command_and_a_double_tap_rolls_once(mc, ann):
    button(ann, "Take harm").tap()
    ann.locator("#dialog .primary").tap()
    expect(ann.locator("#dialog")).to_be_hidden()
    ann.wait_for_timeout(600)  # until what is under the finger takes taps again

    button(ann, "Roll Cool").dblclick()
    expect(button(ann, "Roll Cool")).not_to_have_attribute("aria-disabled", "true")
    expect(log(mc).locator(".card", has_text="Vesper · Cool")).to_have_count(1)


def test_a_command_that_cannot_be_sent_says_so_until_the_message_is_tapped(ann):
    Connection(ann).cut()
    button(ann, "Roll Cool").tap()
    toast = ann.locator("#toast")
    expect(toast).to_contain_text("The server can’t be reached.")
    toast.tap()
    expect(toast).to_be_hidden()


def test_a_toast_is_on_top_of_a_dialog_or_a_pause_and_outlasts_them(mc, ann):
    ann.clock.install()
    ann.clock.pause_at(ann.evaluate("Date.now() / 1000") + 1)
    toast, explainer = ann.locator("#toast"), ann.locator("[data-explain]").first
    press(ann, "More", exact=True)
    title = ann.locator("#dialog h2")
    place_of_title = title.bounding_box()
    explainer.dispatch_event("click")
    toast.tap(trial=True)
    assert title.bounding_box() == place_of_title
    press(ann, "Close")
    expect(ann.locator("#dialog")).to_be_empty()
    toast.tap()
    ann.clock.run_for(1)  # a push waits for the tap to be over

    press(mc, "Pause")
    expect(ann.locator("dialog.pause")).to_be_visible()
    explainer.dispatch_event("click")
    toast.tap(trial=True)
    press(mc, "Resume")
    expect(ann.locator("dialog.pause")).to_have_count(0)
    toast.tap()
    expect(toast).to_be_hidden()


def test_a_mark_is_drawn_without_its_alternative_text(ann):
    mark = """() => {
      const problem = document.body.appendChild(document.createElement("p"));
      problem.className = "problem";
      return getComputedStyle(problem, "::before").content;
    }"""
    assert ann.evaluate(mark) == '"⚠ "'


def test_text_fits_after_typing_loading_and_resizing_and_shrinks_again(ann):
    look = field(ann, LOOK)
    expect(look).to_have_css("field-sizing", "fixed")
    one_line = height_of(look)
    write(ann, "Pronouns", "she/her, or they/them")
    write(ann, LOOK, LONG_TEXT)
    assert ann.evaluate(CUT_OFF) == []
    assert height_of(look) > 3 * one_line

    ann.set_viewport_size(LAPTOP["viewport"])
    ann.reload()
    expect_nothing_cut_off(live(ann))
    ann.set_viewport_size(PHONE["viewport"])
    expect_nothing_cut_off(ann)

    write(ann, "Pronouns", "")
    write(ann, LOOK, "")
    assert height_of(look) == one_line


def test_pushed_text_fits_in_view_and_in_a_pane_that_is_opened_later(room, mc, ann):
    mc.goto(ann.url)
    write(live(mc), LOOK, LONG_TEXT)
    expect(field(ann, LOOK)).to_have_value(LONG_TEXT)
    expect_nothing_cut_off(ann)

    press(ann, "Log", exact=True)
    notes = ann.locator("textarea.notes").first
    expect(notes).to_be_hidden()
    write(mc, "Notes", "A line\n" * 20)
    expect(notes).to_have_value("A line\n" * 20)
    press(ann, "Sheet", exact=True)
    expect(notes).to_be_visible()
    expect_nothing_cut_off(ann)


def test_text_in_a_dialog_fits_as_it_is_typed_and_when_it_is_put_back(mc, ann):
    words = as_ios_16(mc).locator("#dialog textarea")
    press(mc, "Whisper to Ann")
    words.fill(LONG_TEXT * 3)
    assert mc.evaluate(CUT_OFF) == []

    mc.keyboard.press("Escape")
    mc.reload()
    press(live(mc), "Whisper to Ann")
    expect(words).to_have_value(LONG_TEXT * 3)
    expect_nothing_cut_off(mc)


OLDER_BROWSERS = {
    "Safari 16.3": """window.RegExp = new Proxy(RegExp, { construct(Real, [source, flags]) {
      if (String(source).includes("(?<=")) throw new SyntaxError("Invalid regular expression");
      return new Real(source, flags);
    } });""",
    "Firefox 115": "CSS.supports = (question) => !question.includes(':has');",
    "Internet Explorer": "delete CSS.supports;",
}


@pytest.mark.parametrize("name", OLDER_BROWSERS)
def test_an_older_browser_is_told_what_it_needs_on_every_page_without_any_other_script(room, mc, name):
    pages = [mc.url, room.invite, f"{room.url}/", f"{room.url}/rules/burned-over/", f"{room.url}/nowhere/"]
    notice = mc.get_by_role("alert").filter(has_text="iOS or Safari 16.4 or later")
    for url in pages:
        mc.goto(url)
        expect(notice).to_have_count(0)

    mc.add_init_script(OLDER_BROWSERS[name])
    mc.route(re.compile(r"/(?!old-browser)[^/]*\.js$"), lambda route: route.abort())
    for url in pages:
        mc.goto(url)
        expect(notice).to_be_in_viewport()
