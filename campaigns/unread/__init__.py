"""How far each seat has read the log, and what has happened since."""
