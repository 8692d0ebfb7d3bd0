"""The board: tracks, squares, jumps, title and legend on one page.

`board_page` shares the page between `panels` and `all_tracks`, which puts `paths` and `squares` together.
"""

from boardgen.sheets.board.board_page import BoardPage, board_orientation, board_sheet

__all__ = ["BoardPage", "board_orientation", "board_sheet"]
