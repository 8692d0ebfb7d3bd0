"""The printed board for a screen, and where on it pawns stand."""

from collections.abc import Mapping

from boardgen.drawing.plane import Box, Point
from boardgen.drawing.scene import Page
from boardgen.drawing.shapes import bounds, groups, moved
from boardgen.drawing.svg.svg_writer import svg
from boardgen.layout.placement import CornerLayout
from boardgen.model.game import Game
from boardgen.model.question_places import TrackSquare
from boardgen.model.questions import Question
from boardgen.model.track import Track
from boardgen.preview.views import Json
from boardgen.printing.classroom.printed_choices import shuffled
from boardgen.printing.classroom.versions import versions
from boardgen.printing.review import check_pictures
from boardgen.sheets.board import board_orientation, board_sheet
from boardgen.sheets.context import make_context
from boardgen.sheets.parts.placed_questions import placed_questions

Spot = tuple[float, float, float]
"""A centre and a size, in mm from the picture's top left."""
_SQUAT = 1.2
"""A board with corners is a square under a title. With less room for that, it is larger on a wide screen."""


class ScreenBoard:
    """Raises GameError for a game that cannot be drawn."""

    def __init__(self, game: Game, language: str | None) -> None:
        check_pictures(game)
        self.ctx = make_context(game, language=language)
        (printed,) = versions(self.ctx, 1, None)
        width, height = self.ctx.paper[:: -1 if board_orientation(game) == "landscape" else 1]
        if game.tracks[0].shared and height > width:
            height = width * _SQUAT
        self._sheet = board_sheet(printed, width, height)
        inside = Box(0, 0, width, height).inset(self.ctx.margin - 1)
        self._origin = inside.x, inside.y
        self._page = Page(inside.width, inside.height, (moved(self._sheet.page.items, -inside.x, -inside.y),))
        with_choices = dict(zip(printed.game.questions, shuffled(self.ctx.game.questions, None), strict=False))
        self.questions: Mapping[TrackSquare, Question] = {
            square: with_choices[question] for square, question in placed_questions(printed.game).items()
        }
        """Those that are printed in squares. Their choices are still a list, in the board's order."""

    def view(self) -> Json:
        page, words = self._page, self.ctx.words
        picture = svg(page, words.text(self.ctx.game.title), words.language)
        return {"picture": picture, "width": page.width, "height": page.height, "rival": self._rival_spots()}

    def spots(self, track: Track, corner: int) -> dict[int, list[Spot]]:
        """By square. A camp has a spot for each pawn, and any other square has one."""
        layout = self._sheet.layout
        own = layout.corners[corner] if isinstance(layout, CornerLayout) else layout.tracks[track.key]
        found = {
            int(square): [self._spot(cell.centre, min(cell.size, own.square * 1.25))]
            for square, cell in own.cells.items()
        }
        for camp in layout.camps if isinstance(layout, CornerLayout) else ():
            if camp.corner == corner:
                square = own.route.start if camp.kind == "start" else own.route.last
                found[square] = [self._spot(point, camp.pitch) for point in camp.spots]
        return found

    def _rival_spots(self) -> list[Spot]:
        if (step := self._sheet.rival_mm) is None:
            return []
        steps = (each for each in groups(self._sheet.page.items) if (each.label or "").startswith("rival:"))
        return [self._spot(bounds(each.items[:1]).centre, step) for each in steps]

    def _spot(self, centre: Point, size: float) -> Spot:
        return round(centre[0] - self._origin[0], 2), round(centre[1] - self._origin[1], 2), round(size, 2)
