from django.urls import path

from sheets.ties import views

urlpatterns = [
    path("ties/new/", views.ask, name="new-tie"),
    path("ties/add/", views.add, name="add-tie"),
    path("ties/<slug:tie_id>/", views.show, name="tie"),
    path("ties/<slug:tie_id>/edit/", views.edit, name="edit-tie"),
    path("ties/<slug:tie_id>/remove/", views.remove, name="remove-tie"),
    path("ties/<slug:tie_id>/settle/", views.settle, name="settle-debt"),
    path("ties/<slug:tie_id>/settle-another-way/", views.settle_another_way, name="settle-another-way"),
    path("web/<slug:end_id>/move/", views.move_on_web, name="move-on-web"),
    path("web-layout/reset/", views.lay_out_afresh, name="lay-out-afresh"),
    path("threats/<slug:prep_id>/ally/", views.set_ally, name="set-ally"),
]
