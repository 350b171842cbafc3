"""Writing the second edition's vocabulary in the editors, and playing what was written."""

import pytest
from lxml import html

from moves.reference.move_text import present_move_text
from moves.rulebook import edition
from moves.rules.schema import Move
from sheets.custom_playbooks.editors import move_values
from sheets.drafts.registry import editor_of
from sheets.models import Draft, Letter, Prompt
from tests.second_edition.fighting import arm
from tests.second_edition.garage import harm_on, v_harm_offered, vehicle
from tests.second_edition.test_playbook_file import own
from tests.sheets.custom_playbooks.test_custom_content import FERRYMAN, begin_building
from tests.sheets.custom_playbooks.test_move_options import preview
from tests.support.drafts import OpenDraft
from tests.support.group import Group, fresh

NEW_KINDS = {"vehicle_harm", "v_harm", "aid", "call_for", "ally", "covers_lifestyle", "supply"}


@pytest.fixture
def group(db):
    return Group("second-edition")


def begin(group, **values):
    group.mc.does("write-homebrew", "moves")
    group.pages = []
    draft = OpenDraft(group)
    draft.fill(group.mc, {"name": "Ours", "stat": "cool", "goes": "table"} | values)
    return draft


def finish(group, draft):
    draft.confirm(group.mc)
    return own(group, "moves")["Ours"]


@pytest.mark.parametrize(
    ("key", "is_offered"), [("burned-over", False), ("first-edition", False), ("second-edition", True)]
)
def test_the_vocabulary_is_offered_only_where_the_rules_use_it(db, key, is_offered):
    group = Group(key)
    draft = begin(group)
    row = draft.add(group.mc, "effects", {})
    kinds = {choice[0] for choice in draft.field(f"{row}kind").choices}
    assert kinds & NEW_KINDS == (NEW_KINDS if is_offered else set())
    shown = {"vehicles", "vehicles_add", "fight", "deals_on", "rounds"} & set(draft.editor.fields)
    assert shown == ({"vehicles", "fight"} if is_offered else set())


def test_a_road_war_move_adds_relative_speed_and_harms_both_vehicles(group):
    truck = vehicle(group.ann, "Truck", massive=3, speed=2)
    car = vehicle(group.bo, "Car", massive=1, speed=1)
    draft = begin(group, target="1")
    draft.add(group.mc, "effects", {"Effect": "vehicle_harm", "When": "partial", "Amount": "2"})
    assert "“Your own”" in draft.problem(group.mc)
    draft.add(group.mc, "effects", {"Effect": "v_harm", "Extra v-harm": "1"})
    assert "“Yours and another”" in draft.problem(group.mc)
    draft.fill(group.mc, {"fight": "attack", "vehicles": "both", "vehicles_add": "relative_speed"})
    assert "Add your speed, less theirs." in preview(group)
    roll = group.ann.rolls(finish(group, draft).key, 3, 3, other_vehicle=car)
    assert (roll.total, harm_on(truck), v_harm_offered(group.bo)) == (7, 2, [3])


def test_a_love_letter_asks_which_vehicles(group):
    truck, car = vehicle(group.ann, "Truck", massive=3), vehicle(group.bo, "Car", massive=1)
    draft = begin(group, stat="", vehicles="both", goes=group.ann.character.id)
    draft.add(group.mc, "effects", {"Effect": "v_harm"})
    draft.confirm(group.mc)
    letter = Letter.objects.get()
    form = dict(html.fromstring(group.ann.get("letter", letter).text).find(".//form").form_values())
    assert (form["own_vehicle"], "other_vehicle" in form) == (truck.id, True)
    group.ann.does("play-letter", letter, **form | {"other_vehicle": car.id})
    assert v_harm_offered(group.bo) == [2]


def test_what_vehicles_add_goes_with_the_roll_or_the_other_vehicle(group):
    draft = begin(group, vehicles="both", vehicles_add="speed_gap")
    for values in ({"vehicles": "own"}, {"vehicles": "both", "stat": ""}):
        draft.fill(group.mc, values)
        assert (draft.editor.problem, draft.editor.build().vehicles_add) == ("", None)


def test_a_fight_deals_its_harm_once_the_option_for_it_is_picked(group):
    arm(group, group.ann, harm=2)
    draft = begin(group, fight="attack", deals_on="pick", **{"full.count": "1"})
    draft.add(group.mc, "option", {"Option": "Shout"})
    option = draft.add(group.mc, "option", {"Option": "Shoot"})
    draft.add(group.mc, f"{option}effects", {"Effect": "fight_harm"})
    assert draft.problem(group.mc) == "Turn on “Deals the harm” for one of the options."
    draft.fill(group.mc, {f"{option}deals": "1", "fight": ""})
    assert "Make this move one" in draft.problem(group.mc)
    draft.fill(group.mc, {"fight": "attack"})
    move = finish(group, draft)
    assert [(each.kind, each.amount) for each in move.lists["options"][1].standing] == [("harm", 1)]
    assert present_move_text(move, group.table.rules).hints == ["You deal your harm only if “Shoot” is picked."]
    roll = group.ann.rolls(move.key, 6, 6)
    assert not roll.deals_harm
    group.ann.picks(roll, "Shoot")
    assert fresh(roll).deals_harm


