import os

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.people import LAN_NAME, Room, find_chromium
from tests.support.server import Server

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server") / "data") as running:
        yield running
    assert not [line for line in running.output if "Traceback" in line], "\n".join(running.output)


@pytest.fixture
def browser():
    # Not shared between tests: Playwright's event loop would break async_to_sync in the others.
    with sync_playwright() as playwright:
        if not (path := find_chromium(playwright)):
            complain = pytest.fail if os.environ.get("CI") else pytest.skip
            complain("No browser. Put chromium on PATH, or run: .venv/bin/playwright install chromium")
        arguments = [f"--host-resolver-rules=MAP {LAN_NAME} 127.0.0.1", "--no-proxy-server"]
        with playwright.chromium.launch(executable_path=path, args=arguments) as chromium:
            yield chromium


@pytest.fixture
def room(browser, server):
    room = Room(browser, server.url)
    yield room
    assert room.errors == []
