import pytest
from django.urls import reverse

from tests.browser.audit import faults
from tests.browser.people import LAPTOP, PHONE, Room, button
from tests.browser.targets import small_targets
from tests.browser.touring import PARTS, each_dialog, each_view, go
from tests.support.laying import in_django
from tests.support.routes import table_routes
from tests.support.server import Server

pytestmark = pytest.mark.sweep

# Downloads, redirects, data, and pieces of the screens that are looked at whole.
NO_SCREEN = {
    "download-after-session",
    "download-before-sessions",
    "download-character",
    "download-recap",
    "download-table",
    "export-homebrew",
    "follow",
    "manifest",
}
NO_SCREEN |= {"picture", "earlier", "preview-harm", "suggest-name", "download-private-notes", "command-arrived"}
NO_SCREEN |= {"name-suggestions", "find-more-moves", "search-more-moves", "library-rows"}
NO_SCREEN |= {"stale-regions", "rows"}
NO_SCREEN |= {"search-results", "search-dialog-results", "ask-type-in", "type-in-fields", "discord-status"}


@pytest.fixture(scope="module")
def tour(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tour") / "data"
    sights = in_django(folder, {}, "tests.browser.sights.lay_all")
    assert tuple(sights) == PARTS
    with Server(folder) as server:
        yield server.url, sights


@pytest.fixture
def visitor(browser, tour):
    room = Room(browser, tour[0])
    yield room
    assert room.errors == []


@pytest.mark.parametrize("size", ["phone", "laptop"])
@pytest.mark.parametrize("part", PARTS)
def test_no_screen_has_a_wcag_violation_or_a_small_target_or_scrolls_sideways(visitor, tour, part, size):
    url, sights = tour
    page = visitor.open("about:blank", PHONE if size == "phone" else LAPTOP)
    found, logs_seen = [], set()
    for name, (link, place) in sights[part].items():
        go(page, url, link, place)
        # A seat's log is the same on each of its screens, and is most of the work.
        without = ["#log"] if link in logs_seen else []
        logs_seen.add(link)
        for within in each_view(page):
            found += [f"{name}, {fault}" for fault in faults(page, within, without)]
            if size == "phone":
                found += [f"{name}, {fault}" for fault in small_targets(page, within)]
    assert not found, "\n".join(found)


def test_nor_has_any_dialog_and_the_tour_misses_nothing(visitor, tour):
    url, sights = tour
    page, found, seen = visitor.open("about:blank", PHONE), [], set()
    for name in each_dialog(page, url, sights, seen):
        found += [f"{name}, {fault}" for fault in faults(page, "#dialog") + small_targets(page, "#dialog")]
    go(page, url, *sights["playing"]["sheet"])
    for built_in in ("#shortcuts", "#real-dice"):
        page.locator(built_in).evaluate("dialog => dialog.showModal()")
        found += [f"{built_in}, {fault}" for fault in faults(page, built_in) + small_targets(page, built_in)]
        page.keyboard.press("Escape")
    assert not found, "\n".join(found)

    addresses = {name: reverse(name, args=["1"] * len(arguments)) for name, arguments in table_routes()}
    readable = {name for name, address in addresses.items() if page.request.head(url + address).status != 405}
    assert readable - {name for name, *_ in seen} == NO_SCREEN


def test_the_audit_notices_a_fault(visitor):
    page = visitor.open(visitor.url, PHONE)
    page.evaluate("""() => {
      document.querySelector("h1").style.cssText = "color: #eee; width: 40rem";
      document.querySelector("main").append(document.createElement("button"));
      document.querySelector("main").insertAdjacentHTML("beforeend", '<button aria-label="Add">Forward</button>');
      document.querySelector("h2").style.width = "1px";
    }""")
    kinds = {tuple(fault.split(": ")[:2]) for fault in faults(page)}
    assert kinds == {
        ("HTML scrolls sideways",),
        ("squeezed", "Run a game"),
        ("dark", "button-name"),
        ("dark", "label-content-name-mismatch"),
        ("light", "color-contrast"),
    }


def test_a_small_target_is_noticed(visitor):
    page = visitor.open(visitor.url, PHONE)
    assert small_targets(page) == []
    button(page, "Start the table").evaluate("button => (button.style.cssText = 'min-height: 0; height: 43px')")
    [fault] = small_targets(page)
    assert "x43: <button" in fault
