from lxml import html

from campaigns.messages.queries import version_of
from tests.support.group import fresh


def entry_of(person, event):
    """On their open page."""
    return person.page.document.get_element_by_id(f"entry-{event.id}")


def markup_of(element):
    return html.tostring(element, encoding="unicode")


def words_of(element):
    return " ".join(element.text_content().split())


def speaking_as(person):
    region = person.page.document.get_element_by_id("speaker")
    return region.find("input").get("value"), region.find("button").get("aria-label")


def edits(person, message, text):
    person.does("edit-message", message, text=text, version=version_of(fresh(message)))
    return message.consequences.order_by("position").last()
