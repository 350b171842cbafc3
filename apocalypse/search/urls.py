from django.urls import path

from apocalypse.search import views

urlpatterns = [
    path("search/", views.page, name="search"),
    path("search/results/", views.results, name="search-results"),
    path("search/dialog/", views.dialog, name="search-dialog"),
    path("search/dialog/results/", views.results, {"beside_moves": True}, name="search-dialog-results"),
    path("search/more-moves/", views.more_moves, name="search-more-moves"),
]
