"""Keeps the log's words in the full-text table, and finds entries by them.

Nothing is indexed during play. Each search first reads the events since the last one, which name every entry that has
changed. So no action has to remember the index, and there is no trigger for a migration to drop.
"""

import unicodedata
from collections.abc import Collection, Iterator, Mapping
from itertools import count

from apocalypse.search import full_text, words
from apocalypse.search.full_text import Term
from apocalypse.search.log_entries import EntryText, texts_of
from apocalypse.search.models import KEYS_FOR_A_TABLE, LogIndex
from apocalypse.server.taking_turns import short_write
from campaigns import visibility
from campaigns.models import Event, Mention, Seat, Table

# Raise it when the words of stored entries would come out differently. Each table's index is then built again.
VERSION = f"2/{unicodedata.unidata_version}"
# On SQLite every table waits while a batch is written.
EVENTS_IN_A_BATCH = 250
# At four bytes each, this keeps an entry within PostgreSQL's 1 MB.
MOST_CHARACTERS = 200_000
# Starts a word that stands for an id. Nobody can search for one, since a query loses its punctuation.
ID_MARK = "§"


def catch_up(table: Table) -> None:
    index: LogIndex | None = _index_of(table)
    while index and index.revision < table.revision:
        _index_a_batch(index, table.revision)
        index = LogIndex.objects.filter(id=index.id).first()


def _index_of(table: Table) -> LogIndex:
    index, _ = LogIndex.objects.get_or_create(table=table, defaults={"version": VERSION})
    if index.version == VERSION:
        return index
    for _ in _erase(index):
        pass
    return _index_of(table)


def erase_in_steps(table_id: str) -> Iterator[None]:
    """Yields after each of its transactions."""
    for index in LogIndex.objects.filter(table_id=table_id):
        yield from _erase(index)


def _erase(index: LogIndex) -> Iterator[None]:
    """Its row goes last, so that if this is cut short, the next try finishes it."""
    while True:
        with short_write():
            if not full_text.erase_some(index.keys, EVENTS_IN_A_BATCH):
                break
        yield
    for step in count():
        with short_write():
            if not full_text.forget_some(is_first_step=step == 0):
                break
        yield
    with short_write():
        LogIndex.objects.filter(id=index.id).delete()


def _index_a_batch(index: LogIndex, latest_revision: int) -> None:
    unread = Event.objects.filter(table_id=index.table_id, revision__gt=index.revision, revision__lte=latest_revision)
    revisions = dict(unread.order_by("revision").values_list("id", "revision")[:EVENTS_IN_A_BATCH])
    reached = max(revisions.values()) if len(revisions) == EVENTS_IN_A_BATCH else latest_revision

    # An amendment, an answer or an undo mentions the earlier entry that it changed.
    mentioned_ids = Mention.objects.filter(event_id__in=revisions).values("row_id")
    mentioned = Event.objects.filter(id__in=mentioned_ids).order_by().values_list("id", "table_id")
    changed_ids = {*revisions, *(event_id for event_id, table_id in mentioned if table_id == index.table_id)}
    words_by_key = {
        index.keys[entry.position]: _words_of(entry)
        for entry in texts_of(changed_ids)
        if 0 <= entry.position < KEYS_FOR_A_TABLE
    }

    with short_write():
        # If another search got there first, what it wrote is as new as this.
        if LogIndex.objects.filter(id=index.id, revision=index.revision).update(revision=reached):
            full_text.replace(words_by_key)


def _words_of(entry: EntryText) -> str:
    subjects = [_word_for_id(row_id) for row_id in (entry.subject_id, *entry.named_ids) if row_id]
    return " ".join([*subjects, *words.distinct_words(entry.text)])[:MOST_CHARACTERS].strip()


def _word_for_id(row_id: str) -> str:
    """It stands in for a name that may change or be hidden."""
    return f"{ID_MARK}{row_id.encode().hex()}"


def _queries(prefixes: Collection[str], names: Mapping[str, str]) -> Iterator[list[Term]]:
    """An entry matches by its words alone, or with the name of its subject."""
    yield [Term(prefix) for prefix in prefixes]

    found = {row_id: words.prefixes_found(prefixes, name) for row_id, name in names.items()}
    if any(found.values()):
        terms = [Term(prefix, [_word_for_id(each) for each in names if prefix in found[each]]) for prefix in prefixes]
        # Asked apart, and only of entries with a subject, or PostgreSQL might try hundreds of ids on the whole log.
        yield [Term(ID_MARK), *terms]


def newest_matches(
    seat: Seat, prefixes: Collection[str], names: Mapping[str, str], most: int, before: int | None = None
) -> list[Event]:
    """Among those that the seat may see, and that come before a position. `names` are of their subjects, by id."""
    index = LogIndex.objects.filter(table_id=seat.table_id).first()
    if index is None:
        return []
    visible = visibility.events_for(seat, seat.table)
    positions: set[int] = set()
    for terms in _queries(prefixes, names):
        positions.update(full_text.newest_positions(terms, index.keys[:before], visible, most))
    return list(visible.filter(position__in=sorted(positions)[-most:]).defer("diffs").order_by("-position"))
