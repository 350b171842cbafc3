"""A file is read a piece at a time, and must mean the same wherever the pieces happen to end."""

import json
import re
from dataclasses import replace
from io import BytesIO

import pytest

from apocalypse.exports import ids, json_stream, limits, spool
from apocalypse.exports.envelope import LIMITS, load
from apocalypse.exports.restoring import restore_table
from apocalypse.exports.tables import export_table, import_table
from campaigns.models import Table
from campaigns.seats.actions import start_table
from moves.homebrew import decoding
from moves.rules.errors import Refused
from sheets.characters import actions as character_actions
from tests.support.files import upload
from tests.support.samples import sample

AWKWARD = '🔥 Ψ \\ud800 \\\\u0000 " \n ' + "7" * 2500


def file_with(rows, holds="table", version=3):
    return f'{{"format": "apocalypse-table", "version": {version}, "holds": "{holds}",\n"rows": {rows}}}'.encode()


def note_with(text):
    return file_with(f'{{"note": [\n{{"id": "abcabcabcabc", "text": {text}}}]}}')


def rows_of(count, **values):
    return [{"id": f"{number:012o}".replace("0", "a").replace("1", "b"), **values} for number in range(count)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32-be"])
@pytest.mark.parametrize("escaped", [True, False])
def test_text_is_the_same_wherever_a_piece_ends(monkeypatch, encoding, escaped):
    data = f"\r\n {note_with(json.dumps(AWKWARD, ensure_ascii=escaped)).decode()}\r\n\x1a".encode(encoding)
    for size in (*range(8, 24), 65536):
        monkeypatch.setattr(decoding, "BYTES_IN_A_PIECE", size)
        assert load(data, "table")["note"][0]["text"] == AWKWARD


@pytest.mark.parametrize("text", [r'"\ud800"', r'"\udc00 a"', r'"\uD800\u0041"', r'"\\\u0000"'])
def test_half_of_a_character_is_refused_wherever_a_piece_ends(monkeypatch, text):
    for size in (*range(8, 24), 65536):
        monkeypatch.setattr(decoding, "BYTES_IN_A_PIECE", size)
        with pytest.raises(Refused, match="NUL, or half of a character"):
            load(note_with(text), "table")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (note_with('"Ψ",,'), "Line 3, column 36 isn’t valid JSON"),
        (note_with(f'"{"Ψ" * 100_000}",,'), "Line 3, column 100035 isn’t valid JSON"),
        (note_with(f'"{"a" * 100_000}"') + b"\n\n]", "Line 5, column 1 isn’t valid JSON"),
        (note_with(f'"{"a" * 100_000}\xe9"').replace(b"\xc3\xa9", b"\xe9"), "Line 3: a character isn’t in UTF-8"),
        (note_with("9" * 5000), "thousands of digits long"),
        (note_with("1e" + "9" * 30), "too large"),
        (note_with("-Infinity"), "Infinity where a number belongs"),
        (note_with('"a", "text": "b"'), "“text” twice"),
        (file_with('{"note": [], "note": []}'), "“note” twice"),
        (note_with("[" * 100_000), "levels deep"),
        (b" \r\n", "is empty"),
        (b'{"rows": [1]}', "isn’t a table or a character"),
        (b'{"format": "apocalypse-table", "holds": "table", "rows": {"new": [{"a": 1}]}, "version": 9}', "Update"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_fault_is_named(data, cause):
    with pytest.raises(Refused, match=re.escape(cause)):
        load(data, "table")


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ({"event": [{}]}, "has no “id”"),
        ({"mention": [{}]}, "mention number 1 is empty"),
        ({"character": rows_of(201)}, "100 characters"),
        ({"threat": rows_of(1001)}, "up to 500 threat rows"),
        ({"stroke": rows_of(4001, zone_id="a")}, "up to 2,000 stroke rows for one zone"),
        ({"table": rows_of(1, homebrew=dict.fromkeys(range(1201)))}, "600 entries of custom content"),
        ({f"sort{number}": [] for number in range(200)}, "unknown sort"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_too_much_is_refused_before_the_rest_is_read(rows, cause):
    never_read = b" " * 200_000 + b"not JSON"
    with pytest.raises(Refused, match=cause):
        load(file_with(json.dumps(rows)) + never_read, "table")


def test_a_limit_for_one_owner_leaves_room_for_the_next():
    strokes = rows_of(5000)
    for number, stroke in enumerate(strokes):
        stroke["zone_id"] = str(number % 3)
    assert len(load(file_with(json.dumps({"stroke": strokes})), "table")["stroke"]) == 5000


@pytest.mark.parametrize(
    ("module", "limit", "cause"),
    [
        (ids, "MOST_IDS", "more than 3 ids"),
        (ids, "MOST_OTHER_WORDS", "more than 3 ids that it has no rows for"),
        (spool, "MOST_ROWS", "more than 3 rows"),
        (json_stream, "MOST_VALUES", "values, which is the most"),
    ],
)
def test_each_count_has_a_limit(db, monkeypatch, module, limit, cause):
    file = json.loads(export_table(start_table("The Flats", "burned-over").table_id))
    file["rows"]["note"][0]["text"] = " ".join(row["id"] for row in rows_of(4))
    monkeypatch.setattr(module, limit, 3)
    with pytest.raises(Refused, match=cause):
        import_table(json.dumps(file).encode())
    assert Table.with_hidden.count() == 1


def test_a_table_that_an_undo_took_past_its_limit_on_characters_is_restored(group, monkeypatch):
    for module in (character_actions, limits):
        monkeypatch.setattr(module, "MOST_CHARACTERS", group.table.characters.count())
    file = group.ann.get("download-character", group.ann.character).content
    deletion = group.ann.does("delete-character", group.ann.character)
    group.mc.does("bring-character", file=upload(file))
    group.mc.does("undo", deletion)
    assert import_table(export_table(group.table_id)).table.characters.count() == limits.MOST_CHARACTERS + 1


def test_only_the_host_can_restore_a_file_of_any_size(db, monkeypatch):
    data = export_table(start_table("The Flats", "burned-over").table_id)
    monkeypatch.setitem(LIMITS, "table", replace(limits.FOR_A_TABLE, bytes=100))
    with pytest.raises(Refused, match="The file is over"):
        import_table(data)
    assert restore_table(BytesIO(data), by_host=True).table.name == "The Flats"


def test_a_character_has_smaller_limits(group):
    file = json.loads(sample("format-3", "character.json"))
    too_much = {
        "more than 1,000 rows": file | {"rows": {"hold": rows_of(1001)}},
        "more than 100,000 values": file | {"rows": {"hold": rows_of(1, options=[0] * 100_000)}},
        "more than 2,000 ids": file | {"rows": {"hold": rows_of(1, options=rows_of(2002))}},
        "over 10 MB": json.dumps(file).encode() + b" " * 10_000_000,
    }
    for cause, data in too_much.items():
        assert cause in group.ann.is_refused("bring-character", file=upload(data))


def test_an_old_row_cannot_unfold_into_millions():
    event = rows_of(1, kind="message", about="a " * 300_000)
    with pytest.raises(Refused, match="don’t fit format 2"):
        load(file_with(json.dumps({"event": event}), version=2), "table")
