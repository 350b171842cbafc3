"""What surrounds the sheet: who is here, the others at a glance, and the log."""

from apocalypse.table import log
from apocalypse.table.live.regions import ANY, EXISTS, Eyes, Region, Scope

REGIONS = (
    Region(
        "roster",
        "table/roster.html",
        anywhere={"character": {EXISTS, "seat_id", "name", "pronouns"}, "seat": {ANY}, "presence": {ANY}},
    ),
    Region("glance", "table/glance.html", Scope.EACH, Eyes.ALIKE, own={"character": {"harm"}}),
    Region("seats", "table/seats.html", eyes=Eyes.ROLE, anywhere={"seat": {ANY}, "presence": {ANY}}),
    Region("log", "table/log.html", context=lambda known: log.entries(known["page"])),
    Region("latest", "table/latest.html", eyes=Eyes.ALIKE, anywhere={"roll": {ANY}, "event": {"undone_by"}}),
)
