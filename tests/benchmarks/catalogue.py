"""What people do at a table, as HTTP requests, and the screens that they sit on meanwhile.

An action is a generator of requests, and is sent the body of each answer. One request is `timed`. The others set it up
and put things back, so it can be repeated for ever. The benchmark, the profiler and the growth test all play these.
"""

import itertools
import re
from dataclasses import dataclass, field, replace
from urllib.parse import urlencode

from lxml import html

from tests.benchmarks.clients import MOVES, Seating

MC, ROLLER, HELPER, READER, CHRONICLER, MAPPER, VOTER = range(7)
SCREENS = ("dashboard", "play", "play", "world", "chronicle", "map", "web")
DICE = ((4, 4), (6, 5), (1, 2))
_typings = itertools.count(1000)


@dataclass(frozen=True)
class Campaign:
    """A table that has been laid, and the rows that the actions are aimed at."""

    seating: Seating
    npc: str
    hidden_npc: str
    clock: str
    zone: str
    # One that the roller can pin.
    own_move: str

    def screens(self, action=""):
        """Each seat's screen and its subject. Any seats beyond the seventh are on their own sheets."""
        names = [*SCREENS, *["play"] * (len(self.seating.sitters) - len(SCREENS))]
        if action == "vote":
            names[VOTER] = "gamechanger"
        return [(name, self.zone if name == "map" else "") for name in names]

    def character(self, who):
        return self.seating.sitters[who].character

    def sheet(self, who):
        return f"c/{self.character(who)}"

    def address(self, request):
        return f"/t/{self.seating.table}/{request.path}"

    def cookie(self, who):
        return f"seat-{self.seating.table}={self.seating.sitters[who].key}"


@dataclass(frozen=True)
class Request:
    who: int
    path: str
    # None for a GET.
    data: dict | None = None
    is_timed: bool = False
    # The text that it changes, which doesn't count towards the size of a push.
    changed_text: str = field(default="", repr=False)


class Stored:
    """Looks up what a browser would have read from its page. `ask` runs one SQL query, and returns its first value."""

    def __init__(self, ask):
        self.ask = ask

    def value(self, table, row_id, column):
        return self.ask(f"SELECT {column} FROM {table} WHERE id = '{row_id}'")

    def newest(self, table, **where):
        ((column, value),) = where.items()
        return self.ask(f"SELECT id FROM {table} WHERE {column} = '{value}' ORDER BY position DESC LIMIT 1")


def post(who, path, **data):
    return Request(who, f"{path}/", data)


def timed(who, path, **data):
    return Request(who, f"{path}/", data, is_timed=True)


def _roll_first(at, stored, move, **more):
    yield post(ROLLER, f"{at.sheet(ROLLER)}/roll/{move}", die1=4, die2=4, **more)
    return stored.newest("sheets_roll", table_id=at.seating.table)


def _type_in(who, path, was):
    """Each text is new, as it is for someone typing, or formatting it would find last turn's work in a cache."""
    text = re.sub(r"( More\d+)?\Z", f" More{next(_typings)}", was, count=1)
    yield replace(timed(who, path, text=text, was=was), changed_text=text)


def roll(at, stored, turn):
    """A stat's fourth mark gives XP, so it is first given three."""
    move, stat = list(MOVES.items())[turn % len(MOVES)]
    die1, die2 = DICE[turn % len(DICE)]
    yield post(ROLLER, f"{at.sheet(ROLLER)}/marks/{stat}", value=3)
    yield timed(ROLLER, f"{at.sheet(ROLLER)}/roll/{move}", die1=die1, die2=die2)


def pick(at, stored, turn):
    card = yield from _roll_first(at, stored, "read-a-situation")
    yield timed(ROLLER, f"cards/{card}/pick", choice=0, place=2)
    yield post(MC, f"picks/{stored.newest('sheets_pick', roll_id=card)}/answer", text="The one on the tank.")


def help_out(at, stored, turn):
    card = yield from _roll_first(at, stored, "act-under-fire")
    answers = {"character": at.character(HELPER), "how": "I hold the ladder", "die1": 5, "die2": 5}
    yield timed(HELPER, f"cards/{card}/step-in/back-someones-play", **answers)


def harm(at, stored, turn):
    was = stored.value("sheets_character", at.character(ROLLER), "harm")
    yield timed(ROLLER, f"{at.sheet(ROLLER)}/number/harm", value=was % 2 + 1, was=was)


