"""Leaving what is waiting for later, dismissing it, and bringing it back."""

import pytest

from apocalypse.exports.tables import export_table, import_table
from campaigns.events.changes import acting
from campaigns.models import SetAside, Table
from moves.rules.schema import effects
from sheets.characters.events import SheetChanged
from sheets.characters.history import log_for_character
from sheets.effects.applying import EffectContext, apply_all
from sheets.improvements.changing_playbook import change_playbook
from sheets.models import Character, Decision, Letter
from tests.support.gamechangers import unlock
from tests.support.group import Person, fresh
from tests.support.live import OpenPage, read_snapshot
from tests.support.lost_swords import build, capsule
from tests.support.waiting import key_of, waiting_for

BUILD = "Build your Lost Sword"
HX = "Set Hx with Marrow"
IMPROVE = "★ Take an improvement"
DEBILITY = "Take a debility instead?"
VOTE = "Vote on the gamechanger"


def leave_for_later(person, text):
    return person.does("leave-for-later", thing=key_of(person, text))


def dismiss(person, text):
    return person.does("dismiss", thing=key_of(person, text))


def earn_an_improvement(person):
    return person.does("set-number", person.character, "xp", value=person.character.improvement_cost)


def line_of(person):
    return person.page.document.find_class("waiting-toggle")[0].text_content().strip()


def test_the_line_counts_only_what_is_not_set_aside(group):
    ann = group.ann
    earn_an_improvement(ann)
    assert line_of(ann) == "2 waiting"
    leave_for_later(ann, HX)
    assert line_of(ann) == "1 waiting"
    dismiss(ann, IMPROVE)
    assert line_of(ann) == "2 set aside"
    assert (waiting_for(ann, "later"), waiting_for(ann, "dismissed")) == ([HX], [IMPROVE])
    assert ann.character.improvements_owed == 1

    ann.does("bring-back", thing=key_of(ann, IMPROVE))
    assert waiting_for(ann) == [IMPROVE]


def test_what_holds_up_play_comes_first_since_the_line_shows_only_that(group):
    ann = group.ann
    group.mc.does("start-session")
    ann.rolls("read-a-situation", 4, 4)
    group.mc.does("ask-for-move", ann.character, "act-under-fire")
    asked, card, question, hx = waiting_for(ann)
    assert asked.startswith("The MC asks: Act under fire")
    assert (card, question, hx) == ("Ask 1: Read a situation", "Live day to day", HX)


def test_the_choice_at_midnight_comes_before_picks_and_the_sessions_questions(group):
    ann = group.ann
    group.mc.does("start-session")
    ann.rolls("read-a-situation", 4, 4)
    ann.does("set-number", ann.character, "harm", value=6)
    fate = "The clock has struck 12:00. What becomes of you?"
    assert waiting_for(ann) == [fate, "Ask 1: Read a situation", "Live day to day", HX]


def test_later_lasts_until_the_next_session_and_dismissing_outlasts_it(group):
    ann = group.ann
    group.mc.does("start-session")
    earn_an_improvement(ann)
    leave_for_later(ann, HX)
    dismiss(ann, IMPROVE)
    group.mc.does("end-session")
    assert waiting_for(ann, "later") == [HX]

    group.mc.does("start-session")
    assert HX in waiting_for(ann)
    assert waiting_for(ann, "dismissed") == [IMPROVE]
    leave_for_later(ann, HX)
    assert waiting_for(ann, "later") == [HX]


@pytest.mark.sweep
def test_every_kind_can_be_set_aside_and_keeps_its_button(group):
    ann, mc = group.ann, group.mc
    wording = group.table.rules.moves["act-under-fire"].stored()
    Letter.objects.create(character=ann.character, sender=mc.seat, recipient=ann.seat, wording=wording)
    Decision.objects.create(character=ann.character, name="Your look")
    group.open_pages()
    mc.does("start-session")
    mc.does("open-ballot", "choice", on=1)
    mc.does("ask-for-move", ann.character, "act-under-fire")
    earn_an_improvement(ann)
    ann.rolls("read-a-situation", 4, 4)
    group.bo.rolls("attack-someone", 4, 4, target=ann.character)

    everything = waiting_for(ann)
    kinds = {key_of(ann, text).rpartition("-")[0] for text in everything}
    assert kinds == {"prompt", "card", "attack", "letter", "vote", "decision", "improvement", "hx"}
    for text in everything:
        dismiss(ann, text)
    assert waiting_for(ann) == []
    assert waiting_for(ann, "dismissed") == everything


def test_it_is_the_same_on_the_seats_other_screens_and_nobody_else_hears(group):
    ann = group.ann
    group.watch(ann.seat, screen="world")
    group.load_pages()
    log_before = ann.page.document.get_element_by_id("log").text_content()
    event = dismiss(ann, HX)

    assert "1 set aside" in group.pages[-1].text
    assert [page.received for page in group.pages if page.seat_id != ann.seat.id] == [[]] * 5
    assert ann.page.document.get_element_by_id("log").text_content() == log_before
    assert group.mc.post("undo", event).status_code == 404
    assert key_of(ann, HX).encode() not in export_table(group.table_id, for_seat=group.mc.seat)


