import pytest
from lxml import html

from tests.support.group import fresh
from tests.support.searching import found

TYPED = "No one goes thirsty\r\n\r\nNo blades indoors"
KEPT = "No one goes thirsty\n\nNo blades indoors"


def write_law(group):
    group.ann.gains("lawmakers-holding")
    group.ann.does("fill-trapping", group.ann.character.trappings.get(), "blanks", "blank-0", text=TYPED)


def write_hx_note(group):
    group.ann.does("hx-note", group.ann.character, group.bo.character, text=TYPED)


def writer_of(field):
    return lambda group: group.ann.does("write", group.ann.character, field, text=TYPED)


def holders(response):
    """The elements that have the answer whole."""
    return html.fromstring(response.text).xpath("//*[contains(text(), $kept)]", kept=KEPT)


def shows_its_lines(response):
    """In one element that keeps white space, or as Markdown's paragraphs with the blank line between them."""
    passages = html.fromstring(response.text).find_class("markdown")
    blocks = [[block.text_content() for block in passage.find_class("prose")] for passage in passages]
    if ["No one goes thirsty", "\n", "No blades indoors"] in blocks:
        return all("prose" in element.classes for element in holders(response))
    return {"prose" in element.classes for element in holders(response)} == {True}


def edits_its_lines(response):
    fields = [element for element in holders(response) if element.tag == "textarea"]
    return {"data-one-line" in field.attrib for field in fields} == {False}


@pytest.mark.parametrize("write", [write_law, write_hx_note, *map(writer_of, ["look", "outlook", "scavenge"])])
def test_an_answer_keeps_its_lines_for_its_writer_for_readers_and_on_paper(group, write):
    write(group)
    vesper = group.ann.character
    assert edits_its_lines(group.ann.get("play"))
    assert shows_its_lines(group.bo.get("sheet", vesper))
    assert shows_its_lines(group.bo.get("print-character", vesper))
    assert "No blades indoors" in str(found(group.bo, "blades"))


def test_the_answer_to_a_question_keeps_its_lines(group):
    roll = group.ann.rolls("read-a-situation", 4, 5)
    group.ann.does("pick", roll, choice=0, place=0)
    group.mc.does("answer", roll.picks.get(), text=TYPED)
    assert edits_its_lines(group.mc.get("play"))
    assert shows_its_lines(group.bo.get("play"))


def test_names_stay_on_one_line_and_answers_keep_their_limit(group):
    vesper = group.ann.character
    group.ann.does("write", vesper, "name", text="Bad\nAlice")
    assert fresh(vesper).name == "Bad Alice"
    assert "1 character too long" in group.ann.is_refused("write", vesper, "look", text="x" * 501)