def exchange(at, stored, turn):
    """From a fight's card, the MC deals harm both ways. It is then undone, or someone would soon be dead."""
    card = yield from _roll_first(at, stored, "do-battle", target=at.npc)
    dialog = yield Request(MC, f"harm/ask/?card={card}")
    form = {}
    for name, value in html.fromstring(dialog).find(".//form").form_values():
        form.setdefault(name, []).append(value)
    assert (form["out-targets"], form["back-targets"]) == ([at.npc], [at.character(ROLLER)])
    before = stored.value("campaigns_table", at.seating.table, "revision")
    yield timed(MC, "harm", **form | {"out-amount": 3, "back-amount": 3})
    first = f"SELECT id FROM campaigns_event WHERE table_id = '{at.seating.table}' AND revision = {before + 1}"
    yield post(MC, f"events/{stored.ask(first)}/undo")


def hx(at, stored, turn):
    path = f"{at.sheet(ROLLER)}/hx/{at.character(HELPER)}"
    yield post(ROLLER, path, value=1)
    yield timed(ROLLER, path, value=2, was=1)


def sheet_typing(at, stored, turn):
    was = stored.value("sheets_character", at.character(ROLLER), "notes")
    yield from _type_in(ROLLER, f"{at.sheet(ROLLER)}/text/notes", was)


def prep_typing(at, stored, turn):
    yield from _type_in(MC, f"prep/threat/{at.npc}/text/notes", stored.value("campaigns_threat", at.npc, "notes"))


def reveal(at, stored, turn):
    yield timed(MC, f"prep/threat/{at.hidden_npc}/reveal", on=1)
    yield post(MC, f"prep/threat/{at.hidden_npc}/reveal", on="")


def countdown(at, stored, turn):
    yield post(MC, f"prep/clock/{at.clock}/number/filled", value=1)
    yield timed(MC, f"prep/clock/{at.clock}/number/filled", value=2, was=1)


def vote(at, stored, turn):
    yield post(VOTER, "gamechanger/ballot/choice/vote", value="")
    yield timed(VOTER, "gamechanger/ballot/choice/vote", value="epilogues")


def message(at, stored, turn):
    text = "I climb the tank, and look for dust on the convoy road."
    # Every other one names someone.
    name = f" @{stored.value('campaigns_threat', at.npc, 'name')} follows." if turn % 2 else ""
    yield timed(ROLLER, "say", text=text + name)


def map_pin(at, stored, turn):
    yield timed(MAPPER, f"maps/{at.zone}/pin", target=at.npc, x=2000, y=1500)
    yield post(MAPPER, f"maps/{at.zone}/markers/{stored.newest('campaigns_mappin', zone_id=at.zone)}/remove")


def move_pin(at, stored, turn):
    yield timed(ROLLER, f"{at.sheet(ROLLER)}/pin/{at.own_move}", on=1)
    yield post(ROLLER, f"{at.sheet(ROLLER)}/pin/{at.own_move}", on="")


def tie(at, stored, turn):
    yield timed(ROLLER, "ties/add", source=at.character(ROLLER), target=at.npc, label="distrusts")
    yield post(ROLLER, f"ties/{stored.newest('sheets_tie', table_id=at.seating.table)}/remove")


def undo(at, stored, turn):
    card = yield from _roll_first(at, stored, "act-under-fire")
    yield timed(MC, f"events/{stored.value('sheets_roll', card, 'event_id')}/undo")


ACTIONS = {
    "roll": roll,
    "pick": pick,
    "help": help_out,
    "harm": harm,
    "exchange": exchange,
    "hx": hx,
    "sheet-typing": sheet_typing,
    "prep-typing": prep_typing,
    "reveal": reveal,
    "countdown": countdown,
    "vote": vote,
    "message": message,
    "map-pin": map_pin,
    "move-pin": move_pin,
    "tie": tie,
    "undo": undo,
}
PAGES = {
    "play": Request(ROLLER, ""),
    "dashboard": Request(MC, ""),
    "world": Request(READER, "world/"),
    "chronicle": Request(CHRONICLER, "chronicle/"),
    "search": Request(ROLLER, f"search/?{urlencode({'q': 'pump'})}"),
    "harm-form": Request(MC, "harm/ask/"),
}


def fetch_of(who, screen, subject, stale_ids):
    """What a page asks for when a push has only named some of its regions."""
    return Request(who, f"regions/?{urlencode({'screen': screen, 'subject': subject, 'ids': ' '.join(stale_ids)})}")


def check_answer(request, status, revision, body):
    """A refusal, a question or a command that changed nothing would be quick, and must never be timed."""
    assert status in (200, 204), (request.path, status, body[:500])
    if request.data is None:
        assert body, f"{request.path} sent no page."
    elif request.is_timed or status == 200:
        assert revision, f"{request.path} changed nothing: {body[:500]}"


def id_of(piece):
    """Of a region or an entry in a push."""
    return re.search(r' id="([^"]*)"', piece)[1]


def size_of_push(push, changed_text):
    """Its bytes, leaving out the changed text up to twice: as it was typed, and formatted."""
    aside = sum(len(paragraph) * min(2, push.count(paragraph)) for paragraph in changed_text.split("\n\n"))
    return len(push.encode()) - aside
