from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("sheets", "0017_named_supplies"),
    ]

    operations = [
        migrations.AddField(
            model_name="character",
            name="unlisted_armor",
            field=models.IntegerField(default=0),
        ),
        migrations.AddField(
            model_name="character",
            name="typed_in",
            field=models.JSONField(default=dict),
        ),
    ]
