"""A table with a marker in every secret, and the addresses that might give one away."""

import json
from contextlib import contextmanager
from io import BytesIO
from itertools import product

from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import models, transaction
from django.test import Client
from django.urls import reverse
from PIL import Image

from apocalypse.screens.catalogue import SCREENS
from apocalypse.screens.page import Page
from apocalypse.screens.snapshot import TableSnapshot
from campaigns.events.changes import acting
from campaigns.live.lists import RowList
from campaigns.live.updates import draw_fetched, update_for
from campaigns.messages.events import Whispered
from campaigns.models import PREP, Clock, Groundwork, MapLabel, MapPin, Picture, Place, Stroke
from campaigns.sessions.events import FunAnswered
from campaigns.stars.actions import star
from sheets.models import Letter, Pick, Prompt
from tests.support.live import OpenPage
from tests.support.routes import routes

# Stated here, and not read from the models, so that making a field public has to be decided twice.
PUBLIC = {"name", "description", "picture", "shared_notes", "ally_kind"}
# What an ally was before, which the MC is shown only while they are one.
PAST = ("type", "kind")
PUBLIC_ON_A_CLOCK = {"name"}


def values_by_argument(secrets_fixture):
    """What to try for each argument of a route. A route with a new argument fails until it is listed here."""
    table, vesper, marrow = (
        secrets_fixture.group.table,
        secrets_fixture.group.ann.character,
        secrets_fixture.group.bo.character,
    )
    return {
        "table_id": [table],
        "edition": [table.edition],
        "invite": [table.invite],
        "key": ["read-a-person"],
        "seat_id": table.seats.all(),
        "character_id": [vesper, marrow],
        "other_id": [vesper],
        "sort": PREP,
        "prep_id": secrets_fixture.rows,
        "field": ["name", "notes", "lines.6", "filled", "harm", "title"],
        "picture_id": table.pictures.all(),
        "note_id": table.notes.all(),
        "session_id": table.sessions.all(),
        "boundary_id": table.boundaries.all(),
        "event_id": {
            (type(each.payload), *sorted(each.audience.seat_ids)): each for each in table.events.all()
        }.values(),
        "prompt_id": {each.answerer_id: each for each in Prompt.objects.filter(done=False)}.values(),
        "roll_id": table.rolls.all(),
        "pick_id": Pick.objects.all(),
        "bonus_id": marrow.bonuses.all(),
        "hold_id": marrow.holds.all(),
        "decision_id": ["none"],
        "thing_id": marrow.trappings.all(),
        "trapping_id": marrow.trappings.all(),
        "item_id": marrow.items.all(),
        "kind": ["gear"],
        "name": ["harm", "best-known"],
        "stat": ["cool"],
        "step": ["name"],
        "draft_id": table.drafts.all(),
        "letter_id": Letter.objects.all(),
        "link_id": table.npc_links.all(),
        "tie_id": table.ties.all(),
        "zone_id": table.zones.all(),
        "marker_id": [*MapPin.objects.all(), *MapLabel.objects.all()],
        "end_id": [vesper, *table.threats.all(), *table.places.all()],
        "since": [table.shown_at],
        "life_id": ["none"],
        "question": ["choice"],
        "lost_sword_id": table.lost_swords.all(),
        "control": ["reveal"],
        "line_id": ["landscape", "population"],
        "row_id": ["r0"],
        "section": ["moves", "playbooks"],
    }


def form(secrets_fixture):
    """Enough for most commands to go through."""
    threats = [row.id for row in secrets_fixture.rows if row.sort == "threat"]
    return {
        "name": "Zq-named",
        "text": "Zq-typed",
        "value": 3,
        "on": 1,
        "amount": 1,
        "count": 1,
        "segments": 1,
        "x": 1,
        "y": 1,
        "colour": "ink",
        "threat": threats[0],
        "side": "after",
        "beside": threats[1],
        "out-amount": 2,
        "out-attacker": threats[0],
        "out-targets": [secrets_fixture.group.bo.character.id, *threats],
    }


def photo():
    file = BytesIO()
    Image.new("RGB", (4, 4)).save(file, "PNG")
    return SimpleUploadedFile("Zq-file.png", file.getvalue())


