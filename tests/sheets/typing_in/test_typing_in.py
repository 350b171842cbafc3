import re
from html import unescape

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from moves import rulebook
from sheets.trappings.supplies import supplies_of
from tests.support.group import Group, fresh


def newcomer(group):
    cy = group.seat("Cy")
    cy.does("make-character")
    return cy


@pytest.fixture
def cy(group):
    return newcomer(group)


def screen(person, **ticked):
    response = person.get("type-in-fields", person.character, **ticked)
    assert response.status_code == 200
    return unescape(response.content.decode())


def named(html, label):
    """The name of the field that has this label."""
    tag = re.search(rf'<[^<]*aria-label="{re.escape(label)}"', html)[0]
    return re.search(r'name="([^"]+)"', tag)[1]


def box(html, label):
    """The name of the first box beside these words."""
    return re.search(rf'name="([^"]+)"[^<]*>\s*(?:<span>)?\s*{re.escape(label)}\s*<', html)[1]


def test_a_whole_sheet_is_one_event_with_nothing_counted_twice(group, cy):
    html = screen(cy, playbook="angel", move_refuge="on")
    typed = {
        box(html, "+1 Cool (up to +3)"): "on",
        box(html, "Crude pistol"): "on",
        named(html, "Crude pistol: Ammo left"): "1",
        box(html, "Armored clothes"): "on",
        box(html, "A place to live"): "",
        named(html, "Angel kit: Named supplies, one to a line"): "Bandages x2\r\n3 splints\r\nMorphine",
        box(html, "Tunnels"): "on",
        named(html, "Refuge: Where it is"): "Under the dam\r\nKnock twice",
        named(html, "Hx with Vesper"): "−2",
        named(html, "History with Vesper"): "She ran",
    }
    event = cy.does(
        "type-in",
        cy.character,
        playbook="angel",
        name="Okra",
        pronouns="she",
        cool="+2",
        hard="−1",
        marks_cool=3,
        rating_armor=1,
        rating_psi=1,
        rating_barter="-1",
        harm_taken=2,
        stabilized="on",
        xp_marked=4,
        move_refuge="on",
        borrowed_0="chaotic-presence",
        scavenge_angel=1,
        other_gear="Fire axe (3-harm hand messy)\r\n\r\nA tin of peaches",
        outsider_0="Alice",
        outsider_0_hx="+3",
        notes="One\r\nTwo",
        **typed,
    )
    okra = cy.character
    assert (okra.step, okra.name, okra.pronouns, okra.notes) == ("", "Okra", "she", "One\nTwo")
    assert (okra.stats["cool"], okra.stats["hard"], okra.marks) == (2, -1, {"cool": 3})
    assert [okra.sheet.rating(name) for name in ("armor", "psi", "barter")] == [1, 1, -1]
    assert (okra.harm, okra.stabilized, okra.xp, list(okra.improvements)) == (2, True, 4, ["angel-1"])
    assert set(okra.moves) == {"refuge", "chaotic-presence"}
    assert okra.scavenge == okra.playbook.scavenge[1].text
    items = {item.name: item for item in okra.items.all()}
    assert set(items) == {"Crude pistol", "Armored clothes", "Clothes and oddments", "Fire axe", "A tin of peaches"}
    assert (items["Crude pistol"].count, items["Fire axe"].harm, items["Fire axe"].tags) == (1, 3, "hand, messy")
    kit, refuge = okra.trappings.all()
    assert [(each.name, each.count) for each in supplies_of(kit)] == [("Bandages", 2), ("splints", 3), ("Morphine", 1)]
    assert [feature.text for _, feature in refuge.built.picked()] == ["Tunnels"]
    assert list(refuge.blanks.values()) == ["Under the dam\nKnock twice"]
    vesper, (alice,) = group.ann.character.id, okra.outsiders
    assert (okra.hx[vesper], okra.hx_notes[vesper], okra.hx[alice]) == (-2, "She ran", 3)
    assert not okra.decisions.exists()

    cy.undoes(event)
    assert (cy.character.step, cy.character.items.count()) == ("playbook", 0)


def test_what_a_tick_brings_is_laid_out_and_so_is_what_that_brings(cy):
    assert "Refuge: Where it is" not in screen(cy, playbook="angel")
    refuge = screen(cy, playbook="angel", move_refuge="on")
    assert "Ambulance: What it is called" not in refuge
    deeper = screen(cy, playbook="angel", move_refuge="on", **{box(refuge, "An ambulance"): "on"})
    assert "Ambulance: What it is called" in deeper
    assert "Members, by name" in screen(cy, playbook="angel", **{"box_angel-7": "on"})
    assert "Refuge: Where it is" in screen(cy, playbook="", borrowed_0="refuge")


