"""The tables in `sights.py`, with all that people type unbroken, as long as allowed, and led by an override."""

import itertools
import re

from django.apps import apps
from django.db import transaction

from campaigns.models import Event
from tests.browser import sights

OVERRIDE = "\u202e"
NAME, LINE, PASSAGE = 80, 500, 5000

# Notes can be longer than a passage, but that makes them no wider.
TYPED_FIELDS = {
    "campaigns.BallotComment": "text",
    "campaigns.Boundary": "text",
    "campaigns.CustomGamechanger": "groundwork reveals",
    "campaigns.Front": "scarcity stakes dark_future",
    "campaigns.Gamechanger": "name outline outcome",
    "campaigns.Groundwork": "notes deed world about maelstrom barrier",
    "campaigns.MapLabel": "text",
    "campaigns.Note": "text",
    "campaigns.Place": "shared_notes",
    "campaigns.Seat": "name",
    "campaigns.Session": "title summary",
    "campaigns.Table": "name",
    "campaigns.Threat": "type kind impulse moves stakes members shared_notes",
    "sheets.Bonus": "label subject",
    "sheets.Character": "name pronouns look outlook scavenge epilogue goals notes",
    "sheets.Decision": "name",
    "sheets.Hold": "label",
    "sheets.Item": "name text tags counter",
    "sheets.LostSword": "name",
    "sheets.PastLife": "playbook",
    "sheets.Pick": "text answer",
    "sheets.Prompt": "text subject",
    "sheets.Roll": "target_name how line",
    "sheets.Tie": "label",
    "sheets.Trapping": "name notes",
}
PREP_FIELDS = "name description notes"
# Dictionaries whose values are all typed.
TYPED_DICTIONARIES = {"lines": LINE, "hx_notes": LINE, "outsiders": NAME, "blanks": NAME, "own_words": LINE}
TYPED_DICTIONARIES |= {"linked_names": NAME, "supplies": NAME}
# Fields that hold moves, playbooks and gear, any of which a table may have written itself.
CONTENT_FIELDS = {"homebrew", "wording", "design", "chosen", "listed", "sheet", "values"}
CONTENT_KEYS = {"name": NAME, "label": NAME, "when": LINE, "text": LINE}

_serials = itertools.count()


def awkward(length):
    """Each is different, since some names must be."""
    return f"{OVERRIDE}W{next(_serials)}".ljust(length, "W")


def _awkward_content(content):
    if isinstance(content, list):
        return [_awkward_content(each) for each in content]
    if not isinstance(content, dict):
        return content
    changed = {}
    for key, value in content.items():
        length = CONTENT_KEYS.get(key.split(".")[-1])
        changed[key] = awkward(length) if length and isinstance(value, str) else _awkward_content(value)
    return changed


def _retype(row):
    typed = TYPED_FIELDS.get(row._meta.label, "").split()
    if hasattr(row, "TEXTS"):
        typed += PREP_FIELDS.split()
    for field in row._meta.concrete_fields:
        value = getattr(row, field.attname)
        if field.name in typed:
            setattr(row, field.name, awkward(field.max_length or PASSAGE))
        elif field.name in TYPED_DICTIONARIES:
            setattr(row, field.name, {key: awkward(TYPED_DICTIONARIES[field.name]) for key in value})
        elif field.name in CONTENT_FIELDS:
            setattr(row, field.name, _awkward_content(value))
    for name in CONTENT_FIELDS.intersection(getattr(row, "kept_apart", ())):
        setattr(row, name, _awkward_content(getattr(row, name)))
    row.save()


def _rename_in_the_log(old_names):
    names = re.compile("|".join(rf"\b{re.escape(name)}\b" for name in sorted(old_names, key=len, reverse=True)))
    for event in Event.objects.all():
        event.who, event.text, event.detail, event.by, *event.notes = (
            names.sub(awkward(NAME), text) for text in (event.who, event.text, event.detail, event.by, *event.notes)
        )
        if event.kind in ("message", "whisper"):
            event.text = awkward(PASSAGE)
        event.save()


@transaction.atomic
def lay_all():
    laid = sights.lay_all()
    models = {apps.get_model(label) for label in TYPED_FIELDS}
    models |= {model for model in apps.get_models() if hasattr(model, "TEXTS")}
    models |= {apps.get_model("sheets.Letter"), apps.get_model("sheets.Draft")}
    rows = [row for model in sorted(models, key=str) for row in model.objects.all()]
    _rename_in_the_log({row.name for row in rows if getattr(row, "name", "")})
    for row in rows:
        _retype(row)
    return laid
