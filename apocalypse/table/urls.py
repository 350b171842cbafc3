from django.urls import URLPattern, URLResolver, include, path

from apocalypse.table.views import (
    endings,
    front,
    gamechangers,
    harm,
    home_screen,
    keeping,
    pictures,
    play,
    printouts,
    sessions,
)

on_the_gamechanger = [
    path("", play.gamechanger, name="gamechanger"),
    path("ballot/<slug:question>/", gamechangers.open_ballot, name="open-ballot"),
    path("ballot/<slug:question>/vote/", gamechangers.vote, name="vote"),
    path("ballot/<slug:question>/comment/", gamechangers.comment, name="comment"),
    path("ballot/<slug:question>/decide/", gamechangers.decide, name="decide-ballot"),
    path("key/<slug:character_id>/<slug:key>/", gamechangers.ask_key, name="ask-key"),
    path("deed/", gamechangers.mark_deed, name="mark-deed"),
    path("excuse/<slug:seat_id>/", gamechangers.excuse, name="excuse"),
    path("word/", gamechangers.give_the_word, name="give-the-word"),
    path("next/", gamechangers.move_on, name="move-on"),
    path("groundwork/", gamechangers.tick, name="tick-groundwork"),
    path("groundwork/<slug:field>/", gamechangers.plan, name="plan"),
    path("capsules/", gamechangers.place_capsule, name="place-capsule"),
    path("guard/", endings.volunteer, name="volunteer-as-mc"),
    path("guard/<slug:seat_id>/", endings.change_the_guard, name="change-the-guard"),
    path("epilogue/<slug:character_id>/", endings.write_epilogue, name="write-epilogue"),
    path("told/<slug:seat_id>/", endings.pass_the_telling, name="pass-the-telling"),
    path("the-end/", endings.end_with_epilogues, name="end-with-epilogues"),
    path("door/", endings.force_the_door, name="force-the-door"),
    path("horizons/", endings.open_horizons, name="open-horizons"),
]

on_paper = [
    path("c/<slug:character_id>/", printouts.character, name="print-character"),
    path("machines/<slug:machine_id>/", printouts.machine, name="print-machine"),
    path("moves/", printouts.basic_moves, name="print-moves"),
    path("chronicle/", printouts.chronicle, name="print-chronicle"),
]

at_table: list[URLPattern | URLResolver] = [
    path("gamechanger/", include(on_the_gamechanger)),
    path("print/", include(on_paper)),
    path("machines/<slug:machine_id>/", play.machine, name="machine"),
    path("book/", play.book, name="book"),
    path("book/reopen/", endings.reopen, name="reopen"),
    path("book/follow/", endings.follow, name="follow"),
    path("", play.play, name="play"),
    path("c/<slug:character_id>/", play.play, name="sheet"),
    path("manifest/", home_screen.manifest, name="manifest"),
    path("world/", play.world, name="world"),
    path("chronicle/", play.chronicle, name="chronicle"),
    path("chronicle/<slug:session_id>/", play.chronicle, name="recap"),
    path("chronicle/<slug:session_id>/download/", sessions.download, name="download-recap"),
    path("drafts/<slug:draft_id>/", play.draft, name="draft"),
    path("screen/", play.shared_screen, name="shared-screen"),
    path("log/", play.earlier, name="earlier"),
    path("pictures/<slug:picture_id>/", pictures.picture, name="picture"),
    path("harm/ask/", harm.ask, name="ask-deal-harm"),
    path("harm/working/", harm.preview, name="preview-harm"),
    path("harm/", harm.deal, name="deal-harm"),
    path("download/", keeping.download_table, name="download-table"),
    path("delete/ask/", keeping.ask_delete_table, name="ask-delete-table"),
    path("delete/", keeping.delete_table, name="delete-table"),
    path("bring/", keeping.bring_character, name="bring-character"),
    path("c/<slug:character_id>/download/", keeping.download_character, name="download-character"),
    path("session/start/", sessions.start, name="start-session"),
    path("session/end/ask/", sessions.ask_end, name="ask-end-session"),
    path("session/end/", sessions.end, name="end-session"),
    path("session/skip/", sessions.skip_the_rest, name="skip-the-rest"),
]

urlpatterns = [
    path("", front.front, name="front"),
    path("import/", keeping.restore_table, name="restore-table"),
    path("sample/", front.sample, name="sample"),
    path("t/<slug:table_id>/", include(at_table)),
]
