"""Keeps open pages equal to fresh ones. It knows no particular screen: see `screens.Catalogue`.

A reconnection is a push like any other, from the revision that the page names. A page's revision moves only once its
update is sent. It hears no heartbeat until it has caught up, or while it can't be drawn.

A page loads afresh when its seat's role changes, when the campaign is closed or reopened, and after an upgrade.

On SQLite, a command hands its events to the room, which reads the database instead unless they are exactly the next
revisions. A request for a page borrows the room's snapshot if that has the table's revision.
"""
