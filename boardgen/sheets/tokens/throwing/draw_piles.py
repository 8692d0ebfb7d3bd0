"""Cards that are drawn in place of throwing a die: one for each face."""

from collections.abc import Sequence

from boardgen.drawing.color import WHITE, mix
from boardgen.drawing.plane import Box
from boardgen.drawing.scene import Group, Item, Page, Shape
from boardgen.drawing.shapes import circle, moved, rect
from boardgen.drawing.text.lettering import Style
from boardgen.model.dice import Face, ToSquare
from boardgen.model.throwers import Thrower, pile_letters
from boardgen.model.track import Track
from boardgen.sheets.context import Context
from boardgen.sheets.parts.cutting import OVERRUN, free_area, grid_cuts, sheet, stamp_spot
from boardgen.sheets.parts.face_pictures import face_color, rival_color
from boardgen.sheets.tokens.packing import Cutout, Grid, columns_in
from boardgen.sheets.tokens.piece_words import thrower_words
from boardgen.sheets.tokens.supplies import Supplies, supplies
from boardgen.sheets.tokens.throwing.face_marks import face_mark, is_rivals

_CARD = Box(0, 0, 38, 49)
"""Five by five fill both A4 and Letter."""
_SMALL = 5 / 6
"""The scale of the cards of a large pile: six by six."""
_MOST_LARGE = 25


def pile_grids(ctx: Context, stock: Supplies) -> list[Grid]:
    piles = _piles(stock)
    scale = _scale(piles)
    kinds = [(thrower_words(ctx, track, thing), _fronts(ctx, piles, track, thing)) for track, thing in piles]
    return [Grid(_CARD.width * scale, kinds, _CARD.height * scale)] if piles else []


def pile_sheets(ctx: Context) -> list[Page]:
    """The same cards on pages of their own, each followed by its back, flipped on the long edge."""
    piles, area = _piles(supplies(ctx.game)), free_area(ctx)
    scale = _scale(piles)
    width, height = _CARD.width * scale, _CARD.height * scale
    columns, rows = columns_in(area.width, width), columns_in(area.height - OVERRUN, height)
    left, top = area.centre[0] - columns * width / 2, area.y + OVERRUN
    cards = [card for track, thing in piles for card in _fronts(ctx, piles, track, thing)]
    pages, say = [], ctx.words.say
    for first in range(0, len(cards), columns * rows):
        batch = cards[first : first + columns * rows]
        spots = [(at % columns, top + at // columns * height) for at in range(len(batch))]
        fronts = [moved(card, left + x * width, y) for card, (x, y) in zip(batch, spots, strict=True)]
        cuts = moved(grid_cuts(len(batch), columns, width, height), left, top)
        backs = [moved(_back(ctx), left + (columns - 1 - x) * width, y, scale) for x, y in spots]
        pages.append(sheet(ctx, [*fronts, cuts], say("pieces.cards.sheet"), first=not first))
        pages.append(sheet(ctx, backs, say("pieces.cards.backs"), first=False, ruler=False))
    return pages


def card_samples(ctx: Context, track: Track, thing: Thrower) -> list[Cutout]:
    faces = list(dict.fromkeys(thing.faces))
    edge = Shape(rect(_CARD, 4), WHITE, ctx.theme.palette.ink, 0.9)
    shown = dict.fromkeys(faces[at] for at in (0, len(faces) // 3, -1))
    return [Cutout(_CARD.width, _CARD.height, Group((edge, *_face(ctx, track, thing, face)))) for face in shown]


def _piles(stock: Supplies) -> list[tuple[Track, Thrower]]:
    return [(track, thing) for track, thing in stock.throwers if thing.kind == "cards"]


def _scale(piles: Sequence[tuple[Track, Thrower]]) -> float:
    return 1 if sum(thing.count * len(thing.faces) for _, thing in piles) <= _MOST_LARGE else _SMALL


def _fronts(ctx: Context, piles: Sequence[tuple[Track, Thrower]], track: Track, thing: Thrower) -> list[Item]:
    """Where there are several piles, a letter in the corner tells whose card it is."""
    style = Style(size=9, weight=800, color=ctx.theme.palette.soft_ink)
    cards: list[Item] = []
    for pile in pile_letters(ctx.game, thing) or [""]:
        letter = [ctx.lettering.line(pile, 5.2, 8, style)] if pile else []
        drawn = {face: (*_face(ctx, track, thing, face), *letter) for face in dict.fromkeys(thing.faces)}
        for face in thing.faces:
            items = (Group(drawn[face], key=f"drawn:{pile}:{face}"), stamp_spot(_CARD.width - 8, 8))
            cards.append(Group((moved(items, scale=_scale(piles)),), label=f"drawn:{face}"))
    return cards


def _face(ctx: Context, track: Track, thing: Thrower, face: Face) -> tuple[Item, ...]:
    """A frame well inside the cuts, a large picture, and for those who read a word under it."""
    palette = ctx.theme.palette
    color = rival_color(ctx) if is_rivals(ctx, thing, face) else face_color(track, face)
    color = color or (palette.soft_ink if track.colors else palette.accent)
    frame = Shape(rect(_CARD.inset(3), 3.5), mix(color, WHITE, 0.86), color, 1.1)
    meaning = None if isinstance(face, int) else track.words.get(face)
    wordless = isinstance(face, int) or (isinstance(meaning, ToSquare) and not track.square(meaning.squares[0]).icon)
    picture = moved(face_mark(ctx, track, thing, face, 27, pips=True), _CARD.width / 2, 24.5 if wordless else 21)
    if wordless:
        return frame, picture
    style = Style(size=11, weight=800, color=palette.ink)
    name = ctx.words.face_label(track, face)
    return frame, picture, ctx.lettering.fit(name, Box(5, 36.3, _CARD.width - 10, 8), style, 5, leading=1).item


def _back(ctx: Context) -> Group:
    """An emblem on bare paper, which still looks right when it has drifted."""
    theme, title = ctx.theme, ctx.game.title
    style = Style("title", 11, theme.fonts.title_weight, color=theme.palette.accent)
    items = (
        Shape(circle((19, 18.5), 12), mix(theme.palette.card, WHITE, 0.3), theme.palette.ink),
        ctx.icon(theme.icons["start"], Box(11, 10.5, 16, 16)),
        ctx.lettering.fit(ctx.words.text(title), Box(5, 32, 28, 11), style, 4, leading=1, where=title.where).item,
    )
    return Group(items, key="drawn-back", label="back")
