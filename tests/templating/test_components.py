from types import SimpleNamespace

import pytest
from django.template import engines
from jinja2 import nodes
from lxml import html

from apocalypse.templating import limits

JINJA = engines["jinja2"].env


def component(file):
    return JINJA.get_template(f"components/{file}.jinja").module


def test_every_template_compiles():
    names = JINJA.list_templates(extensions=["jinja"])
    assert "layouts/base.jinja" in names
    for name in names:
        JINJA.get_template(name)


def nodes_of_every_template(kind):
    for name in JINJA.list_templates(extensions=["jinja"]):
        source, _, _ = JINJA.loader.get_source(JINJA, name)
        yield from JINJA.parse(source).find_all(kind)


def test_the_limits_that_templates_use_are_those_that_are_listed():
    lookups = nodes_of_every_template(nodes.Getattr)
    used = {each.attr for each in lookups if isinstance(each.node, nodes.Name) and each.node.name == "limits"}
    assert used == set(limits.__all__)


def test_everything_that_a_template_imports_exists():
    """Jinja would only complain once the macro was called."""
    for statement in nodes_of_every_template(nodes.FromImport):
        module = JINJA.get_template(statement.template.value).module
        for imported in statement.names:
            name = imported[0] if isinstance(imported, tuple) else imported
            assert hasattr(module, name), f"{statement.template.value} has no {name}"


def test_pressing_the_last_filled_segment_of_a_clock_empties_it():
    clock = html.fromstring(component("clock").clock("Harm", 2, "/harm/"))
    assert clock.xpath("path/@hx-vals") == ["value:1", "value:1", "value:3", "value:4", "value:5", "value:6"]
    assert clock.xpath("path/@aria-pressed") == ["true", "true", "false", "false", "false", "false"]


def test_a_clock_with_nowhere_to_save_is_a_picture():
    clock = html.fromstring(component("clock").clock("Harm", 2))
    assert clock.get("aria-label") == "Harm clock: 6:00"
    assert clock.xpath("//@role") == ["img"]


@pytest.mark.parametrize(("save_url", "posts"), [("/armor/", ["/armor/"]), ("", [])])
def test_a_stepper_saves_by_itself_only_when_told_where(save_url, posts):
    stepper = html.fromstring(component("stepper").stepper("Armor", 1, 0, 20, save_url=save_url))
    assert stepper.xpath("input/@hx-post") == posts


def test_text_that_starts_with_a_line_break_keeps_it():
    drawn = component("text").saved_text("notes", "/notes/", "\n  <indented>")
    assert drawn.endswith(">\n\n  &lt;indented&gt;</textarea>")


def test_a_button_sends_a_value_of_zero():
    button = html.fromstring(component("buttons").command_button("Clear", "/harm/", value=0))
    assert (button.get("name"), button.get("value")) == ("value", "0")


def test_an_undone_card_says_so_and_offers_redo():
    event = SimpleNamespace(
        id="e",
        table_id="t",
        position=1,
        by="",
        undone_by="Ann",
        starred=False,
        shows_time=False,
        sentence="Vesper rolls",
    )
    card = html.fromstring(component("card").card(event, "minor", False, True, caller=lambda: "Body"))
    assert card.xpath("button/@aria-label") == ["Redo: Vesper rolls"]
    assert [text.strip() for text in card.xpath("*/text()")] == ["Body", "Redo", "Undone by Ann"]
