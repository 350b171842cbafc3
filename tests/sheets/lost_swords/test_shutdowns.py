"""A Lost Sword that has stopped, is refitted or is deleted."""

import pytest
from lxml import html

from sheets.lost_swords.shutdowns import shutdown_of
from sheets.models import LostSword
from tests.support.files import upload
from tests.support.gamechangers import unlock
from tests.support.group import fresh
from tests.support.lost_swords import board, build, hit, system

GOOD = ["It coasts to a halt.", "It stays on its feet, well balanced.", "It keeps basic comms and sensors."]
BAD = ["It seizes up in mid-stride.", "It takes a bad fall.", "The pilot is shut in, blind and unheard."]
ASKED = "Forced offline: Hard shutdown"


@pytest.fixture
def lost_sword(group):
    lost_sword = board(group, "queen", "target acquisition", "pinpoint", "missile", "cannons")
    group.watch(group.bo.seat, screen="machine", subject=lost_sword.id)
    return lost_sword


@pytest.fixture
def enemy(group):
    group.mc.does("make-lost-sword")
    enemy = build(group.mc, "knight", "glidewings", "camo", "energy", "reactor")
    group.mc.does("control-lost-sword", enemy, "reveal", on=1)
    return enemy


def outcomes(group, lost_sword):
    page = group.bo.get("lost-sword", lost_sword).text
    section = page.partition('id="shutdown"')[2].partition("</section>")[0]
    return [outcome for outcome in GOOD + BAD if outcome in section]


def test_the_pilots_result_stays_with_the_lost_sword(group, lost_sword):
    group.mc.does("control-lost-sword", lost_sword, "shutdown", on=1)
    assert ASKED in group.ann.page.text
    assert outcomes(group, lost_sword) == []
    group.ann.rolls("hard-shutdown", 6, 5)
    group.ann.does("control-lost-sword", lost_sword, "cockpit")
    assert outcomes(group, lost_sword) == GOOD
    assert "picks are on their card" in group.mc.is_refused(
        "control-lost-sword", lost_sword, "shutdown-pick", value=0, on=1
    )
    hit(group, lost_sword, harm_type="s", shuts_down=1)
    assert outcomes(group, lost_sword) == GOOD


@pytest.mark.parametrize("way", ["in a file", "through the door"])
def test_the_pilots_result_goes_with_the_lost_sword_to_another_table(group, lost_sword, way):
    roll = group.ann.rolls("hard-shutdown", 1, 1)
    group.ann.does("pick", roll, choice=0, place=1)
    if way == "in a file":
        file = group.ann.get("download-character", group.ann.character).content
        group.bo.does("bring-character", file=upload(file))
    else:
        group.mc.does("move-on")
        unlock(group, "the-forced-door")
        group.mc.does("plan", "world", text="The Green")
        group.mc.does("plan", "maelstrom", value="the way across")
        group.mc.does("force-the-door", value="burned-over")
    arrived = LostSword.objects.exclude(id=lost_sword.id).get()
    assert [f"{outcome}." for outcome in shutdown_of(arrived).outcomes] == [BAD[0], GOOD[1], BAD[2]]


def test_a_roll_shuts_it_down_and_is_undecided_until_its_picks_are_made(group, lost_sword):
    roll = group.ann.rolls("hard-shutdown", 4, 4)
    group.ann.does("pick", roll, choice=0, place=0)
    assert (fresh(lost_sword).shut_down, outcomes(group, lost_sword)) == (True, [])
    group.ann.does("pick", roll, choice=0, place=2)
    assert outcomes(group, lost_sword) == [GOOD[0], GOOD[2], BAD[1]]
    group.mc.undoes(roll.event)
    assert not fresh(lost_sword).shut_down


@pytest.mark.parametrize("control", ["cockpit", "shutdown", "refit", "pilot"])
def test_the_pilot_is_no_longer_asked_once_the_roll_cannot_be_made(group, lost_sword, control):
    group.mc.does("control-lost-sword", lost_sword, "shutdown", on=1)
    group.mc.does("control-lost-sword", lost_sword, control)
    assert ASKED not in group.ann.page.text


def test_an_enemys_shutdown_is_undecided_until_the_mc_picks(group, enemy):
    group.mc.does("control-lost-sword", enemy, "shutdown", on=1)
    assert "How it goes down is undecided." in group.bo.get("lost-sword", enemy).text
    assert outcomes(group, enemy) == []
    group.mc.does("control-lost-sword", enemy, "shutdown-pick", value=1, on=1)
    assert outcomes(group, enemy) == [GOOD[1], BAD[0], BAD[2]]


