"""The second edition's sessions: Hx resets, lasting highlights, lifestyle, gigs and the closing question."""

import pytest
from django.test import Client

from campaigns.models import Seat, Threat
from sheets.models import Prompt
from sheets.prompts.order import due
from sheets.prompts.queries import open_prompts
from tests.support.files import upload
from tests.support.group import Group, Person, fresh, words_in
from tests.support.recaps import told


@pytest.fixture
def group(db):
    """Both characters have their highlights, so a session opens with the lifestyle."""
    group = Group("second-edition")
    for person in (group.ann, group.bo):
        group.set(person.character, highlights=["cool", "hot"], barter=2)
    return group


def asked(person):
    """The kinds of question that are open about their character, in order."""
    return [prompt.move or prompt.kind for prompt in person.character.prompts.filter(done=False)]


def question(person, kind):
    return person.character.prompts.filter(kind=kind, done=False).first()


def answers(person, kind, value, about=None):
    return person.does("answer-prompt", question(about or person, kind), value=value)


def is_due(group, person, kind):
    return question(person, kind) in due(open_prompts(group.table))


def dashboard(group):
    return words_in(group.mc.get("play"))


def next_session(group):
    group.mc.does("end-session")
    return group.mc.does("start-session")


def shifts_hx(group, was, by):
    vesper, marrow = group.ann.character, group.bo.character
    group.set(vesper, hx={marrow.id: was})
    group.ann.does("shift-hx", vesper, marrow, amount=by)
    return fresh(vesper).hx[marrow.id], fresh(vesper).xp


def test_example_01_hx_resets_from_the_top_to_plus_one(group):
    assert shifts_hx(group, 3, 1) == (1, 1)


def test_example_02_hx_resets_from_the_bottom_to_zero(group):
    assert shifts_hx(group, -2, -1) == (0, 1)


def test_example_03_hx_rests_at_minus_two(group):
    assert shifts_hx(group, -1, -1) == (-2, 0)


@pytest.mark.parametrize(
    ("edition", "bottom"),
    [
        ("first-edition", "At −4, it resets to −1."),
        ("burned-over", "At −3, it resets to −1."),
        ("second-edition", "At −3, it resets to 0."),
    ],
)
def test_the_sheet_says_how_its_editions_hx_resets(db, edition, bottom):
    assert f"At +4, Hx resets to +1. {bottom}" in words_in(Group(edition).ann.get("play"))


def test_example_05_when_nobody_knows_you_better_someone_loses_hx(group):
    vesper, marrow = group.ann.character, group.bo.character
    group.set(vesper, hx={marrow.id: 2})
    group.set(marrow, hx={vesper.id: 0})
    group.mc.does("start-session")
    group.mc.does("end-session")
    assert f'value="nobody-{marrow.id}"' in group.ann.get("prompt", question(group.ann, "best_known")).text
    answers(group.ann, "best_known", f"nobody-{marrow.id}")
    assert (fresh(marrow).hx, fresh(vesper).hx) == ({vesper.id: -1}, {marrow.id: 2})
    answers(group.bo, "best_known", vesper.id)
    assert told(group)["Vesper: Hx"] == ["Is less well known by Marrow. Marrow’s Hx with Vesper is now −1"]
    assert told(group)["Marrow: Hx"] == ["Is better known by Vesper. Vesper’s Hx with Marrow is now +3"]


def test_the_closing_loss_can_reset_hx_and_gives_its_xp_to_whoever_was_named(group):
    vesper, marrow = group.ann.character, group.bo.character
    group.set(marrow, hx={vesper.id: -2})
    group.mc.does("start-session")
    group.mc.does("end-session")
    answers(group.ann, "best_known", f"nobody-{marrow.id}")
    assert (fresh(marrow).hx[vesper.id], fresh(marrow).xp, fresh(vesper).xp) == (0, 1, 0)


def test_the_first_edition_has_no_closing_loss_no_lifestyle_and_no_lasting_highlights(first_edition):
    group, ann = first_edition, first_edition.ann
    group.mc.does("start-session")
    group.mc.does("end-session")
    assert "Nobody did" not in ann.get("prompt", question(ann, "best_known")).text
    ann.is_refused("answer-prompt", question(ann, "best_known"), value=f"nobody-{group.bo.character.id}")
    ann.is_refused("pay-lifestyle", ann.character, value=0)
    ann.is_refused("highlight-afresh")


