"""Computer players, and games played by them."""
