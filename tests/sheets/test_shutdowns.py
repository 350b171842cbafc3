"""A Lost Sword that has stopped, is refitted or is deleted."""

import pytest

from sheets.models import Machine
from sheets.shutdowns import shutdown_of
from tests.support.files import upload
from tests.support.gamechangers import unlock
from tests.support.group import fresh
from tests.support.machines import board, build, hit, system

GOOD = ["It coasts to a halt.", "It stays on its feet, well balanced.", "It keeps basic comms and sensors."]
BAD = ["It seizes up in mid-stride.", "It takes a bad fall.", "The pilot is shut in, blind and unheard."]
ASKED = "Forced offline: Hard shutdown"


@pytest.fixture
def machine(group):
    machine = board(group, "queen", "target acquisition", "pinpoint", "missile", "cannons")
    group.watch(group.bo.seat, screen="machine", subject=machine.id)
    return machine


@pytest.fixture
def enemy(group):
    group.mc.does("make-machine")
    enemy = build(group.mc, "knight", "glidewings", "camo", "energy", "reactor")
    group.mc.does("handle-machine", enemy, "reveal", on=1)
    return enemy


def outcomes(group, machine):
    page = group.bo.get("machine", machine).text
    section = page.partition('id="shutdown"')[2].partition("</section>")[0]
    return [outcome for outcome in GOOD + BAD if outcome in section]


def test_the_pilots_result_stays_with_the_machine(group, machine):
    group.mc.does("handle-machine", machine, "shutdown", on=1)
    assert ASKED in group.ann.page.text
    assert outcomes(group, machine) == []
    group.ann.rolls("hard-shutdown", 6, 5)
    group.ann.does("handle-machine", machine, "cockpit")
    assert outcomes(group, machine) == GOOD
    assert "picks are on their card" in group.mc.is_refused("handle-machine", machine, "shutdown-pick", value=0, on=1)
    hit(group, machine, harm_type="s", shuts_down=1)
    assert outcomes(group, machine) == GOOD


@pytest.mark.parametrize("way", ["in a file", "through the door"])
def test_the_pilots_result_goes_with_the_machine_to_another_table(group, machine, way):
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
    arrived = Machine.objects.exclude(id=machine.id).get()
    assert [f"{outcome}." for outcome in shutdown_of(arrived).outcomes] == [BAD[0], GOOD[1], BAD[2]]


def test_a_roll_shuts_it_down_and_is_undecided_until_its_picks_are_made(group, machine):
    roll = group.ann.rolls("hard-shutdown", 4, 4)
    group.ann.does("pick", roll, choice=0, place=0)
    assert (fresh(machine).shut_down, outcomes(group, machine)) == (True, [])
    group.ann.does("pick", roll, choice=0, place=2)
    assert outcomes(group, machine) == [GOOD[0], GOOD[2], BAD[1]]
    group.mc.undoes(roll.event)
    assert not fresh(machine).shut_down


@pytest.mark.parametrize("control", ["cockpit", "shutdown", "refit", "pilot"])
def test_the_pilot_is_no_longer_asked_once_the_roll_cannot_be_made(group, machine, control):
    group.mc.does("handle-machine", machine, "shutdown", on=1)
    group.mc.does("handle-machine", machine, control)
    assert ASKED not in group.ann.page.text


def test_an_enemys_shutdown_is_undecided_until_the_mc_picks(group, enemy):
    group.mc.does("handle-machine", enemy, "shutdown", on=1)
    assert "How it goes down is undecided." in group.bo.get("machine", enemy).text
    assert outcomes(group, enemy) == []
    group.mc.does("handle-machine", enemy, "shutdown-pick", value=1, on=1)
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
def test_a_stopped_machine_gives_no_bonus(group, machine, control, form, total, harm):
    group.mc.does("handle-machine", machine, control, **form)
    fight = group.ann.rolls("do-battle", 3, 3)
    group.ann.does("wield", fight, weapon=system(machine, "cannons"))
    assert (fight.total, fresh(fight).blow.total) == (total, harm)


def test_a_stopped_machine_has_no_stealth(group, enemy):
    group.mc.does("handle-machine", enemy, "damage", value=5)
    assert "How are you reading it?" not in group.ann.post("roll", group.ann.character, "read-a-situation").text


def test_a_refit_neither_restocks_nor_repairs(group, machine):
    ann, cannons, pod = group.ann, system(machine, "cannons"), system(machine, "missile")
    ann.does("handle-machine", machine, "salvos", value=2)
    ann.does("handle-machine", machine, "disable", value=cannons, on=1)
    group.mc.does("handle-machine", machine, "damage", value=2)
    group.mc.does("handle-machine", machine, "refit")
    for key in (cannons, pod):
        ann.does("handle-machine", machine, "system", value=key)
        ann.does("handle-machine", machine, "system", value=key, on=1)
    ann.does("handle-machine", machine, "finish")
    machine = fresh(machine)
    assert (machine.salvos, list(machine.disabled), machine.damage) == (2, [cannons], 2)


def test_the_mc_deletes_an_enemy_and_can_undo_it(group, enemy):
    group.ann.is_refused("handle-machine", enemy, "delete")
    deleted = group.mc.does("handle-machine", enemy, "delete")
    assert "No such machine" in group.ann.get("machine", enemy).text
    group.mc.undoes(deleted)
    assert fresh(enemy).systems == enemy.systems


def test_deleting_a_secret_machine_tells_the_players_nothing(group):
    group.mc.does("make-machine")
    group.mc.does("handle-machine", group.table.machines.get(), "delete")
    assert "deletes" not in group.ann.page.text


def test_a_players_machine_cannot_be_deleted(group, machine):
    assert "first set its pilot to nobody" in group.mc.is_refused("handle-machine", machine, "delete")
