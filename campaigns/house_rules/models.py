from __future__ import annotations

from django.db import models

from campaigns.models.json_types import Json
from moves.rules.schema.base import StoredContent


class CustomContent(models.Model):
    """A table's own moves, playbooks, gear and trappings. Read and write them as `Table.homebrew`.

    They can run to megabytes, so they are kept off the table's row, which every command reads and writes.
    """

    table = models.OneToOneField("campaigns.Table", models.CASCADE, primary_key=True, related_name="custom_content")
    # By section and key: "moves.own-…".
    entries: Json[dict[str, StoredContent]] = models.JSONField(default=dict)
