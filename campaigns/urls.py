from django.urls import URLPattern, URLResolver, include, path

from campaigns.views import house_rules, joining, log, prep, room, seats, sessions

on_prep = [
    path("", prep.show, name="prep"),
    path("text/<str:field>/", prep.write, name="write-prep"),
    path("number/<slug:field>/", prep.set_number, name="prep-number"),
    path("picture/", prep.illustrate, name="illustrate"),
    path("reveal/", prep.reveal, name="reveal"),
    path("front/", prep.join_front, name="join-front"),
    path("discard/", prep.discard, name="discard-prep"),
]

at_table: list[URLPattern | URLResolver] = [
    path("guide/", prep.guide, name="guide"),
    path("npc-name/", prep.suggest_name, name="suggest-name"),
    path("handouts/", prep.make_handout, name="make-handout"),
    path("zones/<slug:prep_id>/places/", prep.make_place, name="make-place"),
    path("threats/<slug:prep_id>/type/", prep.classify, name="classify"),
    path("prep/<slug:sort>/", prep.make, name="prepare"),
    path("prep/<slug:sort>/<slug:prep_id>/", include(on_prep)),
    path("pause/", room.pause, name="pause"),
    path("boundaries/", room.add_boundary, name="add-boundary"),
    path("boundaries/<slug:boundary_id>/remove/", room.remove_boundary, name="remove-boundary"),
    path("notes/<slug:note_id>/", room.write_note, name="write-note"),
    path("seats/<slug:seat_id>/whisper/ask/", room.ask_whisper, name="ask-whisper"),
    path("seats/<slug:seat_id>/whisper/", room.whisper, name="whisper"),
    path("watch-link/", room.watch_link, name="watch-link"),
    path("watch-link/reset/", room.reset_watch_link, name="reset-watch-link"),
    path("sessions/<slug:session_id>/text/<slug:field>/", sessions.write, name="write-session"),
    path("sessions/<slug:session_id>/fun/ask/", sessions.ask_fun, name="ask-fun"),
    path("sessions/<slug:session_id>/fun/", sessions.fun, name="fun"),
    path("invite/", seats.invite, name="invite"),
    path("invite/reset/", seats.reset_invite, name="reset-invite"),
    path("my-name/", seats.rename, name="rename-seat"),
    path("menu/", seats.menu, name="menu"),
    path("my-link/", seats.my_link, name="my-link"),
    path("seats/<slug:seat_id>/", seats.manage, name="manage-seat"),
    path("seats/<slug:seat_id>/reissue/", seats.reissue, name="reissue"),
    path("seats/<slug:seat_id>/remove/", seats.remove, name="remove-seat"),
    path("settings/", house_rules.settings, name="settings"),
    path("settings/<slug:name>/", house_rules.flip, name="flip-switch"),
    path("moves/<slug:key>/wording/", house_rules.wording, name="wording"),
    path("moves/<slug:key>/reword/", house_rules.reword, name="reword"),
    path("say/", log.say, name="say"),
    path("events/<slug:event_id>/undo/", log.undo, name="undo"),
    path("events/<slug:event_id>/redo/", log.redo, name="redo"),
]

urlpatterns = [
    path("join/<slug:invite>/", joining.join, name="join"),
    path("seat/<slug:key>/", joining.sit, name="sit"),
    path("watch/<slug:key>/", room.watch, name="watch"),
    path("t/<slug:table_id>/", include(at_table)),
]
