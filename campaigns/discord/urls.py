from django.urls import path

from campaigns.discord import views

urlpatterns = [
    path("discord/", views.connect, name="connect-discord"),
    path("discord/disconnect/", views.disconnect, name="disconnect-discord"),
    path("discord/status/", views.status, name="discord-status"),
    path("discord/test/", views.send_test, name="test-discord"),
    path("discord/topics/<slug:name>/", views.choose_topic, name="choose-discord-topic"),
]
