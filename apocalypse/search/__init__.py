"""Searching all that a seat may see: the moves, the world, the sheets and the log.

The log is searched in a full-text index, with the events' policy as part of the query. Everything else, which doesn't
grow with the log, is read afresh by `sources`. Results are never ordered by word statistics, which secrets would sway.

A reveal, a countdown's move and an @name are indexed with their subject's id in place of its name. A query adds the ids
of the revealed things whose names match, so renaming or hiding one needs no change to the index.
"""
