"""A game played on the screen. The engine decides everything; this says what to show, and what to ask."""
