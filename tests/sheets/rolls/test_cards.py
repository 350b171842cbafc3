import pytest
from lxml import html

from tests.support.group import fresh


def test_too_many_picks_are_refused(group):
    roll = group.ann.rolls("attack-someone", 4, 4)
    group.ann.does("pick", roll, choice=0, place=0)
    assert "once" in group.ann.is_refused("pick", roll, choice=0, place=0)
    group.ann.does("pick", roll, choice=0, place=1)
    assert "gives 2 to pick" in group.ann.is_refused("pick", roll, choice=0, place=2)


def test_whoever_the_move_names_does_the_picking(group):
    roll = group.ann.rolls("confront", 6, 6)
    assert "Pick 1: Confront" in group.mc.page.text
    group.ann.does("name-target", roll, target=group.bo.character)
    assert "Pick 1: Confront" in group.bo.page.text
    assert "target’s to pick" in group.ann.is_refused("pick", roll, choice=0, place=0)
    group.bo.does("pick", roll, choice=0, place=0)
    assert "Pick 1: Confront" not in group.bo.page.text


def test_a_question_has_its_blank_filled_and_room_for_the_answer(group):
    roll = group.ann.rolls("read-a-person", 6, 6)
    place = next(place for place, option in enumerate(roll.move.lists[roll.result.choices[0].of]) if option.needs_words)
    assert group.ann.is_refused("pick", roll, choice=0, place=place) == "Fill in the blank."
    group.ann.does("pick", roll, choice=0, place=place, words="open the gate")
    assert "Only the asker" in group.bo.is_refused("answer", roll.picks.get(), text="Ha")
    group.mc.does("answer", roll.picks.get(), text="Water for his kids")
    assert "open the gate" in group.bo.page.text
    assert "Water for his kids" in group.bo.page.text


def test_on_a_miss_the_mc_may_grant_a_pick(group):
    roll = group.ann.rolls("read-a-person", 1, 1)
    assert "up to the MC" in group.ann.is_refused("pick", roll, choice=0, place=0)
    group.mc.does("grant-pick", roll)
    group.ann.does("pick", roll, choice=0, place=0)
    assert roll.picks.count() == 1


def test_hold_sits_on_the_sheet_and_is_spent_option_by_option(first_edition):
    ann = first_edition.ann
    roll = ann.rolls("read-a-person", 6, 6)
    assert "Hold 3: Read a person" in ann.page.text
    assert ann.get("hold", ann.character.holds.get()).status_code == 200
    for _ in range(3):
        ann.does("pick", roll, choice=0, place=0)
    assert not ann.character.holds.exists()
    assert "no hold left" in ann.is_refused("pick", roll, choice=0, place=1)


def test_a_new_band_reverses_the_old_result_and_reopens_its_picks(group):
    ann = group.ann
    roll = ann.rolls("read-a-situation", 4, 3)
    ann.does("pick", roll, choice=0, place=0)
    assert ann.character.bonuses.count() == 1
    assert "Only the MC" in ann.is_refused("amend", roll, amount=1)
    amended = group.mc.does("amend", roll, amount=-1, label="smoke")
    assert (fresh(roll).band, roll.picks.count(), ann.character.bonuses.count()) == ("miss", 0, 0)
    group.mc.does("undo", amended)
    assert (fresh(roll).band, roll.picks.count(), ann.character.bonuses.count()) == ("partial", 1, 1)


def test_a_card_says_when_hold_was_spent_before_it_changed(first_edition):
    ann = first_edition.ann
    roll = ann.rolls("read-a-person", 5, 5)
    for place in (0, 1):
        ann.does("pick", roll, choice=0, place=place)
    first_edition.mc.does("amend", roll, amount=-1)
    assert not ann.character.holds.exists()
    assert "The MC decides what stands. Hold spent" in first_edition.bo.page.text.replace("stands.Hold", "stands. Hold")


def test_a_situational_forward_is_spent_only_while_switched_on(group):
    ann = group.ann
    ann.does("add-bonus", ann.character, amount=1, label="on Gravel", situational=1)
    roll = ann.rolls("cool", 5, 4)
    ann.does("switch-modifier", roll, place=1, on=1)
    assert (fresh(roll).total, ann.character.bonuses.count()) == (10, 0)
    ann.does("switch-modifier", roll, place=1)
    assert (fresh(roll).total, ann.character.bonuses.count()) == (9, 1)
    assert "situational" in ann.is_refused("switch-modifier", roll, place=0)


def test_a_stand_in_stat_is_named_and_earns_the_xp(first_edition):
    ann = first_edition.ann
    first_edition.set(ann.character, stats={"sharp": 2}, highlights=["sharp"])
    ann.gains("sixth-sense")
    assert ann.rolls("open-your-brain", 3, 3).total == 8
    assert "+2 Sharp (Sixth sense)" in ann.page.text
    assert ann.character.xp == 1
    assert "rolled with Sharp or Weird" in ann.is_refused("roll", ann.character, "open-your-brain", way="hot")


def test_a_fights_card_works_out_the_harm_dealt(first_edition):
    ann = first_edition.ann
    ann.gains("machete", "merciless")
    roll = ann.rolls("seize-by-force", 6, 6)
    ann.picks(roll, "more harm")
    assert "5-harm Machete: 3 base, +1 Merciless, +1 picked" in first_edition.bo.page.text


def test_a_card_shows_no_sum_for_a_weapon_that_picks_add_nothing_to(group):
    ann = group.ann
    ann.gains("flamethrower")
    roll = ann.rolls("attack-someone", 6, 6)
    ann.picks(roll, "+1 harm")
    assert "1-environ Flamethrower: extra harm doesn’t add to it" in group.bo.page.text


