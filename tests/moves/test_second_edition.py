"""Pins the second edition's playbooks and gear, so that a slip in the data shows."""

import pytest

from moves.rulebook import edition
from moves.rules.trappings import BuiltTrapping

SECOND = edition("second-edition")

# Cool, Hard, Hot, Sharp and Weird.
STAT_LINES = {
    "angel": "+1 0 +1 +2 -1 / +1 +1 0 +2 -1 / -1 +1 0 +2 +1 / +2 0 -1 +2 -1",
    "battlebabe": "+3 -1 +1 +1 0 / +3 -1 +2 0 -1 / +3 -2 +1 +1 +1 / +3 0 +1 +1 -1",
    "brainer": "+1 +1 -2 +1 +2 / 0 0 +1 0 +2 / +1 -2 -1 +2 +2 / +2 -1 -1 0 +2",
    "chopper": "+1 +2 -1 +1 0 / +1 +2 +1 0 -1 / +1 +2 0 +1 -1 / +2 +2 -1 0 -1",
    "driver": "+2 -1 +1 +1 0 / +2 0 +1 +1 -1 / +2 +1 -1 0 +1 / +2 -2 0 +2 +1",
    "gunlugger": "+1 +2 -1 +1 0 / -1 +2 -2 +1 +2 / +1 +2 -2 +2 -1 / +2 +2 -2 0 0",
    "hardholder": "-1 +2 +1 +1 0 / +1 +2 +1 +1 -2 / -2 +2 0 +2 0 / 0 +2 +1 -1 +1",
    "hocus": "0 +1 -1 +1 +2 / +1 -1 +1 0 +2 / -1 +1 0 +1 +2 / +1 0 +1 -1 +2",
    "maestro-d": "+1 -1 +2 0 +1 / 0 +1 +2 +1 -1 / -1 +2 +2 0 -1 / 0 0 +2 +1 0",
    "savvyhead": "-1 0 +1 +1 +2 / 0 -1 -1 +2 +2 / +1 -1 0 +1 +2 / +1 +1 -1 0 +2",
    "skinner": "+1 -1 +2 +1 0 / 0 0 +2 0 +1 / -1 0 +2 +2 -1 / +1 +1 +2 +1 -2",
}
# Its moves, those that are fixed, those to pick, its starting barter and its gigs.
COUNTS = {
    "angel": (6, 0, 2, 2, 3),
    "battlebabe": (6, 0, 2, 4, 3),
    "brainer": (6, 0, 2, 8, 3),
    "chopper": (2, 2, 0, 2, 3),
    "driver": (7, 0, 2, 4, 2),
    "gunlugger": (7, 0, 3, 2, 3),
    "hardholder": (2, 2, 0, 0, 0),
    "hocus": (6, 1, 2, 4, 3),
    "maestro-d": (5, 0, 2, 2, 0),
    "savvyhead": (6, 0, 2, 6, 3),
    "skinner": (5, 0, 2, 2, 3),
}
# The value of each answer, those that any number can give, and the values for everyone else.
HX = {
    "angel": ([-2, 2, 3], [], [1]),
    "battlebabe": ([-1, 3], [-1, 3], [3]),
    "brainer": ([2, 2, 3], [], [1]),
    "chopper": ([1, 2, 3], [], [-1]),
    "driver": ([1, 2, 3], [], [-1]),
    "gunlugger": ([-2, 2, 3], [], [-1]),
    "hardholder": ([2, 3], [], [1]),
    "hocus": ([2, 3], [2], [1]),
    "maestro-d": ([2, 3], [], [1]),
    "savvyhead": ([1, 2], [], [-1]),
    "skinner": ([2, 1, -1], [], [1, -1]),
}
# The first eight boxes. A stat has its cap, and a group of a trapping its change in picks.
IMPROVEMENTS = {
    "angel": "sharp3 cool2 hard2 hard2 weird2 own_moves own_moves supplier",
    "battlebabe": "hard2 hot2 sharp2 weird2 own_moves own_moves ally gang&leadership",
    "brainer": "cool2 sharp2 hard2 hard2 own_moves own_moves gear holding&wealth",
    "chopper": "hard3 cool2 sharp2 weird2 weird2 strengths+1 strengths+1 holding&wealth",
    "driver": "cool3 hot2 sharp2 weird2 own_moves own_moves vehicle workspace&crew",
    "gunlugger": "cool2 sharp2 weird2 own_moves own_moves vehicle holding&wealth gang&pack-alpha",
    "hardholder": "hard3 weird2 cool2 hot2 sharp2 strengths+1 strengths+1 problems-1",
    "hocus": "cool2 hard2 sharp2 own_moves own_moves strengths+1 strengths+1 holding&wealth",
    "maestro-d": "hot3 cool2 hard2 weird2 own_moves own_moves security+1 settled+1",
    "savvyhead": "cool2 hard2 sharp2 own_moves own_moves gang&leadership facilities+2 life-support+1",
    "skinner": "cool2 cool2 hard2 sharp2 own_moves own_moves establishment followers&fortunes",
}
WEAPONS = {
    (0, "hand reload"): "stun-gun",
    (1, "close slow"): "wrist-crossbow",
    (1, "ap area loud reload hi-tech"): "pain-wave-projector",
    (2, "close reload loud"): "38-revolver sleeve-pistol",
    (2, "close loud"): "9mm",
    (2, "close hi-tech"): "silenced-9mm",
    (2, "close reload loud valuable"): "antique-handgun",
    (2, "close autofire loud"): "smg",
    (2, "close slow"): "crossbow",
    (2, "hand"): "big-knife wicked-blade",
    (2, "hand messy"): "crowbar",
    (2, "hand infinite"): "many-knives hidden-knives",
    (2, "hand valuable"): "ornate-dagger",
    (3, "close reload loud"): "magnum",
    (3, "close messy"): "shotgun",
    (3, "close reload messy"): "sawed-off handy-shotgun",
    (3, "far loud"): "hunting-rifle",
    (3, "close/far loud autofire"): "assault-rifle",
    (3, "close/far area messy"): "mg",
    (3, "far hi-tech"): "silenced-sniper-rifle",
    (3, "hand messy"): "machete",
    (3, "hand valuable"): "ornate-sword",
    (3, "intimate hi-tech"): "scalpels",
    (4, "hand area reload messy"): "grenades",
    (4, "close area reload messy"): "grenade-tube",
    (4, "close area messy"): "grenade-launcher",
}
# For each group, how many to pick and how many there are.
GROUPS = {
    "gang": [(2, 6), (1, 5)],
    "holding": [(4, 11), (2, 9)],
    "followers": [(1, 6), (1, 2), (2, 7), (2, 7)],
    "establishment": [(1, 15), (2, 15), (4, 35), (2, 8), (0, 3)],
    "workspace": [(3, 12), (0, 1)],
    "custom-firearm": [(1, 4), (2, 12)],
    "custom-hand-weapon": [(1, 4), (2, 9)],
}


