"""Vehicles in play: which ones a card names, who is driving, and their harm. A player's vehicle is a trapping.

`Roll.vehicles` has none of an NPC's numbers. Working that has them is an effect's `secret`, which only the MC's copy of
the card draws.
"""
