from django.urls import path

from sheets.custom_playbooks import views

urlpatterns = [
    path("workshop/library/", views.library, name="library"),
    path("workshop/library/rows/", views.library_rows, name="library-rows"),
    path("workshop/import/", views.import_file, name="import-homebrew"),
    path("workshop/<slug:section>/new/", views.write, name="write-homebrew"),
    path("workshop/<slug:section>/<slug:key>/edit/", views.edit, name="edit-homebrew"),
    path("workshop/<slug:section>/<slug:key>/shelve/", views.shelve, name="shelve-homebrew"),
    path("workshop/<slug:section>/<slug:key>/export/", views.export_file, name="export-homebrew"),
    path("playbooks/<slug:key>/offer/", views.offer, name="offer-playbook"),
]
