"""The checklist beside the threat map."""

import pytest
from django.test import Client

from campaigns.models import Nature, Table
from moves.rulebook import edition
from sheets.essential_threats.checklist import checklist
from sheets.models import Trapping
from tests.support.editions import EDITIONS
from tests.support.files import upload
from tests.support.group import Group, fresh, words_in

FOR_THE_TABLE = ["Where the characters are", "Each local population"]


@pytest.fixture
def group(db):
    group = Group("second-edition")
    group.watch(group.mc.seat, screen="threat-map")
    return group


def texts(table, *, done=None):
    return [line.text for line in checklist(table) if done in (None, line.is_done)]


def line(group, text):
    return next(each for each in checklist(group.table) if each.text == text).id


def make(group, text, value, name="Something"):
    return group.mc.does("make-essential-threat", line(group, text), name=name, value=value)


@pytest.mark.parametrize("key", EDITIONS)
def test_each_essential_threat_names_types_that_its_edition_has(key):
    rules = edition(key)
    assert all(rules.threat_types.keys() >= set(each.types) for each in rules.mc.essential_threats)


@pytest.mark.parametrize(
    ("trappings", "lines"),
    [
        (["angel-kit", "workspace"], []),
        (["gang"], ["Vesper’s gang"]),
        (["vehicle", "vehicle"], ["Vesper’s vehicle #1", "Vesper’s vehicle #2"]),
        (["followers", "infirmary"], ["Vesper’s other NPCs", "One to watch among Vesper’s NPCs"]),
        (["bouncer"], ["Vesper’s other NPCs", "One to watch among Vesper’s NPCs"]),
        (
            ["holding"],
            [
                "The gang of Vesper’s holding",
                "The population of Vesper’s holding",
                "Vesper’s other NPCs",
                "One to watch among Vesper’s NPCs",
            ],
        ),
    ],
)
def test_the_lines_are_worked_out_from_the_sheets(group, trappings, lines):
    group.ann.gains(*trappings)
    assert texts(group.table) == [*FOR_THE_TABLE, *lines]


def test_a_line_leaves_out_the_the_of_a_trappings_name(group):
    group.ann.gains("gang")
    Trapping.objects.update(name="The Jackals")
    assert texts(group.table) == [*FOR_THE_TABLE, "Vesper’s Jackals"]


def test_a_line_makes_a_secret_threat_in_the_center_with_the_trappings_numbers(group):
    group.ann.gains("gang")
    assert 'value="Vesper’s gang"' in group.mc.get("essential-threat", line(group, "Vesper’s gang")).text
    made = make(group, "Vesper’s gang", "Brutes|Family", name="The Jackals")
    gang = group.table.threats.get()
    assert (gang.type, gang.impulse, gang.sector, gang.revealed) == ("Brutes", "To guard their own", "center", False)
    assert (gang.deals, gang.armor, gang.size, gang.harm) == (2, 1, 1, 0)
    assert "1 of 3" in group.pages[-1].text
    again = group.mc.is_refused("make-essential-threat", line(group, "Vesper’s gang"), name="Twice", value="Brutes")
    assert "already The Jackals" in again

    group.mc.undoes(made)
    assert (texts(group.table, done=True), group.table.threats.count()) == ([], 0)
    group.mc.does("redo", made)
    assert texts(group.table, done=True) == ["Vesper’s gang"]


def test_a_vehicles_threat_is_a_vehicle(group):
    group.ann.gains("bike")
    make(group, "Vesper’s bike", "Vehicle")
    bike = group.table.threats.get()
    assert (bike.nature, bike.massive, bike.deals, bike.kind) == (Nature.VEHICLE, 0, 0, "")


@pytest.mark.parametrize("value", ["", "Brutes|Mob", "Landscape|Mob"])
def test_only_the_lines_own_types_and_kinds_are_made(group, value):
    assert "kinds offered" in group.mc.is_refused("make-essential-threat", "landscape", name="Flats", value=value)


def test_a_tick_follows_renames_deletion_and_a_lost_trapping(group):
    ann = group.ann
    ann.gains("gang")
    line_id = line(group, "Vesper’s gang")
    make(group, "Vesper’s gang", "Brutes|Mob")
    gang = group.table.threats.get()
    group.mc.does("write-prep", "threat", gang, "name", text="The Jackals")
    ann.does("write", ann.character, "name", text="Keeler")
    assert "Keeler’s gang The Jackals" in group.pages[-1].text

    deletion = group.mc.does("discard-prep", "threat", gang)
    assert texts(group.table, done=True) == []
    group.mc.undoes(deletion)
    loss = ann.does("discard", ann.character.trappings.get())
    assert texts(group.table) == FOR_THE_TABLE
    assert "no longer on the checklist" in group.mc.is_refused("wave-off-essential-threat", line_id)
    ann.undoes(loss)
    assert texts(group.table, done=True) == ["Keeler’s gang"]


