from apocalypse.demo.cast import make_picks
from campaigns.events.changes import acting
from sheets.creation import steps as creation_steps
from tests.support.group import words_in


def test_creation_names_what_is_still_to_do(cy):
    cy.does("choose-playbook", cy.character, "angel")
    assert cy.is_refused("go-to-step", cy.character, "moves") == "Still to do: a stat line."
    cy.does("choose-stat-line", cy.character, value=0)
    assert "Angel moves (pick 2)" in cy.is_refused("finish-creation", cy.character)


def test_too_many_moves_are_refused(cy):
    cy.does("choose-playbook", cy.character, "angel")
    cy.decides("Healing touch", "Sixth sense")
    decision = cy.character.decisions.get(step="moves")
    assert cy.is_refused("decide", decision, place=0, on=1).startswith("Angel moves: you get 2")


def test_changing_your_mind_takes_back_what_a_pick_gave(cy):
    cy.does("choose-playbook", cy.character, "brain-picker")
    cy.does("choose-stat-line", cy.character, value=0)
    cy.decides("Embrace the maelstrom")
    cy.does("choose-stat-line", cy.character, value=1)
    assert (cy.character.stats["weird"], cy.character.stats["aggro"], cy.character.psi) == (3, 1, 1)
    decision = cy.character.decisions.get(step="moves")
    cy.does("decide", decision, place=min(decision.picked))
    assert (cy.character.stats["weird"], cy.character.psi, cy.character.moves) == (2, 0, {})


def test_changing_playbook_starts_afresh(cy):
    cy.does("choose-playbook", cy.character, "angel")
    cy.does("choose-stat-line", cy.character, value=0)
    cy.decides("Ambulance", "Stun gun", "What people give you keeps")
    cy.does("choose-playbook", cy.character, "volatile")
    now = cy.character
    assert (now.moves, now.barter, now.trappings.count(), set(now.stats.values())) == ({}, 0, 0, {0})
    assert not now.items.filter(name="Stun gun").exists()


def test_a_playbook_that_is_taken_says_by_whom(group, cy):
    group.set(group.ann.character, playbook_key="angel")
    assert "Vesper is the Angel" in cy.is_refused("choose-playbook", cy.character, "angel")


def test_a_standout_places_its_stats_freely(cy):
    cy.does("choose-playbook", cy.character, "standout")
    cy.does("place-stat", cy.character, "weird", value=1)
    assert cy.character.stats["weird"] == 1
    assert sorted(cy.character.stats.values()) == [-1, 0, 0, 1, 1]
    assert "aren’t placed with a +2" in cy.is_refused("place-stat", cy.character, "cool", value=2)


def test_a_sheet_can_be_typed_in_whatever_its_numbers(cy):
    cy.does("type-in", cy.character, playbook="harrier", name="Dune", hard=4, weird=-3)
    dune = cy.character
    assert (dune.step, dune.stats["hard"], dune.stats["weird"], list(dune.moves)) == ("", 4, -3, ["chaotic-presence"])


def test_others_volunteer_for_a_part_in_your_history(group):
    ann, bo = group.ann, group.bo
    group.set(ann.character, playbook_key="harrier")
    bo.does("volunteer", ann.character, volunteer=bo.character, place=0)
    assert "Marrow volunteers for this" in ann.page.text
    ann.does("give-part", ann.character, bo.character, value=0)
    assert ann.character.hx == {bo.character.id: 2}
    assert "Only one character" in ann.is_refused(
        "give-part", ann.character, group.seat("Cy", "Okra").character, value=0
    )


def test_the_mc_prepares_a_character_and_a_player_claims_it(group):
    group.mc.does("make-character")
    spare = group.table.characters.last()
    group.bo.does("claim", spare)
    assert "isn’t waiting for you" in group.ann.is_refused("claim", spare)
    assert "Only the MC" in group.ann.is_refused("hand-over", spare, group.ann.seat)
    group.mc.does("hand-over", spare, group.ann.seat)
    assert group.ann.seat.characters.count() == 2


def test_a_part_for_one_names_who_has_it_until_they_are_given_none(group):
    ann, marrow = group.ann, group.bo.character
    okra = group.seat("Cy", "Okra").character
    group.set(ann.character, playbook_key="harrier", step="hx")
    ann.does("give-part", ann.character, marrow, value=0)
    assert "Your Hx with Marrow +2" in ann.page.text
    assert ann.page.text.count("Marrow has this part") == 1
    assert ann.page.text.count("None of those") == 2
    ann.does("give-part", ann.character, marrow, value=len(ann.character.playbook.history))
    assert "has this part" not in ann.page.text
    ann.does("give-part", ann.character, okra, value=0)
    assert ann.character.hx == {marrow.id: ann.character.playbook.hx, okra.id: 2}


def test_steps_with_nothing_to_choose_are_skipped_and_what_they_give_is_shown(group, cy):
    cy.does("choose-playbook", cy.character, "standout")
    assert list(creation_steps.steps_for(cy.character)) == ["playbook", "name", "stats", "trappings", "hx"]
    cy.does("go-to-step", cy.character, "trappings")
    for words in ("4 of 5 · Trappings", "Blaze of glory", "Whatever your group carries", "Barter −2"):
        assert words in cy.get("play").text


def test_someone_sent_to_a_skipped_step_lands_on_the_next(group, cy):
    cy.does("choose-playbook", cy.character, "standout")
    group.set(cy.character, step="moves")
    assert 'data-current-step="trappings"' in cy.get("play").text


def finish_creation(person, playbook):
    person.does("choose-playbook", person.character, playbook)
    if person.character.playbook.stat_lines:
        person.does("choose-stat-line", person.character, value=0)
    with acting(person.seat) as change:
        make_picks(change, person.character)


def test_finishing_with_no_name_asks_first_and_never_says_the_playbook_twice(group, cy):
    finish_creation(cy, "standout")
    assert cy.does("finish-creation", cy.character, check=1) is None
    question = cy.agrees_to("finish-creation", cy.character, check=1)
    assert "No name: they will be called “The Standout”." in question
    assert "Hx" not in question
    assert group.table.events.last().sentence == "The Standout is ready to play"


def test_finishing_with_no_hx_asks_first(cy):
    finish_creation(cy, "angel")
    cy.does("write", cy.character, "name", text="Dune")
    question = cy.agrees_to("finish-creation", cy.character, check=1)
    assert f"No Hx chosen with Vesper and Marrow: it will be {cy.character.playbook.hx:+}." in question
    assert (cy.character.step, len(cy.character.hx)) == ("", 2)


def test_a_name_and_one_part_given_are_enough_to_finish(group, cy):
    finish_creation(cy, "angel")
    cy.does("write", cy.character, "name", text="Dune")
    cy.does("give-part", cy.character, group.ann.character, value=0)
    assert cy.does("finish-creation", cy.character, check=1).sentence == "Dune the Angel is ready to play"


def test_the_moves_step_shows_what_comes_with_the_playbook(group, cy):
    cy.does("choose-playbook", cy.character, "harrier")
    group.set(cy.character, step="moves")
    assert "Chaotic presence comes with the playbook" in words_in(cy.get("play"))


def test_the_gear_step_counts_barter_where_it_is_not_rolled(first_edition):
    ann = first_edition.ann
    first_edition.set(ann.character, step="playbook")
    ann.does("choose-playbook", ann.character, "gunlugger")
    first_edition.set(ann.character, step="gear", barter=3)
    ann.character.items.all().delete()
    assert "So far you have: no gear. 3 barter." in words_in(ann.get("play"))
