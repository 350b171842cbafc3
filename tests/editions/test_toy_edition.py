"""An edition with other stats, switches and session steps plays from its folder alone."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from campaigns.models import Table
from moves import rulebook
from tests.support.coherence import faults_in
from tests.support.drafts import OpenDraft
from tests.support.editions import EDITIONS
from tests.support.files import upload
from tests.support.group import Group, words_in

JACK = """
edition = "Tin Town"

[playbooks.jack]
name = "Jack"
stat_lines = [[2, 0, -1], "Clank +2, Spring 0, Shine -1"]
moves = ["pop"]
fixed = ["pop"]

[moves.pop]
name = "Pop"
stat = "SPRING"
"""


@pytest.fixture
def toys(toy_folder, db):
    return Group("tin-town")


def playbook_file(text):
    return SimpleUploadedFile("jack.toml", text.encode())


def custom(group, section):
    return next(entry for entry in getattr(group.table.rules, section).values() if entry.is_custom)


def soldier(group):
    cy = group.newcomer()
    cy.does("choose-playbook", cy.character, "soldier")
    cy.does("choose-stat-line", cy.character, value=0)
    cy.does("finish-creation", cy.character)
    return cy


def test_it_is_found_only_while_its_folder_is_searched(tmp_path):
    (tmp_path / "tin-town").mkdir()
    (tmp_path / "tin-town" / "edition.toml").write_text("order = 0")
    (tmp_path / "notes").mkdir()
    with rulebook.also_searching(tmp_path):
        assert rulebook.edition_keys() == ("tin-town", *EDITIONS)
        assert rulebook.default_key() == "tin-town"
    assert rulebook.edition_keys() == EDITIONS


def test_the_front_page_offers_it_and_starts_a_table(toy_folder, db, client):
    words = words_in(client.get("/"))
    assert "Tin Town 2031 Wind-up people" in words
    assert "or one in Tin Town" in words
    assert client.post("/", {"name": "The attic", "edition": "tin-town"}, follow=True).status_code == 200
    assert Table.objects.get().rules.name == "Tin Town"


def test_its_sample_comes_from_its_own_file(toy_folder, db, client):
    words = words_in(client.post("/sample/", {"edition": "tin-town"}, follow=True))
    table = Table.objects.get()
    assert (table.name, table.characters.get().name, table.rolls.last().total) == ("The top shelf", "Corporal", 10)
    assert "The cat is awake." in words


@pytest.mark.parametrize("sample", [None, "[sample]", '[sample]\nname = "Bare"'])
def test_with_little_or_no_sample_its_playbooks_make_one(toy_folder, db, client, sample):
    (toy_folder / "sample.toml").unlink()
    if sample:
        (toy_folder / "sample.toml").write_text(sample)
    assert client.post("/sample/", {"edition": "tin-town"}, follow=True).status_code == 200
    characters = Table.objects.get().characters.all()
    assert [(each.playbook.name, each.step) for each in characters] == [("Soldier", ""), ("Dancer", "")]


def test_a_session_is_played_by_its_own_steps(toys):
    cy = soldier(toys)
    assert cy.character.stats == {"spring": 2, "shine": -1, "clank": 1}

    toys.mc.does("start-session")
    move, tie, first, second = cy.character.prompts.all()
    assert (move.move, tie.kind, first.kind) == ("wind-up", "tie", "highlight")
    cy.rolls("wind-up", 3, 3)
    cy.does("answer-prompt", tie, value=toys.ann.character)
    assert toys.mc.is_refused("answer-prompt", first, value="cool") == "Pick one of the three stats."
    toys.mc.does("answer-prompt", first, value="spring")
    toys.mc.does("answer-prompt", second, value="clank")

    assert cy.rolls("lurch", 4, 4).total == 10
    assert cy.rolls("shine", 4, 4).total == 8
    assert cy.character.xp == 1
    cy.rolls("clank", 1, 1)
    cy.rolls("spring", 1, 1)
    cy.does("improve", cy.character, "soldier-0")
    assert (cy.character.xp, cy.character.stats["shine"]) == (0, 0)

    toys.mc.does("end-session")
    assert not cy.character.prompts.filter(done=False)
    assert faults_in(toys.table_id) == []


def test_its_switch_adds_a_step(toys):
    assert "Grumbling" in words_in(toys.mc.get("settings"))
    assert toys.mc.post("flip-switch", "battle", on=1).status_code == 404
    toys.mc.does("flip-switch", "grumbling", on=1)
    toys.mc.does("start-session")
    toys.mc.does("end-session")
    ann = toys.ann
    ann.does("answer-prompt", ann.character.prompts.get(kind="content"), value="no")
    assert ann.character.xp == 1


def test_its_stats_are_placed_and_stand_in_for_each_other(toys):
    cy = toys.newcomer()
    cy.does("choose-playbook", cy.character, "dancer")
    cy.does("place-stat", cy.character, "clank", value=0)
    cy.decides("Dazzle")
    cy.does("finish-creation", cy.character)
    assert cy.character.stats == {"spring": -1, "shine": 2, "clank": 0}
    assert cy.rolls("lurch", 3, 3).total == 8


def test_a_playbook_file_goes_in_and_comes_out(toys):
    toys.mc.does("import-homebrew", file=playbook_file(JACK))
    jack = custom(toys, "playbooks")
    assert jack.stat_lines == ((2, 0, -1), (0, -1, 2))
    written = toys.mc.get("export-homebrew", "playbooks", jack.key).text
    assert "Spring +2, Shine 0, Clank -1" in written
    other = Group("tin-town")
    other.mc.does("import-homebrew", file=playbook_file(written))
    assert custom(other, "playbooks").stat_lines == jack.stat_lines


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("SPRING", "sprung", "stat: this can’t be “sprung”. Did you mean “spring”?"),
        ("SPRING", "cool", "stat: Cool is a stat of another edition. This table has Spring, Shine and Clank."),
        ("[2, 0, -1]", "[2, 0, -1, 0, 1]", "this needs three numbers, and has 5."),
        ("Tin Town", "2e", "these are stats for the second edition, and this table plays Tin Town."),
    ],
)
def test_a_playbook_file_is_checked_against_its_stats(toys, right, wrong, cause):
    assert cause in toys.mc.is_refused("import-homebrew", file=playbook_file(JACK.replace(right, wrong)))


def test_the_editors_offer_its_stats(toys):
    cy = toys.newcomer()
    cy.does("build-playbook", cy.character)
    draft = OpenDraft(toys)
    draft.fill(cy, {"playbook-name": "Top", "first-move": "dazzle", "second-move": "wind-up", "spring": "2"})
    assert "each value of the set once" in draft.problem(toys.mc)
    draft.fill(cy, {"clank": "-1"})
    draft.confirm(toys.mc)
    assert cy.character.stats == {"spring": 2, "shine": 0, "clank": -1}

    toys.mc.does("write-homebrew", "moves")
    draft = OpenDraft(toys)
    draft.fill(toys.mc, {"Name": "Rattle", "stat": "clank"})
    draft.confirm(toys.mc)
    assert custom(toys, "moves").stat == "clank"


def test_its_tables_and_characters_are_downloaded_and_restored(toys):
    cy = soldier(toys)
    cy.rolls("lurch", 5, 5)
    toys.bo.does("bring-character", file=upload(cy.get("download-character", cy.character).content))
    assert toys.table.characters.last().stats == cy.character.stats

    restored = Client().post("/import/", {"file": upload(toys.mc.get("download-table").content)}, follow=True)
    assert "restores the table" in restored.text
    copy = Table.objects.exclude(id=toys.table_id).get()
    assert (copy.edition, copy.characters.last().stats) == ("tin-town", cy.character.stats)


def test_it_has_a_reference_and_printouts(toys, client):
    reference = words_in(client.get("/rules/tin-town/"))
    assert "Your three stats" in reference
    assert "How you catch the light." in reference
    assert 'href="/rules/tin-town/"' in client.get("/rules/second-edition/").text
    assert "Lurch" in client.get("/rules/tin-town/print/").text
    cy = soldier(toys)
    assert "Spring +2" in words_in(cy.get("print-character", cy.character))
    assert "Lurch" in cy.get("search-results", q="lurch").text


def test_with_nothing_below_the_line_the_offered_switch_of_playbook_works(toys):
    ann = toys.ann
    toys.set(ann.character, playbook_key=next(iter(toys.table.rules.playbooks)))
    assert "Switch playbook" in ann.get("play").text
    ann.post("switch-playbook", ann.character)
    assert ann.character.drafts.get().kind == "change_playbook"
