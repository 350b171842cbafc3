from campaigns.events.changes import Change
from sheets.characters.events import SheetChanged
from sheets.characters.history import log_for_character
from sheets.effects.records import diffs_of
from sheets.models import Bonus, Character, Hold


def add_bonus(
    change: Change, character: Character, amount: int, label: str = "", ongoing: bool = False, situational: bool = False
) -> Bonus:
    bonus = Bonus(character=character, amount=amount, label=label, ongoing=ongoing, situational=situational)
    bonus.switched_on = not situational
    change.create(bonus)
    log_for_character(change, character, SheetChanged(), f"takes {bonus}")
    return bonus


def switch_bonus(change: Change, character: Character, bonus: Bonus, on: bool) -> None:
    if change.update(bonus, switched_on=on):
        log_for_character(change, character, SheetChanged(), f"switches {bonus} {'on' if on else 'off'}", quiet=True)


def remove_bonus(change: Change, character: Character, bonus: Bonus) -> None:
    change.delete(bonus)
    log_for_character(change, character, SheetChanged(), f"drops {bonus}")


def add_hold(change: Change, character: Character, label: str, points: int) -> None:
    change.create(Hold(character=character, label=label, points=points))
    log_for_character(change, character, SheetChanged(), f"holds {points}: {label}")


def set_hold(change: Change, character: Character, hold: Hold, points: int) -> None:
    if not points and hold.until:
        _end_hold(change, character, hold)
    elif not points:
        change.delete(hold)
        log_for_character(change, character, SheetChanged(), f"lets go of their hold from {hold.label}")
    elif change.update(hold, points=points):
        log_for_character(change, character, SheetChanged(), f"now holds {points} from {hold.label}")


def _end_hold(change: Change, character: Character, hold: Hold) -> None:
    """Whatever its points bought that is still on a sheet goes with it."""
    assert hold.roll is not None
    bought = [diff["id"] for pick in hold.roll.picks.filter(from_hold=True) for diff in diffs_of(pick.applied)]
    notes = []
    for bonus in Bonus.objects.filter(id__in=bought, move=hold.roll.move.key).select_related("character"):
        notes.append(f"{bonus.character.title} drops {bonus}")
        change.delete(bonus)
    text = f"lets go of their hold from {hold.label}, since {hold.until}"
    change.delete(hold)
    log_for_character(change, character, SheetChanged(), text, notes=notes)
