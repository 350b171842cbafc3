import pytest

from moves.rulebook import edition
from moves.rules.links import nested_content, own_links
from moves.rules.schema import Edition, Gear, Move, Playbook, effects
from moves.rules.schema.mc import McGuide, ThreatType
from tests.support.editions import EDITIONS


def named_by(content):
    if not isinstance(content, Edition | McGuide | ThreatType):  # their moves are entries or reminders, and not keys
        yield from ((link.section, link.key) for link in own_links(content))
    if isinstance(content, effects.GainGear) and not (content.key or content.item):
        yield "gear", ""
    if isinstance(content, Gear):
        yield from (("tags", tag) for tag in content.tags)


def dangling(rules, entry):
    groups = {(trapping.kind, group.key) for trapping in rules.trappings.values() for group in trapping.groups}
    for _, content in nested_content(entry):
        for section, key in named_by(content):
            if key not in getattr(rules, section):
                yield f"“{key}” is not among the {section}"
        if isinstance(content, effects.MoreFeatures) and (content.trapping, content.group) not in groups:
            yield f"no {content.trapping} has a group “{content.group}”"
        if isinstance(content, Playbook) and not set(content.fixed) <= set(content.moves):
            yield f"{content.name} has a fixed move that isn’t among its moves"


@pytest.mark.parametrize("key", EDITIONS)
def test_every_name_in_the_data_leads_somewhere(key):
    assert list(dangling(edition(key), edition(key))) == []


def test_a_name_that_leads_nowhere_is_found():
    move = Move(name="Odd", gain=[{"kind": "choose", "name": "A gun", "gear": ["ray-gun"]}])
    assert list(dangling(edition("burned-over"), move)) == ["“ray-gun” is not among the gear"]


def test_equal_stored_content_is_read_once_and_other_content_apart():
    first, second = list(edition("burned-over").moves.values())[:2]
    read = Move.from_stored(first.stored())
    assert read == first
    assert Move.from_stored(first.stored()) is read
    assert Move.from_stored(second.stored()) == second
