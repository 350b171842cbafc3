from django.urls import path

from campaigns.commands import views

urlpatterns = [
    path("command-arrived/", views.command_arrived, name="command-arrived"),
]
