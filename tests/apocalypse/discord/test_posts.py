import pytest

from apocalypse.discord.layout import Colour
from campaigns.messages.forms import POST_LENGTH
from campaigns.messages.queries import version_of
from campaigns.models import Clock, CustomGamechanger, Relay, Table, Webhook
from campaigns.world import actions as world_actions
from campaigns.world.events import Revealed
from tests.apocalypse.discord.conftest import Channel, text_of
from tests.support.gamechangers import unlock
from tests.support.recaps import by_the_mc, meet, strike


def test_a_roll_leads_with_its_result_and_is_edited_as_it_is_amended(group, channel):
    group.set(group.ann.character, stats={"sharp": 2})
    roll = group.ann.rolls("read-a-situation", 3, 4)
    [text] = channel.read()
    assert text.split("\n")[:3] == [
        "**Vesper** · Read a situation",
        "**9 · Partial hit** 🎲 3 + 4",
        "-# 7 on real dice, entered by hand, +2 Sharp",
    ]
    assert channel.post_of(roll)["embeds"][0]["color"] == Colour.AMBER

    group.mc.does("amend", roll, amount=1)
    [text] = channel.read()
    assert "**10 · Full hit**" in text
    assert channel.post_of(roll)["embeds"][0]["color"] == Colour.GREEN

    group.ann.does("pick", roll, choice=0, place=0)
    pick = roll.picks.get()
    assert f"\n- {pick.text}" in channel.read()[0]
    group.mc.does("answer", pick, text="The one with the keys")
    [text] = channel.read()
    assert f"\n- {pick.text} *The one with the keys*" in text


def test_help_gets_a_post_and_edits_the_roll_that_it_helps(first_edition, stand_in):
    group, channel = first_edition, Channel(first_edition, stand_in)
    roll = group.ann.rolls("hard", 3, 3)
    before = channel.post_of(roll)
    group.bo.steps_in(roll, "help", 6, 6, how="I *point*")
    first, second = channel.read()
    assert first != text_of(before)
    assert "Marrow" in first
    assert "> “I \\*point\\*”" in second


def test_a_bare_roll_that_becomes_a_move_keeps_its_post(group, channel):
    roll = group.ann.rolls("sharp", 5, 5)
    assert "Read a situation" not in channel.read()[0]
    group.ann.does("become-move", roll, "read-a-situation")
    [text] = channel.read()
    assert text.startswith("**Vesper** · Read a situation\n**10 · Full hit**")


def test_a_line_added_to_a_roll_edits_its_post(group, channel):
    roll = group.ann.rolls("read-a-situation", 3, 3)
    channel.read()
    group.ann.does("write-line", roll, line="I watch @Marrow *closely*.")
    [text] = channel.read()
    assert "\n> I watch @Marrow *closely*.\n" in text


def test_an_undone_roll_is_struck_out_and_a_redo_restores_it(group, channel):
    roll = group.ann.rolls("read-a-situation", 1, 1)
    before = channel.post_of(roll)
    group.mc.undoes(roll)
    assert channel.read() == ["~~Vesper · Read a situation~~\n~~2 · Miss 🎲 1 + 1~~\n-# Undone by MC"]
    assert channel.post_of(roll)["embeds"][0]["color"] == Colour.GREY
    group.mc.does("redo", roll)
    assert channel.post_of(roll) == before


def test_what_is_undone_before_it_goes_out_is_sent_only_if_it_is_redone(group, channel):
    roll = group.ann.rolls("read-a-situation", 1, 1)
    group.mc.undoes(roll)
    assert channel.read() == []
    group.mc.does("redo", roll)
    assert "2 · Miss" in channel.read()[0]


def test_an_exchange_is_one_post_without_the_npcs_numbers(group, channel):
    npc = meet(group, "Dremmer")
    exchange = strike(group, npc, group.ann.character, group.bo.character, npc)
    _, text = channel.read()
    assert [each for each in text.split("\n") if not each.startswith("-#")] == [
        "**Vesper** suffers 2 harm, now 6:00",
        "**Marrow** suffers 2 harm, now 6:00",
        "**Dremmer** is hit",
    ]
    group.mc.undoes(exchange)
    assert channel.read()[1].endswith("now 6:00~~\n~~Dremmer is hit~~\n-# Undone by MC")


def test_a_reveal_has_the_name_and_description_until_it_is_undone(group, channel):
    meet(group, "Dremmer", description="Wears *two* coats.", notes="Zq-secret")
    assert channel.read() == ["MC reveals an NPC: **Dremmer**\nWears *two* coats."]
    group.mc.undoes(group.table.events.of_kind(Revealed).get())
    assert channel.read() == ["~~MC reveals something~~\n-# Undone by MC"]


