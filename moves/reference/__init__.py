"""The public reference. `contents` arranges the cards that the other modules make."""
