"""Text to Game: reading, extends and validation."""