@pytest.mark.parametrize(
    ("control", "form", "total", "harm"),
    [
        ("damage", {"value": 3}, 7, 5),
        ("damage", {"value": 4}, 6, 4),
        ("damage", {"value": 5}, 6, 4),
        ("shutdown", {"on": 1}, 6, 4),
    ],
)
def test_a_stopped_lost_sword_gives_no_bonus(group, lost_sword, control, form, total, harm):
    group.mc.does("control-lost-sword", lost_sword, control, **form)
    fight = group.ann.rolls("do-battle", 3, 3)
    group.ann.does("wield", fight, weapon=system(lost_sword, "cannons"))
    assert (fight.total, fresh(fight).blow.total) == (total, harm)


def test_a_stopped_lost_sword_has_no_stealth(group, enemy):
    group.mc.does("control-lost-sword", enemy, "damage", value=5)
    assert "How are you reading it?" not in group.ann.post("roll", group.ann.character, "read-a-situation").text


def test_the_question_about_stealth_keeps_the_real_dice_and_the_stat(group, enemy):
    ann = group.ann
    question = ann.post("roll", ann.character, "read-a-situation", die1=2, die2=5, way="sharp").text
    [form] = html.fromstring(question).forms
    assert form.get("data-roll") is None
    assert form.fields["way"] == "sharp"
    ann.does("roll", ann.character, "read-a-situation", **dict(form.form_values()))
    assert "7 on real dice" in ann.page.text


def test_a_refit_neither_restocks_nor_repairs(group, lost_sword):
    ann, cannons, pod = group.ann, system(lost_sword, "cannons"), system(lost_sword, "missile")
    ann.does("control-lost-sword", lost_sword, "salvos", value=2)
    ann.does("control-lost-sword", lost_sword, "disable", value=cannons, on=1)
    group.mc.does("control-lost-sword", lost_sword, "damage", value=2)
    group.mc.does("control-lost-sword", lost_sword, "refit")
    for key in (cannons, pod):
        ann.does("control-lost-sword", lost_sword, "system", value=key)
        ann.does("control-lost-sword", lost_sword, "system", value=key, on=1)
    ann.does("control-lost-sword", lost_sword, "finish")
    lost_sword = fresh(lost_sword)
    assert (lost_sword.salvos, list(lost_sword.disabled), lost_sword.damage) == (2, [cannons], 2)


def test_the_mc_deletes_an_enemy_and_can_undo_it(group, enemy):
    group.ann.is_refused("control-lost-sword", enemy, "delete")
    deleted = group.mc.does("control-lost-sword", enemy, "delete")
    assert "No such Lost Sword" in group.ann.get("lost-sword", enemy).text
    group.mc.undoes(deleted)
    assert fresh(enemy).systems == enemy.systems


def test_deleting_a_secret_lost_sword_tells_the_players_nothing(group):
    group.mc.does("make-lost-sword")
    group.mc.does("control-lost-sword", group.table.lost_swords.get(), "delete")
    assert "deletes" not in group.ann.page.text


def test_a_players_lost_sword_cannot_be_deleted(group, lost_sword):
    assert "first set its pilot to nobody" in group.mc.is_refused("control-lost-sword", lost_sword, "delete")


@pytest.mark.parametrize("by_hand", [True, False])
def test_destroying_it_ends_its_shutdown_until_that_is_undone(group, lost_sword, by_hand):
    mc = group.mc
    mc.does("control-lost-sword", lost_sword, "shutdown", on=1)
    if by_hand:
        destroyed = mc.does("control-lost-sword", lost_sword, "damage", value=5)
    else:
        destroyed = hit(group, lost_sword, amount=9)
    assert ASKED not in group.ann.page.text
    assert shutdown_of(fresh(lost_sword)) is None
    mc.does("undo", destroyed)
    assert ASKED in group.ann.page.text


def test_a_wreck_cannot_be_shut_down(group, lost_sword):
    hit(group, lost_sword, amount=9)
    assert "Shut it down" not in group.mc.get("lost-sword", lost_sword).text
    assert "nothing left" in group.mc.is_refused("control-lost-sword", lost_sword, "shutdown", on=1)
    hit(group, lost_sword, harm_type="s", shuts_down=1)
    assert not fresh(lost_sword).shut_down
