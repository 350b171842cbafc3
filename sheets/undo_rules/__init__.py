"""What rests on what, among sheets and cards. `campaigns.undoing.dependents` explains the rules."""

from sheets.undo_rules import cards, characters, gamechangers, lost_swords

__all__ = ["cards", "characters", "gamechangers", "lost_swords"]
