"""The second edition's threats, which stand alone, and its allies."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from lxml import html

from campaigns.models import Threat
from moves.rulebook import edition
from sheets.improvements.actions import boxes
from sheets.models import Prompt
from tests.support.group import Group, fresh, words_in


@pytest.fixture
def group(db):
    return Group("second-edition")


def slaver(group, name="Dremmer", revealed=True):
    group.mc.does("prepare", "threat", name=name)
    npc = group.table.threats.get(name=name)
    group.mc.does("classify", npc, value="Warlord|Slaver")
    if revealed:
        group.mc.does("reveal", "threat", npc, on=1)
    return npc


def sort_of(npc):
    npc = fresh(npc)
    return npc.type, npc.kind, npc.impulse, npc.ally_kind


SLAVER = ("Warlord", "Slaver", "To trade in people", "")
GUARDIAN = ("Ally", "Guardian", "To block danger", "Guardian")


def wins_over(group, **target):
    group.set(group.ann.character, advanced={"seduce-or-manipulate": True}, stats={"hot": 0})
    return group.ann.rolls("seduce-or-manipulate", 6, 6, **target)


def test_each_edition_has_its_own_threat_types():
    assert list(edition("second-edition").threat_types) == [
        "warlord", "grotesque", "brutes", "affliction", "landscape", "terrain", "vehicle", "ally",
    ]  # fmt: skip
    first = ["warlord", "grotesque", "landscape", "affliction", "brutes"]
    assert list(edition("first-edition").threat_types) == first
    assert list(edition("burned-over").threat_types) == [*first, "pinpoint", "reliable"]


def test_no_front_or_scarcity_is_pressed_on_the_mc(group, client):
    npc = slaver(group)
    assert "A new front" not in group.mc.client.get(group.table.get_absolute_url()).text
    dialog = words_in(group.mc.get("prep", "threat", npc))
    assert "Front" not in dialog
    assert "Its cast" in dialog
    reference = words_in(client.get("/rules/second-edition/"))
    assert "Scarcities" not in reference
    assert all(card in reference for card in ("The first session", "Essential threats", "D-harm", "Broken ground"))
    assert "The first session" in words_in(group.mc.get("guide"))


def test_an_edition_with_fronts_keeps_them_and_has_no_allies(first_edition):
    npc = slaver(first_edition)
    dialog = words_in(first_edition.mc.get("prep", "threat", npc))
    assert "Front" in dialog
    assert "Its cast" not in dialog
    assert "An ally" not in dialog
    assert first_edition.mc.is_refused("set-ally", npc, value="Friend") == "That isn’t a kind of ally."


def test_a_countdown_belongs_to_a_threat_and_outlives_it(group):
    npc, other = slaver(group), slaver(group, "Balls")
    group.watch(group.mc.seat, screen="world-page", subject=npc.id)
    group.mc.does("make-threat-clock", npc)
    clock = group.table.clocks.get()
    group.mc.does("write-prep", "clock", clock, "name", text="The raid")
    assert "The raid" in group.pages[-1].text

    group.mc.does("give-clock", clock, value=other)
    deletion = group.mc.does("discard-prep", "threat", other)
    assert fresh(clock).threat is None
    group.mc.undoes(deletion)
    assert fresh(clock).threat == other


def test_the_mc_makes_an_ally_by_hand_and_takes_it_back(group):
    npc = slaver(group)
    group.watch(group.bo.seat, screen="world")
    group.watch(group.bo.seat, screen="world-page", subject=npc.id)
    group.watch(group.mc.seat, screen="threat-map")
    group.load_pages()
    made = group.mc.does("set-ally", npc, value="Guardian")
    assert sort_of(npc) == GUARDIAN
    assert all("Ally: guardian" in page.text for page in (group.mc.page, *group.pages[-3:-1]))
    assert "Before they were an ally: Warlord: Slaver" in words_in(group.mc.get("prep", "threat", npc))
    assert group.mc.does("set-ally", npc, value="Guardian") is None

    group.mc.undoes(made)
    assert sort_of(npc) == SLAVER
    group.mc.does("set-ally", npc, value="Right hand")
    group.mc.does("set-ally", npc, value="Lover")
    group.mc.does("set-ally", npc, value="")
    assert sort_of(npc) == SLAVER


def test_an_impulse_of_the_mcs_own_survives_an_alliance(group):
    npc = slaver(group)
    group.mc.does("write-prep", "threat", npc, "impulse", text="To find his sister")
    group.mc.does("set-ally", npc, value="Friend")
    assert fresh(npc).impulse == "To find his sister"
    group.mc.does("set-ally", npc, value="")
    assert sort_of(npc) == ("Warlord", "Slaver", "To find his sister", "")


def test_the_table_hears_nothing_of_a_secret_ally_or_of_one_who_turns(group):
    npc, other = slaver(group), slaver(group, "Balls")
    group.mc.does("set-ally", npc, value="Friend")
    group.watch(group.bo.seat, screen="world")
    group.load_pages()
    group.mc.does("classify", other, value="Ally|Lover")
    group.mc.does("classify", npc, value="Grotesque|Cannibal")
    assert group.pages[-1].received == []
    assert "Ally: friend" in group.pages[-1].text
    assert "Cannibal · Taken for an ally" in group.mc.page.text


def test_an_advanced_twelve_makes_an_ally_of_the_npc_aimed_at(group):
    npc = slaver(group)
    roll = wins_over(group, target=npc)
    group.load_pages()
    pick = group.ann.picks(roll, "Guardian")
    assert sort_of(npc) == GUARDIAN
    assert "is an ally of" in words_in(group.bo.get("world-page", "threat", npc))
    assert not any("Slaver" in piece or "Warlord" in piece for piece in group.bo.page.received)

    group.ann.undoes(pick)
    assert (sort_of(npc), group.table.ties.count()) == (SLAVER, 0)
    group.ann.does("redo", pick)
    assert (sort_of(npc), group.table.ties.count()) == (GUARDIAN, 1)


def test_ending_an_alliance_by_hand_takes_its_tie_too(group):
    npc = slaver(group)
    group.ann.picks(wins_over(group, target=npc), "Guardian")
    group.watch(group.bo.seat, screen="world-page", subject=npc.id)
    ended = group.mc.does("set-ally", npc, value="")
    assert "is an ally of" not in group.pages[-1].text
    group.mc.undoes(ended)
    assert "is an ally of" in group.pages[-1].text


def test_a_tie_between_threats_starts_as_a_secret(group):
    npc = slaver(group)
    slaver(group, "Balls")
    [url] = html.fromstring(group.mc.get("prep", "threat", npc).text).xpath("//button[contains(., 'Tie it')]/@hx-get")
    assert html.fromstring(group.mc.client.get(url).text).xpath("//input[@name='secret']/@checked")


def test_an_ally_goes_back_when_the_roll_falls_below_twelve(group):
    npc = slaver(group)
    roll = wins_over(group, target=npc)
    group.ann.picks(roll, "Guardian")
    group.mc.does("amend", roll, amount=-1)
    assert (sort_of(npc), group.table.ties.count()) == (SLAVER, 0)


def test_the_alliance_follows_a_change_of_target(group):
    npc, other = slaver(group), slaver(group, "Balls")
    roll = wins_over(group, target=npc)
    group.ann.picks(roll, "Guardian")
    group.ann.does("name-target", roll, target=other)
    assert (sort_of(npc), sort_of(other)) == (SLAVER, GUARDIAN)
    group.ann.does("name-target", roll, target=group.bo.character)
    assert (sort_of(other), group.table.ties.count()) == (SLAVER, 0)


@pytest.mark.parametrize("since", ["never named", "hidden", "deleted"])
def test_with_no_known_npc_on_the_card_the_mc_is_asked_who(group, since):
    npc = slaver(group)
    roll = wins_over(group) if since == "never named" else wins_over(group, target=npc)
    if since == "hidden":
        group.mc.does("reveal", "threat", npc, on="")
    elif since == "deleted":
        group.mc.does("discard-prep", "threat", npc)
    group.ann.picks(roll, "Guardian")
    assert not Threat.objects.filter(type="Ally").exists()
    assert "Who is Vesper’s ally?" in group.mc.page.text
    group.mc.does("answer-prompt", Prompt.objects.get(kind="ally"), value="Rum")
    assert sort_of(group.table.threats.get(name="Rum")) == GUARDIAN


def test_the_card_names_the_ally_once_the_mc_has_said_who(group):
    npc, roll = slaver(group), wins_over(group)
    group.ann.picks(roll, "Guardian")
    group.load_pages()
    answered = group.mc.does("answer-prompt", Prompt.objects.get(kind="ally"), value=npc)
    assert (fresh(roll).aimed_at, fresh(roll).target_name) == (npc.id, "Dremmer")
    group.mc.undoes(answered)
    assert (fresh(roll).target_name, sort_of(npc)) == ("", SLAVER)


def test_naming_a_target_late_answers_the_mcs_question(group):
    npc, roll = slaver(group), wins_over(group)
    group.ann.picks(roll, "Guardian")
    group.ann.does("name-target", roll, target=npc)
    assert sort_of(npc) == GUARDIAN
    assert not Prompt.objects.filter(kind="ally", done=False).exists()


@pytest.mark.parametrize("since", ["amended", "aimed at another"])
def test_an_ally_whom_the_mc_has_named_stays_the_only_one_and_the_card_warns(group, since):
    secret, other, roll = slaver(group, revealed=False), slaver(group, "Balls"), wins_over(group)
    group.ann.picks(roll, "Guardian")
    group.load_pages()
    group.mc.does("answer-prompt", Prompt.objects.get(kind="ally"), value=secret)
    if since == "amended":
        group.mc.does("amend", roll, amount=-1)
    else:
        group.ann.does("name-target", roll, target=other)
    assert (sort_of(secret), sort_of(other)) == (GUARDIAN, SLAVER)
    assert fresh(roll).warnings == ["Vesper gains an ally, whom the MC names"]
    assert not any("Dremmer" in piece or secret.id in piece for piece in group.ann.page.received)


def test_the_battlebabes_improvement_brings_an_ally_who_may_be_a_secret(group):
    npc, ann = slaver(group, revealed=False), group.ann
    group.set(ann.character, playbook_key="battlebabe", improvements_owed=1)
    key = next(key for key, box in boxes(ann.character).items() if "ally" in box.text)
    group.load_pages()
    improved = ann.does("improve", ann.character, key)
    ann.decides("Guardian")
    prompt = Prompt.objects.get(kind="ally")
    assert "Dremmer (hidden)" in words_in(group.mc.get("prompt", prompt))
    ann.is_refused("answer-prompt", prompt, value=npc)
    group.mc.does("answer-prompt", prompt, value=npc)
    assert sort_of(npc) == GUARDIAN
    assert not any("Dremmer" in piece or npc.id in piece for piece in ann.page.received)

    group.mc.undoes(improved)
    assert (sort_of(npc), ann.character.improvements_owed) == (SLAVER, 1)


def uploads_a_move(group, effect):
    text = f"""format = 1
