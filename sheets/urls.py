from django.urls import include, path

from sheets.views import bonuses, characters, harm, numbers, rolls

on_a_sheet = [
    path("delete/", characters.delete, name="delete-character"),
    path("text/<slug:field>/", characters.write, name="write"),
    path("number/<slug:name>/", numbers.set_number, name="set-number"),
    path("marks/<slug:stat>/", numbers.set_marks, name="set-marks"),
    path("highlight/<slug:stat>/", numbers.highlight, name="highlight"),
    path("harm/ask/", harm.ask, name="ask-harm"),
    path("harm/", harm.take, name="take-harm"),
    path("stabilize/", harm.stabilize, name="stabilize"),
    path("bonuses/ask/", bonuses.ask, name="ask-bonus"),
    path("bonuses/", bonuses.add, name="add-bonus"),
    path("roll/<slug:key>/", rolls.roll, name="roll"),
]

urlpatterns = [
    path("c/", characters.make, name="make-character"),
    path("c/<slug:character_id>/", include(on_a_sheet)),
    path("bonuses/<slug:bonus_id>/switch/", bonuses.switch, name="switch-bonus"),
    path("bonuses/<slug:bonus_id>/remove/", bonuses.remove, name="remove-bonus"),
]
