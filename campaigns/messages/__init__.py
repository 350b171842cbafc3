"""Messages to the table, and whispers.

A message is an event. An edit rewrites its text, and logs a quiet event whose `Mention`s stand in for the message's.
Undoing a message only marks it, and its edits and `Naming`s stay, so every reader must check `undone_by`.

A secret NPC's id is never stored with what it says. `Seat.speaks_as` is in no diff and no file.
"""