def test_hiding_takes_a_reveal_off_the_channel_and_out_of_the_recap(group, channel):
    group.mc.does("start-session")
    npc = meet(group, "Dremmer")
    group.mc.does("end-session")
    assert ["Dremmer" in text for text in channel.read()] == [True, True]
    group.mc.does("reveal", "threat", npc, on="")
    assert ["Dremmer" in text for text in channel.read()] == [False]


def test_what_is_hidden_again_before_its_posts_go_out_is_in_none_of_them(group, channel):
    channel.relay_everything()
    npc = meet(group, "Dremmer")
    strike(group, npc, npc)
    strike(group, npc, group.ann.character, npc)
    roll = group.ann.rolls("do-battle", 5, 5, target=npc)
    assert roll.target_name == "Dremmer"
    group.mc.does("reveal", "threat", npc, on="")
    harm, card = channel.read()
    assert "Dremmer" not in harm + card
    assert card.startswith("**Vesper** · Do battle → someone")


def test_revealing_twice_in_a_moment_is_one_post(group, channel):
    npc = meet(group, "Dremmer")
    group.mc.does("reveal", "threat", npc, on="")
    group.mc.does("reveal", "threat", npc, on=1)
    assert channel.read() == ["MC reveals an NPC: **Dremmer**"]


def test_a_countdown_shows_only_the_line_that_it_has_reached(group, channel):
    channel.relay_everything()
    clock = by_the_mc(group, world_actions.prepare, Clock, "The wells", lines={"1": "Cloudy", "2": "Foul"})
    group.mc.does("reveal", "clock", clock, on=1)
    channel.read()
    group.mc.does("prep-number", "clock", clock, "filled", value=1)
    assert channel.read() == ["MC reveals a countdown: **The wells**", "**The wells** moves to 3:00\nCloudy"]
    group.mc.does("reveal", "clock", clock, on="")
    assert channel.read() == []


def test_a_message_says_who_speaks_and_a_whisper_is_never_queued(group, channel):
    group.ann.does("say", text="We go at *dawn*, @everyone")
    group.ann.does("whisper", group.mc.seat, text="I lied")
    assert channel.webhook.posts.count() == 1
    assert channel.read() == ["**Ann**\nWe go at *dawn*, @\u200beveryone"]


def test_a_message_in_character_is_edited_with_its_post_and_loses_its_words_if_undone(group, channel):
    message = group.ann.does("say", text="Stay back.", speaker=group.ann.character)
    assert channel.read() == ["**Vesper** (Ann)\nStay back."]
    group.ann.does("edit-message", message, text="Stay **back**.", version=version_of(message))
    assert channel.read() == ["**Vesper** (Ann)\nStay **back**.\n-# Edited"]
    group.mc.undoes(message)
    assert channel.read() == ["~~Vesper (Ann)~~\n-# Undone by MC"]


def test_an_npc_who_is_hidden_again_is_not_named_as_a_speaker(group, channel):
    npc = meet(group, "Dremmer")
    group.mc.does("say", text="Pay up.", speaker=npc)
    group.mc.does("reveal", "threat", npc, on="")
    assert channel.read() == ["**Someone** (MC)\nPay up."]


def test_a_name_reads_as_it_is_today_and_is_never_formatting(group, channel):
    npc = meet(group, "Dremmer")
    group.ann.does("say", text="I see *@Dremmer*.")
    group.mc.does("write-prep", "threat", npc, "name", text="Old *Two* <#1>")
    assert channel.read() == [
        r"MC reveals an NPC: **Old \*Two\* \<\#1\>**",
        "**Ann**\n" + r"I see *@Old \*Two\* \<\#1\>*.",
    ]


@pytest.mark.parametrize("unit", ["a", "*", "🎲", "word "])
def test_the_longest_message_is_posted_whole(group, channel, unit):
    typed = (unit * POST_LENGTH)[:POST_LENGTH]
    group.ann.does("say", text=typed)
    texts = channel.read()
    assert all(len(text.encode("utf-16-le")) / 2 <= 4096 for text in texts)
    headings, words = zip(*(text.split("\n") for text in texts), strict=True)
    assert headings == ("**Ann**", *["-# Ann, continued"] * (len(texts) - 1))
    assert "".join(words).replace("\\", "").replace(" ", "") == typed.replace(" ", "")


def test_a_long_message_breaks_between_paragraphs_and_its_parts_follow_an_edit_and_an_undo(group, channel):
    one, two, three = (" ".join([word] * 950) for word in ("one", "two", "six"))
    message = group.ann.does("say", text=f"{one}\n\n{two}")
    group.bo.does("say", text="Later")
    assert channel.read() == [f"**Ann**\n{one}", f"-# Ann, continued\n{two}", "**Bo**\nLater"]

    group.ann.does("edit-message", message, text=f"{two}\n\n{one}\n\n{three}", version=version_of(message))
    last = f"-# Ann, continued\n{three}\n-# Edited"
    assert channel.read() == [f"**Ann**\n{two}", f"-# Ann, continued\n{one}", "**Bo**\nLater", last]

    message.refresh_from_db()
    group.ann.does("edit-message", message, text=f"{one}\n\n{two}", version=version_of(message))
    edited = [f"**Ann**\n{one}", f"-# Ann, continued\n{two}\n-# Edited"]
    assert channel.read() == [*edited, "**Bo**\nLater"]


