"""A playbook for one character, built by their player and the MC together."""

from collections.abc import Iterator

from campaigns.events.changes import Change
from moves.rules.errors import Refused
from moves.rules.schema import Effect, Playbook
from moves.rules.schema.effects import ChangeNumber, Scavenge
from moves.rules.words import signed, spelt, stat_name
from sheets.custom_playbooks import building
from sheets.custom_playbooks.editors import checking, effect_menus, effects, improvement_list, move_menus
from sheets.drafts.editor import Editor, validated
from sheets.drafts.fields import Field, Section

KINDS = {kind: effect_menus.GAINS[kind] for kind in ("gear", "item", "trapping")} | effect_menus.PROVISIONS
GOALS = {"goal-now": "For this session", "goal-soon": "For the next few", "goal-last": "For the whole game"}
MOVES = {"first-move": "First move", "second-move": "Second move"}
LABELS = {
    "name": "What it’s called",
    "moves": "Moves",
    "gear": "Gear and trappings",
    "trappings": "Gear and trappings",
    "gigs": "Gigs#",
    "improvements": "Improvements#",
}
GEAR_HINT = (
    "Usually one big extension of the character (a holding, a gang or a venue), a weapon or a few, perhaps armor, "
    "clothing, an aid if wanted, and somewhere to live."
)


