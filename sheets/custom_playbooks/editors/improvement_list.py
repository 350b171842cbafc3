"""A playbook's list of improvements, as rows to edit."""

from collections.abc import Iterable

from moves.rules.errors import Refused
from moves.rules.schema import Edition, Improvement
from moves.rules.schema.effects import ChangeNumber, Choose
from moves.rules.words import stat_name
from sheets.custom_playbooks.editors import effect_menus, effects
from sheets.custom_playbooks.editors.stored_values import as_rows
from sheets.drafts.fields import Field, Section
from sheets.drafts.values import Values

KINDS = (
    {effect_menus.NO_EFFECT: "None: only the words"}
    | effect_menus.GAINS
    | effect_menus.CHOICES
    | effect_menus.PROVISIONS
)


def typical(rules: Edition, *, own_moves: bool = True) -> list[Improvement]:
    stats = [
        Improvement(text=f"+1 {stat_name(stat)}", effects=(ChangeNumber(kind="change", stat=stat),))
        for stat in rules.stats
    ]
    own = Improvement(
        text="Another move from this playbook", effects=(Choose(kind="choose", name="A move", of="own_moves"),)
    )
    other = Improvement(
        text="A move from another playbook", effects=(Choose(kind="choose", name="A move", of="other_moves"),)
    )
    if own_moves:
        return [*stats, own, own, other, other]
    return [*stats, other, other, other, other]


def values_of(boxes: Iterable[Improvement], rules: Edition) -> dict[str, str]:
    rows = [effects.row_for(box.effects, rules, KINDS) | {"says": box.text, "box": box.key} for box in boxes]
    return as_rows("boxes", rows)


def section(values: Values, rules: Edition, hint: str = "") -> Section:
    def fields(row: Values) -> list[Field]:
        return [row.line("says", "The box says", most=120), *effects.effect_fields(row, rules, KINDS)]

    return values.listing(
        "Improvements",
        "boxes",
        "Add a box",
        fields,
        row_name="Improvement",
        new_row={"kind": effect_menus.NO_EFFECT},
        folded=True,
        summaries={id: _summary(row, rules) for id, row in values.rows("boxes").items()},
        hint=hint,
    )


def _summary(row: Values, rules: Edition) -> str:
    """What the box does, unless that is just what it says. Rewording a box must not hide its effect."""
    try:
        given = effects.effects_in(row, rules, KINDS)
    except Refused:
        return "Its effect is unfinished"
    does = "; ".join(effect.describe(rules) for effect in given)
    if not does or does == row.get("says").strip():
        return ""
    return f"Applies: {does}"


def build(values: Values, rules: Edition, draft_id: str) -> list[Improvement]:
    """A box keeps its key through edits, so that sheets which ticked it still have it ticked."""
    boxes = []
    for id, row in values.rows("boxes").items():
        if not row.get("says").strip():
            raise Refused("Say what each improvement’s box gives.")
        key = row.get("box") or f"{draft_id}-{id}"
        boxes.append(
            Improvement(key=key, text=row.get("says").strip(), effects=tuple(effects.effects_in(row, rules, KINDS)))
        )
    return boxes
