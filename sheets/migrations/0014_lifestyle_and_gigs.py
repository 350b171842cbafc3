from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("sheets", "0013_vehicles_on_the_road"),
    ]

    operations = [
        migrations.AlterField(
            model_name="prompt",
            name="kind",
            field=models.CharField(
                choices=[
                    ("tie", "Pick who highlights"),
                    ("highlight", "Highlight a stat"),
                    ("move", "Make a move"),
                    ("best_known", "Who knows you better?"),
                    ("content", "Are you content?"),
                    ("scavenge", "Still getting by that way?"),
                    ("lifestyle", "Lifestyle"),
                    ("pay_for", "Pay for someone?"),
                    ("hardship", "Nobody pays"),
                    ("gig", "A gig?"),
                    ("gig_put_off", "A gig, yet?"),
                    ("gig_pay", "A gig’s pay"),
                    ("leave", "Share your playbook?"),
                    ("offer", "Offer something more?"),
                    ("reliable", "Make them reliable?"),
                    ("ally", "Who is the ally?"),
                ],
                max_length=20,
            ),
        ),
    ]
