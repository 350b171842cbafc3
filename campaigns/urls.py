"""The addresses under a table, by subject."""

from django.urls import include, path

urlpatterns = [
    path("", include("campaigns.commands.urls")),
    path("", include("campaigns.discord.urls")),
    path("", include("campaigns.events.urls")),
    path("", include("campaigns.gamechangers.urls")),
    path("", include("campaigns.house_rules.urls")),
    path("", include("campaigns.maps.urls")),
    path("", include("campaigns.mentions.urls")),
    path("", include("campaigns.messages.urls")),
    path("", include("campaigns.safety.urls")),
    path("", include("campaigns.seats.urls")),
    path("", include("campaigns.sessions.urls")),
    path("", include("campaigns.world.pages.urls")),
    path("", include("campaigns.tables.urls")),
    path("", include("campaigns.showing.urls")),
    path("", include("campaigns.threat_map.urls")),
    path("", include("campaigns.unread.urls")),
    path("", include("campaigns.world.urls")),
]
