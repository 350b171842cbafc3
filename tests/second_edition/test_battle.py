"""The battle moves, suckering, and gangs in a fight."""

import pytest
from django.test import Client

from campaigns.models import Table
from sheets.harm.fighters import HARM_TAKEN
from tests.apocalypse.fights.test_dealing_harm import as_opened, blow, npc
from tests.apocalypse.fights.test_fights import known, own_form, previewed
from tests.second_edition.fighting import arm, deal_from, lead_a_gang, says
from tests.support.drafts import OpenDraft
from tests.support.files import upload
from tests.support.group import Group, fresh, words_in


@pytest.fixture
def group(db):
    group = Group("second-edition")
    arm(group, group.ann, harm=3, armor=1)
    return group


@pytest.fixture
def gravel(group):
    return known(group, "Gravel", deals=3, armor=1)


def test_example_04_harm_from_a_battle_raises_the_victims_hx_through_its_reset(group):
    ann, bo = group.ann, group.bo
    group.set(bo.character, hx={ann.character.id: 2})
    card = ann.rolls("seize-by-force", 4, 4, target=bo.character)
    bo.does("take-harm", bo.character, **own_form(bo, card=card.id))
    assert (bo.character.harm, bo.character.hx_with(ann.character.id), bo.character.xp) == (3, 2, 1)


def test_example_17_a_missed_seize_by_force_still_picks_one_and_trades_harm(group):
    enemy = known(group, "Gravel", deals=2, armor=1)
    card = group.ann.rolls("seize-by-force", 3, 3, target=enemy)
    assert card.allowed == [1]
    group.ann.picks(card, "1 more harm")
    deal_from(group, card)
    assert (fresh(enemy).harm, group.ann.character.harm) == (3, 1)


def test_example_18_single_combat_on_a_ten_takes_both_options(group, gravel):
    deal_from(group, group.ann.rolls("single-combat", 5, 5, target=gravel))
    assert (fresh(gravel).harm, group.ann.character.harm) == (3, 1)


def test_example_19_on_a_miss_the_opponent_picks_for_their_own_side(group, gravel):
    card = group.ann.rolls("single-combat", 2, 3, target=gravel)
    assert "to pick" in group.ann.is_refused("pick", card, choice=1, place=0)
    assert "0 to pick" in group.ann.is_refused("pick", card, choice=0, place=0)
    says(group.mc, card, "theirs", "takes 1 more")
    assert ": takes 1 more" in group.ann.page.text
    deal_from(group, card)
    assert (fresh(gravel).harm, group.ann.character.harm) == (2, 3)


def test_example_20_the_passing_shot_deals_harm_less_one_and_only_if_picked(group, gravel):
    card = group.ann.rolls("lay-down-fire", 4, 4, target=gravel)
    assert not card.deals_harm
    group.ann.picks(card, "passing shot")
    assert fresh(card).awaiting == [{"by": "roller", "text": "Pick 1"}]
    deal_from(group, card)
    assert (fresh(gravel).harm, group.ann.character.harm) == (1, 0)


def test_example_21_supporting_fire_gives_a_third_pick(group):
    group.bo.picks(group.bo.rolls("lay-down-fire", 4, 4), "Support", ally=group.ann.character)
    assert group.ann.rolls("seize-by-force", 4, 4).allowed == [3]


def test_example_24_the_larger_gang_has_more_harm_and_more_armor(group):
    gang, enemy = lead_a_gang(group.ann), known(group, "Raiders", deals=2, armor=1, size=2)
    card = group.ann.rolls("seize-by-force", 4, 4, target=enemy)
    group.ann.does("wield", card, weapon=gang.id)
    deal_from(group, card, **{"out-amount": 3})
    assert (fresh(gang).counters[HARM_TAKEN], fresh(enemy).harm, group.ann.character.harm) == (2, 1, 0)


@pytest.mark.parametrize(("ap", "suffered", "verb"), [("", 0, "less"), ("on", 3, "ignoring")])
def test_example_25_a_gangs_size_is_armor_which_ap_ignores(group, ap, suffered, verb):
    gang = npc(group, armor=1, size=2)
    group.mc.does("deal-harm", **blow(gang, amount=3, ap=ap))
    assert fresh(gang).harm == suffered
    assert f"{verb} 2-armor for medium gang against one person" in group.mc.page.text


