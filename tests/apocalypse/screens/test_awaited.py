"""Whom the table is waiting on, on the MC's dashboard."""

from datetime import datetime, timedelta

import pytest
from django.db.models import F
from django.utils import timezone

from apocalypse.screens.awaited.region import AWAITED
from campaigns.live import presence
from campaigns.models import Event
from sheets.models import Letter
from tests.apocalypse.fights.test_fights import known, own_form
from tests.apocalypse.screens.test_query_counts import queries_in
from tests.second_edition.fighting import arm, deal_from, says
from tests.sheets.custom_playbooks.test_custom_content import write_move
from tests.support.gamechangers import unlock
from tests.support.group import Group
from tests.support.live import element_with_id, read_snapshot
from tests.support.waiting import key_of, waiting_for


@pytest.fixture(autouse=True)
def every_push_is_checked(group):
    group.load_pages()


def region(group):
    return element_with_id(group.mc.page.document, "awaited")


def awaited(group):
    """What each player is awaited for, in the order shown."""
    return {row.findtext(".//b"): row.xpath(".//small/span[1]/text()") for row in region(group).iter("li")}


def hours_waited(group):
    times = [datetime.fromisoformat(each.get("datetime")) for each in region(group).iter("time")]
    return [round((timezone.now() - each) / timedelta(hours=1)) for each in times]


def hours_pass(group, hours):
    Event.objects.update(at=F("at") - timedelta(hours=hours))
    group.open_pages()
    group.load_pages()


def end_a_session(group):
    """It has several questions for each player, which come one at a time."""
    group.mc.does("start-session")
    group.mc.does("end-session")


def test_it_shows_nothing_for_what_holds_nobody_up(group):
    group.set(group.ann.character, improvements_owed=1)
    group.mc.does("make-character")
    assert "★ Take an improvement" in waiting_for(group.ann)
    assert "hidden" in region(group).attrib
    assert region(group).text_content().strip() == ""


def test_the_longest_wait_comes_first_and_each_goes_once_it_is_done(group):
    group.mc.does("ask-for-move", group.bo.character, "act-under-fire")
    hours_pass(group, 30)
    roll = group.ann.rolls("read-a-situation", 4, 4)
    hours_pass(group, 2)
    group.mc.does("ask-for-move", group.bo.character, "read-a-situation")
    assert list(awaited(group)) == ["Bo", "Ann"]
    assert awaited(group)["Ann"] == ["Ask 1: Read a situation"]
    assert hours_waited(group) == [32, 2]
    group.mc.undoes(roll.event)
    group.bo.rolls("act-under-fire", 6, 6)
    assert hours_waited(group) == [0]
    assert "awaited" not in group.ann.get("play").text


def test_a_question_is_listed_once_with_a_way_to_skip_it(group):
    group.mc.does("ask-for-move", group.bo.character, "act-under-fire")
    group.mc.does("make-character")
    unclaimed = group.table.characters.exclude(id__in=[group.ann.character.id, group.bo.character.id]).get()
    group.mc.does("ask-for-move", unclaimed, "read-a-situation")
    assert awaited(group) == {unclaimed.title: ["Read a situation"], "Bo": ["Act under fire"]}
    skips = group.mc.page.document.xpath("//button[starts-with(@aria-label, 'Skip ')]/@aria-label")
    assert skips == [f"Skip {unclaimed.title}: Read a situation", "Skip Marrow: Act under fire"]


def test_harm_waits_for_its_target(group):
    card = group.ann.rolls("attack-someone", 4, 4, target=group.bo.character)
    hours_pass(group, 3)
    assert awaited(group)["Bo"] == ["Take the harm from Vesper"]
    assert set(hours_waited(group)) == {3}
    group.bo.does("take-harm", group.bo.character, **own_form(group.bo, card=card.id))
    assert "Take the harm from Vesper" not in awaited(group).get("Bo", [])


def test_the_choice_at_midnight_is_awaited_from_when_the_clock_struck(group):
    ann = group.ann
    hours_pass(group, 9)
    ann.does("set-number", ann.character, "harm", value=6)
    assert awaited(group) == {"Ann": ["Choose Vesper’s fate, at 12:00"]}
    hours_pass(group, 4)
    assert hours_waited(group) == [4]
    ann.does("set-number", ann.character, "harm", value=5)
    assert awaited(group) == {}


def test_harm_that_a_refusal_brings_counts_from_the_refusal(first_edition):
    group = first_edition
    group.load_pages()
    card = group.ann.rolls("go-aggro", 5, 5, target=group.bo.character)
    hours_pass(group, 8)
    group.bo.picks(card, "Refuse")
    assert (awaited(group), hours_waited(group)) == ({"Bo": ["Take the harm from Vesper"]}, [0])


def test_a_round_of_a_fight_waits_from_when_it_could_be_played(db):
    group = Group("second-edition")
    arm(group, group.ann, harm=2, armor=3)
    group.load_pages()
    card = group.ann.rolls("single-combat", 5, 5, target=known(group, "Gravel", deals=1, armor=1))
    hours_pass(group, 6)
    deal_from(group, card)
    assert (awaited(group), hours_waited(group)) == ({"Ann": ["Stop or go on? Single combat"]}, [0])
    says(group.ann, card, "round-roller", "Go on")
    assert awaited(group) == {}
    hours_pass(group, 20)
    says(group.mc, card, "round-target", "Go on")
    assert (awaited(group), hours_waited(group)) == ({"Ann": ["Single combat: roll round 2"]}, [0])


