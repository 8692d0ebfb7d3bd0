"""Class sets: groups, versions, and each group's marked copy of the game."""
