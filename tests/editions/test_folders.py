"""Reading an edition's folder, and keeping its name out of the code."""

import re
import shutil
from pathlib import Path

import pytest

from apocalypse.demo import lay_sample_table
from moves import homebrew, rulebook
from moves.edition_files import DATA, BrokenEdition
from tests.support.editions import EDITIONS

ROOT = Path(__file__).parents[2]
CODE = ("apocalypse", "campaigns", "moves", "sheets", "templates", "static/js", "static/css")
# The credit names the games, and an upgrade knows only the editions of its own day.
MAY_NAME_EDITIONS = re.compile(r"components/credit\.jinja|/upgrades/|/migrations/")


@pytest.mark.parametrize(
    ("file", "right", "wrong", "cause"),
    [
        ("moves.toml", '"Lurch"', '"Lurch', "line 2"),
        ("moves.toml", 'stat = "spring"', 'stat = "cool"', "moves.lurch.stat: “cool” is not among this edition’s"),
        ("moves.toml", "when =", "wen =", "moves.lurch.wen: Extra inputs"),
        ("moves.toml", "[moves.lurch]", "[[moves]]", "needs a heading of its own"),
        ("playbooks.toml", "[1, 0, 1]", "[1, 0]", "this has 2 numbers, and the edition has 3 stats"),
        ("playbooks.toml", "[playbooks.dancer]", "[moves.lurch]", "moves.lurch: this is already in"),
        ("edition.toml", "year = 2031", "", "year: Field required"),
        ("edition.toml", "order = 9", "", "order: this must be a number"),
        ("edition.toml", "clank =", "barter =", "“barter” already means something else"),
        ("edition.toml", "tags.toml", "togs.toml", "there is no file first-edition/togs.toml"),
        ("playbooks.toml", '["dazzle"]', '["dazle"]', "playbooks.dancer.moves.0: “dazle” is not among the moves"),
        ("edition.toml", 'switch = "grumbling"', 'switch = "sulking"', "“sulking” is not among the switches"),
        ("moves.toml", "when =", 'group = "dance"\nwhen =', "moves.lurch: “dance” is not among the move groups"),
        ("edition.toml", "default =", 'borrows_gamechangers_of = "lego"\ndefault =', "there is no edition “lego”"),
        ("sample.toml", '"soldier"', '"sailor"', "“sailor” is not among the playbooks"),
        ("sample.toml", 'who = "Corporal"', 'who = "Major"', "Major is not in the cast"),
    ],
)
def test_a_fault_names_its_file(toy_folder, file, right, wrong, cause):
    path = toy_folder / file
    text = path.read_text(encoding="utf-8")
    if wrong == "[[moves]]":
        text = text.partition("[moves.wind-up]")[0]
    path.write_text(text.replace(right, wrong, 1), encoding="utf-8")
    with pytest.raises(BrokenEdition) as error:
        rulebook.editions()
    assert str(error.value).startswith(f"{path}: ")
    assert cause in str(error.value)


@pytest.mark.sweep
@pytest.mark.parametrize("key", EDITIONS)
def test_a_copy_of_an_edition_lays_its_sample_and_reads_its_own_files(tmp_path, db, key):
    shutil.copytree(DATA / key, tmp_path / "copy")
    with rulebook.also_searching(tmp_path):
        rules = lay_sample_table("copy")["MC"].table.rules
        file = b'edition = "copy"\n[playbooks.a]\nname = "A"\nmoves = []\nstat_lines = [[1, 1, 0, 0, 2]]'
        assert homebrew.read(file, rules, lambda: "own-a")["playbooks"]


@pytest.mark.parametrize("spelling", ["second-edition", "Second Edition", "the second edition", "2E", "first-edition"])
def test_bare_stat_lines_are_read_from_any_edition_with_the_same_stats(spelling):
    file = f'edition = "{spelling}"\n[playbooks.a]\nname = "A"\nmoves = []\nstat_lines = [[1, 1, 0, 0, 2]]'
    assert homebrew.read(file.encode(), rulebook.edition("second-edition"), lambda: "own-a")["playbooks"]


def lines_matching(pattern):
    for folder in CODE:
        for path in (ROOT / folder).rglob("*"):
            name = path.relative_to(ROOT).as_posix()
            if path.suffix in (".py", ".jinja", ".js", ".css") and not MAY_NAME_EDITIONS.search(name):
                for line in path.read_text(encoding="utf-8").splitlines():
                    if re.search(pattern, line, re.IGNORECASE):
                        yield f"{name}: {line.strip()}"


def test_no_code_names_an_edition():
    names = [re.sub(r"\W", ".?", edition.name) for edition in rulebook.editions()]
    assert list(lines_matching("|".join(names))) == []


def test_no_code_names_a_stat():
    stats = {stat for edition in rulebook.editions() for stat in edition.stats}
    assert list(lines_matching(rf"""^[^#]*["']({"|".join(stats)})["'](?!.*\"\"\")""")) == []


def test_no_code_tells_editions_apart_by_their_place_or_year():
    assert list(lines_matching(r"(rules|edition)\.(year|order) *[=<>!]|[=!]= *(rulebook\.)?default_key\(")) == []
