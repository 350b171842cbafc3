from dataclasses import dataclass
from typing import Any

from django import forms

from apocalypse.search.findable import Group
from campaigns.commands.middleware import UNSTORABLE
from campaigns.forms import NumberField

LONGEST_QUERY = 200
GROUPS_BY_KEY = {group.key: group for group in Group}


@dataclass(frozen=True)
class Search:
    query: str
    # Set to see all of one group's results.
    group: Group | None = None
    # Set to go on through the log from a position.
    before: int | None = None

    def covers(self, group: Group) -> bool:
        return self.group is None or self.group is group

    @property
    def covers_things(self) -> bool:
        """Whether it looks at anything besides the log."""
        return self.group is not Group.LOG


class QueryField(forms.Field):
    """Takes any text, so that whatever is typed gets an answer beside the box."""

    def to_python(self, value: Any) -> str:
        return " ".join(UNSTORABLE.sub(" ", value or "").split())


class SearchForm(forms.Form):
    q = QueryField(required=False)
    only = forms.ChoiceField(choices=[(key, key) for key in GROUPS_BY_KEY], required=False, label="Only")
    before = NumberField(0, 10**15, required=False, label="Before")
