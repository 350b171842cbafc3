"""Choosing a gamechanger by ballot, the MC’s groundwork for it, and the keys that unlock it.

A `Gamechanger` is one gamechanger's course at a table, from its ballots to its outcome. Undoing an unlock strikes out
its entry, but what that told the table stays readable.

An edition that borrows gamechangers has them in `table.rules` only while its switch is on, so code that reads a stored
key or unlock rule asks `rulebook.with_borrowed`. Flipping the switch reloads no page: regions watch `table.switches`.
"""
