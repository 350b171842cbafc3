"""A gang's or a following's named members are one of its blanks, with a member to a line.

So they are saved, found, printed and joined to the cast as the names in any other blank are.
"""

import re
from collections.abc import Iterable

from moves.rules import schema
from sheets.trappings.keys import blank_key

KINDS_WITH_MEMBERS = ("gang", "followers")
# The blank that is added to a design which doesn't ask for members itself.
KEY = "members"
ASKS_FOR_MEMBERS = re.compile(r"\bmembers\b", re.IGNORECASE)


def key_in(design: schema.Trapping) -> str:
    """Where in `Trapping.blanks` its members are kept. Empty if it is not the kind to have any."""
    is_one_person = design.numbers.get("size") == 0 and "heads" not in design.numbers
    if is_one_person or not (design.kind in KINDS_WITH_MEMBERS or _includes_a_gang(design)):
        return ""
    for index, prompt in enumerate(design.blanks):
        if ASKS_FOR_MEMBERS.search(prompt):
            return blank_key(index)
    return KEY


def _includes_a_gang(design: schema.Trapping) -> bool:
    """Some holdings carry their gang's numbers, in place of bringing a gang as a trapping of its own."""
    return design.kind == "holding" and "harm" in design.numbers


def prompt_in(design: schema.Trapping) -> str:
    return "Gang members, by name" if _includes_a_gang(design) else "Members, by name"


def as_answer(members: Iterable[str]) -> str:
    return "\n".join(member.strip() for member in members if member.strip())
