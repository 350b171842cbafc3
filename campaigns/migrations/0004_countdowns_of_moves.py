from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0003_keys_of_leavers"),
    ]

    operations = [
        migrations.AddField(
            model_name="clock",
            name="known_as",
            field=models.TextField(blank=True),
        ),
    ]
