import pytest
from django.test import Client

from campaigns.gamechangers.wording import description_of, title_of
from campaigns.messages.events import Whispered
from campaigns.models import Table
from sheets.models import Hold
from tests.support.gamechangers import choose, gamechanger, ready, turn_key, unlock
from tests.support.routes import table_routes

KEPT = ("Zq-notebook", "Zq-on-a-threat", "Zq-groundwork", "Zq-whisper")


def hand_over(group, **notes):
    mc, ann = group.mc, group.ann
    unlock(group, "changing-the-guard")
    mc.does("write-note", group.table.notes.get(seat=mc.seat), text=KEPT[0])
    mc.does("prepare", "threat", name="Gravel")
    mc.does("write-prep", "threat", group.table.threats.get(), "notes", text=KEPT[1])
    mc.does("plan", "notes", text=KEPT[2])
    mc.does("whisper", group.bo.seat, text=KEPT[3])
    assert "hasn’t volunteered" in mc.is_refused("change-the-guard", ann.seat)
    ann.does("volunteer-as-mc", on=1)
    mc.does("change-the-guard", ann.seat, **notes)


def all_that_is_shown_to(person):
    table = person.group.table
    values = {"character_id": person.character, "sort": "threat", "prep_id": table.threats.get()}
    readable = [(name, arguments[1:]) for name, arguments in table_routes() if set(arguments[1:]) <= set(values)]
    return " ".join(person.get(name, *(values[each] for each in arguments)).text for name, arguments in readable)


@pytest.mark.slow
def test_the_seats_swap_and_what_is_kept_back_reaches_the_new_mc_by_no_route(group):
    hand_over(group)
    old, new = group.mc, group.ann
    shown = all_that_is_shown_to(new)
    assert "Gravel" in shown
    assert '"holds": "table"' in shown
    assert [secret for secret in KEPT if secret in shown] == []
    assert [secret for secret in KEPT if secret not in old.get("world").text] == []
    assert "Make a character" in old.get("play").text
    assert old.get("guide").status_code == 403
    assert new.character.fate == "aside"
    for event in group.table.events.filter(is_private=True):
        assert new.post("undo", event).status_code == 404
        assert event.is_a(Whispered) or old.post("undo", event).status_code >= 400


def test_notes_can_pass_on_but_old_messages_never_do(group):
    hand_over(group, on=1)
    shown = all_that_is_shown_to(group.ann)
    assert [secret for secret in KEPT if secret in shown] == list(KEPT[:3])


def test_epilogues_go_round_and_the_campaign_ends_read_only_until_reopened(group):
    mc, ann, bo = group.mc, group.ann, group.bo
    unlock(group, "epilogues")
    assert "in turn" in bo.is_refused("write-epilogue", bo.character, text="Too soon")
    ann.does("write-epilogue", ann.character, text="She kept the gate.")
    assert "whose turn it is" in bo.is_refused("pass-the-telling", ann.seat)
    ann.does("pass-the-telling", ann.seat)
    assert "Bo has yet to tell" in mc.is_refused("end-with-epilogues")
    bo.does("write-epilogue", bo.character, text="She walked to the sea.")
    mc.does("pass-the-telling", bo.seat)
    mc.does("end-with-epilogues")

    assert all(text in bo.get("play").text for text in ("She kept the gate.", "She walked to the sea.", "The end"))
    assert "can only be read" in ann.is_refused("roll", ann.character, "cool")
    assert "has ended" in Client().post(group.table.invite_link, {"name": "Cy"}).text
    assert "Only the MC" in ann.is_refused("reopen")
    assert "The end" in next(page for page in group.pages if page.seat_id is None).text
    mc.does("reopen")
    ann.rolls("cool")


def test_with_a_key_of_their_own_a_player_tells_their_epilogue_alone(group):
    ready(group, group.bo)
    choose(group, "epilogues", "each-for-themself")
    turn_key(group.bo)
    group.bo.does("write-epilogue", group.bo.character, text="Gone east.")
    assert "in turn" in group.ann.is_refused("write-epilogue", group.ann.character, text="Me too")


@pytest.fixture
def at_the_door(group):
    unlock(group, "the-forced-door")
    assert "First name the other world" in group.mc.is_refused("force-the-door", value="here")
    group.mc.does("plan", "world", text="The Green")
    group.mc.does("plan", "maelstrom", value="the way across")
    return group


def test_the_group_goes_on_here_with_the_other_world_in_play(at_the_door):
    at_the_door.mc.does("force-the-door", value="here")
    assert "The maelstrom is the way across." in at_the_door.bo.get("world").text
    assert not at_the_door.table.closed


def test_the_log_tells_of_the_other_world_without_its_formatting_marks(at_the_door):
    at_the_door.mc.does("plan", "about", text="All **glass**.")
    assert at_the_door.mc.does("force-the-door", value="here").detail.startswith("All glass.")


