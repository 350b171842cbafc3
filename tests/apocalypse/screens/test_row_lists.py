"""Long lists, whose rows are sent one at a time. Each command here also checks its pages against fresh ones."""

import json

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from lxml import html

from apocalypse.screens.cast import FIRST_NPCS
from apocalypse.screens.rows import MOST_ROWS
from campaigns.live.updates import update_for
from campaigns.models import PREP, Front, Place, Threat, Zone
from tests.support.live import OpenPage, read_snapshot


def lay(group, model, count, **fields):
    first = model.objects.count()
    return model.objects.bulk_create(
        model(table_id=group.table_id, position=number + 1, **{"name": f"{model.sort} {number:03}", **fields})
        for number in range(first, first + count)
    )


def away(group, person, screen):
    """A page that hears nothing until it is told to catch up."""
    snapshot = read_snapshot(group.table_id)
    page = OpenPage(snapshot, person.seat, screen=screen)
    page.load(snapshot)
    return page


def catch_up(group, page):
    """Returns what it was pushed."""
    update = update_for(page.page(read_snapshot(group.table_id)), page.revision)
    page.receive(read_snapshot(group.table_id))
    page.assert_equals_fresh(read_snapshot(group.table_id))
    return update


def names_on(page):
    return page.document.xpath("//li[@data-npc]//b/text()")


def rename(group, row, name):
    group.mc.does("write-prep", row.sort, row, "name", text=name)


def costs_of_changing(group, sort):
    """For each change: the queries of the command and its pushes, and the size of each push."""
    pages = [away(group, group.mc, "dashboard"), away(group, group.bo, "world")]
    row = PREP[sort].objects.first()
    costs = []
    for route, arguments, data in [
        ("write-prep", ["notes"], {"text": "Owes a debt"}),
        ("write-prep", ["name"], {"text": "Gravel"}),
        ("reveal", [], {"on": ""}),
        ("reveal", [], {"on": "1"}),
        ("discard-prep", [], {}),
    ]:
        since = group.table.revision
        with CaptureQueriesContext(connection) as queries:
            assert group.mc.client.post(group.mc.url(route, sort, row, *arguments), data).status_code == 204
            snapshot = read_snapshot(group.table_id)
            updates = [update_for(page.page(snapshot), since) or {} for page in pages]
        assert updates[0]["rows"]
        assert all(len(json.dumps(update)) < 6000 for update in updates)
        costs.append((len(queries), [len(json.dumps(update.get("rows"))) for update in updates]))
    return costs


@pytest.mark.parametrize("sort", ["threat", "front", "clock", "zone", "place", "handout"])
def test_a_change_costs_the_same_in_a_long_list(group, sort):
    lay(group, PREP[sort], 4, revealed=True)
    in_a_short_list = costs_of_changing(group, sort)
    PREP[sort].objects.bulk_create(
        PREP[sort](table_id=group.table_id, name=f"More {number}", position=100 + number, revealed=True)
        for number in range(60)
    )
    assert costs_of_changing(group, sort) == in_a_short_list


def test_a_page_starts_with_the_first_rows_and_fetches_the_rest(group):
    *_, last = lay(group, Threat, FIRST_NPCS + 2, revealed=True, description="Keeps the toll")
    (secret,) = lay(group, Threat, 1)
    page = html.fromstring(group.bo.get("world").text)
    assert len(page.xpath("//li[@data-npc]")) == FIRST_NPCS
    assert page.xpath("//li[@data-unloaded]//b/text()")[-1] == last.name

    ids = f"{last.id},{secret.id}"
    fetched = group.bo.get("rows", screen="world", list="people", ids=ids).text
    assert "Keeps the toll" in fetched
    assert secret.id not in fetched
    assert secret.name in group.mc.get("rows", screen="dashboard", list="threats", ids=ids).text


def test_rows_are_given_only_from_a_list_on_a_screen_that_the_seat_may_open(group):
    (secret,) = lay(group, Threat, 1)
    for screen, name in [("dashboard", "threats"), ("world", "threats"), ("world", "log"), ("shared", "countdowns")]:
        assert group.bo.get("rows", screen=screen, list=name, ids=secret.id).status_code == 404
    too_many = group.mc.get("rows", screen="dashboard", list="threats", ids=",".join("a" * (MOST_ROWS + 1)))
    assert too_many.status_code == 422
    assert f"up to {MOST_ROWS} rows" in too_many.text


def test_a_player_is_never_told_the_id_of_a_row_that_they_have_not_had(group):
    first, secret, glimpsed, last = lay(group, Threat, 4)
    world = away(group, group.bo, "world")
    for npc in (last, first):
        group.mc.does("reveal", "threat", npc, on=1)
    group.mc.does("discard-prep", "threat", secret)
    assert secret.id not in json.dumps(catch_up(group, world))
    assert names_on(world) == [first.name, last.name]

    group.mc.does("reveal", "threat", glimpsed, on=1)
    group.mc.does("reveal", "threat", glimpsed, on="")
    assert glimpsed.id not in json.dumps(catch_up(group, world))


def test_redoing_a_deletion_tells_a_player_nothing_once_the_row_is_hidden(group):
    (npc,) = lay(group, Threat, 1, revealed=True)
    group.open_pages()
    deletion = group.mc.does("discard-prep", npc.sort, npc)
    group.mc.undoes(deletion)
    group.mc.does("reveal", npc.sort, npc, on="")
    page = away(group, group.bo, "world")
    group.mc.does("redo", deletion)
    assert not Threat.objects.filter(id=npc.id).exists()
    assert npc.id not in json.dumps(catch_up(group, page))


