"""What a character pays to live on each session, and what happens when they pay nothing."""