[moves.win-over]
name = "Win over"
kind = "peripheral"
when = "When you share your water"
stat = "hot"
target = "optional"
full = {{ text = "They are yours.", effects = [{effect}] }}
partial.text = "They drink."
"""
    return group.mc.post("import-homebrew", file=SimpleUploadedFile("move.toml", text.encode()))


def test_a_custom_move_can_make_an_ally(group):
    npc = slaver(group)
    uploads_a_move(group, '{ kind = "ally", role = "Guardian" }')
    [key] = [key for key in group.table.rules.moves if key.startswith("own-")]
    group.ann.rolls(key, 6, 6, target=npc)
    assert sort_of(npc) == GUARDIAN


def test_a_file_must_name_a_kind_of_ally_that_the_edition_has(group, first_edition):
    assert "must be one of “Friend”" in uploads_a_move(group, '{ kind = "ally", role = "Pal" }').json()["error"]
    assert "has no kinds of ally" in uploads_a_move(first_edition, '{ kind = "ally" }').json()["error"]


def test_an_alliance_that_the_mc_has_since_changed_is_not_undone_and_the_refusal_tells_nothing(group):
    npc = slaver(group)
    pick = group.ann.picks(wins_over(group, target=npc), "Guardian")
    group.mc.does("classify", npc, value="Grotesque|Cannibal")
    assert "Cannibal" not in group.ann.is_refused("undo", pick)
    assert fresh(npc).kind == "Cannibal"