def in_short(effect):
    match effect.kind:
        case "change":
            return f"{effect.stat}{effect.cap}"
        case "choose":
            return effect.of or ("gear" if effect.gear else effect.options[0].effects[0].kind)
        case "features":
            return f"{effect.group}{effect.amount:+}"
    return getattr(effect, "key", effect.kind)


def built(key, *texts):
    design = SECOND.trappings[key]
    picks = {
        group.key: [place for place, feature in enumerate(group.features) if feature.text in texts]
        for group in design.groups
    }
    assert sum(map(len, picks.values())) == len(texts)
    return BuiltTrapping("id", design.name, design, picks)


def test_there_are_eleven_playbooks():
    assert list(SECOND.playbooks) == list(STAT_LINES)


@pytest.mark.parametrize("key", STAT_LINES)
def test_a_playbook_is_whole(key):
    playbook = SECOND.playbooks[key]
    lines = [tuple(map(int, line.split())) for line in STAT_LINES[key].split("/")]
    barter = sum(effect.amount for effect in playbook.gear if effect.kind == "change")
    assert list(playbook.stat_lines) == lines
    assert (len(playbook.moves), len(playbook.fixed), playbook.picks, barter, len(playbook.gigs)) == COUNTS[key]
    assert (len(playbook.names), len(playbook.looks)) == (8, 6)
    assert SECOND.moves[playbook.special].kind == "special"


@pytest.mark.parametrize("key", HX)
def test_a_playbooks_hx(key):
    playbook = SECOND.playbooks[key]
    for_any_number = [part.hx for part in playbook.history if not part.one]
    assert ([part.hx for part in playbook.history], for_any_number, playbook.hx_for_the_rest) == HX[key]
    assert playbook.questions


@pytest.mark.parametrize("key", IMPROVEMENTS)
def test_a_playbooks_ten_boxes(key):
    boxes = ["&".join(map(in_short, box.effects)) for box in SECOND.playbooks[key].improvements]
    assert boxes == [*IMPROVEMENTS[key].split(), "other_moves", "other_moves"]


def test_each_playbook_move_is_in_one_playbook():
    listed = [key for playbook in SECOND.playbooks.values() for key in playbook.moves]
    assert sorted(listed) == sorted(key for key, move in SECOND.moves.items() if move.kind == "playbook")


def test_every_weapon_has_its_harm_and_tags():
    expected = {key: figures for figures, keys in WEAPONS.items() for key in keys.split()}
    weapons = {key: gear for key, gear in SECOND.gear.items() if gear.harm is not None}
    assert {key: (gear.harm, " ".join(gear.tags)) for key, gear in weapons.items()} == expected
    assert {key for key, gear in weapons.items() if gear.unconfirmed} == {"smg", "hunting-rifle", "assault-rifle"}


@pytest.mark.parametrize("key", GROUPS)
def test_a_trappings_lists_are_whole(key):
    assert [(group.count, len(group.features)) for group in SECOND.trappings[key].groups] == GROUPS[key]


def test_a_holding_adds_up():
    holding = built("holding", "A market", "A factory", "A good garage", "A good armory", "It pays tribute")
    assert holding.numbers == {"surplus": 2, "harm": 3, "armor": 1, "size": 2, "walls": 1}
    assert holding.words["wants"] == ["hungry", "idle", "strangers", "reprisals"]
    assert holding.words["garage"] == ["up to 6 utility vehicles", "7 battle vehicles"]
