import pytest
from lxml import html

from campaigns.models import Threat
from sheets.harm.fighters import HARM_TAKEN
from tests.support.group import fresh
from tests.support.lost_swords import board


def npc(group, name="Gravel", **numbers):
    group.mc.does("prepare", "threat", name=name)
    threat = Threat.objects.get(name=name)
    for field, value in numbers.items():
        group.mc.does("prep-number", "threat", threat, field, value=value)
    return fresh(threat)


def blow(*targets, **given):
    return {"out-targets": [each.id for each in targets], **{f"out-{name}": value for name, value in given.items()}}


def as_opened(group, **query):
    """What a browser would post from the form, untouched."""
    data = {}
    for name, value in html.fromstring(group.mc.get("ask-deal-harm", **query).text).find(".//form").form_values():
        data.setdefault(name, []).append(value)
    return data


def test_one_blow_hits_several_through_their_own_armor_and_one_undo_takes_it_back(group):
    group.set(group.ann.character, armor=1)
    targets = npc(group, armor=2), group.ann.character, group.bo.character
    event = group.mc.does("deal-harm", **blow(*targets, amount=3))
    assert [fresh(each).harm for each in targets] == [1, 2, 3]
    group.mc.does("undo", event)
    assert [fresh(each).harm for each in targets] == [0, 0, 0]


def test_the_working_is_shown_before_it_lands(group):
    group.set(group.ann.character, armor=2)
    working = group.mc.get("preview-harm", **blow(group.ann.character, amount=2, ap="on")).text
    assert "Vesper: 2 harm" in working
    assert "ignoring 2-armor" in working
    assert group.ann.character.harm == 0


@pytest.mark.parametrize(
    ("amount", "size", "their_size", "armor", "suffered"),
    [(2, 3, 0, 0, 5), (2, 2, 2, 0, 2), (2, 1, 2, 0, 1), (3, 0, 2, 1, 0)],
)
def test_each_step_of_size_adds_or_takes_off_one_harm(group, amount, size, their_size, armor, suffered):
    gang = npc(group, size=their_size, armor=armor)
    group.mc.does("deal-harm", **blow(gang, amount=amount, size=size))
    assert fresh(gang).harm == suffered


@pytest.mark.parametrize(("harm_type", "name"), [("s", "s-harm"), ("psi", "Ψ-harm")])
def test_stunning_and_psychic_harm_are_logged_and_fill_no_segments(group, harm_type, name):
    group.mc.does("deal-harm", **blow(group.ann.character, amount=2, harm_type=harm_type))
    assert f"suffers {name}" in group.bo.page.text
    assert group.ann.character.harm == 0


def test_a_fights_card_fills_in_both_sides_with_the_picks(first_edition):
    group, ann, bo = first_edition, first_edition.ann, first_edition.bo
    ann.gains(next(key for key, gear in group.table.rules.gear.items() if (gear.harm, gear.harm_type) == (2, "harm")))
    roll = ann.rolls("seize-by-force", 4, 4, target=bo.character)
    ann.picks(roll, "1 more harm")
    ann.picks(roll, "1 less harm")
    data = as_opened(group, card=roll.id)
    assert (data["out-targets"], data["back-targets"]) == ([bo.character.id], [ann.character.id])
    event = group.mc.does("deal-harm", **data | {"back-amount": 3})
    assert (bo.character.harm, ann.character.harm) == (3, 2)
    assert (bo.character.hx_with(ann.character.id), ann.character.hx_with(bo.character.id)) == (3, 2)
    group.mc.does("undo", event)
    assert (bo.character.harm, ann.character.harm, bo.character.hx, ann.character.hx) == (0, 0, {}, {})


def test_a_gang_that_was_the_weapon_takes_the_harm_in_return(first_edition):
    group, ann = first_edition, first_edition.ann
    ann.gains("gang")
    gang, gravel = ann.character.trappings.get(), npc(group)
    roll = ann.rolls("seize-by-force", 4, 4)
    ann.does("wield", roll, weapon=gang)
    group.mc.does("deal-harm", **as_opened(group, card=roll.id) | {"out-targets": [gravel.id], "back-amount": 4})
    assert (fresh(gravel).harm, ann.character.harm, list(fresh(gang).counters.values())) == (3, 0, [2])


def test_the_log_names_an_attacking_npc_only_once_revealed(group):
    gravel = npc(group)
    group.mc.does("deal-harm", **blow(group.ann.character, amount=1, attacker=gravel))
    assert "Gravel" not in group.ann.page.text
    group.mc.does("reveal", "threat", gravel, on=1)
    group.mc.does("deal-harm", **blow(group.ann.character, amount=1, attacker=gravel))
    assert "from Gravel" in group.ann.page.text


