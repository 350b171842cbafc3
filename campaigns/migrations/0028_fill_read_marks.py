from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def start_with_everything_read(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    ReadMark = apps.get_model("campaigns", "ReadMark")
    seats = apps.get_model("campaigns", "Seat").objects.values_list("id", "table__revision")
    ReadMark.objects.bulk_create(ReadMark(seat_id=seat_id, position=revision) for seat_id, revision in seats)


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0027_read_marks")]

    operations = [migrations.RunPython(start_with_everything_read, migrations.RunPython.noop)]
