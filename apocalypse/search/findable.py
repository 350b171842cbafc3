"""What a search looks through: things with a title, some passages of text, and a place where they open."""

from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple


class Group(Enum):
    """Results are listed under these headings, in this order."""

    MOVES = "Moves"
    PEOPLE = "People"
    PLACES = "Places"
    TIES = "Ties and debts"
    SHEETS = "On the sheets"
    NOTES = "Notes and the rest"
    LOG = "In the log"
    RULES = "Moves that mention it"

    @property
    def key(self) -> str:
        """What addresses call it."""
        return self.name.lower()


class Passage(NamedTuple):
    label: str
    text: str
    # The id of the element that shows it, if that is far down the thing's page or under a tab.
    element_id: str = ""
    is_markdown: bool = False


def prose(label: str, text: str, element_id: str = "") -> Passage:
    """One that is formatted where it is shown."""
    return Passage(label, text, element_id, is_markdown=True)


@dataclass(frozen=True)
class Destination:
    """A route at the table. Only those of the results that are shown are turned into addresses."""

    route: str
    arguments: tuple[str, ...] = ()
    query: dict[str, str] = field(default_factory=dict)
    # What to bring into view there.
    element_id: str = ""
    is_dialog: bool = False


@dataclass(frozen=True)
class Findable:
    """It holds only what its viewer may read, so that nothing else can make it match."""

    group: Group
    title: str
    # Says what sort of thing it is. It isn't searched.
    caption: str
    passages: list[Passage]
    destination: Destination
    # The id of its row, or the key of its move.
    id: str = ""

    @property
    def text(self) -> str:
        return "\n".join([self.title, *(passage.text for passage in self.passages)])
