import pytest

from moves.rules.dice import Band
from moves.rules.war import report
from sheets.models import Prompt
from tests.support.drafts import OpenDraft


@pytest.fixture
def ann(veteran):
    veteran.does("improve", veteran.character, "future-advanced")
    return veteran


def due(character):
    return list(character.prompts.filter(done=False, kind="move").values_list("move", flat=True))


@pytest.mark.parametrize(
    ("band", "reports"),
    [
        (Band.FULL, ["Domination", "Hard victory", "Grudging retreat"]),
        (Band.PARTIAL, ["Hard victory", "Grudging retreat", "Position abandoned"]),
        (Band.MISS, ["No word", "No word", "No word"]),
    ],
)
def test_every_cell_of_the_war_table(band, reports):
    assert [report(band, column).partition(":")[0] for column in ("favorable", "equal", "unfavorable")] == reports


def test_a_line_drawn_stays_across_sessions_until_it_is_settled(group, ann):
    assert "First say" in ann.is_refused("roll", ann.character, "draw-a-line")
    roll = ann.rolls("draw-a-line", 6, 5, how="Gravel keeps off the pump")
    for route in ("start-session", "end-session", "start-session"):
        group.mc.does(route)
    assert "Kept: Draw a line and extend trust, 11. Gravel keeps off the pump" in ann.page.text
    ann.picks(roll, "invite the MC")
    invitation = Prompt.objects.get(kind="reliable")
    assert "After a 10+ you should" in group.mc.get("prompt", invitation).text
    group.mc.does("prepare", "threat", name="Rum")
    rum = group.table.threats.get()
    group.mc.does("discard-prep", "threat", rum)
    assert "no longer in the cast" in group.mc.is_refused("answer-prompt", invitation, value=rum)
    group.mc.does("answer-prompt", invitation, value="Gravel")
    assert (group.table.threats.get().type, ann.character.holds.count()) == ("Reliable", 0)


def test_after_a_miss_there_is_no_invitation(ann):
    roll = ann.rolls("draw-a-line", 1, 1, how="Gravel")
    ann.picks(roll, "held to it")
    assert not Prompt.objects.exists()


def test_opening_up_has_each_side_pick_on_their_own_screen(group, ann):
    roll = ann.rolls("open-up", 6, 6, target=group.bo.character)
    assert roll.allowed == [2, 2, 0]
    assert "Ask 2: Open up to someone" in group.bo.page.text
    assert "target’s to pick" in ann.is_refused("pick", roll, choice=1, place=0)
    group.bo.picks(roll, "of your own", choice=1, words="Why me?")
    group.bo.does("unpick", roll.picks.get())
    assert ann.rolls("open-up", 4, 4).allowed == [1, 1, 1]


def test_reading_the_forces_fills_both_blanks_and_gives_the_bonus(ann):
    roll = ann.rolls("read-the-forces", 4, 4)
    ann.picks(roll, "linked", words=["Gravel", "the wells"])
    assert roll.picks.get().text == "Are Gravel and the wells linked, and how?"
    assert [str(bonus) for bonus in ann.character.bonuses.all()] == ["+1 ongoing acting on the big picture"]
    assert ann.rolls("open-your-eyes", 1, 1).allowed == [1]


def test_having_faith_joins_the_end_of_the_session(group, ann):
    group.mc.does("start-session")
    group.mc.does("end-session")
    assert due(ann.character) == ["have-faith"]
    ann.rolls("have-faith", target=group.bo.character)
    assert (ann.character.hx, group.bo.character.hx, due(ann.character)) == ({group.bo.character.id: 1}, {}, [])


def test_a_monopoly_gives_its_bonus_and_comes_up_again_before_living_day_to_day(group, ann):
    ann.rolls("corner-the-market", 4, 4, how="Salt")
    assert (ann.rolls("drop-jingle", 3, 3).total, ann.rolls("cool", 3, 3).total) == (7, 6)
    group.mc.does("start-session")
    assert due(ann.character) == ["corner-the-market", "live-day-to-day"]
    assert ann.rolls("corner-the-market", 2, 3, how="Salt").total == 6
    assert not ann.character.bonuses.exists()
    group.mc.does("end-session")
    group.mc.does("start-session")
    assert "corner-the-market" not in due(ann.character)


def test_a_war_is_rolled_position_by_position_and_then_read(group, ann):
    ann.does("roll", ann.character, "wage-war")
    board, mc = OpenDraft(group), group.mc
    assert "Name the position" in ann.is_refused("draft-deed", board.id, "round-1.a.fight")
    for row in "ab":
        board.fill(ann, {f"round-1.{row}.{key}": f"{key} {row}" for key in ("place", "forces", "aim")})
    assert "MC has yet to set" in ann.is_refused("draft-deed", board.id, "round-1.a.fight")
    assert "the MC’s to decide" in board.refuses(ann, "round-1.a.column", "favorable")
    board.fill(
        mc,
        {
            "round-1.a.enemy": "riders",
            "round-1.a.dealt": "3",
            "round-1.b.enemy": "snipers",
            "round-1.b.column": "unfavorable",
        },
    )

    first = ann.does("draft-deed", board.id, "round-1.a.fight", die1=6, die2=6)
    assert first.roll.result.text.startswith("Domination")
    assert "no longer part" in ann.is_refused("draft-deed", board.id, "round-1.a.fight")
    assert "undo its roll first" in ann.is_refused("remove-draft-row", board.id, "round-1", "a")
    assert board.problem(ann) == "Roll for each contested position first."
    second = ann.does("draft-deed", board.id, "round-1.b.fight", die1=4, die2=4)
    mc.does("undo", second)
    assert ann.does("draft-deed", board.id, "round-1.b.fight", die1=4, die2=4).roll.result.text.startswith(
        "Position abandoned"
    )
    assert (board.editor.status_line, board.editor.is_finished) == ("The reports are in. Now take stock.", False)
    assert ann.does("draft-deed", board.id, "read").roll.move.name == "Read a situation"
    ann.does("draft-deed", board.id, "again")
    assert [section.title for section in board.editor.sections] == ["Round 1", "Round 2"]
    assert 'aria-label="Remove Position 2"' in ann.get("draft", board.id).text
    ann.does("remove-draft-row", board.id, "round-2", "b")
    assert "several positions" in ann.is_refused("draft-deed", board.id, "round-2.a.fight")
    board.confirm(ann)


def test_a_war_can_be_called_off_before_any_roll_though_one_position_is_uncontested(group, ann):
    ann.does("roll", ann.character, "wage-war")
    board = OpenDraft(group)
    board.fill(group.mc, {"round-1.a.contested": ""})
    assert not board.editor.is_finished
    board.confirm(ann)
