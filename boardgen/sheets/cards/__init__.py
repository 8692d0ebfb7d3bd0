"""Question cards and chance cards."""
