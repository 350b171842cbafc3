"""What a link's keys become on the sheet, apart from trappings."""

import random

import pytest

from apocalypse.imports.tznind.mapping import mapping
from moves import rulebook
from tests.apocalypse.imports.pasting import bring, link

RULES = rulebook.edition("burned-over")
EVERYONES = {"Clothes and oddments", "A place to live"}

# The role, its ticks, its other keys, and then the moves and the gear with its count that should arrive.
PLAYBOOKS = {
    "angel": (
        "The Angel",
        "move_a2 move_a6",
        {"move_a16_pickone": 2, "track_a16": 1},
        "guardian-angel sixth-sense",
        {"Crude pistol": 1},
    ),
    "brain-picker": (
        "The Brain-picker",
        "move_b1 move_b3 move_b7 move_b14",
        {"move_b15_pickone": 1, "track_b15": 2},
        "deep-brain-scan embrace-the-maelstrom",
        {"Antique handgun": 2, "Babble prism": 0, "Psychic overload chamber": 0},
    ),
    "gearcutter": (
        "The Gearcutter",
        "move_g3 move_g5",
        {"move_g8_pickone": 5, "track_g8": 2, "takeFrom_g3_role": "The Brain-picker", "takeFrom_g3_move": "b11"},
        "the-minds-fraying-edge things-speak",
        {"Pipe grenade": 2, "In-eye brain-lenses": 0},
    ),
    "harrier": (
        "The Harrier",
        "move_h3",
        {"track_h3": 4, "track_pack-ammo": 9},
        "chaotic-presence hunter-killers",
        {"Pack melee weapons": 0, "Pack bows": 0, "Pack rifles": 9, "Rocket tubes": 4},
    ),
    "hocus": (
        "The Hocus",
        "move_o1 move_o3 move_o8_p5 move_o8_p6",
        {"track_o8": 5, "track_o8_max": 6},
        "creepy-intense out-on-the-edge",
        {"Saber": 0, "Huge revolver": 5},
    ),
    "lawmaker": (
        "The Lawmaker",
        "move_l3 move_l8_p3",
        {"move_l8_pickone": 2, "track_l8": 4},
        "the-law-speaks-to-you forbidding-presence",
        {"Handmade pistol": 4, "Hatchet": 0},
    ),
    "luminous": (
        "The Luminous",
        "move_u2 move_u4 move_u8_p1 move_u8_p5",
        {"track_u8_1": 2},
        "breathtaking lost",
        {"Vintage handgun": 0, "Decorated rifle": 2},
    ),
    "maestro-d": ("The Maestro D", "move_m2 move_m4", {}, "the-devil-with-a-blade everybody-eats", {"Wicked blade": 0}),
    "operator": (
        "The Operator",
        "move_p1 move_p5",
        {"move_p8_pickone": 5, "track_p8": 1},
        "combat-driver weather-eye",
        {"Sawed off": 1},
    ),
    "restless": (
        "The Restless",
        "move_r2 move_r5 move_r8_p1 move_r8_p6 move_r8_p7",
        {"track_r8_1": 1, "track_r8_2": 2},
        "hunter wanderer",
        {"Big knife": 0, "Pulser": 2, "Tripwire propane can": 1},
    ),
    "volatile": (
        "The Volatile",
        "move_v1 move_v4 move_v6_p3 move_v6_p6 move_v7_p8 move_v7_p9",
        {"track_v6_0": 1, "track_v6_2": 5, "track_v7_1": 3, "track_v7_2": 2, "move_v8_pickone": 4},
        "armed-to-the-teeth hold-your-own",
        {"Gatling gun": 1, "Sniper rifle": 5, "Revolver": 3, "Sawed off": 2, "Hi-tech heavy armor": 0},
    ),
    "standout": (
        "A Standout",
        "move_s2_p5 move_s2_p6",
        {},
        "blaze-of-glory",
        {"Whatever your group carries": 0, "Special weapon": 0, "Heavy armor": 0},
    ),
}


def gear_of(character):
    return sorted((item.name, item.count) for item in character.items.all() if item.name not in EVERYONES)


def hx_of(character):
    return [(name, character.hx.get(id), character.hx_notes.get(id)) for id, name in character.outsiders.items()]


