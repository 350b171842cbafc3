from lxml import html

from tests.support.gamechangers import unlock

TEXT = "A **glass** eye <b>\n\n- https://example.org/"


def bold(document):
    return document.xpath("//div[@class='markdown']//strong/text()")


def test_notes_are_formatted_for_everyone_and_stored_as_typed(group):
    group.ann.does("write", group.ann.character, "notes", text=TEXT)
    assert group.ann.character.notes == TEXT
    assert bold(group.ann.page.document) == ["glass"]
    assert TEXT in [field.text.removeprefix("\n") for field in group.ann.page.document.iter("textarea") if field.text]


def test_a_description_is_formatted_where_it_is_shown_and_plain_in_a_list(group):
    mc = group.mc
    mc.does("prepare", "threat", name="Gravel")
    gravel = group.table.threats.get()
    answer = mc.post("write-prep", "threat", gravel, "description", text=TEXT, formatted=1)
    assert bold(html.fromstring(answer.content)) == ["glass"]
    mc.does("reveal", "threat", gravel, on=1)
    mc.does("show-prep", "threat", gravel)
    assert bold(group.pages[5].document) == ["glass"]
    assert bold(html.fromstring(group.ann.get("shown").content)) == ["glass"]
    assert "A glass eye <b> - https://example.org/" in html.fromstring(group.ann.get("world").content).text_content()


def test_what_an_unlock_reveals_is_formatted_in_the_log_and_plain_in_its_record(group):
    mc = group.mc
    mc.does("prepare", "twist", name="The Flood")
    flood = group.table.custom_gamechangers.get()
    mc.does("write-prep", "twist", flood, "reveals", text="It **never** stops.")
    mc.does("reveal", "twist", flood, on=1)
    unlock(group, flood.id)
    assert group.bo.page.document.xpath("//*[@role='log']//strong/text()") == ["never"]
    assert "It never stops." in html.fromstring(group.bo.get("log-page").content).text_content()
