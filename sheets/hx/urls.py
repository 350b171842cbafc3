from django.urls import include, path

from sheets.hx import views

on_a_sheet = [
    path("volunteer/", views.volunteer, name="volunteer"),
    path("hx/", views.add_outsider, name="add-outsider"),
    path("hx/<slug:other_id>/", views.set_value, name="set-hx"),
    path("hx/<slug:other_id>/shift/", views.shift, name="shift-hx"),
    path("hx/<slug:other_id>/part/", views.give_part, name="give-part"),
    path("hx/<slug:other_id>/note/", views.note, name="hx-note"),
    path("hx/<slug:other_id>/drop/", views.drop_outsider, name="drop-outsider"),
    path("hx/<slug:other_id>/who/", views.ask_link, name="ask-link-outsider"),
    path("hx/<slug:other_id>/link/", views.link, name="link-outsider"),
    path("hx/<slug:other_id>/rule-out/", views.rule_out, name="rule-out-match"),
]

urlpatterns = [
    path("c/<slug:character_id>/", include(on_a_sheet)),
]
