"""Whether a change to a table's own moves shows on any sheet. Most are to moves that wait in the workshop."""

from collections.abc import Iterator

from apocalypse.screens.snapshot import TableSnapshot
from campaigns.events.undoing.reading import diffs_of
from campaigns.models import Event, Table
from moves.rules.links import links
from moves.rules.schema.base import Content, StoredContent
from sheets.models import Character

MOVE_PATH = "homebrew.moves."


def only_changed_moves(events: list[Event]) -> set[str]:
    """The keys of the custom moves that they change. It is empty if they change content that any sheet may show."""
    keys = set()
    for path, entry in _changed_entries(events):
        # The other kinds come without being chosen. A stored move leaves out the usual kind.
        if not path.startswith(MOVE_PATH) or (entry and entry.get("kind", "playbook") != "playbook"):
            return set()
        keys.add(path.removeprefix(MOVE_PATH))
    return keys


def _changed_entries(events: list[Event]) -> Iterator[tuple[str, StoredContent | None]]:
    """Each as it was, and as it became."""
    for event in events:
        for diff in diffs_of(event, Table):
            for values in (diff["before"] or {}, diff["after"] or {}):
                yield from ((path, entry) for path, entry in values.items() if path.startswith("homebrew"))


def named_on(snapshot: TableSnapshot, character: Character) -> set[str]:
    """The keys of the moves that the character has, that their custom content and gear name, or that are asked for."""
    asked_for = (prompt.move for prompt in snapshot.open_prompts)
    return snapshot.shared((named_on, character.id), lambda: {*_keys_on(character), *asked_for})


def _keys_on(character: Character) -> Iterator[str]:
    yield from character.moves
    yield from character.advanced
    sheet = character.sheet
    yield from (move.key for move in sheet.own_moves)
    entries = [*sheet.own_moves, *sheet.common_moves, sheet.playbook]
    # The edition's own entries can't name a table's. A sheet's copy of gear has no key to tell which it is.
    sources: list[Content] = [entry for entry in entries if entry and entry.is_custom]
    sources += [item.gear for item in character.items.all()]
    sources += [trapping.design for trapping in sheet.trappings if trapping.design.is_custom]
    for source in sources:
        yield from (link.key for link in links(source))
