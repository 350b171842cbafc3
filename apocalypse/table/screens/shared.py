"""The read-only screen for a TV or a stream."""

from typing import Any

from apocalypse.table.live.regions import ANY, Eyes, Region
from apocalypse.table.scene import Scene
from apocalypse.table.screens import around
from campaigns.models import Table
from sheets.presenting import cards


def _epilogues(scene: Scene) -> dict[str, Any]:
    """Nothing, unless they are going round the table. A campaign that was reopened has its outcome, and plays on."""
    turning, teller = scene.standing.turning, scene.standing.teller
    if turning.then != "epilogues" or not turning.unlocked or turning.outcome:
        return {}
    tales = [each for each in scene.characters.values() if teller and each.seat_id == teller.id and not each.step]
    return {"epilogues": True, "teller": teller, "tales": tales}


def _in_the_field(known: dict[str, Any]) -> dict[str, Any]:
    built = [each for each in known["scene"].machines if not each.building]
    return {"machines": [each for each in built if each.in_cockpit or not each.pilot_id]}


def _spotlight(known: dict[str, Any]) -> dict[str, Any]:
    if known["table"].closed:
        beyond = Table.objects.filter(predecessor=known["table"]).order_by("started").last()
        return {"ended": True, "beyond": beyond}
    scene = known["scene"]
    if known["rules"].gamechangers and (epilogues := _epilogues(scene)):
        return epilogues
    roll, session = scene.latest_roll, scene.session
    # A roll belongs to its evening, and leaves when a session starts or ends.
    if roll is None or roll.event.undone_by or (session and roll.event.position <= session.latest_turn):
        return {"past_session": session if session and session.ended else None}
    return cards.card(roll, cards.part_in(roll, None, ()), known["rules"])


REGIONS = (
    around.PAUSE,
    around.SESSION,
    around.COUNTDOWNS,
    around.LOCK,
    Region(
        "duel",
        "table/duel.html",
        eyes=Eyes.ALIKE,
        anywhere={"machine": {ANY}, "character": {"name", "playbook_key"}},
        context=_in_the_field,
        shown=lambda page, character: page.scene.table.rules.lost_swords is not None,
    ),
    Region(
        "troupe",
        "table/troupe.html",
        eyes=Eyes.ALIKE,
        anywhere={"character": {*around.WHO_IS_WHO, "harm", "picture"}, "table": {"homebrew"}},
    ),
    Region(
        "spotlight",
        "table/spotlight.html",
        eyes=Eyes.ALIKE,
        anywhere={
            **dict.fromkeys(("roll", "pick", "session", "turning", "seat"), (ANY,)),
            "event": {"undone_by"},
            "table": {"closed", "homebrew"},
            "character": {*around.WHO_IS_WHO, "epilogue"},
        },
        context=_spotlight,
    ),
)
