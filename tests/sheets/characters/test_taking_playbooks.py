import pytest
from lxml import html

from sheets.creation import steps as creation_steps
from sheets.models import Prompt
from tests.support.drafts import OpenDraft


@pytest.mark.parametrize("fate", ["retired", "npc", "aside"])
def test_a_retired_characters_playbook_needs_their_players_leave(group, fate):
    group.set(group.ann.character, playbook_key="angel", fate=fate)
    cy = group.newcomer()
    assert "Taken by Vesper (not in play). Tap to ask" in cy.page.text
    assert "Vesper (not in play) is the Angel" in cy.is_refused("choose-playbook", cy.character, "angel")
    cy.does("ask-leave", cy.character, "angel")
    assert "Share your playbook?" in group.ann.page.text
    group.ann.does("answer-prompt", Prompt.objects.get(), value="yes")
    cy.does("choose-playbook", cy.character, "angel")
    group.ann.does("come-back", group.ann.character, value="player")
    assert (group.ann.character.fate, cy.character.playbook_key) == ("", "angel")


def test_a_dead_characters_playbook_is_free(group):
    group.set(group.ann.character, playbook_key="angel", fate="dead")
    cy = group.newcomer()
    cy.does("choose-playbook", cy.character, "angel")
    assert cy.character.playbook_key == "angel"


def test_the_mc_answers_for_a_holder_with_no_player(group):
    group.mc.does("make-character")
    group.mc.does("type-in", group.table.characters.last(), name="Okra", playbook="angel")
    cy = group.newcomer()
    cy.does("ask-leave", cy.character, "angel")
    assert "Share your playbook?" in group.mc.page.text


@pytest.mark.parametrize("run_by", ["player", "shared"])
def test_coming_back_to_a_playbook_since_taken_asks_leave(group, run_by):
    ann = group.ann
    group.set(ann.character, playbook_key="angel", fate="retired")
    group.set(group.bo.character, playbook_key="angel")
    assert "Marrow is the Angel now" in ann.agrees_to("come-back", ann.character, value=run_by)
    assert ann.character.fate == "retired"
    group.bo.does("answer-prompt", Prompt.objects.get(), value="yes")
    ann.does("come-back", ann.character, value=run_by)
    assert ann.character.fate == ""


def test_creation_after_a_change_of_playbook_offers_no_other(group, veteran):
    veteran.does("improve", veteran.character, "future-playbook")
    draft = OpenDraft(group)
    draft.fill(veteran, {"playbook": "volatile"})
    confirmed = draft.confirm(veteran)
    vesper = veteran.character
    veteran.does("go-to-step", vesper, "name")
    assert "playbook" not in creation_steps.steps_for(vesper)
    assert "← Back" not in veteran.page.text
    for command in (
        ("go-to-step", vesper, "playbook"),
        ("choose-playbook", vesper, "hocus"),
        ("build-playbook", vesper),
        ("type-in", vesper),
    ):
        assert "change of playbook is confirmed" in veteran.is_refused(*command)
    veteran.undoes(confirmed)
    assert (veteran.character.playbook_key, veteran.character.drafts.count()) == ("angel", 1)


def test_creation_left_on_the_playbook_step_after_a_change_goes_on_from_the_name(group):
    group.set(group.ann.character, playbook_key="volatile", past_playbooks=["Angel"], step="playbook")
    assert 'data-current-step="name"' in group.ann.get("play").text


def test_a_retired_npcs_dialog_names_its_sort(group, veteran):
    def sort():
        dialog = html.fromstring(group.mc.get("prep", "threat", threat).text)
        return dialog.xpath("//select[@id='classify']//option[@selected]/text()")

    veteran.does("improve", veteran.character, "future-retire")
    draft = OpenDraft(group)
    draft.fill(veteran, {"way": "stays", "type": "Reliable"})
    draft.confirm(veteran)
    threat = group.table.threats.get()
    assert sort() == ["Reliable"]
    group.mc.does("classify", threat, value="Reliable|Friend")
    assert sort() == ["Friend"]
    group.table.threats.update(type="reliable", kind="Old flame")
    assert sort() == ["Reliable: Old flame"]
