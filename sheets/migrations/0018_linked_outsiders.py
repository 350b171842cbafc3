from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("sheets", "0017_named_supplies"),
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
