"""Writes switches and lists of rows as a draft stores them."""

from collections.abc import Mapping, Sequence

from sheets.drafts.fields import OFF, ON


def as_switch(is_on: bool) -> str:
    return ON if is_on else OFF


def as_rows(key: str, rows: Sequence[Mapping[str, str]]) -> dict[str, str]:
    rows_by_id = {f"r{index}": row for index, row in enumerate(rows)}
    values = {key: " ".join(rows_by_id)}
    for row_id, row in rows_by_id.items():
        for name, value in row.items():
            values[f"{key}.{row_id}.{name}"] = value
    return values
