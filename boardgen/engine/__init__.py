"""The rules: Game and State to the next State."""
