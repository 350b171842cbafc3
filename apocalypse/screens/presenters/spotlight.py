"""The middle of the shared screen: the latest roll, or whatever has taken its place."""

from dataclasses import dataclass

from django.utils.safestring import SafeString

from apocalypse.screens.contexts import TableContext
from apocalypse.screens.snapshot import TableSnapshot
from campaigns.mentions.reading import Names
from campaigns.models import Table
from sheets.models import Roll
from sheets.rolls.lines import line_html


@dataclass(frozen=True)
class SpotlightRoll:
    id: str
    who: str
    move_name: str
    line: SafeString
    tone: str
    dice: list[int]
    total: int
    verdict: str
    working: str
    text: str
    picks: list[str]


@dataclass(frozen=True)
class Epilogue:
    character_id: str
    title: str
    text: str


@dataclass(frozen=True)
class EpilogueTurn:
    # Empty once everyone has had their turn.
    narrator_name: str
    epilogues: list[Epilogue]


@dataclass(frozen=True)
class Spotlight:
    """At most one of these is set."""

    roll: SpotlightRoll | None = None
    epilogue_turn: EpilogueTurn | None = None
    ended_session_title: str = ""
    next_table_name: str = ""
    closed_table_name: str = ""


def present_spotlight(context: TableContext) -> Spotlight:
    snapshot = context.snapshot
    if context.table.closed:
        return _after_closing(context.table)
    if context.rules.gamechangers and (turn := _epilogue_turn(snapshot)):
        return Spotlight(epilogue_turn=turn)
    roll = snapshot.latest_roll
    if roll and snapshot.is_current(roll):
        return Spotlight(roll=_spotlight_roll(roll, snapshot.names))
    if snapshot.session and snapshot.session.ended:
        return Spotlight(ended_session_title=str(snapshot.session))
    return Spotlight()


def _after_closing(table: Table) -> Spotlight:
    next_table = Table.objects.filter(predecessor=table).order_by("started").last()
    if next_table:
        return Spotlight(next_table_name=next_table.name)
    return Spotlight(closed_table_name=table.name)


def _epilogue_turn(snapshot: TableSnapshot) -> EpilogueTurn | None:
    """None, unless they are going round the table. A campaign that was reopened has its outcome, and plays on."""
    gamechanger = snapshot.unlock_status.gamechanger
    if gamechanger.awaited_procedure != "epilogues":
        return None
    narrator = snapshot.unlock_status.narrator
    if narrator is None:
        return EpilogueTurn(narrator_name="", epilogues=[])
    epilogues = [
        Epilogue(character_id=character.id, title=character.title, text=character.epilogue)
        for character in snapshot.characters.values()
        if character.seat_id == narrator.id and not character.step
    ]
    return EpilogueTurn(narrator_name=narrator.name, epilogues=epilogues)


def _spotlight_roll(roll: Roll, names: Names) -> SpotlightRoll:
    modifiers = [str(modifier) for modifier in roll.counted if not (modifier.harm or modifier.ap)]
    return SpotlightRoll(
        id=roll.id,
        who=roll.event.who,
        move_name=roll.move.name,
        line=line_html(roll, names, links=False),
        tone=roll.tone,
        dice=roll.dice,
        total=roll.total,
        verdict=roll.verdict,
        working=", ".join([f"{roll.on_the_dice} on the dice", *modifiers]),
        text=roll.result.text or roll.move.text,
        picks=[pick.text for pick in roll.picks.all() if not pick.outdated],
    )
