"""Turns rows into what templates show."""
