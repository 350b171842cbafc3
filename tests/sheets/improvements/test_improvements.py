import pytest


@pytest.fixture
def ann(first_edition):
    first_edition.set(first_edition.ann.character, playbook_key="angel", improvements_owed=2, stats={"cool": 2})
    return first_edition.ann


def box(person, text):
    return next(
        f"angel-{index}" for index, each in enumerate(person.character.playbook.improvements) if text in each.text
    )


def test_a_stat_improvement_applies_itself_once(ann):
    ann.does("improve", ann.character, box(ann, "Weird"))
    assert (ann.character.stats["weird"], ann.character.improvements_owed) == (1, 1)
    assert "checked once" in ann.is_refused("improve", ann.character, box(ann, "Weird"))


def test_a_stat_at_its_cap_is_refused_and_costs_nothing(ann):
    assert (
        ann.is_refused("improve", ann.character, box(ann, "Cool"))
        == "Cool is already +2, and this can’t take it past +2."
    )
    assert (ann.character.improvements_owed, ann.character.improvements) == (2, {})


def test_an_improvement_must_be_earned(ann, first_edition):
    first_edition.set(ann.character, improvements_owed=0, xp=3)
    assert ann.is_refused("improve", ann.character, "angel-0") == "An improvement costs 5 XP, and Vesper has 3."


def test_a_move_from_another_playbook_leaves_you_what_you_are_and_undoes_whole(ann):
    taken = ann.does("improve", ann.character, "angel-9")
    ann.decides("Insano like Drano")
    assert (ann.character.playbook.name, ann.character.stats["hard"]) == ("Angel", 1)
    ann.does("undo", taken)
    assert (ann.character.moves, ann.character.stats["hard"], ann.character.improvements_owed) == ({}, 0, 2)
    assert not ann.character.decisions.exists()


def test_in_burned_over_an_outside_move_comes_from_a_playbook_not_in_use(group):
    group.set(group.ann.character, playbook_key="angel", improvements_owed=1)
    group.set(group.bo.character, playbook_key="hocus")
    group.ann.does("improve", group.ann.character, "angel-9")
    offered = " ".join(option.text for option in group.ann.character.decisions.get().options)
    assert "(Volatile)" in offered
    assert "(Hocus)" not in offered


def test_a_box_ticked_by_hand_applies_nothing(ann):
    ann.does("tick-improvement", ann.character, box(ann, "Weird"), on=1)
    assert (len(ann.character.improvements), ann.character.stats["weird"], ann.character.improvements_owed) == (1, 0, 2)


def test_a_box_at_its_cap_says_so_for_as_long_as_it_is(ann):
    assert "Cool is already +2" in ann.page.text
    assert 'aria-label="Take +1 Cool' not in ann.get("play").text
    ann.does("set-number", ann.character, "cool", value=1)
    assert "is already" not in ann.page.text
    assert 'aria-label="Take +1 Cool' in ann.get("play").text


def test_a_holding_of_your_own_design_calls_until_its_people_are_counted(group):
    ann = group.ann
    ann.gains("big-knife", "holding")
    assert "Finish Holding" in ann.page.text
    assert ann.page.text.index("People how many?") < ann.page.text.index("+ Add gear")
    ann.does("trapping-number", ann.character.trappings.get(), "people", value=80)
    assert "Finish Holding" not in ann.page.text
