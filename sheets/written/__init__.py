"""A finished paper sheet, and putting one on a character."""
