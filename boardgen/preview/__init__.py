"""The starter file, and the page on which a game is edited while its sheets follow."""
