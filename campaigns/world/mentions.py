"""Which people and places a message names."""

import re
import unicodedata
from collections import defaultdict
from functools import lru_cache

from campaigns import visibility
from campaigns.models import Table
from campaigns.world.cast.listing import NAMING_FIELDS, Cast, with_namesakes

# A name this short may be an everyday word, such as Do, so its capitals must match.
SHORT = 3


def named_in(table: Table, text: str) -> list[str]:
    """Their ids. Only those that everyone knows of, or revealing one would show what was once said of a secret."""
    unread = _plain(text)
    ids_by_name = _ids_by_name(table, within=unread.lower())
    numbers = _namesake_numbers(table, ids_by_name) if "#" in unread else {}
    named = []
    # The longest first, so that "Joe’s Girl" doesn't name Joe.
    for name in sorted(ids_by_name, key=len, reverse=True):
        flags = re.IGNORECASE if len(name) > SHORT else re.NOFLAG
        pattern = re.compile(rf"(?<!\w){re.escape(name)}(?: ?#(\d+))?(?!\w)", flags)
        for number in dict.fromkeys(pattern.findall(unread)):
            named += _meant(ids_by_name[name], number, numbers)
        unread = pattern.sub("\n", unread)
    return list(dict.fromkeys(named))


def _meant(namesake_ids: list[str], number: str, numbers: dict[str, int]) -> list[str]:
    """One of them for "Rat #2", and all of them for "Rat"."""
    numbered = [row_id for row_id in namesake_ids if str(numbers.get(row_id)) == number]
    return numbered or namesake_ids


def _namesake_numbers(table: Table, ids_by_name: dict[str, list[str]]) -> dict[str, int]:
    ids = [row_id for ids in ids_by_name.values() for row_id in ids]
    return Cast.for_everyone(with_namesakes(table.threats.only(*NAMING_FIELDS), ids)).namesake_numbers


def _ids_by_name(table: Table, within: str) -> dict[str, list[str]]:
    people = visibility.without_secrets(table.threats.order_by()).values_list("id", "name")
    places = visibility.without_secrets(table.places.order_by()).values_list("id", "name")
    ids_by_name = defaultdict(list)
    for row_id, name in people.union(places):
        plain = _plain_name(name)
        if plain and plain.lower() in within:
            ids_by_name[plain.lower() if len(plain) > SHORT else plain].append(row_id)
    return ids_by_name


@lru_cache(maxsize=4096)
def _plain_name(name: str) -> str:
    return _plain(name)


def _plain(text: str) -> str:
    """Without accents, curly apostrophes or extra spaces."""
    letters = (letter for letter in unicodedata.normalize("NFKD", text) if not unicodedata.combining(letter))
    return " ".join("".join(letters).replace("’", "'").split())
