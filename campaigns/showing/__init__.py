"""What the MC has put on the shared screen, and offered on every phone.

The table's row names it. Each reading checks that it is still revealed, so hiding, deleting and undoing all take it off
the shared screen with no code of their own.
"""
