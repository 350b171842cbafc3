from __future__ import annotations

import datetime

from django.db import models
from django.urls import reverse

from campaigns.models.base import Row
from campaigns.models.json_types import Json, KeySet
from campaigns.tables.models import Table

SESSION_TITLE_LENGTH = 120


class Session(Row):
    """An evening of play. Its events run from `first_revision` to the next session's."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="sessions")
    number = models.IntegerField()
    first_revision = models.BigIntegerField()
    # The revision at which it began, or once it has ended, at which it did.
    latest_turn = models.BigIntegerField(default=0)
    date = models.CharField(max_length=10)
    ended = models.BooleanField(default=False)
    title = models.CharField(max_length=SESSION_TITLE_LENGTH, blank=True)
    summary = models.TextField(blank=True)
    asks_about_fun = models.BooleanField(default=False)
    # The seats that have answered or passed. What they said went to the MC as a private event.
    told_fun: Json[KeySet] = models.JSONField(default=dict)

    def __str__(self) -> str:
        return f"Session {self.number}: {self.title}" if self.title.strip() else f"Session {self.number}"

    @property
    def day(self) -> datetime.date:
        return datetime.date.fromisoformat(self.date)

    def get_absolute_url(self) -> str:
        return reverse("recap", args=[self.table_id, self.id])
