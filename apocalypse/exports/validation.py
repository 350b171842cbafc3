"""A file can be sound field by field and still be no table. Drawing its pages shows that before anyone sits down."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from django.db import DataError, IntegrityError, OperationalError
from django.template.loader import render_to_string

from apocalypse.screens.catalogue import SCREENS
from apocalypse.screens.layout import present_layout
from apocalypse.screens.page import Page
from apocalypse.screens.snapshot import TableSnapshot
from campaigns.live.lists import RowList
from campaigns.models import Seat, Table
from moves import homebrew
from moves.rules.errors import Refused
from moves.rules.schema import Edition
from moves.rules.words import listed, stat_name
from sheets.models import Character


@contextmanager
def or_damaged(part: str) -> Iterator[None]:
    try:
        yield
    except (Refused, OperationalError, OSError):
        raise
    except (IntegrityError, DataError) as error:
        raise Refused(f"The file is damaged: {part} contradict each other. Nothing was imported.") from error
    except Exception as error:
        raise Refused(f"The file is damaged: {part} can’t be read. Nothing was imported.") from error


def check_stats(character: Character, rules: Edition) -> None:
    if set(character.stats) != set(rules.stats):
        has = listed(stat_name(stat[:20]) for stat in list(character.stats)[:10]) or "none"
        needed = listed(map(stat_name, rules.stats))
        who = character.name or "a character"
        raise Refused(f"The file is damaged: {who} must have the stats {needed}, and has {has}.")


def check_custom_stats(rules: Edition) -> None:
    """A move with an unknown stat draws well enough, and would fail only once it is played."""
    for section in (rules.playbooks, rules.moves, rules.gear, rules.trappings):
        for entry in section.values():
            if entry.is_custom:
                homebrew.check_stats(entry, rules)


def draw_pages(table_id: str, *seats: Seat, only: str = "", after_each: Callable[[], None] = lambda: None) -> None:
    """Every screen that these seats can open. `only` narrows the sheets to one character's."""
    snapshot = TableSnapshot(Table.with_hidden.get(id=table_id))
    subjects_by_screen = {
        "play": [only] if only else list(snapshot.characters),
        "draft": list(snapshot.table.drafts.values_list("id", flat=True)),
        "machine": list(snapshot.table.lost_swords.values_list("id", flat=True)),
    }
    for seat in seats:
        viewer = snapshot.seats[seat.id]
        screens = [screen for screen in SCREENS.values() if screen.admits(viewer)]
        for screen in screens:
            for subject in subjects_by_screen.get(screen.name, [""]):
                _draw_page(Page(snapshot, screen, viewer, subject))
                after_each()


def _draw_page(page: Page) -> None:
    if page.screen.name == "play":
        part = f"the sheet of {page.snapshot.characters[page.subject].title}"
    else:
        part = f"its {page.screen.name} page"
    with or_damaged(part):
        context = {"page": page, "layout": present_layout(page), "table": page.snapshot.table, "csrf_token": "unused"}
        render_to_string(page.screen.template, context)
        _draw_unloaded_rows(page)


def _draw_unloaded_rows(page: Page) -> None:
    """A page starts with only the first rows of a long list."""
    for rows in page.screen.regions:
        if isinstance(rows, RowList) and rows.drawn_at_first is not None:
            rows.draw_rows(page, list(rows.outline_for(page))[rows.drawn_at_first :])
