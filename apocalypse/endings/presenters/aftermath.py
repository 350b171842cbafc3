"""How near the gamechanger is, and what one seat can do once it has unlocked."""

from dataclasses import dataclass

from apocalypse.endings.presenters.epilogues import Epilogues, present_epilogues
from campaigns import visibility
from campaigns.gamechangers.presenters.progress import Progress, present_progress
from campaigns.gamechangers.status import UnlockStatus
from campaigns.gamechangers.wording import title_of
from campaigns.models import Gamechanger, Groundwork, Seat, Threat
from moves import rulebook
from moves.rules.schema import Edition
from sheets.characters.queries import may_edit
from sheets.lost_swords.queries import may_open_capsule
from sheets.models import Character


@dataclass(frozen=True)
class Named:
    id: str
    name: str


@dataclass(frozen=True)
class ChangeOfGuard:
    volunteers: list[Named]
    has_volunteered: bool


@dataclass(frozen=True)
class LastStep:
    """The MC takes it, once their groundwork is ready for it."""

    is_ready: bool


@dataclass(frozen=True)
class Destination:
    key: str
    name: str
    adjective: str


@dataclass(frozen=True)
class Door(LastStep):
    this_edition: Destination
    other_editions: list[Destination]


@dataclass(frozen=True)
class FoundCapsules:
    capsules: list[visibility.Revealed]
    # The viewer's characters who could open one.
    pilots: list[Named]


@dataclass(frozen=True)
class Aftermath:
    table_id: str
    is_mc: bool
    progress: Progress
    # At most one of these four is set.
    epilogues: Epilogues | None
    guard: ChangeOfGuard | None
    door: Door | None
    horizons: LastStep | None
    capsules: FoundCapsules | None
    # What the MC is asked before moving on. Empty while they can't.
    move_on_warning: str
    past_titles: list[str]


def present_aftermath(status: UnlockStatus, cast: list[Character], viewer: Seat) -> Aftermath:
    gamechanger = status.gamechanger
    is_telling_epilogues = gamechanger.procedure == "epilogues" and status.has_opened
    awaited = gamechanger.awaited_procedure
    groundwork = visibility.groundwork_for(viewer, gamechanger) if awaited else None
    return Aftermath(
        table_id=gamechanger.table_id,
        is_mc=viewer.is_mc,
        progress=present_progress(status, viewer.is_mc),
        epilogues=present_epilogues(status, cast, viewer) if is_telling_epilogues else None,
        guard=_change_of_guard(status, viewer) if awaited == "guard" else None,
        door=_door(groundwork, gamechanger.table.edition) if awaited == "door" else None,
        horizons=_horizons(groundwork) if awaited == "horizons" else None,
        capsules=_found_capsules(status, cast, viewer),
        move_on_warning=_move_on_warning(gamechanger) if viewer.is_mc and status.has_opened else "",
        past_titles=[title_of(each) for each in gamechanger.table.gamechangers.filter(is_past=True)],
    )


def _change_of_guard(status: UnlockStatus, viewer: Seat) -> ChangeOfGuard:
    return ChangeOfGuard(
        volunteers=[Named(seat.id, seat.name) for seat in status.volunteers],
        has_volunteered=viewer in status.volunteers,
    )


def _door(groundwork: Groundwork | None, key: str) -> Door:
    return Door(
        is_ready=groundwork is not None and groundwork.has_a_world,
        this_edition=_destination(rulebook.edition(key)),
        other_editions=[_destination(edition) for edition in rulebook.editions() if edition.key != key],
    )


def _destination(edition: Edition) -> Destination:
    return Destination(edition.key, edition.in_a_sentence, edition.adjective or edition.name)


def _horizons(groundwork: Groundwork | None) -> LastStep:
    return LastStep(is_ready=groundwork is not None and groundwork.zone_id is not None)


def _found_capsules(status: UnlockStatus, cast: list[Character], viewer: Seat) -> FoundCapsules | None:
    table = status.gamechanger.table
    capsule_ids = set(table.threats.filter(capsule=True).values_list("id", flat=True))
    capsules = [threat for threat in visibility.revealed(table, Threat.sort) if threat.id in capsule_ids]
    swords_have_opened = status.gamechanger.procedure == "swords" and status.has_opened
    if not (capsules or swords_have_opened):
        return None
    pilots = [
        Named(character.id, character.title)
        for character in cast
        if not character.fate and may_edit(viewer, character) and may_open_capsule(table, character)
    ]
    return FoundCapsules(capsules, pilots)


def _move_on_warning(gamechanger: Gamechanger) -> str:
    sentences = [
        f"{title_of(gamechanger)} goes into the past, and the choosing starts again.",
        "Every key comes out of the lock, and no improvement is given back.",
    ]
    if gamechanger.procedure == "swords":
        sentences.append("Lost Swords stay, and capsules can still be opened by those who could.")
    elif gamechanger.procedure != "own" and not gamechanger.outcome:
        sentences.append("It hasn’t been carried out yet, and after this it can’t be.")
    return " ".join(sentences)
