"""What fits the schema, but would break, hang or dead-end in play. `checking.py` refuses the first that it finds."""
