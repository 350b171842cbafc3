import random
import re
from urllib.parse import unquote

import pytest

from apocalypse.discord.layout import Colour, Wording, laid_out
from apocalypse.discord.parts import written_in_parts
from apocalypse.discord.passages import from_markdown, from_plain_text
from apocalypse.discord.text import SMALL, bold, line, written
from campaigns.text_direction import without_marks
from tests.apocalypse.discord.conftest import text_of

FAMILY = "👩‍👩‍👧"
PIECES = [
    *"*_~`|\\<>[]()#@-:. \n\t",
    *("**", "||", "~~", "```", "\n# ", "\n-# ", "\n> ", "\n>>> ", "\n- ", "\n1. ", "@everyone", "@here", ":skull:"),
    *("<@123>", "<@&123>", "<#123>", "<t:1:R>", "</a:1>", "<:a:1>", "<a@b.example>", "steam://run"),
    *("[here](https://a.example/b_c)", "https://a.example/*x*", "word", "two words", FAMILY, "e\u0301", "שלום", "水"),
]
ADDRESS = r"<https?://[^\s<>\\]+>"


def random_text(chance, most):
    return "".join(chance.choices(PIECES, k=chance.randint(1, most)))


def left_to_parse(text):
    """What Discord could still take for syntax: neither an escaped sign nor an address is."""
    return re.sub(rf"\\[^\w\s]|\\_|{ADDRESS}", "x", text)


def as_read(text):
    shown = re.sub(rf"\\(.)|({ADDRESS})", lambda found: found[1] or unquote(found[2][1:-1]), text)
    return without_marks(shown).replace("\u200b", "")


@pytest.mark.parametrize(
    ("typed", "sent"),
    [
        ("*a* __b__ ~~c~~ ||d|| `e` \\", r"\*a\* \_\_b\_\_ \~\~c\~\~ \|\|d\|\| \`e\` \\"),
        ("# Big", r"\# Big"),
        ("-# small", r"\-\# small"),
        (">>> all", r"\>\>\> all"),
        (" 1. one", r"1\. one"),
        ("<#12> <t:12:R> :skull:", r"\<\#12\> \<t\:12:R\> \:skull:"),
        ("@everyone @here <@12>", "@\u200beveryone @\u200bhere \\<@\u200b12\\>"),
        ("[safe](https://a.example/x_y)", r"\[safe\](<https://a.example/x_y>)"),
        ("Now 9:00, +1 for @Vesper's 3-harm.", "Now 9:00, +1 for @Vesper's 3-harm."),
        ("one\n# two", r"one \# two"),
    ],
)
def test_peoples_words_stay_words(typed, sent):
    assert written([line(typed)]) == sent


@pytest.mark.parametrize(
    ("typed", "sent"),
    [
        ("She *runs*, **fast**.\n\nThen stops.", "She *runs*, **fast**.\n\nThen stops."),
        ("*one\ntwo*", "*one*\n*two*"),
        ("# Dawn\n> she said\n\n- a\n- b", "**Dawn**\n> she said\n\n- a\n- b"),
        ("3. c\n4. d", "3. c\n4. d"),
        ("[the map](https://a.example/m)", "the map (<https://a.example/m>)"),
        ("[it](https://a.example/b_(c))", "it (<https://a.example/b_(c)>)"),
        ("https://a.example/b_(c). https://a.example/(d)e", "<https://a.example/b_(c)>. <https://a.example/(d)e>"),
        ("**see https://a.example/a_b now**", "**see** <https://a.example/a_b> **now**"),
        ("`*code*` and ||this||", r"\*code\* and \|\|this\|\|"),
        ("```\n# code\n```", r"\# code"),
    ],
)
def test_only_what_our_parser_reads_as_formatting_carries_over(typed, sent):
    assert written(from_markdown(typed)) == sent


@pytest.mark.parametrize("seed", range(4))
def test_any_text_reads_as_it_was_typed_and_holds_no_syntax(seed):
    chance = random.Random(seed)
    for _ in range(300):
        typed = random_text(chance, 12)
        sent = written(from_plain_text(typed))
        assert as_read(sent).split() == typed.split()
        assert not re.search(r"[*_~`|\\<>\[\]#]|^\s*(-|\d+\.)|@(everyone|here|&?\d)", left_to_parse(sent), re.M), typed
        assert re.fullmatch(r"\*\*[^*]+\*\*", left_to_parse(written([line(bold(f"x{typed.replace('http', '')}"))])))


@pytest.mark.parametrize("seed", range(4))
def test_any_passage_fits_discords_limits_and_closes_its_emphasis(seed):
    chance = random.Random(seed)
    sizes = set()
    for _ in range(12):
        typed = random_text(chance, chance.choice([30, 600, 2000]))
        lines = [line(bold(random_text(chance, 9))), *chance.choice([from_markdown, from_plain_text])(typed)]
        posts = laid_out(Wording(lines, chance.choice([None, Colour.RED]), foot=[line("Edited", opening=SMALL)]))
        texts = [text_of(post.as_json()) for post in posts]
        assert all(len(post.content.encode("utf-16-le")) <= 2 * 2000 for post in posts)
        assert all(len(text.encode("utf-16-le")) <= 2 * 4096 for text in texts)
        sent = "\n".join(texts)
        assert sent.endswith("\n-# Edited")
        for each in left_to_parse(sent).split("\n"):
            assert each.count("*") % 2 == 0
            assert not re.search(r"[_~`|\\<\[\]]|@(everyone|here|&?\d)", each)
        sizes.add(len(posts) > 1)
    assert sizes == {True, False}


@pytest.mark.parametrize(("count", "is_chat"), [(2000, True), (2001, False), (4096, False)])
def test_text_that_just_fits_is_one_post(count, is_chat):
    [post] = laid_out(Wording([line("a" * count)]))
    assert (text_of(post.as_json()), post.embed is None) == ("a" * count, is_chat)


@pytest.mark.parametrize("unit", ["word ", FAMILY, "e\u0301", "*", "👍🏽", "🇸🇪", f"https://a.example/{'b' * 50} "])
def test_a_cut_never_splits_a_word_a_letter_an_escape_or_an_address(unit):
    for limit in range(200, 212):
        first, *_ = written_in_parts(limit, [line(unit * 300)])
        assert first
        assert not as_read(first).replace(unit.strip(), "").strip()


def test_an_address_longer_than_a_post_is_still_sent():
    address = f"https://a.example/{'b' * 5000}"
    first, second = written_in_parts(4096, [line("Ann"), line(address)])
    assert as_read(first).removeprefix("Ann\n") + second.removeprefix("-# Ann, continued\n") == address


def test_what_would_flood_the_channel_is_cut_short():
    parts = written_in_parts(4096, [line("Ann"), line("word " * 20_000)], [line("Edited")])
    assert len(parts) == 12
    assert parts[-1].endswith("word\n-# It goes on at the table.\nEdited")
