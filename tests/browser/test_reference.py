import pytest
from playwright.sync_api import expect

from tests.browser.people import PHONE
from tests.support.editions import EDITIONS


def test_searching_the_rules_by_keyboard(room):
    page = room.open(f"{room.url}/rules/")
    search = page.get_by_role("searchbox")
    page.keyboard.press("/")
    page.keyboard.type("FÍRE under")
    expect(search).to_have_value("FÍRE under")
    expect(page.locator("#move-act-under-fire")).to_be_visible()
    expect(page.locator("#move-read-a-person")).to_be_hidden()
    expect(page.locator("#primer")).to_be_hidden()

    search.fill("can't just name")
    expect(page.get_by_role("heading", name="The story comes first")).to_be_visible()

    search.fill("angel improvements")
    expect(page.locator("#playbook-angel .playbook-boxes")).to_be_visible()

    search.fill("xyzzy")
    expect(page.get_by_text("Nothing matches that")).to_be_visible()
    page.get_by_role("navigation", name="Contents").get_by_role("link", name="Basic moves").click()
    expect(search).to_have_value("")
    expect(page.get_by_role("heading", name="Basic moves")).to_be_in_viewport()
    expect(page.get_by_text("Nothing matches that")).to_be_hidden()

    page.get_by_role("link", name="First edition").click()
    expect(page.locator("#move-go-aggro")).to_be_visible()


@pytest.mark.sweep
@pytest.mark.parametrize("edition", EDITIONS)
def test_finding_a_playbook_on_a_phone(room, edition):
    page = room.open(f"{room.url}/rules/{edition}/", PHONE)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
    page.get_by_role("link", name="Contents").tap()
    page.get_by_role("navigation", name="Contents").get_by_role("link", name="Angel").tap()
    expect(page.locator("#playbook-angel > h3")).to_be_in_viewport()
