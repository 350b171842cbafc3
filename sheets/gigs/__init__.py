"""Work that a player asks the MC for, and its pay."""
