from django.urls import URLPattern, URLResolver, include, path

from sheets.gear import item_views, views

on_a_sheet = [
    path("catalogue/", views.catalogue, name="catalogue"),
    path("finish-listing/", views.finish_listing, name="finish-listing"),
    path("acquire/<slug:kind>/<slug:key>/", views.acquire, name="acquire"),
    path("invent/", views.invent, name="invent-gear"),
    path("give-barter/ask/", views.ask_give_barter, name="ask-give-barter"),
    path("give-barter/", views.give_barter, name="give-barter"),
]

urlpatterns: list[URLPattern | URLResolver] = [
    path("things/<slug:thing_id>/discard/", views.discard, name="discard"),
    path("things/<slug:thing_id>/give/ask/", views.ask_give, name="ask-give"),
    path("things/<slug:thing_id>/give/", views.give, name="give"),
    path("items/<slug:item_id>/<slug:field>/", item_views.edit, name="edit-item"),
    path("c/<slug:character_id>/", include(on_a_sheet)),
]
