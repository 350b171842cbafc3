import shutil
from pathlib import Path
from urllib.parse import urljoin

from playwright.sync_api import expect

LAN_NAME = "table.test"
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
LAPTOP = {"viewport": {"width": 1440, "height": 900}}
# Returns where the command leads.
POST = """async ([address, fields]) => {
  const headers = { "X-CSRFToken": document.body.dataset.csrf, "HX-Request": "true" };
  const answer = await fetch(address, { method: "POST", headers, body: new URLSearchParams(fields) });
  if (!answer.ok) throw new Error(await answer.text());
  return answer.headers.get("HX-Redirect");
}"""


def find_chromium(playwright):
    # The headless shell is the same engine without the window around it, and takes half the time.
    for name in ("chromium-headless-shell", "chromium", "chromium-browser"):
        if path := shutil.which(name):
            return path
    playwrights_own = playwright.chromium.executable_path
    return playwrights_own if Path(playwrights_own).exists() else None


class Room:
    """People, each in a browser of their own."""

    def __init__(self, browser, url):
        self.browser, self.url, self.errors = browser, url, []

    def open(self, url, device=LAPTOP, **options):
        page = self.browser.new_context(**device, **options).new_page()
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._note)
        page.goto(url)
        return page

    def _note(self, message):
        # Chromium itself reports refused requests and plain HTTP, which tests cause on purpose.
        expected = ("Failed to load resource", "WebSocket connection", "The Cross-Origin-Opener-Policy")
        if message.type == "error" and not message.text.startswith(expected):
            self.errors.append(message.text)

    def start_table(self, name="The Salt Flats", edition="Burned Over"):
        mc = self.open(self.url)
        mc.get_by_label("Table name").fill(name)
        mc.get_by_label(edition).check()
        press(mc, "Start the table")
        self.invite = mc.get_by_role("textbox", name="Invite link").input_value()
        return live(mc)

    def sit(self, name, device=LAPTOP):
        page = self.open(self.invite, device)
        page.get_by_label("Your name").fill(name)
        press(page, "Join the table")
        return live(page)

    def join(self, name, character, device=LAPTOP):
        """With a blank sheet. It is made without the screens for that, which take seconds to go through."""
        page = self.sit(name, device)
        sheet = page.evaluate(POST, [page.locator("body").get_attribute("data-table") + "c/", {}])
        page.evaluate(POST, [sheet + "walk/type-in/", {"name": character, "playbook": ""}])
        page.goto(urljoin(page.url, sheet))
        return live(page)

    def join_by_typing(self, name, character, device=LAPTOP, playbook="None of these", without=""):
        page = self.sit(name, device)
        press(page, "Make a character")
        page.wait_for_url("**/c/*/")
        press(live(page), "type it in")
        page.wait_for_url("**/type-in/*")
        field(live(page), "Name").fill(character)
        page.get_by_label("Playbook").select_option(label=playbook)
        if without:
            page.get_by_label(f"{without}: Still have it").uncheck()
        press(page, "Open the sheet")
        expect(button(page, "Edit numbers")).to_have_attribute("aria-pressed", "true")
        press(live(page), "Edit numbers")
        return page


def live(page):
    expect(page.locator("#line")).to_have_text("Live")
    return page


def next_held(page, held):
    """Waits for a request that `page.route` is to put in this list."""
    for _ in range(300):
        if held:
            return held.pop()
        page.wait_for_timeout(50)
    raise AssertionError("The page fetched nothing.")


def button(page, name, **options):
    return page.get_by_role("button", name=name, **options)


def press(page, name, **options):
    button(page, name, **options).click()


def field(page, label):
    return page.get_by_role("textbox", name=label, exact=True)


def is_command(request):
    """A page also posts how far it has read, whenever it likes."""
    return request.method == "POST" and not request.url.endswith("/read-mark/")


def write(page, label, text):
    with page.expect_response(lambda response: is_command(response.request)):
        field(page, label).fill(text)
        field(page, label).blur()


def log(page):
    return page.locator("[role=log]")


def waiting(page):
    return page.get_by_role("group", name="Waiting for you")


def waiting_list(page):
    """Opens it if need be, since the closed line shows only the first thing."""
    toggle = waiting(page).locator(".waiting-toggle")
    if toggle.get_attribute("aria-expanded") == "false":
        toggle.click()
    return waiting(page)


def open_sheet(page, name):
    page.get_by_role("link", name=name).first.click()
    page.wait_for_url("**/c/*/")
    return live(page)


def open_later_tab(mc, name):
    """One of the dashboard's tabs that a new table keeps under More prep."""
    press(mc, "More prep")
    mc.get_by_role("region", name="More prep").get_by_role("link", name=name).click()


def open_step(page, name):
    press(page.get_by_role("navigation", name="Steps"), name)


def roll_real(page, control, first, second):
    """Rolls with chosen dice, as someone with real ones would."""
    page.evaluate("document.body.toggleAttribute('data-real-dice', true)")
    control.click()
    page.get_by_role("group", name="First die").get_by_label(str(first)).check()
    page.get_by_role("group", name="Second die").get_by_label(str(second)).check()
    press(page, "Use these dice")


def card(page, text):
    return log(page).locator(".card", has_text=text).first


class Connection:
    """Stands between a page and the server, to slow or cut what passes. It reloads the page."""

    def __init__(self, page):
        self.page, self.is_cut, self.sockets = page, False, []
        self.held_posts = self.held_pushes = None
        page.route("**/t/**", self._request)
        page.route_web_socket("**/socket/**", self._socket)
        page.reload()
        live(page)

    def _request(self, route):
        if self.is_cut:
            route.abort()
        elif self.held_posts is not None and is_command(route.request):
            self.held_posts.append(route)
        else:
            route.continue_()

    def _socket(self, socket):
        if self.is_cut:
            socket.close()
            return
        server = socket.connect_to_server()
        server.on_message(lambda message: self._push(socket, message))
        self.sockets.append(server)

    def _push(self, socket, message):
        if self.held_pushes is None:
            socket.send(message)
        else:
            self.held_pushes.append((socket, message))

    def cut(self):
        self.is_cut = True
        self.sockets[-1].close()
        expect(self.page.locator("#line")).to_have_text("Offline")

    def mend(self):
        self.is_cut = False
        live(self.page)

    def hold(self):
        self.held_posts = []
        self.hold_pushes()

    def hold_pushes(self):
        self.held_pushes = []

    def release_posts(self):
        routes, self.held_posts = self.held_posts, None
        for route in routes:
            route.continue_()

    def release_pushes(self):
        pushes, self.held_pushes = self.held_pushes, None
        for socket, message in pushes:
            socket.send(message)
