from campaigns.events.changes import Change
from moves.rules.errors import Refused
from moves.rules.experience import fill_track
from moves.rules.words import counted, stat_name
from sheets.characters.events import SheetChanged
from sheets.characters.history import log_for_character, log_number
from sheets.improvements.events import XpChanged
from sheets.models import Character


def gain_xp(change: Change, character: Character, amount: int = 1) -> str:
    """Logs nothing, since XP always follows from something else. Returns the news of an improvement, if any."""
    earned, xp = fill_track(character.xp + amount, character.improvement_cost)
    change.update(character, xp=xp, improvements_owed=character.improvements_owed + earned)
    return f"★ {character.title} earns an improvement" if earned else ""


def settle_xp(change: Change, character: Character) -> str:
    """For a track that a lower price has left full. Logs nothing, and returns the news of an improvement, if any."""
    return gain_xp(change, character, 0)


def set_xp(change: Change, character: Character, xp: int, owed: int | None = None) -> None:
    """`owed` is how many improvements the sheet showed as waiting, so that two taps on the last pip earn only one."""
    if xp == character.improvement_cost and owed is not None and character.improvements_owed > owed:
        raise Refused(f"{character.title} has just earned that improvement.")
    gained = xp - character.xp
    if gained:
        news = gain_xp(change, character, gained)
        text = f"marks {gained} XP" if gained > 0 else f"erases {-gained} XP"
        log_for_character(change, character, XpChanged(), text, notes=[news])


def set_improvements_owed(change: Change, character: Character, count: int) -> None:
    if change.update(character, improvements_owed=count):
        log_for_character(change, character, SheetChanged(), f"now has {counted(count, 'improvement')} waiting")


def set_marks(change: Change, character: Character, stat: str, count: int) -> None:
    was = character.marks.get(stat, 0)
    if count != was:
        change.update(character, marks={**character.marks, stat: count})
        text = f"now has {counted(count, 'mark')} on {stat_name(stat)}"
        log_number(change, character, text, was=str(was), now=str(count))


def set_highlight(change: Change, character: Character, stat: str, on: bool) -> None:
    """Highlighting a stat by hand also gives back a highlight that was lost for the session."""
    is_highlighted = stat in character.earning_highlights
    if on == is_highlighted:
        return
    others = [name for name in character.highlights if name != stat]
    lost = {name: True for name in character.lost_highlights if name != stat}
    change.update(character, highlights=[*others, stat] if on else others, lost_highlights=lost)
    verb = "has" if on else "no longer has"
    log_for_character(change, character, SheetChanged(), f"{verb} {stat_name(stat)} highlighted")
