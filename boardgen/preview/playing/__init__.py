"""What the page does with a finished game: try it out, tune it and print it."""
