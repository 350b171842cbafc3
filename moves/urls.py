from django.urls import path

from moves import views

urlpatterns = [
    path("", views.default_rules, name="default-rules"),
    path("<slug:edition>/", views.rules, name="rules"),
]
