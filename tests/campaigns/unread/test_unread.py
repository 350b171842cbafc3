"""Read marks and counts: what a fresh page starts with, and what an open one is sent."""

import json
from importlib import import_module

import pytest
from django.apps import apps
from lxml import html

from apocalypse.demo import lay_sample_table
from apocalypse.exports.tables import export_table, import_table
from apocalypse.screens.catalogue import CATALOGUE
from campaigns.live.subscriptions import Subscription, catch_up, current_snapshot
from campaigns.models import ReadMark, Table
from campaigns.unread import counts
from sheets.models import Letter
from tests.campaigns.mentions.test_links import edit
from tests.support.gamechangers import unlock
from tests.support.group import Person

LOVE_LETTER = {"key": "dear-vesper", "name": "Dear Vesper", "stat": "cool", "full": {"text": "All is well."}}


def on_loading(person):
    page = html.fromstring(person.get("world").text)
    return json.loads(page.find(".//meta[@name='unread']").get("content"))


def read_all(*people):
    for person in people:
        person.does("mark-read", position=person.group.table.revision)


class OpenSocket:
    """Keeps its snapshot from push to push, as a room does."""

    def __init__(self, person):
        self.person, self.snapshot = person, None
        self.subscription = Subscription(person.seat.key, "play", "", -1)
        self.hear()

    def hear(self, *, after_reading=False):
        self.snapshot = current_snapshot(CATALOGUE, self.person.seat.table_id, self.snapshot)
        if after_reading:
            self.snapshot.forget_presence()
        self.subscription, update = catch_up(CATALOGUE, self.snapshot, self.subscription)
        assert self.subscription.unread == on_loading(self.person)
        return update


@pytest.fixture
def bos_page(group):
    read_all(group.mc, group.ann, group.bo)
    return OpenSocket(group.bo)


def test_others_entries_count_while_they_stand(group, bos_page):
    first = group.ann.does("say", text="Anyone there?")
    assert bos_page.hear()["unread"] == {"count": 1, "position": first.position, "id": first.id}
    group.bo.does("say", text="Only me")
    assert "unread" not in bos_page.hear()
    second = group.ann.does("say", text="Good")
    assert bos_page.hear()["unread"]["count"] == 2

    group.ann.undoes(first)
    assert bos_page.hear()["unread"] == {"count": 1, "position": second.position, "id": second.id}
    group.ann.does("redo", first)
    assert bos_page.hear()["unread"] == {"count": 2, "position": first.position, "id": first.id}


def test_a_run_of_taps_counts_once(group, bos_page):
    for value in (1, 2, 3):
        group.ann.does("set-number", group.ann.character, "barter", value=value)
        bos_page.hear()
    assert bos_page.subscription.unread["count"] == 1


def test_a_secret_among_taps_does_not_make_them_count_twice(group, bos_page):
    group.ann.does("set-number", group.ann.character, "barter", value=1)
    group.mc.does("whisper", group.ann.seat, text="Pay him")
    group.mc.does("prepare", "threat", name="Dog Head")
    group.ann.does("set-number", group.ann.character, "barter", value=2)
    assert bos_page.hear()["unread"]["count"] == 1


def test_a_secret_never_moves_anyone_elses_count(group, bos_page):
    group.ann.does("say", text="In the open")
    bos_page.hear()
    before = on_loading(group.bo)

    whisper = group.mc.does("whisper", group.ann.seat, text="Run")
    assert on_loading(group.ann)["count"] == 1
    assert bos_page.hear() is None
    edit(group.mc, whisper, "Run from @Marrow")
    assert bos_page.hear() is None
    prep = group.mc.does("prepare", "threat", name="Dog Head")
    assert bos_page.hear() is None
    # A love letter's roll is as private as the event that sent it.
    ends = {"sender": group.mc.seat, "recipient": group.ann.seat, "sent_by": whisper.id}
    letter = Letter.objects.create(character=group.ann.character, wording=LOVE_LETTER, **ends)
    roll = group.ann.does("play-letter", letter, die1=4, die2=4)
    assert bos_page.hear() is None
    for secret in (roll, prep, whisper):
        assert secret.is_private
        group.mc.undoes(secret)
        assert "unread" not in (bos_page.hear() or {})
    for secret in (whisper, prep, roll):
        group.mc.does("redo", secret)
        assert "unread" not in (bos_page.hear() or {})
    assert on_loading(group.bo) == before


