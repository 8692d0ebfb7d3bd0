"""What would help, when the squares come out too small on the chosen paper."""

import math

from boardgen.messages import msg, sentences
from boardgen.model.figure import Figure
from boardgen.model.game import Game
from boardgen.printing.options import MAX_SHEETS, PrintOptions
from boardgen.printing.paper import PAPERS
from boardgen.printing.tiling import tiling
from boardgen.problems import Finding
from boardgen.sheets.board import BoardPage
from boardgen.sheets.board.shape_room import longest_track

SMALL_SQUARE, GOOD_SQUARE = 12.0, 15.0
"""In mm: where a pawn no longer stands on a square, and where it does so with ease."""


def small_squares(
    game: Game, options: PrintOptions, board: BoardPage, margin: float, landscape: bool
) -> Finding | None:
    """A warning with what would help, if the squares are too small."""
    if (square_mm := board.square_mm) >= SMALL_SQUARE:
        return None
    area = (board.page.width - 2 * margin) * (board.page.height - 2 * margin)
    advice = _more_sheets(options, area * (GOOD_SQUARE / square_mm) ** 2, landscape)
    if for_figure := _for_a_figure(game, board, options):
        advice = sentences(advice, *for_figure)
    return Finding(
        code="small-squares",
        severity="warning",
        message=msg(
            "The squares are only {square_mm:.1f} mm wide, too small for a pawn to stand on.", square_mm=square_mm
        ),
        suggestion=advice,
        where=max(game.tracks, key=lambda track: track.length).lines.get("length"),
    )


def _more_sheets(options: PrintOptions, needed: float, landscape: bool) -> str:
    """For a board of so many mm²."""
    first = max(options.sheets + 1, math.ceil(needed / math.prod(options.size)))
    plans = (tiling(count, options.size, landscape) for count in range(first, MAX_SHEETS + 1))
    if plan := next((plan for plan in plans if plan.width * plan.height >= needed), None):
        return msg(
            "This board needs {count} sheets: add --sheets {count}, or use larger paper (--paper).",
            count=len(plan.tiles),
        )
    return msg("Use larger paper (--paper).")


def _for_a_figure(game: Game, board: BoardPage, options: PrintOptions) -> list[str]:
    """The length and the paper that would do, if the track follows a figure."""
    figure = game.tracks[0].layout
    if not isinstance(figure, Figure) or game.tracks[0].shared:
        return []
    advice: list[str] = []
    needed = math.sqrt(board.page.width * board.page.height) * 1.05 * SMALL_SQUARE / board.square_mm
    if options.sheets == 1 and (
        paper := next((p for p in ("a3", "a2", "a1") if math.prod(PAPERS[p]) >= needed**2), None)
    ):
        advice.append(msg("One sheet of {name} holds it: --paper {paper}.", name=paper.upper(), paper=paper))
    if length := longest_track(game, board.layout, SMALL_SQUARE):
        advice.append(
            msg("As it is, this shape has room for {length} squares.", length=length)
            if figure.name
            else msg("As it is, this line has room for {length} squares.", length=length)
        )
    if figure.points:
        advice.append(msg("More points, on a longer way round, give it more room."))
    return advice
