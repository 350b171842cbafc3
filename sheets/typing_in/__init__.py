"""The screen on which a sheet from a game in progress is typed in.

`paper.py` lays out its fields, which depend on the playbook and on what is ticked. The screen draws that layout, and
`reading.py` goes through the same one to make a `WrittenSheet`.
"""
