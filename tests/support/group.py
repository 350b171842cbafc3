"""People at a table, acting through the real routes. After every command, each open page must equal a fresh one."""

from django.test import Client
from django.urls import reverse
from lxml import html

from campaigns.events.changes import acting
from campaigns.models import Table
from campaigns.seats.actions import join_table, start_table
from sheets.characters.actions import make_character
from sheets.models import Character
from tests.support.live import OpenPage, events_handed_over, read_snapshot


def fresh(row):
    return type(row).objects.get(id=row.id)


def as_sent(value):
    """A row stands for its id, in an address or a form."""
    return getattr(value, "id", value)


def answer_yes(question):
    """What the form in a dialog sends."""
    form = html.fromstring(question.text).find(".//form")
    return dict(form.form_values())


def words_in(response):
    return " ".join(html.fromstring(response.text).text_content().split())


class Person:
    def __init__(self, group, seat):
        self.group = group
        self.seat = seat
        self.client = Client()
        self.client.get(seat.link)

    @property
    def character(self):
        return Character.objects.filter(seat=self.seat).first()

    @property
    def page(self):
        return next(page for page in self.group.pages if page.seat_id == self.seat.id)

    def rolls(self, key, *dice, **answers):
        """With real dice, so that the test chooses them."""
        faces = dict(zip(("die1", "die2"), dice, strict=False))
        return self.does("roll", self.character, key, **faces, **answers).roll

    def steps_in(self, roll, key, *dice, how="I lean in"):
        faces = dict(zip(("die1", "die2"), dice, strict=True))
        return self.does("step-in", roll, key, character=self.character, how=how, **faces).roll

    def picks(self, roll, text, choice=0, **more):
        roll = fresh(roll)
        list_name = roll.result.choices[choice].of
        options = roll.move.lists[list_name]
        place = next(place for place, option in enumerate(options) if text.lower() in option.text.lower())
        return self.does("pick", roll, choice=choice, place=place, **more)

    def decides(self, *texts):
        for text in texts:
            decision, place = self._find_option(text)
            event = self.does("decide", decision, place=place, on=1)
        return event

    def _find_option(self, text):
        for decision in self.character.decisions.all():
            for place, option in enumerate(decision.options):
                if option.text.startswith(text):
                    return decision, place
        raise AssertionError(f"No open decision offers {text!r}.")

    def gains(self, *keys):
        rules = self.group.table.rules
        for key in keys:
            if key in rules.moves:
                self.does("learn-move", self.character, key, on=1)
            elif key in rules.gear:
                self.does("acquire", self.character, "gear", key)
            else:
                self.does("acquire", self.character, "trapping", key)

    def url(self, route, *arguments):
        return reverse(route, args=[self.seat.table_id, *map(as_sent, arguments)])

    def get(self, route, /, *arguments, **query):
        return self.client.get(self.url(route, *arguments), query)

    def post(self, route, /, *arguments, command="", **data):
        headers = {"HX-Request": "true", "X-Command": command}
        data = {name: as_sent(value) for name, value in data.items()}
        self.group.before_command()
        with events_handed_over() as written:
            response = self.client.post(self.url(route, *arguments), data, headers=headers)
        if response.status_code < 400:
            self.group.push_and_check(written)
        return response

    def does(self, route, /, *arguments, **data):
        """Returns the event, if the command made one."""
        before = self.group.table.revision
        response = self.post(route, *arguments, **data)
        assert response.status_code in (200, 204), response.content.decode()
        return self.group.table.events.filter(revision__gt=before).first()

    def undoes(self, event):
        """Says yes if asked. Returns the question's text, or "" if there was none."""
        response = self.post("undo", event)
        question = ""
        if response.status_code == 200:
            question = words_in(response)
            response = self.post("undo", event, **answer_yes(response))
        assert response.status_code == 204, response.content.decode()
        return question

    def agrees_to(self, route, /, *arguments, **data):
        """For a command that asks first. Says yes, and returns the question's text."""
        question = self.post(route, *arguments, **data)
        self.does(route, *arguments, **answer_yes(question))
        return words_in(question)

    def is_refused(self, route, /, *arguments, **data):
        """Returns the reason."""
        before = self.group.table.revision
        response = self.post(route, *arguments, **data)
        assert 400 <= response.status_code < 500
        assert self.group.table.revision == before
        return response.json()["error"]


class Group:
    """An MC, and Ann and Bo with a character each."""

    # When this is off, only the pages that a test has read are checked. tests/conftest.py sets it.
    checks_every_page = False

    def __init__(self, edition):
        self.pages = []
        self.mc = Person(self, start_table("The Salt Flats", edition))
        self.ann = self.seat("Ann", "Vesper")
        self.bo = self.seat("Bo", "Marrow")
        self.open_pages()

    @property
    def table_id(self):
        return self.mc.seat.table_id

    @property
    def table(self):
        return Table.objects.get(id=self.table_id)

    def seat(self, name, character=None):
        self.before_command()
        seat = join_table(self.table, name)
        if character:
            with acting(seat) as change:
                make_character(change, character, step="")
        return Person(self, seat)

    def newcomer(self):
        """Cy, who has begun a character, and has their page open."""
        cy = self.seat("Cy")
        cy.does("make-character")
        self.watch(cy.seat)
        return cy

    def set(self, character, **fields):
        """Arranges a sheet for a test, outside the game's record."""
        if "stats" in fields:
            fields["stats"] = character.stats | fields["stats"]
        Character.objects.filter(id=character.id).update(**fields)
        self.open_pages()

    def open_pages(self):
        """Everyone's own screen, Ann's sheet as the MC and another player see it, and the shared screen."""
        snapshot = read_snapshot(self.table_id)
        anns_sheet = self.ann.character.id
        self.pages = [
            OpenPage(snapshot, self.ann.seat),
            OpenPage(snapshot, self.bo.seat),
            OpenPage(snapshot, self.mc.seat, "dashboard"),
            OpenPage(snapshot, self.mc.seat, subject=anns_sheet),
            OpenPage(snapshot, self.bo.seat, subject=anns_sheet),
            OpenPage(snapshot, None, "shared"),
        ]
        # Once a page has loaded, this is carried from push to push, as a room's is.
        self.snapshot = None

    def watch(self, seat, **where):
        self.pages.append(OpenPage(read_snapshot(self.table_id), seat, **where))

    def load_pages(self):
        """From now on, every page hears each push."""
        self.checks_every_page = True
        waiting = [page for page in self.pages if not page.is_loaded]
        if not waiting:
            return
        snapshot = read_snapshot(self.table_id)
        for page in waiting:
            if page.stays_open(snapshot):
                page.load(snapshot)
        self.snapshot = self.snapshot or snapshot

    def before_command(self):
        if self.checks_every_page:
            self.load_pages()

    def push_and_check(self, written=()):
        """Brings each page that has loaded up to date, and compares it with a fresh one."""
        if not self.pages:
            return
        fresh_snapshot = read_snapshot(self.table_id)
        self.pages = [page for page in self.pages if page.stays_open(fresh_snapshot)]
        loaded = [page for page in self.pages if page.is_loaded]
        if not loaded:
            return
        self.snapshot = self.snapshot.advanced(list(written)) if self.snapshot else read_snapshot(self.table_id)
        for page in loaded:
            page.receive(self.snapshot)
            page.assert_equals_fresh(fresh_snapshot)

    def assert_live_equals_fresh(self):
        """For a test that changes the table by some other way than a command."""
        assert all(page.is_loaded for page in self.pages), "Call group.load_pages() before changing the table."
        self.push_and_check()
