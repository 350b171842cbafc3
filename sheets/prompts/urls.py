from django.urls import path

from sheets.prompts import views

urlpatterns = [
    path("c/<slug:character_id>/ask-for/", views.choose_move, name="choose-move"),
    path("c/<slug:character_id>/ask-for/<slug:key>/", views.ask_for_move, name="ask-for-move"),
    path("highlights/afresh/", views.highlight_afresh, name="highlight-afresh"),
    path("prompts/<slug:prompt_id>/", views.show, name="prompt"),
    path("prompts/<slug:prompt_id>/answer/", views.answer, name="answer-prompt"),
    path("prompts/<slug:prompt_id>/skip/", views.skip, name="skip-prompt"),
]
