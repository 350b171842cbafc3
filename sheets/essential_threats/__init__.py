"""The threats that the MC is to make from what is on the sheets, as a checklist."""
