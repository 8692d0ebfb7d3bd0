"""Lays cards out on pages. All the cards of a game are one size, so every page has the same cuts."""

from collections.abc import Mapping, Sequence
from math import ceil, prod

from boardgen.drawing.plane import Box
from boardgen.drawing.scene import Group, Item, Page
from boardgen.drawing.shapes import moved
from boardgen.messages import msg
from boardgen.model.question_places import answers_place
from boardgen.problems import Finding
from boardgen.sheets.cards.card_contents import CardFace, card_faces, is_folded
from boardgen.sheets.cards.card_faces import CardWords, answer_back, back, framed, front, lettered
from boardgen.sheets.context import Context
from boardgen.sheets.parts.cutting import OVERRUN, fold, free_area, grid_cuts, sheet
from boardgen.sheets.type_sizes import is_large_print, smallest_type

_SIZES: tuple[tuple[float, float], ...] = ((63, 42.5), (63, 63.75), (95, 63.75), (95, 127.5), (190, 127.5), (190, 255))
"""Width and height, smallest first. Each fills both A4 and Letter."""
_SNUG = (63, 36.4)
"""One more row to a page, where that saves a sheet of paper."""
_SMALLEST_TYPE = 7.5
_EASY_TYPE = 9
"""In points. Nine cards in ten are at least this large."""


def card_sheets(ctx: Context, backs: bool = False, mark: str = "") -> list[Page]:
    """The pages of cards, if the game has any. With `backs`, each is followed by its back, flipped on the long edge.

    Cards to fold have their backs below them instead. Question cards show the `mark` of their set or version.
    """
    faces = card_faces(ctx)
    if not faces:
        return []
    halves = 2 if is_folded(ctx.game) else 1
    area = card_area(ctx)
    card, words = _sized(ctx, faces, area._replace(height=area.height / halves))
    cell = card._replace(height=card.height * halves)
    per_page = prod(_grid(cell.width, cell.height, area))
    if card.height > _SIZES[2][1] and len(faces) > per_page and not ctx.game.handout.card_size:
        ctx.warn(_too_wordy(min(words, key=lambda face: words[face].front.size), per_page))
    piles = dict.fromkeys(face.pile for face in faces)
    frames = {pile: framed(ctx, pile, card, mark) for pile in piles}
    fronts = {face: front(ctx, face, card, frames[face.pile], each, mark) for face, each in words.items()}
    behind = _backs(ctx, words, card) if backs or halves > 1 else {}
    if halves > 1:
        crease = fold([((0, card.height), (card.width, card.height))])
        for face, item in fronts.items():
            fronts[face] = Group((item, crease, Group((behind[face],), (-1, 0, 0, -1, cell.width, cell.height))))
    pages = []
    for first in range(0, len(faces), per_page):
        batch = faces[first : first + per_page]
        pages.append(card_page(ctx, [fronts[face] for face in batch], cell, not first))
        if backs and halves > 1:
            pages.append(Page(*ctx.paper, ()))
        elif backs:
            items = _placed([behind[face] for face in batch], cell, area, mirrored=True)
            pages.append(sheet(ctx, items, ctx.words.say("pieces.cards.backs"), first=False, ruler=False))
    return pages


def card_area(ctx: Context) -> Box:
    area = free_area(ctx)
    return Box(area.x, area.y + OVERRUN, area.width, area.height - OVERRUN)


def card_page(ctx: Context, cards: Sequence[Item], cell: Box, first: bool) -> Page:
    """As many cards of this size as one page holds, or fewer, with their cuts."""
    area = card_area(ctx)
    columns, _ = _grid(cell.width, cell.height, area)
    cuts = grid_cuts(len(cards), columns, cell.width, cell.height)
    items = [*_placed(cards, cell, area), moved(cuts, area.centre[0] - columns * cell.width / 2, area.y)]
    return sheet(ctx, items, ctx.words.say("pieces.cards.sheet"), first=first)


