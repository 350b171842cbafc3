"""What is on the printouts. tests/browser/test_print.py checks how they come out."""

import pytest
from django.utils.html import escape


@pytest.mark.parametrize("edition", ["group", "first_edition"])
def test_every_move_and_trapping_can_be_printed(request, edition):
    group = request.getfixturevalue(edition)
    ann, rules = group.ann, group.table.rules
    group.pages = []
    for key in rules.trappings:
        ann.does("acquire", ann.character, "trapping", key)
    moves = [move for move in rules.moves.values() if move.kind in ("playbook", "standard", "advanced")]
    group.set(ann.character, moves={move.key: True for move in moves})
    page = ann.get("print-character", ann.character).text
    assert [each.name for each in (*moves, *rules.trappings.values()) if escape(each.name) not in page] == []
    assert "We have no definition" not in page


def test_private_notes_are_printed_for_nobody(group):
    group.ann.does("write-privately", group.ann.character, text="I sold the pump")
    group.ann.does("write", group.ann.character, "notes", text="Gravel owes us")
    for person in (group.ann, group.bo, group.mc):
        page = person.get("print-character", group.ann.character).text
        assert "Gravel owes us" in page
        assert "I sold the pump" not in page


def test_a_machine_that_is_still_being_built_can_be_printed(group):
    group.mc.does("make-machine")
    assert "still being built" in group.mc.get("print-machine", group.table.machines.get()).text
