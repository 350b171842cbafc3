"""Questions that wait for a player or the MC to answer.

A character's come one at a time, and nothing else waits for them. A lifestyle's stays as the record of what was paid,
and a gig's outlasts the session.
"""
