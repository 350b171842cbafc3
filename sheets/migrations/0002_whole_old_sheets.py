from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("sheets", "0001_initial")]

    operations = [
        migrations.AddField(model_name="pastlife", name="sheet", field=models.JSONField(default=dict)),
        migrations.AlterField(model_name="pastlife", name="sections", field=models.JSONField(default=list)),
    ]
