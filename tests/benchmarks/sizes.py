"""How much there is of each thing, at each size of table."""

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Size:
    seats: int = 7
    characters: int = 6
    events: int = 2000
    # How often everyone gets a turn in an evening. Three turns make about 150 events.
    turns: int = 3
    npcs: int = 30
    fronts: int = 3
    clocks: int = 6
    zones: int = 2
    places: int = 10
    handouts: int = 4
    gamechangers: int = 0
    ties: int = 20
    pins: int = 10
    labels: int = 5
    strokes: int = 40
    boundaries: int = 3
    custom_entries: int = 0
    # In characters: the notes on each piece of prep, and the notebooks and whatever is typed in.
    notes: int = 300
    notebooks: int = 600


USUAL = Size()
LARGE = Size(
    events=20_000,
    npcs=300,
    fronts=30,
    clocks=60,
    zones=20,
    places=100,
    handouts=40,
    ties=200,
    pins=100,
    labels=50,
    strokes=400,
    custom_entries=600,
    notes=3000,
    notebooks=10_000,
)
# As in docs/limits.md, with room for the one tie, pin or word that an action adds.
LIMITS = replace(
    LARGE,
    seats=30,
    characters=100,
    npcs=500,
    fronts=500,
    clocks=500,
    zones=500,
    places=500,
    handouts=500,
    gamechangers=500,
    ties=999,
    pins=199,
    labels=200,
    strokes=2000,
    boundaries=200,
    notebooks=99_000,
)
LONG = Size(events=50_000)
SIZES = {"usual": USUAL, "large": LARGE, "limits": LIMITS}
