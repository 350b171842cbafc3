from django.urls import include, path

from apocalypse.table.views import front, harm, pictures, play, sessions

at_table = [
    path("", play.play, name="play"),
    path("c/<slug:character_id>/", play.play, name="sheet"),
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
    path("session/start/", sessions.start, name="start-session"),
    path("session/end/ask/", sessions.ask_end, name="ask-end-session"),
    path("session/end/", sessions.end, name="end-session"),
    path("session/skip/", sessions.skip_the_rest, name="skip-the-rest"),
]

urlpatterns = [
    path("", front.front, name="front"),
    path("sample/", front.sample, name="sample"),
    path("t/<slug:table_id>/", include(at_table)),
]
