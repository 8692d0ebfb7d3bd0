"""Tracks that follow a line: a heart, a digit, or one of the user's own."""
