from django.urls import path

from sheets.essential_threats import views

urlpatterns = [
    path("essential-threats/<slug:line_id>/", views.show, name="essential-threat"),
    path("essential-threats/<slug:line_id>/make/", views.make, name="make-essential-threat"),
    path("essential-threats/<slug:line_id>/match/", views.match, name="match-essential-threat"),
    path("essential-threats/<slug:line_id>/wave-off/", views.wave_off, name="wave-off-essential-threat"),
    path("essential-threats/<slug:line_id>/reopen/", views.reopen, name="reopen-essential-threat"),
]
