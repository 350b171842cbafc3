"""Each of these names a step of "Adding a kind of effect", in docs/extending.md, that has been left out."""

import importlib
import inspect
import pkgutil
import re
from pathlib import Path
from typing import get_args

import pytest

from moves.rulebook import edition
from moves.rules.links import nested_content
from moves.rules.schema import Effect, StandingEffect, effects, standing
from moves.rules.schema.kinds import EffectKind
from sheets.effects.applying import apply
from tests.support.editions import EDITIONS

ROOT = Path(__file__).parents[3]


def kinds_in(module):
    classes = [each for _, each in inspect.getmembers(module, inspect.isclass) if each.__module__ == module.__name__]
    return [each for each in classes if "kind" in each.model_fields]


def one_time_kinds():
    for found in pkgutil.iter_modules(effects.__path__):
        yield from kinds_in(importlib.import_module(f"{effects.__name__}.{found.name}"))


def missing_from(kind):
    module = standing if inspect.getmodule(kind) is standing else effects
    union, union_name = (Effect, "Effect") if module is effects else (StandingEffect, "StandingEffect")
    (word,) = get_args(kind.model_fields["kind"].annotation)
    if kind not in get_args(get_args(union)[0]):
        yield f"a place in the union `{union_name}`"
    if not issubclass(kind, EffectKind) or inspect.isabstract(kind):
        yield "its wording: an `in_words` method, on a subclass of EffectKind"
    if module is effects and kind not in apply.registry:
        yield "a handler: an `@apply.register` function in sheets/effects/handlers/"
    if module is standing and not issubclass(kind, standing.StandingKind):
        yield "StandingKind as its base"
    if module is standing and not is_asked_for(kind):
        yield f"a rule that asks for it: `sheet.effects(standing.{kind.__name__})`"
    if word != "key" and word not in documented("Effects" if module is effects else "Standing effects"):
        yield "a row in docs/playbook-files.md"


def is_asked_for(kind):
    sources = [*ROOT.glob("moves/rules/*.py"), *ROOT.glob("sheets/effects/handlers/*.py")]
    return any(f".effects(standing.{kind.__name__})" in path.read_text(encoding="utf-8") for path in sources)


def documented(heading):
    page = (ROOT / "docs/playbook-files.md").read_text(encoding="utf-8")
    section = page.partition(f"\n## {heading}\n")[2].partition("\n## ")[0]
    return re.findall(r"`(\w+)`", " ".join(re.findall(r"^\|([^|]*)", section, re.MULTILINE)))


@pytest.mark.parametrize("kind", [*one_time_kinds(), *kinds_in(standing)], ids=lambda kind: kind.__name__)
def test_a_kind_of_effect_is_complete(kind):
    missing = list(missing_from(kind))
    assert not missing, f"{kind.__name__} lacks {'; '.join(missing)}."


@pytest.mark.parametrize("key", EDITIONS)
def test_every_effect_in_the_book_can_be_put_in_words(key):
    book = edition(key)
    said = [part.describe(book) for _, part in nested_content(book) if isinstance(part, EffectKind)]
    assert said
    assert all(said)


@pytest.mark.parametrize(
    ("effect", "words"),
    [
        (standing.RollBonus(kind="bonus", amount=1), "+1 to every roll"),
        (standing.RollBonus(kind="bonus", amount=-1, stats=("sharp",)), "−1 to Sharp rolls"),
        (standing.RollBonus(kind="bonus", add="psi", moves=("reason-with-someone",)), "+Ψ to Reason with someone"),
        (effects.Suffer(kind="suffer", amount=2, ap=True), "suffer 2 harm ap"),
        (effects.Suffer(kind="suffer", harm_type="psi"), "suffer Ψ-harm"),
    ],
)
def test_a_preview_says_what_the_effect_does(effect, words):
    assert effect.describe(edition("burned-over")) == words