def _placed(cards: Sequence[Item], cell: Box, area: Box, mirrored: bool = False) -> list[Item]:
    columns, _ = _grid(cell.width, cell.height, area)
    left, across = area.centre[0] - columns * cell.width / 2, range(columns)[:: -1 if mirrored else 1]
    return [
        moved(item, left + across[index % columns] * cell.width, area.y + index // columns * cell.height)
        for index, item in enumerate(cards)
    ]


def _backs(ctx: Context, words: Mapping[CardFace, CardWords], card: Box) -> dict[CardFace, Group]:
    emblems = {pile: back(ctx, pile, card) for pile in dict.fromkeys(face.pile for face in words)}
    is_behind = answers_place(ctx.game) == "back"
    return {
        face: answer_back(ctx, face, card, each.answer) if each.answer and is_behind else emblems[face.pile]
        for face, each in words.items()
    }


def _chosen(ctx: Context, size: tuple[float, float], area: Box) -> Box:
    card = Box(0, 0, min(size[0], area.width), min(size[1], area.height))
    if max(size[0] - card.width, size[1] - card.height) > 3:
        finding = Finding(
            code="ignored",
            severity="warning",
            message=msg(
                "Cards of that size do not fit the paper, so they are {width:.0f} × {height:.0f} mm.",
                width=card.width,
                height=card.height,
            ),
            suggestion=msg("Choose a smaller `card_size`, or larger paper (--paper)."),
            where=ctx.game.lines.get("card_size"),
        )
        ctx.warn(finding)
    return card


def _too_wordy(face: CardFace, per_sheet: int) -> Finding:
    return Finding(
        code="large-cards",
        severity="warning",
        message=msg(
            "This text is so long that all the cards are printed large, only {per_sheet} to a sheet.",
            per_sheet=per_sheet,
        ),
        suggestion=msg("Shorten it to save paper."),
        where=face.where,
    )


def _grid(width: float, height: float, area: Box) -> tuple[int, int]:
    """The columns and rows of such cards on a page."""
    return max(1, int(area.width / width)), max(1, int(area.height / height))


def _pages(cards: int, size: tuple[float, float], area: Box) -> int:
    columns, rows = _grid(*size, area)
    return ceil(cards / (columns * rows))


def _for_large_print(ctx: Context, faces: Sequence[CardFace], area: Box) -> tuple[Box, dict[CardFace, CardWords]]:
    """The smallest card on which all type, a formula's too, is large enough. A chosen size is only the least."""

    def is_legible(words: CardWords) -> bool:
        items = [each.item for each in (words.front, words.answer) if each]
        return words.fit and not words.front.broken and smallest_type(items) >= ctx.smallest_type - 0.001

    pictured = any(face.picture and face.picture.source == "user" for face in faces)
    least = ctx.game.handout.card_size or _SIZES[pictured]
    least = max(least[0], _SNUG[0]), max(least[1], _SNUG[1])
    halves = (_SIZES[0][0], area.height / 3 - 0.01), (_SIZES[0][0], area.height / 2 - 0.01)
    wide = ((2 * _SIZES[0][0], area.height / rows - 0.01) for rows in (3, 2, 1))
    larger = (size for size in (*halves, *wide) if size[0] >= least[0] and size[1] >= least[1])
    longest_first = sorted(dict.fromkeys(faces), key=lambda face: -face.length)
    for width, height in (least, *larger):
        card = Box(0, 0, min(width, area.width), min(height, area.height))
        if all(is_legible(lettered(ctx, face, card)) for face in longest_first):
            break
    return card, {face: lettered(ctx, face, card) for face in longest_first}


def _sized(ctx: Context, faces: Sequence[CardFace], area: Box) -> tuple[Box, dict[CardFace, CardWords]]:
    """The smallest card on which all are easy to read, with the words of each. A user's pictures get more room."""
    if is_large_print(ctx):
        return _for_large_print(ctx, faces, area)
    if size := ctx.game.handout.card_size:
        card = _chosen(ctx, size, area)
        return card, {face: lettered(ctx, face, card) for face in dict.fromkeys(faces)}
    pictured = any(face.picture and face.picture.source == "user" for face in faces)
    sizes = _SIZES[pictured:]
    if not pictured and _pages(len(faces), _SNUG, area) < _pages(len(faces), sizes[0], area):
        sizes = (_SNUG, *sizes)
    faces = list(dict.fromkeys(faces))
    longest_first = sorted(faces, key=lambda face: -face.length)
    for width, height in sizes:
        card = Box(0, 0, min(width, area.width), min(height, area.height))
        words: dict[CardFace, CardWords] = {}
        small = 0
        for face in longest_first:
            words[face] = lettered(ctx, face, card)
            fitted = words[face].front
            small += fitted.size < _EASY_TYPE
            cramped = not words[face].fit or (fitted.size < _SMALLEST_TYPE and not fitted.broken)
            if (cramped or small > len(faces) / 10) and (width, height) != _SIZES[-1]:
                break
        else:
            break
    return card, words
