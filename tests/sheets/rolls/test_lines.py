"""A roll's line of what the character does."""

import pytest
from django.test import Client
from lxml import html

from campaigns.models import Session, Table
from sheets.models import Letter, Roll
from tests.support.drafts import OpenDraft
from tests.support.files import upload
from tests.support.group import fresh, words_in
from tests.support.messages import entry_of, words_of
from tests.support.recaps import told
from tests.support.searching import in_the_log
from tests.support.waiting import waiting_for

LINE = "I *vault* the counter"
WORDS = "I vault the counter"


def mentions_of(person):
    return [text for text in waiting_for(person) if "mentions" in text]


def lines_on(page):
    return [line.text_content() for line in page.document.find_class("card-line")]


def test_a_line_goes_with_a_roll_to_every_screen(group):
    group.load_pages()
    group.ann.rolls("act-under-fire", 4, 4, line=LINE)
    assert lines_on(group.bo.page) == [WORDS]
    assert group.bo.page.document.find_class("card-line")[0].findtext("em") == "vault"
    assert all(WORDS in page.text for page in group.pages)
    assert WORDS in group.bo.page.document.xpath("//*[@data-says]/@data-says")[0]


@pytest.mark.parametrize("line", ["- I run", "# of guns: two", "> go", "<b>bold</b> & <script>"])
def test_it_is_never_a_block_or_html(group, line):
    group.ann.rolls("cool", 4, 4, line=line)
    assert lines_on(group.bo.page) == [line]


def test_help_carries_one_too(group):
    roll = group.ann.rolls("act-under-fire", 4, 4)
    key = next(key for key, move in group.table.rules.moves.items() if move.steps_in == "help")
    step = group.bo.does("step-in", roll, key, character=group.bo.character, how="Cover", line=LINE).roll
    assert (step.line, step.how, fresh(roll).line) == (LINE, "Cover", "")


def test_going_ahead_adds_to_the_declared_line(group):
    roll = group.ann.rolls("act-under-fire", 4, 4, line="I draw.")
    Roll.objects.filter(id=roll.id).update(declared=True, dice=[], band="")
    group.open_pages()
    assert "Shorten one" in group.ann.is_refused("go-ahead", roll, line="x" * 500)
    group.ann.does("go-ahead", roll, line="I fire.")
    assert fresh(roll).line == "I draw. I fire."


def test_one_that_is_too_long_refuses_the_roll(group):
    reason = group.ann.is_refused("roll", group.ann.character, "cool", line="x" * 501)
    assert reason.startswith("What you do: That is 1 character too long")


def test_the_roller_and_the_mc_change_it_and_undo_that(group):
    group.load_pages()
    roll = group.ann.rolls("act-under-fire", 4, 4)
    assert "Add a line" in group.ann.page.text
    assert "Add a line" not in group.bo.page.text
    assert "Add a line" in words_in(group.mc.get("card", roll))
    added = group.ann.does("write-line", roll, line=LINE, was="")
    changed = group.mc.does("write-line", roll, line="She ducks", was=LINE)
    assert lines_on(group.bo.page) == ["She ducks"]
    group.mc.undoes(changed)
    assert lines_on(group.bo.page) == [WORDS]
    group.ann.undoes(added)
    assert lines_on(group.bo.page) == []
    assert fresh(roll).dice == [4, 4]


def test_nobody_else_may(group):
    roll = group.ann.rolls("cool", 4, 4, line=LINE)
    assert group.bo.post("write-line", roll, line="No").status_code in (403, 404)
    assert group.bo.get("ask-line", roll).status_code in (403, 404)
    assert "No line was sent" in group.ann.is_refused("write-line", roll)
    assert fresh(roll).line == LINE


def test_a_stale_edit_overwrites_nothing(group):
    roll = group.ann.rolls("cool", 4, 4, line="First")
    group.mc.does("write-line", roll, line="Second", was="First")
    clash = group.ann.post("write-line", roll, line="Third", was="First")
    assert (clash.status_code, clash.json()["theirs"], fresh(roll).line) == (409, "Second", "Second")
    assert "“Second”" in clash.json()["error"]
    assert group.ann.does("write-line", roll, line="Second", was="First") is None


def test_it_outlasts_becoming_a_move_an_amendment_and_their_undoing(group):
    roll = group.ann.rolls("cool", 4, 4)
    became = group.ann.does("become-move", roll, "act-under-fire")
    group.ann.does("write-line", roll, line=LINE)
    group.mc.undoes(became)
    group.ann.does("become-move", roll, "act-under-fire")
    group.mc.does("amend", roll, amount=2)
    assert (fresh(roll).line, fresh(roll).total) == (LINE, 10)


