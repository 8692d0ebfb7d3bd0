"""The kinds of value that a key can have, and how each is read."""
