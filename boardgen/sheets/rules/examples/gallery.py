"""A game's examples, set in rows: each a title with the dice, a picture and a caption."""

from functools import cached_property

from boardgen.drawing.mirror import upright
from boardgen.drawing.plane import Box
from boardgen.drawing.scene import Group, Item
from boardgen.drawing.shapes import moved
from boardgen.drawing.text.lettering import Phrase, Style, TextBlock
from boardgen.engine.events import Threw
from boardgen.model.dice import Faces, numbers_among, total
from boardgen.model.throwers import thrower
from boardgen.model.track import Track
from boardgen.problems import Where
from boardgen.sheets.board import BoardPage
from boardgen.sheets.context import Context
from boardgen.sheets.parts.face_pictures import face_picture
from boardgen.sheets.parts.glyphs import HEIGHT, Glyphs, SignGlyph, row
from boardgen.sheets.rules.examples.rivals_step import RivalsStep
from boardgen.sheets.rules.examples.scissors import Scissors
from boardgen.sheets.rules.examples.tableau import Tableau
from boardgen.sheets.rules.flow import Slab
from boardgen.sheets.tokens.throwing.pyramids import pyramid_glyph
from boardgen.sheets.tokens.throwing.sticks import flat_stick_glyph
from boardgen.survey.examples import Example, find_examples
from boardgen.wording.captions import Caption, caption

_MOST_NEEDED = 8
_GUTTER, _ROW_GAP = 7.0, 4.0
_HEIGHTS = (30.0, 34.0, 38.0, 42.0, 46.0, 52.0)
"""Of a picture. It takes the least at which its squares are large enough."""
_USUAL = 88.0, 50.0
_GOOD_SQUARE, _LEAST_SQUARE = 11.0, 5.0
_DIE = 5.6


class _Exhibit:
    """One example, with what stays the same at whichever width it is set."""

    def __init__(self, ctx: Context, example: Example, told: Caption, tableau: Tableau | RivalsStep) -> None:
        self._ctx, self.example, self._told, self._tableau = ctx, example, told, tableau
        self._set: dict[float, tuple[TextBlock, TextBlock]] = {}

    def height(self, width: float) -> float:
        """Of its picture."""
        return next((h for h in _HEIGHTS if self._tableau.square_in(width, h) >= _GOOD_SQUARE), _HEIGHTS[-1])

    def words(self, width: float) -> tuple[TextBlock, TextBlock]:
        """Its title and its caption."""
        if width not in self._set:
            self._set[width] = self._wrapped(width)
        return self._set[width]

    def _wrapped(self, width: float) -> tuple[TextBlock, TextBlock]:
        lettering, palette, where = self._ctx.lettering, self._ctx.theme.palette, Where(self._ctx.game.file)
        told, spaced = self._told, self._ctx.words.phrases.spaced
        body, bold = (Style(size=9.3, weight=weight, color=palette.ink) for weight in (450, 800))
        title = [Phrase(told.title)]
        if told.side:
            title.append(
                Phrase(f"\u2002 {told.side}", Style(size=9.3, weight=450, italic=True, color=palette.soft_ink))
            )
        text = [
            Phrase(words, style)
            for label, sentence in told.sentences
            for words, style in ((label and f"\n{spaced(label)}", bold), (spaced(sentence), None))
            if words
        ]
        room = max(width / 2, width - (_DIE + 0.4) * self._dice.width / HEIGHT - 2.5)
        return (
            lettering.block(title, room, Style(size=10.5, weight=800, color=palette.ink), leading=1.15, where=where),
            lettering.block(text, width, body, leading=1.22, where=where),
        )

    @cached_property
    def _dice(self) -> SignGlyph:
        example = self.example
        faces, square = example.play.all(Threw)[0].faces, example.before.players[0].pawns[0].square
        return _as_fallen(self._ctx, example.tracks[0], faces, square)

    def draw(self, scissors: Scissors, head: Box, picture: Box) -> Item:
        """The dice as they fell and the title in the `head`, and the caption under the `picture`."""
        title, text = self.words(picture.width)
        scale = min(_DIE / HEIGHT, (head.width - title.room - 2) / self._dice.width)
        items = (
            upright(self._tableau.draw(scissors, picture)),
            Group((moved(self._dice.items, head.x, head.centre[1], scale),), label="dice", upright=True),
            title.at(head.x + self._dice.width * scale + 2, head.centre[1] - title.height / 2),
            text.at(picture.x, picture.bottom + 1.2),
        )
        return Group(items, label=f"example:{self.example.topic.key}")


