import random
import re
import time
from collections import Counter

import pytest
from lxml import html

from campaigns.markdown import has_formatting, plain_words, render, render_start
from campaigns.markdown.sanitizer import SANITIZER
from campaigns.text_direction import isolate_prose


def drawn(text):
    return html.fromstring(render(text))


def on_screen(text):
    """Line by line, as the stylesheet has it: a block's last line break draws nothing."""
    return "\n".join(block.text_content().removesuffix("\n") for block in drawn(text).xpath("//p | //pre"))


PLAIN = [
    *("2*3*4", "2 * 3 * 4", "(1+1)*(2)*(3)", "snake_case_name", "__init__", "Name: ____ of ____", "^_^ and ^_^"),
    *("*_*", "f**k that s**t", "don`t, I won`t", "<grin>", "<b>no</b>", "<!-- aside -->", "<script>alert(1)</script>"),
    *("#3", "# 3", "#", "# Hi #", "1) go\n5) stay", "007. Bond", "3.", "-", "- 1", "+1 forward", "+ 1 forward\n- 1 hx"),
    *("    indented\n\tand tabbed", "[x]: y", "[x] done", "&amp; &#35;", r"C:\new \*a\* ¯\_(ツ)_/¯", "end\\\nnext"),
    *(
        "---",
        "Title\n---",
        "Title\n===",
        "* * *",
        "- - -",
        "~~~\nx\n~~~",
        "```\nnever closed",
        "```\n```",
        ">_<",
        "> 3",
    ),
    *("a\nb", "a\n\n\n\nb", "\n\na", "a\n\n", "a  \nb  ", "a | b\n--|--", '"quotes" -- (c)...', "Done.It ann@a.org"),
    *("[a](javascript:alert(1))", "[a](data:text/html,x)", "[a](//a.org)", "[a](/t/x/)", "[a](mailto:a@a.org)"),
    *("# of guns", "# Of Guns", "# wounded", "# Dead: 4", "# Left?", "# = how many", "# человек"),
    *("A rifle* and a knife\n\n* stolen\n* from Rum", "*=stolen\nrifle*", "[_] rope\n[_] fuel", "(*) Rum (*) Gin"),
    *("mailto:a@a.org", "ftp://a.org", "//a.org", "![a](a.png)", "<img src=x onerror=alert(1)>"),
]


@pytest.mark.parametrize("text", PLAIN)
def test_plain_text_reads_as_it_was_typed(text):
    assert on_screen(text) == text.removesuffix("\n")
    assert not has_formatting(text)
    assert {element.tag for element in drawn(text).iter()} <= {"div", "p", "br"}


@pytest.mark.parametrize(
    ("text", "path", "words"),
    [
        ("*so* _very_", "//em", ["so", "very"]),
        ("(**loud**), ***both***", "//strong", ["loud", "both"]),
        ("他**很**好", "//strong", ["很"]),
        ("roll `2*d6* <b>`", "//code", ["2*d6* <b>"]),
        ("```lua\n a\n\n*b*\n```", "//pre", ["lua\n a\n\n*b*\n"]),
        ("Kit:\n- rope\n- 2 barter", "//li/p", ["rope", "2 barter"]),
        ("* a\n  * b", "//li//li/p", ["b"]),
        ("- a\n\n-", "//li/p", ["a"]),
        ("> said\nreply", "//blockquote/p", ["said"]),
        ("> said\n>_<", "/html/body/div/p", [">_<"]),
        ("# Debts", "//p/strong", ["Debts"]),
        ("## debts: 2\n# Offers\n# Day 2: the dam", "//p/strong", ["debts: 2", "Offers", "Day 2: the dam"]),
        ("- rope\n  and hook\nThen we left.", "//li/p", ["rope\nand hook"]),
        ("*Take* 2*3:\n* a\n* b", "//li/p", ["a", "b"]),
    ],
)
def test_formatting(text, path, words):
    assert [element.text_content() for element in drawn(text).xpath(path)] == words
    assert has_formatting(text)


