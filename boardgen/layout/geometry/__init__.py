"""Lines, points and surfaces, with no game in them."""
