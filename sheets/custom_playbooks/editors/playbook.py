"""A reusable playbook, written by the MC from blank or from a copy."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from campaigns.events.changes import Change
from moves.homebrew.limits import RANGES
from moves.rules.errors import Refused
from moves.rules.schema import Playbook
from moves.rules.words import comma_separated, listed, signed, spelt, stat_name
from sheets.custom_playbooks.editors import checking, effects, improvement_list, move_menus
from sheets.custom_playbooks.editors.playbook_values import KINDS
from sheets.custom_playbooks.editors.stat_lines import read_stat_line, write_stat_line
from sheets.custom_playbooks.saving import save_playbook
from sheets.drafts.editor import Editor, validated
from sheets.drafts.fields import Field, Section
from sheets.drafts.values import Values

PLACED = "Players place one line’s values in any order"
LABELS = {
    "name": "Name",
    "text": "One line for a newcomer",
    "names": "Suggested names#",
    "looks": "Suggested looks#",
    "moves": "Moves#",
    "fixed": "Moves",
    "picks": "How many they pick",
    "scavenge": "Scavenge#",
    "gear": "Starting gear#",
    "trappings": "Starting trappings#",
    "gigs": "Gigs#",
    "history": "Hx#",
    "improvements": "Improvements#",
}


class PlaybookEditor(Editor):
    title = "A playbook of your own"
    about = "Nobody else sees this until you put it on the table. Characters who already have it keep what they have."
    confirms = "Put it on the table"

    def stored_values(self) -> dict[str, str]:
        """Format 1 didn't show a set of stats, and kept it only in what the draft started from."""
        values = super().stored_values()
        stat_set = self.draft.base.get("stat_set")
        if not stat_set or "placed" in values:
            return values
        if values.get("lines", "").strip():
            return values | {"placed": ""}
        return values | {"lines": write_stat_line(stat_set), "placed": "1"}

    def _move_fields(self, row: Values) -> list[Field]:
        choices = list(move_menus.move_choices(self.rules, ("playbook", "standard")))
        # One that has since been deleted stays for as long as its row does.
        if (move := self.rules.moves.get(row.get("key"))) and all(choice[0] != move.key for choice in choices):
            choices.append((move.key, move.name))
        return [row.select("key", "Move", choices), row.switch("fixed", "Always theirs")]

    def _scavenge_fields(self, row: Values) -> list[Field]:
        return [row.line("text", "How they get by", most=120), row.number("barter", "Barter", 0, -3, 3)]

    def _effect_fields(self, row: Values) -> list[Field]:
        return effects.effect_fields(row, self.rules, KINDS)

    def _history_fields(self, row: Values) -> list[Field]:
        return [
            row.line("text", "Someone who…", most=120),
            row.number("hx", "Hx", 2, self.rules.lowest_hx, 3),
            row.switch("one", "Only one"),
            row.line("question", "The question to ask, if any", most=120),
        ]

    def layout(self) -> Iterator[Section]:
        yield self._playbook_section()
        yield self._stats_section()
        yield self._moves_section()
        if self.rules.rolls_barter:
            yield self.values.listing(
                "Scavenge", "scavenge", "Add a way to get by", self._scavenge_fields, row_name="Way to get by"
            )
        yield self.values.listing("Starting gear", "gear", "Add something", self._effect_fields)
        yield self.values.listing(
            "Starting trappings", "trappings", "Add something", self._effect_fields, row_name="Starting trapping"
        )
        if self.rules.has_gigs:
            yield Section("Gigs", [self.values.text("gigs", "Gigs, one to a line")], "Work for when barter runs short.")
        yield self._hx_section()
        yield improvement_list.section(self.values, self.rules)

    def _playbook_section(self) -> Section:
        values = self.values
        fields = [
            values.line("name", "Name"),
            values.number("cost", "XP for an improvement", self.rules.improvement_cost, *RANGES["improvement_cost"]),
            values.text("text", "One line for a newcomer"),
            values.text("names", "Suggested names, with commas between"),
            values.text("looks", "Suggested looks, one to a line"),
            values.switch("supporting", "Supporting cast, free to all", self.draft.base.get("supporting", False)),
        ]
        return Section("The playbook", fields)

    def _stats_section(self) -> Section:
        order = listed(map(stat_name, self.rules.stats))
        lowest, highest = RANGES["stat_lines"]
        example = " ".join(map(signed, self.rules.stat_sets[0]))
        fields = [
            self.values.text("lines", f"Stat lines, one to a line: {order}", hint=example),
            self.values.switch("placed", PLACED),
        ]
        count = spelt(len(self.rules.stats))
        return Section("Stats", fields, f"Each line is {count} numbers, from {signed(lowest)} to {signed(highest)}.")

    def _moves_section(self) -> Section:
        hint = "Moves that you write in the workshop are listed too."
        section = self.values.listing("Moves", "moves", "Add a move", self._move_fields, row_name="Move", hint=hint)
        return replace(section, fields=[self.values.number("picks", "How many they pick", 2, 0, 9)])

    def _hx_section(self) -> Section:
        section = self.values.listing(
            "Hx", "history", "Add a part in their history", self._history_fields, row_name="Part in their history"
        )
        fields = [
            self.values.number("hx", "With everyone else", 1, self.rules.lowest_hx, 3),
            self._second_hx_field(),
            self.values.switch("hx_tracked", "Their Hx changes in play", self.draft.base.get("hx_tracked", True)),
        ]
        return replace(section, fields=fields)

    def _second_hx_field(self) -> Field:
        started_with = self.draft.base.get("hx_instead")
        lowest, highest = RANGES["hx_instead"]
        choices = [("", "Nothing else"), *((str(hx), signed(hx)) for hx in range(lowest, highest + 1))]
        usual = "" if started_with is None else str(started_with)
        return self.values.select("hx_instead", "Or, as they choose for each", choices, usual)

    def _stats(self) -> dict[str, Any]:
        lines = [read_stat_line(line, self.rules) for line in self.values.lines("lines")]
        if not (lines and self.said("placed")):
            return {"stat_lines": lines, "stat_set": None}
        if len(lines) > 1:
            raise Refused(f"Keep only one stat line, or turn off “{PLACED}”.")
        return {"stat_lines": [], "stat_set": lines[0]}

    def _scavenge_way(self, row: Values) -> dict[str, Any]:
        return {"text": self.said(row.prefix + "text"), "barter": self.said(row.prefix + "barter") or 0}

    def _history_role(self, row: Values) -> dict[str, Any]:
        return {
            "text": self.said(row.prefix + "text"),
            "hx": self.said(row.prefix + "hx") or 0,
            "one": bool(self.said(row.prefix + "one")),
            "question": self.said(row.prefix + "question"),
        }

    def build(self) -> Playbook:
        said = self.said
        values = self.values
        moves = {said(f"moves.{id}.key"): said(f"moves.{id}.fixed") for id in values.rows("moves")}
        cost = int(said("cost"))
        content = self.draft.base | {
            "name": said("name"),
            "text": said("text"),
            "names": comma_separated(said("names")),
            "looks": values.lines("looks"),
            "gigs": values.lines("gigs"),
            **self._stats(),
            "supporting": bool(said("supporting")),
            "hx_tracked": bool(said("hx_tracked")),
            "moves": list(moves),
            "fixed": [key for key, fixed in moves.items() if fixed],
            "picks": said("picks"),
            "hx": said("hx"),
            "hx_instead": said("hx_instead") or None,
            "improvement_cost": None if cost == self.rules.improvement_cost else cost,
            "improvements": improvement_list.build(values, self.rules, self.draft.id),
            "scavenge": [self._scavenge_way(row) for row in values.rows("scavenge").values()],
            "history": [self._history_role(row) for row in values.rows("history").values()],
            "gear": effects.effects_in_rows(values, "gear", self.rules, KINDS),
            "trappings": effects.effects_in_rows(values, "trappings", self.rules, KINDS),
        }
        playbook: Playbook = validated(Playbook, content)
        return playbook

    def check(self) -> None:
        if not self.said("name"):
            raise Refused("Give the playbook a name.")
        playbook = self.build()
        if not (playbook.stat_lines or playbook.stat_set):
            raise Refused("Give the playbook a stat line.")
        checking.check(playbook, self.rules, LABELS)

    def confirm(self, change: Change) -> None:
        save_playbook(change, self.build())
