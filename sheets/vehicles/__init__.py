"""Vehicles in play: which ones a card names, who is driving, and their harm. A player's vehicle is a trapping."""
