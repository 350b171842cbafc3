"""How far each seat has read the log, and what has happened since.

A `ReadMark` is the position of the newest entry that has been on a seat's screen. It is in no file, and only that
seat's pages hear when it moves. A room's `UnreadCounts` reads each seat's oldest unread entries once and then follows
the events, so a push costs no query. An undo or a redo makes it read again.
"""
