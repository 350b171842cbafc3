"""The rows of the lists on the MC's dashboard, by id."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from django.db.models import QuerySet

from campaigns.markdown import plain_words
from campaigns.models import Clock, Front, Table
from campaigns.world.excerpts import start_of_description, start_of_notes, with_excerpts
from campaigns.world.presenters.rows import (
    ClockRow,
    PrepRow,
    RevealSwitch,
    prep_url,
    present_clock_row,
    present_prep_row,
    present_reveal_switch,
)
from moves.rules.harm import hour


@dataclass(frozen=True)
class FrontHeader:
    title: str
    summary: str
    stakes: str
    dialog_url: str
    reveal: RevealSwitch


@dataclass(frozen=True)
class BattleButton:
    table_id: str
    is_offered: bool


def present_front_headers(table: Table, ids: Collection[str]) -> dict[str, FrontHeader]:
    fronts = table.fronts.filter(id__in=ids).defer("description", "notes", "dark_future")
    clocks = list(table.clocks.filter(front_id__in=ids).only("table", "name", "filled", "front"))
    return {front.id: _front_header(front, clocks) for front in fronts}


def _front_header(front: Front, clocks: list[Clock]) -> FrontHeader:
    countdowns = [_clock_with_hour(clock) for clock in clocks if clock.front_id == front.id]
    return FrontHeader(
        title=front.title,
        summary=" · ".join([front.scarcity, *countdowns]),
        stakes=front.stakes,
        dialog_url=prep_url("prep", front),
        reveal=present_reveal_switch(front),
    )


def _clock_with_hour(clock: Clock) -> str:
    return f"{clock.title} {hour(clock.filled)}" if clock.filled else clock.title


def present_prep_rows(rows: QuerySet[Any]) -> dict[str, PrepRow]:
    return {
        row.id: present_prep_row(row, plain_words(start_of_description(row) or start_of_notes(row)))
        for row in with_excerpts(rows)
    }


def present_clock_rows(table: Table, ids: Collection[str]) -> dict[str, ClockRow]:
    clocks = table.clocks.filter(id__in=ids).defer("description", "notes")
    return {clock.id: present_clock_row(clock) for clock in clocks}


def present_battle_button(table: Table) -> BattleButton:
    return BattleButton(table.id, is_offered="battle" in table.move_kinds and bool(table.rules.battle_countdown))
