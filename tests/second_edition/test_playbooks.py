"""The second edition's Hx round, specials, trappings and improvements."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from apocalypse.demo.cast import make_picks
from apocalypse.exports.characters import export_character, import_character
from apocalypse.exports.tables import export_table, import_table
from campaigns.events.changes import acting
from campaigns.models import Threat
from moves.rules.schema import standing
from sheets.improvements.actions import boxes
from tests.support.drafts import OpenDraft
from tests.support.files import without_ids
from tests.support.group import Group, answer_yes, fresh, words_in

BUSKER = """
edition = "second-edition"

[playbooks.busker]
name = "Busker"
stat_lines = [[1, 0, 2, 1, -1]]
moves = ["work-the-crowd"]
gigs = ["Play a wake"]
history = [{ question = "Who hums along?", text = "They hum along.", hx = 2 }]
hx_instead = 0

[moves.work-the-crowd]
name = "Work the crowd"
use.text = "You see who is watching."
use.effects = [{ kind = "call_for", move = "Read a sitch" }]
"""


@pytest.fixture
def group(db):
    return Group("second-edition")


def plays(group, person, playbook, **fields):
    group.set(person.character, playbook_key=playbook, **fields)
    return person


def trapping_of(person, name):
    return next(each for each in person.character.trappings.all() if each.plan.name == name)


def picks_feature(person, trapping, key, text, *, on=True):
    group = next(group for group in trapping.plan.groups if group.key == key)
    place = [feature.text for feature in group.features].index(text)
    return person.does("pick-feature", trapping, key, place=place, on="true" if on else "false")


def improves(group, person, words):
    group.set(person.character, improvements_owed=1)
    key = next(key for key, box in boxes(person.character).items() if words in box.text)
    return person.does("improve", person.character, key)


def walks_to_hx(group, playbook):
    cy = group.seat("Cy")
    cy.does("make-character")
    cy.does("choose-playbook", cy.character, playbook)
    cy.does("choose-stat-line", cy.character, value=0)
    with acting(cy.seat) as change:
        make_picks(change, cy.character)
    group.open_pages()
    group.set(cy.character, name="Dune")
    cy.does("go-to-step", cy.character, "hx")
    return cy


@pytest.mark.parametrize("playbook", ["hardholder", "maestro-d"])
def test_the_walk_offers_a_vehicle_below_the_playbooks_own_trapping(group, playbook):
    cy = group.seat("Cy")
    cy.does("make-character")
    cy.does("choose-playbook", cy.character, playbook)
    group.set(cy.character, step="trappings")
    cy.decides("Vehicle")
    own, vehicle = cy.character.trappings.all()
    page = cy.get("play").text
    assert page.index(f"panel-{own.id}") < page.index("A vehicle, if the MC") < page.index(f"panel-{vehicle.id}")


def test_example_06_the_hx_round_changes_only_the_askers_sheet(group):
    doomed, witness, silent = group.ann.character, group.bo.character, group.seat("Di", "Okra").character
    cy = walks_to_hx(group, "angel")
    assert "Who is on course to wreck themselves?" in cy.get("play").text
    group.ann.does("volunteer", cy.character, volunteer=doomed, place=0)
    cy.does("give-part", cy.character, doomed, value=0)
    cy.does("give-part", cy.character, witness, value=2)
    cy.does("finish-creation", cy.character, check=1)
    assert cy.character.hx == {doomed.id: -2, witness.id: 3, silent.id: 1}
    assert [fresh(other).hx for other in (doomed, witness, silent)] == [{}, {}, {}]


def test_a_question_takes_one_character_unless_any_number_can_answer(group):
    cy = walks_to_hx(group, "hocus")
    vesper, marrow = group.ann.character, group.bo.character
    cy.does("give-part", cy.character, vesper, value=0)
    cy.does("give-part", cy.character, marrow, value=0)
    cy.does("give-part", cy.character, vesper, value=1)
    assert "Only one character" in cy.is_refused("give-part", cy.character, marrow, value=1)
    assert cy.character.hx == {vesper.id: 3, marrow.id: 2}


def test_a_question_stays_answered_whatever_the_note_says(group):
    cy = walks_to_hx(group, "hocus")
    vesper, marrow = group.ann.character, group.bo.character
    cy.does("give-part", cy.character, vesper, value=1)
    cy.does("hx-note", cy.character, vesper, text="A moth at a lamp")
    assert "Only one character" in cy.is_refused("give-part", cy.character, marrow, value=1)
    assert "Vesper has this part" in cy.get("play").text
    cy.does("give-part", cy.character, vesper, value=2)
    cy.does("give-part", cy.character, marrow, value=1)
    assert (cy.character.hx, cy.character.hx_notes[vesper.id]) == ({vesper.id: 1, marrow.id: 3}, "A moth at a lamp")


def test_the_battlebabe_takes_silence_for_a_no(group):
    cy = walks_to_hx(group, "battlebabe")
    cy.does("give-part", cy.character, group.ann.character, value=0)
    cy.does("finish-creation", cy.character, check=1)
    assert cy.character.hx == {group.ann.character.id: -1, group.bo.character.id: 3}


def test_the_skinner_chooses_for_each_of_the_rest(group):
    cy = walks_to_hx(group, "skinner")
    cy.does("give-part", cy.character, group.ann.character, value=4)
    assert "No Hx chosen with Marrow" in words_in(cy.post("finish-creation", cy.character, check=1))
    cy.does("give-part", cy.character, group.bo.character, value=3)
    assert "isn’t part of" in cy.is_refused("give-part", cy.character, group.bo.character, value=5)
    cy.does("finish-creation", cy.character, check=1)
    assert cy.character.hx == {group.ann.character.id: -1, group.bo.character.id: 1}


def test_the_questions_come_back_for_a_latecomer(group):
    ann = plays(group, group.ann, "chopper", hx={group.bo.character.id: 1})
    assert "Who fancies their chances" not in ann.page.text
    cy = walks_to_hx(group, "angel")
    assert "Who fancies their chances" in ann.page.text
    ann.does("give-part", ann.character, cy.character, value=1)
    assert "Who fancies their chances" not in ann.page.text


def test_first_highlights_come_from_the_highest_hx_and_the_mc(group):
    cy = walks_to_hx(group, "angel")
    cy.does("give-part", cy.character, group.bo.character, value=2)
    cy.does("finish-creation", cy.character)
    group.mc.does("start-session")
    asked = cy.character.prompts.filter(kind="highlight", done=False)
    assert [prompt.answerer for prompt in asked] == [group.bo.character, None]


def test_the_maestros_special_offers_the_partners(group):
    ann, bo = plays(group, group.ann, "maestro-d"), plays(group, group.bo, "angel")
    ann.rolls("maestro-d-special", target=bo.character)
    prompt = bo.character.prompts.get()
    assert "After Maestro D’ special: Angel special" in bo.page.text
    dialog = bo.get("move", "angel-special", character=bo.character.id, prompt=prompt.id)
    assert answer_yes(dialog)["target"] == ann.character.id
    bo.rolls("angel-special", target=ann.character, prompt=prompt)
    assert (bo.character.hx_with(ann.character.id), fresh(prompt).done) == (3, True)


def test_undoing_the_maestros_special_takes_back_the_offer_unless_it_was_taken_up(group):
    ann, bo = plays(group, group.ann, "maestro-d"), plays(group, group.bo, "gunlugger")
    card = ann.rolls("maestro-d-special", target=bo.character)
    taken_up = bo.rolls("gunlugger-special", target=ann.character, prompt=bo.character.prompts.get())
    assert "Marrow uses Gunlugger special" in group.mc.is_refused("undo", card.event)
    group.mc.undoes(taken_up.event)
    group.mc.undoes(card.event)
    assert not bo.character.prompts.exists()
    assert not bo.character.bonuses.exists()


def test_the_battlebabe_cancels_the_maestros_special(group):
    ann, bo = plays(group, group.ann, "maestro-d"), plays(group, group.bo, "battlebabe")
    assert "cancels it" in ann.rolls("maestro-d-special", target=bo.character).result.text
    assert not bo.character.prompts.exists()


def test_a_partner_with_no_special_is_offered_nothing(group):
    plays(group, group.ann, "maestro-d").rolls("maestro-d-special", target=group.bo.character)
    assert not group.bo.character.prompts.exists()


def test_a_weak_healing_touch_calls_for_opening_your_brain_until_it_is_helped(group):
    ann, bo = group.ann, group.bo
    ann.gains("healing-touch")
    group.set(bo.character, harm=2)
    card = ann.rolls("healing-touch", 4, 5, target=bo.character)
    assert (bo.character.harm, ann.character.prompts.get().move) == (1, "open-your-brain")
    bo.steps_in(card, "help", 6, 6)
    assert (bo.character.harm, ann.character.prompts.count()) == (1, 0)


@pytest.mark.parametrize(
    ("move", "rolled", "stat"),
    [
        ("sixth-sense", "open-your-brain", "sharp"),
        ("ice-cold", "go-aggro", "cool"),
        ("ice-cold", "sucker-someone", "cool"),
        ("casual-brain-receptivity", "read-a-person", "weird"),
        ("battle-hardened", "stand-overwatch", "hard"),
        ("you-call-this-hot", "act-under-fire", "hot"),
        ("spooky-intense", "bait-a-trap", "weird"),
    ],
)
def test_a_stand_in_is_rolled_by_itself(group, move, rolled, stat):
    group.ann.gains(move)
    assert group.ann.rolls(rolled, 3, 4).stat == stat


def known_npc(group, name="Tallow", **fields):
    npc = Threat.objects.create(table=group.table, name=name, revealed=True, **fields)
    group.open_pages()
    return npc


def test_ice_cold_rolls_the_stat_that_fits_its_target(group):
    ann, marrow = group.ann, group.bo.character
    ann.gains("ice-cold")
    group.set(ann.character, stats={"cool": 3}, hx={marrow.id: -1})
    assert "Whichever fits" in ann.get("move", "go-aggro", character=ann.character.id).text
    assert ann.rolls("go-aggro", 3, 4, target=marrow, way="").total == 6
    assert ann.rolls("go-aggro", 3, 4, target=known_npc(group), way="").total == 10
    assert ann.rolls("sucker-someone", 3, 4, target=marrow).stat == "hx"
    assert ann.rolls("go-aggro", 3, 4, target=marrow, way="hard").stat == "hard"


def test_ice_cold_speaks_up_if_a_character_is_named_after_the_roll(group):
    group.ann.gains("ice-cold")
    card = group.ann.rolls("go-aggro", 3, 4)
    group.ann.does("name-target", card, target=group.bo.character)
    assert "Ice cold rolls Hx against" in group.ann.page.text


def test_poison_harms_an_npc_and_only_the_mc_reads_their_numbers(group):
    ann, npc = group.ann, known_npc(group, armor=2)
    ann.gains("just-give-me-a-motive")
    group.load_pages()
    card = ann.rolls("just-give-me-a-motive", 4, 5, target=npc)
    assert (card.stat, fresh(npc).harm) == ("hard", 2)
    helping = group.bo.steps_in(card, "help", 6, 6)
    assert fresh(npc).harm == 4
    assert "Tallow suffers 4" in group.mc.get("play").text
    assert "Tallow suffers" not in ann.page.text
    group.mc.undoes(helping.event)
    assert fresh(npc).harm == 2
    group.mc.undoes(card.event)
    assert fresh(npc).harm == 0


def test_poison_follows_the_npc_who_is_named_afterwards(group):
    ann, first, second = group.ann, known_npc(group), known_npc(group, "Wick")
    ann.gains("just-give-me-a-motive")
    card = ann.rolls("just-give-me-a-motive", 5, 5)
    ann.does("name-target", card, target=first)
    assert fresh(first).harm == 4
    ann.does("name-target", card, target=second)
    assert (fresh(first).harm, fresh(second).harm) == (0, 4)


def test_a_missed_brain_scan_harms_an_npc(group):
    npc = known_npc(group, armor=1)
    group.ann.gains("deep-brain-scan")
    group.ann.rolls("deep-brain-scan", 1, 1, target=npc)
    assert fresh(npc).harm == 1


def switches_on(person, card, words):
    place = next(place for place, each in enumerate(card.all_modifiers) if words in each.label)
    person.does("switch-modifier", card, place=place, on=1)


def test_the_implant_syringe_adds_to_brainer_moves_and_no_others(group):
    ann, bo = group.ann, group.bo
    ann.gains("deep-brain-scan", "direct-brain-whisper-projection", "implant-syringe")
    scan = ann.rolls("deep-brain-scan", 1, 1, target=bo.character)
    assert bo.character.harm == 1
    switches_on(ann, scan, "Implant syringe")
    assert (bo.character.harm, bo.character.hx_with(ann.character.id)) == (2, 2)
    whisper = ann.rolls("direct-brain-whisper-projection", 5, 5)
    switches_on(ann, whisper, "Implant syringe")
    assert [amount for _, amount in fresh(whisper).blow.extras] == [1]
    assert not any("syringe" in each.label for each in ann.rolls("go-aggro", 5, 5).all_modifiers)


def test_puppet_strings_harm_a_tagged_npc(group):
    ann, npc = group.ann, known_npc(group)
    ann.gains("in-brain-puppet-strings", "implant-syringe")
    card = ann.rolls("in-brain-puppet-strings", 6, 6, target=npc)
    switches_on(ann, card, "Implant syringe")
    ann.picks(card, "Deal them 1 harm")
    assert fresh(npc).harm == 2


def test_a_gun_is_hi_powered_in_one_way(group):
    ann = group.ann
    ann.gains("custom-firearm")
    gun = trapping_of(ann, "Custom firearm")
    for text in ("Scoped, for harm", "Hi-powered, for range", "Hi-powered, for harm"):
        picks_feature(ann, gun, "options", text)
    assert [feature.text for _, feature in fresh(gun).built.picked()] == ["Hi-powered, for harm", "Scoped, for harm"]


def test_a_holdings_garage_gives_vehicles_to_build(group):
    ann = group.ann
    ann.gains("holding")
    assert "The holding’s garage" in ann.page.text
    ann.picks(ann.rolls("holdings-garage"), "battle vehicle")
    assert len(ann.character.sheet.of_kind("vehicle")) == 1


def built(character):
    return [(each.title, each.built.numbers, each.built.words) for each in character.trappings.all()]


@pytest.mark.parametrize("playbook", ["battlebabe", "hardholder", "maestro-d"])
def test_trappings_and_answers_come_back_from_a_file(group, playbook):
    cy = walks_to_hx(group, playbook)
    cy.does("give-part", cy.character, group.ann.character, value=0)
    cy.does("finish-creation", cy.character)
    data = export_table(group.table_id)
    assert without_ids(export_table(import_table(data).table_id), leave_out=1) == without_ids(data)
    with acting(Group("second-edition").seat("Di").seat) as change:
        brought = import_character(change, export_character(cy.character, cy.seat))
    assert built(fresh(brought)) == built(cy.character)
    assert set(brought.hx_parts) < set(brought.outsiders)


def test_gigs_are_typed_into_a_custom_playbook(group):
    group.mc.does("write-homebrew", "playbooks", value="skinner")
    draft = OpenDraft(group)
    draft.fill(group.mc, {"Gigs": "Play a wake\n\n Sing the cows home "})
    draft.confirm(group.mc)
    assert ("Play a wake", "Sing the cows home") in [each.gigs for each in group.table.rules.playbooks.values()]


def test_leadership_gives_forward_and_no_hold(group):
    group.ann.gains("leadership")
    group.ann.rolls("leadership", 5, 5)
    assert [bonus.amount for bonus in group.ann.character.bonuses.all()] == [1]
    assert not group.ann.character.holds.exists()


def test_an_attraction_is_the_main_one_or_a_side_one_and_never_both(group):
    ann = group.ann
    ann.gains("establishment")
    place = trapping_of(ann, "Establishment")
    picks_feature(ann, place, "main", "music")
    picks_feature(ann, place, "sides", "drinks")
    picks_feature(ann, place, "main", "drinks")
    words = fresh(place).built.words
    assert (words["attraction"], words.get("sidelines")) == (["drinks"], None)


def test_security_fights_and_goes_when_it_is_dropped(group):
    ann = group.ann
    ann.gains("establishment")
    place = trapping_of(ann, "Establishment")
    picks_feature(ann, place, "security", "A proper gang")
    assert "has room for 2" in ann.is_refused("pick-feature", place, "security", place=2, on="true")
    improves(group, plays(group, ann, "maestro-d"), "slot of security")
    picks_feature(ann, place, "security", "A bouncer")
    fighters = [(each.name, each.harm, each.armor, each.size) for each in ann.character.sheet.gangs_and_vehicles]
    assert fighters == [("House gang", 3, 1, 1), ("Bouncer", 2, 1, 0)]
    picks_feature(ann, place, "security", "A proper gang", on=False)
    assert [each.name for each in ann.character.sheet.gangs_and_vehicles] == ["Bouncer"]


def test_strong_walls_are_offered_to_the_holdings_gang(group):
    ann = group.ann
    ann.gains("holding")
    picks_feature(ann, trapping_of(ann, "Holding"), "strengths", "Strong walls")
    assert [offer.amount for _, offer in ann.character.sheet.shared_armor_offers.values()] == [2]


def test_everyone_named_at_an_establishment_can_join_the_cast(group):
    rules = group.table.rules
    assert set(rules.trappings["establishment"].blanks) <= set(rules.prompts_for_people)
    group.ann.gains("establishment")
    place = trapping_of(group.ann, "Establishment")
    group.ann.does("fill-trapping", place, "blanks", "blank-6", text="Tallow")
    group.ann.does("name-joins-cast", place, "blank-6", name="Tallow")
    assert group.table.threats.get().name == "Tallow"


def test_the_six_basic_moves_are_advanced_three_and_three(group):
    ann = plays(group, group.ann, "angel", improvements=dict.fromkeys("abcde", True), improvements_owed=2)
    ann.does("improve", ann.character, "future-advance-three")
    assert len(ann.character.decisions.get().options) == 6
    ann.decides("Act under fire", "Go aggro", "Read a sitch")
    ann.does("improve", ann.character, "future-advance-rest")
    ann.decides("Seduce or manipulate", "Read a person", "Open your brain")
    assert len(ann.character.advanced) == 6


@pytest.mark.parametrize("key", ["future-stat", "future-retire", "future-another", "future-playbook"])
def test_the_other_boxes_below_the_line_open_after_five(group, key):
    ann = plays(group, group.ann, "maestro-d", improvements=dict.fromkeys("abcd", True), improvements_owed=1)
    assert "opens after 5" in ann.is_refused("improve", ann.character, key)
    group.set(ann.character, improvements=dict.fromkeys("abcde", True))
    assert ann.does("improve", ann.character, key)


@pytest.mark.parametrize(("playbook", "box"), [("skinner", "establishment"), ("brainer", "holding")])
def test_a_place_gained_by_improvement_covers_lifestyle(group, playbook, box):
    improves(group, plays(group, group.ann, playbook), box)
    assert list(group.ann.character.sheet.effects(standing.CoversLifestyle))


def test_a_file_can_have_gigs_questions_and_calls_for_moves(group):
    group.mc.does("import-homebrew", file=SimpleUploadedFile("busker.toml", BUSKER.encode()))
    rules = group.table.rules
    busker = next(playbook for playbook in rules.playbooks.values() if playbook.name == "Busker")
    assert (busker.gigs, busker.hx_for_the_rest, len(busker.questions)) == (("Play a wake",), [1, 0], 1)
    group.ann.gains(*busker.moves)
    group.ann.rolls(busker.moves[0])
    assert group.ann.character.prompts.get().move == "read-a-sitch"


def test_gigs_are_on_the_sheet_in_print_and_in_the_reference(group, client):
    ann = plays(group, group.ann, "skinner")
    assert "Put on a private show" in ann.page.text
    assert "Put on a private show" in ann.get("print-character", ann.character).text
    assert "Put on a private show" in client.get("/rules/second-edition/").text


@pytest.mark.parametrize("key", ["skinner", "maestro-d", "angel", "battlebabe"])
def test_a_copy_of_a_playbook_keeps_its_gigs_and_its_hx(group, key):
    group.mc.does("write-homebrew", "playbooks", value=key)
    copy, original = OpenDraft(group).editor.build(), group.table.rules.playbooks[key]
    for field in ("gigs", "history", "hx_instead", "gear", "trappings"):
        assert getattr(copy, field) == getattr(original, field)
    OpenDraft(group).confirm(group.mc)
