"""Rules, cards, pieces and answers in large print."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from boardgen.drawing.plane import Box
from boardgen.drawing.scene import Group, Page
from boardgen.drawing.shapes import moved
from boardgen.printing.large.large_footer import HEIGHT, large_footer
from boardgen.printing.large.raised_type import RaisedLettering
from boardgen.printing.large.small_type import Magnifier
from boardgen.sheets.context import Context
from boardgen.sheets.parts.furniture import FOOTER_HEIGHT

LEAST = 16.02
"""In points, with a little to spare for the rounding in a PDF."""
_ZOOM = 1.602
"""It takes running text from 10 pt to the least."""
_CARD_ZOOM = 1.5
"""Two cards then fill the width of A4."""


def large_sheets(ctx: Context, document: str, draw: Callable[[Context, float], Sequence[Page]]) -> list[Page]:
    """`draw` gets a context for the smaller page, and the zoom by which its pages will be enlarged."""
    zoom = _CARD_ZOOM if document == "cards" else _ZOOM
    pages = draw(_reduced(ctx, zoom), zoom)
    magnifier, name = Magnifier(LEAST), ctx.words.say(f"print.{document}")
    printed = sum(bool(page.items) for page in pages)
    enlarged, number = [], 0
    for page in pages:
        body = [item for item in page.items if not (isinstance(item, Group) and item.label == "footer")]
        items = magnifier.items([moved(body, scale=zoom)]) if page.items else ()
        if items:
            number += 1
            own = f"{name} {number}" if printed > 1 else name
            items += (large_footer(ctx, items, Box(0, 0, *ctx.paper).inset(ctx.margin), own, LEAST),)
        enlarged.append(Page(*ctx.paper, items, page.bookmark))
    return enlarged


def with_large_type(ctx: Context, least: float = LEAST) -> Context:
    return replace(ctx, smallest_type=least, lettering=RaisedLettering(ctx.lettering, least))


def _reduced(ctx: Context, zoom: float) -> Context:
    """Margins and a chosen size of card come out as they were asked for, there is room for the large footer,
    and no text is grey.
    """
    (width, height), game = ctx.paper, ctx.game
    if size := game.handout.card_size:
        game = replace(game, handout=replace(game.handout, card_size=(size[0] / zoom, size[1] / zoom)))
    paper = width / zoom, (height - HEIGHT) / zoom + FOOTER_HEIGHT
    theme = ctx.theme._replace(palette=ctx.theme.palette._replace(soft_ink=ctx.theme.palette.ink))
    return replace(with_large_type(ctx, LEAST / zoom), game=game, theme=theme, paper=paper, margin=ctx.margin / zoom)
