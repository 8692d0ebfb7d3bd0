"""The page over HTTP: its files, its words, and who may ask."""
