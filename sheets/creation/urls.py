from django.urls import include, path

from sheets.creation import views
from sheets.typing_in import views as typing_views

in_creation = [
    path("playbook/<slug:key>/", views.choose_playbook, name="choose-playbook"),
    path("stat-line/", views.choose_stat_line, name="choose-stat-line"),
    path("place/<slug:stat>/", views.place_stat, name="place-stat"),
    path("step/<slug:step>/", views.go_to, name="go-to-step"),
    path("finish/", views.finish, name="finish-creation"),
    path("type-in/ask/", typing_views.ask_type_in, name="ask-type-in"),
    path("type-in/fields/", typing_views.fields, name="type-in-fields"),
    path("type-in/", typing_views.type_in, name="type-in"),
]

urlpatterns = [
    path("c/<slug:character_id>/walk/", include(in_creation)),
]
