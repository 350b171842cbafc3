import pytest

from apocalypse.exports.tables import import_table
from campaigns.events.changes import acting
from campaigns.house_rules import custom_content
from moves.rules.errors import Refused
from sheets.characters.events import CharacterChanged
from sheets.trappings.supplies import supplies_of
from sheets.written.sheet import (
    WrittenGear,
    WrittenHx,
    WrittenMove,
    WrittenScavenge,
    WrittenSheet,
    WrittenTrapping,
)
from tests.sheets.written.support import enter
from tests.support.files import upload
from tests.support.waiting import waiting_for

ANGEL = WrittenSheet(
    playbook="angel",
    name="Tansy",
    notes="Owes Pike.\nTwice.",
    stats={"sharp": 3, "weird": 2},
    armor=1,
    psi=1,
    barter=0,
    marks={"sharp": 3},
    harm=2,
    stabilized=True,
    midnight_boxes=("hard",),
    xp=4,
    moves=(WrittenMove("ambulance", note="Smells of pine", hold=2), WrittenMove("embrace-the-maelstrom")),
    gear=(WrittenGear(name="Flare gun", harm=2, count=1), WrittenGear("home", text="Over the pump house")),
    trappings=(WrittenTrapping("angel-kit", supplies={"Gauze": 2, "Splints": 1}),),
    scavenge=WrittenScavenge(1),
    hx=(WrittenHx("Pike", value=-1, note="Left me on the road"),),
)


def trapping_keys(person):
    return sorted(each.plan.key for each in person.character.trappings.all())


def assert_is_tansy(tansy):
    assert (tansy.name, tansy.step, tansy.stats["weird"], tansy.marks) == ("Tansy", "", 2, {"sharp": 3})
    assert tansy.sheet.ratings == {"armor": 1, "psi": 1, "barter": 0}
    assert (tansy.harm, tansy.stabilized, list(tansy.midnight_boxes), tansy.xp) == (2, True, ["hard"], 4)
    assert tansy.scavenge == tansy.playbook.scavenge[1].text
    assert tansy.notes == "Owes Pike.\nTwice.\n\nAmbulance: Smells of pine"
    _, home, flare_gun = tansy.items.all()
    assert home.text.endswith("Over the pump house")
    assert (flare_gun.harm, flare_gun.counter, flare_gun.count) == (2, "ammo", 1)
    kit, ambulance = tansy.trappings.all()
    assert [(each.name, each.count) for each in supplies_of(kit)] == [("Gauze", 2), ("Splints", 1)]
    assert (kit.counters["stock"], ambulance.plan.key) == (3, "ambulance")
    ((pike, name),) = tansy.outsiders.items()
    assert (name, tansy.hx[pike], tansy.hx_notes[pike]) == ("Pike", -1, "Left me on the road")


def test_a_whole_sheet_is_one_undo_and_can_be_redone(group, cy):
    before = group.table.revision
    assert enter(cy, ANGEL) == []
    assert_is_tansy(cy.character)
    assert [str(hold) for hold in cy.character.holds.all()] == ["Hold 2: Ambulance"]

    entered = group.table.events.get(revision__gt=before)
    cy.undoes(entered)
    blank = cy.character
    assert (blank.step, blank.name, blank.typed_in, blank.items.count(), trapping_keys(cy)) == (
        "playbook",
        "",
        {},
        0,
        [],
    )
    cy.does("redo", entered)
    assert_is_tansy(cy.character)


def test_it_goes_to_a_file_and_comes_back(group, cy):
    enter(cy, ANGEL)
    data = cy.get("download-character", cy.character).content
    di = group.seat("Di")
    group.mc.does("delete-character", cy.character)
    di.does("bring-character", file=upload(data))
    assert_is_tansy(di.character)


def test_it_replaces_what_creation_had_given(cy):
    cy.does("choose-playbook", cy.character, "harrier")
    enter(cy, ANGEL)
    assert_is_tansy(cy.character)
    assert not cy.character.decisions.exists()


