"""From what the files say to a Game, with each part checked against the others."""