def test_one_seat_cannot_set_aside_or_bring_back_for_another(group):
    ann, bo = group.ann, group.bo
    group.mc.does("open-ballot", "choice", on=1)
    dismiss(ann, VOTE)
    assert VOTE in waiting_for(bo)
    assert bo.does("bring-back", thing=key_of(ann, VOTE)) is None
    assert bo.does("dismiss", thing=key_of(ann, HX)) is None
    assert (waiting_for(ann), waiting_for(ann, "dismissed")) == ([HX], [VOTE])


def test_doing_it_twice_or_too_late_does_nothing(group):
    ann = group.ann
    key = key_of(ann, HX)
    assert ann.does("leave-for-later", thing=key)
    assert ann.does("leave-for-later", thing=key) is None
    assert ann.does("dismiss", thing=key)
    assert SetAside.objects.get().how == "dismissed"
    assert ann.does("bring-back", thing=key)
    assert ann.does("bring-back", thing=key) is None

    ann.does("set-hx", ann.character, group.bo.character, value=1)
    assert ann.does("dismiss", thing=key) is None
    assert not SetAside.objects.exists()


@pytest.mark.parametrize("route", ["leave-for-later", "dismiss", "bring-back"])
def test_a_command_that_names_nothing_is_refused(group, route):
    assert group.ann.is_refused(route) == "What is waiting: This field is required."


def test_what_is_settled_leaves_the_list_and_is_forgotten(group):
    ann = group.ann
    dismiss(ann, HX)
    ann.does("set-hx", ann.character, group.bo.character, value=1)
    assert ann.page.document.find_class("waiting-toggle") == []
    earn_an_improvement(ann)
    dismiss(ann, IMPROVE)
    assert SetAside.objects.get().key == key_of(ann, IMPROVE)


def test_a_new_stranger_brings_hx_back_but_one_fewer_does_not(group):
    ann = group.ann
    cy = group.seat("Cy", "Okra")
    dismiss(ann, "Set Hx")
    ann.does("set-hx", ann.character, cy.character, value=1)
    assert waiting_for(ann, "dismissed") == [HX]
    group.seat("Di", "Lark")
    group.open_pages()
    assert waiting_for(ann) == ["Set Hx with Marrow and Lark"]


def test_another_improvement_counts_again_even_if_the_sheet_is_as_it_was(group):
    ann = group.ann
    earned = earn_an_improvement(ann)
    dismiss(ann, IMPROVE)
    ann.does("set-number", ann.character, "xp", value=0)
    ann.does("take-harm", ann.character, amount=1)
    assert waiting_for(ann, "dismissed") == [IMPROVE]
    assert ann.undoes(earned) == ""
    earn_an_improvement(ann)
    assert IMPROVE in waiting_for(ann)


def test_the_same_wound_a_second_time_offers_a_debility_again(first_edition):
    ann = first_edition.ann
    ann.does("take-harm", ann.character, amount=4)
    dismiss(ann, DEBILITY)
    assert fresh(ann.character).may_take_debility
    assert waiting_for(ann, "dismissed") == [DEBILITY]
    ann.does("set-number", ann.character, "harm", value=0)
    ann.does("take-harm", ann.character, amount=4)
    assert DEBILITY in waiting_for(ann)


def test_a_refit_calls_the_pilot_who_dismissed_the_first_building(group):
    unlock(group, "the-lost-swords")
    group.ann.does("open-capsule", group.ann.character, capsule(group))
    dismiss(group.ann, BUILD)
    lost_sword = build(group.ann, "queen", "energy", "cannons", "missile", "reactor")
    group.mc.does("control-lost-sword", lost_sword, "refit")
    assert BUILD in waiting_for(group.ann)


def test_a_trapping_counts_again_when_it_is_given_another_option(first_edition):
    ann = first_edition.ann
    ann.gains("holding")
    holding = ann.character.trappings.get()
    dismiss(ann, f"Finish {holding.title}")
    more = effects.MoreFeatures(kind="features", trapping=holding.plan.kind, group=holding.plan.groups[0].key)
    with acting(ann.seat) as change:
        apply_all([more], EffectContext(change, ann.character.id))
        log_for_character(change, ann.character, SheetChanged(), "grows the holding")
    first_edition.open_pages()
    assert f"Finish {holding.title}" in waiting_for(ann)


def test_a_change_of_playbook_calls_the_player_who_dismissed_the_first_making(group):
    ann = group.ann
    group.set(ann.character, step="stats")
    group.pages = [OpenPage(read_snapshot(group.table_id), ann.seat, screen="world")]
    dismiss(ann, "Finish making Vesper")
    playbook = group.table.rules.playbooks_on_offer[0]
    with acting(ann.seat) as change:
        change_playbook(change, ann.character, playbook, left_behind=[], keeps_stats=True, declined_steps=[], cause="")
    group.pages = [OpenPage(read_snapshot(group.table_id), ann.seat, screen="world")]
    assert "Finish making Vesper" in waiting_for(ann)


