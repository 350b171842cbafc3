import secrets

from django.db import models

NAME_LENGTH = 80
LINE_LENGTH = 500
TEXT_LENGTH = 100_000
ID_LETTERS = "abcdefghijkmnpqrstuvwxyz23456789"


def new_id() -> str:
    return "".join(ID_LETTERS[byte % 32] for byte in secrets.token_bytes(12))


def new_key() -> str:
    return secrets.token_urlsafe(18)


class Row(models.Model):
    """Anything that an event can change.

    Ids are random, so that they tell a viewer nothing about rows that they can't see. `position` gives the order.
    """

    id = models.CharField(primary_key=True, max_length=12, default=new_id, editable=False)
    position = models.BigIntegerField(default=0, editable=False)

    # Whether the row stays, to be shown struck through, when the event that made it is undone.
    outlives_undo = False
    # Dictionaries that diffs, watches and files treat as its fields, though they are stored off its row.
    kept_apart: tuple[str, ...] = ()

    class Meta:
        abstract = True
        ordering = ["position"]

    def part_of(self) -> list[str]:
        """Ids of the things whose regions show this row, such as its character or its card in the log."""
        return [self.id]
