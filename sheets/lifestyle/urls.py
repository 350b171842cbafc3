from django.urls import path

from sheets.lifestyle import views

urlpatterns = [
    path("c/<slug:character_id>/lifestyle/", views.show, name="lifestyle"),
    path("c/<slug:character_id>/lifestyle/pay/", views.pay, name="pay-lifestyle"),
]
