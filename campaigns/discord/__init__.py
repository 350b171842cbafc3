"""Delivers a table’s posts to a Discord channel. What they say is decided in `apocalypse.discord`."""
