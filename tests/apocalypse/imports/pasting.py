"""Links of our own making, and pasting them."""

from urllib.parse import urlencode

SITE = "https://tznind.github.io/aw/cs.html"
STATS = {"aggro": "+1", "cool": "-1", "hard": "+0", "sharp": "+2", "weird": "+3"}


def link(role="The Angel", ticked="", /, **keys):
    """`ticked` lists boxes, with spaces between. A dash in a key is written as two underscores."""
    values = {"harm-value": 0, "role": role, "so_b": 0, "name": "Tansy", **STATS}
    values |= dict.fromkeys(ticked.split(), 1) | {key.replace("__", "-"): value for key, value in keys.items()}
    return f"{SITE}?{urlencode({key: value for key, value in values.items() if value is not None})}"


def bring(person, text):
    person.does("bring-character", link=text)
    return person.group.table.characters.last()
