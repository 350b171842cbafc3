import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0030_posts_in_parts")]

    operations = [
        migrations.CreateModel(
            name="CustomContent",
            fields=[
                (
                    "table",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="custom_content",
                        serialize=False,
                        to="campaigns.table",
                    ),
                ),
                ("entries", models.JSONField(default=dict)),
            ],
        ),
        migrations.AddField(
            model_name="table",
            name="homebrew_version",
            field=models.CharField(blank=True, default="", max_length=12),
        ),
    ]
