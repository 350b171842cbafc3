from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("sheets", "0015_aid_and_rounds"),
    ]

    operations = [
        migrations.AddField(
            model_name="character",
            name="hx_parts",
            field=models.JSONField(default=dict),
        ),
    ]
