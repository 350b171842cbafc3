from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0032_fill_custom_content")]

    operations = [migrations.RemoveField(model_name="table", name="homebrew")]
