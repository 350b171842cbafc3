import pytest

from sheets.improvements.editors.change_playbook import ChangePlaybook
from sheets.models import Character, Draft
from tests.support.files import upload
from tests.support.group import fresh, words_in


def knows(person, name, hx=2, note="", character=None):
    """Adds an outsider, and returns their id."""
    character = fresh(character or person.character)
    person.does("add-outsider", character, name=name)
    (outsider_id,) = fresh(character).outsiders.keys() - character.outsiders.keys()
    person.does("set-hx", character, outsider_id, value=hx)
    if note:
        person.does("hx-note", character, outsider_id, text=note)
    return outsider_id


def brings(group, person, name):
    """Brings a copy of Marrow from a file. Returns the event and the character."""
    file = group.bo.get("download-character", group.bo.character).content.replace(b"Marrow", name.encode())
    revision = group.table.revision
    assert person.post("bring-character", file=upload(file)).status_code < 400
    return group.table.events.filter(revision__gt=revision).first(), group.table.characters.get(name=name)


def hx_rows(character):
    character = fresh(character)
    return character.outsiders, character.hx, character.hx_notes, character.hx_parts


def test_an_arrival_is_offered_to_the_owner_alone_and_a_yes_moves_the_row(group):
    ann = group.ann
    outsider = knows(ann, "Alice", note="She stitched me")
    _, alice = brings(group, group.mc, "Bad Alice")
    assert "Hx: link “Alice” to Bad Alice?" in ann.page.text
    assert "Is this Bad Alice?" in ann.page.text
    assert "Set Hx with Marrow" in ann.page.text
    assert "and Bad Alice" not in ann.page.text
    assert "link “Alice”" not in group.bo.page.text + group.mc.page.text
    before = hx_rows(ann.character)
    assert before[0] == {outsider: "Alice"}

    linked = ann.does("link-outsider", ann.character, outsider, other=alice)
    assert hx_rows(ann.character) == ({}, {alice.id: 2}, {alice.id: "She stitched me"}, {})
    assert "Is this" not in ann.page.text
    ann.undoes(linked)
    assert hx_rows(ann.character) == before
    assert "Is this Bad Alice?" in ann.page.text


def test_a_no_is_remembered_until_it_is_undone_and_leaves_linking_by_hand(group):
    ann, marrow = group.ann, group.bo.character
    outsider = knows(ann, "Old Marrow")
    assert "Set Hx with" not in ann.page.text
    refusal = ann.does("rule-out-match", ann.character, outsider, other=marrow)
    assert ann.does("rule-out-match", ann.character, outsider, other=marrow) is None
    assert "Is this" not in ann.page.text
    assert "Set Hx with Marrow" in ann.page.text
    assert "Marrow Played by Bo Link" in words_in(ann.get("ask-link-outsider", ann.character, outsider))
    ann.undoes(refusal)
    assert "Is this Marrow?" in ann.page.text


def test_offers_follow_renaming_and_the_names_of_players_and_playbooks(group):
    ann, bo = group.ann, group.bo
    group.set(bo.character, playbook_key="angel")
    for name in ("Sorrel", "The Angel", "Robin"):
        knows(ann, name)
    assert ann.page.text.count("Is this") == 1
    bo.does("write", bo.character, "name", text="Dr Sorel")
    bo.does("rename-seat", name="Robin")
    assert ann.page.text.count("Is this Dr Sorel?") == 3


def test_what_one_sheet_has_linked_is_offered_to_the_others(group):
    cy = group.seat("Cy", "Okra")
    group.open_pages()
    knows(group.ann, "The Doc")
    assert "Is this" not in group.ann.page.text
    cy.does("link-outsider", cy.character, knows(cy, "Doc"), other=group.bo.character)
    assert "link “The Doc” to Marrow?" in group.ann.page.text


def test_the_mc_is_asked_for_an_unclaimed_sheet_until_it_is_claimed(group):
    _, alice = brings(group, group.mc, "Alice")
    knows(group.mc, "Vesper", character=alice)
    assert "Alice: Hx: link “Vesper” to Vesper?" in group.mc.page.text
    group.bo.does("claim", alice)
    assert "link “Vesper”" not in group.mc.page.text
    assert "link “Vesper”" in group.bo.page.text