def test_a_blow_needs_the_mc_a_target_at_this_table_and_a_sensible_number(group, first_edition):
    vesper = group.ann.character
    assert "Only the MC" in group.bo.is_refused("deal-harm", **blow(vesper, amount=1))
    assert "Pick who" in group.mc.is_refused("deal-harm", **blow(amount=1))
    assert "no longer at" in group.mc.is_refused("deal-harm", **blow(first_edition.ann.character, amount=1))
    assert "from 0 to 20" in group.mc.is_refused("deal-harm", **blow(vesper, amount=21))


def test_rest_mends_up_to_six_and_harm_past_nine_worsens_until_stabilized(group):
    mc, vesper = group.mc, group.ann.character
    group.set(vesper, harm=2)
    mc.does("rest", vesper)
    assert fresh(vesper).harm == 1
    assert "worsens from" in mc.is_refused("worsen", vesper)
    group.set(vesper, harm=4)
    assert "medical care" in mc.is_refused("rest", vesper)
    mc.does("worsen", vesper)
    mc.does("stabilize", vesper, on=1)
    assert "until it is stabilized" in mc.is_refused("worsen", vesper)
    assert fresh(vesper).harm == 5


def test_a_gang_counted_by_heads_deals_and_takes_harm_as_a_small_one(group):
    ann = group.ann
    ann.gains("pack")
    pack, gravel = ann.character.trappings.get(), npc(group)
    roll = ann.rolls("do-battle", 4, 4)
    ann.does("wield", roll, weapon=pack)
    group.mc.does("deal-harm", **as_opened(group, card=roll.id) | {"out-targets": [gravel.id], "back-amount": 4})
    assert (fresh(gravel).harm, fresh(pack).counters[HARM_TAKEN]) == (3, 2)


def test_a_packs_rifles_count_once_and_whoever_fires_them_takes_the_harm_in_return(group):
    ann = group.ann
    ann.gains("pack", "pack-rifles")
    pack, roll = ann.character.trappings.get(), ann.rolls("do-battle", 4, 4)
    assert (roll.weapon.name, roll.blow.total) == ("Pack rifles", 4)
    assert not [each for each in roll.all_modifiers if each.harm]
    assert as_opened(group, card=roll.id)["back-targets"] == [ann.character.id]
    ann.does("wield", roll, weapon=pack)
    ann.does("switch-modifier", roll, place=1, on=1)
    data = as_opened(group, card=roll.id)
    assert (data["out-amount"], data["out-size"], data["back-targets"]) == (["4"], ["1"], [pack.id])


@pytest.mark.parametrize(("weapon", "detail"), [("Stun gun", "s-harm Stun gun"), ("", "")])
def test_strange_harms_entry_does_not_repeat_itself(group, weapon, detail):
    event = group.mc.does("deal-harm", **blow(group.ann.character, amount=0, harm_type="s", weapon=weapon))
    assert (event.text, event.detail) == ("suffers s-harm", detail)


@pytest.mark.parametrize("edition", ["group", "first_edition"])
def test_the_mc_asks_for_the_harm_move_from_the_wounds_entry(request, edition):
    group = request.getfixturevalue(edition)
    mc, vesper = group.mc, group.ann.character
    mc.does("deal-harm", **blow(vesper, amount=0))
    assert "Ask for the harm move" not in mc.page.text
    event = mc.does("deal-harm", **blow(vesper, amount=2, attacker=group.bo.character.id))
    (button,) = html.fromstring(mc.get("play").text).xpath("//button[text()='Ask for the harm move']")
    assert button.get("hx-post") == mc.url("ask-for-move", vesper, "suffer-harm")
    assert "Ask for the harm move" not in group.ann.page.text
    mc.does("undo", event)
    assert "Ask for the harm move" not in mc.page.text


def test_players_hear_that_a_revealed_npc_was_hit_but_not_how_hard(group):
    gravel, hidden = npc(group, armor=2), npc(group, "Lurker")
    group.mc.does("reveal", "threat", gravel, on=1)
    event = group.mc.does("deal-harm", **blow(hidden, gravel, amount=9, attacker=group.ann.character.id))
    assert "Gravel is hit by Vesper" in group.bo.page.text
    assert not [each for each in ("Lurker", "7 harm", "9-harm", "2-armor") if each in group.bo.page.text]
    assert "Gravel suffers 7 harm" in group.mc.page.text
    group.mc.does("undo", event)
    assert (fresh(gravel).harm, fresh(hidden).harm) == (0, 0)


