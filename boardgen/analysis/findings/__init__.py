"""What the checker found, in a parent's words."""