def test_highlights_last_and_only_the_missing_ones_are_asked_for(group):
    cy = group.seat("Cy", "Okra")
    group.set(cy.character, hx={group.ann.character.id: 2})
    group.set(group.bo.character, highlights=["hard"])
    group.mc.does("start-session")
    assert group.ann.character.highlights == ["cool", "hot"]
    assert asked(group.ann) == ["lifestyle"]
    assert asked(group.bo) == ["highlight", "lifestyle"]
    assert question(group.bo, "highlight").answerer is None
    assert asked(cy) == ["highlight", "highlight", "lifestyle"]
    answers(group.ann, "highlight", "weird", about=cy)
    answers(group.mc, "highlight", "sharp", about=cy)
    next_session(group)
    assert cy.character.highlights == ["weird", "sharp"]


def test_the_dashboard_offers_new_highlights_from_the_first_session_on(group):
    offer = group.mc.url("highlight-afresh")
    assert offer not in group.mc.get("play").text
    group.mc.does("start-session")
    assert offer in group.mc.get("play").text


def test_anyone_can_ask_for_new_highlights_which_come_first_and_asking_twice_is_once(group):
    group.mc.does("start-session")
    asking = group.bo.does("highlight-afresh")
    assert group.ann.character.highlights == group.bo.character.highlights == []
    assert not is_due(group, group.ann, "lifestyle")
    assert "already being chosen" in group.ann.is_refused("highlight-afresh")
    for person, other in ((group.ann, group.bo), (group.bo, group.ann)):
        answers(other, "highlight", "hard", about=person)
        answers(group.mc, "highlight", "weird", about=person)
    assert is_due(group, group.ann, "lifestyle")
    assert "just been chosen" in group.ann.is_refused("highlight-afresh")
    group.mc.undoes(asking)
    assert (group.ann.character.highlights, asked(group.ann)) == (["cool", "hot"], ["lifestyle"])


def test_new_highlights_outlast_a_sessions_end_and_are_asked_for_once_at_the_next_start(group):
    group.mc.does("start-session")
    group.ann.does("highlight-afresh")
    group.mc.does("end-session")
    group.bo.is_refused("highlight-afresh")
    answers(group.bo, "highlight", "hard", about=group.ann)
    group.mc.does("start-session")
    assert asked(group.ann) == ["best_known", "highlight", "lifestyle"]
    assert asked(group.bo) == ["best_known", "highlight", "highlight", "lifestyle"]


def shows_the_stick(group):
    return group.bo.rolls("seduce-or-manipulate", 5, 5, target=group.ann.character)


def refuses_and_loses(group, roll, stat):
    group.ann.picks(roll, "Refuse")
    group.bo.picks(roll, stat, choice=1)


def highlight_afresh(group, first, second):
    group.ann.does("highlight-afresh")
    answers(group.bo, "highlight", first, about=group.ann)
    answers(group.mc, "highlight", second, about=group.ann)


def test_a_highlight_lost_to_the_stick_is_back_next_session_with_nobody_asked(group):
    group.mc.does("start-session")
    refuses_and_loses(group, shows_the_stick(group), "Hot")
    ending = group.mc.does("end-session")
    assert group.ann.character.earning_highlights == ["cool", "hot"]
    group.mc.undoes(ending)
    assert group.ann.character.earning_highlights == ["cool"]
    next_session(group)
    assert group.ann.character.earning_highlights == ["cool", "hot"]
    assert "highlight" not in asked(group.ann)


def test_a_refusal_after_the_sessions_end_costs_nothing_in_the_next(group):
    group.mc.does("start-session")
    roll = shows_the_stick(group)
    group.mc.does("end-session")
    refuses_and_loses(group, roll, "Hot")
    group.mc.does("start-session")
    assert group.ann.character.earning_highlights == ["cool", "hot"]


def test_a_lost_highlight_stays_lost_through_a_fresh_choice_and_the_chooser_is_told(group):
    group.mc.does("start-session")
    refuses_and_loses(group, shows_the_stick(group), "Hot")
    group.ann.does("highlight-afresh")
    assert "(no XP until the session ends)" in words_in(group.bo.get("prompt", question(group.ann, "highlight")))
    answers(group.bo, "highlight", "hot", about=group.ann)
    answers(group.mc, "highlight", "weird", about=group.ann)
    assert group.ann.character.earning_highlights == ["weird"]
    next_session(group)
    assert group.ann.character.earning_highlights == ["hot", "weird"]


def test_the_stick_takes_from_the_highlights_that_they_have_when_they_refuse(group):
    group.mc.does("start-session")
    first, second = shows_the_stick(group), shows_the_stick(group)
    highlight_afresh(group, "hard", "weird")
    refuses_and_loses(group, first, "Weird")
    assert group.ann.character.earning_highlights == ["hard"]
    group.ann.picks(second, "Refuse")
    assert group.ann.character.earning_highlights == []


