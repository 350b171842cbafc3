"""An evening of the second edition, with two players on phones and the MC on a laptop."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.audit import faults
from tests.browser.people import PHONE, button, card, is_command, log, press, roll_real, waiting, waiting_list
from tests.browser.targets import small_targets
from tests.browser.test_evening import answer, dialog, end_the_session, prepare

pytestmark = pytest.mark.sweep

ON_THE_DICE = "on real dice, entered by hand"


def check_looks(page, within="#dialog"):
    assert faults(page, within) == []
    if page.viewport_size == PHONE["viewport"]:
        assert small_targets(page, within) == []


def show(phone, pane):
    phone.locator(f".panes [data-show-pane={pane}]").click()


def open_tab(phone, tab):
    show(phone, "main")
    phone.locator(f"[data-show-tab={tab}]").click()


def latest(page, move):
    if page.viewport_size == PHONE["viewport"]:
        show(page, "log")
    return card(page, re.compile(f"· {move}"))


def save_number(page, label, value):
    with page.expect_response(lambda response: is_command(response.request)):
        page.get_by_role("spinbutton", name=label, exact=True).fill(str(value))
        page.get_by_role("spinbutton", name=label, exact=True).blur()


def set_up_the_sheet(phone, barter):
    press(phone, "Edit numbers")
    save_number(phone, "Cool", 1)
    save_number(phone, "Barter", barter)
    for stat in ("Hot", "Weird"):
        press(phone, f"Highlight {stat}")
        expect(button(phone, f"Highlight {stat}")).to_have_attribute("aria-pressed", "true")
    press(phone, "Edit numbers")


def build_a_vehicle(phone, name, frame, option):
    open_tab(phone, "gear")
    press(phone, "Add gear")
    press(dialog(phone), re.compile("^Vehicle"))
    vehicle = phone.locator("article.trapping")
    with phone.expect_response("**/name/"):
        vehicle.get_by_label("What your Vehicle is called").fill(name)
        vehicle.get_by_label("What your Vehicle is called").blur()
    for text in (frame, option, "rugged", "quirky", "loud"):
        press(vehicle, re.compile(f"^{re.escape(text)}"))
        expect(vehicle).to_contain_text(text)
    return vehicle


def open_move(phone, group, move):
    open_tab(phone, "moves")
    moves = phone.locator(f"#move-group-{group}")
    if moves.get_attribute("open") is None:
        moves.locator("summary").click()
    return button(moves, f"{move}:")


def choose(page, label, start):
    menu = dialog(page).get_by_role("combobox", name=label)
    menu.select_option(menu.locator("option", has_text=start).first.get_attribute("value"))


def pay_for_lifestyle(phone, barter):
    press(waiting_list(phone), re.compile("^Lifestyle"))
    press(dialog(phone), f"Pay {barter} barter")


def test_an_evening_with_a_road_war(room):
    mc = room.start_table(edition="Second edition")
    ann, bo = room.join("Ann", "Vesper", PHONE), room.join("Bo", "Marrow", PHONE)
    set_up_the_sheet(ann, barter=5)
    set_up_the_sheet(bo, barter=2)
    truck = build_a_vehicle(ann, "Roadhog", "Large", "+2 speed")
    buggy = build_a_vehicle(bo, "Flea", "Small", "+2 handling")
    expect(truck).to_contain_text("speed 2 handling 0 Massive 3 0-armor")

    prepare(mc, "A new NPC or threat", "Dust Devil")
    button(mc, re.compile("^Dust Devil")).click()
    dialog(mc).get_by_label("It is").select_option(label="A vehicle")
    save_number(mc, "Speed", 1)
    save_number(mc, "Armor", 1)
    dialog(mc).get_by_label("Massive, by its frame").select_option("2")
    check_looks(mc)
    press(dialog(mc), "Done")
    mc.get_by_role("switch", name="Reveal Dust Devil").click()

    # The session starts. The highlights stand, and everyone pays their way.
    press(mc, "Start session 1")
    for phone, barter, left in ((ann, 2, 3), (bo, 1, 1)):
        pay_for_lifestyle(phone, barter)
        expect(phone.locator(".chip", has_text=re.compile(r"^\s*\d+ barter"))).to_have_text(f"{left} barter")

    # A chase: 6 on the dice, +1 Cool, and speed 2 against the MC's secret 1.
    open_move(ann, "road-war", "Overtake another vehicle").click()
    choose(ann, "The other vehicle", "Dust Devil")
    check_looks(ann)
    roll_real(ann, button(dialog(ann), "Roll"), 3, 3)
    chase = latest(ann, "Overtake")
    expect(chase).to_contain_text(f"8 Partial hit 6 {ON_THE_DICE}, +1 Cool, +1 relative speed")
    press(chase, "You draw level")
    expect(chase).to_contain_text("Vesper’s Roadhog suffers 1 harm")
    check_looks(ann, "#log")

    # A shouldering: Massive 3 against handling 2, and +1 for the full hit.
    open_move(ann, "road-war", "Shoulder another vehicle").click()
    choose(ann, "The other vehicle", "Marrow’s Flea")
    roll_real(ann, button(dialog(ann), "Roll"), 5, 4)
    expect(latest(mc, "Shoulder")).to_contain_text("Marrow’s Flea takes v-harm 2")
    roll_real(bo, button(waiting_list(bo), re.compile(r"^Suffer v-harm: roll \+2")), 3, 3)
    jolt = latest(ann, "Suffer v-harm")
    expect(jolt).to_contain_text(f"6 {ON_THE_DICE}, +2 v-harm suffered")
    press(jolt, "It takes 1-harm ap")
    open_tab(bo, "gear")
    expect(buggy).to_contain_text("Dented")
    check_looks(bo, "article.trapping")

    # A boarding, from speed 0 onto speed 2.
    open_move(bo, "road-war", "Board a moving vehicle").click()
    choose(bo, "The other vehicle", "One that isn’t listed")
    check_looks(bo)
    choose(bo, "The other vehicle", "Vesper’s Roadhog")
    roll_real(bo, button(dialog(bo), "Roll"), 4, 4)
    expect(latest(mc, "Board")).to_contain_text(f"7 Partial hit 8 {ON_THE_DICE}, +1 Cool, −2 for the gap in speed")

    # A battle move, with the truck as a ram: 3, +3 Massive and +1 picked, less Massive 2 and 1-armor.
    roll_real(ann, open_move(ann, "battle", "Seize by force"), 4, 4)
    battle = latest(ann, "Seize by force")
    press(battle, "You deal 1 more harm")
    press(battle, "You take 1 less harm")
    press(battle, "Weapon or target")
    with ann.expect_response("**/weapon/"):
        press(dialog(ann), re.compile(r"^Roadhog \(6-harm"))
    press(dialog(ann), "Dust Devil")
    expect(latest(mc, "Seize by force")).to_contain_text("→ Dust Devil")
    press(latest(mc, "Seize by force"), "Deal harm")
    dialog(mc).get_by_label("With a vehicle as the weapon").first.select_option("ram")
    expect(dialog(mc).locator(".working b")).to_have_text(
        ["Dust Devil: 4 harm", "Vesper’s Roadhog: v-harm 0", "Vesper’s Roadhog: 1 harm"]
    )
    check_looks(mc)
    press(mc, "Deal it")
    expect(button(mc, re.compile("^Dust Devil"))).to_contain_text("took 4: broken down")
    expect(log(ann)).to_contain_text("Damaged, at 2 harm in all")
    expect(log(ann)).not_to_contain_text("Broken down")
    roll_real(ann, button(waiting_list(ann), re.compile(r"^Suffer v-harm: roll \+0")), 1, 2)
    expect(latest(mc, "Suffer v-harm")).to_contain_text("3 Lucky")
    open_tab(ann, "gear")
    press(ann, "Repair Roadhog")
    expect(truck).not_to_contain_text("Damaged")

    end_the_session(mc)
    for phone, name, other in ((ann, "Vesper", "Marrow"), (bo, "Marrow", "Vesper")):
        press(waiting_list(phone), re.compile("^Who knows you better"))
        answer(phone, name, re.compile(f"^{other}$"))
    expect(log(mc)).to_contain_text("Marrow’s Hx with Vesper")
    expect(waiting(ann)).not_to_contain_text("Who knows you better")


def test_a_borrowed_vehicle_is_the_weapon_and_is_rammed_in_return(room):
    room.start_table(edition="Second edition")
    ann, bo = room.join("Ann", "Vesper", PHONE), room.join("Bo", "Marrow", PHONE)
    buggy = build_a_vehicle(bo, "Flea", "Small", "+2 handling")
    roll_real(ann, open_move(ann, "battle", "Seize by force"), 4, 4)
    press(latest(ann, "Seize by force"), "Weapon or target")
    with ann.expect_response("**/weapon/"):
        press(dialog(ann), re.compile(r"^Marrow’s Flea \(4-harm"))
    check_looks(ann)
    ann.keyboard.press("Escape")

    # 3 and Massive 2, less Massive 1.
    press(latest(ann, "Seize by force"), "Take the return blow")
    dialog(ann).get_by_label("With a vehicle as the weapon").select_option("ram")
    dialog(ann).get_by_role("spinbutton", name="The attacker’s Massive").fill("2")
    expect(dialog(ann)).to_contain_text("Flea: 4 harm")
    expect(dialog(ann).get_by_label("Armor-piercing")).to_be_visible()
    check_looks(ann)
    press(ann, "Take it")
    expect(buggy).to_contain_text("Broken down")
