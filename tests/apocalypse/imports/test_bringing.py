import pytest
from lxml import html

from apocalypse.exports.tables import export_table, import_table
from apocalypse.imports.forms import MOST_PASTED
from apocalypse.imports.reading import MOST_LINKS
from sheets.characters import actions as character_actions
from tests.apocalypse.imports.pasting import SITE, bring, link

ASH = link("The Hocus", name="Ash")


def report_on(person, address):
    found = html.fromstring(person.client.get(address).text).xpath("//*[@id='import-report']")
    return " ".join(found[0].text_content().split()) if found else None


def test_a_link_leads_to_a_sheet_that_is_the_players_own(group):
    response = group.ann.post("bring-character", link=link())
    tansy = group.table.characters.last()
    assert (response.status_code, response["HX-Redirect"]) == (200, tansy.get_absolute_url())
    assert (tansy.name, tansy.seat, tansy.step) == ("Tansy", group.ann.seat, "")


def test_several_that_the_mc_brings_wait_to_be_claimed_and_are_one_undo(group):
    event = group.mc.does("bring-character", link=f"{link()}\nand https://example.com/watch?v=1 then {ASH}")
    assert event.text == "brings Tansy and Ash from tznind/aw"
    assert group.table.characters.filter(seat=None).count() == 2
    group.mc.undoes(event)
    assert group.table.characters.count() == 2
    group.mc.does("redo", event)
    group.bo.does("claim", group.table.characters.get(name="Ash"))
    assert group.table.characters.get(name="Ash").seat == group.bo.seat


def test_a_repeated_link_or_command_makes_no_twin(group):
    forked = link().replace("tznind.github.io", "example.org")
    for _ in range(2):
        group.ann.post("bring-character", link=f"{link()} <{link()}> {forked}&hide_help=1", command="once")
    assert group.table.characters.filter(name="Tansy").count() == 1


@pytest.mark.parametrize("gap", [" ", "\n"])
def test_an_address_that_follows_a_link_stays_off_the_sheet(group, gap):
    for address in ("https://example.com/our%20map.png", "https://example.com/seat/ab+cd/"):
        assert bring(group.ann, f"{link(player='Ann')}{gap}{address}").notes == "Player: Ann"


@pytest.mark.parametrize("in_session", [False, True])
def test_only_hx_matches_wait_for_the_owner(group, in_session):
    cy = group.seat("Cy")
    if in_session:
        group.mc.does("start-session")
    tansy = bring(cy, link("The Lawmaker", "move_l4 move_l9_p6 ho11", hx0n="Vesper", hx0v=1, hx1n="Marrow", hx1v=0))
    waiting = html.fromstring(cy.client.get(tansy.get_absolute_url()).text).get_element_by_id("waiting").text_content()
    assert " ".join(waiting.split()).startswith("2 waiting")
    assert waiting.count("Hx: link") == 2


def test_a_playbook_that_is_already_in_play_can_be_brought(group):
    bring(group.ann, link())
    assert bring(group.bo, link(name="Yarrow")).playbook_key == "angel"


def test_whoever_brought_them_is_told_once_what_had_no_place(group):
    response = group.ann.post("bring-character", link=f"{link(player='Ann', mystery='<b>')} {ASH}")
    address = response["HX-Redirect"]
    group.bo.client.cookies["brought"] = response.cookies["brought"].value
    assert report_on(group.bo, address) is None
    report = report_on(group.ann, address)
    assert "Tansy and Ash are at the table" in report
    assert "Couldn’t place, so kept in Tansy’s notes: Player; mystery" in report
    assert report_on(group.ann, address) is None
    assert group.table.characters.get(name="Tansy").notes == "Player: Ann\n\nmystery: <b>"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" ", "Paste a character’s link"),
        ("my angel", "isn’t a link to a character"),
        ("https://example.com/jobs?role=admin", "isn’t a link to a character"),
        (SITE, "all that follows the question mark"),
        (f"{SITE}?name=Tansy", "names no playbook"),
        (link() + "&move_a", "cut short"),
        (link(name="\0"), "NUL"),
        (link("The Weaponized"), "“The Weaponized” isn’t a playbook of Burned Over"),
        (link("The Battlebabe"), "for another edition"),
        (link(aggro=None, hot="+1"), "for another edition"),
        (f"{SITE}?role=The+Navigator&mettle=2", "for another game"),
        (f"{ASH} {link('The Weaponized')}", "Link 2 of 2: “The Weaponized”"),
        (f"{ASH} {link(saga='x' * 100_001)}", "Tansy: Notes can have up to 100,000"),
        (link() + "&a=1" * 2000, "more than any sheet"),
        (" ".join(link(name=number) for number in range(MOST_LINKS + 1)), "Paste up to 20"),
        ("x" * (MOST_PASTED + 1), "1 character too long"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_refusal_names_its_cause_and_brings_nobody(group, text, cause):
    assert cause in group.ann.is_refused("bring-character", link=text)
    assert group.table.characters.count() == 2


def test_a_table_of_another_edition_says_so_before_and_after(first_edition):
    assert "this table plays First edition" in first_edition.ann.get("ask-for-links").text
    reason = first_edition.ann.is_refused("bring-character", link=link())
    assert "Tansy was made for Burned Over, and this table plays First edition" in reason


def test_nobody_is_brought_unless_there_is_room_for_all(group, monkeypatch):
    monkeypatch.setattr(character_actions, "MOST_CHARACTERS", 3)
    assert "holds up to 3 characters" in group.mc.is_refused("bring-character", link=f"{link()} {ASH}")
    assert group.table.characters.count() == 2


def test_a_playbook_that_the_table_has_written_is_found_by_its_name(group):
    playbook = {"key": "own-w", "name": "Weaponized", "moves": [], "stat_lines": [[1, 1, 0, 0, 2]]}
    table = group.table
    table.homebrew = {"playbooks.own-w": playbook}
    table.save()
    group.open_pages()
    brought = bring(group.ann, link("The Weaponized", "move_w1", scavenge_choice="option1"))
    assert (brought.playbook_key, brought.stats["weird"]) == ("own-w", 3)
    assert "move_w1: 1" in brought.notes


def test_they_survive_the_tables_file(group):
    tansy = bring(group.ann, link("The Angel", "move_a6", track_a6=2, hx0n="Moth, kind", weparm_bottom=1))
    restored = import_table(export_table(group.table_id, for_seat=group.mc.seat), "").table.characters.last()
    assert (restored.name, restored.sheet.ratings) == ("Tansy", tansy.sheet.ratings)
    assert list(restored.hx_notes.values()) == ["kind"]
