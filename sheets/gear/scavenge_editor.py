from collections.abc import Iterator

from campaigns.events.changes import Change
from campaigns.models.base import LINE_LENGTH
from moves.rules.errors import Refused
from moves.rules.words import signed
from sheets.drafts.editor import Editor
from sheets.drafts.fields import Field, Section
from sheets.gear.custom_scavenge import take_custom_scavenge


class NewScavenge(Editor):
    """For a character whose playbook has no list to pick from."""

    title = "A new way to get by"
    about = "The player writes it, and the MC sets its Barter. Discard this to keep the old way."
    confirms = "Approve the change"

    @property
    def confirmer(self) -> str:
        return "mc"

    def layout(self) -> Iterator[Section]:
        character = self.character
        yield Section(
            "Scavenge",
            [
                Field("old", f"Until now, at Barter {signed(character.barter)}", "note", character.scavenge),
                self.values.text("scavenge", "How they get by", most=LINE_LENGTH, who="player"),
                self.values.number("barter", "Its Barter", character.barter, -3, 3, who="mc"),
            ],
        )

    def check(self) -> None:
        if not self.said("scavenge"):
            raise Refused("Write how they get by.")

    def confirm(self, change: Change) -> None:
        barter = int(self.said("barter"))
        take_custom_scavenge(change, self.character, self.said("scavenge"), barter, self.draft.opened_by)
