"""An @name links to who was meant, under today's name, and never tells of a secret."""

from django.test import Client
from lxml import html

from campaigns.models import Table
from tests.support.files import upload
from tests.support.searching import in_the_log


def links_in(element):
    return [(link.text_content(), link.get("href")) for link in element.find_class("mention")]


def entry_for(person, event):
    return person.page.document.get_element_by_id(f"entry-{event.id}")


def edit(person, message, text):
    form = html.fromstring(person.get("ask-edit-message", message).text)
    return person.does("edit-message", message, text=text, version=form.xpath("//input[@name='version']/@value")[0])


def rename(group, npc, name):
    return group.mc.does("write-prep", "threat", npc, "name", text=name)


def test_a_character_an_npc_and_a_place_are_linked(group, alice):
    group.bo.does("add-to-world", name="The Mill", sort="place")
    message = group.bo.does("say", text="@vesper, meet **@alice** at @The Mill. Not `@Marrow`.")
    assert links_in(entry_for(group.ann, message)) == [
        ("@Vesper", group.ann.character.get_absolute_url()),
        ("@Bad Alice", alice.get_absolute_url()),
        ("@The Mill", group.table.places.get().get_absolute_url()),
    ]
    assert message.text == "@vesper, meet **@alice** at @The Mill. Not `@Marrow`."
    assert "meet" in group.ann.get("world-page", "threat", alice).text


def test_a_rename_reaches_open_pages_and_outlasts_an_edit(group, alice):
    message = group.bo.does("say", text="Ask @Bad Alice")
    group.watch(group.ann.seat, screen="record")
    group.load_pages()
    rename(group, alice, "<b>*Good*</b> Queen")
    linked = [("@<b>*Good*</b> Queen", alice.get_absolute_url())]
    assert links_in(entry_for(group.ann, message)) == linked

    group.mc.does("add-to-world", name="Bad Alice", sort="threat")
    edit(group.bo, message, "No, do ask @Bad Alice")
    assert links_in(entry_for(group.ann, message)) == linked


def test_the_log_page_search_and_an_npcs_page_have_todays_name(group, alice):
    message = group.bo.does("say", text="Ask @alice and @Vesper")
    rename(group, alice, "Queenie")
    group.ann.does("write", group.ann.character, "name", text="Dusk")
    today = "Ask @Queenie and @Dusk"
    for page in (group.ann.get("print-log"), group.ann.get("ask-star")):
        assert today in html.fromstring(page.text).text_content()
    record = html.fromstring(group.ann.get("log-page", at=message.id).text).get_element_by_id("records")
    assert [name for name, _ in links_in(record)] == ["@Queenie", "@Dusk"]
    moments = html.fromstring(group.ann.get("world-page", "threat", alice).text).get_element_by_id("main")
    assert today in moments.text_content()
    for name in ("queenie", "dusk"):
        assert today in str(in_the_log(group.ann, f"ask {name}"))


def test_whoever_is_hidden_again_or_deleted_reads_as_typed(group, alice):
    message = group.bo.does("say", text="Ask @alice")
    group.mc.does("reveal", "threat", alice, on="")
    rename(group, alice, "Queenie")
    entry = html.tostring(entry_for(group.ann, message), encoding="unicode")
    assert "Ask @alice" in entry
    assert alice.id not in entry
    assert in_the_log(group.ann, "queenie") == []

    group.mc.does("reveal", "threat", alice, on="1")
    assert links_in(entry_for(group.ann, message)) == [("@Queenie", alice.get_absolute_url())]
    group.mc.does("discard-prep", "threat", alice)
    assert "Ask @alice" in entry_for(group.ann, message).text_content()


def test_an_unrevealed_npc_is_not_offered_or_linked_and_makes_no_name_doubtful(group, alice):
    group.mc.does("prepare", "threat", name="Alice Again")
    for person in (group.mc, group.ann):
        offered = [each["name"] for each in person.get("name-suggestions").json()["names"]]
        assert offered == ["Vesper", "Marrow", "Bad Alice"]
        message = person.does("say", text="@Again, @alice")
        assert links_in(entry_for(person, message)) == [("@Bad Alice", alice.get_absolute_url())]


def test_each_suggestion_means_one_thing_even_among_namesakes(group):
    for name in ("Rat", "Rat", "Vesper"):
        group.mc.does("add-to-world", name=name, sort="threat")
    for name in ("Mill", "Mill"):
        group.mc.does("add-to-world", name=name, sort="place")
    offered = [each["name"] for each in group.bo.get("name-suggestions").json()["names"]]
    assert {"Vesper (character)", "Vesper (NPC)", "Rat #2", "Mill (place 2)"} <= set(offered)
    message = group.bo.does("say", text=" ".join(f"@{name}" for name in offered))
    assert len({url for _, url in links_in(entry_for(group.bo, message))}) == len(offered) == 7


def test_a_restored_table_links_to_its_own_rows(group, alice):
    group.bo.does("say", text="Ask @alice, @Vesper")
    rename(group, alice, "Queenie")
    restored = Client().post("/import/", {"file": upload(group.mc.get("download-table").content)}, follow=True)
    copy = Table.objects.exclude(id=group.table_id).get()
    vesper = copy.characters.get(name="Vesper")
    assert links_in(html.fromstring(restored.text)) == [
        ("@Queenie", copy.threats.get().get_absolute_url()),
        ("@Vesper", vesper.get_absolute_url()),
    ]
    assert copy.namings.get(row_id=vesper.id).called_id == vesper.seat_id
