"""After a change of playbook, the old sheet is the whole sheet as it was."""

import pytest

from apocalypse.exports.tables import export_table, import_table
from campaigns.models import Table
from moves.rules.errors import Refused
from sheets.improvements.old_sheet import old_sheet_of
from sheets.models import PastLife
from tests.support.drafts import OpenDraft
from tests.support.files import upload
from tests.support.gamechangers import choose
from tests.support.group import Person, words_in

ON_THE_SHEET = ("pronouns", "look", "outlook", "scavenge", "goals", "notes")
ON_GEAR = ("name", "text", "tags", "counter")
ON_THE_HOLDING = ("name", "notes", "blank-0", "blank-1", "options-1", "options-2", "wants")
WORDS = [
    *(f"Zq-{field}" for field in ON_THE_SHEET),
    *(f"Zq-gear-{field}" for field in ON_GEAR),
    *(f"Zq-holding-{field}" for field in ON_THE_HOLDING),
    "Zq-hx",
    "Zq-hold",
    "Sixth sense",
    "Change playbook",
    "Marrow",
    "+2",
    "6:00",
]
FORMAT_1 = [["Vesper", ["Tall", "Armor 1"]], ["Gear", ["A long coat"]]]


def write_everywhere(group):
    ann, vesper = group.ann, group.ann.character
    ann.gains("sixth-sense", "revolver", "lawmakers-holding")
    item, holding = vesper.items.get(), vesper.trappings.get()
    for field in ON_THE_SHEET:
        ann.does("write", vesper, field, text=f"Zq-{field}")
    for field in ON_GEAR:
        ann.does("edit-item", item, field, text=f"Zq-gear-{field}")
    for field in ("name", "notes"):
        ann.does("write-trapping", holding, field, text=f"Zq-holding-{field}")
    for place in (1, 2):
        ann.does("pick-feature", holding, "options", place=place, on=1)
    for key in ("blank-0", "blank-1", "options-1", "options-2"):
        ann.does("fill-trapping", holding, "blanks", key, text=f"Zq-holding-{key}")
    ann.does("pick-feature", holding, "options", place=2)
    ann.does("fill-trapping", holding, "own_words", "wants", text="Zq-holding-wants")
    ann.does("hx-note", vesper, group.bo.character, text="Zq-hx")
    ann.does("add-hold", vesper, label="Zq-hold", points=1)
    ann.does("write-privately", vesper, text="Zq-private")


@pytest.fixture
def life(group, veteran):
    group.set(veteran.character, stats={"sharp": 2}, harm=2)
    group.pages = []
    write_everywhere(group)
    veteran.does("improve", veteran.character, "future-playbook")
    draft = OpenDraft(group)
    group.pages = []
    draft.fill(veteran, {"playbook": "volatile", "Zq-gear-name": "", "Sixth sense": ""})
    draft.confirm(veteran)
    assert not veteran.character.trappings.exists()
    group.set(veteran.character, step="", harm=0, stats={"sharp": 0}, **dict.fromkeys(ON_THE_SHEET, ""))
    group.pages = []
    return veteran.character.past_lives.get()


def assert_reads_whole(person, life, words=WORDS):
    for route in ("past-life", "print-past-life"):
        page = person.get(route, life).text
        assert [word for word in words if word not in page] == [], route
        assert "Zq-private" not in page


def test_it_has_every_word_on_screen_and_on_paper_but_no_private_note(group, life):
    assert_reads_whole(group.ann, life)
    assert_reads_whole(group.bo, life)
    assert "Zq-private" not in str(life.sheet)
    assert group.ann.url("print-past-life", life) in group.ann.get("past-life", life).text


def test_it_survives_a_table_file_a_character_file_and_the_forced_door(group, life):
    mc = Person(group, import_table(group.mc.get("download-table").content))
    assert_reads_whole(mc, PastLife.objects.get(character__table=mc.seat.table))

    group.bo.does("bring-character", file=upload(group.ann.get("download-character", life.character).content))
    assert_reads_whole(group.bo, PastLife.objects.get(character__seat=group.bo.seat))

    choose(group, "the-forced-door")
    group.pages = []
    group.table.gamechangers.update(unlocked=True)
    group.mc.does("plan", "world", text="The Green")
    group.mc.does("plan", "maelstrom", value="the barrier")
    group.mc.does("force-the-door", value="burned-over")
    beyond = Table.objects.get(predecessor=group.table).seats.get(name="Ann")
    assert_reads_whole(Person(group, beyond), PastLife.objects.get(character__seat=beyond))


def test_one_stored_by_format_1_still_reads_from_the_database_and_from_a_file(group):
    life = PastLife.objects.create(character=group.ann.character, playbook="Harrier", sections=FORMAT_1)
    words = ["Vesper", "Harrier", "Tall", "Armor 1", "A long coat"]
    assert_reads_whole(group.bo, life, words)
    file = group.mc.get("download-table").json()
    del file["rows"]["pastlife"][0]["sheet"]
    mc = Person(group, import_table(upload(file).read()))
    assert_reads_whole(mc, PastLife.objects.get(character__table=mc.seat.table), words)


def test_a_file_with_a_damaged_one_is_refused(group):
    PastLife.objects.create(character=group.ann.character, playbook="Harrier", sheet={"name": []})
    with pytest.raises(Refused, match="damaged: the sheet of Vesper"):
        import_table(export_table(group.table.id))


def test_another_table_cannot_read_it(group, first_edition):
    life = PastLife.objects.create(character=group.ann.character, playbook="Harrier", sections=FORMAT_1)
    for route in ("past-life", "print-past-life"):
        assert first_edition.mc.get(route, life).status_code == 404


def test_its_button_gives_the_old_name_only_if_the_name_has_changed(group):
    PastLife.objects.create(character=group.ann.character, playbook="Harrier", sections=FORMAT_1)
    assert "as Vesper" not in words_in(group.ann.get("play"))
    group.set(group.ann.character, name="Dune")
    assert "The old sheet: Harrier as Vesper" in words_in(group.ann.get("play"))


def test_it_lists_no_psi_in_an_edition_that_has_none(first_edition):
    numbers, *_ = old_sheet_of(first_edition.ann.character).sections
    titles = [entry.title for entry in numbers.entries]
    assert "Armor" in titles
    assert "Ψ" not in titles
