"""From files to a Game: syntax, keys, `extends` and validation."""