def test_a_love_letter_waits_until_it_is_played(group):
    write_move(group, group.ann.character.id).confirm(group.mc)
    hours_pass(group, 26)
    assert (awaited(group), hours_waited(group)) == ({"Ann": ["Play a love letter"]}, [26])
    roll = group.ann.does("play-letter", Letter.objects.get(), die1=1, die2=1)
    assert awaited(group) == {}
    group.mc.undoes(roll)
    assert hours_waited(group) == [26]


def test_setting_aside_tells_the_mc_nothing(group):
    end_a_session(group)
    group.bo.rolls("cool", 6, 6, line="@Vesper?")
    before, pushes = awaited(group), len(group.mc.page.received)
    for text in waiting_for(group.ann):
        group.ann.does("dismiss", thing=key_of(group.ann, text))
    assert len(before["Ann"]) > 1
    assert (awaited(group), len(group.mc.page.received)) == (before, pushes)


def test_a_sessions_question_counts_from_when_its_turn_came(group):
    end_a_session(group)
    hours_pass(group, 5)
    group.ann.does("skip-prompt", group.ann.character.prompts.filter(done=False).first())
    assert list(awaited(group)) == ["Bo", "Ann"]
    assert hours_waited(group) == [5, 0]


def test_answering_a_later_question_does_not_restart_the_wait(group):
    end_a_session(group)
    hours_pass(group, 5)
    group.ann.does("skip-prompt", group.ann.character.prompts.filter(done=False).last())
    assert hours_waited(group) == [5, 5]


def test_the_next_sessions_questions_do_not_restart_the_wait(group):
    end_a_session(group)
    hours_pass(group, 5)
    group.mc.does("start-session")
    group.ann.does("skip-prompt", group.ann.character.prompts.filter(done=False, phase="start").first())
    assert hours_waited(group) == [5, 5]


def test_a_missing_vote_counts_from_its_own_ballot_and_tells_no_choice(group):
    hours_pass(group, 9)
    group.mc.does("open-ballot", "choice", on=1)
    hours_pass(group, 3)
    group.mc.does("open-ballot", "rule", on=1)
    group.ann.does("vote", "choice", value="epilogues")
    assert [len(each) for each in awaited(group).values()] == [2, 1]
    assert hours_waited(group) == [3, 0, 0]
    assert "pilogues" not in region(group).text_content()


def test_a_turn_at_the_epilogues(group):
    unlock(group, "epilogues")
    assert awaited(group) == {"Ann": ["Tell their epilogues"]}
    hours_pass(group, 4)
    assert hours_waited(group) == [4]
    group.ann.does("pass-the-telling", group.ann.seat)
    assert (list(awaited(group)), hours_waited(group)) == (["Bo"], [0])


def test_a_mention_waits_until_its_player_speaks_or_rolls(group):
    group.ann.rolls("cool", 6, 6, line="I hand it to @Marrow")
    hours_pass(group, 2)
    group.ann.rolls("cool", 6, 6, line="Come on, @Marrow")
    assert (list(awaited(group)), hours_waited(group)) == (["Bo"], [2])
    answer = group.bo.does("say", text="I run")
    assert awaited(group) == {}
    group.bo.undoes(answer)
    assert list(awaited(group)) == ["Bo"]
    group.bo.rolls("cool", 6, 6)
    assert awaited(group) == {}


def test_a_name_added_later_counts_from_then(group):
    roll = group.ann.rolls("cool", 6, 6)
    group.bo.does("say", text="Well?")
    hours_pass(group, 2)
    group.ann.does("write-line", roll, line="I wink at @Marrow")
    assert (awaited(group), hours_waited(group)) == ({"Bo": ["Answer a mention by Vesper"]}, [0])


def test_nobody_is_awaited_for_a_whisper_that_they_cannot_read(group):
    group.mc.does("whisper", group.ann.seat, text="Watch @Marrow")
    assert awaited(group) == {}


def test_only_a_first_character_holds_the_table_up(group):
    group.ann.does("make-character")
    assert awaited(group) == {}
    newcomer = group.seat("Di")
    newcomer.does("make-character")
    assert list(awaited(group)) == ["Di"]


def test_it_says_who_is_connected(group, monkeypatch):
    group.mc.does("open-ballot", "choice", on=1)
    monkeypatch.setattr(presence, "connected", lambda ids: {ids[0]: frozenset([group.bo.seat.id])})
    group.open_pages()
    assert [dot.get("aria-label") for dot in region(group).find_class("presence")] == ["away", "connected"]


def test_its_queries_grow_with_neither_the_seats_nor_the_log(group):
    def count_with(people):
        for person in people:
            group.mc.does("ask-for-move", person.character, "act-under-fire")
            person.rolls("read-a-situation", 4, 4)
            group.mc.does("roll", person.character, "cool", line=f"@{person.character.name}?")
        page = group.mc.page.page(read_snapshot(group.table_id))
        return len(queries_in(lambda: AWAITED.draw(page)))

    group.mc.does("start-session")
    group.mc.does("open-ballot", "choice", on=1)
    few = count_with([group.ann, group.bo])
    more = [group.seat(f"Player {name}", name) for name in ("Okra", "Hob", "Wick", "Dune")]
    group.open_pages()
    assert count_with(more) == few
    assert len(awaited(group)) == 6
