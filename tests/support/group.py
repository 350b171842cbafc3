"""People at a table, acting through the real routes. After every command, each open page must equal a fresh one."""

from django.test import Client
from django.urls import reverse
from lxml import html

from apocalypse.table.scene import Scene
from campaigns.actions.seats import join_table, start_table
from campaigns.changes import acting
from campaigns.models import Table
from sheets.actions.characters import make_character
from sheets.models import Character
from tests.support.live import OpenPage


def fresh(row):
    return type(row).objects.get(id=row.id)


class Person:
    def __init__(self, group, seat):
        self.group, self.seat = group, seat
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
        options = [option.text for option in roll.move.lists[roll.result.choices[choice].of]]
        place = next(place for place, option in enumerate(options) if text.lower() in option.lower())
        return self.does("pick", roll, choice=choice, place=place, **more)

    def decides(self, *texts):
        for text in texts:
            listed = [
                (each, place, option)
                for each in self.character.decisions.all()
                for place, option in enumerate(each.options)
            ]
            decision, place, _ = next(each for each in listed if each[2].text.startswith(text))
            event = self.does("decide", decision, place=place, on=1)
        return event

    def gains(self, *keys):
        rules = self.group.table.rules
        for key in keys:
            if key in rules.moves:
                self.does("learn-move", self.character, key, on=1)
            else:
                self.does("acquire", self.character, "gear" if key in rules.gear else "trapping", key)

    def url(self, route, *arguments):
        return reverse(route, args=[self.seat.table_id, *(getattr(each, "id", each) for each in arguments)])

    def get(self, route, /, *arguments, **query):
        return self.client.get(self.url(route, *arguments), query)

    def post(self, route, /, *arguments, command="", **data):
        headers = {"HX-Request": "true", "X-Command": command}
        data = {name: getattr(value, "id", value) for name, value in data.items()}
        response = self.client.post(self.url(route, *arguments), data, headers=headers)
        if response.status_code < 400:
            self.group.assert_live_equals_fresh()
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
            dialog = html.fromstring(response.text)
            question = " ".join(dialog.text_content().split())
            response = self.post("undo", event, **dict(dialog.find(".//form").form_values()))
        assert response.status_code == 204, response.content.decode()
        return question

    def agrees_to(self, route, /, *arguments, **data):
        """For a command that asks first. Says yes, and returns the question's text."""
        dialog = html.fromstring(self.post(route, *arguments, **data).text)
        self.does(route, *arguments, **dict(dialog.find(".//form").form_values()))
        return " ".join(dialog.text_content().split())

    def is_refused(self, route, /, *arguments, **data):
        """Returns the reason."""
        before = self.group.table.revision
        response = self.post(route, *arguments, **data)
        assert 400 <= response.status_code < 500
        assert self.group.table.revision == before
        return response.json()["error"]


class Group:
    def __init__(self, edition):
        self.mc = Person(self, start_table("The Salt Flats", edition))
        self.ann, self.bo = self.seat("Ann", "Vesper"), self.seat("Bo", "Marrow")
        self.open_pages()

    def seat(self, name, character=None):
        seat = join_table(self.table, name)
        if character:
            with acting(seat) as change:
                make_character(change, character, step="")
        return Person(self, seat)

    def open_pages(self):
        """Everyone's own screen, Ann's sheet as the MC and another player see it, and the shared screen."""
        scene, sheet = Scene(self.table), self.ann.character.id
        # Carried from push to push, as a room's is.
        self.scene = scene
        self.pages = [
            OpenPage(scene, self.ann.seat),
            OpenPage(scene, self.bo.seat),
            OpenPage(scene, self.mc.seat, "dashboard"),
            OpenPage(scene, self.mc.seat, subject=sheet),
            OpenPage(scene, self.bo.seat, subject=sheet),
            OpenPage(scene, None, "shared"),
        ]

    def watch(self, seat, **where):
        self.pages.append(OpenPage(Scene(self.table), seat, **where))

    def set(self, character, **fields):
        """Arranges a sheet for a test, outside the game's record."""
        if "stats" in fields:
            fields["stats"] = character.stats | fields["stats"]
        Character.objects.filter(id=character.id).update(**fields)
        self.open_pages()

    @property
    def table(self):
        return Table.objects.get(id=self.mc.seat.table_id)

    def assert_live_equals_fresh(self):
        scene, self.scene = Scene(self.table), self.scene.moved_on(self.table)
        # As in a browser, a page closes when its seat is lost, and loads afresh when its footing changes.
        self.pages = [
            page for page in self.pages if page.seat_id in (None, *scene.seats) and page.has_its_footing(scene)
        ]
        for page in self.pages:
            page.receive(self.scene)
            page.assert_equals_fresh(scene)
