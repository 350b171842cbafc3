"""The promise that a live page equals a fresh one."""

from django.template.loader import render_to_string
from lxml import html

from apocalypse.table.live.regions import Page
from apocalypse.table.live.updates import update_for
from apocalypse.table.log import PAGE_LENGTH
from apocalypse.table.screens import SCREENS


class OpenPage:
    """Does to a parsed page what the browser's scripts do with each push."""

    def __init__(self, scene, seat, screen="play", subject=""):
        self.seat_id, self.screen, self.subject = seat and seat.id, SCREENS[screen], subject
        self.document = self.load(scene)
        self.revision = scene.table.revision
        self.received = []

    def page(self, scene):
        return Page(scene, self.screen, scene.seats[self.seat_id] if self.seat_id else None, self.subject)

    def has_its_footing(self, scene):
        return self.seat_id is None or scene.seats[self.seat_id].footing == self.document.body.get("data-footing")

    def load(self, scene):
        context = {"page": self.page(scene), "table": scene.table, "csrf_token": "none"}
        return html.document_fromstring(render_to_string(self.screen.template, context))

    def receive(self, scene):
        update = update_for(self.page(scene), self.revision)
        self.revision = scene.table.revision
        pieces = [*update["regions"], *update["entries"]] if update else []
        self.received += pieces
        for piece in pieces:
            new = html.fragment_fromstring(piece)
            if (old := self.document.get_element_by_id(new.get("id"), None)) is not None:
                new.tail = old.tail
                old.getparent().replace(old, new)
            elif new.get("data-position") and (log := self.document.get_element_by_id("log", None)) is not None:
                newer = [entry for entry in log if int(entry.get("data-position", 0)) > int(new.get("data-position"))]
                log.insert(len(newer), new)

    def assert_equals_fresh(self, scene):
        live, fresh = outline(self.document), outline(self.load(scene))
        if live != fresh:
            at = next((i for i, pair in enumerate(zip(live, fresh, strict=False)) if pair[0] != pair[1]), -1)
            raise AssertionError(f"{self.screen.name} is stale.\nLive:  {live[at:][:4]}\nFresh: {fresh[at:][:4]}")

    @property
    def text(self):
        return " ".join(self.document.body.text_content().split())


def outline(document):
    """Every element with its attributes and text. A live log grows longer than a fresh one, so compare one page."""
    log = document.get_element_by_id("log", None)
    beyond = {part for entry in ([] if log is None else log[PAGE_LENGTH:]) for part in entry.iter()}
    return [
        (part.tag, dict(part.attrib), (part.text or "").strip(), (part.tail or "").strip())
        for part in document.body.iterdescendants()
        if part not in beyond
    ]
