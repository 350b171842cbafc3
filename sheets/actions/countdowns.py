"""The countdowns that moves work on. They are the MC's ordinary ones, revealed, and found by name."""

from campaigns.changes import Change
from campaigns.models import Clock, Undo
from moves.rules.errors import Refused


def find_or_start(change: Change, name: str) -> Clock:
    """Logs nothing. A hidden countdown is never found, or a card would tell of it."""
    for clock in change.table.clocks.filter(revealed=True):
        if clock.name.strip().casefold() == name.casefold():
            return clock
    battle = change.table.rules.battle_countdown
    texts = battle.lines if battle and battle.name.casefold() == name.casefold() else ()
    lines = {str(number): text for number, text in enumerate(texts, 1) if text}
    return change.create(Clock(table=change.table, name=name, revealed=True, lines=lines))


def start_battle(change: Change) -> None:
    """A new battle takes over the last one's countdown."""
    battle = change.table.rules.battle_countdown
    if battle is None or not change.table.is_on("battle"):
        raise Refused("This table plays without the battle moves.")
    change.update(find_or_start(change, battle.name), filled=0)
    if change.diffs:
        change.log("table", change.seat.name, "starts a battle", detail="Its countdown is clear", undo=Undo.MC)