def test_example_14_lifestyle_then_an_ordinary_gig(group):
    group.set(group.ann.character, playbook_key="angel")
    gig = group.table.rules.playbooks["angel"].gigs[0]
    group.mc.does("start-session")
    answers(group.ann, "lifestyle", 2)
    assert group.ann.character.barter == 0
    assert f'value="{gig}"' in group.ann.get("move", "work-a-gig", character=group.ann.character.id).text
    group.ann.rolls("work-a-gig", how=gig)
    answers(group.mc, "gig", "yes", about=group.ann)
    assert group.ann.character.barter == 0
    answers(group.mc, "gig_pay", 3, about=group.ann)
    assert group.ann.character.barter == 3
    assert told(group)["Making a living"] == [
        "Vesper paid 2 barter to live well.",
        f"Vesper earned 3 barter from a gig: {gig}.",
    ]


def test_the_mc_sees_everyones_barter_between_sessions_too(group):
    assert "2 barter XP 0/5" in dashboard(group)


def test_example_15_a_surplus_pays_for_the_lifestyle(group):
    group.set(group.ann.character, playbook_key="hocus", barter=0)
    group.ann.gains("followers", "fortunes")
    group.mc.does("start-session")
    assert asked(group.ann) == ["fortunes", "lifestyle"]
    group.ann.rolls("fortunes", 5, 5)
    answers(group.ann, "lifestyle", 1)
    assert (group.ann.character.barter, asked(group.ann)) == (0, [])
    assert "Vesper 0 barter · paid 1" in dashboard(group)


def test_example_16_a_hardholder_at_home_rolls_wealth_and_is_not_asked_to_pay(group):
    group.set(group.ann.character, playbook_key="hardholder")
    group.ann.gains("holding", "wealth")
    group.mc.does("start-session")
    assert asked(group.ann) == ["wealth"]
    group.ann.rolls("wealth", 5, 5)
    assert asked(group.ann) == []
    assert "provided for" in dashboard(group)


@pytest.mark.parametrize("home", ["holding", "establishment"])
def test_any_playbook_with_a_home_is_spared_and_can_pay_all_the_same(group, home):
    group.set(group.ann.character, playbook_key="skinner")
    group.ann.gains(home)
    group.mc.does("start-session")
    assert "lifestyle" not in asked(group.ann)
    group.mc.does("ask-for-move", group.ann.character, "lifestyle")
    assert "Provided for by" in words_in(group.ann.get("move", "lifestyle", character=group.ann.character.id))
    group.ann.does("pay-lifestyle", group.ann.character, value=1)
    assert group.ann.character.barter == 1
    assert "lifestyle" not in asked(group.ann)


def test_a_supplier_adds_stock_up_to_six(group):
    group.ann.gains("angel-kit", "supplier")
    kit = group.ann.character.trappings.first()
    type(kit).objects.filter(id=kit.id).update(counters={"stock": 5})
    group.open_pages()
    start = group.mc.does("start-session")
    assert "now has 6 stock" in start.detail
    group.mc.undoes(start)
    assert fresh(kit).counters["stock"] == 5
    group.mc.does("start-session")
    assert next_session(group).detail == ""
    assert fresh(kit).counters["stock"] == 6


def test_a_supplier_stocks_a_second_kit_once_the_first_is_full(group):
    group.ann.gains("angel-kit", "angel-kit", "supplier")
    full, spare = group.ann.character.trappings.filter(design__kind="kit")
    group.ann.does("trapping-number", spare, "stock", value=2)
    group.mc.does("start-session")
    assert (fresh(full).counters["stock"], fresh(spare).counters["stock"]) == (6, 3)


def test_a_lifestyle_is_paid_once_by_its_own_player_and_never_with_more_than_there_is(group):
    vesper = group.ann.character
    group.set(vesper, barter=1)
    group.mc.does("start-session")
    prompt = question(group.ann, "lifestyle")
    assert "has 1" in group.ann.is_refused("answer-prompt", prompt, value=2)
    for nonsense in ("3", "-1", "lots", "²"):
        group.ann.is_refused("answer-prompt", prompt, value=nonsense)
    group.bo.is_refused("pay-lifestyle", vesper, value=1)
    paying = group.ann.does("pay-lifestyle", vesper, value=1)
    group.ann.is_refused("answer-prompt", prompt, value=1)
    assert "already settled" in group.ann.is_refused("pay-lifestyle", vesper, value=0)
    assert "Lifestyle: Marrow yet to pay" in dashboard(group)
    group.ann.undoes(paying)
    assert (fresh(vesper).barter, asked(group.ann)) == (1, ["lifestyle"])


