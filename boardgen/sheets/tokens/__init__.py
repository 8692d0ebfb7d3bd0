"""Token sheets: pawns, dice, counters, jokers, markers and reminder cards to cut out."""

from boardgen.sheets.tokens.inventory import needs
from boardgen.sheets.tokens.token_pages import token_sheets

__all__ = ["needs", "token_sheets"]
