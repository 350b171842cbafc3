"""An @name in a roll's line, for each reader of the log."""

from lxml import html

from campaigns.live.updates import update_for
from campaigns.models import Session, Threat
from tests.support.group import words_in
from tests.support.live import read_snapshot
from tests.support.searching import in_the_log


def revealed(group, name):
    event = group.mc.does("add-to-world", name=name, sort="threat")
    return Threat.objects.get(id=event.payload.prep_id)


def rename(group, npc, name):
    group.mc.does("write-prep", "threat", npc, "name", text=name)


def starred_roll(group, line):
    group.mc.does("start-session")
    roll = group.ann.rolls("cool", 4, 4, line=line)
    group.ann.does("star", roll, on=1)
    return roll


def readers_of(person):
    return {
        "log": person.page.text,
        "log's page": words_in(person.get("log-page")),
        "printout": words_in(person.get("print-log")),
        "recap": words_in(person.get("recap", Session.objects.get())),
        "search": str(in_the_log(person, "shove")),
    }


def test_every_reader_has_todays_name_with_its_own_marks(group):
    alice = revealed(group, "Bad Alice")
    starred_roll(group, "I *shove* @alice aside")
    assert in_the_log(group.bo, "shove alice")
    rename(group, alice, "Queenie *the* Red")
    readers = readers_of(group.bo) | {"her page": words_in(group.bo.get("world-page", "threat", alice))}
    assert [reader for reader, text in readers.items() if "@Queenie *the* Red" not in text] == []
    assert in_the_log(group.bo, "shove queenie")


def test_no_reader_tells_of_someone_hidden_again(group):
    alice = revealed(group, "Bad Alice")
    roll = starred_roll(group, "I shove @alice aside")
    group.mc.does("reveal", "threat", alice, on="")
    rename(group, alice, "Queenie")
    group.ann.does("write-line", roll, line="I shove @alice aside, and @Queenie too")
    for reader, text in readers_of(group.bo).items():
        assert "I shove @alice aside, and @Queenie too" in text, reader
    assert alice.id not in html.tostring(group.bo.page.document, encoding="unicode")
    assert group.bo.get("name-suggestions").json()["names"] == [
        {"name": "Vesper", "kind": "character"},
        {"name": "Marrow", "kind": "character"},
    ]


def test_search_finds_nothing_by_a_hidden_name(group):
    alice = revealed(group, "Bad Alice")
    group.ann.rolls("cool", 4, 4, line="I shove @alice aside")
    group.mc.does("reveal", "threat", alice, on="")
    rename(group, alice, "Queenie")
    assert in_the_log(group.bo, "shove queenie") == []


def test_changing_someone_hidden_again_pushes_nothing_to_a_player(group):
    alice = revealed(group, "Bad Alice")
    group.ann.rolls("cool", 4, 4, line="I shove @alice aside")
    group.mc.does("reveal", "threat", alice, on="")
    since = group.table.revision
    rename(group, alice, "Queenie")
    group.mc.does("discard-prep", "threat", alice)
    assert update_for(group.bo.page.page(read_snapshot(group.table_id)), since) is None