class CustomPlaybook(Editor):
    title = "A custom playbook"
    about = "You both see every change as it’s made. Each part says who decides it."
    confirms = "Approve and build it"

    @property
    def confirmer(self) -> str:
        return "mc"

    @property
    def sets_stats(self) -> bool:
        return not self.character.keeps_stats

    def defaults(self) -> dict[str, str]:
        return improvement_list.values_of(improvement_list.typical(self.rules, own_moves=False), self.rules)

    def layout(self) -> Iterator[Section]:
        fields = [
            self.values.line("name", "Name", self.character.name),
            self.values.line("pronouns", "Pronouns", self.character.pronouns),
            self.values.text("look", self.rules.look, self.character.look, most=500),
        ]
        yield Section("Who they are", fields, who="player")
        yield from self.playbook_sections()

    def playbook_sections(self) -> Iterator[Section]:
        values = self.values
        rules = self.rules
        yield Section("The playbook", [values.line("playbook-name", "What it’s called", hint="Ferryman")], who="player")
        if self.sets_stats:
            yield self._stats_section()
        if self.sets_stats and rules.psi:
            psi = values.switch("psi", "Start with Ψ 1")
            needed = f"{stat_name(rules.psi.stat)} {signed(rules.psi.at)}"
            yield Section("Ψ", [psi], f"It starts at 0. With {needed}, you may agree on 1.")
        if rules.rolls_barter:
            yield self._scavenge_section()
        yield values.listing(
            "Gear and trappings",
            "gear",
            "Add something",
            lambda row: effects.effect_fields(row, rules, KINDS),
            row_name="Gear or trapping",
            hint=GEAR_HINT,
        )
        if effect_menus.has_lifestyle(rules):
            purse = values.number("purse", "Barter to start with", 0, 0, 9)
            yield Section(
                "Barter", [purse], "Living costs barter every session. Most playbooks start with 2 to 4.", "mc"
            )
        if rules.has_gigs:
            yield Section("Gigs", [values.text("gigs", "Gigs, one to a line")], "Work for when barter runs short.")
        yield self._moves_section()
        yield self._hx_section()
        yield Section("Goals", [values.line(key, label, most=500) for key, label in GOALS.items()], who="player")
        if len(rules.custom_costs) > 1:
            costs = [(str(cost), f"{cost} XP") for cost in rules.custom_costs]
            yield Section("The price of an improvement", [values.select("cost", "Price", costs)], who="mc")
        yield improvement_list.section(values, rules, hint="A typical playbook’s list, for you to rewrite.")

    def _stats_section(self) -> Section:
        stat_sets = []
        for index, stat_set in enumerate(self.rules.stat_sets):
            name = "Standard" if index == 0 else "Outlier"
            stat_sets.append((str(index), f"{name}: {', '.join(map(signed, stat_set))}"))
        chosen = self.values.select("set", "Set", stat_sets)

        numbers = self.rules.stat_sets[int(chosen.value)]
        choices = [(str(number), signed(number)) for number in dict.fromkeys(numbers)]
        fields = [chosen]
        for stat, number in zip(self.rules.stats, numbers, strict=True):
            fields.append(self.values.select(stat, stat_name(stat), choices, str(number)))
        return Section("Stats", fields, f"Place the set’s {spelt(len(numbers))} values in any order.", "player")

    def _scavenge_section(self) -> Section:
        fields = [
            self.values.line("scavenge", "How they get by", most=120, who="player"),
            self.values.number("barter", "Its Barter", 0, -3, 3, who="mc"),
        ]
        return Section("Scavenge", fields, "The player writes it, and the MC sets its Barter.")

    def _moves_section(self) -> Section:
        offered = building.moves_on_offer(self.rules, self.character)
        choices = [choice for choice in move_menus.move_choices(self.rules) if choice[0] in offered]
        picks = [self.values.select(key, label, [("", "Pick a move"), *choices]) for key, label in MOVES.items()]
        notes = []
        for pick in picks:
            if move := self.rules.moves.get(pick.value):
                notes.append(Field(f"{pick.key}-about", move.name, "note", move.text or move.when))
        hint = "All the basic moves, and two from any playbook on the table or written by the MC."
        return Section("Moves", [*picks, *notes], hint, "player")

    def _hx_section(self) -> Section:
        lowest = self.rules.lowest_hx
        fields = [
            self.values.number("hx-best", "With the best known", 2, lowest, 3),
            self.values.number("hx", "With most", 1, lowest, 3),
            self.values.number("hx-least", "With a stranger", -1, lowest, 3),
        ]
        return Section("Hx", fields, "Any scheme will do. You set it with the others next.", "player")

    def _stats(self) -> dict[str, int]:
        if self.sets_stats:
            return {stat: int(self.said(stat)) for stat in self.rules.stats}
        return dict(self.character.stats)

    def _starting_effects(self) -> list[Effect]:
        starting: list[Effect] = effects.effects_in_rows(self.values, "gear", self.rules, KINDS)
        if self.rules.rolls_barter:
            starting.append(Scavenge(kind="scavenge", text=self.said("scavenge"), barter=int(self.said("barter"))))
        if purse := int(self.said("purse") or 0):
            starting.append(ChangeNumber(kind="change", stat="barter", amount=purse))
        if self.said("psi"):
            starting.append(ChangeNumber(kind="change", stat="psi"))
        return starting

    def build(self) -> Playbook:
        starting = self._starting_effects()
        moves = [self.said(key) for key in MOVES]
        content = {
            "name": self.said("playbook-name"),
            "text": "A custom playbook.",
            "personal": True,
            "stat_lines": [building.stat_line_for(self.rules, self._stats())],
            "moves": moves,
            "fixed": moves,
            "gear": [effect for effect in starting if effect.kind != "trapping"],
            "trappings": [effect for effect in starting if effect.kind == "trapping"],
            "gigs": self.values.lines("gigs"),
            "history": [
                {"text": "You know them best.", "hx": self.said("hx-best")},
                {"text": "They are a stranger to you.", "hx": self.said("hx-least")},
            ],
            "hx": self.said("hx"),
            "improvement_cost": self.said("cost") or self.rules.custom_costs[0],
            "improvements": improvement_list.build(self.values, self.rules, self.draft.id),
        }
        playbook: Playbook = validated(Playbook, content)
        return playbook

    def design(self) -> building.PlaybookDesign:
        return building.PlaybookDesign(
            playbook=self.build(),
            stats=self._stats() if self.sets_stats else None,
            goals=[f"{label}: {self.said(key)}" for key, label in GOALS.items() if self.said(key)],
        )

    def check_playbook(self) -> None:
        if not self.said("playbook-name"):
            raise Refused("Say what the playbook is called.")
        if self.sets_stats:
            building.check_stats(self._stats(), self.rules.stat_sets[int(self.said("set"))])
        if self.rules.psi and self.said("psi"):
            building.check_can_start_with_psi(self._stats(), self.rules.psi)
        if self.rules.rolls_barter and not self.said("scavenge"):
            raise Refused("Write how they get by.")
        building.check_moves([self.said(key) for key in MOVES])
        checking.check(self.build(), self.rules, LABELS)

    def check(self) -> None:
        building.check_can_build(self.character)
        self.check_playbook()

    def confirm(self, change: Change) -> None:
        building.build_custom_playbook(
            change,
            self.character.id,
            self.design(),
            name=self.said("name"),
            pronouns=self.said("pronouns"),
            look=self.said("look"),
            cause=self.draft.opened_by,
        )