def test_an_undone_long_message_loses_all_its_parts_until_it_is_redone(group, channel):
    message = group.ann.does("say", text="word " * 2000)
    parts = channel.read()
    assert len(parts) == 3
    group.mc.undoes(message)
    assert channel.read() == ["~~Ann~~\n-# Undone by MC"]
    group.mc.does("redo", message)
    assert channel.read() == parts


def test_a_pasted_link_of_ours_is_left_out(group, channel):
    table = group.table
    links = [group.ann.seat.link, table.watch_link, f"/join/{table.invite}/", "/api/webhooks/12/Zq-token"]
    group.ann.does("say", text=" ".join(f"https://table.example{link}" for link in links))
    assert channel.read() == ["**Ann**\n" + " ".join(["(private link)"] * 4)]


def test_a_vote_names_its_ballot_but_not_an_option_that_is_hidden_again(group, channel):
    group.mc.does("open-ballot", "choice", on=1)
    group.ann.does("vote", "choice", value="the-forced-door")
    own = by_the_mc(group, world_actions.prepare, CustomGamechanger, "The Thaw")
    group.mc.does("reveal", own.sort, own, on=1)
    group.bo.does("vote", "choice", value=own)
    group.mc.does("reveal", own.sort, own, on="")
    assert set(channel.webhook.posts.values_list("topic", flat=True)) == {"votes", "reveals"}
    assert channel.read() == [
        "**MC** opens the ballot on which gamechanger",
        "**Ann** votes for The Forced Door\n-# In the ballot on which gamechanger",
    ]


def test_an_unlock_is_posted(group, channel):
    unlock(group, "the-forced-door")
    assert any(text.startswith("Unlocked: **The Forced Door**") for text in channel.read())


def test_a_recap_is_posted_at_the_end_and_follows_its_title_and_summary(group, channel):
    group.mc.does("start-session")
    session = group.table.sessions.get()
    group.mc.does("write-session", session, "title", text="Salt")
    assert channel.read() == []
    end = group.mc.does("end-session")
    assert channel.read()[0].startswith("**Session 1: Salt**\n-# Recap · The Salt Flats · ")
    for summary in ("It rained.", "It *poured*."):
        group.ann.does("write-session", session, "summary", text=summary)
        [text] = channel.read()
        assert text.endswith(f"\n{summary}")
    group.mc.undoes(end)
    assert channel.read() == []
    group.mc.does("redo", end)
    assert channel.read() == [text]


def test_a_recap_follows_a_later_star_and_an_edit_of_what_is_starred(group, channel):
    group.mc.does("start-session")
    message = group.ann.does("say", text="We go at dawn.")
    group.mc.does("end-session")
    before = channel.read()[1]
    assert "dawn" not in before
    group.bo.does("star", message, on=1)
    assert "We go at dawn." in channel.read()[1]
    group.ann.does("edit-message", message, text="We go at dusk.", version=version_of(message))
    assert "We go at dusk." in channel.read()[1]
    group.bo.does("star", message, on="")
    assert channel.read()[1] == before


@pytest.mark.parametrize("edition", ["burned-over", "first-edition"])
def test_the_table_beyond_the_forced_door_posts_nowhere(group, channel, edition):
    unlock(group, "the-forced-door")
    group.mc.does("plan", "world", text="The Green")
    group.mc.does("plan", "maelstrom", value="the way across")
    channel.read()
    group.mc.does("force-the-door", value=edition)
    assert channel.read()[-1] == "**The Salt Flats** comes to its end\n-# by MC"
    beyond = Table.objects.get(predecessor=group.table)
    assert beyond.relay == Relay.OFF
    assert not Webhook.objects.filter(table=beyond).exists()


def test_the_rest_of_the_log_is_relayed_only_if_it_is_chosen(group, channel):
    group.mc.does("start-session")
    group.ann.does("pause", on=1)
    group.ann.does("add-hold", group.ann.character, label="Luck", points=1)
    assert channel.read() == []
    channel.relay_everything()
    group.ann.does("add-hold", group.ann.character, label="Grit", points=1)
    assert channel.read() == ["**Vesper** holds 1: Grit"]


def test_nobody_is_named_for_a_pause_or_a_subject_to_avoid(group, channel):
    channel.relay_everything()
    group.ann.does("pause", on=1)
    group.ann.does("add-boundary", text="Spiders")
    group.bo.does("pause", on="")
    assert channel.read() == ["**Play** is paused", "**Play** goes on"]
