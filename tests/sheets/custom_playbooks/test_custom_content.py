import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from moves.rulebook import edition
from sheets.custom_playbooks.editors import move_values, playbook_values
from sheets.drafts.registry import editor_of
from sheets.models import Draft, Letter
from tests.support.drafts import OpenDraft
from tests.support.editions import EDITIONS
from tests.support.group import Group

FERRYMAN = {"playbook-name": "Ferryman", "first-move": "healing-touch", "second-move": "bonefeel"}


def own(group, section):
    return [entry for entry in getattr(group.table.rules, section).values() if entry.is_custom]


def begin_building(group):
    group.ann.does("delete-character", group.ann.character)
    group.ann.does("make-character")
    group.ann.does("build-playbook", group.ann.character)
    return OpenDraft(group)


def write_move(group, goes="library"):
    group.mc.does("write-homebrew", "moves")
    draft = OpenDraft(group)
    draft.fill(group.mc, {"Name": "Taste the wind", "stat": "sharp", "full.count": "2"})
    for text in ("Rain", "Riders from ___"):
        draft.add(group.mc, "option", {"Option": text})
    draft.add(group.mc, "effects", {"Effect": "xp"})
    draft.fill(group.mc, {"goes": goes})
    return draft


def test_player_and_mc_build_a_playbook_each_deciding_their_own_part(group):
    ann, mc, draft = group.ann, group.mc, begin_building(group)
    assert "the MC’s to decide" in draft.refuses(ann, "barter", "2")
    assert "the MC’s to decide" in draft.refuses(ann, "cost", "6")
    assert "the player’s to decide" in draft.refuses(mc, "cool", "2")
    draft.fill(ann, FERRYMAN | {"name": "Hob", "cool": "2", "psi": "1", "goal-now": "Cross the flats"})
    assert draft.problem(mc) == "The stats must use each value of the set once: −1, 0, +1, +1 and +2."
    draft.fill(ann, {"weird": "0"})
    assert draft.problem(mc) == "Ψ 1 needs Weird +2."
    draft.fill(ann, {"weird": "2", "cool": "0"})
    assert draft.problem(mc) == "Write how they get by."
    draft.fill(ann, {"scavenge": "I take a toll", "second-move": "healing-touch"})
    assert draft.problem(mc) == "Pick two different moves."
    draft.fill(ann, {"second-move": "bonefeel"})
    draft.fill(mc, {"barter": "2"})
    draft.add(ann, "gear", {"Effect": "item", "Called": "Barge pole", "Harm": "2"})
    built = draft.confirm(mc)
    ann.does("finish-creation", ann.character)

    hob = ann.character
    assert (hob.name, hob.playbook.name, hob.psi, hob.barter, hob.improvement_cost) == ("Hob", "Ferryman", 1, 2, 9)
    assert (list(hob.stats.values()), set(hob.moves), hob.items.get().harm) == (
        [-1, 0, 1, 1, 2],
        {"healing-touch", "bonefeel"},
        2,
    )
    assert "Cross the flats" in ann.page.text
    assert "Ferryman" not in [book.name for book in group.table.rules.playbooks_on_offer]
    mc.undoes(built)
    assert (ann.character.playbook, ann.character.moves, Draft.objects.count()) == (None, {}, 1)


def test_a_first_edition_custom_playbook_has_no_psi_or_scavenge_and_costs_five(first_edition):
    draft = begin_building(first_edition)
    assert not {"psi", "scavenge", "cost"} & set(draft.editor.fields)
    draft.fill(first_edition.ann, FERRYMAN)
    draft.confirm(first_edition.mc)
    assert first_edition.ann.character.improvement_cost == 5


@pytest.mark.parametrize("cost", [9, 6])
def test_a_change_of_playbook_can_be_to_a_custom_one(group, veteran, cost):
    group.set(veteran.character, stats={"cool": 3}, goals="Find the sea")
    veteran.does("improve", veteran.character, "future-playbook")
    draft = OpenDraft(group)
    draft.fill(veteran, {"playbook": "custom"} | FERRYMAN | {"scavenge": "Tolls"})
    draft.fill(group.mc, {"cost": str(cost)})
    draft.confirm(group.mc)
    assert (veteran.character.playbook.name, veteran.character.stats["cool"], veteran.character.improvement_cost) == (
        "Ferryman",
        3,
        cost,
    )
    assert veteran.character.goals.startswith("Find the sea")


def test_a_custom_move_is_previewed_and_then_plays_like_any_other(group):
    draft = write_move(group, "table")
    assert "Full hit You do it. Pick 2" in group.pages[-3].text
    assert not [page for page in group.pages if "Taste the wind" in page.text and page.seat_id != group.mc.seat.id]
    draft.confirm(group.mc)
    roll = group.bo.rolls(own(group, "moves")[0].key, 6, 6)
    group.bo.picks(roll, "Riders", words="the east")
    assert group.bo.character.xp == 1
    assert "Riders from the east" in group.ann.page.text


