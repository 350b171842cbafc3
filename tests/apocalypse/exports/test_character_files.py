import json

import pytest

from apocalypse.demo import lay_sample_table
from apocalypse.exports.characters import export_character, import_character
from apocalypse.exports.envelope import load
from campaigns.events.changes import acting
from campaigns.seats.actions import join_table, start_table
from sheets.models import Character
from tests.support.files import upload
from tests.support.samples import FORMATS, sample


def as_played(character):
    character = Character.objects.get(id=character.id)
    return (
        character.title,
        character.playbook.name,
        character.stats,
        character.harm,
        character.sheet.ratings,
        sorted(move.name for move in character.sheet.own_moves),
        [row.title for rows in (character.items, character.trappings, character.lost_swords) for row in rows.all()],
        sorted(character.hx.values()),
    )


@pytest.mark.slow
@pytest.mark.parametrize(("edition", "late"), [("burned-over", True), ("first-edition", False)])
def test_every_sample_character_plays_the_same_at_another_table(db, edition, late):
    old, new = lay_sample_table(edition, late=late)["MC"].table, start_table("Elsewhere", edition).table
    for character in old.characters.all():
        data = export_character(character, character.seat)
        assert b"Quillfeather" not in data
        with acting(join_table(new, "Cy")) as change:
            brought = import_character(change, data)
        assert as_played(brought) == as_played(character)
        assert set(brought.outsiders) == set(brought.hx)
    new.refresh_from_db()
    assert bool(new.homebrew) == late
    assert all(entry["shelved"] for entry in new.homebrew.values())


@pytest.mark.parametrize("format_name", FORMATS)
def test_a_character_saved_in_each_format_opens_and_bringing_them_can_be_undone(group, format_name):
    data = sample(format_name, "character.json")
    event = group.ann.does("bring-character", file=upload(data))
    brought = group.table.characters.last()
    assert (brought.seat, brought.playbook.is_custom) == (group.ann.seat, True)
    assert brought.stats == load(data, "character")["character"][0]["stats"]
    played = as_played(brought)
    group.ann.does("undo", event)
    assert (group.table.characters.count(), group.table.homebrew) == (2, {})
    group.ann.does("redo", event)
    assert as_played(group.table.characters.last()) == played


def test_what_lasts_only_for_the_session_is_left_out(group):
    ann = group.ann
    ann.gains("maestros-venue", "sixth-sense", "frenzy", "visions-of-death")
    group.mc.does("start-session")
    for move in ("wealth", "sixth-sense", "frenzy"):
        ann.rolls(move, 6, 6)
    ann.rolls("visions-of-death", 1, 1)
    assert (ann.character.bonuses.count(), ann.character.holds.count()) == (2, 2)
    group.bo.does("bring-character", file=upload(ann.get("download-character", ann.character).content))
    brought = group.table.characters.last()
    assert brought.bonuses.get().label == "for this fight"
    assert str(brought.holds.get()) == "Hold 3: Frenzy"


def test_private_notes_travel_only_with_whoever_wrote_them(group):
    ann, vesper = group.ann, group.ann.character
    group.set(vesper, private_notes={group.bo.seat.id: "Zq-from-when-bo-played-her"})
    ann.does("write-privately", vesper, text="Zq-ann")
    assert "Zq-from" not in ann.get("download-character", vesper).text
    assert group.bo.get("download-character", vesper).status_code == 403
    assert "Zq-ann" not in group.mc.get("download-character", vesper).text
    group.bo.does("bring-character", file=upload(ann.get("download-character", vesper).content))
    assert group.table.characters.last().private_notes == {group.bo.seat.id: "Zq-ann"}


@pytest.mark.parametrize(
    ("sort", "values", "cause"),
    [
        ("table", {"edition": "first-edition"}, "made for First edition, and this table plays Burned Over"),
        ("table", {"homebrew": {"moves.do-battle": {"name": "Win"}}}, "would replace"),
        ("table", {"homebrew": {"moves.own-x": {"name": 3}}}, "custom moves and playbooks can’t be read"),
        ("character", {"stats": {"cool": "high"}}, "damaged"),
        ("character", {"stats": {"cool": 1, "~order": ["col"]}}, "“~order” lists “col”"),
    ],
)
def test_a_character_who_does_not_fit_is_refused_whole(group, sort, values, cause):
    file = json.loads(sample("format-1", "character.json"))
    file["rows"][sort][0].update(values)
    assert cause in group.ann.is_refused("bring-character", file=upload(file))
    assert (group.table.characters.count(), group.table.homebrew) == (2, {})
