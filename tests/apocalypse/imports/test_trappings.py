"""Each trapping, brought in from a link."""

from urllib.parse import urlencode

import pytest

from sheets.models import Character
from sheets.npc_links.names import names_in
from sheets.trappings import editable
from sheets.trappings.supplies import supplies_of


def bring(group, role, ticked="", **values):
    """`ticked` lists boxes, and buttons with their values. `values` has what is typed."""
    query = {"role": role, "name": "Quill"}
    for id_ in ticked.split():
        key, _, value = id_.partition("=")
        query[key] = value or "1"
    group.mc.does("bring-character", link="https://tznind.github.io/aw/cs.html?" + urlencode(query | values))
    character = Character.objects.get(name="Quill")
    assert not [trapping.title for trapping in character.trappings.all() if trapping.unfinished]
    return character


def keys_of(character):
    return sorted(trapping.plan.key for trapping in character.trappings.all())


def the(character, key):
    (found,) = [trapping for trapping in character.trappings.all() if trapping.plan.key == key]
    return found


def picked(trapping, group):
    return [feature.text for each, feature in trapping.built.picked() if each.key == group]


def answers(trapping):
    return {prompt.removesuffix(":"): text for prompt, text in editable.answers(trapping)}


def count_of(character, name):
    (item,) = [item for item in character.items.all() if item.name == name]
    return item.count


def test_a_holding(group):
    laws = "No guns at the well.\nPay your tab."
    character = bring(
        group,
        "The Lawmaker",
        "ho2 ho4 ho11 ho12 ho13 hrp=7 hs1 hs3 hs22 hw2 hw10 hgn=25 hdef-value=3 barterpsi_top=2",
        hlg=laws,
        hlc="Nobody touches the pump",
        hc1="Dazzle",
        hpc="A cinema, for Moth",
        hta="The Locks",
        hgs="Tired\nand loyal",
    )
    assert keys_of(character) == ["holding-gang", "lawmakers-holding", "raiders"]

    holding = the(character, "lawmakers-holding")
    assert holding.built.numbers == {"people": 100, "surplus": 1}
    assert holding.built.words == {"surplus": ["development", "visitors"], "wants": ["hazardous waste", "breakdowns"]}
    assert picked(holding, "options")[:3] == ["A flashy champion", "Working utilities", "Raiders"]
    assert answers(holding) == {
        "A few general laws": laws,
        "The one supreme law": "Nobody touches the pump",
        "A flashy champion: Who?": "Dazzle",
        "Something that another player’s character wishes for: Who, and what?": "A cinema, for Moth",
        "A treaty with another location: Where?": "The Locks",
    }
    gang = the(character, "holding-gang")
    assert gang.built.numbers == {"heads": 25, "harm": 2, "armor": 1}
    assert (gang.counters, gang.notes) == ({"defiance": 3}, "Tired\nand loyal")
    assert the(character, "raiders").built.numbers["heads"] == 7
    assert character.notes == ""


def test_an_improved_holding_has_room_for_exactly_its_picks(group):
    options = "ho1 ho4 ho5 ho6 ho7 ho9 ho10"
    character = bring(group, "The Lawmaker", f"{options} hs2 hs4 hs5 hs6 hw1 move_l9_p6 move_l9_p8")
    holding = the(character, "lawmakers-holding")
    assert [holding.built.most(each) for each in holding.plan.groups] == [7, 4, 1]
    assert not holding.unlimited


def test_a_pack(group):
    character = bring(
        group,
        "The Harrier",
        "pack-type=hunters pack-number=20 pack-ride=cutters ride-hissing ride-soaring pack-defiance-value=5 "
        "track_pack-ammo=9 pack-lieutenant=Rook pack-scout=Ibis pack-fighter=Tank pack-ambitious=Wren "
        "pack-ruthless=Shrike pack-dumbass=Dodo gang-summary=Hungry",
    )
    assert keys_of(character) == ["cutters", "pack"]
    pack = the(character, "pack")
    assert (pack.built.numbers["heads"], pack.built.size) == (20, 2)
    assert pack.built.words == {"impulse": ["prey on the weak"], "tags": ["hovering"]}
    assert (pack.counters, pack.notes) == ({"defiance": 5}, "Hungry")
    members = answers(pack)["Six members, by name"]
    assert members.splitlines()[:2] == ["Rook (lieutenant)", "Ibis (scout)"]
    assert names_in(members) == ["Rook", "Ibis", "Tank", "Wren", "Shrike", "Dodo"]
    assert answers(the(character, "cutters")) == {"The impression that it makes": "hissing, soaring"}
    assert count_of(character, "Pack rifles") == 9
    assert character.notes == ""


