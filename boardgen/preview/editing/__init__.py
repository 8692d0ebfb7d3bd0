"""What the forms show of a game, and what they change in its text."""
