"""The data that maps a link's trappings, against the rulebook that it names."""

import pytest

from apocalypse.imports.tznind.keys import Keys
from apocalypse.imports.tznind.trappings.left_over import every_field, note_left_overs
from apocalypse.imports.tznind.trappings.mapping import mapping
from moves import rulebook

RULES = rulebook.edition("burned-over")
CARDS = mapping().cards
BOXES = {
    box.key or f"{playbook.key}-{place}": box
    for playbook in RULES.playbooks.values()
    for place, box in enumerate(playbook.improvements)
}


def effects_of(giver):
    if giver in RULES.playbooks:
        return RULES.playbooks[giver].trappings
    return BOXES[giver].effects if giver in BOXES else RULES.moves[giver].gain


def trappings_in(effects):
    for effect in effects:
        if effect.kind == "trapping":
            yield effect.key
        elif effect.kind == "choose":
            yield from effect.trappings
            for option in effect.options:
                yield from trappings_in(option.effects)


@pytest.mark.parametrize("card", CARDS, ids=lambda card: card.label)
def test_a_card_names_only_what_our_trapping_has(card):
    for design in (RULES.trappings[key] for key in card.trappings):
        features = {group.key: {each.text: each for each in group.features} for group in design.groups}
        assert set(card.blanks) <= set(design.blanks)
        assert set(card.counters.values()) <= set(design.counters)
        assert not card.supplies or "stock" in design.counters
        assert not card.ammunition or RULES.gear[card.ammunition.gear].counter

        for group in card.picks:
            for pick in card.picks_in(group).values():
                feature = features[group][pick.feature]
                assert feature.blank or not pick.answer
                assert not pick.ammunition or pick.ammunition.gear in [effect.key for effect in feature.gain]
        for group, own in card.own_picks.items():
            assert all(features[group][text].blank for text in own.features)


@pytest.mark.parametrize("card", [card for card in CARDS if card.picks], ids=lambda card: card.label)
def test_every_option_of_a_mapped_group_can_be_reached(card):
    for group in RULES.trappings[card.trappings[0]].groups:
        reached = {pick.feature for pick in card.picks_in(group.key).values()}
        if group.key in card.own_picks:
            reached |= set(card.own_picks[group.key].features)
        assert reached == {feature.text for feature in group.features}


def test_whatever_is_named_as_giving_a_trapping_gives_it():
    for card in CARDS:
        for giver in card.given_by:
            assert set(card.trappings) & set(trappings_in(effects_of(giver))), card.label
    for choice in mapping().choices:
        assert set(choice.trappings.values()) <= set(trappings_in(effects_of(choice.given_by)))
        assert not choice.otherwise or choice.otherwise in RULES.trappings


def test_every_choice_between_trappings_is_mapped():
    def has_a_choice(giver):
        return any(trappings_in(effect for effect in effects_of(giver) if effect.kind == "choose"))

    givers = [*RULES.playbooks, *RULES.moves, *BOXES]
    assert set(filter(has_a_choice, givers)) == {choice.given_by for choice in mapping().choices}


def test_a_card_follows_the_one_whose_feature_gives_its_trapping():
    for place, card in enumerate(CARDS):
        groups = RULES.trappings[card.trappings[0]].groups
        gains = [effect for group in groups for feature in group.features for effect in feature.gain]
        earlier = {key for each in CARDS[:place] if not each.given_by for key in each.trappings}
        assert not earlier & set(trappings_in(gains)), card.label


def test_every_key_has_a_readable_label_when_it_is_left_over():
    for field in every_field(RULES):
        keys = Keys({field.key: "Something unexpected"})
        note_left_overs(keys, RULES)
        kept = [each for each in keys.left_over() if "Something unexpected" in each.text]
        assert len(kept) == 1
        assert kept[0].label[0].isupper(), field.key
