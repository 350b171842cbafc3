"""The commonest things take the fewest taps, on the smallest phone."""

from playwright.sync_api import expect

from tests.browser.people import PHONE, button, card


def test_a_move_is_one_tap_harm_one_and_helping_two(room):
    mc = room.start_table()
    ann, bo = room.join("Ann", "Vesper", PHONE), room.join("Bo", "Marrow", PHONE)
    ann.evaluate("scrollTo(0, 0)")
    first_move = button(ann, "Confront:")
    assert first_move.bounding_box()["y"] + 44 < ann.locator(".dock").bounding_box()["y"]
    first_move.tap()
    expect(card(mc, "Vesper · Confront")).to_be_visible()

    button(bo, "Help Vesper").tap()
    expect(bo.get_by_label("How do you step in?")).to_be_focused()
    bo.keyboard.type("I stand behind her")
    button(bo, "Roll Hx").tap()
    expect(card(mc, "Marrow · Back")).to_contain_text("I stand behind her")
    expect(ann.locator("#latest")).to_contain_text("Confront")
    expect(button(ann, "Help Vesper")).to_be_hidden()

    button(ann, "Harm 6:00").tap()
    expect(mc.get_by_role("article", name="Vesper")).to_contain_text("6:00")


def test_the_latest_roll_can_be_put_away_until_the_next(room):
    room.start_table()
    ann = room.join("Ann", "Vesper", PHONE)
    button(ann, "Roll Cool").tap()
    button(ann, "Put this roll away").tap()
    expect(ann.locator(".latest")).to_be_hidden()
    button(ann, "Roll Hard").tap()
    expect(ann.locator(".latest")).to_contain_text("Vesper · Hard")
    expect(ann.locator(".latest")).to_be_visible()
