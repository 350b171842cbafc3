"""The round of epilogues, as one seat sees it."""

from dataclasses import dataclass

from apocalypse.endings.epilogues import may_write_epilogue
from campaigns.gamechangers.status import UnlockStatus
from campaigns.models import Seat
from moves.rules.words import listed, possessive
from sheets.characters.queries import may_edit
from sheets.models import Character


@dataclass(frozen=True)
class Epilogue:
    character_id: str
    title: str
    playbook_name: str
    text: str
    may_write: bool


@dataclass(frozen=True)
class PassButton:
    narrator_id: str
    label: str
    is_primary: bool
    # The names of the narrator's characters who have no epilogue yet.
    untold: str


@dataclass(frozen=True)
class Epilogues:
    table_id: str
    is_mc: bool
    # Such as "Your turn". Empty if they aren't going round in turn.
    whose_turn: str
    all_are_told: bool
    being_told: list[Epilogue]
    pass_button: PassButton | None
    others: list[Epilogue]


def present_epilogues(status: UnlockStatus, cast: list[Character], viewer: Seat) -> Epilogues:
    goes_in_turn = status.gamechanger.unlocked
    narrator = status.narrator if goes_in_turn else None
    being_told = [character for character in cast if narrator and character.seat_id == narrator.id]
    others = [character for character in cast if character not in being_told]
    return Epilogues(
        table_id=status.gamechanger.table_id,
        is_mc=viewer.is_mc,
        whose_turn=_whose_turn(narrator, viewer),
        all_are_told=goes_in_turn and narrator is None,
        being_told=[_epilogue(status, character, viewer) for character in being_told],
        pass_button=_pass_button(narrator, being_told, viewer),
        others=[_epilogue(status, character, viewer) for character in others],
    )


def _whose_turn(narrator: Seat | None, viewer: Seat) -> str:
    if narrator is None:
        return ""
    return "Your turn" if narrator == viewer else f"{possessive(narrator.name)} turn"


def _epilogue(status: UnlockStatus, character: Character, viewer: Seat) -> Epilogue:
    return Epilogue(
        character_id=character.id,
        title=character.title,
        playbook_name=character.playbook.name if character.playbook else "",
        text=character.epilogue,
        may_write=may_edit(viewer, character) and may_write_epilogue(status, character),
    )


def _pass_button(narrator: Seat | None, being_told: list[Character], viewer: Seat) -> PassButton | None:
    if narrator is None or not (viewer.is_mc or viewer == narrator):
        return None
    untold = listed(character.title for character in being_told if not character.epilogue.strip())
    if viewer.is_mc:
        label = f"Pass {possessive(narrator.name)} turn on"
    elif untold:
        label = "Pass my turn on anyway"
    else:
        label = "That’s my tale told"
    return PassButton(narrator.id, label, is_primary=viewer == narrator and not untold, untold=untold)
