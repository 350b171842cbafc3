import pytest
from playwright.sync_api import expect

from tests.browser.audit import faults
from tests.browser.people import PHONE, button, field, live, log, press
from tests.browser.targets import small_targets

pytestmark = pytest.mark.sweep


def begin(room):
    page = room.sit("Ann", PHONE)
    press(page, "Make a character")
    page.wait_for_url("**/c/*/")
    press(live(page), "type it in")
    page.wait_for_url("**/type-in/*")
    return live(page)


def checkbox(page, name):
    return page.get_by_role("checkbox", name=name).last


def choose_playbook(page, name):
    page.get_by_role("combobox", name="Playbook").select_option(label=name)


def test_a_typical_sheet_takes_under_25_taps(room):
    mc = room.start_table()
    ann = begin(room)
    # One was spent on getting here.
    taps = ["type it in"]

    def tap(control):
        control.tap()
        taps.append(control)

    def pick(label, option):
        ann.get_by_role("combobox", name=label).select_option(label=option)
        taps.extend([label, option])

    def type_from(label, *texts):
        """Even the tap that puts the caret in a part's first field is counted. Enter does the rest."""
        tap(field(ann, label))
        ann.keyboard.type("\n".join(texts))

    type_from("Name", "Okra", "she", "Sleepless")
    pick("Playbook", "Angel")
    type_from("Aggro", "0", "+2", "−1", "+2", "1", "", "3", "", "1", "", "1", "0", "+1")
    tap(ann.get_by_role("radio", name="6:00"))
    type_from("XP", "4")
    for name in (
        "+1 Cool",
        "A move from a playbook",
        "Healing touch",
        "Sixth sense",
        "Crude pistol",
        "Armored clothes",
    ):
        tap(checkbox(ann, name))
    pick("Borrowed move 1", "Chaotic presence")
    type_from("Other gear, one thing to a line", "Fire axe (3-harm hand)", "Peaches")
    type_from("Angel kit: Named supplies, one to a line", "Bandages x2", "Splints x3")
    tap(ann.get_by_role("radio", name="keeps you comfortable"))
    type_from("Who else (1)", "Alice", "+2", "She ran", "Rum", "-1")
    expect(field(ann, "Who else (4)")).to_be_visible()
    type_from("Anything else on the sheet", "Owes Rum", "Twice")
    assert faults(ann, "main") + small_targets(ann, "main") == []
    tap(button(ann, "Open the sheet"))

    expect(button(ann, "Edit numbers")).to_have_attribute("aria-pressed", "false")
    expect(log(mc)).to_contain_text("is typed in")
    expect(button(ann, "Roll Cool").first).to_contain_text("+2")
    expect(button(ann, "Roll Hard").first).to_contain_text("−1")
    expect(ann.locator("textarea", has_text="Owes Rum")).to_have_value("Owes Rum\nTwice")
    print(f"{len(taps)} taps")
    assert len(taps) < 25


def test_nothing_typed_is_lost(room):
    mc = room.start_table()
    ann = begin(room)
    field(ann, "Name").fill("Okra")
    choose_playbook(ann, "Angel")
    checkbox(ann, "Refuge").check()
    where = field(ann, "Refuge: Where it is")
    where.fill("Under the dam\nKnock twice")
    field(ann, "Cool").fill("two")

    ann.reload()
    expect(where).to_have_value("Under the dam\nKnock twice")
    choose_playbook(live(ann), "None of these")
    strays = field(ann, "Typed for something that is no longer checked")
    expect(strays).to_have_value("Refuge: Where it is: Under the dam\nKnock twice")
    choose_playbook(ann, "Angel")
    expect(where).to_have_value("Under the dam\nKnock twice")
    expect(strays).to_be_hidden()

    # Someone arrives in the middle of a word.
    field(ann, "Pronouns").press_sequentially("se")
    ann.keyboard.press("ArrowLeft")
    room.join("Bo", "Marrow")
    expect(field(ann, "Hx with Marrow")).to_be_visible()
    ann.keyboard.type("h")
    expect(field(ann, "Pronouns")).to_have_value("she")

    press(ann, "Open the sheet")
    expect(ann.locator("#part-stats .problem")).to_have_text("Cool: Give a whole number from −9 to 9.")
    expect(field(ann, "Cool")).to_be_focused()
    field(ann, "Cool").fill("+2")

    ann.context.set_offline(True)
    checkbox(ann, "Ambulance You have").check()
    press(ann, "Open the sheet")
    expect(ann.locator("#paper-form > .problem")).to_contain_text("What you typed is kept.")
    ann.context.set_offline(False)
    button(ann, "Open the sheet").dblclick()
    expect(button(ann, "Edit numbers")).to_be_visible()
    expect(log(mc).locator(".entry", has_text="Okra")).to_have_count(1)
    expect(ann.locator("textarea", has_text="Under the dam")).to_have_value("Under the dam\nKnock twice")