def test_a_cult(group):
    character = bring(group, "The Hocus", "cn=24 cc3 gn=5 cc4 l2 l5 cc7 wt=wayfinder cm1=Ash cm6=Nettle")
    assert keys_of(character) == ["cult", "cult-guardians"]
    cult = the(character, "cult")
    assert cult.built.numbers == {"heads": 24, "surplus": 1}
    assert picked(cult, "options") == ["Guardians", "Laborers", "Wanderers"]
    assert list(answers(cult).values()) == [
        "Ash (devoted)\nNettle (unhinged)",
        "hunting, skilled",
        "Their guide (wayfinder)",
    ]
    assert the(character, "cult-guardians").built.numbers["heads"] == 5
    assert character.notes == ""


def test_a_venue(group):
    character = bring(
        group,
        "The Maestro D",
        "vnt3 vnt12 vnt4 vnt15 vnt19 vna4 vna28 vna32 vnso1 vnso2 vnsa=1 vnw1 vnw7 vne1=Pim vne3=Lark vne7=Gault",
        vnto="tattoos",
        vnao="wet dog",
        vne1j="cook, and count the till",
        vne3r="she is family",
        vne4l="sing",
        vne7w="a generator",
    )
    assert keys_of(character) == ["bouncer", "maestros-venue"]
    venue = the(character, "maestros-venue")
    assert picked(venue, "attractions") == ["Food", "An attraction of your own", "Another of your own"]
    assert venue.notes == "On the menu: cheap food, luxury food"
    assert venue.built.words["wants"] == ["−1 Barter", "fickle customers"]
    assert answers(venue) == {
        "Its atmosphere, in two to four words": "brass, smoke, wet dog",
        "Three staff, by name": (
            "Pim (dependable; job: cook, and count the till)\nLark (unreliable; kept on because: she is family)"
        ),
        "Two regulars, by name": "? (the best; likes: sing)",
        "Three outsiders, by name": "Gault (your creditor; owed: a generator)",
        "An attraction of your own: What is it?": "coffee",
        "Another of your own: What is it?": "spectacle, tattoos",
    }
    assert names_in(answers(venue)["Three staff, by name"]) == ["Pim", "Lark"]
    assert count_of(character, "House shotgun") == 1
    assert character.notes == ""


def test_a_venues_gang(group):
    character = bring(group, "The Maestro D", "vns1 vnsn=4")
    assert the(character, "venue-gang").built.numbers == {"heads": 4, "harm": 2, "armor": 1}


def test_a_luxe_setup_counts_its_patron_once(group):
    character = bring(
        group, "The Luminous", "lxr1 lxr9 lxr14 lxro=mirrored lxo2 lxcar=Comet lxo4 lxo7 lxo9 lxpet=Fig barterpsi_top=2"
    )
    assert keys_of(character) == ["luxe-setup", "sports-car", "studio"]
    assert answers(the(character, "luxe-setup")) == {
        "Your rooms": "airy, secluded, mirrored",
        "A valuable pet: What is it?": "Fig",
    }
    assert the(character, "sports-car").title == "Comet"
    assert character.sheet.rating("barter") == 2
    assert character.notes == ""


@pytest.mark.parametrize(
    ("ticked", "key"), [("opv=beast", "pickup"), ("opv=brute", "jeep"), ("opv=devil", "muscle-car"), ("", "vehicle")]
)
def test_wheels_and_ports(group, ticked, key):
    character = bring(group, "The Operator", f"{ticked} opvn=Mabel opp2=Foundry opp8=Pier opp8d=fuel")
    assert keys_of(character) == sorted([key, "operators-ports"])
    assert the(character, key).title == "Mabel"
    assert answers(the(character, "operators-ports")) == {
        "Arms: Where?": "Foundry",
        "One of your own: What is it, and where?": "Pier, fuel",
    }
    assert character.notes == ""


def test_each_further_vehicle_is_its_own(group):
    borrowed = "move_p9_p9 takeFrom_e1_move=g2 move_g2_dtl=Homemade"
    character = bring(group, "The Operator", f"opv=brute move_p2 move_p2_dtl=Hearse move_p9_p7 {borrowed}")
    assert keys_of(character) == ["jeep", "operators-ports", "vehicle", "vehicle", "vehicle"]
    notes = [each.notes for each in character.trappings.all() if each.plan.key == "vehicle"]
    assert sorted(notes) == ["", "Hearse", "Homemade"]


def test_a_workspace_and_salvage_grounds(group):
    character = bring(
        group,
        "The Gearcutter",
        "move_g6_p4 move_g6_p5 move_g6_p6 move_g6_dtl=Cramped sg_opt4_text=Metro sg_opt7_text=Dam sg_opt7_detail=wire",
    )
    assert keys_of(character) == ["gearcutters-workspace", "salvage-grounds", "van"]
    workspace = the(character, "gearcutters-workspace")
    assert (workspace.built.words["tags"], workspace.notes) == (["machinery", "vehicles", "Ψ"], "Cramped")
    assert answers(the(character, "salvage-grounds")) == {
        "Hidden ruins: Where?": "Metro",
        "One of your own: What is it, and where?": "Dam, wire",
    }
    assert character.notes == ""


