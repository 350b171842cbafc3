from __future__ import annotations

from django.db import models

from campaigns.models.json_types import Json
from moves.rules.schema.base import StoredContent
from sheets.characters.models import Character, SheetRow


class Prompt(SheetRow):
    """Something asked about a character: by the MC, or as a session starts or ends. Nothing waits for its answer."""

    class Kind(models.TextChoices):
        TIE = "tie", "Pick who highlights"
        HIGHLIGHT = "highlight", "Highlight a stat"
        MOVE = "move", "Make a move"
        BEST_KNOWN = "best_known", "Who knows you better?"
        CONTENT = "content", "Are you content?"
        SCAVENGE = "scavenge", "Still getting by that way?"
        LIFESTYLE = "lifestyle", "Lifestyle"
        PAY_FOR = "pay_for", "Pay for someone?"
        HARDSHIP = "hardship", "Nobody pays"
        GIG = "gig", "A gig?"
        GIG_PUT_OFF = "gig_put_off", "A gig, yet?"
        GIG_PAY = "gig_pay", "A gig’s pay"
        LEAVE = "leave", "Share your playbook?"
        OFFER = "offer", "Offer something more?"
        RELIABLE = "reliable", "Make them reliable?"
        ALLY = "ally", "Who is the ally?"

    character = models.ForeignKey(Character, models.CASCADE, related_name="prompts")
    kind = models.CharField(max_length=20, choices=Kind)
    # "start", "end", or "afresh" for highlights that were asked for. In each, a character's come one at a time.
    phase = models.CharField(max_length=10, blank=True)
    # Whose player answers. With nobody, it is the MC.
    answerer = models.ForeignKey(Character, models.SET_NULL, null=True, related_name="answering")
    move = models.CharField(max_length=80, blank=True)
    trapping = models.CharField(max_length=12, blank=True)
    # Whom to pick from, or for a move, whom it is aimed at.
    among: Json[list[str]] = models.JSONField(default=list)
    text = models.TextField(blank=True)
    # Which ongoing a recurring move comes up for, or which gig is asked for.
    subject = models.TextField(blank=True)
    # What a yes gives: the playbook's key, the effects offered, or a gig's rates. For a lifestyle, what was paid.
    grants: Json[str | StoredContent | None] = models.JSONField(null=True)
    # The event that asked. Undoing that undoes the answer too.
    asked_by = models.CharField(max_length=12, blank=True)
    done = models.BooleanField(default=False)

    class Meta(SheetRow.Meta):
        indexes = [models.Index(fields=["character", "done"])]

    def part_of(self) -> list[str]:
        """A move that harm calls for is drawn on that harm's entry too."""
        if self.kind == self.Kind.MOVE and self.asked_by:
            return [*super().part_of(), self.asked_by]
        return super().part_of()
