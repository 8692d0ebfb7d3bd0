"""What leads from square to square: the track itself, and the arrows, snakes and ladders of jumps."""
