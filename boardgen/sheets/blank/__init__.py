"""An empty kit, for pupils who design a game of their own."""

from boardgen.sheets.blank.empty_board import blank_board, emptied
from boardgen.sheets.blank.empty_sheets import blank_cards, blank_rules

__all__ = ["blank_board", "blank_cards", "blank_rules", "emptied"]