def test_someone_else_can_pay_with_their_own_players_consent(group):
    cy, di = group.seat("Cy", "Okra"), group.seat("Di", "Dune")
    group.set(cy.character, barter=5, highlights=["cool", "hot"])
    group.mc.does("start-session")
    nothing = answers(group.ann, "lifestyle", 0)
    offers = group.ann.character.prompts.filter(kind="pay_for")
    offered = [prompt.answerer for prompt in due(open_prompts(group.table)) if prompt in offers]
    assert offered == [group.bo.character, cy.character]
    assert not is_due(group, group.ann, "hardship")
    for person in (group.ann, group.bo, di):
        person.is_refused("answer-prompt", offers[1], value="yes")
    cy.does("answer-prompt", offers[1], value="yes")
    assert (cy.character.barter, group.ann.character.barter, asked(group.ann)) == (4, 2, [])
    group.bo.is_refused("answer-prompt", offers[0], value="yes")
    assert told(group)["Making a living"] == ["Okra paid 1 barter for Vesper to get by as most do."]
    group.mc.undoes(nothing)
    assert (cy.character.barter, asked(group.ann)) == (5, ["lifestyle"])


def test_only_those_who_have_barter_hold_up_the_mc(group):
    group.set(group.bo.character, barter=0)
    group.mc.does("start-session")
    answers(group.ann, "lifestyle", 0)
    assert is_due(group, group.ann, "hardship")
    group.ann.does("give-barter", group.ann.character, amount=1, to=group.bo.character)
    assert is_due(group, group.ann, "pay_for")
    assert not is_due(group, group.ann, "hardship")


def test_a_players_other_character_can_pay_but_not_with_barter_since_spent(group):
    vesper, marrow = group.ann.character, group.bo.character
    group.set(marrow, seat=group.ann.seat)
    group.mc.does("start-session")
    group.ann.does("pay-lifestyle", vesper, value=0)
    paying = group.ann.does("pay-lifestyle", marrow, value=2)
    offer = vesper.prompts.get(kind="pay_for")
    assert "Marrow has 0" in group.ann.is_refused("answer-prompt", offer, value="yes")
    group.ann.undoes(paying)
    group.ann.does("answer-prompt", offer, value="yes")
    assert fresh(marrow).barter == 1


@pytest.mark.parametrize("place", range(3))
def test_when_nobody_pays_the_mc_picks_what_comes_of_it(group, place):
    hardship = group.table.rules.session_start[-1].hardships[place]
    group.mc.does("start-session")
    answers(group.ann, "lifestyle", 0)
    assert "already said" in group.ann.is_refused("pay-lifestyle", group.ann.character, value=0)
    answers(group.bo, "pay_for", "no", about=group.ann)
    assert is_due(group, group.ann, "hardship")
    group.ann.is_refused("answer-prompt", question(group.ann, "hardship"), value=place)
    group.mc.is_refused("answer-prompt", question(group.ann, "hardship"), value=3)
    answers(group.mc, "hardship", place, about=group.ann)
    assert told(group)["Making a living"] == [f"Vesper paid nothing, and {hardship.text}."]


def test_the_npc_who_pays_is_owed_and_a_hidden_one_stays_secret(group):
    npc = Threat.objects.create(table=group.table, name="Gravel")
    group.open_pages()
    group.mc.does("start-session")
    answers(group.ann, "lifestyle", 0)
    assert "Gravel" in group.mc.get("prompt", question(group.ann, "hardship")).text
    group.mc.is_refused("answer-prompt", question(group.ann, "hardship"), value="0 nobody")
    outcome = answers(group.mc, "hardship", f"0 {npc.id}", about=group.ann)
    debt = group.table.ties.get()
    assert (debt.source_id, debt.target_id, debt.amount) == (group.ann.character.id, npc.id, 1)
    assert "Gravel" not in group.ann.get("play").text + str(told(group))
    group.mc.undoes(outcome)
    assert not group.table.ties.exists()


def test_someone_who_paid_nothing_can_still_pay_until_it_is_settled(group):
    group.mc.does("start-session")
    answers(group.ann, "lifestyle", 0)
    group.ann.does("pay-lifestyle", group.ann.character, value=1)
    answers(group.mc, "lifestyle", 1, about=group.bo)
    assert open_prompts(group.table) == []
    assert told(group)["Making a living"] == ["Vesper and Marrow each paid 1 barter to get by as most do."]


