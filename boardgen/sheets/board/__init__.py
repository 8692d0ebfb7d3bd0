"""The board: tracks, squares, jumps, title and legend on one page."""

from boardgen.sheets.board.board_page import BoardPage, board_orientation, board_sheet

__all__ = ["BoardPage", "board_orientation", "board_sheet"]
