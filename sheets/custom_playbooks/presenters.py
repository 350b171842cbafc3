"""The MC's workshop: their unfinished drafts, unplayed love letters, and own playbooks and moves."""

from dataclasses import dataclass
from urllib.parse import urlencode

from django.urls import reverse

from campaigns import addresses
from campaigns.folding import fold
from campaigns.house_rules.custom_content import MOST_ENTRIES
from campaigns.models import Seat, Table
from moves.rules.indexes import once_for_each_edition
from moves.rules.schema import Edition, Move, Playbook
from sheets import visibility
from sheets.drafts.registry import editor_class
from sheets.models import Draft, Letter

# The workshop lists up to this many entries. With more, a dialog lists them, this many at a time.
MOST_LISTED = 30


@dataclass(frozen=True)
class RowTitle:
    name: str
    detail: str
    dialog_url: str = ""


@dataclass(frozen=True)
class DraftLink:
    name: str
    url: str


@dataclass(frozen=True)
class PlaybookOffer:
    name: str
    is_on: bool
    toggle_url: str


@dataclass(frozen=True)
class CustomEntryRow:
    key: str
    title: RowTitle
    edit_url: str
    export_url: str
    delete_url: str


@dataclass(frozen=True)
class Workshop:
    table_id: str
    playbooks_to_copy: list[Playbook]
    drafts: list[DraftLink]
    letters: list[RowTitle]
    offers: list[PlaybookOffer]
    entry_count: int
    # Empty if there are too many to list here.
    custom_entries: list[CustomEntryRow]


@dataclass(frozen=True)
class Library:
    rows_url: str
    status: str
    rows: list[CustomEntryRow]
    most: int
    more_url: str


def present_workshop(table: Table, mc: Seat) -> Workshop:
    playbooks, entries = _undeleted_playbooks(table.rules), _own_entries(table.rules)
    letters = visibility.letters_for(mc, table).select_related("character")
    return Workshop(
        table_id=table.id,
        playbooks_to_copy=playbooks,
        drafts=[_draft_link(draft) for draft in table.drafts.filter(seat=mc)],
        letters=[_letter_title(table, letter) for letter in letters],
        offers=[_offer(table, playbook) for playbook in playbooks if not playbook.personal],
        entry_count=len(entries),
        custom_entries=[_row(table, entry) for entry in entries] if len(entries) <= MOST_LISTED else [],
    )


def present_library(table: Table, query: str = "", most: int = MOST_LISTED) -> Library:
    words = fold(query).split()
    found = [entry for entry, text in _searchable_entries(table.rules) if all(word in text for word in words)]
    rows_url = reverse("library-rows", args=[table.id])
    more = {"q": query, "most": min(most + MOST_LISTED, MOST_ENTRIES)}
    return Library(
        rows_url=rows_url,
        status=f"Showing {min(most, len(found))} of {len(found)}" if found else "Nothing has those words. Try fewer.",
        rows=[_row(table, entry) for entry in found[:most]],
        most=most,
        more_url=f"{rows_url}?{urlencode(more)}" if len(found) > most else "",
    )


@once_for_each_edition
def _undeleted_playbooks(rules: Edition) -> list[Playbook]:
    return [playbook for key, playbook in rules.playbooks.items() if not playbook.shelved or key in rules.taken_off]


@once_for_each_edition
def _own_entries(rules: Edition) -> list[Move | Playbook]:
    playbooks = [playbook for playbook in _undeleted_playbooks(rules) if playbook.is_custom]
    return [*playbooks, *(move for move in rules.moves.values() if move.is_custom and not move.shelved)]


@once_for_each_edition
def _searchable_entries(rules: Edition) -> list[tuple[Move | Playbook, str]]:
    return [(entry, fold(f"{entry.name} {_detail_of(entry)}")) for entry in _own_entries(rules)]


def _draft_link(draft: Draft) -> DraftLink:
    name = draft.values.get("name") or editor_class(draft.kind).title
    return DraftLink(name, draft.get_absolute_url())


def _letter_title(table: Table, letter: Letter) -> RowTitle:
    return RowTitle(
        name=f"✉ {letter.move.name}",
        detail=f"{letter.character.title} has yet to play it",
        dialog_url=reverse("letter", args=[table.id, letter.id]),
    )


def _offer(table: Table, playbook: Playbook) -> PlaybookOffer:
    toggle_url = addresses.url("offer-playbook", table.id, playbook.key)
    return PlaybookOffer(playbook.name, is_on=not playbook.shelved, toggle_url=toggle_url)


def _detail_of(entry: Move | Playbook) -> str:
    if isinstance(entry, Playbook):
        return "One character’s playbook" if entry.personal else "Playbook"
    detail = "Everyone has it" if entry.kind == "basic" else "Move"
    return f"{detail} · {entry.when}" if entry.when else detail


def _row(table: Table, entry: Move | Playbook) -> CustomEntryRow:
    is_move = isinstance(entry, Move)
    dialog_url = addresses.url("move", table.id, entry.key) if is_move else ""
    arguments = (table.id, "moves" if is_move else "playbooks", entry.key)
    return CustomEntryRow(
        key=entry.key,
        title=RowTitle(entry.name, _detail_of(entry), dialog_url),
        edit_url=addresses.url("edit-homebrew", *arguments),
        export_url=addresses.url("export-homebrew", *arguments),
        delete_url=addresses.url("shelve-homebrew", *arguments),
    )
