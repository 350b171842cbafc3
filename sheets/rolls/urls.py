from django.urls import URLPattern, URLResolver, include, path

from sheets.rolls.views import bare_rolls, battle, cards, lines, moves

on_a_sheet = [
    path("roll/<slug:key>/", moves.make, name="roll"),
    path("learn/<slug:key>/", moves.learn, name="learn-move"),
    path("forget/<slug:key>/", moves.forget, name="forget-move"),
    path("pin/<slug:key>/", moves.pin, name="pin-move"),
]

on_a_card = [
    path("", cards.show, name="card"),
    path("step-in/<slug:key>/ask/", cards.ask_step_in, name="ask-step-in"),
    path("step-in/<slug:key>/", cards.step_in, name="step-in"),
    path("moves/", bare_rolls.offer_moves, name="offer-moves"),
    path("become/<slug:key>/ask/", bare_rolls.ask, name="ask-become-move"),
    path("become/<slug:key>/", bare_rolls.become_move, name="become-move"),
    path("go-ahead/", cards.go_ahead, name="go-ahead"),
    path("line/", lines.ask, name="ask-line"),
    path("line/write/", lines.write, name="write-line"),
    path("pick/", cards.pick, name="pick"),
    path("ally/", battle.ask_ally, name="ask-ally"),
    path("variant/", battle.vary, name="vary-move"),
    path("next-round/", battle.next_round, name="next-round"),
    path("switch/", cards.switch, name="switch-modifier"),
    path("amend/", cards.amend, name="amend"),
    path("grant/", cards.grant, name="grant-pick"),
    path("target/", cards.name_target, name="name-target"),
    path("weapon/", cards.wield, name="wield"),
]

urlpatterns: list[URLPattern | URLResolver] = [
    path("moves/", moves.find, name="find-move"),
    path("more-moves/", moves.find_more, name="find-more-moves"),
    path("moves/<slug:key>/", moves.show, name="move"),
    path("moves/<slug:key>/show/", moves.show_the_table, name="show-move"),
    path("battle/", moves.start_battle, name="start-battle"),
    path("picks/<slug:pick_id>/unpick/", cards.unpick, name="unpick"),
    path("picks/<slug:pick_id>/answer/", cards.answer, name="answer"),
    path("c/<slug:character_id>/", include(on_a_sheet)),
    path("cards/<slug:roll_id>/", include(on_a_card)),
]
