"""The board: tracks, squares, jumps, title and legend on one page."""

from boardgen.sheets.board.sheet import Board, board_orientation, board_sheet

__all__ = ["Board", "board_orientation", "board_sheet"]