def test_a_list_keeps_the_numbers_that_it_was_given():
    assert drawn("3. a\n7. b\n7. c").xpath("//li/@value") == ["3", "7", "7"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("See https://a.org/x_y_%41.", "See https://a.org/x_y_%41."),
        ("[the map](https://a.org/x_y_%41).", "the map."),
        ("![the map](https://a.org/x_y_%41)", "!the map"),
        ('[map](https://a.org/x_y_%41 "old")', '[map](https://a.org/x_y_%41 "old")'),
    ],
)
def test_a_web_address_is_a_link_that_tells_the_other_site_nothing(text, words):
    [link] = drawn(text).xpath("//a | //img")
    # Only where the address is out of sight does a printout add it.
    assert link.attrib.pop("class", None) == (None if "a.org" in words else "markdown-worded-link")
    assert link.attrib == {"href": "https://a.org/x_y_%41", "target": "_blank", "rel": "noopener noreferrer nofollow"}
    assert on_screen(text) == words


def test_the_sanitizer_would_catch_a_fault_in_the_parser():
    dirty = (
        '<img src="https://a.org"><h1 id="log">a</h1><a href="//a.org" hx-post="/">b</a><a href="javascript:x">c</a>'
    )
    dirty += '<a href="/t/x/">d</a>'
    assert re.sub(' rel="[^"]*"', "", SANITIZER.clean(dirty)) == "a<a>b</a><a>c</a><a>d</a>"


@pytest.mark.parametrize(
    ("text", "lone"),
    [
        ("Maps:\nhttps://a.org\n- **[b](https://b.org)**", ["https://a.org", "b"]),
        ("[a](https://a.org) [b](https://b.org)", ["a", "b"]),
        ("See https://a.org\n[b](https://b.org) *too*", []),
    ],
)
def test_a_link_with_no_sentence_around_it_is_marked_to_be_made_bigger(text, lone):
    assert drawn(text).xpath("//a[contains(@class, 'markdown-lone-link')]/text()") == lone


def test_plain_words_keep_lines_and_the_marks_of_a_list():
    assert plain_words("# Kit\n\n3. **rope**\n- [map](https://a.org)") == "Kit\n\n3. rope\n- map"


def test_an_excerpt_keeps_a_whole_address():
    start = html.fromstring(render_start("**Go** to https://a.org/a-long-way", 20))
    assert start.text_content() == "Go to https://a.org…"
    assert start.xpath("//a/@href") == ["https://a.org/a-long-way"]


def test_each_line_runs_its_own_way():
    assert on_screen("שלום **עולם** ok\nAsk *דנה* \u202e+1") == isolate_prose("שלום עולם ok\nAsk דנה +1")


PIECES = [*"*_`#>-+.)[](<&\\!~=|:", "\n", "\n", "\n", "\n\n", " ", " ", "  ", "\t", "a", "word", "7", "007", "&lt;"]
PIECES += ["\n- ", "\n* ", "\n3. ", "\n> ", "\n# ", "\n```\n", "**", "\n  ", " https://a.org "]


def test_random_text_loses_no_line_and_nothing_but_the_marks_of_its_formatting():
    chance = random.Random(1)
    for _ in range(3000):
        text = "".join(chance.choices(PIECES, k=chance.randint(1, 16)))
        shown = on_screen(text)
        if not has_formatting(text):
            assert re.sub(r"(?m)^[ \t]+$", "", shown) == re.sub(r"(?m)^[ \t]+$", "", text.removesuffix("\n")), text
        page = drawn(text)
        shown += "".join(f"{number}." for number in page.xpath("//li/@value"))
        shown += "-" * len(page.xpath("//ul[@class='markdown-dashes']/li"))
        marks = {"em": "*_", "strong": "*#", "code": "`", "ul": "*", "blockquote": ">"}
        used = "".join(marks.get(element.tag, "") for element in page.iter())
        assert set(Counter(text) - Counter(shown)) <= set(used + " \t\n"), text
        fence_lines = 2 * len(page.xpath("//pre"))
        assert shown.count("\n") >= text.removesuffix("\n").count("\n") - fence_lines, text


@pytest.mark.parametrize(
    "piece",
    [
        *("[", "[a](", "*a ", "*a _b ", "` ", "> ", "> a\n", "1. ", "- a\n", "\n", "```a\n", "http://", "a.", "@"),
        *("# a", "* a\n", "a", "# A:", "# A? "),
    ],
)
@pytest.mark.parametrize("times", [3_300, 100_000])
def test_long_awkward_text_is_drawn_quickly_and_whole(piece, times):
    text = (piece * times)[:99_997] + "end"
    began = time.process_time()
    assert "end" in render(text)
    assert time.process_time() - began < 2
