"""Searches over the variants of a game."""
