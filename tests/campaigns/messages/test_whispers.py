from apocalypse.exports.private_notes import export_private_notes
from campaigns.models import Table
from tests.support.group import fresh
from tests.support.messages import entry_of, words_of
from tests.support.readers import seats_shown


def test_a_whisper_goes_between_the_mc_and_one_player(group):
    mc, ann = group.mc, group.ann
    mc.does("whisper", ann.seat, text="He is lying")
    ann.does("whisper", mc.seat, text="I palm the key")
    assert seats_shown(group, "He is lying") == seats_shown(group, "I palm the key") == {mc.seat.id, ann.seat.id}
    assert "between the MC and one player" in ann.is_refused("whisper", group.bo.seat, text="Psst")


def test_reply_is_refused_before_anything_is_typed_if_it_could_not_be_sent(group):
    mc, ann = group.mc, group.ann
    assert "between the MC and one player" in ann.get("ask-whisper", group.bo.seat).text
    group.table.seats.filter(id=ann.seat.id).update(removed=True)
    assert "Ann is no longer at the table" in mc.get("ask-whisper", ann.seat).text
    assert "Ann is no longer at the table" in mc.is_refused("whisper", ann.seat, text="Come back")


def test_an_undone_whisper_and_a_closed_campaign_offer_no_reply_or_edit(group):
    mc, ann = group.mc, group.ann
    sent = mc.does("whisper", ann.seat, text="Run")
    mc.undoes(sent)
    assert words_of(entry_of(ann, sent)) == "MC whispers to you Run Undone by MC"
    mc.does("redo", sent)
    offered = ((ann, ann.url("ask-whisper", mc.seat)), (mc, mc.url("ask-edit-message", sent)))
    for is_closed in (False, True):
        Table.objects.update(closed=is_closed)
        for person, url in offered:
            assert (url in person.get("play").text.partition(f"entry-{sent.id}")[2]) != is_closed


def test_a_seats_own_file_says_who_whispered_to_whom_with_todays_names(group, npc):
    mc, ann = group.mc, group.ann
    sent = mc.does("whisper", ann.seat, text="Pay up, @Vesper", speaker=npc)
    ann.does("write", ann.character, "name", text="Dusk")
    day = group.table.local_time(sent.at).date()
    assert f"Rolfball (MC) to Ann, {day}: Pay up, @Dusk" in export_private_notes(fresh(ann.seat))