def test_picks_made_while_the_form_is_open_are_not_lost(group):
    mc, ann, gravel = group.mc, group.ann, npc(group)
    ann.gains("crowbar")
    roll = ann.rolls("do-battle", 4, 4)
    assert "Vesper still has picks to make" in mc.get("ask-deal-harm", card=roll.id).text
    data = as_opened(group, card=roll.id) | {"out-targets": [gravel.id], "back-amount": 3}
    ann.picks(roll, "+1 harm")
    ann.picks(roll, "1 less harm")
    assert "card has changed" in mc.is_refused("deal-harm", **data)
    assert "Update from the card" in mc.get("preview-harm", **data).text
    assert "still has picks" not in mc.get("ask-deal-harm", **data).text
    data = as_opened(group, **data)
    mc.does("deal-harm", **data)
    assert (fresh(gravel).harm, ann.character.harm) == (3, 2)
    assert "card has changed" in mc.is_refused("deal-harm", **data)


def test_a_target_cannot_take_a_cards_harm_as_it_stood_before_a_pick(group):
    ann, bo = group.ann, group.bo
    ann.gains("crowbar")
    roll = ann.rolls("do-battle", 4, 4, target=bo.character)

    def opened():
        return dict(html.fromstring(bo.get("ask-harm", bo.character, card=roll.id).text).find(".//form").form_values())

    stale = opened()
    ann.picks(roll, "+1 harm")
    assert "card has changed" in bo.is_refused("take-harm", bo.character, **stale)
    bo.does("take-harm", bo.character, **opened())
    assert bo.character.harm == 3


def test_a_card_says_when_its_harm_was_dealt_before_a_pick(group):
    roll = group.ann.rolls("do-battle", 4, 4, target=group.bo.character)
    group.mc.does("deal-harm", **as_opened(group, card=roll.id))
    assert not fresh(roll).warnings
    group.ann.picks(roll, "+1 harm")
    assert "Its harm was dealt before the latest picks" in group.mc.page.text


def test_a_cards_form_offers_enemies_first_and_works_nothing_out_until_one_is_picked(group):
    npc(group)
    group.mc.does("place-capsule", name="Under the pump")
    group.bo.gains("pack")
    roll = group.ann.rolls("do-battle", 4, 4)
    form = html.fromstring(group.mc.get("ask-deal-harm", card=roll.id).text)
    offered = [each.text_content().strip() for each in form.xpath("//label[input[@name='out-targets']]")]
    assert offered == ["Gravel", "Marrow", "Marrow’s Pack"]
    assert not form.find_class("working")
    assert "Pick who" in group.mc.is_refused("deal-harm", **as_opened(group, card=roll.id))


@pytest.mark.parametrize("run_by", ["player", "shared"])
def test_someone_back_from_retirement_is_offered_once(group, run_by):
    vesper = group.ann.character
    group.set(vesper, fate="retired")
    group.mc.does("come-back", vesper, value="npc")
    once_was = fresh(vesper).npc
    group.mc.does("prep-number", "threat", once_was, "deals", value=2)
    assert once_was.id in group.mc.get("ask-deal-harm").text
    group.mc.does("come-back", vesper, value=run_by)
    form = group.mc.get("ask-deal-harm").text
    assert vesper.id in form
    assert once_was.id not in form


@pytest.mark.parametrize(("typed", "working"), [({}, "+1 picked"), ({"out-amount": 2}, "+2 added")])
def test_a_body_blow_says_that_harm_was_picked_only_if_it_was(group, typed, working):
    lost_sword = board(group, "queen", "energy", "cannons", "missile", "reactor")
    roll = group.ann.rolls("attack-someone", 4, 4, target=group.bo.character)
    group.ann.does("wield", roll, weapon=lost_sword)
    group.ann.picks(roll, "+1 harm")
    dealt = group.mc.does("deal-harm", **as_opened(group, card=roll.id) | typed)
    assert working in dealt.detail


def test_a_body_blows_card_leaves_its_harm_to_the_mc(group):
    lost_sword = board(group, "queen", "energy", "cannons", "missile", "reactor")
    roll = group.ann.rolls("attack-someone", 4, 4, target=group.bo.character)
    group.ann.does("wield", roll, weapon=lost_sword)
    group.ann.picks(roll, "+1 harm")
    assert "body the MC works out the harm, +1 picked" in group.bo.page.text