def test_a_players_character_picks_as_the_opponent(group):
    ann, bo = group.ann, group.bo
    card = ann.rolls("single-combat", 2, 3, target=bo.character)
    assert "take the harm" not in bo.page.text
    says(bo, card, "theirs", "deals 1 less")
    assert "take the harm" in bo.page.text
    bo.does("take-harm", bo.character, **own_form(bo, card=card.id))
    assert bo.character.harm == 2


def test_help_that_lifts_a_miss_takes_back_the_opponents_pick(group, gravel):
    card = group.ann.rolls("single-combat", 3, 3, target=gravel)
    says(group.mc, card, "theirs", "takes 1 more")
    says(group.ann, card, "round-roller", "Go on")
    group.mc.does("amend", card, amount=1)
    assert (fresh(card).harm_spared, fresh(card).marks) == (0, {"roller-goes-on"})


@pytest.mark.parametrize("by_the_mc", [True, False])
def test_when_both_roll_the_picks_on_both_cards_count_in_one_exchange(group, by_the_mc):
    ann, bo = group.ann, group.bo
    arm(group, bo, harm=2)
    first = ann.rolls("single-combat", 4, 4, target=bo.character)
    assert "Roll too" in bo.page.text
    second = bo.rolls("single-combat", 5, 5, target=ann.character)
    assert "Roll too" not in bo.page.text + ann.page.text
    assert (fresh(first).exchange, second.exchange["is_reply"]) == ({"paired_with": second.id}, True)
    ann.picks(first, "1 more harm")
    if by_the_mc:
        deal_from(group, first)
    else:
        bo.does("take-harm", bo.character, **own_form(bo, card=first.id))
        bo.rolls("suffer-harm", 1, 1)
        ann.does("take-harm", ann.character, **own_form(ann, answers=first.id))
    assert (bo.character.harm, ann.character.harm) == (3, 2)
    assert all(fresh(card).harm_dealt and fresh(card).harm_returned for card in (first, second))


def test_both_going_on_leads_in_one_tap_to_the_same_fight_once(group, gravel):
    ann = group.ann
    weaker = arm(group, ann, harm=2)
    card = ann.rolls("single-combat", 5, 5, target=gravel)
    ann.does("wield", card, weapon=weaker.id)
    group.set(ann.character, wielding="")
    deal_from(group, card)
    assert "Stop or go on?" in ann.page.text
    said = says(ann, card, "round-roller", "Go on")
    assert "both sides go on" in ann.is_refused("next-round", card)
    says(group.mc, card, "round-target", "Go on")
    assert "roll round 2" in ann.page.text

    second = ann.does("next-round", card, die1=4, die2=4).roll
    assert (second.round, second.aimed_at, second.weapon.id, second.total) == (2, gravel.id, weaker.id, 8)
    assert second.move == fresh(card).move
    assert "already been rolled" in ann.is_refused("next-round", card)
    assert "already been rolled" in ann.is_refused("unpick", card.picks.get(text="Go on", choice=1))
    group.mc.is_refused("undo", said)
    group.mc.undoes(second.event)
    assert "roll round 2" in ann.page.text


def test_undoing_a_round_takes_the_later_ones(group, gravel):
    card = group.ann.rolls("single-combat", 5, 5, target=gravel)
    says(group.ann, card, "round-roller", "Go on")
    says(group.mc, card, "round-target", "Go on")
    second = group.ann.does("next-round", card)
    group.mc.undoes(card.event)
    assert fresh(second).undone_by


@pytest.mark.parametrize(
    ("way_out", "outcome"), [("Run", "Marrow runs."), ("Surrender", "Marrow surrenders."), ("Fight", "Roll round 2")]
)
def test_a_split_asks_whoever_would_stop(group, way_out, outcome):
    ann, bo = group.ann, group.bo
    card = ann.rolls("single-combat", 5, 5, target=bo.character)
    says(ann, card, "round-roller", "Go on")
    says(bo, card, "round-target", "Stop")
    assert "Run, surrender or fight on?" in bo.page.text
    ann.is_refused("next-round", card)
    says(bo, card, "split-target", way_out)
    assert outcome in ann.page.text