def test_what_lasts_only_for_the_session_stays_behind(at_the_door):
    ann = at_the_door.ann
    ann.gains("maestros-venue", "sixth-sense", "frenzy", "visions-of-death")
    at_the_door.mc.does("start-session")
    for move in ("wealth", "sixth-sense", "frenzy"):
        ann.rolls(move, 6, 6)
    ann.rolls("visions-of-death", 1, 1)
    assert (ann.character.bonuses.count(), ann.character.holds.count()) == (2, 2)
    at_the_door.mc.does("force-the-door", value="burned-over")
    vesper = Table.objects.get(predecessor=at_the_door.table).characters.get(name="Vesper")
    assert vesper.bonuses.get().label == "for this fight"
    assert str(vesper.holds.get()) == "Hold 3: Frenzy"


@pytest.mark.parametrize(("edition", "characters"), [("burned-over", ["Vesper", "Marrow"]), ("first-edition", [])])
def test_the_group_moves_to_a_linked_table(at_the_door, edition, characters):
    ann = at_the_door.ann
    ann.gains("revolver", "gang")
    ann.does("set-hx", ann.character, at_the_door.bo.character, value=2)
    at_the_door.mc.does("force-the-door", value=edition)
    beyond = Table.objects.get(predecessor=at_the_door.table)
    assert (beyond.name, beyond.edition, [seat.name for seat in beyond.seats.all()]) == (
        "The Green",
        edition,
        ["MC", "Ann", "Bo"],
    )
    assert [each.name for each in beyond.characters.all()] == characters
    assert ann.client.get(ann.url("follow"), follow=True).request["PATH_INFO"] == beyond.get_absolute_url()
    if characters:
        vesper, marrow = beyond.characters.all()
        assert (vesper.seat.name, vesper.hx, vesper.items.get().name, vesper.trappings.count()) == (
            "Ann",
            {marrow.id: 2},
            "Revolver",
            1,
        )


@pytest.mark.sweep
def test_ties_cross_only_between_those_who_do(at_the_door):
    mc, vesper, marrow = at_the_door.mc, at_the_door.ann.character, at_the_door.bo.character
    mc.does("prepare", "threat", name="Gravel")
    mc.does("add-tie", source=vesper, target=at_the_door.table.threats.get(), label="fears")
    mc.does("add-tie", source=vesper, target=marrow, amount=2, secret=1)
    mc.does("force-the-door", value="burned-over")
    beyond = Table.objects.get(predecessor=at_the_door.table)
    debt = beyond.ties.get()
    assert (debt.end_ids, debt.amount, debt.secret) == (tuple(each.id for each in beyond.characters.all()), 2, True)
    assert at_the_door.table.ties.count() == 2


@pytest.mark.parametrize("edition", ["burned-over", "second-edition"])
def test_a_linked_outsider_crosses_as_a_link_or_as_an_outsider_again(at_the_door, edition):
    ann, okra = at_the_door.ann, at_the_door.seat("Cy", "Okra").character
    for name, other in (("Bones", at_the_door.bo.character), ("Doc", okra)):
        ann.does("add-outsider", ann.character, name=name)
        (outsider,) = ann.character.outsiders
        ann.does("set-hx", ann.character, outsider, value=len(name) - 2)
        ann.does("link-outsider", ann.character, outsider, other=other)
    at_the_door.set(okra, fate="dead")
    at_the_door.mc.does("force-the-door", value=edition, on=1)
    vesper, marrow = Table.objects.get(predecessor=at_the_door.table).characters.all()
    ((doc, name),) = vesper.outsiders.items()
    assert (name, vesper.linked_names, vesper.hx) == ("Doc", {marrow.id: "Bones"}, {marrow.id: 3, doc: 1})


def test_hold_an_open_draft_and_the_weapon_in_hand_cross_as_they_do_in_a_file(at_the_door):
    mc, ann = at_the_door.mc, at_the_door.ann
    ann.gains("revolver")
    at_the_door.set(ann.character, wielding=ann.character.items.get().id)
    roll = ann.rolls("cool", 4, 4)
    Hold.objects.create(character=ann.character, label="Luck", points=2, roll=roll)
    at_the_door.pages = []
    mc.does("switch-playbook", ann.character)
    mc.does("force-the-door", value="burned-over")
    vesper = Table.objects.get(predecessor=at_the_door.table).characters.get(name="Vesper")
    assert [(hold.points, hold.roll) for hold in vesper.holds.all()] == [(2, None)]
    assert vesper.wielding == vesper.items.get().id
    draft = vesper.drafts.get()
    assert vesper.table.events.filter(id=draft.opened_by).exists()
    ann.client.get(ann.url("follow"), follow=True)
    assert ann.client.get(draft.get_absolute_url()).status_code == 200
    assert "Luck" in ann.client.get(vesper.get_absolute_url()).text


