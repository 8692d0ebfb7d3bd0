"""What lies beside the tracks: the title, the legend, and places for the supplies."""