def test_both_stopping_ends_it(group, gravel):
    card = group.ann.rolls("single-combat", 5, 5, target=gravel)
    says(group.ann, card, "round-roller", "Stop")
    says(group.mc, card, "round-target", "Stop")
    assert "the fight is over" in group.bo.page.text
    group.ann.is_refused("next-round", card)


def test_a_variant_is_chosen_before_the_roll_or_on_the_card(group):
    ann = group.ann
    card = ann.rolls("seize-by-force", 4, 4, variant="Fight your way free")
    assert (card.move.name, len(card.move.lists["options"])) == ("Fight your way free", 4)
    ann.picks(card, "get away")
    varied = ann.does("vary-move", card, variant="Seize by force")
    assert (fresh(card.event).text, card.picks.get().text) == (
        "rolls Seize by force",
        "You have it firmly in your possession",
    )
    ann.undoes(varied)
    assert (fresh(card).move.name, card.picks.get().text) == ("Fight your way free", "You break loose and get away")
    assert "no such variant" in ann.is_refused("vary-move", card, variant="Dance")
    group.bo.is_refused("vary-move", card, variant="Defend someone")


def test_suckering_is_going_aggro_without_giving_in(group):
    ann, bo = group.ann, group.bo
    ann.gains("ice-cold")
    group.set(ann.character, stats={"cool": 2}, highlights=["cool"], advanced=["go-aggro"])
    card = ann.rolls("sucker-someone", 5, 5, target=bo.character, way="cool")
    assert (card.total, card.band, ann.character.xp) == (12, "full", 1)
    assert "take the harm" in bo.page.text

    card = ann.rolls("sucker-someone", 3, 3, target=bo.character, way="cool")
    go_aggro = group.table.rules.moves["go-aggro"]
    assert [option.text for option in card.move.lists["dodges"][1:]] == [
        each.text for each in go_aggro.lists["dodges"][2:]
    ]


def test_suckering_that_cannot_miss_is_harm_with_no_roll(group):
    ann, bo = group.ann, group.bo
    group.set(ann.character, highlights=["hard"])
    card = ann.rolls("sucker-someone", target=bo.character, no_roll=1)
    assert (card.dice, ann.character.xp) == ([], 0)
    assert "take the harm" in bo.page.text
    bo.does("take-harm", bo.character, **own_form(bo, card=card.id))
    assert bo.character.harm == 3
    assert "without its roll" in ann.is_refused("roll", ann.character, "go-aggro", no_roll=1)


def test_doing_battle_points_to_the_battle_moves(group):
    dialog = words_in(group.ann.get("move", "do-battle", character=group.ann.character.id))
    assert "Seize by force" in dialog
    assert "Single combat" in dialog


@pytest.mark.parametrize(("die", "deals", "allowed"), [(5, True, [1]), (4, True, []), (3, False, [])])
def test_overwatch_deals_harm_on_a_hit(group, die, deals, allowed):
    card = group.ann.rolls("stand-overwatch", die, die)
    assert (card.deals_harm, card.trades_harm, card.allowed) == (deals, False, allowed)


@pytest.mark.parametrize("key", ["sucker-someone", "go-aggro", "seize-by-force", "single-combat"])
def test_a_gang_can_be_the_weapon(group, key):
    gang, enemy = lead_a_gang(group.ann), known(group, "Gravel")
    card = group.ann.rolls(key, 4, 4, target=enemy)
    group.ann.does("wield", card, weapon=gang.id)
    deal_from(group, card)
    assert fresh(enemy).harm == 3


def test_one_who_counts_as_a_gang_does_so_in_battle(group, gravel):
    group.ann.gains("not-to-be-fucked-with")
    card = group.ann.rolls("seize-by-force", 4, 4, target=gravel)
    assert "in battle" not in group.mc.get("preview-harm", **as_opened(group, card=card.id)).text
    deal_from(group, card)
    assert (fresh(gravel).harm, group.ann.character.harm) == (3, 1)
    assert "as a small gang" in group.ann.page.text


