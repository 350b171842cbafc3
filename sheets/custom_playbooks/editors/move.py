"""The move editor."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import chain
from typing import Any

from django.utils.functional import cached_property

from campaigns.events.changes import Change
from moves.rules.errors import Refused
from moves.rules.schema import Choice, Effect, Move, Option, Result
from moves.rules.schema.standing import StandingKind
from moves.rules.words import stat_name
from sheets.characters import queries as character_queries
from sheets.custom_playbooks.editors import checking, effect_menus, effects, move_fights, move_options, old_move_options
from sheets.custom_playbooks.editors.move_values import (
    BANDS,
    KINDS,
    UNROLLED,
    main_choice,
    own_options,
    values_of,
    written_options,
)
from sheets.custom_playbooks.saving import check_move_can_go_to, save_move
from sheets.drafts.editor import Editor, validated
from sheets.drafts.fields import Field, Section
from sheets.drafts.values import Values
from sheets.letters.sending import send_letter

LABELS = {
    "name": "Name",
    "when": "Trigger",
    "text": "Explanation",
    "stat": "Roll",
    "lists": "Options",
    "gain": "Effects",
    "standing": "Effects",
    **BANDS,
    **UNROLLED,
}
HOW = (
    ("pick", "Options to pick"),
    ("ask", "Questions to ask"),
    ("hold", "Ways to spend hold"),
    ("hold_questions", "Questions, paid for with hold"),
)
BY = (("roller", "Whoever makes the move"), ("target", "Their target"), ("mc", "The MC"))
SESSION = (("", "Whenever the story says"), ("start", "At each session’s start"), ("end", "At each session’s end"))
ONCE = (("", "Any number of times"), ("session", "Once a session"), ("target", "Once on each target"))
OWN = Option(text="One of your own", own=True)
DESTINATIONS = (
    ("library", "The workshop, for playbooks and improvements"),
    ("table", "The whole table, as a basic move"),
)
# For an effect whose moment the move no longer has, such as a miss once it has no roll.
NO_MOMENT = ("", "Choose when")


def _needs_target(effect: Effect) -> bool:
    return effect.kind in ("hx", "ally") or getattr(effect, "who", "") == "target"


def _effects_that_may_be_aimed(by_moment: Mapping[str, list[Any]], options: list[Option]) -> list[Any]:
    """An option that names an ally is aimed at them, and needs no target of the move's."""
    of_options = [option.effects for option in options if not option.ally]
    return list(chain(*by_moment.values(), *of_options))


