from typing import Any

from django.apps.registry import Apps
from django.db import migrations, models

from sheets.upgrades.return_blows import ReturnBlows

FIELDS_READ = ["id", "kind", "cause_id", "text", "data", "diffs", "undone_by"]


def mark_return_blows(apps: Apps, schema_editor: object) -> None:
    events: models.Manager[Any] = apps.get_model("campaigns", "Event")._default_manager
    rolls = apps.get_model("sheets", "Roll")._default_manager
    for table_id in set(rolls.values_list("table_id", flat=True)):
        blows = ReturnBlows()
        for values in events.filter(table_id=table_id).order_by("position").values(*FIELDS_READ).iterator():
            blows.read(values)
        for event_id, new_diffs in blows.new_diffs.items():
            event = events.get(id=event_id)
            event.diffs += new_diffs
            event.save(update_fields=["diffs"])
        for card_id in blows.returned_card_ids:
            rolls.filter(id=card_id).update(harm_returned=True)


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0008_typed_events"), ("sheets", "0020_lines_on_cards")]

    operations = [migrations.RunPython(mark_return_blows)]
