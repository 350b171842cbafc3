from django.urls import path

from campaigns.unread import views

urlpatterns = [
    path("read-mark/", views.mark_read, name="mark-read"),
]
