from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("sheets", "0018_typed_in_numbers"),
    ]

    operations = [
        migrations.AddField(
            model_name="character",
            name="linked_names",
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name="character",
            name="ruled_out",
            field=models.JSONField(default=dict),
        ),
    ]
