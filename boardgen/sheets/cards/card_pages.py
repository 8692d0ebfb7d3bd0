"""Lays cards out on pages. All the cards of a game are one size, so every page has the same cuts."""

from collections.abc import Sequence
from math import ceil

from boardgen.drawing.plane import Box
from boardgen.drawing.scene import Item, Page
from boardgen.drawing.shapes import moved
from boardgen.drawing.text.lettering import Fitted
from boardgen.problems import Finding
from boardgen.sheets.cards.card_contents import CardFace, card_faces
from boardgen.sheets.cards.card_faces import back, framed, front, lettered
from boardgen.sheets.context import Context
from boardgen.sheets.parts.cutting import OVERRUN, free_area, grid_cuts, sheet

_SIZES: tuple[tuple[float, float], ...] = ((63, 42.5), (63, 63.75), (95, 63.75), (95, 127.5), (190, 127.5), (190, 255))
"""Width and height, smallest first. Each fills both A4 and Letter."""
_SNUG = (63, 36.4)
"""One more row to a page, where that saves a sheet of paper."""
_SMALLEST_TYPE = 7.5
_EASY_TYPE = 9
"""In points. Nine cards in ten are at least this large."""


def card_sheets(ctx: Context, backs: bool = False) -> list[Page]:
    """The pages of cards, if the game has any. With `backs`, each is followed by its back, flipped on the long edge."""
    faces = card_faces(ctx)
    if not faces:
        return []
    area = free_area(ctx)
    area = Box(area.x, area.y + OVERRUN, area.width, area.height - OVERRUN)
    card, words = _sized(ctx, faces, area)
    columns, rows = _grid(card.width, card.height, area)
    if card.height > _SIZES[2][1] and len(faces) > columns * rows:
        ctx.warn(_too_wordy(min(words, key=lambda face: words[face].size), columns * rows))
    left = area.centre[0] - columns * card.width / 2
    piles = dict.fromkeys(face.pile for face in faces)
    frames = {pile: framed(ctx, pile, card) for pile in piles}
    emblems = {pile: back(ctx, pile, card) for pile in piles if backs}
    fronts = {face: front(ctx, face, card, frames[face.pile], fitted) for face, fitted in words.items()}

    def placed(cards: Sequence[Item], mirrored: bool = False) -> list[Item]:
        across = range(columns)[:: -1 if mirrored else 1]
        return [
            moved(item, left + across[index % columns] * card.width, area.y + index // columns * card.height)
            for index, item in enumerate(cards)
        ]

    pages = []
    for first in range(0, len(faces), columns * rows):
        batch = faces[first : first + columns * rows]
        cuts = moved(grid_cuts(len(batch), columns, card.width, card.height), left, area.y)
        items = [*placed([fronts[face] for face in batch]), cuts]
        pages.append(sheet(ctx, items, ctx.words.say("pieces.cards.sheet"), first=not first))
        if backs:
            items = placed([emblems[face.pile] for face in batch], mirrored=True)
            pages.append(sheet(ctx, items, ctx.words.say("pieces.cards.backs"), first=False, ruler=False))
    return pages


def _too_wordy(face: CardFace, per_sheet: int) -> Finding:
    return Finding(
        code="large-cards",
        severity="warning",
        message=f"This text is so long that all the cards are printed large, only {per_sheet} to a sheet.",
        suggestion="Shorten it to save paper.",
        where=face.where,
    )


def _grid(width: float, height: float, area: Box) -> tuple[int, int]:
    """The columns and rows of such cards on a page."""
    return max(1, int(area.width / width)), max(1, int(area.height / height))


def _pages(cards: int, size: tuple[float, float], area: Box) -> int:
    columns, rows = _grid(*size, area)
    return ceil(cards / (columns * rows))


def _sized(ctx: Context, faces: Sequence[CardFace], area: Box) -> tuple[Box, dict[CardFace, Fitted]]:
    """The smallest card on which all are easy to read, with the words of each. A user's pictures get more room."""
    pictured = any(face.picture and face.picture.source == "user" for face in faces)
    sizes = _SIZES[pictured:]
    if not pictured and _pages(len(faces), _SNUG, area) < _pages(len(faces), sizes[0], area):
        sizes = (_SNUG, *sizes)
    faces = list(dict.fromkeys(faces))
    longest_first = sorted(faces, key=lambda face: -face.length)
    for width, height in sizes:
        card = Box(0, 0, min(width, area.width), min(height, area.height))
        words: dict[CardFace, Fitted] = {}
        small = 0
        for face in longest_first:
            fitted = words[face] = lettered(ctx, face, card)
            small += fitted.size < _EASY_TYPE
            cramped = not fitted.fits or (fitted.size < _SMALLEST_TYPE and not fitted.broken)
            if (cramped or small > len(faces) / 10) and (width, height) != _SIZES[-1]:
                break
        else:
            break
    return card, words