def test_a_secret_namesake_redraws_nothing_for_a_player(group):
    (known,), (secret,) = lay(group, Threat, 1, revealed=True), lay(group, Threat, 1)
    world = away(group, group.bo, "world")
    rename(group, secret, known.name)
    assert catch_up(group, world) is None


@pytest.mark.parametrize("sort", ["threat", "place", "zone", "clock"])
def test_no_screen_of_a_players_hears_of_a_secret_rows_changes(group, sort):
    (secret,) = lay(group, PREP[sort], 1)
    since = group.table.revision
    rename(group, secret, "Hush")
    group.mc.undoes(group.mc.does("discard-prep", sort, secret))
    snapshot = read_snapshot(group.table_id)
    for screen in ("play", "world", "chronicle", "web", "map", "record"):
        assert update_for(OpenPage(snapshot, group.bo.seat, screen).page(snapshot), since) is None


def test_a_name_that_is_typed_past_a_namesake_leaves_no_number_behind(group):
    rat, other = lay(group, Threat, 2, revealed=True)
    rename(group, rat, "Rat")
    pages = [away(group, group.mc, "dashboard"), away(group, group.bo, "world")]
    for typed, listed in [("Ra", ["Rat", "Ra"]), ("rat", ["Rat #1", "rat #2"]), ("Rath", ["Rat", "Rath"])]:
        rename(group, other, typed)
        for page in pages:
            catch_up(group, page)
            assert names_on(page) == listed


def test_a_namesake_who_is_hidden_and_then_renamed_takes_their_number_with_them(group):
    _, second = lay(group, Threat, 2, name="Rat", revealed=True)
    world = away(group, group.bo, "world")
    group.mc.does("reveal", "threat", second, on="")
    rename(group, second, "Lye")
    catch_up(group, world)
    assert names_on(world) == ["Rat"]


def test_a_page_that_missed_many_kinds_of_change_ends_up_as_a_fresh_one(first_edition):
    group, mc = first_edition, first_edition.mc
    old_front, new_front = lay(group, Front, 2, revealed=True)
    (zone,) = lay(group, Zone, 1, revealed=True)
    (place,) = lay(group, Place, 1, zone=zone, revealed=True)
    npcs = lay(group, Threat, 8, front=old_front, place=place, revealed=True)
    pages = [away(group, mc, "dashboard"), away(group, group.bo, "world")]

    mc.does("join-front", "threat", npcs[3], value=new_front)
    mc.does("order-cast", threat=npcs[7], side="before", beside=npcs[0])
    group.bo.does("order-shared-cast", threat=npcs[1], side="after", beside=npcs[5])
    mc.does("prepare", "threat", name=npcs[2].name)
    rename(group, place, "The pump")
    deletions = [mc.does("discard-prep", row.sort, row) for row in (old_front, zone)]
    for page in pages:
        assert "hx-post" not in json.dumps(catch_up(group, page)["rows"]), "So many rows are fetched, not pushed."
    for deletion in reversed(deletions):
        mc.undoes(deletion)
    for page in pages:
        catch_up(group, page)
        assert "The pump" in page.text


def test_a_row_is_never_placed_by_a_change_that_the_page_has_yet_to_hear_of(group):
    first, second = lay(group, Threat, 2)
    world = away(group, group.bo, "world")
    group.mc.does("reveal", "threat", second, on=1)
    overtaken = read_snapshot(group.table_id)
    group.mc.does("reveal", "threat", first, on=1)
    world.receive(overtaken)
    catch_up(group, world)
    assert names_on(world) == [first.name, second.name]


def test_a_list_reads_only_the_start_of_long_notes(group):
    lay(group, Threat, 1, notes="Owes a debt. " * 5000)
    with CaptureQueriesContext(connection) as queries:
        assert "Owes a debt." in group.mc.get("play").text
    reads = [query["sql"] for query in queries if 'FROM "campaigns_threat"' in query["sql"]]
    assert reads
    assert not any(', "campaigns_threat"."notes"' in sql for sql in reads)


def test_a_long_description_is_fetched_and_not_pushed(group):
    (place,) = lay(group, Place, 1, description="It leaks. " * 2000)
    world = away(group, group.bo, "world")
    group.mc.does("reveal", "place", place, on=1)
    assert "It leaks" not in json.dumps(catch_up(group, world))
    rename(group, place, "The pump")
    assert "It leaks" not in json.dumps(catch_up(group, world))
    assert "The pump It leaks." in world.text


def test_writing_in_one_notebook_doesnt_send_the_other(group):
    shared, private = group.table.notes.get(seat=None), group.table.notes.get(seat=group.mc.seat)
    dashboard = away(group, group.mc, "dashboard")
    for note in (shared, private):
        group.mc.does("write-note", note, text="Gravel lies")
        (region,) = catch_up(group, dashboard)["regions"]
        assert note.id in region


def test_a_rename_names_the_entries_that_it_changes_and_the_page_fetches_them(group):
    (npc,) = lay(group, Threat, 1, name="Gravel", revealed=True)
    said = group.bo.does("say", text="Ask @Gravel first")
    world = away(group, group.ann, "world")
    rename(group, npc, "Lye")
    update = catch_up(group, world)
    assert (update["entries"], update["stale"]) == ([], [f"entry-{said.id}"])
    assert "Ask @Lye first" in world.text


def test_an_npcs_page_hears_nothing_of_anothers_notes(group):
    shown, other = lay(group, Threat, 2, revealed=True)
    snapshot = read_snapshot(group.table_id)
    page = OpenPage(snapshot, group.bo.seat, screen="world-page", subject=shown.id)
    page.load(snapshot)
    for npc, is_stale in ((other, False), (shown, True)):
        group.ann.does("write-shared-notes", "threat", npc, text="Owes us")
        assert ("world-page" in (catch_up(group, page) or {}).get("stale", ())) == is_stale
