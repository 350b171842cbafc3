"""Fills a table with prep, a map, ties and custom content. Rows are made in bulk, outside the game's record."""

from itertools import cycle, product
from pathlib import Path

from campaigns.house_rules.custom_content import new_key
from campaigns.maps.models import SHEET_HEIGHT, SHEET_WIDTH, STROKES_IN_A_LAYER
from campaigns.models import (
    Boundary,
    Clock,
    CustomGamechanger,
    Front,
    Handout,
    MapLabel,
    MapPin,
    Place,
    Stroke,
    Threat,
    Zone,
)
from moves import homebrew
from moves.rules.schema import Gear, Move
from sheets.models import Tie

STARTS = [
    "Bram",
    "Cor",
    "Dun",
    "Fen",
    "Gar",
    "Hol",
    "Jes",
    "Kel",
    "Lum",
    "Mor",
    "Nid",
    "Pol",
    "Quin",
    "Ras",
    "Sab",
    "Tor",
    "Ul",
    "Vex",
    "Wick",
    "Yar",
    "Zed",
    "Ash",
    "Bel",
]
ENDS = [
    "a",
    "ble",
    "by",
    "den",
    "dle",
    "er",
    "et",
    "ick",
    "in",
    "ish",
    "ko",
    "let",
    "lo",
    "ly",
    "mer",
    "na",
    "ock",
    "on",
    "ra",
    "sey",
    "ton",
    "us",
    "wick",
]
NAMES = [start + end for end, start in product(ENDS, STARTS)]
SENTENCE = "keeps the key to the east pump, counts every drum aloud, and will trade water for news of the convoy."
LINES = {str(number): f"The well drops by {number} feet" for number in range(1, 7)}
PLAYBOOK = Path(__file__).parents[1] / "moves" / "samples" / "format-1.toml"
ENTRIES_FOR_A_PLAYBOOK = 60
IN_THE_SCENE = 4


def prose(name, length):
    """No two paragraphs at a table are alike, so that a push can be searched for those of one text."""
    paragraphs, total = [], 0
    while total + len(paragraph := f"{name} on day {len(paragraphs) + 1} {SENTENCE} {name} {SENTENCE}") <= length:
        paragraphs.append(paragraph)
        total += len(paragraph) + 2
    return "\n\n".join(paragraphs)


def _make(model, count, fields):
    return model.objects.bulk_create(model(position=number + 1, **fields(number)) for number in range(count))


def prepare(table, size):
    """Two in three of everything are revealed, starting with the first two."""

    def make(model, count, title, more=lambda number: {}):
        def fields(number):
            name = title.format(NAMES[number])
            words = {"name": name, "description": f"{name} {SENTENCE}", "notes": prose(name, size.notes)}
            return {"table": table, "revealed": number % 3 != 2, **words, **more(number)}

        return _make(model, count, fields)

    def npc(number):
        where = {"front": next(fronts), "place": next(homes), "in_scene": number < IN_THE_SCENE}
        return {"type": next(types), "impulse": "to hoard", "armor": number % 2, **where}

    types = cycle(each.name for each in table.rules.threat_types.values())
    fronts = cycle(make(Front, size.fronts, "The {} drought", lambda number: {"stakes": "Who leaves first?"}))
    zones = make(Zone, size.zones, "The {} flats")
    places = make(Place, size.places, "{} well", lambda number: {"zone": zones[number % len(zones)]})
    homes = cycle(places)
    npcs = make(Threat, size.npcs, "{}", npc)
    make(Clock, size.clocks, "{} runs dry", lambda number: {"front": next(fronts), "filled": 1, "lines": LINES})
    make(Handout, size.handouts, "A letter from {}")
    make(CustomGamechanger, size.gamechangers, "The {} road")
    _make(Boundary, size.boundaries, lambda number: {"table": table, "text": f"Subject {number + 1}"})
    # The first NPC is left for an action to pin.
    _draw_map(zones[0], [*npcs[1:], *places], size)
    _tie(table, npcs, size.ties)
    for number, note in enumerate(table.notes.all()):
        note.text = prose(f"Notebook {number}", size.notebooks)
        note.save()


def _draw_map(zone, targets, size):
    def spot(number):
        return {"x": number * 617 % (SHEET_WIDTH - 200), "y": number * 389 % (SHEET_HEIGHT - 200)}

    def stroke(number):
        x, y = spot(number).values()
        points = " ".join(f"{x + step * 6},{y + step * step % 90}" for step in range(30))
        return {"zone": zone, "points": points, "layer": number // STROKES_IN_A_LAYER}

    _make(Stroke, size.strokes, stroke)
    _make(MapLabel, size.labels, lambda number: {"zone": zone, "text": f"{NAMES[number]} ridge", **spot(number + 7)})
    _make(MapPin, size.pins, lambda number: {"zone": zone, "target_id": targets[number].id, **spot(number)})


def _tie(table, npcs, count):
    """One in three starts from a character, one in five is secret, and one in seven is a debt."""
    characters = cycle(table.characters.all())

    def tie(number):
        source = npcs[(number + 1 + number // len(npcs)) % len(npcs)] if number % 3 else next(characters)
        ends = {"source_id": source.id, "target_id": npcs[number % len(npcs)].id}
        sort = {"secret": number % 5 == 4, "amount": 2 if number % 7 == 6 else 0}
        return {"table": table, "label": "hauls water for", **ends, **sort}

    _make(Tie, count, tie)


def write_custom_content(table, count):
    """A few whole playbooks. The rest are gear and moves, and four of those moves go on every sheet."""
    entries = {}
    for name in NAMES[: count // ENTRIES_FOR_A_PLAYBOOK]:
        for section, keyed in homebrew.read(PLAYBOOK.read_bytes(), table.rules, new_key).items():
            entries |= {f"{section}.{key}": {**each, "name": f"{each['name']} {name}"} for key, each in keyed.items()}
    move = table.rules.moves["act-under-fire"].stored()
    for number in range(count - len(entries)):
        key = new_key()
        named = {"key": key, "name": f"{NAMES[number % len(NAMES)]} trick {number}"}
        if number % 5:
            kind = "basic" if number < 5 else "playbook"
            entries[f"moves.{key}"] = Move.model_validate(move | named | {"kind": kind}).stored()
        else:
            entries[f"gear.{key}"] = Gear.model_validate(named | {"text": SENTENCE}).stored()
    assert len(entries) == count
    table.homebrew = entries
    table.save()
