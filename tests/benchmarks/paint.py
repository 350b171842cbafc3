"""From a tap on a slow phone to the paint that answers it, on that phone and in another browser."""

from playwright.sync_api import expect, sync_playwright

from tests.browser.people import LAPTOP, PHONE, Room, find_chromium, live

# A cheap phone's processor, against this machine's.
SLOWDOWN = 4
# In milliseconds. The page ignores a second tap that comes sooner, and its flashes have ended by then.
BETWEEN_TAPS = 1300
FINGER_DOWN_FOR = 80

# Not by role: that works out every hidden element's style, which the page then has to keep up to date.
MOVE = "main button[hx-post$='/act-under-fire/']"
ABOUT_THE_MOVE = "main button[aria-label='About Act under fire']"

# An event's own time is from before the page got round to it. Pages share a clock once their origins are added.
NOTE_TAPS = """() => {
  for (const type of ["pointerdown", "pointerup"]) {
    addEventListener(type, (event) => (window[type] = performance.timeOrigin + event.timeStamp), true);
  }
}"""
# Notes when something new that matches is first painted. A task queued from a frame runs once that frame is painted.
NOTE_PAINT = """([name, selector]) => {
  const before = document.querySelector(selector);
  const beforeId = before?.id;
  window[name] = 0;
  new MutationObserver((changes, observer) => {
    const found = document.querySelector(selector);
    if (!found || (found === before && found.id === beforeId)) return;
    observer.disconnect();
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => (window[name] = performance.timeOrigin + performance.now());
      port2.postMessage(null);
    });
  }).observe(document.body, { subtree: true, childList: true, attributes: true });
}"""


class Phone:
    def __init__(self, page):
        self.page, self.devtools = page, page.context.new_cdp_session(page)
        page.evaluate(NOTE_TAPS)

    def tap(self, control, shows):
        """Slowed only meanwhile, since slowing a page keeps a core busy."""
        control.evaluate("control => control.scrollIntoView({ block: 'center' })")
        box = control.bounding_box()
        finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        self.page.wait_for_timeout(BETWEEN_TAPS)
        self.page.evaluate(NOTE_PAINT, ["pressed", "[data-local-pressed]"])
        self.page.evaluate(NOTE_PAINT, ["painted", shows])
        self.devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        self.devtools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
        self.page.wait_for_timeout(FINGER_DOWN_FOR)
        self.devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        _time_of(self.page, "painted")
        self.devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})

    def seconds(self, start, end):
        return (_time_of(self.page, end) - _time_of(self.page, start)) / 1000


def _time_of(page, name):
    # Polling at each frame would make frames of its own.
    return page.wait_for_function("name => window[name]", arg=name, polling=250).json_value()


def _time_rolls(phone, taps):
    times = {"press paint": [], "roll paint": []}
    for _ in range(taps):
        phone.tap(phone.page.locator(MOVE), shows=".latest")
        times["press paint"].append(phone.seconds("pointerdown", "pressed"))
        times["roll paint"].append(phone.seconds("pointerup", "painted"))
    return times


def _time_dialogs(phone, taps):
    times = []
    for _ in range(taps):
        phone.tap(phone.page.locator(ABOUT_THE_MOVE), shows="#dialog[open]")
        times.append(phone.seconds("pointerup", "painted"))
        phone.page.keyboard.press("Escape")
        expect(phone.page.locator("#dialog")).to_be_empty()
    return {"dialog paint": times}


def _time_rolls_elsewhere(phone, laptop, taps):
    """At full speed, or the two browsers and the server would be short of cores."""
    times = []
    for _ in range(taps):
        laptop.evaluate(NOTE_PAINT, ["painted", "#log > .entry"])
        phone.page.locator(MOVE).tap()
        times.append((_time_of(laptop, "painted") - _time_of(phone.page, "pointerup")) / 1000)
        laptop.wait_for_timeout(BETWEEN_TAPS)
    return {"paint": times}


def tap_to_paint(url, seating, taps):
    """Seconds for each tap on a player's phone, by what was awaited. Empty if there is no browser.

    "press paint" runs from the finger landing until the control looks pressed. The others run from its lifting:
    "roll paint" and "dialog paint" until the phone shows the result, and "paint" until the MC's laptop shows the roll.
    """
    with sync_playwright() as playwright:
        if not (path := find_chromium(playwright)):
            return {}
        with playwright.chromium.launch(executable_path=path, args=["--no-proxy-server"]) as chromium:
            room, (mc, player) = Room(chromium, url), seating.sitters[:2]
            phone = Phone(live(room.open(f"{url}/seat/{player.key}/", PHONE)))
            times = _time_rolls(phone, taps) | _time_dialogs(phone, taps)
            laptop = live(room.open(f"{url}/seat/{mc.key}/", LAPTOP))
            return times | _time_rolls_elsewhere(phone, laptop, taps)
