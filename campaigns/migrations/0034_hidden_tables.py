from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0033_drop_homebrew_column"),
    ]

    operations = [
        migrations.AddField(
            model_name="table",
            name="discard_after",
            field=models.DateTimeField(default=None, null=True),
        ),
    ]
