from campaigns.changes import Change
from sheets.actions.telling import tell
from sheets.models import Bonus, Character


def add_bonus(
    change: Change, character: Character, amount: int, label: str = "", ongoing: bool = False, situational: bool = False
) -> Bonus:
    bonus = Bonus(character=character, amount=amount, label=label, ongoing=ongoing, situational=situational)
    bonus.switched_on = not situational
    change.create(bonus)
    tell(change, character, "sheet", f"takes {bonus}")
    return bonus


def switch_bonus(change: Change, character: Character, bonus: Bonus, on: bool) -> None:
    if change.update(bonus, switched_on=on):
        tell(change, character, "sheet", f"switches {bonus} {'on' if on else 'off'}", quiet=True)


def remove_bonus(change: Change, character: Character, bonus: Bonus) -> None:
    change.delete(bonus)
    tell(change, character, "sheet", f"drops {bonus}")
