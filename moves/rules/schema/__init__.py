"""The shapes of the game's content. Built-in and custom content share them."""

from moves.rules.schema.editions import Edition
from moves.rules.schema.moves import Choice, Move, Option, Result

__all__ = ["Choice", "Edition", "Move", "Option", "Result"]