def test_an_outsider_who_could_be_two_is_asked_about_once_and_again_for_a_third(group):
    ann = group.ann
    outsider = knows(ann, "Alice")
    brings(group, group.mc, "Bad Alice")
    brings(group, group.mc, "Alice")
    assert "link “Alice” to Alice or Bad Alice?" in ann.page.text
    ann.does("dismiss", thing=f"match-{ann.character.id}-{outsider}")
    assert "1 set aside" in ann.page.text
    brings(group, group.mc, "Good Alice")
    assert "set aside" not in ann.page.text


@pytest.mark.parametrize(
    ("keep", "hx", "note", "logged"),
    [
        ("", 2, "Old friend / Owes me", "Hx +2, in place of −1."),
        ("other", -1, "Owes me / Old friend", "Hx −1, in place of +2."),
    ],
)
def test_two_values_are_chosen_between_and_two_notes_are_joined(group, keep, hx, note, logged):
    ann, marrow = group.ann, group.bo.character
    ann.does("link-outsider", ann.character, knows(ann, "Bones", -1, "Owes me"), other=marrow)
    outsider = knows(ann, "Marow", 2, "Old friend")
    assert "Yes, at +2 Yes, at −1 No" in ann.page.text
    linked = ann.does("link-outsider", ann.character, outsider, other=marrow, keep=keep)
    assert hx_rows(ann.character) == ({}, {marrow.id: hx}, {marrow.id: note}, {})
    assert linked.detail == logged


def test_a_note_with_no_room_goes_to_the_sheets_notes(group):
    ann, marrow = group.ann, group.bo.character
    ann.does("write", ann.character, "notes", text="Owes a pump")
    ann.does("hx-note", ann.character, marrow, text="b" * 300)
    ann.does("link-outsider", ann.character, knows(ann, "Bones", note="a" * 300), other=marrow)
    assert ann.character.hx_notes == {marrow.id: "a" * 300}
    assert ann.character.notes == "Owes a pump\n\nHx with Marrow: " + "b" * 300


def test_a_part_in_the_history_moves_and_a_second_is_kept_as_words(group):
    ann, marrow = group.ann, group.bo.character
    playbook = next(each for each in group.table.rules.playbooks.values() if len(each.history) > 1)
    first, second = playbook.history[:2]
    group.set(ann.character, playbook_key=playbook.key)
    outsider = knows(ann, "Bones")
    ann.does("give-part", ann.character, outsider, value=0)
    ann.does("hx-note", ann.character, marrow, text="Owes me")
    ann.does("give-part", ann.character, marrow, value=1)
    ann.does("link-outsider", ann.character, outsider, other=marrow)
    assert ann.character.hx_parts == {marrow.id: first.text}
    assert ann.character.hx_notes == {marrow.id: f"{first.text} / Owes me / {second.text}"}


def test_undoing_an_arrival_brings_back_the_outsiders_who_were_linked_to_it(group):
    ann, mc = group.ann, group.mc
    outsider = knows(ann, "Alice", note="She stitched me")
    before = hx_rows(ann.character)
    arrival, alice = brings(group, mc, "Bad Alice")
    ann.does("link-outsider", ann.character, outsider, other=alice)
    linked = hx_rows(ann.character)
    assert "links “Alice” in their Hx to Bad Alice" in mc.undoes(arrival)
    assert hx_rows(ann.character) == before
    mc.does("redo", arrival)
    assert hx_rows(ann.character) == linked


def test_so_does_undoing_the_typing_in_of_a_sheet(group):
    ann, mc = group.ann, group.mc
    outsider = knows(ann, "Alice", note="She stitched me")
    before = hx_rows(ann.character)
    mc.post("make-character")
    alice = group.table.characters.last()
    mc.post("type-in", alice, name="Bad Alice")
    typing_in = group.table.events.get(text__contains="is typed in")
    assert "Is this Bad Alice?" in ann.page.text
    ann.does("link-outsider", ann.character, outsider, other=alice)
    mc.undoes(typing_in)
    assert hx_rows(ann.character) == before


def test_an_arrival_is_still_one_undo_once_its_own_offers_are_answered(group):
    group.bo.does("set-hx", group.bo.character, group.ann.character, value=1)
    knows(group.bo, "Marow")
    arrival, alice = brings(group, group.mc, "Alice")
    ids = {name: id for id, name in alice.outsiders.items()}
    group.mc.does("link-outsider", alice, ids["Vesper"], other=group.ann.character)
    group.mc.does("rule-out-match", alice, ids["Marow"], other=group.bo.character)
    group.mc.undoes(arrival)
    assert not Character.objects.filter(id=alice.id).exists()


