"""Things that are filled in live, and change nothing until they are confirmed.

`DRAFT_EDITORS`, in the settings, names the editors. `Editor.stored_values` reads an older layout, and the next edit
rewrites it as an event, so that earlier events still undo.
"""
