"""From a tap in one real browser to the paint in another."""

import time

from playwright.sync_api import sync_playwright

from tests.browser.people import LAPTOP, PHONE, Room, button, find_chromium, live

NOTE_TAPS = "addEventListener('pointerup', () => (window.tapped = Date.now()), true)"
# A task queued from an animation frame runs once that frame has been painted.
NOTE_PAINTS = """() => {
  window.painted = 0;
  new MutationObserver((changes, observer) => {
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => (window.painted = Date.now())));
  }).observe(document.getElementById("log"), { childList: true });
}"""


def tap_to_paint(url, seating, taps):
    """Seconds for each roll tapped on a player's phone to show on the MC's laptop. Empty if there is no browser."""
    with sync_playwright() as playwright:
        if not (path := find_chromium(playwright)):
            return []
        with playwright.chromium.launch(executable_path=path, args=["--no-proxy-server"]) as chromium:
            room, (mc, player) = Room(chromium, url), seating.sitters[:2]
            laptop, phone = (
                live(room.open(f"{url}/seat/{sitter.key}/", device))
                for sitter, device in ((mc, LAPTOP), (player, PHONE))
            )
            phone.evaluate(NOTE_TAPS)
            times = []
            for _ in range(taps):
                laptop.evaluate(NOTE_PAINTS)
                button(phone, "Act under fire:").tap()
                time.sleep(0.45)  # or the next would count as a double tap
                times.append(
                    (laptop.wait_for_function("() => window.painted").json_value() - phone.evaluate("tapped")) / 1000
                )
            return times
