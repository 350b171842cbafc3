"""A finished paper sheet, and putting one on a character.

`enter_sheet`, in `entering.py`, does that in one event, and `fill_sheet` does it for a caller that logs its own. What
can't be placed goes in the notes, and is returned as `Unplaced`. `Character.typed_in` keeps the written totals.
"""
