from django.urls import path

from sheets.vehicles import views

urlpatterns = [
    path("cards/<slug:roll_id>/vehicles/", views.name_vehicles, name="name-vehicles"),
    path("trappings/<slug:trapping_id>/repair/", views.repair, name="repair-vehicle"),
]