def test_lists_grow_as_they_are_filled(cy):
    assert "Borrowed move 2" not in screen(cy, playbook="")
    html = screen(cy, playbook="", borrowed_0="refuge", outsider_1="on", added_0="dog")
    assert all(label in html for label in ("Borrowed move 2", "Who else (4)", "Another trapping 2"))


def test_highlights_debilities_and_advanced_moves(first_edition):
    cy = newcomer(first_edition)
    ticked = {"playbook": "angel", "box_future-advance-three": "on"}
    assert "advanced_" not in screen(cy, playbook="angel")
    advanced = re.search(r'name="advanced_([^"]+)"', screen(cy, **ticked))[1]
    more = {f"advanced_{advanced}": "on"}
    cy.does("type-in", cy.character, highlight_hot="on", debility_0="on", rating_barter=7, **ticked, **more)
    made = cy.character
    assert (made.highlights, list(made.advanced), made.barter) == (["hot"], [advanced], 7)
    assert list(made.debilities) == [first_edition.table.rules.debilities[0].name]


@pytest.mark.parametrize(
    ("typed", "field", "error"),
    [
        ({"cool": "two"}, "cool", "Cool: Give a whole number from −9 to 9."),
        ({"marks_hard": 4}, "marks_hard", "Marks on Hard: Give a whole number from 0 to 3."),
        ({"playbook": "?"}, "playbook", "Playbook: Choose one, or “None of these”."),
        ({"playbook": "tinker"}, "playbook", "Playbook: That isn’t on this table. Choose again."),
        ({"borrowed_0": "nothing"}, "borrowed_0", "Borrowed move 1: That isn’t on this table. Choose again."),
        ({"outsider_0_hx": 1}, "outsider_0", "Who else (1): Say who this Hx is with."),
        ({"name": "x" * 82}, "name", "Name: That is 2 characters too long. It takes at most 80 characters."),
        ({"other_gear": "Bomb (99-harm)"}, "other_gear", "99-harm is too much. The most is 20."),
        ({"other_gear": "Nail\n" * 201}, "other_gear", "That is 201 things. A sheet holds at most 200."),
    ],
)
def test_a_refusal_names_the_field_and_the_cause(cy, typed, field, error):
    answer = cy.post("type-in", cy.character, **{"playbook": "angel", **typed}).json()
    assert answer["field"] == field
    assert answer["error"].endswith(error)
    assert cy.character.step


def test_a_kept_choice_that_has_left_its_menu_is_still_drawn(cy):
    assert "Choose a playbook" in screen(cy, playbook="tinker")
    assert "Borrowed move 1" in screen(cy, playbook="angel", borrowed_0="refuge", added_0="nothing")


@pytest.mark.parametrize(("keeps", "notes"), [("on", "Mine\n\nRefuge: the dam"), ("", "Mine")])
def test_words_whose_field_has_gone_join_the_notes(cy, keeps, notes):
    cy.does("type-in", cy.character, playbook="", notes="Mine", strays="Refuge: the dam", keeps_strays=keeps)
    assert cy.character.notes == notes


def test_sending_twice_enters_it_once(cy):
    for _ in range(2):
        assert cy.post("type-in", cy.character, command="once", playbook="angel").status_code == 204
    assert "already made" in cy.is_refused("type-in", cy.character, playbook="angel")
    assert cy.character.trappings.count() == 1


def test_who_may_open_the_screen(group, cy):
    assert b"Type in your sheet" in cy.get("type-in-screen", cy.character).content
    assert cy.get("ask-type-in", cy.character)["HX-Redirect"] == cy.url("type-in-screen", cy.character)
    for route in ("type-in-screen", "type-in-fields"):
        assert group.bo.get(route, cy.character).status_code == 403
    made = group.ann.character
    assert group.ann.get("type-in-screen", made).url == made.get_absolute_url()


def test_the_mc_types_in_an_unclaimed_character(group):
    group.mc.does("make-character")
    spare = group.table.characters.last()
    assert b"Type in your sheet" in group.mc.get("type-in-screen", spare).content
    group.mc.does("type-in", spare, playbook="angel", name="Okra", sharp="+2")
    assert (fresh(spare).seat, fresh(spare).step, fresh(spare).stats["sharp"]) == (None, "", 2)


