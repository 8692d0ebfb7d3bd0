"""What is inside each square: its number, picture, words and sign."""
