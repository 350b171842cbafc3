"""Seeded random play, in which any seat undoes and redoes any event, and the table stays coherent."""

import os
import random
from collections import Counter

import pytest
from django.core.exceptions import PermissionDenied
from django.db import transaction

from apocalypse.exports import validation
from apocalypse.exports.sorts import SORTS
from campaigns.events.changes import acting
from campaigns.events.redo import redo
from campaigns.events.undo import undo
from campaigns.models import Table, Undo
from moves.rules.errors import Refused
from sheets.characters.actions import make_character
from tests.support.coherence import faults_in
from tests.support.live import OpenPage, events_handed_over, read_snapshot
from tests.support.random_play import THEMES, changing_the_game, fighting, making, peopling_the_world, tying
from tests.support.random_play.borrowing import borrowing_gamechangers, preparing_threats
from tests.support.random_play.driving import driving
from tests.support.random_play.sessions import making_a_living
from tests.support.random_play.table import Turn, lay_table

pytestmark = pytest.mark.sweep

STEPS = 150
# UNDO_SEEDS=40 makes a longer search, after a change to what rests on what.
SEEDS = range(int(os.environ.get("UNDO_SEEDS", "1")))
GAMES = [
    *(("burned-over", theme) for theme in THEMES),
    ("first-edition", fighting),
    ("first-edition", making),
    ("first-edition", borrowing_gamechangers),
    ("second-edition", preparing_threats),
    ("second-edition", fighting),
    ("second-edition", making_a_living),
    ("second-edition", driving),
]


def attempt(seat, action, *arguments):
    """Whether it went through."""
    try:
        with acting(seat) as change:
            action(change, *arguments)
    except (Refused, PermissionDenied):
        return False
    return bool(change.events)


def play(turn, theme):
    if turn.other is None:
        return attempt(turn.mc, make_character)
    chosen = turn.rng.choice(THEMES) if turn.rng.random() < 0.3 else theme
    return attempt(*turn.rng.choice(list(chosen(turn)) or list(theme(turn))))


def any_event(turn, events):
    """Mostly a recent one, as in life."""
    newest = events.exclude(undo=Undo.NOBODY).order_by("-revision")
    return turn.one_of(newest[: turn.rng.choice([3, 12, 1000])])


def any_seat(turn, event):
    return turn.rng.choice([turn.mc, turn.mc, event.actor or turn.mc, *turn.players[:1]])


def stored():
    """Everything but the log, which an undo and a redo add to."""
    names = SORTS.keys() - {"event", "recipient", "mention"}
    rows = {name: list(SORTS[name].model.objects.order_by("id").values()) for name in names}
    # Custom content is kept off the table's row, and gets a new version with each change.
    tables = Table.with_hidden.with_homebrew().order_by("id").values()
    rows["table"] = [row | {"revision": 0, "homebrew_version": ""} for row in tables]
    return rows


def undo_any(turn):
    if (event := any_event(turn, turn.table.events.filter(undone_by=""))) is None:
        return False
    seat, before = any_seat(turn, event), stored()
    if not attempt(seat, undo, event, turn.table.revision):
        return False
    with transaction.atomic():
        event.refresh_from_db()
        with acting(seat) as change:
            redo(change, event)
        assert stored() == before, f"Redoing “{event.sentence}” at once didn’t bring everything back"
        transaction.set_rollback(True)
    return True


def undo_as_the_mc(turn):
    event = any_event(turn, turn.table.events.filter(undone_by=""))
    return event is not None and attempt(turn.mc, undo, event, turn.table.revision)


def redo_any(turn):
    event = any_event(turn, turn.table.events.exclude(undone_by=""))
    return event is not None and attempt(any_seat(turn, event), redo, event)


def recent_log(table_id):
    events = Table.objects.get(id=table_id).events.order_by("-revision")[:40]
    return "\n".join(f"{event.revision} {event.sentence} {event.undone_by and '(undone)'}" for event in events)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(("edition", "theme"), GAMES)
def test_the_table_stays_coherent(db, edition, theme, seed):
    rng, table_id = random.Random(f"{theme.__name__} {seed}"), lay_table(edition)
    steps = {"play": lambda turn: play(turn, theme), "undo": undo_any, "redo": redo_any}
    done = Counter()
    for _ in range(STEPS):
        (name,) = rng.choices(list(steps), weights=[6, 3, 2])
        if steps[name](Turn(rng, table_id)):
            done[name] += 1
            assert not faults_in(table_id), recent_log(table_id)
    assert all(done[name] for name in steps), done
    validation.draw_pages(table_id, *Table.objects.get(id=table_id).seats.filter(removed=False)[:2])


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(
    ("theme", "screens"),
    [(peopling_the_world, ["world", "chronicle"]), (tying, ["web"]), (changing_the_game, ["gamechanger"])],
)
def test_the_other_screens_keep_up_from_a_kept_snapshot(db, theme, screens, seed):
    rng, table_id = random.Random(f"{theme.__name__} {seed}"), lay_table("burned-over")
    snapshot = read_snapshot(table_id)
    pages = [OpenPage(snapshot, Turn(rng, table_id).players[0], screen) for screen in screens]
    for page in pages:
        page.load(snapshot)
    steps = [lambda turn: play(turn, theme), redo_any, undo_as_the_mc]
    for step in rng.choices(steps, weights=[6, 1, 2], k=20):
        with events_handed_over() as written:
            step(Turn(rng, table_id))
        snapshot, fresh = snapshot.advanced(written), read_snapshot(table_id)
        pages = [page for page in pages if page.stays_open(fresh)]
        for page in pages:
            page.receive(snapshot)
            page.assert_equals_fresh(fresh)
    assert any(page.received for page in pages)


def test_the_checker_finds_a_table_that_play_could_not_have_reached(db):
    rng, table_id = random.Random(0), lay_table("burned-over")
    while not Table.objects.get(id=table_id).gamechangers.filter(unlocked=True).exists():
        play(Turn(rng, table_id), changing_the_game)
    assert faults_in(table_id) == []
    Table.objects.get(id=table_id).gamechangers.update(choice="")
    assert "A gamechanger has unlocked with no choice, no rule or no key" in faults_in(table_id)
