"""Stats, harm, improvements and scavenge. The site's numbers are final, as a written sheet's are."""

from dataclasses import replace

from apocalypse.imports.tznind.keys import Keys
from apocalypse.imports.tznind.mapping import Role, mapping
from moves.rules.experience import MARKS_FOR_XP
from moves.rules.harm import MIDNIGHT
from moves.rules.schema import Edition, Playbook
from sheets.written.sheet import WrittenScavenge, WrittenSheet

# The most that a stat or Ψ can be set to by hand, either way.
FURTHEST = 9
SCAVENGE_PLACES = {"option1": 0, "option2": 1}


def with_numbers(sheet: WrittenSheet, keys: Keys, rules: Edition) -> WrittenSheet:
    used = [mark for mark, boxes in mapping().midnight.items() for box in boxes if keys.ticked(box)]
    return replace(
        sheet,
        stats={stat: keys.number(stat, -FURTHEST, FURTHEST) or 0 for stat in rules.stats},
        marks={stat: marks for stat in rules.stats if (marks := keys.number(f"track_stat_{stat}", 0, MARKS_FOR_XP))},
        barter=keys.number("barterpsi_top", -FURTHEST) or 0,
        psi=keys.number("barterpsi_bottom", 0, FURTHEST) or 0,
        harm=keys.number("harm-value", 0, MIDNIGHT) or 0,
        stabilized=keys.ticked("track_stat_harm"),
        midnight_boxes=tuple(dict.fromkeys(used)),
    )


def with_improvements(sheet: WrittenSheet, keys: Keys, role: Role, rules: Edition) -> WrittenSheet:
    if not role.improvements:
        return sheet
    own = rules.playbooks[sheet.playbook].improvements
    boxes = [own[place].key or f"{sheet.playbook}-{place}" for place in keys.picks(role.improvements, len(own))]
    future = rules.below_the_line
    boxes += [future[place].key for place in keys.picks(mapping().below_the_line, len(future))]
    xp = keys.number(f"track_{role.improvements}", 0, rules.improvement_cost) or 0
    return replace(sheet, improvements=tuple(boxes), xp=xp)


def with_scavenge(sheet: WrittenSheet, keys: Keys, role: Role, playbook: Playbook) -> WrittenSheet:
    # The site writes a 0 here into every link.
    if keys.peek("so_b") == "0":
        keys.ignore("so_b")
    choice = keys.peek("scavenge_choice")
    place = SCAVENGE_PLACES.get(choice)
    if place is not None and place < len(playbook.scavenge):
        scavenge = WrittenScavenge(place)
    elif place is not None and place < len(role.scavenge):
        scavenge = WrittenScavenge(text=role.scavenge[place].text, barter=role.scavenge[place].barter)
    elif choice == "custom" or (not choice and "so_c" in keys):
        scavenge = WrittenScavenge(text=keys.text("so_c"), barter=_own_barter(keys, sheet))
    else:
        return sheet
    keys.ignore("scavenge_choice")
    return replace(sheet, scavenge=scavenge)


def _own_barter(keys: Keys, sheet: WrittenSheet) -> int:
    """Our sheet has one Barter, so a different one here is left for the notes."""
    barter = sheet.barter or 0
    if keys.peek("so_b") in (str(barter), f"{barter:+}"):
        keys.ignore("so_b")
    return barter
