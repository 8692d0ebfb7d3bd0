"""The lines of arrows, snakes and ladders."""
