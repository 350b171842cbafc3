from lxml import html

from sheets.models import Prompt
from tests.support.group import fresh


def open_prompts(person, kind=None):
    """The open prompts about this person's character, in order."""
    return [prompt for prompt in person.character.prompts.filter(done=False) if kind in (None, prompt.kind)]


def play_a_session(group, **data):
    group.mc.does("start-session")
    return group.mc.does("end-session", **data)


def test_the_best_known_character_highlights_one_stat_and_the_mc_another(first_edition):
    group, ann, bo = first_edition, first_edition.ann, first_edition.bo
    cy = group.seat("Cy", "Okra")
    group.set(ann.character, hx={bo.character.id: 2, cy.character.id: 1}, highlights=["weird"])
    group.mc.does("start-session")
    first, second = open_prompts(ann)
    assert ann.character.highlights == []
    assert "Highlight for Vesper" in bo.page.text
    assert "someone else’s" in cy.is_refused("answer-prompt", first, value="hot")
    bo.does("answer-prompt", first, value="hot")
    assert "someone else’s" in bo.is_refused("answer-prompt", second, value="cool")
    assert "different stat" in group.mc.is_refused("answer-prompt", second, value="hot")
    group.mc.does("answer-prompt", second, value="cool")
    assert ann.character.highlights == ["hot", "cool"]


def test_on_a_tie_the_sheets_owner_picks_who_highlights(first_edition):
    group, ann = first_edition, first_edition.ann
    cy = group.seat("Cy", "Okra")
    group.mc.does("start-session")
    tie, first, _ = open_prompts(ann)
    assert "offered" in ann.is_refused("answer-prompt", tie, value=ann.character)
    ann.does("answer-prompt", tie, value=cy.character)
    cy.does("answer-prompt", first, value="hard")
    assert ann.character.highlights == ["hard"]


def test_live_day_to_day_comes_after_the_other_opening_moves(group):
    ann = group.ann
    ann.gains("bonefeel")
    group.mc.does("start-session")
    assert [prompt.move for prompt in open_prompts(ann)] == ["bonefeel", "live-day-to-day"]
    ann.rolls("bonefeel", 4, 4)
    assert [prompt.move for prompt in open_prompts(ann)] == ["live-day-to-day"]


def test_a_session_starts_and_ends_once_and_only_by_the_mc(group):
    assert "Only the MC" in group.ann.is_refused("start-session")
    assert "No session" in group.mc.is_refused("end-session")
    group.mc.does("start-session")
    assert "still under way" in group.mc.is_refused("start-session")
    assert "Only the MC" in group.ann.is_refused("end-session")


def test_the_first_edition_closes_by_naming_who_knows_you_better(first_edition):
    ann, bo = first_edition.ann, first_edition.bo
    play_a_session(first_edition)
    (prompt,) = open_prompts(ann)
    ann.does("answer-prompt", prompt, value=bo.character)
    assert (bo.character.hx, ann.character.hx) == ({ann.character.id: 1}, {})


def test_burned_overs_closing_questions_pay_once_each(group):
    ann = group.ann
    group.set(ann.character, scavenge="I fix pumps")
    play_a_session(group)
    assert [prompt.kind for prompt in open_prompts(ann)] == ["best_known", "content", "scavenge"]
    for prompt, value in zip(open_prompts(ann), (group.bo.character, "no", "yes"), strict=True):
        ann.does("answer-prompt", prompt, value=value)
        for person in (ann, group.mc):
            assert "already been answered" in person.is_refused("answer-prompt", prompt, value=value)
    assert (ann.character.xp, group.bo.character.hx_with(ann.character.id)) == (2, 1)


def test_a_burned_over_table_can_leave_out_the_hx_question(group):
    group.mc.does("flip-switch", "best-known")
    play_a_session(group)
    assert [prompt.kind for prompt in open_prompts(group.ann)] == ["content"]


def test_the_mc_answers_for_or_skips_whoever_has_left(group):
    play_a_session(group)
    assert "Waiting on" in group.mc.page.text
    group.mc.does("skip-prompt", open_prompts(group.bo, "best_known")[0])
    event = group.mc.does("answer-prompt", open_prompts(group.bo, "content")[0], value="no")
    assert (group.bo.character.xp, event.by) == (1, "MC")
    group.mc.does("skip-the-rest")
    assert "Waiting on" not in group.mc.page.text
    assert group.ann.character.xp == 0


def test_closing_questions_wait_into_the_next_session_and_block_nothing(group):
    play_a_session(group)
    group.mc.does("start-session")
    group.ann.rolls("cool", 4, 4)
    group.ann.does("answer-prompt", open_prompts(group.ann, "content")[0], value="no")
    assert group.ann.character.xp == 1


def test_undoing_an_answer_takes_back_its_xp_and_asks_again(group):
    ending = play_a_session(group)
    (prompt,) = open_prompts(group.ann, "content")
    answer = group.ann.does("answer-prompt", prompt, value="no")
    assert "in the way" in group.mc.is_refused("undo", ending)
    group.ann.does("undo", answer)
    assert (group.ann.character.xp, fresh(prompt).done) == (0, False)
    group.mc.does("undo", ending)
    assert not group.table.sessions.get().ended


def test_undoing_a_start_brings_back_the_old_highlights(first_edition):
    group = first_edition
    group.set(group.ann.character, highlights=["hot", "cool"])
    group.watch(group.bo.seat, screen="chronicle")
    group.mc.does("undo", group.mc.does("start-session"))
    assert group.ann.character.highlights == ["hot", "cool"]
    assert not group.table.sessions.exists()
    assert not Prompt.objects.exists()


def test_whether_it_was_fun_goes_to_the_mc_once(group):
    play_a_session(group, on=1)
    session = group.table.sessions.get()
    assert "Did you have fun?" in group.ann.page.text
    group.ann.does("fun", session, answer="Mostly", comment="Long fight")
    group.bo.does("fun", session, comment="Never mind")
    assert "Long fight" in group.mc.page.text
    assert "Never mind" not in group.mc.page.text
    assert "Did you have fun?" not in group.ann.page.text + group.bo.page.text
    assert "isn’t open" in group.ann.is_refused("fun", session, answer="Yes")


def test_a_move_that_the_mc_asks_for_waits_until_it_is_made_or_waved_away(first_edition):
    mc, ann, bo = first_edition.mc, first_edition.ann, first_edition.bo
    assert "Only the MC" in bo.is_refused("ask-for-move", ann.character, "act-under-fire")
    mc.does("ask-for-move", ann.character, "act-under-fire")
    assert mc.does("ask-for-move", ann.character, "act-under-fire") is None
    assert "The MC asks" in ann.page.text
    assert "The MC asks" not in bo.page.text
    ann.rolls("act-under-fire", 4, 4)
    assert "The MC asks" not in ann.page.text
    mc.does("ask-for-move", ann.character, "hard")
    ann.does("skip-prompt", *open_prompts(ann))
    assert "The MC asks" not in ann.page.text


def test_an_opening_move_that_the_mc_has_rolled_for_someone_is_not_rolled_again_from_their_open_dialog(group, dice):
    ann, vesper = group.ann, group.ann.character
    dice(6, 6)
    ann.gains("bonefeel")
    group.mc.does("start-session")
    form = dict(html.fromstring(ann.get("prompt", open_prompts(ann)[0]).text).find(".//form").form_values())
    group.mc.does("roll", vesper, "bonefeel", **form)
    ann.post("roll", vesper, "bonefeel", **form)
    assert (group.table.rolls.count(), vesper.holds.count()) == (1, 1)
