import pytest

from tests.support.group import fresh


def feature(person, trapping, text):
    groups = [
        (group.key, place)
        for group in trapping.plan.groups
        for place, each in enumerate(group.features)
        if text in each.text.lower()
    ]
    return person.post("pick-feature", trapping, groups[0][0], place=groups[0][1], on=1)


def test_the_best_armor_worn_counts_and_a_total_can_be_set_by_hand(group):
    ann = group.ann
    for name, armor in (("Vest", 1), ("Plate", 2)):
        ann.does("invent-gear", ann.character, name=name)
        ann.does("edit-item", ann.character.items.last(), "armor", value=armor)
    assert ann.character.sheet.armor() == 2
    ann.does("edit-item", ann.character.items.last(), "stowed", on=1)
    assert ann.character.sheet.armor() == 1
    ann.does("set-number", ann.character, "armor", value=0)
    assert ann.character.sheet.armor() == 0


def test_text_in_a_description_never_changes_a_roll(group):
    ann = group.ann
    ann.gains("big-knife")
    knife = ann.character.items.get()
    ann.does("edit-item", knife, "text", text="+3 Hard, 9-harm ap, 4-armor")
    ann.does("edit-item", knife, "name", text="5-harm knife")
    roll = ann.rolls("attack-someone", 3, 4)
    assert (roll.total, roll.blow.harm, roll.blow.ap, ann.character.sheet.armor()) == (7, 2, False, 0)


def test_ammunition_is_counted_and_a_run_of_taps_is_one_entry(group):
    group.ann.gains("revolver")
    gun = group.ann.character.items.get()
    for left in (4, 3, 2):
        group.ann.does("edit-item", gun, "count", value=left)
    assert "Vesper has Revolver at 2 ammo Was 5" in group.bo.page.text
    assert "at 4 ammo" not in group.bo.page.text


def test_a_thing_handed_over_takes_its_moves_with_it(group):
    group.ann.gains("angel-kit")
    assert "In the field" in group.ann.page.text
    group.ann.does("give", group.ann.character.trappings.get(), to=group.bo.character)
    assert "In the field" in group.bo.page.text
    assert "In the field" not in group.ann.page.text


def test_barter_is_handed_over_in_the_first_edition(first_edition):
    ann, bo = first_edition.ann, first_edition.bo
    first_edition.set(ann.character, barter=2)
    assert "only 2 barter" in ann.is_refused("give-barter", ann.character, to=bo.character, amount=3)
    ann.does("give-barter", ann.character, to=bo.character, amount=2)
    assert (ann.character.barter, bo.character.barter) == (0, 2)


def test_a_gangs_numbers_follow_its_picks_up_to_the_limit(first_edition):
    ann = first_edition.ann
    ann.gains("gang")
    gang = ann.character.trappings.get()
    group = gang.plan.groups[0].key
    for place in (0, 1):
        ann.does("pick-feature", gang, group, place=place, on=1)
    assert {name: fresh(gang).built.numbers[name] for name in ("size", "harm", "armor")} == {
        "size": 2,
        "harm": 3,
        "armor": 1,
    }
    assert "has room for 2" in ann.is_refused("pick-feature", gang, group, place=2, on=1)
    ann.does("lift-limits", gang, on=1)
    ann.does("pick-feature", gang, group, place=2, on=1)
    assert fresh(gang).built.numbers["armor"] == 2


def test_wealth_pays_the_surplus_and_lists_the_wants(first_edition):
    ann = first_edition.ann
    ann.gains("holding")
    roll = ann.rolls("wealth", 4, 4)
    assert ann.character.barter == 1
    assert [option.text for option in roll.move.lists["wants"]] == ["hungry"]
    first_edition.mc.does("ask-for-move", ann.character, "wealth")
    assert ann.rolls("wealth", crisis=1).band == "miss"
    assert ann.character.barter == 1


