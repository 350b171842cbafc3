class Refused(Exception):
    """Something that the rules or the table don't allow. Its message is shown to the person who tried."""
