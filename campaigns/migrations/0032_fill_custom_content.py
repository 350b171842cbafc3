import secrets

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def move_off_the_row(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    CustomContent = apps.get_model("campaigns", "CustomContent")
    tables = apps.get_model("campaigns", "Table").objects
    for table_id in list(tables.values_list("id", flat=True)):
        if entries := tables.get(id=table_id).homebrew:
            CustomContent.objects.create(table_id=table_id, entries=entries)
            tables.filter(id=table_id).update(homebrew_version=secrets.token_hex(6))


def move_back(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    contents = apps.get_model("campaigns", "CustomContent").objects
    tables = apps.get_model("campaigns", "Table").objects
    for content in contents.iterator(chunk_size=1):
        table = tables.get(id=content.table_id)
        table.homebrew = content.entries
        table.save()
    contents.all().delete()


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0031_custom_content")]

    operations = [migrations.RunPython(move_off_the_row, move_back)]
