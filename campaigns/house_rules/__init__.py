"""How one table's rules differ from its edition's.

Code, diffs, watches and files treat a table's own content as its field `homebrew`, but it is stored in a
`CustomContent` row. The table's row has only `homebrew_version`, which is random and new with each change, so
`table.rules` reads the content only when this process has built no rules for that version.

A page none of whose sheets has or names a changed move hears of it as `homebrew_version`, and not as `homebrew`. A
region that lists what is on offer watches both.
"""
