"""What the log says reads well, whatever names and numbers go into it."""

import pytest

from campaigns.models import Threat


def latest(group):
    event = group.table.events.latest("revision")
    return event.sentence, event.detail


def test_a_first_hx_is_not_shown_as_a_change(group):
    group.ann.does("set-hx", group.ann.character, group.bo.character, value=0)
    assert latest(group) == ("Vesper now has Hx 0 with Marrow", "")


def test_a_later_hx_says_what_it_was(group):
    group.set(group.ann.character, hx={group.bo.character.id: -1})
    group.ann.does("set-hx", group.ann.character, group.bo.character, value=2)
    assert latest(group) == ("Vesper now has Hx +2 with Marrow", "Was −1")


def test_a_run_of_taps_that_comes_back_says_so_until_it_goes_on(group):
    for value in (1, 0):
        group.ann.does("set-number", group.ann.character, "cool", value=value)
    assert latest(group) == ("Vesper now has Cool 0", "Back where it was")
    group.ann.does("set-number", group.ann.character, "cool", value=-1)
    assert latest(group) == ("Vesper now has Cool −1", "Was 0")


def test_a_gang_with_a_plural_name_takes_plural_verbs(group):
    raiders = Threat.objects.create(table=group.table, name="Raiders", size=1)
    group.mc.does("set-in-scene", raiders, on=1)
    assert latest(group) == ("Raiders are in the scene", "")


@pytest.mark.parametrize(
    ("field", "sentence"),
    [("deals", "MC sets Raiders’ harm dealt to 1"), ("size", "MC sets Raiders’ size to small gang")],
)
def test_a_threats_number_is_told_in_the_dialogs_words(group, field, sentence):
    raiders = Threat.objects.create(table=group.table, name="Raiders")
    group.mc.does("prep-number", "threat", raiders, field, value=1)
    assert latest(group) == (sentence, "")
