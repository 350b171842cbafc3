import pytest
from lxml import html

from apocalypse.chronicle import starring
from tests.support.group import fresh, words_in
from tests.support.recaps import told


@pytest.mark.sweep
def test_anyone_stars_an_entry_once_and_it_opens_the_recap(group, session):
    message = group.mc.does("say", text="The pump stops.\n# It *stays* stopped")
    group.watch(group.ann.seat, screen="record")
    starring_it = group.bo.does("star", message, on=1)
    assert starring_it.quiet
    assert group.ann.does("star", message, on=1) is None
    assert told(group) == {"Starred": ["MC said: “The pump stops. It stays stopped”"]}
    assert "★ Starred" in group.ann.page.text
    assert (
        group.pages[-1].document.get_element_by_id(f"record-{message.id}").find("button").get("aria-pressed") == "true"
    )

    group.bo.undoes(starring_it)
    assert told(group) == {}
    group.bo.does("redo", starring_it)
    assert fresh(message).starred
    group.ann.does("star", message)
    assert told(group) == {}


def test_a_star_is_in_the_way_of_no_undo_and_comes_back_with_its_entry(group, session):
    roll = group.ann.rolls("act-under-fire", 4, 4, how="I run")
    group.bo.does("star", roll.event, on=1)
    assert group.mc.undoes(roll.event) == ""
    assert told(group) == {}
    assert "has undone that" in group.bo.is_refused("star", roll.event, on=1)
    group.mc.does("redo", roll.event)
    assert told(group)["Starred"] == ["Vesper rolls Act under fire: 8, partial hit. “I run”."]


def test_only_public_entries_are_offered_or_starred(group, monkeypatch):
    monkeypatch.setattr(starring, "PAGE_LENGTH", 1)
    for text in ("First", "Second"):
        group.mc.does("say", text=text)
    whisper = group.mc.does("whisper", group.ann.seat, text="Run")
    assert "private entry" in group.ann.is_refused("star", whisper, on=1)
    assert group.bo.post("star", whisper, on=1).status_code == 404

    dialog = group.ann.get("ask-star")
    assert [word for word in ("First", "Second", "Run") if word in words_in(dialog)] == ["Second"]
    (earlier,) = html.fromstring(dialog.text).xpath("//@hx-get")
    assert "First" in words_in(group.ann.client.get(earlier))