def test_an_answer_is_never_in_the_way_of_a_players_undo(group):
    gained = group.ann.does("acquire", group.ann.character, "trapping", "gang")
    make(group, "Vesper’s gang", "Brutes|Mob")
    assert group.ann.undoes(gained) == ""
    assert group.table.threats.count() == 1


def test_matching_fills_in_only_what_a_threat_lacks(group):
    for name in ("The flats", "Dremmer"):
        group.mc.does("prepare", "threat", name=name)
    flats, dremmer = group.table.threats.all()
    group.mc.does("classify", dremmer, value="Warlord|Slaver")
    group.mc.does("place-threat", dremmer, value="closer-north")
    group.mc.does("match-essential-threat", "landscape", value=flats)
    group.mc.does("match-essential-threat", "population", value=dremmer)
    assert [(each.type, each.sector) for each in group.table.threats.all()] == [
        ("Landscape", "center"),
        ("Warlord", "closer-north"),
    ]
    assert group.mc.does("match-essential-threat", "landscape", value=flats) is None
    group.mc.does("reopen-essential-threat", "landscape")
    assert (texts(group.table, done=False), fresh(flats).type) == (["Where the characters are"], "Landscape")


def test_a_fitting_threat_made_elsewhere_is_suggested_until_it_answers_a_line(group):
    group.ann.gains("gang", "followers")
    for name in ("Raiders", "Drifters", "vesper's  gang"):
        group.mc.does("prepare", "threat", name=name)
    raiders, drifters, named = group.table.threats.all()
    for brutes in (raiders, drifters):
        group.mc.does("classify", brutes, value="Brutes|Mob")
    group.mc.does("place-threat", drifters, value="center")

    def suggested():
        return {each.text: each.suggestions for each in checklist(group.table) if each.suggestions}

    assert suggested() == {"Vesper’s gang": [named, drifters], "Vesper’s other NPCs": [drifters]}
    assert "Is it Drifters?" in group.pages[-1].text
    assert "already have Drifters" in words_in(group.mc.get("essential-threat", line(group, "Vesper’s other NPCs")))
    assert texts(group.table, done=True) == []
    group.mc.does("match-essential-threat", line(group, "Vesper’s other NPCs"), value=drifters)
    assert suggested() == {"Vesper’s gang": [named]}


def test_each_population_gets_its_own_and_the_list_folds_away_when_done(group):
    page = group.pages[-1]
    assert page.document.get_element_by_id("essentials-to-do").get("open") is not None
    make(group, "Each local population", "Affliction|Disease", name="The cough")
    make(group, "Each local population", "Affliction|Custom", name="The tithe")
    group.mc.does("wave-off-essential-threat", "landscape")
    assert "The cough, The tithe" in page.text
    assert page.document.get_element_by_id("essentials-done").get("open") is None
    assert "Put this back" in words_in(group.mc.get("essential-threat", "landscape"))
    group.ann.gains("bike")
    assert "2 of 3" in page.text


def test_the_answers_survive_a_download_and_a_restore(group):
    group.ann.gains("gang", "bike", "followers")
    make(group, "Vesper’s gang", "Brutes|Mob")
    make(group, "Vesper’s other NPCs", "Brutes|Cult")
    group.mc.does("set-ally", group.table.threats.first(), value="Friend")
    group.mc.does("make-threat-clock", group.table.threats.first())
    group.mc.does("wave-off-essential-threat", line(group, "Vesper’s bike"))
    Client().post("/import/", {"file": upload(group.mc.get("download-table").getvalue())})
    restored = Table.objects.exclude(id=group.table_id).get()
    assert texts(restored, done=True) == ["Vesper’s gang", "Vesper’s other NPCs", "Vesper’s bike"]
    assert restored.clocks.get().threat.before_ally["kind"] == "Mob"


def test_it_is_the_mcs_alone(group):
    group.load_pages()
    make(group, "Where the characters are", "Landscape|Maze")
    assert group.bo.page.received == []
    assert group.bo.get("essential-threat", "landscape").status_code == 403
    group.bo.is_refused("reopen-essential-threat", "landscape")


def test_an_edition_without_them_has_no_checklist(first_edition):
    assert "Essential" not in words_in(first_edition.mc.get("threat-map"))