def test_an_unpaid_lifestyle_lapses_with_its_session(group):
    group.mc.does("start-session")
    group.mc.does("skip-prompt", question(group.bo, "lifestyle"))
    assert "Marrow 2 barter · not paid" in dashboard(group)
    answers(group.ann, "lifestyle", 0)
    next_session(group)
    assert asked(group.ann) == asked(group.bo) == ["best_known", "lifestyle"]
    assert group.bo.character.barter == 2


@pytest.mark.parametrize("fate", ["dead", "retired"])
def test_someone_out_of_play_neither_pays_nor_holds_up_the_mc(group, fate):
    group.mc.does("start-session")
    answers(group.ann, "lifestyle", 0)
    group.set(group.bo.character, fate=fate)
    assert [prompt.kind for prompt in due(open_prompts(group.table))] == ["hardship"]
    group.bo.is_refused("answer-prompt", question(group.ann, "pay_for"), value="yes")
    group.bo.is_refused("pay-lifestyle", group.bo.character, value=1)
    assert "Lifestyle: Vesper yet to pay" in dashboard(group)


def test_a_latecomer_is_asked_once_and_goes_with_the_sessions_start(group):
    marrow = group.bo.character
    group.set(marrow, seat=None)
    start = group.mc.does("start-session")
    for person in (group.bo, group.ann, group.bo):
        group.mc.does("hand-over", marrow, person.seat)
    assert asked(group.bo) == ["lifestyle"]
    group.mc.undoes(start)
    assert not Prompt.objects.exists()


def test_a_sessions_start_is_not_undone_from_under_a_payment(group):
    start = group.mc.does("start-session")
    group.mc.is_refused("start-session")
    paying = answers(group.ann, "lifestyle", 2)
    assert "pays 2 barter" in group.mc.is_refused("undo", start)
    group.mc.undoes(paying)
    group.mc.undoes(start)
    group.mc.does("start-session")
    group.mc.is_refused("redo", paying)
    assert (group.ann.character.barter, asked(group.ann)) == (2, ["lifestyle"])


@pytest.mark.parametrize("pay", [0, 2, 4])
def test_a_gig_that_is_put_off_waits_for_the_mc_from_session_to_session(group, pay):
    group.mc.does("start-session")
    card = group.ann.rolls("work-a-gig", how="Dig a {well}")
    assert "already asked" in group.ann.is_refused("roll", group.ann.character, "work-a-gig", how="dig a {well}")
    group.ann.is_refused("answer-prompt", question(group.ann, "gig"), value="yes")
    answers(group.mc, "gig", "later", about=group.ann)
    next_session(group)
    assert "Dig a {well}" in words_in(group.mc.get("prompt", question(group.ann, "gig_put_off")))
    answers(group.mc, "gig_put_off", "yes", about=group.ann)
    group.mc.is_refused("answer-prompt", question(group.ann, "gig_pay"), value=5)
    answers(group.mc, "gig_pay", pay, about=group.ann)
    assert group.ann.character.barter == 2 + pay
    group.ann.is_refused("undo", card.event)
    group.mc.undoes(card.event)
    assert group.ann.character.barter == 2


def test_a_gig_that_is_refused_pays_nothing_and_can_be_asked_for_again(group):
    group.ann.is_refused("roll", group.ann.character, "work-a-gig")
    group.ann.rolls("work-a-gig", how="Dig a well")
    answers(group.mc, "gig", "no", about=group.ann)
    assert (group.ann.character.barter, asked(group.ann)) == (2, [])
    group.ann.rolls("work-a-gig", how="Dig a well")


def test_a_restored_table_carries_on_with_its_lifestyles_and_gigs(group):
    group.mc.does("start-session")
    answers(group.bo, "lifestyle", 1)
    answers(group.ann, "lifestyle", 0)
    group.ann.rolls("work-a-gig", how="Dig a well")
    answers(group.mc, "gig", "yes", about=group.ann)
    Client().post("/import/", {"file": upload(group.mc.get("download-table").content)})
    mc = Person(group, Seat.objects.exclude(table=group.table).get(role="mc"))
    vesper, marrow = mc.seat.table.characters.all()
    assert "already settled" in mc.is_refused("pay-lifestyle", marrow, value=1)
    mc.does("answer-prompt", vesper.prompts.get(kind="pay_for"), value="yes")
    mc.does("answer-prompt", vesper.prompts.get(kind="gig_pay"), value=4)
    assert (fresh(vesper).barter, fresh(marrow).barter) == (6, 0)


def test_skipping_the_rest_leaves_nobody_to_be_asked_once_they_have_barter(group):
    group.set(group.bo.character, barter=0)
    group.mc.does("start-session")
    answers(group.ann, "lifestyle", 0)
    group.mc.does("skip-the-rest")
    assert asked(group.ann) == []
