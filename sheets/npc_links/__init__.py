"""The people whom a sheet names, and their links to the cast.

The sheet keeps the name as its own text, and a link counts only while that name is there. Renaming or revealing an NPC
sends `npc_named`, and the sheets are rewritten in the same event. `moves/data/shared/people.toml` lists the blanks that
hold names.
"""
