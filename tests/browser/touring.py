"""Walks a browser through the screens and dialogs of the tables in `sights.py`."""

import html
import re
from urllib.parse import urlsplit

from django.urls import resolve
from playwright.sync_api import expect

from tests.browser.people import live

PARTS = ("beginning", "playing", "first_edition", "battle", "lifestyles", "late", "endings", "prep_without_fronts")
# The latest roll's buttons are in everyone's page, but shown only beside a card that has the same button.
DIALOGS = re.compile(r'(?<!class="latest-help" )(?<!class="latest-become" )hx-get="([^"]+)"[^>]*hx-target="#dialog"')


def go(page, url, link, place):
    page.context.clear_cookies()
    page.request.get(url + link)
    page.goto(url + place)
    if page.locator("#line").count():
        live(page)


def each_view(page):
    """Turns to each tab and pane, and names the part of the page that has yet to be looked at."""
    yield "html"
    for tab in page.locator("[data-show-tab]:not([aria-pressed=true])").element_handles():
        tab.evaluate("tab => tab.click()")
        yield "#tabs"
    for step in page.locator(".steps [data-show-step]:not([aria-current])").element_handles():
        step.evaluate("step => step.click()")
        yield "main"
    for switch in page.locator("[data-toggle=adjusting]").element_handles():
        switch.evaluate("button => button.click()")
        yield "main"
    for toggle in page.locator(".waiting-toggle:visible").element_handles():
        toggle.evaluate("toggle => toggle.click()")
        yield "#waiting"
        toggle.evaluate("toggle => toggle.click()")
    for pane in page.locator(".panes [data-show-pane]:not([aria-current]):visible").element_handles():
        pane.evaluate("pane => pane.click()")
        yield f"[data-in-pane={pane.get_attribute('data-show-pane')}]"


def route_of(address):
    match = resolve(urlsplit(address).path)
    return (
        match.url_name,
        match.kwargs.get("sort"),
        match.kwargs.get("key") if match.url_name == "ask-step-in" else None,
    )


def each_dialog(page, url, sights, seen):
    """Opens one dialog of each route, and names it. `seen` gains the routes of the screens and dialogs."""
    for link, place in (sight for part in sights.values() for sight in part.values()):
        page.context.clear_cookies()
        page.request.get(url + link)
        waiting = DIALOGS.findall(page.request.get(url + place).text())
        seen |= {route_of(place)} if place.startswith("/t/") else set()
        while waiting:
            address = html.unescape(waiting.pop())
            if route_of(address) in seen:
                continue
            seen.add(route_of(address))
            if page.url != url + place or page.locator("body").get_attribute("data-local-link") != link:
                go(page, url, link, place)
                page.evaluate("link => (document.body.dataset.localLink = link)", link)
            page.evaluate("address => htmx.ajax('GET', address, '#dialog')", address)
            expect(page.locator("#dialog[open] #dialog-title"), address).to_be_visible()
            yield route_of(address)[0]
            waiting += DIALOGS.findall(page.locator("#dialog").inner_html())
            page.evaluate("document.getElementById('dialog').close()")
            expect(page.locator("#dialog > *")).to_have_count(0)
