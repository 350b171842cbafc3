import re
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from campaigns.downloads import file_name
from campaigns.models import Table


def named(name, ending=".toml"):
    return file_name(name, fallback="table", ending=ending)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("The Salt Flats", "the-salt-flats"),
        ("हिन्दी की मेज़", "हिन्दी-की-मेज़"),
        ("โต๊ะของเรา", "โต๊ะของเรา"),
        ("שֻׁלְחָן", "שֻׁלְחָן"),
        ("Cafe\u0301 Vesper’s", "café-vesper’s"),
        ("🔥 Dust", "🔥-dust"),
        ('AC/DC: "Why?"', "ac-dc-why"),
        ("../../.profile", "profile"),
        ("two\r\nlines", "two-lines"),
        ("map\u202egnp.exe", "map-gnp.exe"),
        ("Con", "con_"),
        ("?nul", "nul_"),
        ("aux.old", "aux_.old"),
        ("???", "table"),
        ("..", "table"),
        ("", "table"),
    ],
)
def test_a_name_keeps_all_that_every_system_allows(name, expected):
    assert named(name) == f"{expected}.toml"


def test_a_long_name_is_cut_between_letters_and_keeps_its_ending():
    assert named("荒" * 80, "-2030-01-01.json") == "荒" * 71 + "-2030-01-01.json"
    assert named("की" * 40) == "की" * 37 + ".toml"


@given(st.text(max_size=100))
def test_any_name_is_legal_everywhere(name):
    result = named(name)
    assert len(f"{result} (99).crdownload".encode()) <= 255
    assert re.fullmatch(r'[^.\-][^\x00-\x20<>:"/\\|?*]*\.toml', result)


def test_a_tables_download_is_named_in_its_own_script(group):
    Table.objects.update(name="हिन्दी की मेज़")
    disposition = group.mc.get("download-table").headers["Content-Disposition"]
    assert disposition.startswith(f"attachment; filename*=utf-8''{quote('हिन्दी-की-मेज़-')}")
