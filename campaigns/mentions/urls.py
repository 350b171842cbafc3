from django.urls import path

from campaigns.mentions import views

urlpatterns = [
    path("names/", views.suggestions, name="name-suggestions"),
]