def test_an_option_that_gives_aid_asks_for_the_ally(group):
    draft = begin(group, **{"full.count": "1"})
    option = draft.add(group.mc, "option", {"Option": "Cover them"})
    draft.add(group.mc, f"{option}effects", {"Effect": "aid", "On": "battle"})
    assert "The ally: +1 pick on a battle move" in preview(group)
    move = finish(group, draft)
    assert move.target is None
    group.bo.picks(group.bo.rolls(move.key, 6, 6), "Cover them", ally=group.ann.character)
    assert group.ann.rolls("seize-by-force", 1, 1).allowed == [2]


def test_a_move_calls_for_another_and_makes_an_ally(group):
    draft = begin(group)
    draft.add(group.mc, "effects", {"Effect": "call_for", "Move": "be-the-mouse"})
    draft.add(group.mc, "effects", {"Effect": "ally", "Kind of ally": "Guardian"})
    group.ann.rolls(finish(group, draft).key, 6, 6)
    asked = group.ann.character.prompts.filter(done=False)
    assert asked.filter(move="be-the-mouse").exists()
    assert asked.get(kind=Prompt.Kind.ALLY).grants == "Guardian"


def check_is_provided_for(group):
    group.ann.gains("angel-kit")
    kit = group.ann.character.trappings.first()
    type(kit).objects.filter(id=kit.id).update(counters={"stock": 2})
    group.open_pages()
    group.mc.does("start-session")
    assert fresh(kit).counters["stock"] == 4
    assert not group.ann.character.prompts.filter(kind="lifestyle", done=False).exists()
    assert group.bo.character.prompts.filter(kind="lifestyle", done=False).exists()


def test_a_move_covers_lifestyle_and_supplies_a_kit(group):
    draft = begin(group, goes="library", stat="")
    draft.add(group.mc, "effects", {"Effect": "covers_lifestyle"})
    draft.add(group.mc, "effects", {"Effect": "supply", "Stock each session": "2"})
    group.ann.gains(finish(group, draft).key)
    check_is_provided_for(group)


def test_a_custom_playbook_covers_lifestyle_and_supplies_a_kit(group):
    draft = begin_building(group)
    draft.fill(group.ann, FERRYMAN | {"name": "Hob"})
    row = draft.add(group.ann, "gear", {"Effect": "item_covers_lifestyle"})
    assert draft.problem(group.mc) == "Give the living or the supply a name."
    draft.fill(group.ann, {f"{row}name": "The ferry"})
    draft.add(group.ann, "gear", {"Effect": "item_supply", "Called": "Doc", "Stock each session": "2"})
    draft.fill(group.mc, {"purse": "6"})
    draft.confirm(group.mc)
    group.set(group.ann.character, step="")
    assert group.ann.character.barter == 6
    assert "Pay nothing for your lifestyle." in group.ann.get("sheet", group.ann.character).text
    check_is_provided_for(group)

    group.mc.does("edit-homebrew", "playbooks", own(group, "playbooks")["Ferryman"].key)
    rows = OpenDraft(group).editor.values.rows("gear").values()
    assert [row.get("kind") for row in rows] == ["item_covers_lifestyle", "item_supply", "change"]


@pytest.mark.parametrize("key", ["shoulder", "outdistance", "lay-down-fire", "keep-an-eye-out", "turn-the-tables"])
def test_a_copy_opens_with_every_effect_editable(group, key):
    rules = group.table.rules
    assert "kept" not in move_values.values_of(rules.moves[key], rules).values()


def test_a_draft_that_stores_none_of_these_fields_keeps_what_it_was_copied_from(group):
    table, names = group.table, ("vehicles", "vehicles_add", "fight", "deals_on", "rounds")
    for move in table.rules.moves.values():
        values = move_values.values_of(move, table.rules)
        assert not values.keys() & set(names)
        built = editor_of(Draft(table=table, kind="moves", base=move.stored(), values=values)).build()
        assert [getattr(built, name) for name in names] == [getattr(move, name) for name in names], move.name


def test_the_preview_says_what_an_unpicked_option_does(group):
    group.mc.does("write-homebrew", "moves", value="bait-a-trap")
    OpenDraft(group)
    assert "If not picked: 1 more harm" in preview(group)


@pytest.mark.parametrize(
    ("fields", "hints"),
    [
        ({"counts_as": "go-aggro"}, ["Whatever helps you with Go aggro helps with this too."]),
        ({"points_to": "road-war"}, ["Go on to whichever road war move fits."]),
        ({"fight": "attack"}, ["You deal your harm on a hit."]),
        ({"fight": "exchange", "deals_on": "any"}, ["Both sides deal their harm whatever you roll."]),
        ({"vehicles_add": "handling", "text": "Swerve. Add your vehicle’s handling."}, []),
    ],
)
@pytest.mark.parametrize("key", ["own-move", ""], ids=["a move", "a love letter"])
def test_what_the_card_does_by_itself_is_put_in_words(key, fields, hints):
    move = Move(key=key, name="Ours", stat="cool", **fields)
    assert present_move_text(move, edition("second-edition")).hints == hints


@pytest.mark.parametrize("key", ["sucker-someone", "do-battle", "seize-by-force", "board-a-moving-vehicle"])
def test_a_copy_that_keeps_its_text_is_not_explained_twice(key):
    rules = edition("second-edition")
    copy = rules.moves[key].model_copy(update={"key": "own-copy"})
    assert present_move_text(copy, rules).hints == present_move_text(rules.moves[key], rules).hints
