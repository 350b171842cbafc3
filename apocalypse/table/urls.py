from django.urls import path

from apocalypse.table.views import front, play

urlpatterns = [
    path("", front.front, name="front"),
    path("sample/", front.sample, name="sample"),
    path("t/<slug:table_id>/", play.play, name="play"),
    path("t/<slug:table_id>/c/<slug:character_id>/", play.play, name="sheet"),
    path("t/<slug:table_id>/log/", play.earlier, name="earlier"),
]
