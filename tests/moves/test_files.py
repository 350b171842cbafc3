import json
import re
from itertools import count
from pathlib import Path

import pytest

from moves.homebrew import check, read, write
from moves.homebrew.layout import SECTIONS, including, private_fields
from moves.rulebook import edition
from moves.rules.errors import Refused
from moves.rules.schema import Move, effects, moves, playbooks, standing, trappings
from moves.rules.schema.base import Content
from moves.rules.schema.gear import Gear
from tests.support.editions import EDITIONS

SAMPLE = (Path(__file__).parent / "samples" / "format-1.toml").read_text(encoding="utf-8")
DOCS = (Path(__file__).parents[2] / "docs" / "playbook-files.md").read_text(encoding="utf-8")
BURNED, FIRST = edition("burned-over"), edition("first-edition")
BUILT_IN = [
    pytest.param(rules, section, key, id=f"{rules.key}-{key}")
    for rules in map(edition, EDITIONS)
    for section in SECTIONS
    for key in getattr(rules, section)
    if key not in ("wage-war", "lifestyle", *BURNED.lost_swords.moves)
]


def load(data, rules=BURNED):
    keys = count(1)
    return read(data.encode() if isinstance(data, str) else data, rules, lambda: f"k{next(keys)}")


def changed(old, new):
    assert old in SAMPLE
    return SAMPLE.replace(old, new, 1)


def table_with(homebrew):
    return including(BURNED, *(SECTIONS[name](**each) for name in homebrew for each in homebrew[name].values()))


def test_a_file_copied_with_its_fence_or_with_loose_accents_is_read():
    assert load(f"```toml\n{SAMPLE}```\n") == load(SAMPLE)
    assert load(changed('"Ferrier"', '"Rene\u0301e"'))["playbooks"]["k1"]["name"] == "Ren\u00e9e"


def test_entries_get_fresh_keys_and_references_follow():
    found = load(SAMPLE)
    playbook = found["playbooks"]["k1"]
    assert (playbook["key"], playbook["moves"], playbook["fixed"]) == ("k1", ["k2", "k3", "sixth-sense"], ["k2"])
    assert playbook["stat_lines"] == [[1, 2, 0, 1, -1], [-1, 2, 1, 1, 0], [0, 2, -1, 1, 1]]
    assert playbook["gear"] == [{"kind": "gear", "key": "k4"}]
    assert [each["key"] for each in playbook["improvements"]] == ["k6", "k7"]
    assert found["trappings"]["k5"]["name"] == "Ferry"


@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"]
)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_it_is_read_however_it_was_saved(encoding, newline):
    assert load(SAMPLE.replace("\n", newline).encode(encoding)) == load(SAMPLE)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('stat = "cool"', 'Stat = "COOL"'),
        ("picks = 1", "picks\u00a0= +1"),
        ("picks = 1", 'picks = "+1"'),
        ("amount = -1", 'amount = "−1"'),
        ("amount = -1", "amount = −1"),
        ("[1, 2, 0, 1, -1]", '"+1 +2 0 +1 −1"'),
        ("[1, 2, 0, 1, -1]", '"weird-1 COOL+2 Hard=0 sharp: 1, aggro +1"'),
        ("aggro = 0", 'AGGRO = "0"'),
        ('"Sixth sense"', '"SIXTH-SENSE"'),
        ("one = true", 'one = "Yes"'),
        ('fixed = ["name-the-toll"]', 'fixed = ["name the Toll"]'),
    ],
)
def test_it_is_read_however_it_was_typed(old, new):
    assert load(changed(old, new)) == load(SAMPLE)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("picks =", "pics =", "Playbook “Ferrier”: there is no field called “pics”. Did you mean “picks”?"),
        ("picks = 1", "picks = true", "picks: this must be a whole number, such as 2 or -1, not true"),
        ("picks = 1", "picks = 1\nPicks = 1", "“picks” is given twice"),
        ("picks = 1", "picks = 1.0", "picks: this must be a whole number, such as 2 or -1, not 1.0"),
        ("one = true", "one = 1", "history, item 1, one: this must be true or false, not a number"),
        ('name = "Boathook"', "name = 2", "Gear “boathook”, name: this must be text in quotes, not a number"),
        ('name = "Boathook"', "", "Gear “boathook”: “name” is missing"),
        ('"hand", "long"', '"hand", 2', "tags, item 2: this must be text in quotes, not a number"),
        ('["hand", "long"]', '"hand"', "tags: this must be a list in [square brackets], not “hand”"),
        ("numbers = { armor = 1 }", "numbers = []", "numbers: this must be a table of names and values, not a list"),
        ('stat = "cool"', "patient = [1]", "patient: this needs 2 values, and has 1"),
        ("picks = 1", "picks = 3", "only 2 moves on offer"),
        ("picks = 1", "picks = -1", "from 0 to 20"),
        ("picks = 1", "picks = " + "[" * 999, "Line 15: this is nested too deeply"),
        ("picks = 1", "a." * 999 + "a = 1", "Line 15: this is nested too deeply"),
        ("picks = 1", "picks = " + "9" * 5000, "digits long"),
        ("picks = 1", "#" * 2**20, "over 1 MB"),
        ("format = 1", "format = 2\nnovelty = 1", "newer format"),
        ('"burned-over"', '"first-edition"', "stat line 1: these are stats for the first edition"),
        ('edition = "burned-over"', "", "depends on the edition"),
        ('"Ferrier"', "“Ferrier”", "curly quotes"),
        ('"Ferrier"', '"Ferrier', "Line 5"),
        ('"Ferrier"', f'"{"x" * 81}"', "the most is 80"),
        ('"Ferrier"', '" "', "name: this can’t be blank"),
        ('"A favor"', f'"{"x" * 121}"', "the most is 120"),
        ("Weird 0", "Cool 0", "Cool is given twice"),
        (", Weird 0", "", "no number for Weird"),
        ("[1, 2, 0, 1, -1]", "[1, 2]", "needs five numbers"),
        ('"Sixth sense"', '"Sixth sens"', "Did you mean “Sixth sense”?"),
        ('stat = "cool"', 'stat = "Hot"', "Move “Name the toll”, stat: Hot is a stat of another edition"),
        ('stat = "cool"', 'stat = "spent"', "barter or stock"),
        ('stat = "cool"', 'steps_in = "help"', "a move that steps in needs"),
        ('stat = "cool"', 'handler = "war"', "Wage war"),
        ('"forward"', '"foward"', "miss, effect 1, kind: this can’t be “foward”. Did you mean “forward”?"),
        ('"forward", amount = -1', '"free_hit", move = "name-the-toll"', "can itself lead to a free hit"),
        ('"forward", amount = -1', '"gear"', "either a “key” or an “item”"),
        ("count = 2", "count = 3", "picks 3 from a list of only 2"),
        ("count = 2", 'count = 2, of = "other"', "no such list"),
        ('key = "build"', 'key = "a.b"', "plain word"),
        ("numbers = { armor = 1 }", "numbers = { size = 4 }", "from 0 to 3"),
    ],
    ids=lambda value: value[:24],
)
def test_a_fault_is_refused_with_its_place_and_cause(old, new, message):
    with pytest.raises(Refused, match=re.escape(message)):
        load(changed(old, new))


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "no playbooks"),
        (SAMPLE.encode("cp1252"), "Line 28: .* UTF-8"),
        (b"\xef\xbb\xbf\n\n\xe9 = 1", "Line 3: .* UTF-8"),
        (SAMPLE.encode("utf-16")[:-1], "cut short"),
        (b"PK\x03\x04", "not plain text"),
        ("[playbooks.a]\nname = 'A'\nmoves = []", "no stats"),
        ("[moves.a]\nname = 'X'\n[moves.b]\nname = 'X'\nbrings = ['x']", "could mean “a” or “b”"),
    ],
    ids=["empty", "cp1252", "marked-cp1252", "cut-short", "zip", "no-stats", "two-of-a-name"],
)
def test_a_whole_file_is_refused(data, message):
    with pytest.raises(Refused, match=message):
        load(data)


