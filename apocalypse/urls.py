from django.urls import include, path

from apocalypse.exports import urls as export_urls
from apocalypse.screens import urls as screen_urls
from apocalypse.server import views as server_views
from campaigns.seats import urls as seat_urls

# Django tries them in order, so those that play uses most come first.
at_a_table = [
    path("", include("sheets.urls")),
    path("", include("campaigns.urls")),
    path("", include("apocalypse.chronicle.urls")),
    path("", include("apocalypse.endings.urls")),
    path("", include("apocalypse.exports.urls")),
    path("", include("apocalypse.fights.urls")),
    path("", include("apocalypse.imports.urls")),
    path("", include("apocalypse.log_page.urls")),
    path("", include("apocalypse.printouts.urls")),
    path("", include("apocalypse.screens.urls")),
    path("", include("apocalypse.search.urls")),
]

urlpatterns = [
    path("healthz", server_views.healthz, name="healthz"),
    path("", include(screen_urls.site_patterns)),
    path("", include(export_urls.site_patterns)),
    path("", include(seat_urls.site_patterns)),
    path("rules/", include("moves.urls")),
    path("t/<slug:table_id>/", include(at_a_table)),
]

handler400 = server_views.bad_request
handler403 = server_views.forbidden
handler404 = server_views.not_found
handler500 = server_views.server_error
