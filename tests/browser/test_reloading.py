"""A page that has stayed open across an upgrade loads afresh, and loses nothing."""

from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from tests.browser.people import field, live, press

UPGRADED = 4409


def reload_and_list_sockets(page):
    sockets = []

    def connect(socket):
        socket.connect_to_server()
        sockets.append(socket)

    page.route_web_socket("**/socket/**", connect)
    page.reload()
    live(page)
    return sockets


def test_a_page_names_its_build_and_reloads_in_place_with_its_words(room):
    room.start_table()
    ann = room.join("Ann", "Vesper")
    socket = reload_and_list_sockets(ann)[-1]
    build = parse_qs(urlsplit(socket.url).query)["build"][0].split(",")
    assert {"css/pages/live", "js/table"} <= {name.split(".")[0] for name in build}

    address = ann.url
    message = ann.locator(".composer textarea")
    message.fill("Not sent yet")
    field(ann, "Notes").fill("Half a thought")
    with ann.expect_event("load"):
        socket.close(code=UPGRADED)

    assert live(ann).url == address
    expect(message).to_have_value("Not sent yet")
    expect(field(ann, "Notes")).to_have_value("Half a thought")


RECONNECT_WITH_ANOTHER_BUILD = """(build) => {
  window.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url.replace(/&build=[^&]*/, build));
    }
  };
  dispatchEvent(new Event("online"));
}"""


def test_the_server_has_an_older_page_load_afresh(room):
    room.start_table()
    ann = room.join("Ann", "Vesper")
    field(ann, "Notes").fill("Half a thought")
    with ann.expect_event("load"):
        ann.evaluate(RECONNECT_WITH_ANOTHER_BUILD, "&build=css/pages/live.0123456789ab.css")
    expect(field(live(ann), "Notes")).to_have_value("Half a thought")


def test_a_page_that_names_no_build_is_asked_to_reload_and_keeps_its_message(room):
    room.start_table()
    ann = room.join("Ann", "Vesper")
    ann.get_by_placeholder("Say something").fill("Half a thought")
    ann.evaluate(RECONNECT_WITH_ANOTHER_BUILD, "")
    expect(ann.locator("#offline")).to_contain_text("The table has been upgraded")
    expect(ann.get_by_placeholder("Say something")).to_have_value("Half a thought")


KEEP_AS_THE_FIRST_RELEASE_DID = """(field) => {
  const key = `draft ${document.body.dataset.seat} ${field.dataset.save}`;
  sessionStorage.setItem(key, JSON.stringify(["", "Half a thought"]));
}"""


def test_text_that_a_tab_of_the_first_release_kept_is_saved(room):
    room.start_table()
    ann = room.join("Ann", "Vesper")
    field(ann, "Notes").evaluate(KEEP_AS_THE_FIRST_RELEASE_DID)
    with ann.expect_response("**/text/notes/") as saving:
        ann.reload()
    assert saving.value.ok
    expect(field(ann, "Notes")).to_have_value("Half a thought")
    assert ann.evaluate("Object.keys(sessionStorage)") == []


def test_a_page_waits_for_its_dialog_to_close_before_it_reloads(room):
    mc = room.start_table()
    socket = reload_and_list_sockets(mc)[-1]
    press(mc, "Menu")
    expect(mc.locator("#dialog")).to_be_visible()

    socket.close(code=UPGRADED)
    expect(mc.locator("#line")).to_have_text("Offline")
    with mc.expect_event("load"):
        press(mc, "Close")
    live(mc)
