"""The page that each NPC and place has, and what the table can write there.

`apocalypse/screens/world_page.py` finds its rolls by `Roll.aimed_at`, which follows a change of target, and its harm
and messages by their `Mention`s. An event mentions only those who were revealed at the time.
"""
