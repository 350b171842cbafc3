import pytest

from apocalypse.demo.cast import make_picks
from campaigns.events.changes import acting
from sheets.improvements.retirement import retire
from sheets.models import Prompt
from tests.support.drafts import OpenDraft
from tests.support.group import fresh
from tests.support.lost_swords import board


def asked():
    return Prompt.objects.get(done=False)


def test_it_opens_at_five_improvements_and_shows_what_is_coming(group, veteran):
    group.set(veteran.character, improvements={f"angel-{box}": True for box in range(4)})
    assert "The ungiven future opens in 1 more improvement" in veteran.page.text
    assert "opens after 5 improvements, and Vesper has taken 4" in veteran.is_refused(
        "improve", veteran.character, "future-stat"
    )
    veteran.does("improve", veteran.character, "angel-7")
    veteran.does("improve", veteran.character, "future-stat")
    assert veteran.character.decisions.count() == 1


def test_weird_plus_three_lets_the_mc_offer_psi(group, veteran):
    group.set(veteran.character, stats={"weird": 2, "cool": 3})
    taken = veteran.does("improve", veteran.character, "future-stat")
    assert "can’t take it past +3" in veteran.is_refused("decide", veteran.character.decisions.get(), place=1, on=1)
    veteran.decides("+1 Weird")
    assert "someone else’s" in veteran.is_refused("answer-prompt", asked(), value="yes")
    group.mc.does("answer-prompt", asked(), value="yes")
    veteran.decides("+1 Ψ")
    assert (veteran.character.stats["weird"], veteran.character.psi) == (3, 1)
    veteran.undoes(taken)
    assert (veteran.character.stats["weird"], veteran.character.psi, veteran.character.improvements_owed) == (2, 0, 2)


def test_only_the_mc_clears_a_box_and_it_still_counts(group, veteran):
    veteran.does("improve", veteran.character, "future-advanced")
    assert "Only the MC" in veteran.is_refused("tick-improvement", veteran.character, "future-advanced")
    group.mc.does("tick-improvement", veteran.character, "future-advanced")
    assert "future-advanced" not in veteran.character.improvements
    assert len(veteran.character.improvements) == 6


def test_twelve_counts_once_a_first_edition_move_is_advanced(old_veteran):
    old_veteran.does("improve", old_veteran.character, "future-advance-three")
    old_veteran.decides("Act under fire", "Go aggro", "Read a sitch")
    assert old_veteran.rolls("act-under-fire", 6, 6).band == "advanced"
    assert old_veteran.rolls("read-a-person", 6, 6).band == "full"
    old_veteran.does("improve", old_veteran.character, "future-advance-four")
    assert len(old_veteran.character.decisions.get().options) == 4


def test_changing_playbook_keeps_and_leaves_item_by_item_and_undoes_whole(group, veteran):
    veteran.gains("healing-touch", "sixth-sense", "angel-kit", "ports-of-call")
    veteran.does("set-hx", veteran.character, group.bo.character, value=2)
    group.set(veteran.character, stats={"sharp": 2})
    taken = veteran.does("improve", veteran.character, "future-playbook")
    draft = OpenDraft(group)
    assert draft.problem(veteran) == "Pick the new playbook."
    assert "the player’s to decide" in draft.refuses(group.mc, "playbook", "volatile")
    assert "the player’s and the MC’s" in draft.refuses(group.bo, "Sixth sense", "")
    draft.fill(veteran, {"playbook": "volatile"})
    assert "Armed to the teeth" in draft.field("gain.moves").label
    draft.fill(group.mc, {"Sixth sense": ""})
    assert veteran.character.playbook_key == "angel"

    draft.confirm(veteran)
    with acting(veteran.seat) as change:
        make_picks(change, veteran.character)
    now = veteran.character
    assert (now.playbook_key, now.past_playbooks, now.stats["sharp"], now.hx, len(now.improvements)) == (
        "volatile",
        ["Angel"],
        2,
        {},
        6,
    )
    assert ("healing-touch" in now.moves, "sixth-sense" in now.moves, len(now.moves)) == (True, False, 3)
    assert [each.plan.kind for each in now.trappings.all()] == ["ports"]
    veteran.does("finish-creation", now)
    assert "Volatile, once Angel" in group.bo.page.text + veteran.page.text
    assert "Angel kit" in group.bo.get("past-life", now.past_lives.get()).text

    veteran.undoes(taken)
    back = veteran.character
    assert (back.playbook_key, back.step, back.trappings.count(), back.items.count(), len(back.moves)) == (
        "angel",
        "",
        2,
        0,
        2,
    )


