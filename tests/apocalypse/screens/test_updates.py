import re

import pytest
from django.utils.functional import cached_property

from apocalypse.screens.catalogue import CATALOGUE
from apocalypse.screens.outdating import BUSY_CHARACTER_FIELDS, OUTDATED_BY
from apocalypse.screens.snapshot import TableSnapshot
from campaigns.events.changes import acting
from campaigns.live.snapshots import MOST_MISSED_EVENTS
from campaigns.live.subscriptions import Subscription, catch_up
from campaigns.live.updates import update_for
from campaigns.live.watches import ChangedFields
from campaigns.messages.actions import say
from campaigns.messages.events import MessageSent
from sheets.characters.events import SheetChanged
from sheets.models import Character


@pytest.fixture
def group(group):
    """These tests change the table without commands, so its pages must have loaded first."""
    group.load_pages()
    return group


def chatter(group, count):
    for index in range(count):
        with acting(group.mc.seat) as change:
            say(change, f"line {index}.")


@pytest.mark.parametrize("missed", [3, MOST_MISSED_EVENTS + 1])
def test_a_page_that_missed_changes_catches_up(group, missed):
    chatter(group, missed)
    group.assert_live_equals_fresh()
    assert group.ann.page.text.count(f"line {missed - 1}.") == 1


def test_a_page_from_the_future_is_redrawn_whole(group):
    Character.objects.filter(id=group.ann.character.id).update(harm=5)
    for page in group.pages:
        page.revision += 10
    group.snapshot = TableSnapshot(group.table)  # restoring a backup takes a restart
    group.assert_live_equals_fresh()
    assert "11:00" in group.ann.page.text


def test_the_helper_notices_a_change_that_was_not_pushed(group):
    Character.objects.filter(id=group.ann.character.id).update(harm=5)
    with pytest.raises(AssertionError, match="stale"):
        group.assert_live_equals_fresh()


def test_a_private_event_sends_nothing_to_anyone_else(group):
    before = group.table.revision
    with acting(group.mc.seat) as change:
        change.log(MessageSent(), "MC", "psst", to=[group.mc.seat.id, group.ann.seat.id])
    assert update_for(group.bo.page.page(TableSnapshot(group.table)), before) is None
    group.assert_live_equals_fresh()
    assert [page.seat_id for page in group.pages if "psst" in page.text] == [group.ann.seat.id, *[group.mc.seat.id] * 2]


def test_the_log_pages_back_through_everything_once(group):
    chatter(group, 70)
    text, lines = group.ann.get("play").text, []
    while True:
        lines += re.findall(r'<p class="prose">line (\d+)\.', text)
        if not (earlier := re.search(r"log/\?before=(\d+)", text)):
            break
        text = group.ann.get("earlier", before=earlier[1]).text
    assert lines == [str(index) for index in reversed(range(70))]
    assert "starts The Salt Flats" in text


def test_a_change_that_is_never_logged_is_a_fault(group):
    with pytest.raises(RuntimeError, match="not logged"), acting(group.ann.seat) as change:
        change.update(group.ann.character, harm=1)
    assert group.ann.character.harm == 0


def test_a_page_that_cant_be_drawn_holds_up_no_other(group, monkeypatch):
    snapshot = TableSnapshot(group.table)
    monkeypatch.setattr("apocalypse.screens.presenters.players.stat_name", None)
    mc, nothing = catch_up(CATALOGUE, snapshot, Subscription(group.mc.seat.key, "dashboard", "", -1))
    ann, update = catch_up(CATALOGUE, snapshot, Subscription(group.ann.seat.key, "play", "", -1))
    assert (mc.may_be_behind, mc.revision, nothing) == (True, -1, None)
    assert (ann.may_be_behind, update["revision"]) == (False, group.table.revision)


@pytest.mark.parametrize("field", sorted(BUSY_CHARACTER_FIELDS))
def test_a_refreshed_snapshot_draws_what_a_fresh_one_does(group, field):
    values = {"stabilized": True, "wound": {"was": 0, "suffered": 4}, "marks": {"cool": 2}, "wielding": "unarmed"}
    values |= {"notes": "Owes Gravel", "harm": 4, "xp": 3, "improvements_owed": 1}
    values |= {"private_notes": {group.ann.seat.id: "Afraid"}, "goals": "Water", "pinned_moves": {"confront": True}}
    values |= {"hx": {group.bo.character.id: 3}, "hx_notes": {group.bo.character.id: "Left me"}}
    group.ann.does("roll", group.ann.character, "read-a-situation", die1=4, die2=4)
    group.assert_live_equals_fresh()
    snapshot = group.snapshot
    with acting(group.ann.seat) as change:
        change.update(group.ann.character, **{field: values[field]})
        change.log(SheetChanged(), "Vesper", "changes")
    group.assert_live_equals_fresh()
    assert group.snapshot is snapshot
    assert getattr(snapshot.characters[group.ann.character.id], field) == values[field]


def test_everything_that_a_snapshot_keeps_says_what_outdates_it():
    kept = {name for name, value in vars(TableSnapshot).items() if isinstance(value, cached_property)}
    assert kept == OUTDATED_BY.keys()


@pytest.mark.slow  # so that every page is checked, whichever target runs it
def test_the_helper_notices_a_field_that_no_region_watches(first_edition, monkeypatch):
    first_edition.ann.does("take-harm", first_edition.ann.character, amount=1)

    add = ChangedFields.add

    def add_all_but_harm(changed, model, fields, part_of=()):
        add(changed, model, fields - {"harm", "wound"}, part_of)

    monkeypatch.setattr(ChangedFields, "add", add_all_but_harm)
    with pytest.raises(AssertionError, match="stale"):
        first_edition.ann.does("take-harm", first_edition.ann.character, amount=1)
