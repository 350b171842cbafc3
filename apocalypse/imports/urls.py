from django.urls import path

from apocalypse.imports import views

# The links themselves go to `bring-character`, as a file does.
urlpatterns = [
    path("bring/ask/", views.ask_for_links, name="ask-for-links"),
]
