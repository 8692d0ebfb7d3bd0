"""What would help, when a shape cannot hold its track on the chosen paper."""

import math
from dataclasses import replace

from boardgen.messages import msg, sentences
from boardgen.model.figure import Figure
from boardgen.model.game import Game
from boardgen.printing.options import PrintOptions
from boardgen.printing.paper import PAPERS
from boardgen.printing.review import SMALL_SQUARE
from boardgen.problems import Finding
from boardgen.sheets.board import BoardPage
from boardgen.sheets.board.shape_room import longest_track


def with_shape_advice(finding: Finding, game: Game, board: BoardPage, options: PrintOptions) -> Finding:
    """A finding about small squares, with the length and the paper that would do, if the track follows a figure."""
    figure = game.tracks[0].layout
    if not isinstance(figure, Figure) or game.tracks[0].shared:
        return finding
    advice = [finding.suggestion or ""]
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
    return replace(finding, suggestion=sentences(*advice))
