"""The table `log_words`: FTS5 on SQLite, and a tsvector on PostgreSQL. Each row is a key and some words.

Words come from `apocalypse.search.words`, so they hold no quote, space or operator, and neither database reinterprets
them. That is why both give the same results, in any locale and with no extension.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from django.db import connection
from django.db.models import BigIntegerField
from django.db.models.expressions import RawSQL

from campaigns.models import EventQuerySet

PAGES_IN_A_MERGE = 100


@dataclass(frozen=True)
class Term:
    """A row meets it with a word that starts with `prefix`, or with one of `other_words`."""

    prefix: str
    other_words: Collection[str] = ()


@dataclass(frozen=True)
class Dialect:
    # SQL for the stored form of a row's words.
    stored_words: str
    # SQL that is true of a row that matches a query.
    matches: str
    # How a query says "a word that starts with this", "this word", "or", and "and".
    prefix: str
    word: str
    either: str
    both: str

    def query(self, terms: Collection[Term]) -> str:
        return self.both.join(f"({self._any_of(term)})" for term in terms)

    def _any_of(self, term: Term) -> str:
        return self.either.join([self.prefix.format(term.prefix), *map(self.word.format, term.other_words)])


DIALECTS = {
    "sqlite": Dialect("%s", "log_words MATCH %s", prefix='"{}"*', word='"{}"', either=" OR ", both=" AND "),
    "postgresql": Dialect(
        "array_to_tsvector(string_to_array(%s, ' '))",
        "words @@ %s::tsquery",
        prefix="'{}':*",
        word="'{}'",
        either=" | ",
        both=" & ",
    ),
}


def replace(words_by_key: Mapping[int, str]) -> None:
    stored_words = DIALECTS[connection.vendor].stored_words
    # FTS5 writes a new piece of its index whenever a key is lower than the one before.
    rows = sorted(words_by_key.items())
    with connection.cursor() as cursor:
        cursor.executemany("DELETE FROM log_words WHERE rowid = %s", [(key,) for key, _ in rows])
        cursor.executemany(
            f"INSERT INTO log_words (rowid, words) VALUES (%s, {stored_words})",
            [(key, words) for key, words in rows if words],
        )


def erase_some(keys: range, most: int) -> bool:
    """Returns whether there were any."""
    some = "SELECT rowid FROM log_words WHERE rowid >= %s AND rowid < %s ORDER BY rowid LIMIT %s"
    with connection.cursor() as cursor:
        cursor.execute(f"DELETE FROM log_words WHERE rowid IN ({some})", [keys.start, keys.stop, most])
        return bool(cursor.rowcount)


def forget_some(*, is_first_step: bool) -> bool:
    """Does a little of the merging that `erase` does all at once. Returns whether there may be more to do."""
    if connection.vendor != "sqlite":
        return False
    # A negative number starts a merge of every piece, and a positive one goes on with it.
    pages = -PAGES_IN_A_MERGE if is_first_step else PAGES_IN_A_MERGE
    with connection.cursor() as cursor:
        changes_before = connection.connection.total_changes
        cursor.execute("INSERT INTO log_words (log_words, rank) VALUES ('merge', %s)", [pages])
        # The command itself counts as one change.
        return bool(connection.connection.total_changes - changes_before > 1)


def erase(keys: range) -> None:
    with connection.cursor() as cursor:
        cursor.execute("DELETE FROM log_words WHERE rowid >= %s AND rowid < %s", [keys.start, keys.stop])
        if cursor.rowcount and connection.vendor == "sqlite":
            # Until its pieces are merged, FTS5 keeps deleted words, and they would go into every backup.
            cursor.execute("INSERT INTO log_words (log_words) VALUES ('optimize')")


def newest_positions(terms: Collection[Term], keys: range, among: EventQuerySet, most: int) -> list[int]:
    """Of the events `among` these that meet every term. `keys` starts at the key of position 0."""
    dialect = DIALECTS[connection.vendor]
    # Asked within the one query, so that events which the viewer can't see never use up the limit.
    visible_event = among.filter(position=RawSQL("log_words.rowid - %s", [keys.start], BigIntegerField()))
    event_sql, event_parameters = visible_event.order_by().values("position")[:1].query.sql_with_params()
    with connection.cursor() as cursor:
        cursor.execute(
            f"SELECT rowid FROM log_words WHERE {dialect.matches} AND rowid >= %s AND rowid < %s "
            f"AND ({event_sql}) IS NOT NULL ORDER BY rowid DESC LIMIT %s",
            [dialect.query(terms), keys.start, keys.stop, *event_parameters, most],
        )
        return [key - keys.start for (key,) in cursor.fetchall()]
