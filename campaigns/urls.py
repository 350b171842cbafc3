from django.urls import include, path

from campaigns.views import house_rules, joining, log, seats

at_table = [
    path("invite/", seats.invite, name="invite"),
    path("invite/reset/", seats.reset_invite, name="reset-invite"),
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
]

urlpatterns = [
    path("join/<slug:invite>/", joining.join, name="join"),
    path("seat/<slug:key>/", joining.sit, name="sit"),
    path("t/<slug:table_id>/", include(at_table)),
]
