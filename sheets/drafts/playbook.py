"""A reusable playbook, written by the MC from blank or from a copy."""

import re
from collections.abc import Iterator
from dataclasses import replace

from campaigns.actions import homebrew
from campaigns.changes import Change
from campaigns.models import Undo
from moves import files
from moves.rules.errors import Refused
from moves.rules.schema import Edition, Playbook
from moves.rules.words import comma_separated, listed, signed, stat_name
from sheets.actions.experience import gain_xp
from sheets.drafts import effects, improvement_list
from sheets.drafts.editor import Editor, Field, Section, Values, validated

KINDS = effects.GAINS | {"pick_gear": effects.CHOICES["pick_gear"]}
STAT = re.compile(r"[+-]?[0-5]")


def blank_values(rules: Edition) -> dict[str, str]:
    return improvement_list.values_of(improvement_list.typical(rules), rules)


def values_of(playbook: Playbook, rules: Edition) -> dict[str, str]:
    values = {"name": playbook.name, "text": playbook.text, "picks": str(playbook.picks), "hx": str(playbook.hx)}
    values |= {"names": ", ".join(playbook.names), "looks": "\n".join(playbook.looks)}
    values |= {"cost": str(playbook.improvement_cost or rules.improvement_cost)}
    values["lines"] = "\n".join(" ".join(map(signed, line)) for line in playbook.stat_lines)
    values |= effects.as_rows("scavenge", [{"text": way.text, "barter": str(way.barter)} for way in playbook.scavenge])
    values |= effects.as_rows("moves", [{"key": key, "fixed": "1" * (key in playbook.fixed)} for key in playbook.moves])
    values |= effects.as_rows(
        "history", [{"text": part.text, "hx": str(part.hx), "one": "1" * part.one} for part in playbook.history]
    )
    for step in ("gear", "trappings"):
        values |= effects.as_rows(step, [effects.row_for([effect], rules, KINDS) for effect in getattr(playbook, step)])
    return values | improvement_list.values_of(playbook.improvements, rules)


class PlaybookEditor(Editor):
    title = "A playbook of your own"
    about = "Nobody else sees this until you put it on the table. Characters who already have it keep what they have."
    confirms = "Put it on the table"

    def _move(self, row: Values) -> list[Field]:
        choices = list(effects.move_choices(self.rules, ("playbook", "standard")))
        # One that has since been deleted stays for as long as its row does.
        if (move := self.rules.moves.get(row.get("key"))) and all(choice[0] != move.key for choice in choices):
            choices.append((move.key, move.name))
        return [row.select("key", "Move", choices), row.switch("fixed", "Always theirs")]

    def layout(self) -> Iterator[Section]:
        values, rules = self.values, self.rules
        order = listed(map(stat_name, rules.stats))
        yield Section(
            "The playbook",
            [
                values.line("name", "Name"),
                values.number("cost", "XP for an improvement", rules.improvement_cost, 1, 12),
                values.text("text", "One line for a newcomer"),
                values.text("lines", f"Stat lines, one to a line: {order}", hint="+1 0 +1 +2 −1"),
                values.text("names", "Suggested names, with commas between"),
                values.text("looks", "Suggested looks, one to a line"),
            ],
        )
        picks = [values.number("picks", "How many they pick", 2, 0, 9)]
        listing = values.listing(
            "Moves", "moves", "Add a move", self._move, hint="Moves that you write in the workshop are listed too."
        )
        yield replace(listing, fields=picks)
        if rules.rolls_barter:
            yield values.listing(
                "Scavenge",
                "scavenge",
                "Add a way to get by",
                lambda row: [row.line("text", "How they get by", most=120), row.number("barter", "Barter", 0, -3, 3)],
            )
        for step in ("gear", "trappings"):
            yield values.listing(
                f"Starting {step}", step, "Add something", lambda row: effects.effect_fields(row, rules, KINDS)
            )
        history = values.listing(
            "Hx",
            "history",
            "Add a part in their history",
            lambda row: [
                row.line("text", "Someone who…", most=120),
                row.number("hx", "Hx", 2, rules.lowest_hx, 3),
                row.switch("one", "Only one"),
            ],
        )
        yield replace(history, fields=[values.number("hx", "With everyone else", 1, rules.lowest_hx, 3)])
        yield improvement_list.section(values, rules)

    def _stat_lines(self) -> Iterator[list[int]]:
        for line in self.values.lines("lines"):
            numbers = line.replace("−", "-").replace(",", " ").split()
            if len(numbers) != len(self.rules.stats) or not all(STAT.fullmatch(each) for each in numbers):
                raise Refused(f"A stat line is five numbers from −5 to +5, and “{line}” isn’t.")
            yield [int(each) for each in numbers]

    def build(self) -> Playbook:
        said, values = self.said, self.values
        moves = {said(f"moves.{id}.key"): said(f"moves.{id}.fixed") for id in values.rows("moves")}
        cost = int(said("cost"))
        content = self.draft.base | {
            "name": said("name"),
            "text": said("text"),
            "names": comma_separated(said("names")),
            "looks": values.lines("looks"),
            "stat_lines": list(self._stat_lines()),
            "moves": list(moves),
            "fixed": [key for key, fixed in moves.items() if fixed],
            "picks": said("picks"),
            "hx": said("hx"),
            "improvement_cost": None if cost == self.rules.improvement_cost else cost,
            "improvements": improvement_list.build(values, self.rules, self.draft.id),
        }
        for key, names in {"scavenge": ("text", "barter"), "history": ("text", "hx", "one")}.items():
            content[key] = [
                {name: said(f"{key}.{id}.{name}") or ("" if name == "text" else False) for name in names}
                for id in values.rows(key)
            ]
        for step in ("gear", "trappings"):
            content[step] = [
                effect for row in values.rows(step).values() for effect in effects.effects_in(row, self.rules, KINDS)
            ]
        playbook: Playbook = validated(Playbook, content)
        return playbook

    def check(self) -> None:
        if not self.said("name"):
            raise Refused("Give the playbook a name.")
        files.check(self.build(), self.rules)

    def confirm(self, change: Change) -> None:
        playbook = self.build()
        key = playbook.key or homebrew.new_key()
        homebrew.keep(change, {"playbooks": {key: playbook.stored() | {"key": key}}})
        text = f"rewrites the {playbook.name}" if playbook.key else f"puts the {playbook.name} on the table"
        # At a lower price, someone's track may be full already.
        news = [gain_xp(change, each, 0) for each in change.table.characters.filter(playbook_key=key)]
        change.log("table", change.seat.name, text, detail=". ".join(filter(None, news)), undo=Undo.MC)
