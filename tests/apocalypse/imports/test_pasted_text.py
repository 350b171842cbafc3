import textwrap
from urllib.parse import parse_qsl, quote

import pytest

from apocalypse.imports.pasted import links_in
from moves.rules.errors import Refused
from tests.apocalypse.imports.pasting import SITE, link

WORDS = {"first__impression": "Tall & thin (50% rust), “naïve” 🐕\nwhy? #1", "hx0n": "Zoë, owes me"}
ENDINGS = [{"track_a9": 3}, {"player": "Maximiliana"}, {"player": "Ann of the Dunes"}, {"player": "Zoë"}]
LINK = link(**WORDS, track_a9=3)
OTHER = link("The Hocus", name="Brother Ash")


def read(text):
    return [found.pairs() for found in links_in(text)]


def pairs(address):
    return parse_qsl(address.partition("?")[2])


def broken(text, width, between="\n"):
    return between.join(text[start : start + width] for start in range(0, len(text), width))


@pytest.mark.parametrize(
    "shape",
    [
        "  {}\n",
        "<{}>",
        "<{}|my sheet>",
        "[my sheet]({})",
        "[https://tznind.github.io/aw/cs.html?harm…]({}).",
        '<a href="{}">my sheet</a>',
        '"{}"',
        "“{}”,",
        "'{}'",
        "`{}`",
        "```\n{}\n```",
        "||{}||",
        "**{}**",
        "(see {})",
        "Here she is: {}. Thanks!",
        "Is it {}?",
        "{}\nthanks",
        "{}\n+1",
        "{}\n\nSent from my phone",
        "{}#moves",
        "{}&",
        "\ufeff{}\u200b",
    ],
)
def test_what_surrounds_a_link_is_left_out(shape):
    assert [[pair for pair in found if pair[0]] for found in read(shape.format(LINK))] == [pairs(LINK)]


@pytest.mark.parametrize(
    "text",
    [
        LINK.replace("&", "&amp;"),
        LINK.replace("&", "&amp;amp;"),
        LINK.replace("&", "&#38;"),
        LINK.replace("_", "\\_"),
        LINK.replace("+", "%20"),
        LINK.replace("%C3%AB", "ë").replace("%23", "#").replace("%3F", "?"),
        LINK.removeprefix("https://"),
        LINK.replace(SITE, "http://localhost:8000/our-fork/"),
        LINK.replace(SITE, "file:///C:/My%20games/cs.html"),
        LINK.partition("?")[2],
        f"https://www.google.com/url?q={quote(LINK, safe='')}&sa=D",
        broken(LINK.replace("&", "&amp;"), 41),
        broken(LINK, 50, "\n\n"),
        broken(LINK, 50, " "),
    ],
)
def test_a_link_is_read_however_it_was_rewritten(text):
    assert read(text) == [pairs(LINK)]


@pytest.mark.parametrize("between", ["\n", "\r\n", "\n    ", "\r\n> ", " \n> > "])
@pytest.mark.parametrize("ending", ENDINGS)
def test_a_link_is_mended_wherever_its_lines_break(between, ending):
    whole = link(**WORDS, **ending)
    for width in range(20, 121):
        assert read(broken(whole, width, between)) == [pairs(whole)], width
        assert read(f"Mine:\n{broken(f'<{whole}>', width, between)}\nthanks") == [pairs(whole)], width
        both = broken(whole, width, between) + between + broken(OTHER, width, between)
        assert read(both) == [pairs(whole), pairs(OTHER)], width


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_link_is_mended_when_its_lines_break_at_hyphens(ending):
    whole = link(**WORDS, **ending)
    for width in range(40, 121):
        assert read(textwrap.fill(whole, width)) == [pairs(whole)], width


@pytest.mark.parametrize("between", [" ", "\n", ",", ", ", "\n\n- ", " and Bo’s is ", "\nBo (9:41): here you go\n"])
def test_several_links_are_told_apart(between):
    assert read(LINK + between + OTHER) == [pairs(LINK), pairs(OTHER)]


def test_spaces_stay_in_a_link_that_was_shown_decoded():
    [found] = read(f"{SITE}?role=The Angel&name=Old Tansy&harm-value=2 is mine")
    assert found == [("role", "The Angel"), ("name", "Old Tansy"), ("harm-value", "2")]


def test_an_address_or_a_full_stop_that_the_player_wrote_stays():
    [found] = read(f"{SITE}?look=https://example.com/a?b=c&role=The+Angel&notes=She+never+sleeps.")
    assert found == [("look", "https://example.com/a?b=c"), ("role", "The Angel"), ("notes", "She never sleeps.")]


@pytest.mark.parametrize("ending", ["&move_a", "&player=Zo%C3", "&player=Zo%C", "&player=Zo…", "&player=Zo..."])
def test_a_link_that_stops_midway_is_refused(ending):
    with pytest.raises(Refused, match="cut short"):
        read(LINK + ending)