@pytest.mark.parametrize("second", ["move_r1", "move_r9_p7"])
def test_two_dogs(group, second):
    character = bring(group, "The Restless", f"dgn=Biscuit dgi=herd dgim2 dgim16 dgimo=one-eared dg2n=Tick {second}")
    dogs = {dog.title: answers(dog) for dog in character.trappings.all()}
    assert dogs == {
        "Biscuit": {"Its name and looks": "Biscuit, alert, one-eared", "Its impulse, from the MC": "herd"},
        "Tick": {"Its name and looks": "Tick"},
    }
    assert keys_of(character) == ["dog", "dog"]
    assert character.notes == ""


def test_a_borrowed_dog_is_the_one_on_the_second_card(group):
    character = bring(group, "The Volatile", "takeFrom_e1_move=r1 dgn=Biscuit dg2n=Tick")
    assert the(character, "dog").title == "Tick"
    assert "Biscuit" in character.notes


def test_a_kits_stock_is_the_sum_of_its_supplies(group):
    character = bring(group, "The Angel", "track_a8_0=1 track_a8_7=3 track_a8_18=2")
    kit = the(character, "angel-kit")
    supplies = {supply.name: supply.count for supply in supplies_of(kit)}
    assert len(supplies) == 19
    assert {name: count for name, count in supplies.items() if count} == {
        "Scissors": 1,
        "Saline": 3,
        "Blood replacer": 2,
    }
    assert kit.counters == {"stock": 6}


def test_the_trappings_that_moves_give(group):
    character = bring(
        group,
        "The Angel",
        "move_a1 move_a5 move_a5_dtl=Cellar move_a7 move_a7_pickone=3 move_a7_dtl=Odile "
        "takeFrom_e1_move=l4 move_l4_dtl=Brandt",
    )
    assert keys_of(character) == ["ambulance", "angel-kit", "lieutenant", "refuge", "supplier"]
    assert the(character, "refuge").notes == "Cellar"
    supplier = the(character, "supplier")
    assert (supplier.built.words, answers(supplier)) == ({"role": ["lover"]}, {"Their name": "Odile"})
    assert list(answers(the(character, "lieutenant")).values()) == ["Brandt"]
    assert character.notes == ""


def test_a_borrowed_workspace(group):
    character = bring(
        group, "The Volatile", "move_e1_1 takeFrom_e1_move=g6 move_g6 move_g6_p1", takeFrom_e1_role="The Gearcutter"
    )
    assert the(character, "gearcutters-workspace").built.words["tags"] == ["machinery", "chems"]
    assert character.notes == ""


@pytest.mark.parametrize(
    ("role", "ticked", "expected"),
    [
        ("The Volatile", "move_v9_p7 move_v9_p8", ["gang", "holding"]),
        ("The Brain-picker", "move_b16_p6 move_b16_p7 move_b16_p8", ["following", "psi-workspace", "venue"]),
        ("The Restless", "move_r9_p8", ["dog", "ports-of-call"]),
        ("A Standout", "move_s2_p7 move_s2_p8", ["close-companion", "vehicle"]),
        ("A Standout", "move_s2_p9 move_s2_p10", ["rank-or-office", "rare-skill"]),
    ],
)
def test_the_trappings_that_boxes_give(group, role, ticked, expected):
    assert keys_of(bring(group, role, ticked)) == expected


def test_an_earlier_playbooks_keys_make_no_trapping_and_keep_their_words(group):
    character = bring(
        group,
        "The Volatile",
        "ho1 ho11 hrp=5 hdef-value=0 pack-scout=Ibis track_a8_1=2 opv=devil move_s2_p8 vnso2 vnsa=2",
        hlg="No guns.\nNo songs.",
    )
    assert keys_of(character) == []
    assert "House shotgun" not in [item.name for item in character.items.all()]
    for words in ("Holding (what it has)", "A market, Raiders", "No guns.\nNo songs.", "scout: Ibis", "Rags 2"):
        assert words in character.notes
    assert "Muscle car" in character.notes
    assert "defiance" not in character.notes
    assert "Holding (a few general laws)" in group.mc.page.text


def test_words_beside_an_option_that_isnt_picked_are_kept(group):
    character = bring(group, "The Lawmaker", "hc1=Dazzle hrp=7 hgn=31 hdef-value=40")
    assert keys_of(character) == ["holding-gang", "lawmakers-holding"]
    assert the(character, "holding-gang").counters == {"defiance": 6}
    for words in ("Holding (a flashy champion)", "Dazzle", "7 members", "Holding’s gang (how many)", "31", "40"):
        assert words in character.notes


def test_dropping_a_pick_takes_back_what_came_with_it(group):
    character = bring(group, "The Lawmaker", "ho11 hrp=5")
    holding = the(character, "lawmakers-holding")
    group.mc.does("pick-feature", holding, "options", place=10)
    assert keys_of(character) == ["holding-gang", "lawmakers-holding"]