def test_an_edited_roll_can_be_undone_and_redone(group):
    group.load_pages()
    roll = group.ann.rolls("cool", 4, 4, line="At @Marrow")
    group.ann.does("write-line", roll, line="Past @Marrow")
    group.mc.undoes(roll.event)
    assert "no longer stands" in group.ann.is_refused("write-line", roll, line="Late")
    assert mentions_of(group.bo) == []
    group.mc.does("redo", roll.event)
    assert lines_on(group.bo.page) == ["Past @Marrow"]


def test_a_name_in_it_links_calls_its_player_and_follows_a_rename(group):
    group.load_pages()
    roll = group.ann.rolls("cool", 4, 4, line="I shove @Marrow aside")
    assert mentions_of(group.bo) == ["Vesper mentions Marrow"]
    assert group.bo.page.document.find_class("card-line")[0].find("a") is not None
    group.bo.does("write", group.bo.character, "name", text="Gristle")
    assert all("I shove @Gristle aside" in page.text for page in group.pages)
    group.ann.does("write-line", roll, line="I wait")
    assert mentions_of(group.bo) == []


def test_it_is_in_the_logs_page_downloads_search_and_recap(group):
    group.mc.does("start-session")
    roll = group.ann.rolls("cool", 4, 4, line="I dither")
    assert in_the_log(group.bo, "dither")
    group.ann.does("write-line", roll, line=LINE)
    group.ann.does("star", roll, on=1)
    assert in_the_log(group.bo, "vault")
    assert not in_the_log(group.bo, "dither")
    assert WORDS in words_in(group.bo.get("log-page"))
    assert WORDS in words_in(group.bo.get("print-log"))
    assert WORDS in str(told(group))
    assert group.bo.get("download-recap", Session.objects.get()).text.count("the counter") == 2


def test_it_is_in_the_tables_file(group):
    group.ann.rolls("cool", 4, 4, line=LINE)
    Client().post("/import/", {"file": upload(group.mc.get("download-table").getvalue())})
    assert Table.objects.exclude(id=group.table_id).get().rolls.get().line == LINE


def test_a_private_rolls_line_stays_private(group):
    move = group.table.rules.moves["act-under-fire"]
    sent = group.mc.does("whisper", group.ann.seat, text="For you")
    letter = Letter.objects.create(
        character=group.ann.character,
        sender=group.mc.seat,
        recipient=group.ann.seat,
        wording=move.stored(),
        sent_by=sent.id,
    )
    group.open_pages()
    group.load_pages()
    roll = group.ann.does("play-letter", letter, line="I poison @Marrow").roll
    assert group.ann.does("write-line", roll, line="I poison @Marrow twice").is_private
    assert lines_on(group.ann.page) == ["I poison @Marrow twice"]
    assert "Between the two of you" in words_of(entry_of(group.ann, roll.event))
    assert "Only you see this" not in group.ann.get("log-page").text
    for page in (group.bo.page, group.pages[-1]):
        assert "poison" not in page.text + "".join(page.received)
    assert mentions_of(group.bo) == []
    assert not in_the_log(group.bo, "poison")
    assert "poison" not in group.bo.get("log-page").text
    assert group.bo.post("write-line", roll, line="No").status_code == 404


def test_the_war_board_has_a_field_for_it_while_there_is_a_roll_to_make(group):
    ann = group.ann
    ann.does("roll", ann.character, "wage-war")
    board = OpenDraft(group)

    def sections_with_the_field():
        return html.fromstring(ann.get("draft", board.id).text).xpath("//section[.//*[@data-next-line]]/@id")

    assert sections_with_the_field() == ["section-round-1"]
    for position in ("round-1.a.", "round-1.b."):
        board.fill(ann, {f"{position}place": "The ford", f"{position}forces": "Us", f"{position}aim": "Hold it"})
        board.fill(group.mc, {f"{position}enemy": "Riders"})
    ann.does("draft-deed", board.id, "round-1.a.fight", die1=4, die2=4, line=LINE)
    ann.does("draft-deed", board.id, "round-1.b.fight", die1=4, die2=4)
    assert sections_with_the_field() == ["section-take-stock"]
    ann.does("draft-deed", board.id, "read", die1=4, die2=4, line="I count heads")
    assert list(group.table.rolls.order_by("position").values_list("line", flat=True)) == [LINE, "", "I count heads"]


def test_a_character_is_not_said_to_mention_themselves(group):
    roll = group.ann.rolls("cool", 4, 4)
    group.mc.does("write-line", roll, line="@Vesper slips")
    assert mentions_of(group.ann) == ["A line mentions Vesper"]
