"""The folder that the page works in: its games, its pictures and lists, and what is added to it."""
