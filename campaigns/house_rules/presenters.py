from dataclasses import dataclass

from django.urls import reverse

from campaigns.discord.presenters import DiscordSettings, present_discord
from campaigns.house_rules.forms import WordingForm
from campaigns.models import Table
from campaigns.tables.time_zones import name_in_effect, names_by_region, place_of
from moves.rules.schema import Move


@dataclass(frozen=True)
class SwitchRow:
    key: str
    name: str
    about: str
    is_on: bool


@dataclass(frozen=True)
class TimeZoneMenu:
    chosen: str
    # Under each heading, each zone's place by its name.
    groups: dict[str, dict[str, str]]


@dataclass(frozen=True)
class TableSettings:
    table_id: str
    switches: list[SwitchRow]
    time_zones: TimeZoneMenu
    discord: DiscordSettings


@dataclass(frozen=True)
class WordingDialog:
    move_name: str
    save_url: str
    form: WordingForm


def present_settings(table: Table) -> TableSettings:
    switches = [
        SwitchRow(key=key, name=switch.name, about=switch.about, is_on=table.is_on(key))
        for key, switch in table.rules.switches.items()
    ]
    return TableSettings(
        table_id=table.id, switches=switches, time_zones=_time_zone_menu(table), discord=present_discord(table)
    )


def _time_zone_menu(table: Table) -> TimeZoneMenu:
    chosen = name_in_effect(table.time_zone)
    groups = names_by_region()
    is_listed = any(chosen in names for names in groups.values())
    groups["Other"] = ["UTC"] if is_listed else ["UTC", chosen]
    places = {heading: {name: place_of(name) for name in names} for heading, names in groups.items()}
    return TimeZoneMenu(chosen, places)


def present_wording(table: Table, move: Move) -> WordingDialog:
    return WordingDialog(
        move_name=move.name,
        save_url=reverse("reword", args=[table.id, move.key]),
        form=WordingForm(None, move),
    )
