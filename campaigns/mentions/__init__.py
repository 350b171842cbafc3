"""`@name` in a message or a roll's line. The text is stored as typed, and a `Naming` beside it says who was meant.

To write:  `note_names(change, event_id, text)` in `actions.py`, before the event that stores the text is logged.
To read:   `Names(table)` in `reading.py`: `.plain` keeps the Markdown, `.words` drops it, and `.html` draws it.
"""
