import re
from collections import Counter
from html import unescape

import pytest
from django.template import engines
from django.urls import reverse
from django.utils.html import strip_tags

from moves.reference.cards import anchor
from moves.reference.contents import sections
from moves.reference.move_text import present_move_text
from moves.rulebook import default_key, edition
from moves.rules.schema import Gear, Move, effects
from tests.support.editions import EDITIONS

KINDS = ("move", "playbook", "gear", "trapping", "tag", "topic")


def entries(rules, kind):
    return getattr(rules, kind if kind == "gear" else f"{kind}s").values()


def words(html):
    return " ".join(unescape(strip_tags(html)).split())


def draw_move_text(move):
    macros = engines["jinja2"].env.get_template("reference/move_text.jinja").module
    return str(macros.move_text(present_move_text(move, edition("burned-over"))))


@pytest.fixture(params=EDITIONS)
def rules(request):
    return edition(request.param)


@pytest.fixture
def page(rules, client):
    # With no `db` fixture, a query would fail: the reference needs no seat.
    response = client.get(reverse("rules", kwargs={"edition": rules.key}))
    assert response.status_code == 200
    return response.content.decode()


def test_the_bare_address_goes_to_the_default_edition(client):
    assert client.get("/rules/").url == f"/rules/{default_key()}/"


def test_an_unknown_edition_is_not_found(client):
    assert client.get("/rules/third-edition/").status_code == 404


def test_every_entry_has_one_anchor_and_every_link_leads_to_one(rules, page):
    ids = Counter(re.findall(r' id="([^"]+)"', page))
    assert [name for name, count in ids.items() if count > 1] == []
    assert {anchor(kind, entry.key) for kind in KINDS for entry in entries(rules, kind)} <= set(ids)
    assert set(re.findall(r'href="#([^"]+)"', page)) <= set(ids)


def test_the_future_and_the_mcs_lists_are_shown(rules, page):
    text = words(page)
    wanted = [each.text for each in rules.below_the_line] + [each.name for each in rules.threat_types.values()]
    assert [each for each in (*wanted, *rules.mc.principles, "−2, 0, 0, +2, +2") if each not in text] == []
    assert ("7–9 Hard victory Grudging retreat Position abandoned" in text) == ("wage-war" in rules.moves)


def test_gear_described_on_the_spot_has_no_link(rules):
    gain = effects.GainGear(kind="gear", item=Gear(name="Oar", harm=1))
    playbook = rules.playbooks["angel"].model_copy(update={"gear": (gain,)})
    found = sections(rules.model_copy(update={"playbooks": {"angel": playbook}}))
    [item] = next(section for section in found if section.key == "playbooks").cards[0].gear
    assert (item.text, item.anchor, item.note) == ("Oar", "", "1-harm")


def test_anchors_are_plain():
    assert anchor("move", "act-under-fire") == "move-act-under-fire"
    assert anchor("tag", "Ψ-harm") == "tag-psi-harm"
    assert anchor("tag", "close/far") == "tag-close-far"


def test_every_ruling_and_unconfirmed_fact_is_marked(rules, page):
    text = words(page)
    for entry in (entry for kind in KINDS for entry in entries(rules, kind)):
        assert not entry.ruling or f"Our ruling {entry.ruling}" in text
        assert not entry.unconfirmed or f"Check your book {entry.unconfirmed}" in text


def test_no_slug_or_python_shows_and_nothing_is_inline(rules, page):
    text = words(page)
    slugs = [key for key in (*rules.moves, *rules.trappings) if key.count("-") > 1]
    assert [slug for slug in slugs if slug in text] == []
    assert not re.search(r"[{}]|[a-z]_[a-z]|\w=|\(\)", text)
    assert not re.search(r"<style| style=|<script(?![^>]* src=)", page)


def test_a_moves_text_is_drawn_from_the_move_alone():
    move = Move(
        name="Haggle",
        when="When you <b>bargain</b>",
        stat="hot",
        full={"text": "You win.", "choices": [{"count": 2, "label": "Your prize"}]},
        miss={"text": "You lose.", "choices": [{"count": 1, "of": "bad_news", "by": "target"}]},
        lists={"options": ["A discount"], "bad_news": ["A discount", "A debt"]},
        ruling="Once a day.",
    )
    assert words(draw_move_text(move)) == (
        "When you <b>bargain</b> 10+ You win. Your prize: pick 2. "
        "7–9 You do it, at a cost or with a complication. Miss You lose. They pick 1. "
        "10+: Your prize A discount Miss Any of those above A debt Our ruling Once a day."
    )


@pytest.mark.parametrize(
    ("choice", "instruction"),
    [
        ({}, "Pick 2."),
        ({"how": "ask", "optional": True}, "You may ask 2."),
        ({"how": "hold_questions"}, "Hold 2."),
        ({"how": "keep"}, "Settle it later."),
        ({"by": "target", "optional": True}, "They may pick 2."),
        ({"by": "mc"}, "The MC picks 2."),
        ({"by": "mc", "optional": True}, "The MC may pick 2."),
        ({"optional": True, "if_granted": True}, "If the MC allows, pick 2."),
        ({"label": "the price", "by": "mc"}, "The price: the MC picks 2."),
    ],
)
def test_a_choice_says_who_does_what(choice, instruction):
    use = {"text": "Name it.", "choices": [{"count": 2, **choice}]}
    move = Move(name="Haggle", use=use, lists={"options": ["A discount"]})
    assert words(draw_move_text(move)) == f"Name it. {instruction} A discount"
