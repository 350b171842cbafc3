"""Who is at a table, and the links that let them in.

The MC is never shown a player's current key, so a code to get back in is a reissue. A seat that has been the MC has a
`Note`, which is how `access.only_host_reissues` knows it.

Resending a join form gives the same seat for a while, so an MC's download omits the form's id.
"""
