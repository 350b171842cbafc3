"""Going through a sheet item by item: what stays, what goes, and what the new life brings."""

from collections.abc import Iterator

from django.utils.functional import cached_property

from campaigns.events.changes import Change
from moves.rules.dice import Dice
from moves.rules.errors import Refused
from moves.rules.schema import Playbook
from moves.rules.words import possessive, with_the
from sheets.characters import playbooks
from sheets.characters import queries as character_queries
from sheets.custom_playbooks.editors.custom_playbook import CustomPlaybook
from sheets.drafts.fields import Field, Section
from sheets.improvements.changing_playbook import change_playbook, playbooks_to_change_to
from sheets.improvements.keepables import Keepable, keepables
from sheets.prompts import consents

CUSTOM = "custom"
GAINS = {"moves": "Its moves", "scavenge": "Its way of getting by", "gear": "Its gear", "trappings": "Its trappings"}


class ChangePlaybook(CustomPlaybook):
    title = "Changing playbook"
    about = (
        "Keep what belongs to the person, and leave the old life behind. Nothing changes until it’s confirmed. "
        "The old sheet is kept whole, under Improve, with every word written on it."
    )
    confirms = "Begin the new life"

    @property
    def can_be_abandoned(self) -> bool:
        return bool(self.draft.base.get("free"))

    @property
    def confirmer(self) -> str:
        return "mc" if self.values.get("playbook") == CUSTOM else ""

    @property
    def sets_stats(self) -> bool:
        return not self.values.get("keep.stats", "1")

    @property
    def chosen(self) -> Playbook | None:
        return self.rules.playbooks.get(self.values.get("playbook"))

    @cached_property
    def entries(self) -> list[Keepable]:
        return keepables(self.character)

    def layout(self) -> Iterator[Section]:
        yield self._new_life_section()
        for heading in dict.fromkeys(entry.heading for entry in self.entries):
            yield self._keep_or_leave_section(heading)
        if self.values.get("playbook") == CUSTOM:
            yield from self.playbook_sections()
        elif self.chosen:
            yield self._gains_section(self.chosen)

    def _new_life_section(self) -> Section:
        others = character_queries.others(self.character)
        choices = [("", "Pick one")]
        for playbook in playbooks_to_change_to(self.character):
            holder = playbooks.needs_leave(self.character, playbook, others)
            label = f"{playbook.name} ({holder.title} has it)" if holder else playbook.name
            choices.append((playbook.key, label))
        choices.append((CUSTOM, "A custom playbook"))

        fields = [self.values.select("playbook", "New playbook", choices)]
        if self.chosen:
            fields.append(Field("about", "", "note", self.chosen.text))
            if holder := playbooks.needs_leave(self.character, self.chosen, others):
                fields.append(Field("leave", f"Ask {possessive(holder.title)} player to share it", "deed"))
        return Section("The new life", fields, who="player")

    def _keep_or_leave_section(self, heading: str) -> Section:
        switches = [
            self.values.switch(f"keep.{entry.key}", entry.label, entry.usually_kept, verdicts=("Keep", "Leave"))
            for entry in self.entries
            if entry.heading == heading
        ]
        return Section(heading, switches, checklist=True)

    def _gains_section(self, playbook: Playbook) -> Section:
        switches = []
        for step, heading in GAINS.items():
            if getattr(playbook, step):
                label = f"{heading}: {self._describe_gains(playbook, step)}"
                switches.append(self.values.switch(f"gain.{step}", label, True, verdicts=("Gain", "Skip")))
        hint = "You pick these next, and then go round for Hx again."
        return Section(f"From {with_the(playbook.name)}", switches, hint, checklist=True)

    def _describe_gains(self, playbook: Playbook, step: str) -> str:
        if step == "moves":
            return self._describe_moves(playbook)
        if step == "scavenge":
            return " Or: ".join(way.text for way in playbook.scavenge)
        descriptions = [effect.describe(self.rules) for effect in getattr(playbook, step)]
        return "; ".join(text.removeprefix("gain ").removeprefix("choose: ") for text in descriptions)

    def _describe_moves(self, playbook: Playbook) -> str:
        names = {key: self.rules.moves[key].name for key in playbook.moves}
        phrases = [names[key] for key in dict.fromkeys(playbook.fixed) if key in names]
        to_pick_from = [name for key, name in names.items() if key not in playbook.fixed]
        if playbook.picks and to_pick_from:
            phrases.append(f"{playbook.picks} of {', '.join(to_pick_from)}")
        return "; ".join(phrases)

    def act(self, change: Change, name: str, dice: Dice, real_dice: bool, line: str = "") -> None:
        assert self.chosen is not None
        consents.ask_leave(change, self.character, self.chosen)

    def check(self) -> None:
        if self.said("playbook") == CUSTOM:
            self.check_playbook()
        elif self.chosen and self.said("playbook"):
            playbooks.check_choice(self.character, self.chosen, changing=True)
        else:
            raise Refused("Pick the new playbook.")

    def confirm(self, change: Change) -> None:
        change_playbook(
            change,
            self.character,
            self.chosen or self.design(),
            left_behind=[entry for entry in self.entries if not self.said(f"keep.{entry.key}")],
            keeps_stats=not self.sets_stats,
            declined_steps=[step for step in GAINS if not self.said(f"gain.{step}")],
            cause=self.draft.opened_by,
        )
