"""A playbook file on its way in. Checking a large one is slow, so that is done before the table is locked."""

from campaigns.events.changes import Change
from campaigns.house_rules import custom_content
from campaigns.house_rules.custom_content import Sections
from campaigns.models import Table
from moves import homebrew
from moves.rules.errors import Refused
from moves.rules.schema import Edition


class Upload:
    def __init__(self, data: bytes | None) -> None:
        self._data = data
        self._read_with: Edition | None = None
        self._refusal: Refused | None = None
        self._entries: Sections = {}
        self._new: Sections = {}

    def read_for(self, table: Table) -> None:
        """A refusal waits for the command, which may turn out to be a repeat of one that went through."""
        self._read_with, self._refusal = table.rules, None
        try:
            if self._data is None:
                raise Refused("Choose a playbook file.")
            self._entries = homebrew.read(self._data, table.rules, custom_content.new_key)
            self._new = custom_content.new_among(table, self._entries)
        except Refused as refusal:
            self._refusal = refusal

    def bring_in(self, change: Change) -> None:
        """The file is read again if the table's rules have changed meanwhile."""
        if change.table.rules is not self._read_with:
            self.read_for(change.table)
        if self._refusal:
            raise self._refusal
        custom_content.bring_in(change, self._entries, self._new)
