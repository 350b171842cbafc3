"""The ways into the second edition: its sample, its house rules, and content of a table's own."""

import pytest

from campaigns.models import Table
from tests.support.coherence import faults_in
from tests.support.drafts import OpenDraft
from tests.support.group import Group, words_in


@pytest.fixture
def table(db):
    return Group("second-edition")


def test_the_sample_has_a_chase_a_battle_and_an_establishment(db, client):
    words = words_in(client.post("/sample/", {"edition": "second-edition"}, follow=True))
    assert "Overtake another vehicle" in words
    assert "Seize by force" in words
    sample = Table.objects.get()
    trappings = {trapping.title for character in sample.characters.all() for trapping in character.trappings.all()}
    assert {"The Drowned Bell", "Second Wind"} <= trappings
    assert faults_in(sample.id) == []


def test_battle_moves_have_no_switch_and_no_countdown(table):
    settings = words_in(table.mc.get("settings"))
    assert ("Special moves" in settings, "Battle moves" in settings) == (True, False)
    assert table.mc.post("flip-switch", "battle").status_code == 404
    assert table.ann.character.sheet.has(table.table.rules.moves["seize-by-force"])
    assert table.table.rules.battle_countdown is None


def test_a_custom_playbook_is_built_and_played(table):
    ann = table.ann
    ann.does("delete-character", ann.character)
    ann.does("make-character")
    ann.does("build-playbook", ann.character)
    draft = OpenDraft(table)
    assert not {"psi", "scavenge", "cost"} & set(draft.editor.fields)
    draft.fill(ann, {"playbook-name": "Ferryman", "first-move": "combat-driver", "second-move": "fingers-in-every-pie"})
    draft.confirm(table.mc)
    table.set(ann.character, step="hx")
    hx_round = words_in(ann.get("play"))
    assert "The Hx round" in hx_round
    assert "printed playbook" not in hx_round
    ann.does("finish-creation", ann.character)
    assert (ann.character.improvement_cost, ann.character.stats["hot"]) == (5, 1)
    assert ann.rolls("fingers-in-every-pie", 4, 4).total == 9