@pytest.mark.parametrize("key", RULES.playbooks)
def test_each_playbook_arrives_whole_with_its_final_numbers(group, key):
    role, ticked, keys, moves, gear = PLAYBOOKS[key]
    numbers = {"barterpsi_top": "+1", "barterpsi_bottom": "2", "harm__value": 4, "track_stat_cool": 3}
    boxes = []
    if improvements := mapping().roles[key].improvements:
        numbers |= {f"move_{improvements}_p1": 1, f"move_{improvements}_p10": 1, f"track_{improvements}": 5}
        boxes = [f"{key}-0", f"{key}-9"]
    brought = bring(group.ann, link(role, f"{ticked} track_stat_harm ut2", **keys, **numbers))

    assert brought.playbook_key == key
    assert brought.stats == {"aggro": 1, "cool": -1, "hard": 0, "sharp": 2, "weird": 3}
    assert brought.sheet.ratings == {"armor": 2 if key in ("volatile", "standout") else 0, "psi": 2, "barter": 1}
    assert (brought.harm, brought.stabilized, brought.marks) == (4, True, {"cool": 3})
    assert (list(brought.midnight_boxes), list(brought.improvements)) == (["weird"], boxes)
    assert (brought.xp, brought.improvements_owed) == (5 if boxes else 0, 0)
    assert set(brought.moves) == set(moves.split())
    assert gear_of(brought) == sorted(gear.items())
    assert (brought.notes, brought.decisions.count(), brought.prompts.count()) == ("", 0, 0)
    assert not any(trapping.unfinished for trapping in brought.trappings.all())


def test_borrowed_moves_chain_and_bring_their_hold_and_details(group):
    borrowed = {"takeFrom_e1_move": "g3", "takeFrom_g3_move": "b9", "takeFrom_e1_2_move": "o2"}
    words = {"move_b9_dtl": "Wax", "move_o2_dtl": "At dusk\nand dawn", "takeFrom_e1_role": "The Gearcutter"}
    tansy = bring(group.ann, link("The Angel", "move_e1_1 move_e1_2", **borrowed, **words, track_o2=2))
    assert set(tansy.moves) == {"the-minds-fraying-edge", "frenzy"}
    assert tansy.items.get(name="Deep earplugs").text.endswith("\nWax")
    assert [(hold.label, hold.points) for hold in tansy.holds.all()] == [("Frenzy", 2)]
    assert (tansy.notes, tansy.sheet.rating("psi")) == ("Frenzy:\nAt dusk\nand dawn", 0)
    assert group.table.events.last().notes == ["Couldn’t place, so kept in Tansy’s notes: Frenzy"]


def test_what_an_earlier_playbook_left_in_the_link_goes_to_the_notes(group):
    stale = {"move_v6_dtl": "Old faithful", "takeFrom_g3_move": "b9", "track_v9": 2}
    tansy = bring(group.ann, link("The Angel", "move_v2 move_v9_p3 move_e1_1", **stale))
    assert (tansy.moves, gear_of(tansy), tansy.improvements, tansy.xp) == ({}, [], {}, 0)
    assert tansy.notes.split("\n\n") == [
        "Bug out (checked): 1",
        "The Volatile’s improvements (option 3 checked): 1",
        "A move from another playbook (checked): 1",
        "Serious weapons: Old faithful",
        "The mind’s fraying edge (entry chosen): b9",
        "The Volatile’s improvements (circles filled): 2",
    ]


def test_a_move_that_comes_with_a_trapping_is_not_learned_as_well(group):
    tansy = bring(group.ann, link("The Angel", "move_a1 move_c4 move_c8 move_c19"))
    assert set(tansy.moves) == {"ambulance", "insight"}
    assert RULES.moves["off-the-leash"].name in group.ann.client.get(tansy.get_absolute_url()).text


def test_below_the_line(group):
    tansy = bring(group.ann, link("The Angel", "move_a14_p1 move_a14_p3 move_a14_p6", move_a14_dtl="+1 Weird"))
    assert list(tansy.improvements) == ["future-stat", "future-advanced", "future-retire"]
    assert ("open-up" in tansy.moves, tansy.stats["weird"], tansy.fate) == (True, 3, "")
    assert (tansy.notes, tansy.decisions.count()) == ("Improvements below the line: +1 Weird", 0)