def test_away_from_a_battle_move_it_takes_a_tick(group, gravel):
    ann = group.ann
    ann.gains("not-to-be-fucked-with")
    form = as_opened(group, card=ann.rolls("go-aggro", 5, 5, target=gravel).id)
    assert previewed(group, form) == ["Gravel: 2 harm"]
    assert previewed(group, form | {"both-in_battle": ann.character.id}) == ["Gravel: 3 harm"]
    assert "this is in battle" in ann.get("ask-harm", ann.character).text
    ann.does("take-harm", ann.character, amount=3, in_battle=1)
    assert ann.character.harm == 1


@pytest.mark.parametrize(("place", "suffered"), [("out_front", 2), ("in_the_ranks", 1)])
def test_a_character_in_a_gang_takes_its_harm_or_one_less(group, place, suffered):
    ann, bo = group.ann, group.bo
    gang = lead_a_gang(ann)
    ticks = {place: [f"{gang.id}-{each.character.id}" for each in (ann, bo)]}
    dealt = group.mc.does("deal-harm", **blow(gang, bo.character, amount=4, **ticks))
    assert (fresh(gang).counters[HARM_TAKEN], ann.character.harm, bo.character.harm) == (2, suffered, suffered)
    group.mc.undoes(dealt)
    assert "Where you are" in ann.get("ask-harm", ann.character, amount=4, taker=gang.id, place=place).text
    ann.does("take-harm", ann.character, amount=4, taker=gang, place=place)
    assert (fresh(gang).counters[HARM_TAKEN], ann.character.harm) == (2, suffered)


def test_a_duel_and_waiting_aid_survive_a_download(group, gravel):
    card = group.ann.rolls("single-combat", 5, 5, target=gravel)
    says(group.ann, card, "round-roller", "Go on")
    says(group.mc, card, "round-target", "Go on")
    group.ann.does("next-round", card)
    group.bo.picks(group.bo.rolls("lay-down-fire", 4, 4), "Support", ally=group.ann.character)
    group.ann.does("take-harm", group.ann.character, amount=3)

    data = group.mc.get("download-table").getvalue()
    Client().post("/import/", {"file": upload(data)})
    restored = Table.objects.exclude(id=group.table_id).get()
    vesper = restored.characters.get(name="Vesper")
    assert [roll.exchange for roll in vesper.rolls.all()] == [{"has_next_round": True}, {"round": 2}]
    assert [str(bonus) for bonus in vesper.bonuses.all()] == ["+1 pick from Marrow’s support"]
    assert restored.events.filter(id=vesper.prompts.get(done=False).asked_by).exists()


@pytest.mark.parametrize(
    "key",
    [
        "sucker-someone",
        "do-battle",
        "seize-by-force",
        "single-combat",
        "lay-down-fire",
        "stand-overwatch",
        "keep-an-eye-out",
        "suffer-harm",
        "suffer-psi-harm",
    ],
)
def test_the_editors_copy_plays_as_the_original(group, key):
    group.mc.does("write-homebrew", "moves", value=key)
    copy, original = OpenDraft(group).editor.build(), group.table.rules.moves[key]
    own = {"key", "name", "kind", "ruling", "lists"}
    assert {name: options for name, options in copy.lists.items() if options} == original.lists
    assert copy.model_dump(exclude=own) == original.model_dump(exclude=own)


def test_each_round_has_a_line_of_its_own(group, gravel):
    card = group.ann.rolls("single-combat", 5, 5, target=gravel, line="I feint")
    says(group.ann, card, "round-roller", "Go on")
    says(group.mc, card, "round-target", "Go on")
    second = group.ann.does("next-round", card, line="I trip @Gravel").roll
    assert (fresh(card).line, second.line) == ("I feint", "I trip @Gravel")
    assert [link.get("href") for link in group.bo.page.document.find_class("mention")] == [gravel.get_absolute_url()]
