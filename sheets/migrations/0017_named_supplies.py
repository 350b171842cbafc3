from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("sheets", "0016_hx_parts"),
    ]

    operations = [
        migrations.AddField(
            model_name="trapping",
            name="supplies",
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name="trapping",
            name="supply_counts",
            field=models.JSONField(default=dict),
        ),
    ]
