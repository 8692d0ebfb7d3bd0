"""Game to square outlines. Geometry only."""
