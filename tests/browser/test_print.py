"""What comes out of the printer. `page.pdf()` takes the same path as Ctrl+P."""

import re
from io import BytesIO
from urllib.parse import urljoin

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.people import PHONE, Room, button, live, press, write
from tests.browser.test_gamechangers import one_key_from, post, unlock, visit
from tests.support.server import Server

# Inside the margins, in CSS pixels. A4 is the narrower paper.
A4 = {"width": 695, "height": 1020}
CONTROLS = "button, .button, input, textarea, select, nav, [role=log]"
CUT_OFF = """(root) => [...root.querySelectorAll(":not(svg *)")].filter((node) => {
  const box = node.getBoundingClientRect();
  return box.width && (box.left < 0 || box.right > innerWidth + 0.5);
}).map((node) => node.outerHTML.slice(0, 80))"""


def sample(tmp_path_factory, *options):
    with Server(tmp_path_factory.mktemp("print") / "data", "demo", *options) as server:
        server.links = {name: server.wait_for(rf"^{name}: (\S+)")[1] for name in ("MC", "Vesper", "Marrow", "Okra")}
        yield server
    assert not [line for line in server.output if "Traceback" in line], "\n".join(server.output)


@pytest.fixture(scope="module")
def late(tmp_path_factory):
    yield from sample(tmp_path_factory, "--late")


@pytest.fixture(scope="module")
def first(tmp_path_factory):
    yield from sample(tmp_path_factory, "--edition", "first-edition")


@pytest.fixture
def sit(browser):
    room = Room(browser, "")
    yield lambda server, name, *device: live(room.open(server.links[name], *device, color_scheme="dark"))
    assert room.errors == []


