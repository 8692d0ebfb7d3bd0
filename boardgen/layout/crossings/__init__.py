"""Boards on which several tracks cross."""