def test_a_playbook_must_be_on_the_table_and_another_players_needs_their_leave(group, veteran):
    group.set(group.bo.character, playbook_key="hocus")
    group.mc.does("offer-playbook", "volatile")
    veteran.does("improve", veteran.character, "future-playbook")
    draft = OpenDraft(group)
    assert "isn’t one of the choices" in draft.refuses(veteran, "playbook", "volatile")
    draft.fill(veteran, {"playbook": "hocus"})
    assert draft.problem(veteran) == "Marrow is the Hocus. Ask their player to share it."
    veteran.does("draft-deed", draft.id, "leave")
    assert "Share your playbook?" in group.bo.page.text
    assert "someone else’s" in veteran.is_refused("answer-prompt", asked(), value="yes")
    group.bo.does("answer-prompt", asked(), value="yes")
    draft.confirm(veteran)
    assert veteran.character.playbook_key == "hocus"


def test_an_additional_character_has_no_hx_with_the_first(group, veteran):
    taken = veteran.does("improve", veteran.character, "future-another")
    second = veteran.seat.characters.last()
    veteran.does("choose-playbook", second, "restless")
    assert "no Hx with each other" in veteran.is_refused("set-hx", veteran.character, second, value=1)
    assert len(veteran.page.document.get_element_by_id("switcher")) == 2
    veteran.undoes(taken)
    assert veteran.seat.characters.count() == 1


def test_only_a_standout_comes_free(group, veteran, old_veteran):
    veteran.does("make-character")
    second = veteran.seat.characters.last()
    assert second.playbook_key == "standout"
    assert "Only a supporting character comes free" in veteran.is_refused("choose-playbook", second, "restless")
    assert "is an improvement" in veteran.is_refused("switch-playbook", veteran.character)
    assert "is an improvement" in old_veteran.is_refused("make-character")


@pytest.mark.parametrize(
    ("run_by", "fate", "shared"), [("npc", "npc", False), ("player", "", False), ("shared", "", True)]
)
def test_a_retired_character_stays_as_an_npc_and_can_come_back(group, veteran, run_by, fate, shared):
    assert "who has retired" in veteran.is_refused("come-back", veteran.character, value=run_by)
    veteran.does("improve", veteran.character, "future-retire")
    draft = OpenDraft(group)
    draft.fill(veteran, {"way": "stays"})
    assert draft.problem(veteran) == "Agree on their threat type."
    draft.fill(group.mc, {"type": "Reliable"})
    draft.confirm(veteran)
    assert [(each.name, each.type) for each in group.table.threats.all()] == [("Vesper", "Reliable")]
    veteran.does("come-back", veteran.character, value=run_by)
    assert (veteran.character.fate, veteran.character.shared) == (fate, shared)
    assert group.table.threats.get().revealed == (run_by != "player")


def test_a_pilot_who_retires_in_the_cockpit_deals_their_own_harm_as_an_npc(group):
    group.ann.gains("machete")
    board(group, "castle", "heavy", "pinpoint", "cannons", "reactor")
    with acting(group.ann.seat) as change:
        retire(change, group.ann.character, "Reliable", cause="")
    assert group.ann.character.npc.deals == 3


def test_retiring_for_good_makes_no_npc_and_can_be_undone(group, veteran):
    veteran.does("improve", veteran.character, "future-retire")
    retired = OpenDraft(group).confirm(veteran)
    assert (veteran.character.fate, group.table.threats.count()) == ("retired", 0)
    veteran.does("undo", retired)
    assert veteran.character.fate == ""


def test_a_custom_improvement_breaks_the_limits_with_the_mcs_approval(group, veteran):
    group.set(veteran.character, stats={"hard": 3})
    taken = veteran.does("improve", veteran.character, "future-custom")
    draft = OpenDraft(group)
    assert "the player’s and the MC’s" in group.bo.is_refused("abandon-draft", draft.id)
    draft.fill(veteran, {"Name": "Salt-cured"})
    draft.add(veteran, "effects", {"Which": "hard"})
    draft.add(group.mc, "effects", {"Effect": "armor", "Amount": "4"})
    assert "the MC’s to decide" in draft.problem(veteran)
    draft.confirm(group.mc)
    assert (veteran.character.stats["hard"], veteran.character.sheet.armor()) == (4, 4)
    assert "Salt-cured" not in group.bo.get("find-move").text
    group.mc.undoes(taken)
    assert (fresh(veteran.character).stats["hard"], group.table.homebrew) == (3, {})


@pytest.mark.parametrize("box", ["future-retire", "future-playbook", "future-custom"])
def test_never_mind_gives_the_improvement_back(group, veteran, box):
    before = veteran.character
    veteran.does("improve", before, box)
    draft = group.table.drafts.get()
    assert "Never mind" in veteran.get("draft", draft).text
    veteran.does("abandon-draft", draft)
    after = veteran.character
    assert (after.improvements, after.improvements_owed) == (before.improvements, before.improvements_owed)
    assert not group.table.drafts.exists()