def test_the_other_editions_file_is_taken_if_it_needs_none_of_its_stats():
    assert load("edition = 'Burned Over'\n[moves.a]\nname = 'A'\nstat = 'cool'", FIRST)["moves"]["k1"]["stat"] == "cool"


def test_an_export_has_all_that_it_needs_and_nothing_private():
    found, private = load(SAMPLE), load(SAMPLE)
    private["playbooks"]["k1"] |= {"personal": True, "shelved": True}
    text = write(table_with(private), BURNED, "playbooks", "k1")
    assert "[moves.name-the-toll]" in text
    assert not re.search(r"k\d|personal|shelved", text)
    assert load(text) == found


def test_a_copy_named_like_a_built_in_move_stays_apart_from_it():
    found = load(changed('"River legs"', '"Sixth sense"').replace('"Sixth sense"]', '"sixth-sense"]'))
    assert load(write(table_with(found), BURNED, "playbooks", "k1")) == found


def test_an_edit_is_checked_in_place_of_the_old_entry():
    def hitting(key, other):
        return Move(key=key, name=key, use={"text": "", "effects": [{"kind": "free_hit", "move": other}]})

    rules = including(BURNED, hitting("a", "b"), Move(key="b", name="b"))
    with pytest.raises(Refused, match="free hit"):
        check(hitting("b", "a"), rules)
    with pytest.raises(Refused, match="no move called “c”"):
        check(hitting("a", "c"), rules)


def test_stored_content_past_a_limit_can_be_read_but_not_entered():
    stored = Gear.model_validate({"key": "a", "name": "x" * 81})
    with pytest.raises(Refused, match="the most is 80"):
        check(stored, BURNED)


@pytest.mark.parametrize(("rules", "section", "key"), BUILT_IN)
def test_built_in_content_passes_and_round_trips(rules, section, key):
    entry = getattr(rules, section)[key]
    check(entry, rules)
    stored = load(write(rules, rules, section, key), rules)[section]["k1"]
    for improvement in stored.get("improvements", ()):
        del improvement["key"]
    assert json.loads(json.dumps(stored).replace('"k1"', f'"{key}"')) == entry.stored()


def test_the_docs_have_a_working_example_and_every_field():
    assert load(re.search(r"```toml\n(.*?)```", DOCS, re.DOTALL)[1])["playbooks"]
    found = [each for module in (effects, moves, playbooks, standing, trappings) for each in vars(module).values()]
    for model in {Gear, *(each for each in found if isinstance(each, type) and issubclass(each, Content))}:
        assert [
            name for name in model.model_fields if f"`{name}`" not in DOCS and name not in private_fields(model)
        ] == []
