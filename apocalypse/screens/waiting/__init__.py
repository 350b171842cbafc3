"""Whatever is waiting for a viewer comes to them, on whichever screen they are.

`sources` works the list out from the table each time. Only what a seat has set aside is stored, under the thing's key.
A new source gives its `PendingAction` a `kind`, and says what would be news about it, with `reasons` or `renewed_by`.
"""
