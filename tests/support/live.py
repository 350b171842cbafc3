"""The promise that a live page equals a fresh one. Only this file knows how pages are drawn and pushed."""

from contextlib import contextmanager

from django.template.loader import render_to_string
from django.test import TestCase
from lxml import html

from apocalypse.screens.catalogue import SCREENS
from apocalypse.screens.layout import present_layout
from apocalypse.screens.log import PAGE_LENGTH
from apocalypse.screens.page import Page
from apocalypse.screens.snapshot import TableSnapshot
from campaigns.live.room_cache import hand_over
from campaigns.live.updates import draw_fetched, update_for
from campaigns.models import Table


def read_snapshot(table_id):
    return TableSnapshot(Table.objects.get(id=table_id))


@contextmanager
def events_handed_over():
    """What the block's commands would give their room, if the test's own transaction let them commit."""
    written = []
    with TestCase.captureOnCommitCallbacks() as callbacks:
        yield written
    for callback in callbacks:
        if getattr(callback, "func", None) is hand_over:
            _, events = callback.args
            written += events


class OpenPage:
    """Does to a parsed page what the browser's scripts do with each push.

    Drawing is slow, so it is drawn only when it is told to load, or when a test first reads it.
    """

    def __init__(self, snapshot, seat, screen="play", subject=""):
        self.table_id = snapshot.table.id
        self.seat_id = seat.id if seat else None
        self.screen = SCREENS[screen]
        self.subject = subject
        self.access_state = self._access_state_in(snapshot)
        self._document = None

    @property
    def is_loaded(self):
        return self._document is not None

    @property
    def document(self):
        if not self.is_loaded:
            self.load(read_snapshot(self.table_id))
        return self._document

    @property
    def text(self):
        return " ".join(self.document.body.text_content().split())

    @property
    def received(self):
        """Every piece of HTML that was pushed to it, or that it was told to fetch."""
        assert self.is_loaded, "This page has heard nothing. Call group.load_pages() before the commands."
        return self._received

    def load(self, snapshot):
        self._document = self.draw_afresh(snapshot)
        self._received = []
        self.revision = snapshot.table.revision

    def page(self, snapshot):
        viewer = snapshot.seats[self.seat_id] if self.seat_id else None
        return Page(snapshot, self.screen, viewer, self.subject)

    def draw_afresh(self, snapshot):
        page = self.page(snapshot)
        context = {"page": page, "layout": present_layout(page), "table": snapshot.table, "csrf_token": "none"}
        document = html.document_fromstring(render_to_string(self.screen.template, context))
        load_rows(document, page)
        return document

    def stays_open(self, snapshot):
        """As in a browser, a page closes when its seat is lost, or when its access state changes."""
        if self.seat_id and self.seat_id not in snapshot.seats:
            return False
        return self._access_state_in(snapshot) == self.access_state

    def _access_state_in(self, snapshot):
        return snapshot.seats[self.seat_id].access_state if self.seat_id else None

    def receive(self, snapshot):
        update = update_for(self.page(snapshot), self.revision)
        self.revision = snapshot.table.revision
        self.document.body.set("data-revision", str(self.revision))
        if update:
            fetched = draw_fetched(self.page(snapshot), update["stale"]) if "stale" in update else []
            for piece in [*update["regions"], *update["entries"], *fetched]:
                self._received.append(piece)
                self._put_in_place(html.fragment_fromstring(piece))
            for row in update.get("rows", ()):
                self._received.append(" ".join(map(str, row.values())))
                update_row(self.document, row)
            self._received += load_rows(self.document, self.page(snapshot))

    def _put_in_place(self, new):
        old = element_with_id(self.document, new.get("id"))
        if old is not None:
            new.tail = old.tail
            old.getparent().replace(old, new)
            return
        log = element_with_id(self.document, "log")
        if log is not None and new.get("data-position"):
            newer = [entry for entry in log if position_of(entry) > position_of(new)]
            # As in a fresh page, so that their markup can be compared.
            new.tail = " "
            log.insert(len(newer), new)

    def assert_equals_fresh(self, snapshot):
        fresh_document = self.draw_afresh(snapshot)
        # The same markup, which is the usual case, is much quicker to compare than outlines are.
        if html.tostring(self.document.find("body")) == html.tostring(fresh_document.find("body")):
            return
        live, fresh = outline(self.document), outline(fresh_document)
        if live != fresh:
            at = first_difference(live, fresh)
            raise AssertionError(f"{self.screen.name} is stale.\nLive:  {live[at:][:4]}\nFresh: {fresh[at:][:4]}")


def element_with_id(document, element_id):
    # Four times as quick as lxml's get_element_by_id.
    found = document.xpath("descendant::*/@id[. = $wanted]/..", wanted=element_id)
    return found[0] if found else None


def update_row(document, update):
    """As js/rows.js does."""
    row = element_with_id(document, update["id"])
    if update.get("is_gone"):
        if row is not None:
            row.getparent().remove(row)
        return
    fresh = html.fragment_fromstring(update["html"]) if "html" in update else None
    if row is None:
        row = fresh
    elif fresh is None or "data-unloaded" in fresh.attrib:
        row.set("data-unloaded", "")
    else:
        for empty_list in fresh.xpath("ul[@data-rows]"):
            empty_list.extend(element_with_id(row, empty_list.get("id")))
        row.getparent().replace(row, fresh)
        row = fresh
    if update.get("after"):
        element_with_id(document, update["after"]).addnext(row)
    elif "within" in update:
        element_with_id(document, update["within"]).insert(0, row)


def load_rows(document, page):
    """As js/unloaded-rows.js does for someone who scrolls through the whole page. Returns what it was sent."""
    ids_by_list = {}
    for row in document.xpath("//ul[@data-rows]/li[@data-unloaded]"):
        ids_by_list.setdefault(row.getparent().get("data-rows"), []).append(row.get("id").rpartition("-")[2])
    sent = []
    for name, ids in ids_by_list.items():
        rows = page.screen.by_name[name]
        for row_id, drawing in rows.draw_rows(page, ids).items():
            update_row(document, {"id": rows.row_element_id(row_id), "html": drawing})
            sent.append(drawing)
    return sent


def position_of(entry):
    return int(entry.get("data-position", 0))


def outline(document):
    """Every element with its attributes and text. A live log grows longer than a fresh one, so compare one page."""
    log = element_with_id(document, "log")
    older_entries = [] if log is None else log[PAGE_LENGTH:]
    left_out = {element for entry in older_entries for element in entry.iter()}
    return [
        (element.tag, element.items(), (element.text or "").strip(), (element.tail or "").strip())
        for element in document.body.iterdescendants()
        if element not in left_out
    ]


def first_difference(one, other):
    for place, (mine, theirs) in enumerate(zip(one, other, strict=False)):
        if mine != theirs:
            return place
    return min(len(one), len(other))
