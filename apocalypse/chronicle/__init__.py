"""Starting and ending sessions, and the recap of each.

Nothing of a recap is stored but its title, its summary and `Event.starred`. The rest is worked out from public events
that still stand, so every viewer gets the same one. A card is read as it now stands, and anything else by its payload
and diffs.
"""
