"""How games go: exact odds where the positions can be listed, and sampled ones elsewhere."""
