"""Boards on which each corner has a route of its own: their squares, yards and trays, and their legend."""
