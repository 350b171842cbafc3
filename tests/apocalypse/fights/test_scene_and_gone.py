"""Lists of targets follow who is in the scene and who is gone, and harm can mark an NPC dead."""

import pytest
from lxml import html

from campaigns.models import Threat
from tests.apocalypse.fights.test_dealing_harm import as_opened, blow
from tests.campaigns.world.test_cast import npcs
from tests.support.drafts import OpenDraft
from tests.support.group import fresh, words_in


def labels(response, xpath):
    return [" ".join(each.text_content().split()) for each in html.fromstring(response.text).xpath(xpath)]


def test_every_list_leads_with_the_scene_and_leaves_out_the_gone(group):
    npcs(group, "Rat", revealed=True)
    npcs(group, "Rat", description="A spy")
    npcs(group, "Pike", revealed=True, gone="dead")
    npcs(group, "Gravel", revealed=True, in_scene=True)
    form = group.mc.get("ask-deal-harm")
    chips = "//label[input[@name='out-targets']]"
    assert labels(form, chips) == ["Gravel", "Vesper", "Marrow", "Rat #1", "Rat #2 (A spy)"]
    assert labels(form, f"//details{chips}") == ["Rat #1", "Rat #2 (A spy)"]
    assert "Pike" not in form.text

    card = group.ann.rolls("do-battle", 4, 4)
    choices = labels(group.ann.get("card", card), "//h3[.='Target']/following-sibling::div[1]/button")
    assert choices == ["An NPC", "Gravel", "Marrow", "Rat"]


def test_a_card_that_names_someone_since_gone_still_works_but_they_do_not_hit_back(group):
    (gravel,) = npcs(group, "Gravel", revealed=True, deals=3)
    card = group.ann.rolls("do-battle", 1, 1, target=gravel)
    open_form = as_opened(group, card=card.id)
    group.mc.does("set-gone", gravel, value="away")
    assert "Gravel (gone)" in words_in(group.ann.get("card", card))
    assert as_opened(group, card=card.id)["out-targets"] == [gravel.id]
    assert "Vesper: 3 harm" in group.mc.get("preview-harm", **open_form | {"back-attacker": gravel.id}).text
    group.mc.does("deal-harm", **open_form | {"out-amount": 1})
    assert (fresh(gravel).harm, group.ann.character.harm) == (1, 0)


def test_harm_that_may_kill_offers_to_mark_them_dead_in_the_same_undo(group):
    (gravel,), (lye,) = npcs(group, "Gravel", revealed=True, in_scene=True), npcs(group, "Lye")
    assert "Mark Gravel dead" not in group.mc.get("preview-harm", **blow(gravel, amount=1)).text
    assert "Mark Gravel dead" in group.mc.get("preview-harm", **blow(gravel, amount=2)).text
    event = group.mc.does("deal-harm", **blow(gravel, lye, amount=4, dies=[gravel.id, lye.id]))
    assert list(Threat.objects.values_list("gone", "in_scene")) == [("dead", False)] * 2
    assert "Gravel is dead" in group.bo.page.text
    assert "Lye" not in group.bo.page.text
    group.mc.does("undo", event)
    assert list(Threat.objects.values_list("gone", "in_scene", "harm")) == [("", True, 0), ("", False, 0)]

    group.mc.does("deal-harm", **blow(gravel, amount=4))
    assert not fresh(gravel).gone
    assert "Mark dead: Gravel" in group.mc.get("play").text


@pytest.mark.sweep
def test_the_war_board_leads_with_the_scene_and_keeps_a_gang_that_it_already_names(group):
    riders, _ = npcs(group, "Riders", "Riders", revealed=True)
    npcs(group, "Riders")
    npcs(group, "Raiders", revealed=True, in_scene=True)
    group.ann.does("roll", group.ann.character, "wage-war")
    board = OpenDraft(group)
    board.fill(group.mc, {"round-1.a.enemy-gang": riders.id})
    group.mc.does("set-gone", riders, value="away")
    named, other = ([label for _, label in board.field(f"round-1.{row}.enemy-gang").choices[1:]] for row in "ab")
    assert named == ["Raiders", "Riders #1 (gone)", "Riders #2"]
    assert other == ["Raiders", "Riders #2"]


def test_a_roll_numbers_its_target_among_known_namesakes_and_cannot_name_a_secret_one(group):
    secret, _, second = (
        Threat.objects.create(table=group.table, name="Rat", position=position, revealed=position > 1)
        for position in (1, 2, 3)
    )
    assert group.ann.rolls("do-battle", 4, 4, target=second).target_name == "Rat #2"
    assert "no longer at the table" in group.ann.is_refused("roll", group.ann.character, "do-battle", target=secret)