def test_a_move_with_picks_but_no_options_says_so(group):
    draft = write_move(group)
    for row in draft.editor.values.rows("option"):
        group.mc.does("remove-draft-row", draft.id, "option", row)
    assert draft.problem(group.mc) == "On a 10+ there is something to pick, but no options are listed."


@pytest.mark.slow
def test_a_love_letter_and_its_card_are_private_and_played_once(group):
    group.load_pages()
    write_move(group, group.ann.character.id).confirm(group.mc)
    letter = Letter.objects.get()
    assert group.bo.get("letter", letter).status_code == 404
    roll = group.ann.does("play-letter", letter, die1=6, die2=6).roll
    group.ann.picks(roll, "Rain")
    assert group.ann.character.xp == 1
    assert "Taste the wind" in group.ann.page.text
    assert group.ann.post("play-letter", letter).status_code == group.bo.get("card", roll).status_code == 404
    outsiders = [page for page in group.pages if page.seat_id in (group.bo.seat.id, None)]
    heard = [piece for page in outsiders for piece in page.received] + [
        group.bo.get("history", group.ann.character).text
    ]
    assert not [piece for piece in heard if "Taste the wind" in piece or "Rain" in piece]


def test_editing_or_deleting_a_playbook_never_damages_a_character(group):
    mc, ann = group.mc, group.ann
    write_move(group).confirm(mc)
    (move,) = own(group, "moves")
    mc.does("write-homebrew", "playbooks", value="angel")
    draft = OpenDraft(group)
    draft.add(mc, "moves", {"Move": move.key})
    draft.confirm(mc)
    (book,) = own(group, "playbooks")
    group.set(ann.character, playbook_key=book.key, improvements_owed=1, moves={move.key: True})
    ann.does("improve", ann.character, book.improvements[1].key)

    mc.does("edit-homebrew", "playbooks", book.key)
    draft = OpenDraft(group)
    mc.does("remove-draft-row", draft.id, "boxes", "r0")
    draft.confirm(mc)
    assert list(ann.character.improvements) == [ann.character.playbook.improvements[0].key]
    mc.does("shelve-homebrew", "playbooks", book.key)
    mc.does("shelve-homebrew", "moves", move.key)
    assert "Angel (a copy)" in ann.page.text
    assert ann.rolls(move.key, 6, 6).allowed == [2]
    assert book.name not in [each.name for each in group.table.rules.playbooks_on_offer]


def test_a_playbook_travels_to_another_table_as_a_file(group):
    group.mc.does("write-homebrew", "playbooks", value="harrier")
    OpenDraft(group).confirm(group.mc)
    text = group.mc.get("export-homebrew", "playbooks", own(group, "playbooks")[0].key).text
    other = Group("burned-over")
    broken = SimpleUploadedFile("x.toml", text.replace("picks =", "pickz =").encode())
    assert "pickz" in other.mc.is_refused("import-homebrew", file=broken)
    other.mc.does("import-homebrew", file=SimpleUploadedFile("x.toml", text.replace("\n", "\r\n").encode("utf-16")))
    assert own(other, "playbooks")[0].stat_lines == edition("burned-over").playbooks["harrier"].stat_lines
    other.mc.does("import-homebrew", file=SimpleUploadedFile("x.toml", text.encode()))
    assert len(own(other, "playbooks")) == 1
    other.mc.does("import-homebrew", file=SimpleUploadedFile("x.toml", text.replace("Aggro +2", "Aggro +3").encode()))
    first, second = sorted(book.name for book in own(other, "playbooks"))
    assert second == f"{first} (2)"
    listed = SimpleUploadedFile("x.toml", b'[[moves]]\nname = "Haggle"')
    assert "[moves.my-key]" in other.mc.is_refused("import-homebrew", file=listed)


@pytest.mark.parametrize("key", EDITIONS)
def test_opening_anything_in_an_editor_and_finishing_changes_nothing_that_plays(db, key):
    table = Group(key).table
    for book in table.rules.playbooks.values():
        draft = Draft(
            table=table, kind="playbooks", base=book.stored(), values=playbook_values.values_of(book, table.rules)
        )
        built = editor_of(draft).build()
        assert built.model_copy(update={"improvements": (), "fixed": ()}) == book.model_copy(
            update={"improvements": (), "fixed": ()}
        )
        assert (set(built.fixed), [len(box.effects) for box in built.improvements]) == (
            set(book.fixed),
            [len(box.effects) for box in book.improvements],
        )
    for move in table.rules.moves.values():
        draft = Draft(table=table, kind="moves", base=move.stored(), values=move_values.values_of(move, table.rules))
        built = editor_of(draft).build()
        for name in ("full", "partial", "miss", "use"):
            was, now = getattr(move, name), getattr(built, name)
            assert (now.text, now.effects, set(now.choices)) == (was.text, was.effects, set(was.choices)), move.name
        assert built.lists["options"] == move.lists.get("options", ()), move.name
        assert (built.gain, built.standing) == (move.gain, move.standing)
