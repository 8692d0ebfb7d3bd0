"""Question cards and chance cards."""

from boardgen.sheets.cards.card_pages import card_sheets

__all__ = ["card_sheets"]