def test_wealth_pays_once_in_a_session_however_often_it_is_rolled(first_edition):
    mc, ann = first_edition.mc, first_edition.ann
    ann.gains("holding")
    mc.does("start-session")
    ann.rolls("wealth", 1, 1)
    mc.does("ask-for-move", ann.character, "wealth")
    paid = ann.rolls("wealth", 6, 6)
    mc.does("ask-for-move", ann.character, "wealth")
    again = ann.rolls("wealth", 4, 4)
    assert ann.character.barter == 1
    assert "already been paid" in ann.page.text

    mc.does("undo", again.event)
    mc.does("undo", paid.event)
    ann.rolls("wealth", 6, 6)
    assert ann.character.barter == 1

    mc.does("end-session")
    mc.does("start-session")
    ann.rolls("wealth", 6, 6)
    assert ann.character.barter == 2


def test_each_holding_pays_its_own_surplus(first_edition):
    ann = first_edition.ann
    ann.gains("holding", "holding")
    first_edition.mc.does("start-session")
    for holding in [*ann.character.trappings.filter(design__kind="holding")] * 2:
        first_edition.mc.does("ask-for-move", ann.character, "wealth")
        ann.rolls("wealth", 6, 6, trapping=holding)
    assert ann.character.barter == 2


def test_moonlighting_pays_for_each_gig_but_the_catastrophe(first_edition):
    ann = first_edition.ann
    ann.gains("gigs")
    gigs = ann.character.trappings.get()
    for text in ("bodyguarding", "murders", "raiding"):
        feature(ann, gigs, text)
    dialog = ann.get("move", "moonlighting").text
    assert "Profit: 3 barter. Catastrophe: You are embattled." in dialog
    assert "juggling: 2 gigs" in ann.is_refused("roll", ann.character, "moonlighting", gigs=[0, 1, 2])
    roll = ann.rolls("moonlighting", 4, 4, gigs=[0, 2])
    assert ann.character.barter == 4
    ann.picks(roll, "murders")
    assert ann.character.barter == 1


def test_options_that_settle_the_same_thing_replace_each_other(first_edition):
    ann = first_edition.ann
    ann.gains("holding")
    holding = ann.character.trappings.get()
    for text in ("small gang", "large population", "small population"):
        feature(ann, holding, text)
    assert "replaces “A small gang, of 10–20”" in ann.page.text
    swap = ann.does("pick-feature", holding, "strengths", place=6, on=1)
    built = fresh(holding).built
    assert [each.text for _, each in built.picked()] == ["A small population", "A large gang, of about 60"]
    assert (built.numbers["size"], built.words["gang"], built.words["population"]) == (
        3,
        ["about 60"],
        ["50–60 people"],
    )
    assert "about 40" not in ann.page.text
    ann.does("undo", swap)
    assert fresh(holding).built.numbers["size"] == 1


def enter(person, typed):
    return person.client.post(person.url("invent-gear", person.character) + "?look_up=1", {"name": typed})


@pytest.mark.parametrize(
    ("typed", "name", "harm"), [("magnum", "Magnum", 3), (" MAGN ", "Magnum", 3), ("Lucky tooth", "Lucky tooth", 0)]
)
def test_enter_in_the_catalogue_adds_the_books_gear_if_it_has_it(first_edition, typed, name, harm):
    enter(first_edition.ann, typed)
    item = first_edition.ann.character.items.get()
    assert (item.name, item.harm) == (name, harm)


def test_enter_finds_a_trapping_and_does_not_guess_between_several(first_edition):
    ann = first_edition.ann
    enter(ann, "holding")
    assert ann.character.trappings.get().title == "Holding"
    assert "Pick one from the list" in enter(ann, "m").json()["error"]
    assert not ann.character.items.exists()


def test_gear_of_your_own_may_share_a_name_with_the_books(first_edition):
    first_edition.ann.does("invent-gear", first_edition.ann.character, name="Magnum")
    assert first_edition.ann.character.items.get().harm == 0


def test_with_nobody_to_hand_gear_to_the_dialog_says_so(group):
    group.ann.gains("big-knife")
    group.bo.does("delete-character", group.bo.character)
    assert "There’s nobody else at the table yet." in group.ann.get("ask-give", group.ann.character.items.get()).text
