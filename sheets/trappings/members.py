"""A gang's or a following's named members are one of its blanks, with a member to a line.

So they are saved, found, printed and joined to the cast as the names in any other blank are.
"""

import re
from collections.abc import Iterable

from moves.rules import schema

KINDS_WITH_MEMBERS = ("gang", "followers")
# The blank that is added to a design which doesn't ask for members itself.
KEY = "members"
PROMPT = "Members, by name"
ASKS_FOR_MEMBERS = re.compile(r"\bmembers\b", re.IGNORECASE)


def key_in(design: schema.Trapping) -> str:
    """Where in `Trapping.blanks` its members are kept. Empty if it is not the kind to have any."""
    is_one_person = design.numbers.get("size") == 0 and "heads" not in design.numbers
    if design.kind not in KINDS_WITH_MEMBERS or is_one_person:
        return ""
    for index, prompt in enumerate(design.blanks):
        if ASKS_FOR_MEMBERS.search(prompt):
            return f"blank-{index}"
    return KEY


def as_answer(members: Iterable[str]) -> str:
    return "\n".join(member.strip() for member in members if member.strip())
