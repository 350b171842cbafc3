"""The addresses under a table, by subject."""

from django.urls import include, path

urlpatterns = [
    # Django tries them in order, and these two are used most.
    path("", include("sheets.rolls.urls")),
    path("", include("sheets.characters.urls")),
    path("", include("sheets.bonuses.urls")),
    path("", include("sheets.creation.urls")),
    path("", include("sheets.custom_playbooks.urls")),
    path("", include("sheets.decisions.urls")),
    path("", include("sheets.drafts.urls")),
    path("", include("sheets.essential_threats.urls")),
    path("", include("sheets.gear.urls")),
    path("", include("sheets.harm.urls")),
    path("", include("sheets.hx.urls")),
    path("", include("sheets.improvements.urls")),
    path("", include("sheets.letters.urls")),
    path("", include("sheets.lifestyle.urls")),
    path("", include("sheets.lost_swords.urls")),
    path("", include("sheets.npc_links.urls")),
    path("", include("sheets.prompts.urls")),
    path("", include("sheets.ties.urls")),
    path("", include("sheets.trappings.urls")),
    path("", include("sheets.vehicles.urls")),
]
