"""Paper, tiles, class sets and writing files."""
