"""A hard zone’s map, which everyone draws on.

Strokes are stored in layers, and each layer is a region, so a stroke redraws only its own.
"""
