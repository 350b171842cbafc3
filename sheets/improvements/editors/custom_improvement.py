from collections.abc import Iterator

from campaigns.events.changes import Change
from moves.rules.errors import Refused
from moves.rules.schema import Move
from sheets.custom_playbooks.editors import checking, effect_menus, effects
from sheets.drafts.editor import Editor
from sheets.drafts.fields import Section
from sheets.improvements.custom_improvement import improvement_as_move, take_custom_improvement

KINDS = effect_menus.GAINS | effect_menus.STANDING
LABELS = {"name": "Name", "text": "In your own words", "gain": "An effect", "standing": "An effect"}


class CustomImprovement(Editor):
    title = "A custom improvement"
    about = "Write it together. It may use or change any rule, and the usual limits are off."
    confirms = "Approve and apply it"

    @property
    def can_be_abandoned(self) -> bool:
        return False

    @property
    def confirmer(self) -> str:
        return "mc"

    def layout(self) -> Iterator[Section]:
        yield Section("What it is", [self.values.line("name", "Name"), self.values.text("text", "In your own words")])
        yield self.values.listing(
            "What the app applies",
            "effects",
            "Add an effect",
            lambda row: effects.effect_fields(row, self.rules, KINDS),
            row_name="Effect",
        )

    def build(self) -> Move:
        chosen_effects = effects.effects_in_rows(self.values, "effects", self.rules, KINDS)
        return improvement_as_move(self.said("name"), self.said("text"), chosen_effects)

    def check(self) -> None:
        if not self.said("name"):
            raise Refused("Give the improvement a name.")
        checking.check(self.build(), self.rules, LABELS)

    def confirm(self, change: Change) -> None:
        take_custom_improvement(change, self.character, self.build(), self.draft.opened_by)
