"""Sets up a fight for a test."""

from sheets.models import Item, Trapping
from tests.apocalypse.fights.test_dealing_harm import as_opened
from tests.support.group import fresh


def arm(group, person, harm=3, armor=0, **stats):
    """Gives them a weapon of this much harm, and Hard +0 unless told otherwise."""
    gear = group.table.rules.gear
    plain = (
        key for key, each in gear.items() if (each.harm, each.harm_type) == (harm, "harm") and "ap" not in each.tags
    )
    person.gains(next(plain))
    group.set(person.character, armor=armor, stats={"hard": 0, "cool": 0, "sharp": 0} | stats)
    return Item.objects.filter(character=person.character).last()


def lead_a_gang(person):
    """It is small, with 2-harm and 1-armor."""
    person.gains("gang")
    return Trapping.objects.filter(character=person.character).last()


def deal_from(group, card, **changes):
    """The MC opens the card's harm, and deals it."""
    return group.mc.does("deal-harm", **as_opened(group, card=card.id) | changes)


def says(person, card, list_name, text):
    index = next(index for index, choice in enumerate(fresh(card).result.choices) if choice.of == list_name)
    return person.picks(card, text, choice=index)
