"""Fighting a war: a roll for each position, round after round."""

from dataclasses import dataclass

from apocalypse.fights.war import Engagement
from campaigns.events.changes import Change
from moves.rules import war
from moves.rules.dice import Dice
from moves.rules.errors import Refused
from moves.rules.schema import Move
from sheets.models import Character
from sheets.rolls.actions.answers import Answers
from sheets.rolls.actions.making import make_move

LEAST_POSITIONS = 2


@dataclass(frozen=True)
class Position:
    place: str
    forces: str
    objective: str
    enemy_forces: str
    gangs: Engagement
    harm_dealt: int
    harm_taken: int
    column: str

    @property
    def our_side(self) -> str:
        if self.gangs.ours and not self.forces:
            return self.gangs.ours.title
        return self.forces

    @property
    def their_side(self) -> str:
        if self.gangs.theirs and not self.enemy_forces:
            return self.gangs.theirs.title
        return self.enemy_forces


def check_can_fight(position: Position, position_count: int) -> None:
    if position_count < LEAST_POSITIONS:
        raise Refused("A war needs forces at several positions. For just one, do battle.")
    if not (position.place and position.our_side and position.objective):
        raise Refused("Name the position, the forces sent there and their objective first.")
    if not position.their_side:
        raise Refused("The MC has yet to set the enemy’s forces there.")


def fight_for_position(
    change: Change,
    character: Character,
    war_move: Move,
    position: Position,
    dice: Dice,
    *,
    real_dice: bool,
    line: str = "",
) -> None:
    move = war.at_position(war_move, position.column, position.harm_dealt, position.harm_taken)
    how = f"{position.place}: {position.our_side}, against {position.their_side}"
    make_move(change, character, move, dice, Answers(how=how, line=line), real_dice=real_dice)
    position.gangs.fight(change, position.harm_dealt, position.harm_taken, position.place)