class Gallery:
    def __init__(self, ctx: Context, board: BoardPage, players: int | None) -> None:
        shuffled = bool(ctx.game.questions) and not ctx.game.asks  # so the boards of one kit may differ
        self._scissors = Scissors(board, writing=not shuffled)
        players = max(2, players or ctx.game.max_players)

        def pictured(example: Example) -> Tableau | RivalsStep:
            return RivalsStep(ctx) if example.play.is_the_rivals else Tableau(ctx, board, example, players)

        told: list[_Exhibit] = []

        def flaw(example: Example) -> float | None:
            """Squares that lie far apart on the paper come out small."""
            square = pictured(example).square_in(*_USUAL)
            return None if square < _LEAST_SQUARE else max(0, _GOOD_SQUARE - square) / 1.5

        def can_be_told(example: Example) -> bool:
            if words := caption(ctx.words, example):
                told.append(_Exhibit(ctx, example, words, pictured(example)))
            return words is not None

        chosen = find_examples(ctx.game, flaw, can_be_told)
        self._exhibits = [each for example in chosen for each in told if each.example is example]
        self.count = len(self._exhibits)
        self.needed = min(_MOST_NEEDED, sum(exhibit.example.topic.tricky for exhibit in self._exhibits))
        """So many come first that are worth a page more."""

    def rows(self, count: int, width: float, columns: int) -> list[Slab]:
        """The first so many examples. One that is left over stands in the middle."""
        column = (width - _GUTTER * (columns - 1)) / columns
        shown = self._exhibits[:count]
        rows = [shown[at : at + columns] for at in range(0, count, columns)]
        slabs = [self._abreast(each, column, (columns - len(each)) * (column + _GUTTER) / 2) for each in rows]
        return [slabs[0]._replace(gap=1.5), *slabs[1:]]

    def _abreast(self, exhibits: list[_Exhibit], width: float, indent: float) -> Slab:
        titles, texts = zip(*(exhibit.words(width) for exhibit in exhibits), strict=True)
        head = max(_DIE, *(title.height for title in titles)) + 0.9
        height = max(exhibit.height(width) for exhibit in exhibits)

        def draw(x: float, y: float) -> list[Item]:
            items: list[Item] = []
            for at, exhibit in enumerate(exhibits):
                left = x + indent + at * (width + _GUTTER)
                items.append(
                    exhibit.draw(self._scissors, Box(left, y, width, head - 0.9), Box(left, y + head, width, height))
                )
            return items

        return Slab(head + height + 1.2 + max(text.height for text in texts), draw, _ROW_GAP)


def _as_fallen(ctx: Context, track: Track, faces: Faces, square: int) -> SignGlyph:
    thing, numbers, glyphs = thrower(track.dice_at(square), track.play_with), numbers_among(faces), Glyphs(ctx)
    if not numbers:
        return SignGlyph((face_picture(ctx, track, faces[0], Box(0, -5.6, 10.5, 10.5)),), 10.5)
    if thing.kind == "flat_sticks":
        marks = thing.faces.index(total(faces))
        return row((flat_stick_glyph(ctx, at < marks) for at in range(thing.count)), 0.6)
    if thing.kind == "pyramid":
        return row((pyramid_glyph(ctx, face) for face in numbers), 0.6)
    return row((glyphs.die(face if thing.kind != "spinner" else str(face)) for face in numbers), 0.6)
