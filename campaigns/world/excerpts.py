"""A list shows only the start of a text, so it reads no more of one than that."""

from typing import TypeVar

from django.db.models import QuerySet, TextField
from django.db.models.functions import Left

from campaigns.models import Prep

PrepT = TypeVar("PrepT", bound=Prep)
# Several times what is shown, since Markdown's marks and addresses count too.
MOST_READ = 1000


def with_excerpts(rows: QuerySet[PrepT]) -> QuerySet[PrepT]:
    """Leaves every long text unread. The two functions below give the starts."""
    texts = [field.name for field in rows.model._meta.fields if isinstance(field, TextField)]
    starts = {f"start_of_{name}": Left(name, MOST_READ) for name in ("description", "notes")}
    excerpted: QuerySet[PrepT] = rows.defer(*texts).annotate(**starts)
    return excerpted.order_by()


def start_of_description(row: Prep) -> str:
    return str(vars(row)["start_of_description"])


def start_of_notes(row: Prep) -> str:
    return str(vars(row)["start_of_notes"])