@pytest.mark.parametrize(
    ("keys", "armor", "notes"),
    [
        ({"weparm_bottom": "1"}, 1, ""),
        ({"weparm_bottom": "0 (2)"}, 0, "Armor summary: 0 (2)"),
        ({"weparm_bottom": "2-armor, hides"}, 2, "Armor summary: 2-armor, hides"),
        ({"weparm_bottom": "2", "move_v8_pickone": 3}, 2, ""),
        ({"weparm_bottom": "plenty", "move_v8_pickone": 1}, 2, "Armor summary: plenty"),
    ],
)
def test_armor_counts_once(group, keys, armor, notes):
    tansy = bring(group.ann, link("The Volatile", **keys))
    assert (tansy.sheet.armor(), tansy.notes) == (armor, notes)


@pytest.mark.parametrize(("role", "ticked"), [("The Angel", ""), ("A Standout", "move_s2_p5")])
def test_a_weapon_that_is_only_in_the_summary_can_be_fought_with(group, role, ticked):
    tansy = bring(group.ann, link(role, ticked, weparm_top="3h Harpoon"))
    assert [(weapon.name, weapon.harm) for weapon in tansy.sheet.carried] == [("3h Harpoon", 3)]


@pytest.mark.parametrize(
    ("keys", "pistol", "sawed_off"),
    [({}, 1, 3), ({"weparm_top": "4h sawed off"}, 5, 1), ({"weparm_top": "sawed off", "track_l8_max": 5}, 1, 3)],
)
def test_a_track_that_two_guns_share_goes_to_the_likelier(group, keys, pistol, sawed_off):
    tansy = bring(group.ann, link("The Lawmaker", "move_l8_p2 move_l8_p4", track_l8=1, **keys))
    assert gear_of(tansy) == [("Handmade pistol", pistol), ("Sawed off", sawed_off)]


@pytest.mark.parametrize(
    ("role", "ticked", "weapon"),
    [
        ("The Angel", "move_a16_p2", "Crude pistol"),
        ("The Luminous", "move_u8_p2", "Custom handgun"),
        ("The Volatile", "move_v6_p5", "RPG"),
        ("The Harrier", "", "Pack rifles"),
        ("The Harrier", "move_h3 track_pack-ammo", "Rocket tubes"),
        ("The Maestro D", "vnso2", "House shotgun"),
    ],
)
def test_a_track_with_no_circles_filled_arrives_empty_and_the_report_says_so(group, role, ticked, weapon):
    tansy = bring(group.ann, link(role, ticked))
    assert (tansy.items.get(name=weapon).count, tansy.notes) == (0, "")
    assert group.table.events.last().notes == [f"Tansy’s {weapon} arrived empty, since the link marks no ammunition."]


def test_a_weapon_whose_track_was_put_out_of_sight_arrives_full(group):
    tansy = bring(group.ann, link("The Operator", move_p8_pickone=4, track_p8_max=0))
    assert gear_of(tansy) == [("Revolver", 5)]
    assert group.table.events.last().notes == ["Tansy’s Revolver arrived full, since the link has no track to go by."]


@pytest.mark.parametrize(
    ("role", "keys", "text"),
    [
        ("The Angel", {"scavenge_choice": "option2"}, RULES.playbooks["angel"].scavenge[1].text),
        ("The Angel", {"scavenge_choice": "custom", "so_c": "Sells teeth", "so_b": 2}, "Sells teeth"),
        ("A Standout", {"scavenge_choice": "option2"}, "You live by a trade."),
        ("A Standout", {"move_s2_p4": 1}, "You have an enviable home."),
    ],
)
def test_scavenge_adds_nothing_to_the_written_barter(group, role, keys, text):
    tansy = bring(group.ann, link(role, barterpsi_top="+2", **keys))
    assert (tansy.scavenge, tansy.sheet.rating("barter"), tansy.notes) == (text, 2, "")