class Printed:
    """Prints on both papers, and checks what every printout must be: ink on white, whole, and with nothing to tap."""

    def __init__(self, page, root=".printout"):
        page.evaluate("document.fonts.ready")
        pdfs = [page.pdf(format=paper) for paper in ("A4", "Letter")]
        self.pages = {len(re.findall(rb"/Type /Page\b", pdf)) for pdf in pdfs}
        self.has_picture = all(b"/Subtype /Image" in pdf for pdf in pdfs)
        screen = page.viewport_size
        page.set_viewport_size(A4)
        page.emulate_media(media="print")
        expect(page.locator(root)).to_be_visible()
        expect(page.locator(root)).to_have_css("color", "rgb(17, 17, 17)")
        expect(page.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")
        expect(page.locator(CONTROLS).locator("visible=true")).to_have_count(0)
        assert page.locator(root).evaluate(CUT_OFF) == []
        self.text = page.locator("body").inner_text()
        page.emulate_media(media="null")
        page.set_viewport_size(screen)

    def lacks(self, *phrases):
        return [phrase for phrase in phrases if phrase.lower() not in self.text.lower()]


def follow(page, control):
    control.click()
    page.wait_for_url("**/print/**")
    return page


@pytest.mark.sweep
def test_a_character_prints_on_one_leaf_from_the_screen_and_from_its_print_button(late, sit):
    okra = sit(late, "Okra")
    write(okra, "For your eyes only", "I sold the pump")
    sheet = Printed(okra)
    assert sheet.pages == {2}
    assert not sheet.lacks(
        "Gearcutter", "Whose hands was it in last?", "Blowtorch", "Salvage grounds", "Trouble follows"
    )
    assert not sheet.lacks("Unlock a gamechanger", "Hold 1: Bonefeel", "It all worked once")
    assert "I sold the pump" not in sheet.text
    expect(okra.locator(".printout")).to_be_hidden()

    follow(okra, button(okra, "Print"))
    assert Printed(okra).text == sheet.text
    okra.evaluate("() => { window.print = () => (document.title = 'Printing'); }")
    press(okra, "Print")
    expect(okra).to_have_title("Printing")


@pytest.mark.sweep
def test_a_first_edition_character_shows_its_marks_without_backgrounds(first, sit):
    vesper = sit(first, "Vesper")
    vesper.evaluate("document.documentElement.dataset.theme = 'dark'")
    sheet = Printed(vesper)
    assert sheet.pages <= {1, 2}
    assert not sheet.lacks("Gunlugger special", "Shattered", "Silenced sniper rifle", "Gravel owes us two drums")
    follow(vesper, button(vesper, "Print"))
    expect(vesper.locator(".clock .clock-filled")).to_have_count(2)
    expect(vesper.locator(".printed-character-marks .ticked")).to_have_count(2)
    mark = vesper.locator(".printed-character-xp .ticked").first
    assert mark.evaluate("(mark) => parseFloat(getComputedStyle(mark, '::after').borderTopWidth)") > 2


@pytest.mark.sweep
def test_long_names_and_notes_are_printed_whole_with_the_portrait(late, sit):
    marrow = sit(late, "Marrow")
    file = BytesIO()
    Image.new("RGB", (64, 64), "teal").save(file, "PNG")
    marrow.get_by_label("Portrait").set_input_files(
        {"name": "m.png", "mimeType": "image/png", "buffer": file.getvalue()}
    )
    expect(marrow.locator(".identity img")).to_be_visible()
    write(marrow, "Name", "W" * 80)
    write(marrow, "Notes", "\n".join(["x" * 300, *(f"Debt number {number}" for number in range(200))]))
    sheet = Printed(marrow)
    assert not sheet.lacks("W" * 80, "x" * 300, "Debt number 199")
    assert sheet.pages <= {3, 4}
    assert sheet.has_picture


@pytest.mark.sweep
def test_a_screen_that_is_offline_still_prints_its_sheet_without_private_notes(late, sit):
    vesper = sit(late, "Vesper")
    vesper.context.set_offline(True)
    vesper.pdf()
    vesper.emulate_media(media="print")
    expect(vesper.locator(".printout")).to_have_count(0)
    expect(vesper.locator("main").get_by_text("Sniper rifle", exact=True)).to_be_visible()
    expect(vesper.get_by_label("For your eyes only")).to_be_hidden()
    expect(vesper.locator("[role=log]")).to_be_hidden()


@pytest.mark.sweep
def test_a_lost_sword_prints_with_its_schematic_and_a_secret_one_only_for_the_mc(late, sit):
    mc = sit(late, "MC")
    mc.get_by_role("link", name="The Tollkeeper").first.click()
    secret = urljoin(late.url, mc.get_by_role("link", name="Print").get_attribute("href"))
    assert not Printed(mc).lacks("The Tollkeeper", "run by the MC · secret")

    okra = sit(late, "Okra")
    assert okra.request.get(secret).status == 404
    okra.get_by_role("link", name="Low Tide").first.click()
    okra.wait_for_url("**/machines/*/")
    sword = Printed(live(okra))
    assert sword.pages == {2}
    assert not sword.lacks("Low Tide", "Bishop", "Jumpjets", "Salvos fired", "Hard shutdown", "Harm to a Lost Sword")
    follow(okra, okra.get_by_role("link", name="Print"))
    expect(okra.locator(".schematic [data-system]")).to_have_count(4)


@pytest.mark.sweep
@pytest.mark.parametrize(("edition", "last"), [("late", "Suffer harm"), ("first", "Follow through")])
def test_the_basic_moves_fit_on_one_leaf(request, sit, edition, last):
    mc = sit(request.getfixturevalue(edition), "MC")
    with mc.expect_popup() as opened:
        mc.get_by_role("link", name="Rules").click()
    press(mc, "Menu")
    ours = Printed(follow(mc, mc.get_by_role("link", name="Print the basic moves")))
    assert ours.pages == {2}
    assert not ours.lacks("The Salt Flats", "Act under fire", "Read a person")
    assert ours.lacks("Battle moves")

    rules = opened.value
    published = Printed(follow(rules, rules.get_by_role("link", name="Print the basic moves")))
    assert published.pages == {2}
    assert not published.lacks("Act under fire", last)


@pytest.mark.sweep
def test_the_reference_prints_what_a_search_has_left(late, sit):
    page = sit(late, "Okra")
    page.goto(f"{late.url}/rules/burned-over/")
    page.get_by_role("searchbox").fill("bonefeel")
    found = Printed(page, "#reference")
    assert found.pages == {1}
    assert not found.lacks("Burned Over", "You have a way of turning up")


@pytest.mark.sweep
def test_the_chronicle_prints_every_session(late, sit):
    page = visit(sit(late, "Vesper"), "chronicle/")
    chronicle = Printed(page)
    assert not chronicle.lacks("Sweet water", "What the goats knew", "Session 3", "The wells turn: 6:00", "Low Tide")
    assert chronicle.lacks("Quillfeather", "The Tollkeeper") == ["Quillfeather", "The Tollkeeper"]
    assert chronicle.pages <= {2, 3}
    assert Printed(visit(page, "book/")).text == chronicle.text


@pytest.mark.sweep
def test_a_closed_book_prints_its_epilogues(room):
    mc, ann = one_key_from(room, "Epilogues")
    post(mc, "../session/start/")
    unlock(mc, ann, "Epilogues")
    write(visit(ann, "gamechanger/"), "What becomes of Vesper", "She drives west until the road ends.")
    press(ann, "That’s my tale told")
    press(mc, "Close the book")
    press(mc, "Yes, do it")
    expect(button(mc, "Reopen the campaign")).to_be_visible()
    book = Printed(live(mc))
    assert book.pages == {1}
    assert not book.lacks("Session 1", "She drives west until the road ends.", "The end")


@pytest.mark.sweep
def test_a_print_preview_fits_a_phone(late, sit):
    page = sit(late, "Vesper", PHONE)
    follow(page, button(page, "Print"))
    assert page.locator(".printout").evaluate(CUT_OFF) == []
    assert page.evaluate("innerWidth") == PHONE["viewport"]["width"]
