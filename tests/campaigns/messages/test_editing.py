from apocalypse.exports.tables import export_table, import_table
from campaigns.messages.queries import said_in, version_of
from tests.support.group import Person, fresh, words_in
from tests.support.messages import edits, entry_of, words_of
from tests.support.readers import seats_shown
from tests.support.recaps import told
from tests.support.searching import in_the_log


def test_only_the_writer_edits_and_the_entry_says_so(group):
    ann = group.ann
    sent = ann.does("say", text="I ran")
    for other in (group.mc, group.bo):
        assert "Only whoever wrote" in other.is_refused("edit-message", sent, text="No", version=version_of(sent))
        assert other.get("ask-edit-message", sent).status_code == 403
        assert "Edit" not in words_of(entry_of(other, sent))
    assert edits(ann, sent, "I ran") is None
    assert "Message" in ann.is_refused("edit-message", sent, text=" ", version=version_of(sent))
    edits(ann, sent, "I walked")
    assert words_of(entry_of(group.bo, sent)) == "Ann · edited I walked"
    roll = ann.rolls("act-under-fire", 4, 4)
    assert ann.post("edit-message", roll.event, text="No", version="a").status_code == 404


def test_a_stale_edit_changes_nothing_and_is_shown_the_other(group):
    ann = group.ann
    sent = ann.does("say", text="One")
    edits(ann, sent, "Two")
    assert ann.post("edit-message", sent, text="Three", version=version_of(sent)).status_code == 409
    assert fresh(sent).text == "Two"
    assert "As it now reads Two" in words_in(ann.get("ask-edit-message", sent, clash=1))
    assert ann.does("edit-message", sent, text="Two", version=version_of(sent)) is None


def test_edits_undo_and_redo_alone_and_with_their_message(group):
    ann = group.ann
    sent = ann.does("say", text="One")
    first, second = edits(ann, sent, "Two, @Marrow"), edits(ann, sent, "Three")
    assert ann.url("undo", second) in ann.get("ask-edit-message", sent).text
    ann.is_refused("undo", first)
    ann.undoes(second)
    ann.undoes(first)
    assert words_of(entry_of(group.bo, sent)) == "Ann One"
    for edit in (first, second):
        assert ann.url("redo", edit) in ann.get("ask-edit-message", sent).text
        ann.does("redo", edit)

    assert "Undone: what Ann said" in ann.post("undo", sent).headers["HX-Trigger"]
    assert "Redo it" in ann.is_refused("edit-message", sent, text="Four", version=version_of(fresh(sent)))
    ann.does("redo", sent)
    assert words_of(entry_of(group.bo, sent)) == "Ann · edited Three"


def test_undoing_a_message_never_brings_back_words_that_were_edited_out(group):
    mc, ann, bo = group.mc, group.ann, group.bo
    sent = ann.does("say", text="My door code is swordfish, @Vesper")
    edits(ann, sent, "Knock first, @Marrow")
    assert "Ann mentions Marrow" in bo.page.text
    for undoer in (ann, mc):
        undoer.does("undo", sent)
        assert words_of(entry_of(bo, sent)) == f"Ann · edited Knock first, @Marrow Undone by {undoer.seat.name}"
        assert "Ann mentions Marrow" not in bo.page.text
        assert not in_the_log(bo, "swordfish")
        for person in (mc, bo):
            assert "swordfish" not in person.get("play").text + person.get("log-page").text
        undoer.does("redo", sent)
        assert "Ann mentions Marrow" in bo.page.text


def test_an_edited_whisper_stays_between_the_two(group):
    mc, ann, bo = group.mc, group.ann, group.bo
    sent = ann.does("whisper", mc.seat, text="I palm the key")
    group.load_pages()
    heard = list(bo.page.received)
    edit = edits(ann, sent, "I palm the knife")
    assert bo.page.received == heard
    assert seats_shown(group, "the knife") == {mc.seat.id, ann.seat.id}
    assert not in_the_log(bo, "knife")
    assert bo.get("ask-edit-message", sent).status_code == bo.post("undo", edit).status_code == 404


def test_every_reader_has_the_edited_words(group, npc):
    mc, ann, bo = group.mc, group.ann, group.bo
    mc.does("start-session")
    mc.does("reveal", "threat", npc, on=1)
    sent = ann.does("say", text="Where is the diesel?", speaker=ann.character)
    bo.does("star", sent, on=1)
    assert in_the_log(bo, "diesel")
    group.watch(bo.seat, screen="record")

    def on_the_npcs_page():
        return "Where is" in bo.get("world-page", "threat", npc).text.partition("</main>")[0]

    edits(ann, sent, "Where is **Rolfball**?")
    assert not in_the_log(bo, "diesel")
    assert in_the_log(bo, "where rolfball")
    assert told(group)["Starred"] == ["Vesper said: “Where is Rolfball?”"]
    assert "Vesper (Ann) says Where is Rolfball? edited" in words_of(group.pages[-1].document)
    assert "diesel" not in mc.get("download-recap", group.table.sessions.get()).text
    assert on_the_npcs_page()

    again = edits(ann, sent, "Where is anyone?")
    assert not on_the_npcs_page()
    ann.undoes(again)
    assert on_the_npcs_page()
    mc.does("reveal", "threat", npc, on="")
    assert "Starred" not in told(group)


def test_a_speaker_and_an_edit_survive_a_table_file(group):
    sent = group.ann.does("say", text="One", speaker=group.ann.character)
    edits(group.ann, sent, "Two")
    table = import_table(export_table(group.table_id)).table
    copy = table.events.get(text="Two")
    assert said_in(copy) == said_in(fresh(sent))
    assert copy.payload.speaker_id == table.characters.get(name="Vesper").id
    assert Person(group, table.seats.get(name="Ann")).post("undo", copy.consequences.get()).status_code == 204
    assert (fresh(copy).text, said_in(fresh(copy)).is_edited) == ("One", False)


def test_an_imported_message_is_redone_as_last_edited_and_its_secret_speaker_stays_so(group, npc):
    mc = group.mc
    sent = mc.does("say", text="One, @Vesper", speaker=npc)
    edits(mc, sent, "Two, @Marrow")
    mc.undoes(sent)
    table = import_table(export_table(group.table_id)).table
    copy = table.events.get(text="Two, @Marrow")
    assert Person(group, table.seats.get(name="MC")).post("redo", copy).status_code == 204
    assert (fresh(copy).text, fresh(copy).undone_by) == ("Two, @Marrow", "")
    assert (copy.payload.speaker_sort, copy.payload.speaker_id) == ("secret_npc", "")
    assert copy.namings.get().row_id == table.characters.get(name="Marrow").id