def test_where_it_is_blank_the_character_keeps_what_they_had(group, cy):
    group.set(cy.character, name="Tansy", notes="Owes Pike.", harm=2, xp=3, psi=1)
    cy.gains("angel-kit")
    enter(cy, WrittenSheet(playbook="angel", notes="And Roark."))
    tansy = cy.character
    assert (tansy.name, tansy.notes, tansy.harm, tansy.xp, tansy.psi) == ("Tansy", "Owes Pike.\n\nAnd Roark.", 2, 3, 1)
    assert trapping_keys(cy) == ["angel-kit"]


def test_with_hx_for_everyone_nothing_is_waiting(group, cy):
    rows = tuple(WrittenHx(other_id=person.character.id, value=2) for person in (group.ann, group.bo))
    enter(
        cy, WrittenSheet(playbook="lawmaker", improvements=tuple(f"lawmaker-{place}" for place in range(10)), hx=rows)
    )
    assert (cy.character.outsiders, waiting_for(cy), waiting_for(cy, "later")) == ({}, [], [])


def test_numbers_left_out_follow_from_what_is_listed(cy):
    gear = (WrittenGear("heavy-armor"), WrittenGear("brain-frequency-resonator"))
    scavenge = WrittenScavenge(text="Rat catching", barter=-1)
    enter(cy, WrittenSheet(moves=(WrittenMove("creepy-intense"),), gear=gear, scavenge=scavenge))
    assert cy.character.sheet.ratings == {"armor": 2, "psi": 2, "barter": -1}


@pytest.mark.parametrize(("typed", "once_toggled"), [(0, 2), (1, 2), (2, 0), (3, 1)])
def test_listed_armor_is_put_on_and_away_as_a_player_expects(cy, typed, once_toggled):
    enter(cy, WrittenSheet(armor=typed, gear=(WrittenGear("heavy-armor"),)))
    item = cy.character.items.get()
    assert (cy.character.sheet.armor(), item.stowed) == (typed, typed < 2)
    cy.does("edit-item", item, "stowed", on=not item.stowed)
    assert cy.character.sheet.armor() == once_toggled


def test_what_a_feature_gave_is_there_once_and_goes_with_it(group, cy):
    (rides,) = [each for each in group.table.rules.trappings["pack"].groups if each.key == "ride"]
    place = next(place for place, ride in enumerate(rides.features) if ride.gain and ride.gain[0].key == "bikes")
    pack = WrittenTrapping("pack", picks={"ride": (place,)}, members=("Ash", "Bolt"))
    enter(cy, WrittenSheet(trappings=(WrittenTrapping("bikes", name="The Wasps"), pack)))
    assert trapping_keys(cy) == ["bikes", "pack"]
    assert "Ash\nBolt" in cy.character.trappings.first().blanks.values()

    cy.does("pick-feature", cy.character.trappings.first(), "ride", place=place, on=False)
    assert trapping_keys(cy) == ["pack"]
    assert "The Wasps" in cy.character.notes


def test_a_box_gives_its_trapping_and_its_room_for_picks(cy):
    enter(cy, WrittenSheet(playbook="hocus", improvements=tuple(f"hocus-{place}" for place in range(10))))
    cult = cy.character.trappings.first()
    assert "refuge" in trapping_keys(cy)
    assert cult.extra["options"] > 0


def test_what_was_lost_is_not_implied(cy):
    enter(cy, WrittenSheet(playbook="angel", lost=("angel-kit", "home")))
    assert (trapping_keys(cy), cy.character.items.count()) == ([], 1)