@pytest.mark.parametrize(
    ("count", "name", "value"),
    [("hx_cnt", "hx{}n", "hx{}v"), ("hx-table_cnt", "hx-table_{}_character", "hx-table_{}_hx")],
)
def test_hx_in_either_encoding(group, count, name, value):
    keys = {name.format(10): "Moth", name.format(0): "Vesper, owes me, twice", value.format(0): "−2", count: 11}
    tansy = bring(group.bo, link(**keys))
    assert (hx_of(tansy), tansy.notes) == ([("Vesper", -2, "owes me, twice"), ("Moth", None, None)], "")


def test_numbers_are_read_as_people_write_them_and_their_words_are_kept(group):
    tansy = bring(group.ann, link(aggro="− 2", cool="+2 (was +1)", hard="?", sharp="40", hx0n="Moth", hx0v="9"))
    assert tansy.stats == {"aggro": -2, "cool": 2, "hard": 0, "sharp": 9, "weird": 3}
    assert tansy.notes.split("\n\n") == ["Cool: +2 (was +1)", "Hard: ?", "Sharp: 40", "Hx with Moth: 9"]


def every_key():
    known = mapping()
    ids = [*known.moves, *known.gear, *known.lists, *known.names, *(role.improvements for role in known.roles.values())]
    parts = ("move_{}", "move_{}_dtl", "move_{}_p1", "move_{}_pickone", "track_{}", "track_{}_0", "takeFrom_{}_move")
    sheet = "name pronouns first-impression hx0n hx0v hx1v hx_cnt hx-table_0_character hx-table_0_hx ut1 unheard-of"
    cards = "hlg hlc hc1 hgs pack-scout gang-summary cm1 vne1 vne3r lxpet opvn opp8d sg_opt7_detail dgn dg2i"
    entries = [part.format(id) for id in ids if id for part in parts]
    return [*known.labels, *RULES.stats, *sheet.split(), *cards.split()], entries


def all_text_of(character):
    rows = [character, *character.items.all(), *character.trappings.all()]
    values = [value for row in rows for value in vars(row).values()]
    values += [each for value in values if isinstance(value, dict) for each in value.values()]
    return "\0".join(value for value in values if isinstance(value, str))


@pytest.mark.parametrize("seed", range(len(PLAYBOOKS)))
def test_no_word_is_lost_whatever_is_written_where(group, seed):
    chance = random.Random(seed)
    role, ticked, keys, *_ = list(PLAYBOOKS.values())[seed]
    common, entries = every_key()
    details = [f"{box}_dtl" for box in ticked.split()]
    written = {}
    for number, key in enumerate([*chance.sample(common, len(common) * 2 // 3), *chance.sample(entries, 60), *details]):
        words = [f"Zq{number}é{place}" for place in range(chance.choice([1, 3, 20, 90]))]
        written[key] = chance.choice(["", "2 "]) + chance.choice([" ", " & ", "\n"]).join(words)
    kept = all_text_of(bring(group.ann, link(role, ticked, **keys | written)))
    for key, text in written.items():
        # A name's second line starts its remark.
        pieces = text.split("\n", 1) if key in ("hx0n", "hx-table_0_character") else [text]
        assert all(piece in kept for piece in pieces), key


def test_the_mapping_leads_to_every_playbook_and_to_real_keys():
    known = mapping()
    assert set(known.roles) == set(RULES.playbooks)
    assert set(known.midnight) == {option.mark for option in RULES.midnight_options}
    assert {key for keys in known.moves.values() for key in keys} <= set(RULES.moves)
    assert {*known.holds, *known.armed_moves, *known.implied} <= set(known.moves)
    gear = {*known.gear.values(), *known.armed_moves.values(), known.clothes_gear, known.blank_weapon}
    for gear_list in known.lists.values():
        listed = {entry.key for entry in gear_list.entries}
        assert all(key in listed and RULES.gear[key].counter for track in gear_list.tracks for key in track)
        gear |= listed
    for key, role in known.roles.items():
        gear |= {feature.gear for feature in role.features if feature.gear}
        own = {move for id, moves in known.moves.items() if id[0] == role.letter for move in moves}
        assert set(RULES.playbooks[key].moves) <= own
    assert gear <= set(RULES.gear)
