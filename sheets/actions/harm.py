from campaigns.changes import Change
from moves.rules.harm import MIDNIGHT, Working, hour
from sheets.actions.telling import tell
from sheets.models import Character


def _move_clock(change: Change, character: Character, harm: int) -> None:
    change.update(character, harm=harm, stabilized=character.stabilized and 0 < harm <= character.harm)


def set_harm(change: Change, character: Character, harm: int) -> None:
    was = character.harm
    if harm != was:
        _move_clock(change, character, harm)
        text = f"is now at {hour(harm)}" if harm else "is now unhurt"
        tell(change, character, "harm", text, detail=f"Was {hour(was)}", data={"harm": harm, "worse": harm > was})


def suffer_harm(change: Change, character: Character, working: Working) -> None:
    _move_clock(change, character, min(character.harm + working.suffered, MIDNIGHT))
    text = f"suffers {working.suffered} harm, now {hour(character.harm)}" if working.suffered else "suffers no harm"
    data = {"harm": character.harm, "worse": working.suffered > 0}
    tell(change, character, "harm", text, detail=str(working), data=data)


def stabilize(change: Change, character: Character, on: bool) -> None:
    if change.update(character, stabilized=on):
        text = "is stabilized" if on else "is no longer stable"
        tell(change, character, "harm", text, data={"harm": character.harm, "worse": not on})
