from django.urls import URLPattern, URLResolver, include, path

from campaigns.world import views

on_prep = [
    path("", views.show, name="prep"),
    path("text/<str:field>/", views.write, name="write-prep"),
    path("number/<slug:field>/", views.set_number, name="prep-number"),
    path("picture/", views.illustrate, name="illustrate"),
    path("reveal/", views.reveal, name="reveal"),
    path("front/", views.join_front, name="join-front"),
    path("discard/", views.discard, name="discard-prep"),
]

urlpatterns: list[URLPattern | URLResolver] = [
    path("", include("campaigns.world.cast.urls")),
    path("guide/", views.guide, name="guide"),
    path("npc-name/", views.suggest_name, name="suggest-name"),
    path("handouts/", views.make_handout, name="make-handout"),
    path("zones/<slug:prep_id>/places/", views.make_place, name="make-place"),
    path("threats/<slug:prep_id>/type/", views.classify, name="classify"),
    path("threats/<slug:prep_id>/countdowns/", views.make_clock, name="make-threat-clock"),
    path("countdowns/<slug:prep_id>/threat/", views.give_clock, name="give-clock"),
    path("prep/<slug:sort>/", views.make, name="prepare"),
    path("notes/<slug:note_id>/", views.write_note, name="write-note"),
    path("prep/<slug:sort>/<slug:prep_id>/", include(on_prep)),
]
