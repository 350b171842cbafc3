"""The board for waging war."""

from collections.abc import Iterator
from dataclasses import replace

from django.utils.functional import cached_property

from apocalypse.fights.waging_war import Position, check_can_fight, fight_for_position
from apocalypse.fights.war import Engagement, can_hold_a_position, enemies, own_gangs
from campaigns.events.changes import Change
from campaigns.models import Threat
from campaigns.world.cast.listing import Cast
from moves.rules import war
from moves.rules.dice import Dice
from moves.rules.errors import Refused
from moves.rules.schema import Move
from sheets.characters.history import log_for_character
from sheets.drafts.editor import Editor
from sheets.drafts.events import DraftChanged
from sheets.drafts.fields import Field, Section
from sheets.drafts.values import Values
from sheets.models import Roll, Trapping
from sheets.rolls.actions.answers import Answers
from sheets.rolls.actions.making import make_move

MOST_HARM = 20
NO_GANG = ("", "None in particular")


class War(Editor):
    title = "Waging war"
    about = (
        "The player sends forces. The MC sets the enemy’s, and each side’s harm. Then roll for each position. "
        "A gang or a revealed NPC that is named there takes its harm with that roll."
    )
    confirms = "End the war"

    @property
    def move(self) -> Move:
        return self.rules.moves[self.draft.base["move"]]

    @property
    def closing_move(self) -> Move:
        return self.rules.moves[self.move.brings[0]]

    @property
    def round(self) -> int:
        return int(self.values.get("round", "1"))

    @property
    def positions(self) -> dict[str, Values]:
        return self.values.rows(self.rows_key)

    @property
    def rows_key(self) -> str:
        return f"round-{self.round}"

    @cached_property
    def rolls(self) -> dict[str, Roll]:
        """Those that stand. Undoing one lets it be rolled again."""
        ids = [value for key, value in self.draft.values.items() if key.endswith("roll")]
        return self.table.rolls.filter(event__undone_by="").in_bulk(ids)

    def defaults(self) -> dict[str, str]:
        return {f"round-{self.draft.values.get('round', '1')}": "a b"}

    def _position_fields(self, row: Values) -> list[Field]:
        ours = self._our_side(row)
        contested = row.switch("contested", "Contested", True, who="mc")
        if not contested.value:
            return [*ours, contested]
        theirs, harm = self._their_side(row), self._harm(row)
        if roll := self.rolls.get(row.get("roll")):
            settled = [replace(each, kind="note", value=each.shown) for each in (*ours, *theirs, *harm) if each.value]
            report = Field(f"{row.prefix}report", f"Report: {roll.total}", "note", roll.result.text, band=roll.band)
            return [*settled, report]
        gangs = self._gangs_at(row.prefix)
        if gangs.ours and gangs.theirs:
            theirs.append(Field(f"{row.prefix}work-out", "Work out the harm from the gangs", "deed", who="mc"))
        return [*ours, contested, *theirs, *harm, Field(f"{row.prefix}fight", "Roll for this position", "roll")]

    def _our_side(self, row: Values) -> list[Field]:
        fields = [
            row.line("place", "Position", who="player", most=120),
            row.line("forces", "Your forces", who="player", most=120),
            row.line("aim", "Your objective", who="player", most=120),
        ]
        if self.own_gangs:
            gangs = [(gang.id, gang.title) for gang in self.own_gangs.values()]
            fields.append(row.select("gang", "Your gang there", [NO_GANG, *gangs], who="player"))
        return fields

    def _their_side(self, row: Values) -> list[Field]:
        offered = self.enemies.on_offer(already_named=[row.get("enemy-gang")])
        gangs = [(gang.id, self.enemies.label_of(gang)) for gang in offered if gang.id in self.enemy_gangs]
        return [
            row.line("enemy", "Enemy forces", who="mc", most=120),
            row.line("enemy-aim", "Enemy objective", who="mc", most=120),
            row.select("enemy-gang", "Their gang there", [NO_GANG, *gangs], who="mc"),
        ]

    def _harm(self, row: Values) -> list[Field]:
        dealt = row.number("dealt", "Harm you’d deal", 2, 0, MOST_HARM, who="mc")
        taken = row.number("taken", "Harm you’d take", 2, 0, MOST_HARM, who="mc")
        columns = [(column, column.capitalize()) for column in war.COLUMNS]
        balance = war.balance(int(dealt.value), int(taken.value))
        return [dealt, taken, row.select("column", "The balance", columns, balance, who="mc")]

    @cached_property
    def own_gangs(self) -> dict[str, Trapping]:
        return own_gangs(self.character)

    @cached_property
    def enemies(self) -> Cast:
        return enemies(self.character)

    @cached_property
    def enemy_gangs(self) -> dict[str, Threat]:
        return {threat.id: threat for threat in self.enemies.in_order if can_hold_a_position(threat)}

    def _gangs_at(self, prefix: str) -> Engagement:
        ours, theirs = self.values.get(f"{prefix}gang"), self.values.get(f"{prefix}enemy-gang")
        return Engagement(self.own_gangs.get(ours), self.enemy_gangs.get(theirs))

    @property
    def unrolled(self) -> list[Values]:
        return [
            row for row in self.positions.values() if row.get("contested", "1") and row.get("roll") not in self.rolls
        ]

    @property
    def is_finished(self) -> bool:
        return not self.unrolled and self.values.get(f"{self.rows_key}-roll") in self.rolls

    @property
    def status_line(self) -> str:
        if self.unrolled or not self.positions:
            return "Fill in each position, then roll for it."
        if self.is_finished:
            return "Go another round, or end it here."
        return "The reports are in. Now take stock."

    def layout(self) -> Iterator[Section]:
        for number in range(1, self.round):
            yield Section(f"Round {number}", list(self._reports(number)))
        rolled = [row_id for row_id, row in self.positions.items() if row.get("roll") in self.rolls]
        yield self.values.listing(
            f"Round {self.round}",
            self.rows_key,
            "Add a position",
            self._position_fields,
            row_name="Position",
            settled=rolled,
        )
        if self.is_finished and self.positions:
            yield Section("Take stock", [Field("again", "Lay out another round", "deed")])
        elif self.positions and not self.unrolled:
            yield Section("Take stock", [Field("read", self.closing_move.name, "roll")])

    def _reports(self, round_number: int) -> Iterator[Field]:
        for row in self.values.rows(f"round-{round_number}").values():
            if roll := self.rolls.get(row.get("roll")):
                yield Field(f"{row.prefix}past", row.get("place"), "note", roll.result.text, band=roll.band)

    def act(self, change: Change, name: str, dice: Dice, real_dice: bool, line: str = "") -> None:
        if name == "again":
            self._fight_on(change)
        elif name == "read":
            self._take_stock(change, dice, real_dice, line)
        elif name.endswith("work-out"):
            self._work_out_the_harm(change, name.removesuffix("work-out"))
        else:
            self._fight(change, name.removesuffix("fight"), dice, real_dice, line)

    def _fight_on(self, change: Change) -> None:
        positions = {self.rows_key: self.values.get(self.rows_key)}
        change.update(self.draft, values=positions | self.draft.values | {"round": str(self.round + 1)})
        log_for_character(change, self.character, DraftChanged(), f"fights on, into round {self.round + 1}")

    def _work_out_the_harm(self, change: Change, prefix: str) -> None:
        dealt, taken = (str(min(harm, MOST_HARM)) for harm in self._gangs_at(prefix).usual_harm())
        if change.update(self.draft, values=self.draft.values | {f"{prefix}dealt": dealt, f"{prefix}taken": taken}):
            change.log(
                DraftChanged(), change.seat.name, "works out a position’s harm", quiet=True, cause=self.draft.opened_by
            )

    def _read_position(self, prefix: str) -> Position:
        return Position(
            place=self.said(f"{prefix}place"),
            forces=self.said(f"{prefix}forces"),
            objective=self.said(f"{prefix}aim"),
            enemy_forces=self.said(f"{prefix}enemy"),
            gangs=self._gangs_at(prefix),
            harm_dealt=int(self.said(f"{prefix}dealt")),
            harm_taken=int(self.said(f"{prefix}taken")),
            column=self.said(f"{prefix}column"),
        )

    def _fight(self, change: Change, prefix: str, dice: Dice, real_dice: bool, line: str) -> None:
        position = self._read_position(prefix)
        check_can_fight(position, len(self.positions))
        self._remember_roll(change, f"{prefix}roll")
        fight_for_position(change, self.character, self.move, position, dice, real_dice=real_dice, line=line)

    def _take_stock(self, change: Change, dice: Dice, real_dice: bool, line: str) -> None:
        self._remember_roll(change, f"{self.rows_key}-roll")
        make_move(change, self.character, self.closing_move, dice, Answers(line=line), real_dice=real_dice)

    def _remember_roll(self, change: Change, key: str) -> None:
        """A roll has the id of the event that makes it."""
        change.update(self.draft, values=self.draft.values | {key: change.event_id})

    def check(self) -> None:
        if self.unrolled and any(row.get("roll") in self.rolls for row in self.positions.values()):
            raise Refused("Roll for each contested position first.")

    def confirm(self, change: Change) -> None:
        log_for_character(change, self.character, DraftChanged(), "ends the war")
