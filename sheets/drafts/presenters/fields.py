"""Decides which control draws a draft's field for a viewer."""

from dataclasses import dataclass
from typing import Literal

from django.urls import reverse

from sheets.drafts.fields import OFF, ON, Field
from sheets.models import Draft

Widget = Literal["button", "verdict", "note", "answer", "line", "text", "number", "switch", "picks", "select"]

LONGEST_NARROW_NOTE = 30
LONGEST_NARROW_LINE = 120
REPORT_BANDS = ("full", "partial", "miss")


@dataclass(frozen=True)
class ShownOption:
    value: str
    label: str
    is_chosen: bool


@dataclass(frozen=True)
class OptionGroup:
    label: str
    options: list[ShownOption]


@dataclass(frozen=True)
class ShownField:
    id: str
    widget: Widget
    label: str
    value: str
    # The value in words.
    text: str
    hint: str
    style: str
    least: int
    most: int
    option_groups: list[OptionGroup]
    is_editable: bool
    rolls_dice: bool
    post_url: str

    @property
    def is_on(self) -> bool:
        return bool(self.value)

    @property
    def toggled_value(self) -> str:
        return OFF if self.is_on else ON


def present_field(draft: Draft, field: Field, *, is_editable: bool, in_checklist: bool) -> ShownField:
    widget = _widget(field, is_editable=is_editable, in_checklist=in_checklist)
    route = "draft-deed" if widget == "button" else "set-draft"
    return ShownField(
        id=f"field-{field.key}",
        widget=widget,
        label=field.label,
        value=field.value,
        text=_verdict(field) if widget == "verdict" else field.shown or "…",
        hint=field.hint,
        style=_note_style(field) if widget == "note" else _width_style(field),
        least=field.least,
        most=field.most,
        option_groups=_option_groups(field),
        is_editable=is_editable,
        rolls_dice=field.kind == "roll",
        post_url=reverse(route, args=[draft.table_id, draft.id, field.key]),
    )


def _widget(field: Field, *, is_editable: bool, in_checklist: bool) -> Widget:
    match field.kind:
        case "deed" | "roll":
            return "button"
        case _ if in_checklist:
            return "verdict"
        case "note":
            return "note"
        case _ if not is_editable:
            return "answer"
        case "select" if field.hint:
            # A choice that comes with an explanation is worth laying out in full.
            return "picks"
        case kind:
            return kind


def _verdict(field: Field) -> str:
    when_on, when_off = field.verdicts
    return when_on if field.value else when_off


def _note_style(field: Field) -> str:
    classes = []
    if len(field.value) > LONGEST_NARROW_NOTE or not field.label:
        classes.append("full-width")
    if field.band in REPORT_BANDS:
        classes += ["draft-report", f"band-{field.band}"]
    return " ".join(classes)


def _width_style(field: Field) -> str:
    if field.kind == "text" or field.most > LONGEST_NARROW_LINE:
        return "full-width"
    return "draft-text-field" if field.kind == "line" else ""


def _option_groups(field: Field) -> list[OptionGroup]:
    groups: dict[str, list[ShownOption]] = {}
    for value, label, *group in field.choices:
        group_label = group[0] if group else ""
        groups.setdefault(group_label, []).append(ShownOption(value, label, is_chosen=value == field.value))
    return [OptionGroup(label, options) for label, options in groups.items()]
