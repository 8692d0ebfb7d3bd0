"""Formulas in a text: finding them, and setting them as a textbook does."""
