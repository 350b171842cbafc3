"""Time zones by name. A name may come from a browser, or from a file made on a server that knows other names."""

from datetime import UTC, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

# Chrome and Safari still report these old names, which some systems no longer have.
NEW_NAMES = {
    "Africa/Asmera": "Africa/Asmara",
    "America/Buenos_Aires": "America/Argentina/Buenos_Aires",
    "America/Catamarca": "America/Argentina/Catamarca",
    "America/Coral_Harbour": "America/Atikokan",
    "America/Cordoba": "America/Argentina/Cordoba",
    "America/Godthab": "America/Nuuk",
    "America/Indianapolis": "America/Indiana/Indianapolis",
    "America/Jujuy": "America/Argentina/Jujuy",
    "America/Louisville": "America/Kentucky/Louisville",
    "America/Mendoza": "America/Argentina/Mendoza",
    "Asia/Calcutta": "Asia/Kolkata",
    "Asia/Katmandu": "Asia/Kathmandu",
    "Asia/Rangoon": "Asia/Yangon",
    "Asia/Saigon": "Asia/Ho_Chi_Minh",
    "Atlantic/Faeroe": "Atlantic/Faroe",
    "Europe/Kiev": "Europe/Kyiv",
    "Pacific/Enderbury": "Pacific/Kanton",
    "Pacific/Ponape": "Pacific/Pohnpei",
    "Pacific/Truk": "Pacific/Chuuk",
}
REGIONS = ("Africa", "America", "Antarctica", "Arctic", "Asia", "Atlantic", "Australia", "Europe", "Indian", "Pacific")
# Files that sit among a system's zones, but are no place's.
NOT_ZONES = {"localtime", "Factory"}


@cache
def known_names() -> frozenset[str]:
    return frozenset((available_timezones() | {"UTC"}) - NOT_ZONES)


def known_name(name: str) -> str:
    """What this server calls the zone, or "" if it has no such zone."""
    for candidate in (NEW_NAMES.get(name), name):
        if candidate and candidate in known_names():
            return candidate
    return ""


def name_in_effect(name: str) -> str:
    """The name of the zone that `zone_named` gives."""
    return known_name(name) or "UTC"


def zone_named(name: str) -> tzinfo:
    """UTC for no name, or an unknown one."""
    if name in ("", "UTC") or not known_name(name):
        return UTC
    return ZoneInfo(known_name(name))


def names_by_region() -> dict[str, list[str]]:
    """The zones worth offering: those named for a place, without their old names."""
    names = sorted(name for name in known_names() if known_name(name) == name)
    return {region: [name for name in names if name.startswith(f"{region}/")] for region in REGIONS}


def place_of(name: str) -> str:
    """Such as "Los Angeles", or "Knox, Indiana"."""
    parts = name.replace("_", " ").split("/")
    return ", ".join(reversed(parts[1:] or parts))


def zone_label(name: str) -> str:
    """What to call the zone that `zone_named` gives."""
    return place_of(name_in_effect(name))