def test_a_gang_can_be_the_weapon(group):
    ann = group.ann
    ann.gains("gang")
    gang = ann.character.trappings.get()
    ann.does("trapping-number", gang, "size", value=2)
    roll = ann.rolls("do-battle", 6, 6)
    ann.does("wield", roll, weapon=gang)
    assert (fresh(roll).blow.harm, fresh(roll).blow.size, fresh(roll).weapon.armor) == (2, 2, 1)


def test_extra_picks_apply_on_a_hit(group):
    group.ann.gains("battle-skilled")
    assert group.ann.rolls("attack-someone", 4, 4).allowed == [3]
    assert group.ann.rolls("attack-someone", 1, 1).allowed == [0]


def test_naming_a_target_afterwards_moves_the_effects_to_them(first_edition):
    ann, bo = first_edition.ann, first_edition.bo
    first_edition.set(bo.character, harm=2)
    roll = ann.rolls("healing-touch", 6, 6)
    ann.does("name-target", roll, target=bo.character)
    assert (bo.character.harm, ann.character.hx) == (1, {bo.character.id: 1})
    ann.does("name-target", roll)
    assert (bo.character.harm, ann.character.hx) == (2, {})


def test_spending_more_than_you_have_is_refused(first_edition):
    ann = first_edition.ann
    first_edition.set(ann.character, barter=2)
    assert "only 2 barter" in ann.is_refused("roll", ann.character, "drop-jingle", amount=3)
    assert ann.rolls("drop-jingle", 3, 3, amount=2).total == 8
    assert ann.character.barter == 0


def test_a_table_rewords_a_move_for_itself_and_old_cards_keep_their_words(group, first_edition):
    group.ann.rolls("act-under-fire", 6, 6)
    group.mc.does("reword", "act-under-fire", **{"name": "Keep it together", "full.text": "Not a tremor."})
    assert "Not a tremor." not in group.bo.page.text
    group.ann.rolls("act-under-fire", 6, 6)
    assert "Vesper · Keep it together" in group.bo.page.text
    assert "Vesper · Act under fire" in group.bo.page.text
    assert first_edition.table.rules.moves["act-under-fire"].name == "Act under fire"
    group.mc.does("reword", "act-under-fire")
    assert group.table.rewordings == {}


def test_battle_moves_appear_when_the_mc_turns_them_on(first_edition):
    assert "covering fire" not in first_edition.ann.page.text
    first_edition.mc.does("flip-switch", "battle", on=1)
    assert "covering fire" in first_edition.ann.page.text


def test_a_fights_target_takes_its_harm_as_the_card_worked_it_out(first_edition):
    ann, bo = first_edition.ann, first_edition.bo
    ann.gains("machete", "merciless")
    roll = ann.rolls("go-aggro", 6, 6, target=bo.character)
    assert "Take this harm" in bo.page.text
    dialog = bo.get("ask-harm", bo.character, card=roll.id).text
    assert "4 harm, to 10:00" in dialog
    assert html.fromstring(dialog).find(".//form").fields["attacker"] == ann.character.id


def test_a_kit_is_used_only_on_the_patient_that_it_is_for(first_edition):
    ann, bo = first_edition.ann, first_edition.bo
    ann.gains("angel-kit")
    first_edition.set(bo.character, harm=6)
    assert "9:00 to 11:00, and Marrow is at 12:00" in ann.is_refused(
        "roll", ann.character, "stabilize", target=bo.character
    )
    first_edition.set(bo.character, fate="dead")
    assert "past help" in ann.is_refused("roll", ann.character, "revive", target=bo.character)


def test_a_gift_with_strings_costs_barter_that_you_have_and_makes_one_free_hit(first_edition):
    ann = first_edition.ann
    assert "costs 1 barter, and Vesper has 0" in ann.is_refused("roll", ann.character, "gift-with-strings")
    first_edition.set(ann.character, barter=1)
    gift = ann.rolls("gift-with-strings")
    assert "make the move again" in ann.is_refused("name-target", gift, target=first_edition.bo.character)
    assert [roll.band for roll in first_edition.table.rolls.all()] == ["", "full"]


def test_a_move_that_needs_a_trapping_says_so(first_edition):
    assert "needs a trapping: holding" in first_edition.ann.is_refused("roll", first_edition.ann.character, "wealth")


def test_a_card_gives_its_weapons_harm_once_and_a_gangs_size_and_armor(first_edition):
    ann = first_edition.ann
    ann.gains("magnum", "gang")
    roll = ann.rolls("seize-by-force", 4, 4)
    assert "3-harm Magnum" in ann.page.text
    assert "3-harm Magnum (" not in ann.page.text
    assert "Target" in ann.post("wield", roll, weapon=ann.character.trappings.get()).text
    assert "2-harm Gang (small gang, 1-armor)" in ann.page.text


@pytest.mark.parametrize(("die", "added"), [(6, 0), (5, 1)])
def test_a_result_that_gives_every_option_picks_them(first_edition, die, added):
    ann = first_edition.ann
    first_edition.set(ann.character, advanced={"seize-by-force": True})
    ann.gains("machete")
    roll = ann.rolls("seize-by-force", 6, die)
    event = first_edition.mc.does("amend", roll, amount=added) if added else roll.event
    roll = fresh(roll)
    assert (roll.picks.count(), roll.blow.total, roll.harm_spared) == (4, 4, 1)
    assert roll.awaiting == [{"by": "roller", "text": "Pick 1"}]
    first_edition.mc.does("undo", event)
    assert not roll.picks.exists()