TINKER = """
format = 1
edition = "burned-over"

[playbooks.tinker]
name = "Tinker"
text = "You mend things."
stat_lines = [[1, 2, 0, 1, -1]]
moves = ["Sixth sense"]
improvement_cost = 9
trappings = [{ kind = "trapping", key = "cart" }]

[trappings.cart]
name = "Cart"
kind = "vehicle"
blanks = ["What pulls it?"]
"""


def test_a_tables_own_playbook_is_laid_out_like_any_other(group, cy):
    group.mc.does("import-homebrew", file=SimpleUploadedFile("tinker.toml", TINKER.encode()))
    key = re.search(r'value="([^"]+)"\s*>Tinker<', screen(cy))[1]
    html = screen(cy, playbook=key)
    typed = {named(html, "Cart: What pulls it?"): "A mule", named(html, "Cart: Armor"): "2"}
    cy.does("type-in", cy.character, playbook=key, xp_marked=8, **typed)
    cart = cy.character.trappings.get()
    assert (cy.character.xp, list(cart.blanks.values()), cart.built.numbers["armor"]) == (8, ["A mule"], 2)


@pytest.mark.sweep
@pytest.mark.parametrize("edition", rulebook.edition_keys())
def test_every_playbook_with_everything_ticked_and_written_arrives_whole(db, monkeypatch, edition):
    monkeypatch.setattr(Group, "checks_every_page", False)
    group = Group(edition)
    for playbook in group.table.rules.playbooks_on_offer:
        group.mc.does("make-character")
        character, typed = group.table.characters.last(), {"playbook": playbook.key}
        for _ in range(4):
            html = group.mc.get("type-in-fields", character, **typed).content.decode()
            typed |= dict.fromkeys(re.findall(r'type="checkbox"[^>]*name="([^"]+)"', html), "on")
        ids = re.findall(r' id="([^"]+)"', html)
        assert len(ids) == len(set(ids))
        texts = re.findall(r'name="((?:start|move|box)_[^"]+)"[^>]*data-most', html)
        words = {name: f"word{place}z" for place, name in enumerate(texts)}
        group.mc.does("type-in", character, **typed, **words)

        made = fresh(character)
        stored = str([made.notes, *made.items.values(), *made.trappings.values()])
        assert [name for name, word in words.items() if word not in stored] == []
        assert [name for name, word in words.items() if "_blank" in name and word in made.notes] == []
        assert set(playbook.moves) <= set(made.moves)
        assert made.trappings.count() == html.count(": What it is called")
        assert not made.decisions.exists()
        assert not any(made.stats.values())
        group.mc.does("delete-character", made)


def test_hold_is_typed_beside_the_move_that_gave_it(first_edition):
    cy = newcomer(first_edition)
    assert "Hold: Leadership" not in screen(cy, playbook="angel")
    html = screen(cy, playbook="angel", borrowed_0="leadership")
    typed = {named(html, "Hold: Leadership"): 2, named(html, "Hold: Read a person"): 1}
    cy.does("type-in", cy.character, playbook="angel", borrowed_0="leadership", **typed)
    assert {hold.label: hold.points for hold in cy.character.holds.all()} == {"Leadership": 2, "Read a person": 1}
    assert list(cy.character.moves) == ["leadership"]


@pytest.mark.parametrize("edition", ["first-edition", "second-edition"])
def test_a_holding_that_includes_its_gang_takes_members(db, edition):
    cy = newcomer(Group(edition))
    field = named(screen(cy, playbook="hardholder"), "Holding: Gang members, by name")
    cy.does("type-in", cy.character, playbook="hardholder", **{field: "Foster\r\nMice"})
    assert "Foster\nMice" in [each.blanks.get("members") for each in cy.character.trappings.all()]


def test_a_count_that_goes_up_is_not_called_left(cy):
    assert 'aria-label="Pack: Defiance"' in screen(cy, playbook="harrier")
    assert 'aria-label="Angel kit: Stock left"' in screen(cy, playbook="angel")


def test_lines_written_before_coming_to_the_screen_stay_lines(group, cy):
    group.set(cy.character, look="Tall\nTired")
    assert ">Tall\nTired</textarea>" in screen(cy, playbook="angel")
    cy.does("type-in", cy.character, playbook="angel", look="Tall\r\nTired")
    assert cy.character.look == "Tall\nTired"
