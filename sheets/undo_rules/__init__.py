"""What rests on what, among sheets and cards. `campaigns.undoing.dependents` explains the rules."""

from sheets.undo_rules import cards, characters, experience, gamechangers, lost_swords

__all__ = ["cards", "characters", "experience", "gamechangers", "lost_swords"]