def test_the_group_closes_the_book_to_play_another_game(at_the_door):
    at_the_door.mc.does("force-the-door", value="close")
    assert "The characters crossed into The Green" in at_the_door.bo.get("play").text


def test_new_horizons_reveals_the_zone_with_its_barrier(group):
    ready(group, group.ann)
    choose(group, "new-horizons")
    group.mc.does("prepare", "zone", name="The Drowned Coast")
    group.mc.does("plan", "zone", value=group.table.zones.get())
    group.mc.does("plan", "barrier", text="Forty miles of glass")
    assert "Drowned" not in group.bo.get("gamechanger").text + group.bo.get("world").text
    turn_key(group.ann)
    assert "What cut it off: Forty miles of glass" in group.bo.get("world").text


def test_a_zone_made_in_the_groundwork_is_the_new_one_unless_another_is_chosen(group):
    ready(group, group.ann)
    choose(group, "new-horizons")
    group.mc.does("plan", "new-zone", name="The Drowned Coast")
    group.mc.does("plan", "new-zone", name="The Far Hills")
    turn_key(group.ann)
    assert [zone.name for zone in group.table.zones.filter(revealed=True)] == ["The Drowned Coast"]


def test_players_are_told_that_the_new_zone_is_yet_to_come(group):
    ready(group, group.ann)
    choose(group, "new-horizons")
    turn_key(group.ann)
    assert "The MC is getting the new hard zone ready" in group.bo.get("gamechanger").text
    assert "Choose the new hard zone in your groundwork" in group.mc.get("gamechanger").text


def test_the_mcs_own_is_offered_once_revealed_and_gives_up_its_secret_on_unlocking(group):
    mc = group.mc
    ready(group, group.ann)
    mc.does("prepare", "twist", name="The Rain")
    custom_gamechanger = group.table.custom_gamechangers.get()
    mc.does("write-prep", "twist", custom_gamechanger, "reveals", text="It never stops.")
    assert "isn’t one of the options" in mc.is_refused("decide-ballot", "choice", value=custom_gamechanger)
    mc.does("reveal", "twist", custom_gamechanger, on=1)
    choose(group, custom_gamechanger.id)
    assert "It never stops." not in group.bo.get("gamechanger").text
    turn_key(group.ann)
    assert gamechanger(group).outcome == "It never stops."
    assert "It never stops." in group.bo.page.text


def test_edits_to_the_mcs_own_reach_the_lock_while_it_is_revealed(group):
    mc = group.mc
    mc.does("prepare", "twist", name="The Rain")
    custom_gamechanger = group.table.custom_gamechangers.get()
    mc.does("reveal", "twist", custom_gamechanger, on=1)
    choose(group, custom_gamechanger.id)
    mc.does("write-prep", "twist", custom_gamechanger, "name", text="The Flood")
    mc.does("write-prep", "twist", custom_gamechanger, "description", text="The water rises.")
    assert "The FloodFirst key" in group.bo.page.text
    mc.does("reveal", "twist", custom_gamechanger)
    mc.does("write-prep", "twist", custom_gamechanger, "description", text="Zq-secret")
    assert "Zq-secret" not in group.bo.get("gamechanger").text
    mc.does("discard-prep", "twist", custom_gamechanger)
    assert (title_of(gamechanger(group)), description_of(gamechanger(group))) == ("The Flood", "The water rises.")


def test_the_ways_through_the_door_are_offered_once_the_other_world_is_planned(group):
    unlock(group, "the-forced-door")
    group.mc.does("plan", "world", text="The Green")
    assert "Go on here" not in group.mc.get("gamechanger").text
    group.mc.does("plan", "maelstrom", value="the way across")
    assert "Go on here" in group.mc.get("gamechanger").text


@pytest.mark.parametrize("edition", ["burned-over", "first-edition"])
def test_what_the_group_shares_crosses_and_the_old_shared_screen_points_onward(at_the_door, edition):
    mc, old = at_the_door.mc, at_the_door.table
    at_the_door.ann.does("write-note", old.notes.get(seat=None), text="We owe Gravel a truck.")
    mc.does("write-note", old.notes.get(seat=mc.seat), text="Gravel lies.")
    old.boundaries.create(text="Spiders", off_screen=True)
    at_the_door.watch(None, screen="shared")
    shared = at_the_door.pages[-1]
    mc.does("force-the-door", value=edition)
    beyond = Table.objects.get(predecessor=old)
    assert [note.text for note in beyond.notes.exclude(text="")] == ["We owe Gravel a truck."]
    assert list(beyond.boundaries.values_list("text", "off_screen")) == [("Spiders", True)]
    assert "The story goes on in The Green" in shared.text
    assert "open that new link here" in shared.text
    assert "The end" not in shared.text
