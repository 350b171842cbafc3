"""Vehicles for the tests of the second edition."""

from sheets.harm.fighters import HARM_TAKEN
from tests.apocalypse.fights.test_fights import known
from tests.support.group import fresh


def vehicle(person, name, key="vehicle", **numbers):
    person.gains(key)
    made = person.character.trappings.last()
    person.does("write-trapping", made, "name", text=name)
    for number, value in numbers.items():
        person.does("trapping-number", made, number, value=value)
    return fresh(made)


def fit(person, trapping, group_key, text):
    group = next(group for group in trapping.plan.groups if group.key == group_key)
    place = [feature.text for feature in group.features].index(text)
    person.does("pick-feature", trapping, group_key, place=place, on=1)


def npc_vehicle(group, name="Dust Devil", **numbers):
    return known(group, name, nature=1, **numbers)


def harm_on(trapping):
    return fresh(trapping).counters.get(HARM_TAKEN, 0)


def v_harm_offers(person):
    return list(person.character.prompts.filter(move="suffer-v-harm", done=False))


def v_harm_offered(person):
    return [prompt.grants["harm"] for prompt in v_harm_offers(person)]


def rolls_v_harm(person, *dice):
    """As the one tap in what is waiting does."""
    return person.rolls("suffer-v-harm", *dice, prompt=v_harm_offers(person)[0])
