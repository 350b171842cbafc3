"""What surrounds the sheet: who is here, the others at a glance, and the log."""

from apocalypse.table import log, waiting
from apocalypse.table.live.regions import ANY, EXISTS, Eyes, Region, Scope

WHO_IS_WHO = {EXISTS, "seat_id", "name", "pronouns", "playbook_key", "step", "fate", "hx"}

REGIONS = (
    Region("roster", "table/roster.html", anywhere={"character": WHO_IS_WHO, "seat": {ANY}, "presence": {ANY}}),
    Region("glance", "table/glance.html", Scope.EACH, Eyes.ALIKE, own={"character": {"harm"}}),
    Region("seats", "table/seats.html", eyes=Eyes.ROLE, anywhere={"seat": {ANY}, "presence": {ANY}}),
    # Whose picks are whose changes when a character changes hands.
    Region(
        "log", "table/log.html", anywhere={"character": {"seat_id"}}, context=lambda known: log.entries(known["page"])
    ),
    Region("latest", "table/latest.html", eyes=Eyes.ALIKE, anywhere={"roll": {ANY}, "event": {"undone_by"}}),
    waiting.REGION,
)