def test_deleting_a_linked_character_gives_the_outsider_back_for_their_return(group):
    ann = group.ann
    _, alice = brings(group, group.mc, "Bad Alice")
    ann.does("link-outsider", ann.character, knows(ann, "Alice", note="She stitched me"), other=alice)
    ann.does("shift-hx", ann.character, alice, amount=1)
    group.mc.does("delete-character", alice)
    (outsider,) = ann.character.outsiders
    assert hx_rows(ann.character) == ({outsider: "Alice"}, {outsider: 3}, {outsider: "She stitched me"}, {})
    brings(group, group.mc, "Bad Alice")
    assert "Is this Bad Alice?" in ann.page.text


def test_a_link_is_not_redone_to_someone_who_has_gone(group):
    ann = group.ann
    outsider = knows(ann, "Alice")
    arrival, alice = brings(group, group.mc, "Bad Alice")
    linked = ann.does("link-outsider", ann.character, outsider, other=alice)
    ann.undoes(linked)
    deletion = group.mc.does("delete-character", alice)
    assert "deletes Bad Alice" in ann.is_refused("redo", linked)
    group.mc.undoes(deletion)
    group.mc.undoes(arrival)
    assert "brings Bad Alice" in ann.is_refused("redo", linked)


def test_deletions_are_not_undone_or_redone_so_as_to_hide_a_linked_row(group):
    ann, mc, marrow = group.ann, group.mc, group.bo.character
    first_deletion = mc.does("delete-character", marrow)
    mc.undoes(first_deletion)
    ann.does("link-outsider", ann.character, knows(ann, "Bones"), other=marrow)
    assert "links “Bones”" in mc.is_refused("redo", first_deletion)
    owners_deletion = mc.does("delete-character", ann.character)
    mc.does("delete-character", marrow)
    assert "deletes Marrow" in mc.is_refused("undo", owners_deletion)


def test_stale_and_impossible_links_are_refused(group):
    ann, marrow = group.ann, group.bo.character
    outsider = knows(ann, "Marrow")
    assert "Only Vesper’s player" in group.bo.is_refused("link-outsider", ann.character, outsider, other=marrow)
    assert "no Hx with themselves" in ann.is_refused("link-outsider", ann.character, outsider, other=ann.character)
    assert "no longer at the table" in ann.is_refused("link-outsider", ann.character, outsider, other="gone")
    ann.does("link-outsider", ann.character, outsider, other=marrow)
    for route in ("link-outsider", "rule-out-match"):
        assert "already been linked" in ann.is_refused(route, ann.character, outsider, other=marrow)
    stale = ann.client.get(ann.url("ask-link-outsider", ann.character, outsider), headers={"HX-Request": "true"})
    assert "already been linked" in stale.json()["error"]


def test_an_arrival_is_not_undone_over_a_linked_hx_that_has_changed_since(group):
    ann, mc = group.ann, group.mc
    outsider = knows(ann, "Alice", note="She stitched me")
    before = hx_rows(ann.character)
    arrival, alice = brings(group, mc, "Bad Alice")
    ann.does("link-outsider", ann.character, outsider, other=alice)
    shift = ann.does("shift-hx", ann.character, alice, amount=1)
    assert "knows Bad Alice better" in mc.is_refused("undo", arrival)
    ann.undoes(shift)
    mc.undoes(arrival)
    assert hx_rows(ann.character) == before


def test_a_row_that_a_change_of_playbook_is_to_keep_is_kept_once_linked(group):
    ann, marrow = group.ann, group.bo.character
    outsider = knows(ann, "Bones")
    ann.post("switch-playbook", ann.character)
    draft = ann.character.drafts.get()
    Draft.objects.filter(id=draft.id).update(values={f"keep.hx-{outsider}": "1"})
    linked = ann.does("link-outsider", ann.character, outsider, other=marrow)
    assert ChangePlaybook(fresh(draft)).said(f"keep.hx-{marrow.id}")
    ann.undoes(linked)
    assert fresh(draft).values == {f"keep.hx-{outsider}": "1"}