def test_a_new_mc_counts_none_of_the_old_ones_secrets(group):
    unlock(group, "changing-the-guard")
    group.bo.does("volunteer-as-mc", on=1)
    read_all(group.bo)
    bos_page = OpenSocket(group.bo)
    group.mc.does("whisper", group.ann.seat, text="Run")
    group.mc.does("prepare", "threat", name="Dog Head")
    group.mc.does("change-the-guard", group.bo.seat, on=1)
    assert bos_page.hear()["unread"]["count"] == 1

    read_all(group.mc)
    group.bo.does("prepare", "threat", name="Dremmer")
    assert on_loading(group.mc)["count"] == 0


def test_a_count_stops_at_its_limit_and_secrets_take_none_of_it(group, bos_page, monkeypatch):
    monkeypatch.setattr(counts, "MOST_COUNTED", 3)
    said = []
    for number in range(5):
        group.mc.does("whisper", group.ann.seat, text="Psst")
        said.append(group.ann.does("say", text=f"Line {number}"))
        bos_page.hear()
        assert bos_page.subscription.unread["count"] == min(number + 1, 3)
    group.bo.does("mark-read", position=said[2].position)
    assert bos_page.hear(after_reading=True)["unread"] == {"count": 2, "position": said[3].position, "id": said[3].id}


def test_reading_reaches_the_seats_other_pages_and_nobody_elses(group, bos_page):
    group.mc.does("say", text="Dawn")
    bos_page.hear()
    anns_page, revision = OpenSocket(group.ann), group.table.revision
    read_all(group.bo)
    assert bos_page.hear(after_reading=True)["unread"]["count"] == 0
    assert anns_page.hear(after_reading=True) is None
    assert group.table.revision == revision


def test_a_mark_only_moves_forward_and_never_past_the_log(group):
    first = group.ann.does("say", text="One")
    for position in (10**30, 10**30, first.position - 1, 0):
        group.bo.does("mark-read", position=position)
        assert on_loading(group.bo)["count"] == 0
    group.ann.does("say", text="Two")
    assert on_loading(group.bo)["count"] == 1
    assert "Position" in group.bo.is_refused("mark-read", position="soon")


def test_a_closed_campaign_can_still_be_read(group):
    group.ann.does("say", text="The end")
    Table.objects.update(closed=True)
    group.open_pages()
    read_all(group.bo)
    assert on_loading(group.bo)["count"] == 0


def test_nobody_starts_with_the_past_unread(group):
    group.ann.does("say", text="Long ago")
    assert on_loading(group.seat("Cy"))["count"] == 0
    assert on_loading(Person(group, lay_sample_table("first-edition")["MC"]))["count"] == 0

    restored = import_table(export_table(group.table_id)).table
    # The one is the restoring itself.
    assert on_loading(Person(group, restored.seats.get(name="Bo")))["count"] == 1

    ReadMark.objects.all().delete()
    import_module("campaigns.migrations.0028_fill_read_marks").start_with_everything_read(apps, None)
    assert on_loading(group.bo)["count"] == 0


def test_nothing_tells_who_paused_or_added_a_subject_or_when(group, bos_page):
    group.bo.does("add-boundary", text="Spiders")
    pause = group.bo.does("pause", on=1)
    said = group.mc.does("say", text="Take five")
    assert on_loading(group.bo) == on_loading(group.ann) == {"count": 2, "position": pause.position, "id": pause.id}
    for route, prefix in (("play", "entry"), ("log-page", "record")):
        page = html.fromstring(group.mc.get(route).text)
        assert page.get_element_by_id(f"{prefix}-{pause.id}").find("time") is None
        assert page.get_element_by_id(f"{prefix}-{said.id}").find("time") is not None


def test_the_full_log_names_its_time_zone(group):
    group.mc.does("adopt-time-zone", value="America/Los_Angeles")
    for route in ("log-page", "print-log"):
        assert "time zone: Los Angeles" in group.ann.get(route).text.replace("\u2068", "")
    group.mc.does("start-session")
    assert "time zone: Los Angeles" in group.ann.get("download-recap", group.table.sessions.get()).text
