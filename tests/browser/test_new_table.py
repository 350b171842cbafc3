"""A new table shows what a first evening needs, and the rest as there comes to be a use for it."""

from playwright.sync_api import expect

from tests.browser.people import field, open_later_tab, press


def prepare(mc, what, name):
    field(mc, what).fill(name)
    press(mc, f"Add: {what}")


def test_the_dashboard_grows_with_the_prep(room):
    mc = room.start_table(edition="First edition")
    tabs = mc.get_by_role("group", name="Your prep").get_by_role("button")
    threat_map = mc.get_by_role("link", name="Open the threat map")
    expect(mc.get_by_role("main").get_by_role("heading", level=2).first).to_have_text("Invite your players")
    expect(tabs).to_have_text(["Threats", "Notebooks", "More prep", "MC moves"])
    expect(threat_map).to_be_hidden()
    expect(field(mc, "A new front")).to_be_hidden()

    prepare(mc, "A new NPC or threat", "Gravel")
    expect(threat_map).to_be_visible()
    expect(field(mc, "A new front")).to_be_visible()

    open_later_tab(mc, "Zones")
    prepare(mc, "A new hard zone", "The Drowned Coast")
    press(mc, "Done")
    expect(tabs).to_have_text(["Threats", "Zones", "Pictures", "Notebooks", "Workshop", "MC moves"])
