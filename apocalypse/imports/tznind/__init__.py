"""Links from tznind/aw, a character sheet that keeps a whole character in its address."""
