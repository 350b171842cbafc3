"""Each edition declares its own stats, so a stat's name is checked against its edition and not against a list here."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal, get_args, get_origin

from pydantic import AfterValidator, StringConstraints, ValidationInfo

from moves.rules.words import listed

# What a move can roll or change besides a stat, and the names of a custom playbook's other fields.
RESERVED = {"agile", "armor", "barter", "fortune", "harm", "hx", "menacing", "psi", "spent", "stock", "xp"}
RESERVED |= {"cost", "gear", "look", "name", "pronouns", "scavenge", "set"}


def _declared(stat: str, info: ValidationInfo) -> str:
    """The stats are known only while an edition's files are read. `moves.homebrew` checks a table's own content."""
    stats = info.context.get("stats") if info.context else None
    if isinstance(stats, dict) and stat not in stats:
        raise ValueError(f"“{stat}” is not among this edition’s stats, which are {listed(stats)}")
    return stat


def _not_reserved(stat: str) -> str:
    if stat in RESERVED:
        raise ValueError(f"“{stat}” already means something else, so it can’t name a stat")
    return stat


def _one_for_each_stat(numbers: tuple[int, ...], info: ValidationInfo) -> tuple[int, ...]:
    stats = info.context.get("stats") if info.context else None
    if isinstance(stats, dict) and len(numbers) != len(stats):
        raise ValueError(f"this has {len(numbers)} numbers, and the edition has {len(stats)} stats")
    return numbers


_OneWord = Annotated[str, StringConstraints(pattern=r"^[a-z]{1,20}$")]
Stat = Annotated[_OneWord, AfterValidator(_declared)]
NewStat = Annotated[_OneWord, AfterValidator(_not_reserved)]
# One number for each of the edition's stats.
StatNumbers = Annotated[tuple[int, ...], AfterValidator(_one_for_each_stat)]


def takes_stats(field_type: Any) -> bool:
    """Whether a field of this type holds a stat, or a list of them."""
    return field_type == Stat or any(takes_stats(inner) for inner in _inner_types(field_type))


def fixed_words(field_type: Any) -> list[str]:
    """What a field may hold in any edition, such as "barter" beside a stat."""
    if get_origin(field_type) is Literal:
        return list(get_args(field_type))
    return [word for inner in _inner_types(field_type) for word in fixed_words(inner)]


def _inner_types(field_type: Any) -> Iterable[Any]:
    return () if get_origin(field_type) in (Literal, Annotated) else get_args(field_type)
