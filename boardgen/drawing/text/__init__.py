"""From words to placed glyphs."""
