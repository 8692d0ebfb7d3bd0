"""The shapes that one track can take."""
