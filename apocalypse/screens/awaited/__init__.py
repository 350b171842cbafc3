"""Whom the table is waiting on, for the MC."""
