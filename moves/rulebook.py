"""Finds the editions. Each is a folder under data/ with an edition.toml in it."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from moves.edition_files import DATA, MAIN_FILE, read_edition, read_order, read_toml
from moves.rules.borrowing import borrow_gamechangers
from moves.rules.schema import Edition

_searched = [DATA]


@cache
def _folders() -> dict[str, Path]:
    found = [path.parent for searched in _searched for path in searched.glob(f"*/{MAIN_FILE}")]
    found.sort(key=lambda folder: (read_order(folder), folder.name))
    return {folder.name: folder for folder in found}


def edition_keys() -> tuple[str, ...]:
    """In the order that they are offered in."""
    return tuple(_folders())


def default_key() -> str:
    return edition_keys()[0]


@cache
def edition(key: str) -> Edition:
    return read_edition(_folders()[key])


@cache
def with_borrowed(key: str) -> Edition:
    """The edition with the gamechangers that a switch can lend it, if it has such a switch."""
    own = edition(key)
    switch = own.borrowing_switch
    return borrow_gamechangers(own, edition(switch.borrows_gamechangers_of)) if switch else own


def editions() -> list[Edition]:
    return [edition(key) for key in edition_keys()]


@contextmanager
def also_searching(folder: Path) -> Iterator[None]:
    """Within this, the editions in `folder` are found too."""
    _searched.append(folder)
    _folders.cache_clear()
    try:
        yield
    finally:
        _searched.remove(folder)
        _folders.cache_clear()
        edition.cache_clear()
        with_borrowed.cache_clear()


@cache
def other_names(key: str) -> dict[str, list[str]]:
    """By a move's key in this edition, the names in other editions that it is the nearest thing to."""
    return dict(read_toml(DATA / "other-names.toml").get(key, {}))
