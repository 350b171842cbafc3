"""The top of the sheet: stats, ratings, harm and XP."""

from dataclasses import dataclass

from moves.rules.experience import MARKS_FOR_XP
from moves.rules.harm import MIDNIGHT, hour
from moves.rules.schema import Edition, Playbook
from moves.rules.words import signed, stat_name
from sheets.bounds import RATING_BOUNDS, STAT_BOUNDS
from sheets.typing_in.fields import Menu, Number, Tick


@dataclass(frozen=True)
class StatColumn:
    value: Number
    # It has one or the other, by how the edition gives XP.
    marks: Number | None
    highlight: Tick | None


@dataclass(frozen=True)
class Numbers:
    stats: dict[str, StatColumn]
    has_marks: bool
    ratings: dict[str, Number]
    harm: Menu
    stabilized: Tick
    debilities: dict[str, Tick]
    midnight_boxes: dict[str, Tick]
    xp: Number
    improvement_cost: int


def lay_out_numbers(rules: Edition, playbook: Playbook | None, stats: dict[str, int]) -> Numbers:
    cost = (playbook and playbook.improvement_cost) or rules.improvement_cost
    hours = {str(harm): hour(harm).capitalize() for harm in range(MIDNIGHT + 1)}
    return Numbers(
        stats={stat: _stat_column(rules, stat, stats.get(stat, 0)) for stat in rules.stats},
        has_marks=rules.experience == "marks",
        ratings={
            name: Number(f"rating_{name}", stat_name(name), least=least, most=most, placeholder="")
            for name, (least, most) in RATING_BOUNDS.items()
            if name != "psi" or rules.psi
        },
        harm=Menu("harm_taken", "Harm", groups={"": hours}, at_first="0"),
        stabilized=Tick("stabilized", "Stabilized"),
        debilities={
            each.name: Tick(f"debility_{place}", each.name.capitalize()) for place, each in enumerate(rules.debilities)
        },
        midnight_boxes={
            each.mark: Tick(f"midnight_{place}", each.text)
            for place, each in enumerate(rules.midnight_options)
            if each.mark
        },
        xp=Number("xp_marked", "XP", most=cost),
        improvement_cost=cost,
    )


def _stat_column(rules: Edition, stat: str, value: int) -> StatColumn:
    label = stat_name(stat)
    least, most = STAT_BOUNDS
    has_marks = rules.experience == "marks"
    return StatColumn(
        value=Number(stat, label, least=least, most=most, at_first=signed(value) if value else ""),
        marks=Number(f"marks_{stat}", f"Marks on {label}", most=MARKS_FOR_XP - 1) if has_marks else None,
        highlight=None if has_marks else Tick(f"highlight_{stat}", f"Highlight {label}"),
    )
