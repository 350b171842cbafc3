import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from lxml import html
from markdown_it import MarkdownIt

from apocalypse.log_page import stretches
from apocalypse.log_page.locations import Address
from campaigns.events.changes import acting
from campaigns.messages.events import MessageSent
from campaigns.models import Clock, Event, Table
from campaigns.world.actions import prepare, turn_clock
from sheets.prompts.queries import open_prompts
from tests.support.group import fresh, words_in
from tests.support.live import OpenPage, read_snapshot


def page_of(response):
    assert response.status_code == 200
    return html.fromstring(response.text).get_element_by_id("records")


def messages_on(page):
    return [words.text_content() for words in page.find_class("record-words")]


def follow(person, page, rel):
    (url,) = page.xpath(f".//a[@rel='{rel}']/@href")
    return page_of(person.client.get(url))


def chatter(group, count):
    """Messages that say their own numbers, from 0."""
    first = group.table.revision + 1
    events = [
        Event(table_id=group.table_id, position=first + n, revision=first + n, kind=MessageSent.kind, text=str(n))
        for n in range(count)
    ]
    Table.objects.filter(id=group.table_id).update(revision=first + count - 1)
    return Event.objects.bulk_create(events)


def test_a_moment_is_marked_and_its_links_lead_on_without_a_gap(group):
    said = chatter(group, 150)
    page = page_of(group.ann.get("log-page", at=said[80].id))
    assert page.xpath(".//*[@aria-current]/@id") == [f"record-{said[80].id}"]
    earlier, later = follow(group.ann, page, "prev"), follow(group.ann, page, "next")
    assert messages_on(earlier) + messages_on(page) + messages_on(later) == [str(n) for n in range(150)]
    assert later.xpath(".//a[@rel='next']") == []
    assert messages_on(page_of(group.ann.get("log-page"))) == [str(n) for n in range(90, 150)]


def test_an_entry_that_may_not_be_seen_answers_as_one_that_never_was(group):
    whisper = group.ann.does("whisper", group.mc.seat, text="Zq-hush")
    assert "Zq-hush" in messages_on(page_of(group.mc.get("log-page", at=whisper.id)))
    assert "Zq-hush" not in group.mc.get("print-log", at=whisper.id).text
    never_was = group.bo.get("log-page", at="nosuchevent0")
    assert never_was.status_code == 404
    for route in ("log-page", "print-log"):
        assert "Zq-hush" not in group.bo.get(route).text
        for side in ("at", "before", "after", "session"):
            for row_id in (whisper.id, "a-b c"):
                refused = group.bo.get(route, **{side: row_id})
                assert (refused.status_code, refused.text) == (404, never_was.text)


def test_only_the_mc_reads_which_tie_was_made(group):
    group.mc.does("add-tie", source=group.ann.character, target=group.bo.character, label="sells routes to")
    assert "Vesper sells routes to Marrow" in page_of(group.mc.get("log-page")).text_content()
    assert "sells routes" not in page_of(group.ann.get("log-page")).text_content()
    assert "sells routes" not in group.mc.get("print-log").text


def test_a_session_is_read_in_order_as_a_record_and_printed_whole(group, monkeypatch):
    group.ann.does("say", text="too early")
    group.mc.does("start-session")
    roll = group.ann.rolls("read-a-situation", 6, 6)
    group.ann.picks(roll, "")
    group.mc.does("answer", roll.picks.get(), text="By the pump")
    group.bo.does("say", text="<b>loud</b>")
    group.mc.does("end-session")
    session = group.table.sessions.get()
    group.mc.does("start-session")
    group.ann.does("say", text="too late")

    page = page_of(group.ann.get("log-page", session=session.id))
    assert messages_on(page) == ["By the pump", "<b>loud</b>"]
    assert page.xpath(".//button | .//textarea | .//input") == page.find_class("record-star")

    monkeypatch.setattr(stretches, "SESSION_PAGE_LENGTH", 2)
    assert "loud" not in page_of(group.ann.get("log-page", session=session.id)).text_content()
    assert "<b>loud</b>" in words_in(group.ann.get("print-log", session=session.id))


