from django.urls import path

from apocalypse.screens import fetching, front_page, manifest, menu, pictures, rows, views
from apocalypse.screens.waiting import views as waiting_views

urlpatterns = [
    path("gamechanger/", views.gamechanger, name="gamechanger"),
    path("machines/<slug:lost_sword_id>/", views.lost_sword, name="lost-sword"),
    path("book/", views.book, name="book"),
    path("", views.play, name="play"),
    path("c/<slug:character_id>/", views.play, name="sheet"),
    path("c/<slug:character_id>/type-in/", views.typing_in, name="type-in-screen"),
    path("manifest/", manifest.manifest, name="manifest"),
    path("menu/", menu.menu, name="menu"),
    path("threat-map/", views.threat_map, name="threat-map"),
    path("seats/", views.reseating, name="reseating"),
    path("world/", views.world, name="world"),
    path("world/<slug:sort>/<slug:prep_id>/", views.world_page, name="world-page"),
    path("world/<slug:sort>/<slug:prep_id>/earlier/", views.earlier_moments, name="earlier-moments"),
    path("web/", views.web, name="web"),
    path("web/<slug:end_id>/", views.web, name="web-focus"),
    path("map/", views.latest_map, name="map"),
    path("maps/<slug:zone_id>/", views.zone_map, name="zone-map"),
    path("chronicle/", views.chronicle, name="chronicle"),
    path("chronicle/<slug:session_id>/", views.chronicle, name="recap"),
    path("drafts/<slug:draft_id>/", views.draft, name="draft"),
    path("screen/", views.shared_screen, name="shared-screen"),
    path("regions/", fetching.stale_regions, name="stale-regions"),
    path("log/", views.earlier, name="earlier"),
    path("rows/", rows.unloaded_rows, name="rows"),
    path("log/read/", views.log_page, name="log-page"),
    path("pictures/<slug:picture_id>/", pictures.picture, name="picture"),
    path("waiting/later/", waiting_views.leave_for_later, name="leave-for-later"),
    path("waiting/dismiss/", waiting_views.dismiss, name="dismiss"),
    path("waiting/bring-back/", waiting_views.bring_back, name="bring-back"),
]

# These have no table in their address.
site_patterns = [
    path("", front_page.front, name="front"),
    path("sample/", front_page.sample, name="sample"),
]
