"""Which entries of the log are relayed to Discord, and what each post says. `campaigns.discord` delivers them."""