def test_setting_one_opening_move_aside_does_not_hide_the_next(group):
    ann = group.ann
    ann.gains("bonefeel")
    group.mc.does("start-session")
    (first,) = set(waiting_for(ann)) - {HX}
    assert ann.character.prompts.filter(done=False).count() == 2

    dismiss(ann, first)
    (second,) = set(waiting_for(ann)) - {HX}
    assert (second != first, waiting_for(ann, "dismissed")) == (True, [first])
    ann.does("bring-back", thing=key_of(ann, first))
    assert waiting_for(ann) == [first, HX]


def test_later_does_not_promise_back_what_ends_with_the_session(group):
    ann = group.ann
    leave_for_later(ann, HX)
    assert "won’t come back" not in ann.page.text
    ann.rolls("read-a-situation", 4, 4)
    leave_for_later(ann, "Read a situation")
    assert "won’t come back" in ann.page.text
    group.mc.does("start-session")
    assert not any("Read a situation" in text for text in waiting_for(ann))


def test_the_mcs_download_says_nothing_of_what_a_player_set_aside(group):
    key = key_of(group.ann, HX)
    dismiss(group.ann, HX)
    restored = import_table(export_table(group.table_id, for_seat=group.mc.seat)).table
    assert group.table.set_aside.get().key == key
    assert (restored.set_aside.count(), restored.events.filter(kind="set_aside").count()) == (0, 0)


def test_a_second_ballot_brings_the_vote_back(group):
    group.mc.does("open-ballot", "choice", on=1)
    dismiss(group.ann, VOTE)
    group.bo.does("vote", "choice", value="epilogues")
    assert waiting_for(group.ann, "dismissed") == [VOTE]
    group.mc.does("open-ballot", "rule", on=1)
    assert VOTE in waiting_for(group.ann)


def test_a_dismissed_card_can_be_undone_and_redone_and_counts_again_when_its_result_changes(group):
    ann = group.ann
    roll = ann.rolls("read-a-situation", 4, 5)
    dismiss(ann, "Read a situation")
    assert group.mc.undoes(roll.event) == ""
    assert waiting_for(ann, "dismissed") == []
    group.mc.does("redo", roll.event)
    assert len(waiting_for(ann, "dismissed")) == 1

    group.mc.does("amend", roll, amount=1, reason="High ground")
    assert fresh(roll).band != roll.band
    assert waiting_for(ann, "dismissed") == []
    assert "Read a situation" in waiting_for(ann)[0]


def test_the_next_card_of_the_same_move_counts(group):
    ann = group.ann
    ann.rolls("read-a-situation", 4, 4)
    dismiss(ann, "Read a situation")
    ann.rolls("read-a-situation", 4, 4)
    assert waiting_for(ann) == [*waiting_for(ann, "dismissed"), HX]


def test_the_mcs_questions_are_set_aside_together_and_stay_to_be_answered(first_edition):
    mc = first_edition.mc
    for person, other in ((first_edition.ann, first_edition.bo), (first_edition.bo, first_edition.ann)):
        person.does("set-hx", person.character, other.character, value=1)
    mc.does("start-session")
    for person in (first_edition.ann, first_edition.bo):
        prompt = person.character.answering.get(kind="highlight", done=False)
        person.does("answer-prompt", prompt, value="cool")
    (question,) = waiting_for(mc)
    leave_for_later(mc, question)
    assert (waiting_for(mc), waiting_for(mc, "later")) == ([], [question])
    assert mc.page.document.xpath("//button[starts-with(@aria-label, 'Answer for You')]")


def test_a_character_that_changes_hands_is_new_to_its_player(group):
    earn_an_improvement(group.ann)
    dismiss(group.ann, IMPROVE)
    Character.objects.filter(id=group.ann.character.id).update(seat=group.bo.seat)
    group.pages = [OpenPage(read_snapshot(group.table_id), group.bo.seat)]
    assert f"Vesper: {IMPROVE}" in waiting_for(group.bo)


def test_a_closed_campaign_still_takes_it(group):
    key = key_of(group.ann, HX)
    Table.objects.update(closed=True)
    assert group.ann.does("dismiss", thing=key)


def test_a_closed_campaign_says_so_and_asks_for_nothing(group):
    Table.objects.update(closed=True)
    group.pages = [OpenPage(read_snapshot(group.table_id), group.ann.seat)]
    assert waiting_for(group.ann) == []
    assert "This campaign has ended. Read the book" in group.ann.page.text


def test_it_comes_through_the_hosts_backup(group):
    dismiss(group.ann, HX)
    restored = import_table(export_table(group.table_id)).table
    ann = Person(group, restored.seats.get(name="Ann"))
    group.pages = [OpenPage(read_snapshot(restored.id), ann.seat)]
    assert (waiting_for(ann), waiting_for(ann, "dismissed")) == ([], [HX])
