from django.urls import path

from moves import printouts, views

urlpatterns = [
    path("", views.default_rules, name="default-rules"),
    path("<slug:edition>/", views.rules, name="rules"),
    path("<slug:edition>/print/", printouts.basic_moves, name="print-basic-moves"),
]
