from django.urls import path

from campaigns.messages import views

urlpatterns = [
    path("seats/<slug:seat_id>/whisper/ask/", views.ask_whisper, name="ask-whisper"),
    path("seats/<slug:seat_id>/whisper/", views.whisper, name="whisper"),
    path("say/", views.say, name="say"),
    path("speaker/ask/", views.ask_speaker, name="ask-speaker"),
    path("speaker/", views.choose_speaker, name="choose-speaker"),
    path("messages/<slug:event_id>/edit/ask/", views.ask_edit, name="ask-edit-message"),
    path("messages/<slug:event_id>/edit/", views.edit, name="edit-message"),
]
