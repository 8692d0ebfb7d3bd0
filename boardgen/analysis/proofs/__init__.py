"""Whether a game is playable: arguments that it is, and witnesses that it is not."""
