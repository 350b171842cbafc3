"""A character's moves, ready to be listed on their sheet or in a dialog."""

from dataclasses import dataclass

from django.utils.functional import cached_property

from moves.rules.modifiers import WayToRoll, ways_to_roll
from moves.rules.schema import Move
from moves.rules.sheet import Sheet
from moves.rules.trappings import BuiltTrapping
from moves.rules.words import signed
from sheets.rolls.requirements import must_ask_first

SHOW = "Show"


@dataclass(frozen=True)
class SheetMove:
    """A move as one character would make it."""

    move: Move
    sheet: Sheet

    @cached_property
    def ways(self) -> list[tuple[WayToRoll, str]]:
        """Each with its label, the usual one first. Empty for a move with no roll."""
        return [(way, self._label_of(way)) for way in ways_to_roll(self.sheet, self.move)]

    @property
    def other_ways(self) -> list[tuple[WayToRoll, str]]:
        """Those worth a button of their own."""
        return [(way, label) for way, label in self.ways[1:] if way.source and way.when and not way.against_pcs]

    @property
    def label(self) -> str:
        if self.move.handler == "war":
            return "Plan"
        if self.move.handler == "lifestyle":
            return "Pay"
        if self.move.interruptible:
            return "Declare"
        if self.ways:
            _, usual_label = self.ways[0]
            return usual_label
        if self.move.use.effects or self.move.use.choices:
            return "Use"
        return "Choose" if self.move.points_to else SHOW

    @property
    def only_points(self) -> bool:
        """It does nothing itself but lead to other moves."""
        move = self.move
        return bool(move.points_to) and not (move.stat or move.use.effects or move.use.choices)

    @property
    def is_passive(self) -> bool:
        """It is simply true of the character: there is nothing to roll, declare or use."""
        return self.label == SHOW and not self.asks_first

    @property
    def trappings(self) -> list[BuiltTrapping]:
        return self.sheet.of_kind(*self.move.trappings)

    @property
    def lacks(self) -> str:
        return self.sheet.lacks_for(self.move)

    @property
    def names_a_target(self) -> bool:
        return bool(self.move.target) or any(way.stat == "hx" or way.against_pcs for way, _ in self.ways)

    @property
    def asks_first(self) -> bool:
        usual_stat = next((way.stat for way, _ in self.ways), "")
        target_decides_stat = any(way.against_pcs for way, _ in self.ways)
        return target_decides_stat or must_ask_first(self.move, self.sheet, usual_stat)

    def _label_of(self, way: WayToRoll) -> str:
        value = self.sheet.rollable.get(way.stat)
        if value is not None:
            return f"{way.name} {signed(value)}"
        return "Spend" if way.stat == "spent" else way.name
