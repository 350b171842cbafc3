"""A draft's sections and their lists of rows, as one viewer sees them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from django.urls import reverse
from django.utils.text import slugify

from sheets.drafts.fields import Field, Section
from sheets.drafts.presenters.fields import ShownField, present_field
from sheets.models import Draft

WHO_DECIDES = {"": "", "mc": "The MC decides", "player": "The player decides"}


@dataclass(frozen=True)
class ShownRow:
    id: str
    label: str
    fields: list[ShownField]
    is_folded: bool
    heading: str
    summary: str
    # Empty if the viewer can't remove it.
    remove_url: str
    inner_list: "RowList | None"


@dataclass(frozen=True)
class RowList:
    rows: list[ShownRow]
    add_label: str
    # Empty if the viewer can't add to it.
    add_url: str


@dataclass(frozen=True)
class ShownSection:
    id: str
    title: str
    hint: str
    who_decides: str
    is_checklist: bool
    fields: list[ShownField]
    row_list: RowList | None

    @property
    def offers_a_roll(self) -> bool:
        rows = self.row_list.rows if self.row_list else []
        fields = [*self.fields, *(field for row in rows for field in row.fields)]
        return any(field.rolls_dice and field.is_editable for field in fields)


def present_section(draft: Draft, section: Section, roles: Collection[str]) -> ShownSection:
    """`roles` holds each value of `who` that the viewer decides for."""
    return ShownSection(
        id=f"section-{slugify(section.title)}",
        title=section.title,
        hint=section.hint,
        who_decides=WHO_DECIDES[section.who],
        is_checklist=section.checklist,
        fields=_fields(draft, section, section.fields, roles),
        row_list=_row_list(draft, section, roles) if section.rows_key else None,
    )


def _fields(draft: Draft, section: Section, fields: Sequence[Field], roles: Collection[str]) -> list[ShownField]:
    return [
        present_field(draft, field, is_editable=field.who in roles, in_checklist=section.checklist) for field in fields
    ]


def _row_list(draft: Draft, section: Section, roles: Collection[str]) -> RowList:
    rows = [_row(draft, section, row_id, number, roles) for number, row_id in enumerate(section.rows, start=1)]
    add_url = reverse("add-draft-row", args=[draft.table_id, draft.id, section.rows_key])
    return RowList(rows, add_label=section.add, add_url=add_url if section.who in roles else "")


def _row(draft: Draft, section: Section, row_id: str, number: int, roles: Collection[str]) -> ShownRow:
    fields = section.rows[row_id]
    inner_list = section.inner_lists.get(row_id)
    can_remove = section.who in roles and row_id not in section.settled
    remove_url = reverse("remove-draft-row", args=[draft.table_id, draft.id, section.rows_key, row_id])
    return ShownRow(
        id=f"row-{section.rows_key}-{row_id}",
        label=f"{section.row_name or section.title} {number}",
        fields=_fields(draft, section, fields, roles),
        is_folded=section.folded,
        heading=fields[0].value if fields else "",
        summary=section.summaries.get(row_id, ""),
        remove_url=remove_url if can_remove else "",
        inner_list=_row_list(draft, inner_list, roles) if inner_list else None,
    )
