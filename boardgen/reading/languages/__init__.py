"""Languages as data: the shipped phrases, a user's own wording, and the translations of a game's texts."""