def test_an_open_page_hears_of_an_undo_and_of_nothing_secret(group):
    said = group.ann.does("say", text="Regrettable")
    page = OpenPage(read_snapshot(group.table_id), group.bo.seat, "record", Address(at=said.id).subject)
    page.load(read_snapshot(group.table_id))
    group.ann.does("whisper", group.mc.seat, text="Zq-hush")
    group.ann.undoes(said)
    page.receive(read_snapshot(group.table_id))
    page.assert_equals_fresh(read_snapshot(group.table_id))
    assert "Undone by Ann" in page.document.get_element_by_id(f"record-{said.id}").text_content()
    assert "Zq-hush" not in " ".join(page.received)


@pytest.mark.sweep
@pytest.mark.sqlite
def test_a_page_takes_the_database_no_more_steps_in_a_long_log(group):
    group.mc.does("start-session")
    session = group.table.sessions.get()

    def steps_to_open(middle):
        steps = []
        connection.connection.set_progress_handler(lambda: steps.append(1), 100)
        with CaptureQueriesContext(connection) as queries:
            for query in ({}, {"at": middle.id}, {"before": middle.id}, {"session": session.id}):
                page_of(group.ann.get("log-page", **query))
        connection.connection.set_progress_handler(None, 0)
        return len(queries), len(steps)

    few_queries, few_steps = steps_to_open(chatter(group, 500)[250])
    many_queries, many_steps = steps_to_open(chatter(group, 10_000)[5_000])
    assert many_queries == few_queries
    assert many_steps < few_steps * 1.2


def test_the_download_has_what_the_table_saw_and_peoples_text_stays_text(group):
    lines = [
        "**loud** <b>x</b> [a](b) ![c](d) `e` &amp; $f$",
        "# no heading",
        "1. no list",
        "> no quote",
        "- no list",
        "===",
        "end\\",
    ]
    group.mc.does("start-session")
    group.ann.does("say", text="Several lines")
    group.ann.does("say", text="\u05d0\u05d1 \u2067\u05d2")
    group.mc.does("whisper", group.ann.seat, text="Zq-hush")
    group.bo.undoes(group.bo.does("say", text="Zq-undone"))
    # With no data, it is a message from before they had formatting.
    group.table.events.filter(text="Several lines").update(text="\u202e" + "\n\n     ".join(lines), data={})

    markdown = group.mc.get("download-recap", group.table.sessions.get()).text.partition("## The full log")[2]
    drawn = html.fromstring(MarkdownIt().render(markdown.removeprefix("\n\nTimes are in the table’s time zone: UTC.")))
    assert {element.tag for element in drawn.iterdescendants()} == {"h3", "ul", "li", "strong", "br"}
    assert "\n".join(lines) in drawn.text_content()
    assert "Zq-" not in markdown
    assert "\u202e" not in markdown
    assert markdown.count("\u2067") == markdown.count("\u2069") == 1


def test_a_player_reads_the_name_of_what_was_revealed_until_it_is_hidden_again(group):
    with acting(group.mc.seat) as change:
        clock = prepare(change, Clock, "Zq-wells")
    group.open_pages()
    group.mc.does("reveal", clock.sort, clock, on=1)
    with acting(group.mc.seat) as change:
        turn_clock(change, fresh(clock), 2)
    group.open_pages()
    page = OpenPage(read_snapshot(group.table_id), group.bo.seat, "record")
    assert page.document.get_element_by_id("records").text_content().count("Zq-wells") == 2

    group.mc.does("reveal", clock.sort, clock)
    page.receive(read_snapshot(group.table_id))
    assert "Zq-wells" not in page.text


def test_a_late_closing_answer_is_in_its_own_sessions_log_and_play_between_is_in_neither(group):
    group.mc.does("start-session")
    group.mc.does("end-session")
    question = next(prompt for prompt in open_prompts(group.table) if prompt.among)
    between = group.bo.does("say", text="Between")
    group.mc.does("start-session")
    answer = group.mc.does("answer-prompt", question, value=question.among[0])

    def entries_of(session):
        return page_of(group.bo.get("log-page", session=session.id)).xpath(".//article/@id")

    first, second = map(entries_of, group.table.sessions.all())
    assert first[-1] == f"record-{answer.id}"
    assert f"record-{answer.id}" not in second
    assert f"record-{between.id}" not in first + second