def test_what_has_no_home_is_returned_and_kept_in_the_notes(cy):
    written = WrittenSheet(
        playbook="angel",
        look="Tall\nStooped",
        stats={"hot": 2},
        improvements=("angel-40",),
        moves=(WrittenMove("moonwalk", note="Only on Sundays"),),
        trappings=(WrittenTrapping("zeppelin", name="Gladys"), WrittenTrapping("angel-kit", blanks={"lid": "Dented"})),
        hx=(WrittenHx(value=2, note="The tall one"),),
    )
    unplaced = enter(cy, written)
    assert len(unplaced) == 7
    for words in ("Tall\nStooped", "Hot: +2", "angel-40", "Only on Sundays", "Gladys", "Dented", "+2, The tall one"):
        assert words in cy.character.notes


@pytest.mark.parametrize(
    ("written", "reason"),
    [
        (WrittenSheet(playbook="driver"), "isn’t on this table"),
        (WrittenSheet(name="x" * 81), "up to 80 characters"),
        (WrittenSheet(stats={"cool": 10}), "Cool runs from −9 to 9"),
        (WrittenSheet(harm=7), "Harm runs from 0 to 6"),
        (WrittenSheet(notes="x" * 100_001), "up to 100,000 characters"),
        (WrittenSheet(gear=(WrittenGear(name="Rock"),) * 201), "up to 200 pieces of gear"),
        (WrittenSheet(hx=(WrittenHx("Pike"),) * 51), "up to 50 people"),
    ],
)
def test_past_a_limit_it_is_refused(cy, written, reason):
    with pytest.raises(Refused, match=reason):
        enter(cy, written)
    assert cy.character.step == "playbook"


def test_it_is_refused_a_second_time(cy):
    enter(cy, ANGEL)
    with pytest.raises(Refused, match="already made"):
        enter(cy, ANGEL)


def test_a_latecomer_is_not_asked_for_the_highlights_that_they_wrote(first_edition):
    first_edition.mc.does("start-session")
    cy = first_edition.seat("Cy")
    enter(cy, WrittenSheet(playbook="angel", highlights=("cool", "hot"), debilities=("broken",)))
    angel = cy.character
    assert (angel.highlights, list(angel.debilities), angel.stats["sharp"]) == (["cool", "hot"], ["broken"], 0)
    assert not angel.prompts.exists()


def test_a_custom_playbooks_moves_and_boxes_are_counted_once(group, cy):
    move_key, key = custom_content.new_key(), custom_content.new_key()
    move = {
        "key": move_key,
        "name": "Thick hide",
        "text": "Little gets through.",
        "gain": [{"kind": "change", "stat": "hard"}, {"kind": "xp"}, {"kind": "gear", "item": {"name": "Horn"}}],
        "standing": [{"kind": "armor", "amount": 1}, {"kind": "rating", "rating": "psi", "amount": 1}],
    }
    box = {"text": "Grow a hide", "effects": [{"kind": "move", "key": move_key}]}
    playbook = {"key": key, "name": "Rhino", "moves": [move_key], "stat_set": [2, 1, 0, 0, -1], "improvements": [box]}
    with acting(group.mc.seat) as change:
        custom_content.keep(change, {"moves": {move_key: move}, "playbooks": {key: playbook}})
        change.log(CharacterChanged(), "MC", "writes a playbook")

    written = WrittenSheet(playbook=key, stats={"hard": 2}, armor=3, psi=1, improvements=(f"{key}-0",))
    assert enter(cy, written) == []
    cy.gains("heavy-armor")
    rhino = cy.character
    assert (rhino.stats["hard"], rhino.xp, list(rhino.moves), rhino.items.first().name) == (2, 0, [move_key], "Horn")
    assert (rhino.sheet.armor(), rhino.sheet.rating("psi")) == (3, 1)
    assert (rhino.armor, rhino.unlisted_armor, rhino.psi) == (0, 0, 0)


def test_it_is_whole_in_a_restored_table(group, cy):
    enter(cy, ANGEL)
    data = group.mc.get("download-table").getvalue()
    table = import_table(data).table
    restored = table.characters.get(name="Tansy")
    assert_is_tansy(restored)
    assert restored.typed_in == cy.character.typed_in
    assert restored.typed_in["is_new"] is True
