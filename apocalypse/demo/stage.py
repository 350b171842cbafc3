from collections.abc import Callable
from typing import Any, TypeVar

from campaigns.events.changes import acting
from campaigns.models import Seat, Table
from campaigns.seats.actions import join_table, start_table
from moves.rules.dice import Dice
from moves.rules.schema.samples import Sample
from sheets.models import Character, Roll
from sheets.rolls.actions import making as roll_making
from sheets.rolls.actions import picks
from sheets.rolls.actions.answers import Answers

T = TypeVar("T")


class Stage:
    """Plays at a new table, with people called by name. Each action is a command of its own, as it would be in play."""

    def __init__(self, name: str, edition: str, time_zone: str = "") -> None:
        self.seats: dict[str, Seat] = {"MC": start_table(name, edition, time_zone=time_zone)}

    @property
    def table(self) -> Table:
        return Table.objects.get(id=self.seats["MC"].table_id)

    @property
    def sample(self) -> Sample:
        return self.table.rules.sample

    def seat(self, player: str, character: str) -> None:
        self.seats[character] = join_table(self.table, player)

    def __getitem__(self, name: str) -> Character:
        return self.table.characters.get(name=name)

    def act(self, who: str, action: Callable[..., T], *arguments: Any, **options: Any) -> T:
        with acting(self.seats[who]) as change:
            return action(change, *arguments, **options)

    def on_sheet(self, who: str, action: Callable[..., T], *arguments: Any, **options: Any) -> T:
        return self.act(who, action, self[who], *arguments, **options)

    def roll(self, who: str, key: str, dice: Dice, **answers: Any) -> Roll:
        return self.on_sheet(who, roll_making.make_move, self.table.rules.moves[key], dice, Answers(**answers))

    def pick(self, who: str, roll: Roll, place: int, answer: str = "") -> None:
        made = self.act(who, picks.pick, self.table.rolls.get(id=roll.id), 0, place)
        if answer:
            self.act("MC", picks.answer, roll, made, answer)