def text_fields(row):
    return [
        field.name
        for field in row._meta.fields
        if isinstance(field, models.CharField | models.TextField) and not (field.primary_key or field.choices)
    ]


def screens_for(snapshot, viewer):
    drafts = list(snapshot.table.drafts.values_list("id", flat=True))
    lost_swords = list(snapshot.table.lost_swords.values_list("id", flat=True))
    subjects = {
        "play": ["", *snapshot.characters],
        "draft": drafts,
        "machine": lost_swords,
        "web": ["", *(row.id for row in snapshot.table.threats.all())],
        # Secret ones too, as for a page that was open when they were hidden.
        "map": ["", *(zone.id for zone in snapshot.table.zones.all())],
        "world-page": [row.id for row in (*snapshot.table.threats.all(), *snapshot.table.places.all())],
    }
    for screen in SCREENS.values():
        if screen.admits(viewer):
            for subject in subjects.get(screen.name, [""]):
                yield screen, subject


def browser(link):
    client = Client()
    client.get(link)
    return client


@contextmanager
def rolled_back():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


class SecretsFixture:
    """A table in mid-session, with a hidden and a revealed piece of every sort of prep."""

    def __init__(self, group):
        self.group, self.rows, self.markers = group, [], set()
        self.outsiders = (group.bo.seat, None)
        group.pages = []
        snapshot = TableSnapshot(group.table)
        self.pages = [
            OpenPage(snapshot, viewer, screen.name, subject)
            for viewer in self.outsiders
            for screen, subject in screens_for(snapshot, viewer)
        ]
        self.dashboard = OpenPage(snapshot, group.mc.seat, "dashboard")
        for page in [*self.pages, self.dashboard]:
            page.load(snapshot)
        self.do(group.mc, "start-session")
        for revealed in (False, True):
            for sort in PREP:
                self.prepare(sort, revealed)
        self.make_allies_and_essentials()
        self.play()
        self.planted = self.secrets_now()

    def mark(self, *words):
        marker = f"Zq-{'-'.join(words)}-qZ"
        self.markers.add(marker)
        return marker

    def do(self, person, route, /, *arguments, **data):
        person.does(route, *arguments, **data)
        snapshot = TableSnapshot(self.group.table)
        for page in self.pages:
            page.receive(snapshot)

    def prepare(self, sort, revealed):
        mc, model, state = self.group.mc, PREP[sort], "revealed" if revealed else "hidden"
        name = self.mark(state, sort, "name")
        if model is Place:
            # In the hidden zone, which a revealed place must not give away.
            self.do(mc, "make-place", self.group.table.zones.first(), name=name)
        else:
            self.do(mc, "prepare", sort, name=name)
        row = model.objects.get(name=name)
        if revealed:
            self.do(mc, "reveal", sort, row, on=1)
        for field in {*text_fields(row), *row.TEXTS} - {"name", "picture"}:
            if field in row.TEXTS:
                self.do(mc, "write-prep", sort, row, field, text=self.mark(state, sort, field))
            elif field == "shared_notes":
                self.do(mc, "write-shared-notes", sort, row, text=self.mark(state, sort, field))
            else:
                model.objects.filter(id=row.id).update(**{field: f"Zq-unused-{state}-{sort}-{field}"})
        if model is Clock:
            self.do(mc, "prep-number", sort, row, "filled", value=2)
        else:
            self.do(mc, "illustrate", sort, row, picture=photo())
            row.refresh_from_db()
            Picture.objects.filter(id=row.picture).update(webp=f"Zq-pixels-{row.picture}".encode())
        self.rows.append(row)

    def play(self):
        group, do = self.group, self.do
        mc, ann, bo = group.mc, group.ann, group.bo
        for row in self.rows:
            if row.sort in ("threat", "clock"):
                do(mc, "join-front", row.sort, row, value=group.table.fronts.first())
        do(bo, "acquire", bo.character, "trapping", "angel-kit")
        do(bo, "add-supply", bo.character.trappings.last(), name="Gauze", count=2)
        # Little more may follow the whispers, or they leave the log's first page.
        do(mc, "write-note", group.table.notes.get(seat=mc.seat), text=self.mark("mc-notes"))
        do(ann, "write-privately", ann.character, text=f"Zq-private-{ann.seat.id}")
        do(mc, "whisper", ann.seat, text=self.mark("whisper-to-ann"))
        do(ann, "whisper", mc.seat, text=self.mark("whisper-from-ann"))
        do(ann, "add-boundary", text="Spiders")
        do(bo, "acquire", bo.character, "trapping", "gang")
        do(bo, "acquire", bo.character, "gear", next(iter(group.table.rules.gear)))
        do(bo, "roll", bo.character, "read-a-person", die1=6, die2=6)
        do(bo, "pick", group.table.rolls.get(), choice=0, place=0)
        do(bo, "roll", bo.character, "read-a-situation", die1=6, die2=6)
        do(bo, "pick", group.table.rolls.last(), choice=0, place=0)
        do(bo, "roll", bo.character, "do-battle", die1=1, die2=1)
        do(mc, "deal-harm", **form(self))
        do(bo, "add-hold", bo.character, label="Luck", points=1)
        for threat in group.table.threats.all():
            do(mc, "place-threat", threat, value="farther-north")
            do(mc, "threat-heading", threat, value="notional-west")
        self.place_and_link_people()
        self.tie_people()
        self.draw_maps()
        self.write_in_the_workshop()
        self.plan_the_gamechanger()
        with acting(bo.seat) as change:
            for entry in group.table.events.filter(is_private=False, quiet=False):
                star(change, entry, True)
        do(mc, "end-session", on=1)
        do(ann, "fun", group.table.sessions.get(), answer="Not really", comment=self.mark("fun"))
        do(mc, "start-session")
        do(mc, "show-prep", "handout", group.table.handouts.get(revealed=True))
        group.set(ann.character, harm=4)
        group.pages = []

    def make_allies_and_essentials(self):
        """Where the table's rules have them: allies who have a past, and an answer to each line of the checklist."""
        table, mc = self.group.table, self.group.mc
        if table.rules.ally_type is None:
            return
        for npc in (row for row in self.rows if row.sort == "threat"):
            self.do(mc, "set-ally", npc, value="Lover")
            # They have since turned, in secret.
            for field in ("type", "kind"):
                self.do(mc, "write-prep", "threat", npc, field, text=self.mark("turned", npc.id, field))
            self.markers -= {self.mark("revealed" if npc.revealed else "hidden", "threat", field) for field in PAST}
        self.do(mc, "match-essential-threat", "population", value=table.threats.filter(revealed=True).first())
        self.do(mc, "give-clock", table.clocks.get(revealed=True), value=table.threats.filter(revealed=False).first())

    def draw_maps(self):
        """The hidden zone has an open pin. The revealed one has a secret pin, and one of a hidden place."""
        table, mc = self.group.table, self.group.mc
        hidden, revealed = table.zones.order_by("revealed")
        hidden_place, known_place = table.places.order_by("revealed")
        self.do(mc, "draw-on-map", hidden, points="1234,2345 3456,2567", colour="ink")
        self.do(mc, "label-map", hidden, text=self.mark("hidden-label"), colour="ink", x=9, y=9)
        self.do(mc, "pin-on-map", hidden, target=known_place, x=9, y=9)
        self.do(mc, "pin-on-map", revealed, target=known_place, x=9, y=9, secret=1)
        self.do(mc, "pin-on-map", revealed, target=hidden_place, x=9, y=9)

    def place_and_link_people(self):
        """Each NPC is at a place that is secret if they aren't. One whom a sheet names is hidden, then renamed."""
        table, mc, ann = self.group.table, self.group.mc, self.group.ann
        for npc in table.threats.all():
            self.do(mc, "locate", "threat", npc, value=table.places.get(revealed=not npc.revealed))
        self.do(ann, "add-outsider", ann.character, name="Rum")
        [outsider_id] = ann.character.outsiders
        self.do(ann, "outsider-joins-cast", ann.character, outsider_id, name="Rum")
        rum = table.threats.get(name="Rum")
        self.ids_once_known = {rum.id}
        self.do(mc, "reveal", "threat", rum, on="")
        self.do(mc, "write-prep", "threat", rum, "name", text=self.mark("renamed-in-secret"))

    def tie_people(self):
        """A known tie, a secret debt, and a known tie to someone hidden, who is also dragged on the web."""
        table, mc, marrow = self.group.table, self.group.mc, self.group.bo.character
        hidden = table.threats.filter(revealed=False).first()
        revealed = table.threats.filter(revealed=True).first()
        self.do(mc, "add-tie", source=marrow, target=revealed, label="Zq-known-tie")
        self.do(mc, "add-tie", source=marrow, target=revealed, label=self.mark("secret-debt"), amount=1, secret=1)
        self.do(mc, "add-tie", source=hidden, target=marrow, label=self.mark("tie-to-hidden"))
        self.do(mc, "move-on-web", hidden, x=100, y=100)

    def write_in_the_workshop(self):
        """A move for everyone, a love letter played and one unplayed, and a draft left unfinished."""
        group, do, vesper = self.group, self.do, self.group.ann.character
        for name, goes in (("Open", "library"), ("Zq-played", vesper.id), ("Zq-unplayed", vesper.id), ("Zq-draft", "")):
            do(group.mc, "write-homebrew", "moves")
            draft = group.table.drafts.get()
            do(group.mc, "set-draft", draft, "name", text=name)
            if goes:
                do(group.mc, "set-draft", draft, "goes", value=goes)
                do(group.mc, "confirm-draft", draft)
        do(group.ann, "play-letter", Letter.objects.first())

    def plan_the_gamechanger(self):
        mc = self.group.mc
        self.do(mc, "decide-ballot", "choice", value="the-forced-door")
        self.do(mc, "decide-ballot", "rule", value="key-then-deed")
        for field in Groundwork.TEXTS:
            self.do(mc, "plan", field, text=f"Zq-plan-{field}")
        self.do(mc, "plan", "maelstrom", value="the barrier")
        self.do(mc, "make-lost-sword")
        self.do(mc, "rename-lost-sword", self.group.table.lost_swords.get(), text="Zq-machine")

    def unlock(self, ending):
        """Puts the table where an ending can be carried out."""
        table = self.group.table
        table.gamechangers.update(procedure=ending.replace("the end", "epilogues"), unlocked=True)
        for player in table.seats.exclude(role="mc"):
            table.gamechangers.get().participants.create(
                seat=player, volunteers_as_mc=True, has_told_epilogues=ending == "the end"
            )
        Groundwork.objects.update(zone=table.zones.first())

    def secrets_now(self):
        """Read from the rows, so that what a command has just written or revealed is judged as it now stands."""
        table, bo = self.group.table, self.group.bo.seat
        secret, public = {table.invite, table.watch_key, *(seat.key for seat in table.seats.exclude(id=bo.id))}, set()
        for row in (row for model in PREP.values() for row in model.objects.filter(table=table)):
            shown = PUBLIC_ON_A_CLOCK if isinstance(row, Clock) else PUBLIC
            (public if row.revealed else secret).add(row.id)
            public |= set(row.description.splitlines()) if row.revealed else set()
            for field in text_fields(row):
                (public if row.revealed and field in shown else secret).add(getattr(row, field))
            if row.picture:
                (public if row.revealed else secret).add(f"Zq-pixels-{row.picture}")
            for number, line in getattr(row, "lines", {}).items():
                (public if row.revealed and int(number) <= row.filled else secret).add(line)
        secret |= {words for threat in table.threats.all() for words in threat.before_ally.values()}
        secret |= {answer.id for answer in table.essential_threats.all()}
        public |= self.ids_once_known
        known_ends = public | {each.id for each in table.characters.all()}
        for tie in table.ties.all():
            is_known = not tie.secret and known_ends >= set(tie.end_ids)
            (public if is_known else secret).update({tie.id, tie.label})
        secret |= {"farther, north", "notional, west"}
        # A threat can be there, but it is a common word in any page's code.
        public.add("center")
        for stroke in Stroke.objects.all():
            (public if stroke.zone.revealed else secret).update({stroke.id, stroke.points})
        for label in MapLabel.objects.all():
            (public if label.zone.revealed else secret).update({label.id, label.text})
        for pin in MapPin.objects.all():
            (public if pin.zone.revealed and pin.target_id in public and not pin.secret else secret).add(pin.id)
        secret |= {"Zq-played", "Zq-unplayed", "Zq-draft"}
        public |= {entry["name"] for entry in table.homebrew.values()}
        for lost_sword in table.lost_swords.all():
            (public if lost_sword.revealed else secret).update({lost_sword.name, lost_sword.id})
        secret |= {f"Zq-plan-{field}" for field in Groundwork.TEXTS}
        public |= {word.strip(".") for gamechanger in table.gamechangers.all() for word in gamechanger.outcome.split()}
        secret |= {note.text for note in table.notes.exclude(seat=None)}
        secret |= {text for each in table.characters.all() for id, text in each.private_notes.items() if id != bo.id}
        secret |= {
            each.text
            for each in table.events.of_kind(Whispered)
            if bo.id not in (each.payload.sender_id, each.payload.recipient_id)
        }
        for answer in table.events.of_kind(FunAnswered).exclude(actor=bo):
            secret |= {answer.text, answer.detail}
        return {each for each in (secret | getattr(self, "planted", set())) - public if len(each) > 5}

    def secrets_from(self, viewer, secrets=None):
        return (secrets or self.planted) | (set() if viewer else {self.group.bo.seat.key})

    def addresses(self):
        values = {
            argument: [getattr(each, "id", each) for each in listed]
            for argument, listed in values_by_argument(self).items()
        }
        rows = {row.id: row for row in self.rows}
        for name, arguments in routes():
            unknown = [argument for argument in arguments if not values.get(argument)]
            assert not unknown, f"Route {name} needs values for {unknown} in values_by_argument."
            keys = (
                {"key": [key for key in self.group.table.rules.moves if key.startswith("own-")]}
                if "section" in arguments
                else {}
            )
            keys = {"key": ["angel"]} if name == "offer-playbook" else keys
            if name in ("rename-supply", "count-supply", "remove-supply"):
                keys = {"key": [key for kit in self.group.bo.character.trappings.all() for key in kit.supplies]}
            for chosen in product(*((values | keys)[argument] for argument in arguments)):
                given = dict(zip(arguments, chosen, strict=True))
                row = rows.get(given.get("prep_id"))
                if fits(row, name, given) if row else "." not in given.get("field", ""):
                    yield name, reverse(name, kwargs=given)

    def leaks_pushed_since(self, revision, *, whole=False, had=()):
        """`had` is what was public at that revision. Only a row's removal may name it again, and only by its id."""
        snapshot = TableSnapshot(self.group.table)
        if snapshot.table.revision == revision and not whole:
            return set()
        secrets, leaks = self.secrets_now(), set()
        for viewer in self.outsiders:
            for screen, subject in screens_for(snapshot, viewer):
                # A page that claims to be ahead of the table is sent everything again.
                since = snapshot.table.revision + 1 if whole else revision
                page = Page(snapshot, screen, viewer, subject)
                frame = update_for(page, since)
                assert frame or not whole
                if frame and "rows" in frame:
                    frame["rows"] = [row for row in frame["rows"] if not is_removal_of(row, had)]
                if frame and "stale" in frame:
                    frame["regions"] += draw_fetched(page, frame["stale"])
                if whole:
                    # As if it had asked each list for every piece of prep.
                    lists = [region for region in screen.regions if isinstance(region, RowList)]
                    frame["fetched"] = [rows.draw_rows(page, [row.id for row in self.rows]) for rows in lists]
                leaks |= found(self.secrets_from(viewer, secrets), json.dumps(frame, ensure_ascii=False))
        return leaks


def is_removal_of(update, row_ids):
    return update.keys() == {"id", "is_gone"} and update["id"].rpartition("-")[2] in row_ids


def fits(row, route, given):
    """Leaves out addresses that pair a piece of prep with another sort, or with a field that it lacks."""
    fields = row.NUMBERS if route == "prep-number" else row.TEXTS
    return given.get("sort", row.sort) == row.sort and ("field" not in given or given["field"] in fields)


def found(secrets, text):
    return {secret for secret in secrets if secret in text}
