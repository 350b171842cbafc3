from campaigns.events.changes import acting
from sheets.characters.actions import make_character
from sheets.written.entering import enter_sheet


def enter(person, written):
    """Gives the person a character with this sheet, or enters it on the one that they have begun."""
    person.group.before_command()
    if not person.group.table.characters.filter(seat=person.seat).exists():
        with acting(person.seat) as change:
            make_character(change)
    with acting(person.seat) as change:
        unplaced = enter_sheet(change, change.table.characters.get(seat=person.seat), written)
    person.group.push_and_check()
    return unplaced
