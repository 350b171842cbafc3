"""Delivers a table’s posts to a Discord channel. What they say is decided in `apocalypse.discord`.

`outbox` queues a row in the command's own transaction, and the commit wakes the `Sender`. `delivery` takes the
webhook's lease, so that only one process sends, and asks for the post as it now stands. A row that changed meanwhile
stays queued. A long entry has a row for each part, which the part before it queues.

`Table.relay` spares a table with no webhook any query. A delivery is no event, so the open settings poll for its
status.
"""
