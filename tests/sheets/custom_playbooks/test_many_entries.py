"""Hundreds of custom entries cost nothing to whoever isn't looking at them."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from lxml import html

from moves import homebrew
from tests.apocalypse.screens.test_query_counts import Room
from tests.support.custom_content import move, store, store_tricks
from tests.support.drafts import OpenDraft

FILE = b'format = 1\n[moves.toll]\nname = "Toll"'


def names_in(response):
    return [name.strip() for name in html.fromstring(response.text).xpath("//li//b/text()[1]")]


def pushed_after(group, work):
    """The ids of the regions that each page is sent, by its seat's name."""
    room = Room(group)
    work()
    room.draw()
    return {
        seat.name: {html.fromstring(region).get("id").partition("-")[0] for region in update["regions"]}
        for seat, update in zip(group.table.seats.all(), room.updates, strict=True)
    }


def test_pages_and_dialogs_dont_grow_with_the_workshop(group):
    def tags():
        asked = [(group.mc, "play"), (group.mc, "library")]
        asked += [(group.ann, route) for route in ("play", "find-move", "search-dialog")]
        return [person.get(route).text.count("<") for person, route in asked]

    store_tricks(group, 50)
    before = tags()
    store_tricks(group, 150)
    assert tags() == before


@pytest.mark.parametrize("route", ["find-move", "search-dialog"])
def test_a_finder_has_the_characters_own_moves_at_once_and_fetches_the_rest(group, route):
    store_tricks(group, 50)
    group.ann.gains("own-trick7")
    first = group.ann.get(route)
    assert [name for name in names_in(first) if "Trick" in name] == ["Trick 007"]
    [more] = html.fromstring(first.text).xpath("//li[@hx-get]")
    assert "49 more" in more.text_content()
    assert names_in(group.ann.client.get(more.get("hx-get"))) == [f"Trick {n:03}" for n in range(50) if n != 7]


def test_search_finds_a_move_by_its_latest_words(group):
    store(group, move("own-toll", "Toll", text="Heron feathers"))
    assert "Toll" in group.ann.get("search-results", q="heron").text
    store(group, move("own-toll", "Toll", text="Crow feathers"))
    assert "Toll" not in group.ann.get("search-results", q="heron").text
    assert "Toll" in group.ann.get("search-results", q="crow feath").text


def test_the_library_is_searched_and_paged(group):
    store_tricks(group, 50)
    assert "Your 50 moves and playbooks" in group.mc.get("play").text
    first = group.mc.get("library")
    assert names_in(first) == [f"Trick {number:03}" for number in range(30)]
    [more_url] = html.fromstring(first.text).xpath("//button[.='Show more']/@hx-get")
    assert len(names_in(group.mc.client.get(more_url))) == 50
    group.mc.does("shelve-homebrew", "moves", "own-trick41")
    assert names_in(group.mc.get("library-rows", q="TRICK 041")) == []
    assert names_in(group.mc.get("library-rows", q="042 try")) == ["Trick 042"]
    assert group.mc.get("library-rows", most="601").status_code == 422
    assert group.ann.get("library").status_code == group.ann.get("library-rows").status_code == 403


def test_a_change_to_a_move_redraws_only_the_sheets_that_have_it(group):
    store_tricks(group, 2)
    group.ann.gains("own-trick0")
    ann, bo, mc = group.ann.seat.name, group.bo.seat.name, group.mc.seat.name

    pushed = pushed_after(group, lambda: group.mc.does("shelve-homebrew", "moves", "own-trick1"))
    assert pushed[ann] == pushed[bo] == set()
    assert "player" not in pushed[mc]

    group.mc.does("edit-homebrew", "moves", "own-trick0")
    draft = OpenDraft(group)
    draft.fill(group.mc, {"Name": "Sleight", "full.text": "It works"})
    pushed = pushed_after(group, lambda: draft.confirm(group.mc))
    assert "sheet" in pushed[ann]
    assert "sheet" not in pushed[bo]


def test_a_move_that_everyone_has_or_that_a_sheet_names_redraws_it(group):
    bonus = {"kind": "bonus", "amount": 1, "moves": ["own-named"]}
    store(group, move("own-all", "All", kind="basic"), move("own-named", "Named"))
    store(group, move("own-namer", "Namer", standing=[bonus]))
    group.ann.gains("own-namer")
    for key, redrawn in [("own-named", [True, False]), ("own-all", [True, True])]:
        pushed = pushed_after(group, lambda key=key: group.mc.does("shelve-homebrew", "moves", key))
        assert ["sheet" in pushed[person.seat.name] for person in (group.ann, group.bo)] == redrawn


def test_a_file_is_checked_before_the_table_is_locked_and_again_if_its_rules_change_meanwhile(group, monkeypatch):
    usual_depth, depths, read = len(connection.atomic_blocks), [], homebrew.read

    def read_while_another_writes(*arguments):
        depths.append(len(connection.atomic_blocks) - usual_depth)
        if len(depths) == 2:
            store_tricks(group, 1)
        return read(*arguments)

    monkeypatch.setattr(homebrew, "read", read_while_another_writes)
    group.mc.does("import-homebrew", file=SimpleUploadedFile("toll.toml", FILE))
    assert depths == [0]
    group.mc.does("import-homebrew", file=SimpleUploadedFile("tax.toml", FILE.replace(b"Toll", b"Tax")))
    assert depths == [0, 0, 1]
    assert sorted(entry["name"] for entry in group.table.homebrew.values()) == ["Tax", "Toll", "Trick 000"]


def test_the_log_names_only_the_first_few_of_a_large_import(group):
    text = "format = 1\n" + "".join(f'[moves.m{number}]\nname = "M{number}"\n' for number in range(25))
    imported = group.mc.does("import-homebrew", file=SimpleUploadedFile("many.toml", text.encode()))
    assert imported.text == "imports M0, M1, M2, M3, M4, M5, M6, M7, M8, M9 and 15 more"
