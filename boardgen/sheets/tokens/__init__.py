"""Token sheets: pawns, dice, counters, jokers and markers to cut out."""

from boardgen.sheets.tokens.needs import needs
from boardgen.sheets.tokens.token_pages import token_sheets

__all__ = ["needs", "token_sheets"]
