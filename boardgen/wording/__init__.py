"""Game to sentences, through the templates of one language."""
