"""Question cards and chance cards."""

from boardgen.sheets.cards.sheets import card_sheets

__all__ = ["card_sheets"]
