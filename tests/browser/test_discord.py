import pytest
from playwright.sync_api import expect

from tests.browser.people import Room, button, press, waiting
from tests.support.discord import TOKEN, StandIn
from tests.support.server import Server


@pytest.mark.sweep
def test_the_mc_connects_sees_a_test_arrive_and_hears_that_the_webhook_is_gone(browser, tmp_path):
    with (
        StandIn() as channel,
        Server(tmp_path / "data", environment={"APOCALYPSE_WEBHOOK_ORIGINS": channel.origin}) as server,
    ):
        room = Room(browser, server.url)
        mc = room.start_table()
        press(mc, "Menu")
        press(mc, "Table settings")
        mc.get_by_label("Webhook address").fill(channel.address)
        assert TOKEN not in mc.evaluate("JSON.stringify([{...localStorage}, {...sessionStorage}])")
        press(mc, "Connect")
        press(mc, "Send a test")
        expect(mc.get_by_text("The test arrived.")).to_be_visible()
        expect(mc.get_by_label("Another webhook’s address")).to_have_value("")
        mc.get_by_label("Another webhook’s address").fill("Not sent yet")
        press(mc, "Reveals")
        expect(button(mc, "Reveals")).to_have_attribute("aria-pressed", "false")
        expect(mc.get_by_label("Another webhook’s address")).to_have_value("Not sent yet")

        mc.route("**/discord/status/", lambda route: route.abort())
        for _ in range(2):
            mc.wait_for_event("requestfailed")
        assert mc.locator("#toast").is_hidden()
        mc.unroute("**/discord/status/")

        channel.answers(404, {"code": 10015})
        press(mc, "Send a test")
        expect(mc.get_by_text("Discord says that the webhook has been deleted.")).to_be_visible()
        mc.keyboard.press("Escape")
        expect(waiting(mc)).to_contain_text("Posting to Discord has stopped")
        assert not room.errors
