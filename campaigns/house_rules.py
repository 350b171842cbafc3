"""How one table's rules differ from its edition's."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from moves import rulebook
from moves.rules.schema import Edition
from moves.rules.wording import reword


@dataclass(frozen=True)
class Switch:
    name: str
    about: str
    default: bool
    editions: tuple[str, ...] = rulebook.EDITIONS


SWITCHES = {
    "battle": Switch("Battle moves", "The optional moves for a fight with a countdown.", False, ("first-edition",)),
    "special": Switch("Special moves", "Each playbook’s sex move. Turn off to hide them.", True, ("first-edition",)),
    "best-known": Switch(
        "Hx at a session’s end",
        "Each player names who came to know their character best. Check your book for this step.",
        True,
        ("burned-over",),
    ),
}


def rules_for(edition: str, rewordings: Mapping[str, Mapping[str, str]]) -> Edition:
    return _reworded(edition, json.dumps(rewordings)) if rewordings else rulebook.edition(edition)


@lru_cache(maxsize=256)
def _reworded(key: str, rewordings: str) -> Edition:
    edition, words = rulebook.edition(key), json.loads(rewordings)
    moves = {key: reword(move, words[key]) if key in words else move for key, move in edition.moves.items()}
    return edition.model_copy(update={"moves": moves})
