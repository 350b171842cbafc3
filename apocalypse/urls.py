from django.urls import include, path

from apocalypse import views

urlpatterns = [
    path("healthz", views.healthz, name="healthz"),
    path("", include("apocalypse.table.urls")),
    path("", include("campaigns.urls")),
    path("rules/", include("moves.urls")),
    path("t/<slug:table_id>/", include("sheets.urls")),
]

handler400 = views.bad_request
handler403 = views.forbidden
handler404 = views.not_found
handler500 = views.server_error
