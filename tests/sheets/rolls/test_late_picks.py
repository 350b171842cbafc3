"""A pick that comes long after its roll has an entry of its own, since nobody is watching the card by then."""

from datetime import timedelta

from django.db.models import F

from tests.support.recaps import told


def a_day_passes(group):
    group.table.events.update(at=F("at") - timedelta(days=1))
    group.open_pages()
    group.load_pages()


def test_only_a_late_question_is_in_the_log(group):
    roll = group.ann.rolls("read-a-situation", 6, 6)
    assert group.ann.does("pick", roll, choice=0, place=0).quiet
    a_day_passes(group)
    late = group.ann.does("pick", roll, choice=0, place=1)
    assert late.text in group.mc.page.text
    taken_back = group.ann.does("unpick", roll.picks.get(place=1))
    assert taken_back.text in group.mc.page.text


def test_only_a_late_answer_is_in_the_log(group):
    roll = group.ann.rolls("read-a-situation", 6, 6)
    group.ann.does("pick", roll, choice=0, place=0)
    assert group.mc.does("answer", roll.picks.get(), text="The one").quiet
    a_day_passes(group)
    late = group.mc.does("answer", roll.picks.get(), text="The one in the hat")
    assert late.text in group.ann.page.text


def test_going_ahead_late_is_in_the_log(group):
    roll = group.ann.rolls("deep-brain-scan", 4, 4)
    a_day_passes(group)
    late = group.ann.does("go-ahead", roll)
    assert late.text in group.mc.page.text


def test_a_late_question_is_told_once_in_the_session_of_its_card(group):
    group.mc.does("start-session")
    roll = group.ann.rolls("read-a-situation", 6, 6)
    group.mc.does("end-session")
    group.mc.does("start-session")
    a_day_passes(group)
    group.ann.does("pick", roll, choice=0, place=0)
    group.mc.does("answer", roll.picks.get(), text="The one in the hat")
    assert len(told(group, 1)["What they learned"]) == 1
    assert told(group, 2) == {}
