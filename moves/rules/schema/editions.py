from typing import Literal

from moves.rules.schema.base import Content, Stat
from moves.rules.schema.moves import Move


class Edition(Content):
    key: str
    name: str
    year: int
    stats: dict[Stat, str]
    experience: Literal["highlights", "marks"]
    improvement_cost: int
    rolls_barter: bool
    look: str
    worsens_from: int
    midnight: str
    moves: dict[str, Move]
