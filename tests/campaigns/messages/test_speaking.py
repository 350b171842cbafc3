from campaigns.messages.forms import POST_LENGTH
from tests.support.group import fresh, words_in
from tests.support.messages import entry_of, markup_of, speaking_as, words_of
from tests.support.searching import in_the_log
from tests.support.secrets_fixture import photo


def test_a_message_has_paragraphs_and_formatting_up_to_its_limit(group):
    sent = group.ann.does("say", text="I *run*.\r\n\r\nThen <b>stop</b>.")
    assert sent.text == "I *run*.\n\nThen <b>stop</b>."
    assert entry_of(group.bo, sent).findtext(".//em") == "run"
    assert words_of(entry_of(group.bo, sent)) == "Ann I run. Then <b>stop</b>."
    group.ann.does("say", text="a" * POST_LENGTH)
    assert "1 character too long" in group.ann.is_refused("say", text="a" * (POST_LENGTH + 1))
    assert f'data-most="{POST_LENGTH}"' in group.ann.get("play").text


def test_an_older_message_keeps_every_character(group):
    text = "# 2*3*4\n\n  - <i>_x_</i> \\*"
    sent = group.ann.does("say", text="Soon replaced")
    group.table.events.filter(id=sent.id).update(text=text, data={})
    for route in ("play", "log-page"):
        assert "# 2*3*4\n\n  - &lt;i&gt;_x_&lt;/i&gt; \\*" in group.bo.get(route).text


def test_a_character_speaks_with_todays_portrait_and_the_name_that_they_had(group):
    ann, bo, vesper = group.ann, group.bo, group.ann.character
    sent = ann.does("say", text="Stay back", speaker=vesper)
    assert words_of(entry_of(bo, sent)) == "Vesper (Ann) Stay back"
    assert "Vesper (Ann)" in in_the_log(bo, "stay")[0]
    ann.does("portrait", vesper, picture=photo())
    ann.does("write", vesper, "name", text="Dusk")
    assert fresh(vesper).picture in markup_of(entry_of(bo, sent))

    deletion = ann.does("delete-character", vesper)
    assert words_of(entry_of(bo, sent)) == "Vesper (Ann) Stay back"
    assert not entry_of(bo, sent).xpath(".//img | .//a")
    ann.undoes(deletion)
    assert entry_of(bo, sent).xpath(".//img")


def test_a_player_speaks_only_as_their_own_characters_dead_or_alive(group, npc):
    ann, vesper = group.ann, group.ann.character
    for route, fields in (("say", {"text": "Hi"}), ("choose-speaker", {})):
        assert "You don’t play" in ann.is_refused(route, speaker=group.bo.character, **fields)
        assert ann.is_refused(route, speaker=npc, **fields) == ann.is_refused(route, speaker="nobody", **fields)
    assert "You don’t play" in group.mc.is_refused("say", text="Hi", speaker=vesper)
    assert "Rolfball" not in ann.get("ask-speaker").text + ann.get("ask-whisper", group.mc.seat).text
    group.set(vesper, fate="dead")
    assert "Vesper (dead)" in words_in(ann.get("ask-speaker"))
    assert ann.does("say", text="Avenge me", speaker=vesper).who == "Vesper"


def test_the_choice_is_remembered_until_the_character_changes_hands(group):
    ann, vesper = group.ann, group.ann.character
    assert speaking_as(ann) == ("", "Speaking as Ann")
    ann.does("choose-speaker", speaker=vesper)
    assert speaking_as(ann) == (vesper.id, "Speaking as Vesper")
    assert ann.does("say", text="With no speaker").who == "Ann"
    group.mc.does("hand-over", vesper, group.bo.seat)
    assert speaking_as(ann) == ("", "Speaking as Ann")
    assert "You don’t play Vesper" in ann.is_refused("say", text="Hi", speaker=vesper)


def test_an_unrevealed_npc_gives_away_only_its_name_even_once_revealed(group, npc):
    mc, ann = group.mc, group.ann
    group.load_pages()
    heard = list(ann.page.received)
    mc.does("choose-speaker", speaker=npc)
    assert ann.page.received == heard
    assert "Rolfball is still secret" in mc.page.text

    said = [mc.does("say", text="Pay up", speaker=npc), mc.does("whisper", ann.seat, text="Or else", speaker=npc)]
    assert words_of(entry_of(ann, said[0])) == "Rolfball (MC) Pay up"
    assert words_of(entry_of(ann, said[1])) == "Rolfball (MC) whispers to you Or else Reply"
    assert "Spoken while secret" in words_of(entry_of(mc, said[0]))
    secrets = (npc.id, npc.picture, "unrevealed", "while secret")
    for route in ("play", "log-page"):
        assert not [secret for secret in secrets if secret in ann.get(route).text]

    mc.does("reveal", "threat", npc, on=1)
    assert not entry_of(ann, said[0]).xpath(".//img | .//a")
    assert "Pay up" not in ann.get("world-page", "threat", npc).text.partition("</main>")[0]


def test_a_revealed_npc_has_a_portrait_and_a_link_until_hidden_or_deleted(group, npc):
    mc, ann = group.mc, group.ann
    mc.does("reveal", "threat", npc, on=1)
    mc.does("choose-speaker", speaker=npc)
    sent = mc.does("say", text="Pay up", speaker=npc)
    assert npc.picture in markup_of(entry_of(ann, sent))
    assert "Pay up" in ann.get("world-page", "threat", npc).text.partition("</main>")[0]
    mc.does("reveal", "threat", npc, on="")
    assert not entry_of(ann, sent).xpath(".//img | .//a")
    mc.does("discard-prep", "threat", npc)
    assert speaking_as(mc) == ("", "Speaking as MC")
    assert "may have been deleted" in mc.is_refused("say", text="Hi", speaker=npc)
