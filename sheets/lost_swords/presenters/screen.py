"""A Lost Sword's own screen: its schematic, beside either the builder or its sheet."""

from collections.abc import Mapping
from dataclasses import dataclass

from django.urls import reverse

from campaigns.models import Seat
from moves.rules.lost_swords import LostSwordBuild
from sheets.lost_swords import queries
from sheets.lost_swords.presenters.builder import Builder, present_builder
from sheets.lost_swords.presenters.common import Controls, Slot, present_slots, run_by
from sheets.lost_swords.presenters.schematic import Schematic, present_schematic
from sheets.lost_swords.presenters.sheet import LostSwordSheet, present_sheet
from sheets.models import Character, LostSword


@dataclass(frozen=True)
class ShownLostSword:
    title: str
    name: str
    run_by: str
    may_run: bool
    may_delete: bool
    is_being_built: bool
    schematic: Schematic
    build: LostSwordBuild
    slots: list[Slot]
    builder: Builder | None
    sheet: LostSwordSheet | None
    controls: Controls
    rename_url: str
    print_url: str


@dataclass(frozen=True)
class LostSwordScreen:
    # None if it is gone, or secret from this viewer.
    lost_sword: ShownLostSword | None
    table_url: str


def present_lost_sword(lost_sword: LostSword, viewer: Seat, characters: Mapping[str, Character]) -> ShownLostSword:
    pilot = characters.get(lost_sword.pilot_id or "")
    may_run = queries.may_run(viewer, lost_sword)
    builder = None
    sheet = None
    if not lost_sword.building:
        sheet = present_sheet(lost_sword, characters, may_run=may_run, is_mc=viewer.is_mc)
    elif may_run:
        builder = present_builder(lost_sword)
    return ShownLostSword(
        title=lost_sword.title,
        name=lost_sword.name,
        run_by=run_by(pilot),
        may_run=may_run,
        may_delete=viewer.is_mc and pilot is None,
        is_being_built=lost_sword.building,
        schematic=present_schematic(lost_sword),
        build=lost_sword.build,
        slots=present_slots(lost_sword),
        builder=builder,
        sheet=sheet,
        controls=Controls(lost_sword.table_id, lost_sword.id),
        rename_url=reverse("rename-lost-sword", args=[lost_sword.table_id, lost_sword.id]),
        print_url=reverse("print-lost-sword", args=[lost_sword.table_id, lost_sword.id]),
    )