class MoveEditor(Editor):
    title = "A move of your own"
    about = "Nobody else sees this until you finish it."
    confirms = "Finish the move"

    @property
    def base(self) -> Move:
        move: Move = validated(Move, {"name": ""} | self.draft.base)
        return move

    def stored_values(self) -> dict[str, str]:
        if "options" in self.draft.values:
            return old_move_options.from_lines(self.draft.values, written_options(self.base))
        return super().stored_values()

    @property
    def bands(self) -> dict[str, str]:
        return BANDS if self.values.get("stat") else UNROLLED

    @cached_property
    def _fighting(self) -> dict[str, Any]:
        return move_fights.build(self.values, self.base, self.rules)

    @property
    def _harm_is_picked(self) -> bool:
        return bool(self._fighting["deals_on"] == "pick")

    def layout(self) -> Iterator[Section]:
        yield self._move_section()
        fights = move_fights.section(self.values, self.base, self.rules)
        if fights.fields:
            yield fights
        for band, heading in self.bands.items():
            yield self._result_section(band, heading)
        yield self._options_section()
        hint = "The app applies these by itself. Leave the rest to the words."
        yield self.values.listing(
            "Effects", "effects", "Add an effect", self._effect_fields, row_name="Effect", hint=hint
        )
        yield self._destination_section()

    def _move_section(self) -> Section:
        values = self.values
        fields = [
            values.line("name", "Name"),
            values.select("stat", "Roll", self._stat_choices()),
            values.line("when", "Trigger", hint="When you…", most=120),
            values.select("session", "It comes up", SESSION),
            values.select("once", "It can be made", ONCE),
            values.text("text", "Explanation"),
        ]
        if self._fighting["vehicles"] != "both":
            fields.append(values.switch("target", "Can be aimed at a player’s character"))
        fields.append(values.switch("interruptible", "Highly interruptible"))
        for index, need in enumerate(self.draft.base.get("needs", ())):
            fields.append(values.switch(f"waived.{index}", f"No longer needs {need['text']}"))
        return Section("The move", fields)

    def _stat_choices(self) -> list[tuple[str, str]]:
        stats = [*self.rules.stats, "hx"]
        if self.rules.rolls_barter:
            stats.append("barter")
        copied_stat = self.draft.base.get("stat")
        if copied_stat and copied_stat not in stats:
            stats.append(copied_stat)
        return [("", "No roll"), *((stat, stat_name(stat)) for stat in stats)]

    def _result_section(self, band: str, heading: str) -> Section:
        usual_text = Move.model_fields[band].default.text
        fields = [
            self.values.text(f"{band}.text", "What happens", usual_text),
            self.values.number(f"{band}.count", "Picks, questions or hold", 0, 0, 9),
        ]
        return Section(heading, fields)

    def _options_section(self) -> Section:
        fields = [
            self.values.select("how", "They are", HOW),
            self.values.select("by", "Chosen by", BY),
            self.values.switch("own", "Allow one of their own"),
        ]
        options = move_options.section(self.values, self.rules, harm_is_picked=self._harm_is_picked)
        return replace(options, fields=fields)

    def _effect_fields(self, row: Values) -> list[Field]:
        fields = effects.effect_fields(row, self.rules, KINDS, aimed=True)
        if fields[0].value in effect_menus.STANDING:
            return fields
        moments = [*self.bands.items(), ("gain", "On gaining the move")]
        if self.values.get("stat"):
            moments.insert(0, ("hit", "On any hit"))
        if row.has("at") and row.get("at") not in dict(moments):
            moments.insert(0, NO_MOMENT)
        return [row.select("at", "When", moments), *fields]

    def _destination_section(self) -> Section:
        choices = list(DESTINATIONS)
        is_new_move = not self.draft.base.get("key")
        if is_new_move:
            for character in character_queries.in_play(self.table):
                choices.append((character.id, f"{character.title} alone, as a love letter"))
        fields = [self.values.select("goes", "Give it to", choices)]
        if self.rules.move_groups:
            groups = [(key, group.name) for key, group in self.rules.move_groups.items()]
            fields.append(self.values.select("group", "List it under", [("", "No group"), *groups]))
        return Section("Where it goes", fields)

    def _effects_by_moment(self) -> defaultdict[str, list[Any]]:
        by_moment: defaultdict[str, list[Any]] = defaultdict(list)
        for row_id, row in self.values.rows("effects").items():
            moment = self.said(f"effects.{row_id}.at")
            for effect in effects.effects_in(row, self.rules, KINDS, aimed=True):
                if isinstance(effect, StandingKind):
                    by_moment["standing"].append(effect)
                elif moment == "hit":
                    by_moment["full"].append(effect)
                    by_moment["partial"].append(effect)
                else:
                    by_moment[moment].append(effect)
        return by_moment

    def build(self) -> Move:
        base = self.base
        effects_at = self._effects_by_moment()
        options = move_options.build(self.values, self.rules, harm_is_picked=self._harm_is_picked)
        if self.said("own"):
            options += own_options(base) or [OWN]
        content = dict(base) | {
            **self._fighting,
            "name": self.said("name"),
            "when": self.said("when"),
            "text": self.said("text"),
            "kind": self._kind(base),
            "group": self.said("group") if self.rules.move_groups else base.group,
            "stat": self.said("stat") or None,
            "session": self.said("session") or None,
            "once": self.said("once") or None,
            "needs": [need for index, need in enumerate(base.needs) if not self.said(f"waived.{index}")],
            "interruptible": bool(self.said("interruptible")),
            "target": self._target(base, _effects_that_may_be_aimed(effects_at, options)),
            "lists": base.lists | {"options": options},
            "gain": effects_at["gain"],
            "standing": effects_at["standing"],
        }
        for band in self.bands:
            content[band] = self._result(base, band, effects_at[band], has_options=bool(options))
        move: Move = validated(Move, content)
        return move

    def _result(self, base: Move, band: str, its_effects: list[Any], *, has_options: bool) -> dict[str, Any]:
        original = getattr(base, band)
        count = int(self.said(f"{band}.count"))
        choice = main_choice(original)
        may_be_empty = self.said("how") == "hold" or (choice is not None and choice.adds)
        if count and not has_options and not may_be_empty:
            raise Refused(f"{self.bands[band]} there is something to pick, but no options are listed.")
        return {"text": self.said(f"{band}.text"), "choices": self._choices(original, count), "effects": its_effects}

    @cached_property
    def _opened_with(self) -> dict[str, str]:
        return values_of(self.base, self.rules)

    def _choices(self, original: Result, count: int) -> list[Choice | dict[str, Any]]:
        original_choice = main_choice(original)
        others = [choice for choice in original.choices if choice is not original_choice]
        if not count:
            return [*others]
        edited = dict(original_choice or {})
        edited["count"] = count
        # A copy's results may differ in these, and each keeps its own unless the field is changed.
        for name in ("how", "by"):
            if original_choice is None or self.said(name) != self._opened_with.get(name):
                edited[name] = self.said(name)
        return [edited, *others]

    def _kind(self, base: Move) -> str:
        if self.said("goes") == "table":
            return "basic"
        if base.kind == "basic":
            return "playbook"
        return base.kind

    def _target(self, base: Move, all_effects: list[Any]) -> str | None:
        if self._fighting["vehicles"] == "both":
            return None  # The other vehicle's driver is its target.
        if self.said("stat") == "hx" and not base.npc_stat:
            return "required"
        fields_need_target = self.said("target") or "target" in (self.said("by"), self.said("once"))
        becomes_a_fight = self._fighting["fight"] and not base.fight
        if fields_need_target or becomes_a_fight or any(_needs_target(effect) for effect in all_effects):
            return base.target or "optional"
        return None

    def check(self) -> None:
        move = self.build()
        if not move.name:
            raise Refused("Give the move a name.")
        if not all(option.text for option in written_options(move)):
            raise Refused("Write what each option says, or remove it.")
        if "" in self._effects_by_moment():
            raise Refused("An effect was for a moment that the move no longer has. Choose when it applies.")
        move_fights.check(move)
        if not move.fight and move_options.bear_on_a_fight(self.values):
            raise Refused("An option changes the harm in a fight. Make this move one, or remove that effect.")
        check_move_can_go_to(move, self.said("goes"))
        checking.check(move, self.rules, LABELS)

    def preview(self) -> Move | None:
        try:
            return self.build()
        except Refused:
            return None

    def confirm(self, change: Change) -> None:
        destination = self.said("goes")
        if destination in ("library", "table"):
            save_move(change, self.build())
        else:
            send_letter(change, change.table.characters.get(id=destination), self.build())
