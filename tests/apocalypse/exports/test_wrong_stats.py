"""An edition names its own stats, so no schema can refuse a wrong one in a file."""

import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from apocalypse.exports.tables import export_table, import_table
from moves.rules.errors import Refused
from tests.support.files import upload

WRONG_STATS = "Vesper must have the stats Aggro, Cool, Hard, Sharp and Weird, and has Hot, Cool, Hard, Sharp and Weird"


def with_hot_for_aggro(data):
    file = json.loads(data)
    for character in file["rows"]["character"]:
        character["stats"] = dict.fromkeys(["hot", "cool", "hard", "sharp", "weird"], 0)
    return json.dumps(file).encode()


def test_a_characters_wrong_stats_are_named(group):
    data = with_hot_for_aggro(group.ann.get("download-character", group.ann.character).content)
    assert WRONG_STATS in group.bo.is_refused("bring-character", file=upload(data))
    with pytest.raises(Refused, match="must have the stats Aggro"):
        import_table(with_hot_for_aggro(export_table(group.table_id)))


def test_a_tables_own_move_with_an_unknown_stat_is_refused(group):
    move = b'[moves.a]\nname = "Flex"\ngain = [{ kind = "change", stat = "hard", amount = 1 }]'
    group.mc.does("import-homebrew", file=SimpleUploadedFile("a.toml", move))
    file = json.loads(export_table(group.table_id))
    homebrew = file["rows"]["table"][0]["homebrew"]
    next(entry for path, entry in homebrew.items() if path.startswith("moves."))["gain"][0]["stat"] = "brawn"
    with pytest.raises(Refused, match=r"Flex.*Brawn is not a stat"):
        import_table(json.dumps(file).encode())
