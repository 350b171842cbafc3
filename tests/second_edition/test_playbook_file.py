"""The second edition's vocabulary in a table's own content: by file, and through the editors."""

from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from moves import homebrew
from moves.reference.move_text import present_move_text
from moves.rulebook import edition
from moves.rules.errors import Refused
from sheets.custom_playbooks.editors import move_values
from sheets.drafts.registry import editor_of
from sheets.models import Draft
from tests.support.drafts import OpenDraft
from tests.support.group import Group

COURIER = Path(__file__).with_name("courier.toml").read_bytes()


def import_file(group, data):
    group.mc.does("import-homebrew", file=SimpleUploadedFile("courier.toml", data))


def own(group, section):
    return {entry.name: entry for entry in getattr(group.table.rules, section).values() if entry.is_custom}


@pytest.fixture
def table(db):
    group = Group("second-edition")
    import_file(group, COURIER)
    return group


def test_the_file_loads_and_its_export_adds_nothing(table):
    courier = own(table, "playbooks")["Courier"]
    assert (courier.hx_for_the_rest, courier.questions[0].question) == ([1, -1], "Who reads my mail?")
    assert own(table, "moves")["Brawl"].counts_as == "seize-by-force"
    before = table.table.homebrew
    import_file(table, table.mc.get("export-homebrew", "playbooks", courier.key).content)
    assert table.table.homebrew == before


def test_what_vehicles_add_is_put_in_words(table):
    assert present_move_text(own(table, "moves")["Cut them off"], table.table.rules).hints == [
        "Add your speed, less theirs."
    ]


def test_the_move_editor_keeps_whom_a_move_is_aimed_at(table):
    table = table.table
    for move in table.rules.moves.values():
        if move.is_custom or move.group:
            values = move_values.values_of(move, table.rules)
            editor = editor_of(Draft(table=table, kind="moves", base=move.stored(), values=values))
            assert (editor.problem, editor.build().target) == ("", move.target), move.name


@pytest.mark.parametrize(("typed", "open_values"), [(None, [1, -1]), ("2", [1, 2]), ("0", [1, 0]), ("", [1])])
def test_the_playbook_editor_keeps_changes_or_drops_a_second_hx(table, typed, open_values):
    before = own(table, "playbooks")["Courier"]
    table.mc.does("edit-homebrew", "playbooks", before.key)
    draft = OpenDraft(table)
    if typed is not None:
        draft.fill(table.mc, {"hx_instead": typed})
    draft.confirm(table.mc)
    after = own(table, "playbooks")["Courier"]
    assert (after.hx_for_the_rest, after.gigs, after.history) == (open_values, before.gigs, before.history)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ('gain = [{ kind = "vehicle_harm" }]\nvehicles = "own"', "only a card names a vehicle"),
        ('[gear.mine]\nname = "Mine"\nstanding = [{ kind = "armor", amount = 1, shared = true }]', "needs a “when”"),
        (
            'lists.options = ["In"]\n'
            'variants = [{ name = "V", option = { text = "Ram", effects = [{ kind = "v_harm" }] } }]',
            "must be “both”",
        ),
        ('use = { text = "Go", effects = [{ kind = "free_hit", move = "shoulder" }] }', "needs more said first"),
        ('fight = "exchange"\nrounds = true\nonce = "session"', "another round"),
        ('counts_as = "dash"', "must be another move"),
        ('use = { text = "Go", choices = [{ count = 1, adds = "highlights" }] }', "needs a “target”"),
        ('gain = [{ kind = "choose", name = "Who", options = [{ text = "Them", ally = "any" }] }]', "a move’s card"),
        (
            'use = { text = "Go", choices = [{ count = 1, after = "b" }, { count = 1, of = "more", after = "a" }] }\n'
            'lists = { options = [{ text = "A", mark = "a" }], more = [{ text = "B", mark = "b" }] }',
            "neither would open",
        ),
    ],
)
def test_what_could_never_play_is_refused(fields, cause):
    keys = iter(["own-a", "own-b"])
    with pytest.raises(Refused, match=cause):
        homebrew.read(f'[moves.dash]\nname = "Dash"\n{fields}'.encode(), edition("second-edition"), lambda: next(keys))
