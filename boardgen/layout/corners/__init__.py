"""Boards with `shared` squares, on which each corner has a route of its own: a `cross` for a ring, and else `lanes`."""
