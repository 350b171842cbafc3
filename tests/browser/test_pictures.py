from base64 import b64encode
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.people import button, field, open_later_tab, press
from tests.browser.test_evening import dialog, prepare

pytestmark = pytest.mark.sweep

COPY = """async (base64) => {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  await navigator.clipboard.write([new ClipboardItem({ "image/png": new Blob([bytes], { type: "image/png" }) })]);
}"""


def copy_a_picture(page):
    file = BytesIO()
    Image.new("RGB", (64, 64), "teal").save(file, "PNG")
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.evaluate(COPY, b64encode(file.getvalue()).decode())


class Drag:
    """Files dragged in from outside the browser."""

    def __init__(self, page, *paths):
        self.devtools = page.context.new_cdp_session(page)
        self.data = {"items": [], "files": [str(path) for path in paths], "dragOperationsMask": 1}

    def over(self, target):
        box = target.bounding_box()
        self.point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        self._send("dragEnter")
        self._send("dragOver")

    def drop_on(self, target):
        self.over(target)
        self._send("drop")

    def _send(self, kind):
        self.devtools.send("Input.dispatchDragEvent", {"type": kind, "data": self.data, **self.point})


@pytest.fixture
def animation(tmp_path):
    red, blue = Image.new("RGB", (400, 200), "red"), Image.new("RGB", (400, 200), "blue")
    red.save(tmp_path / "The Flats.gif", save_all=True, append_images=[blue])
    return tmp_path / "The Flats.gif"


def test_a_portrait_is_pasted_but_not_from_the_chat(room):
    room.start_table()
    ann = room.join("Ann", "Vesper")
    copy_a_picture(ann)
    ann.locator("form[data-clears]").get_by_role("textbox").last.press("Control+v")
    expect(ann.locator("#toast")).to_contain_text("This field takes only words")
    expect(ann.locator(".identity img")).to_have_count(0)

    ann.evaluate("document.activeElement.blur()")
    ann.keyboard.press("Control+v")
    expect(ann.locator(".identity img")).to_be_visible()
    expect(ann.locator("#toast")).to_have_text("Picture saved.")


def test_a_drop_that_misses_or_is_no_picture_says_so_and_the_page_stays(room, animation, tmp_path):
    room.start_table()
    ann = room.join("Ann", "Vesper")
    ann.evaluate("addEventListener('drop', (event) => (window.wouldOpenIt = !event.defaultPrevented))")
    toast, portrait = ann.locator("#toast"), ann.locator(".identity .portrait")
    Drag(ann, animation).drop_on(ann.locator("[role=log]"))
    expect(toast).to_contain_text("That missed")
    assert ann.evaluate("wouldOpenIt") is False

    Drag(ann, animation, animation).drop_on(portrait)
    expect(toast).to_contain_text("one picture at a time")
    (tmp_path / "notes.txt").write_text("Not a picture")
    Drag(ann, tmp_path / "notes.txt").drop_on(portrait)
    expect(toast).to_contain_text("That isn’t a JPEG")
    expect(ann.locator(".identity img")).to_have_count(0)


def test_a_dropped_handout_is_made_and_a_paste_in_its_dialog_changes_it(room, animation):
    mc = room.start_table()
    open_later_tab(mc, "Pictures")
    Drag(mc, animation).drop_on(mc.locator("#new-handout"))
    expect(field(dialog(mc), "Private notes")).to_have_value("The Flats")
    expect(mc.locator("#toast")).to_contain_text("only its first frame is kept")
    picture = dialog(mc).locator("img")
    expect(picture).to_have_js_property("naturalWidth", 400)

    copy_a_picture(mc)
    field(dialog(mc), "Name").press("Control+v")
    expect(picture).to_have_js_property("naturalWidth", 64)
    press(mc, "Done")
    expect(button(mc, "Unnamed handout").first).to_be_visible()


def test_a_picture_meant_for_private_notes_does_not_become_the_one_that_players_see(room, animation):
    mc = room.start_table()
    prepare(mc, "A new NPC or threat", "Dremmer")
    mc.locator(".row-title", has_text="Dremmer").first.click()
    notes, toast = field(dialog(mc), "Private notes"), mc.locator("#toast")
    copy_a_picture(mc)
    notes.press("Control+v")
    expect(toast).to_contain_text("This field takes only words")
    notes.scroll_into_view_if_needed()
    Drag(mc, animation).drop_on(notes)
    expect(toast).to_contain_text("That missed")
    expect(dialog(mc).locator("img")).to_have_count(0)

    Drag(mc, animation).drop_on(dialog(mc).get_by_role("heading", name="What the players see"))
    expect(dialog(mc).locator("img")).to_have_js_property("naturalWidth", 400)
