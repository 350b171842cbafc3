from django.urls import include, path

from sheets.trappings import supply_views, views

on_a_trapping = [
    path("text/<slug:field>/", views.write, name="write-trapping"),
    path("text/<slug:field>/<str:key>/", views.write, name="fill-trapping"),
    path("features/<str:key>/", views.pick_feature, name="pick-feature"),
    path("number/<str:name>/", views.set_number, name="trapping-number"),
    path("supplies/", supply_views.add, name="add-supply"),
    path("supplies/unnamed/", supply_views.set_unnamed, name="unnamed-stock"),
    path("supplies/<slug:key>/name/", supply_views.rename, name="rename-supply"),
    path("supplies/<slug:key>/count/", supply_views.set_count, name="count-supply"),
    path("supplies/<slug:key>/remove/", supply_views.remove, name="remove-supply"),
    path("limits/", views.lift_limits, name="lift-limits"),
]

urlpatterns = [
    path("trappings/<slug:trapping_id>/", include(on_a_trapping)),
]
