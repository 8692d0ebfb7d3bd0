"""The top of a page for the teacher: the answer key, or the first page of a class set."""

from boardgen.drawing.plane import Box
from boardgen.drawing.scene import Group, Item
from boardgen.drawing.text.lettering import Style
from boardgen.sheets.context import Context
from boardgen.sheets.parts.furniture import FOOTER_HEIGHT


def text_area(ctx: Context) -> Box:
    width, height = ctx.paper
    side = max(ctx.margin, min(14, width / 15))
    return Box(side, side - 1, width - 2 * side, height - side - ctx.margin - FOOTER_HEIGHT - 2)


def headline(ctx: Context, area: Box, name: str, note: str = "") -> tuple[Item, float]:
    """The sheet's name, the game's title and a note, and the height at which the rest of the page begins."""
    theme, lettering, title = ctx.theme, ctx.lettering, ctx.game.title
    large = Style("title", 26, theme.fonts.title_weight, color=theme.palette.accent)
    bold = Style(size=13, weight=800, color=theme.palette.ink)
    small = lettering.block(note, area.width, Style(size=9.5, color=theme.palette.soft_ink))
    items = (
        lettering.fit(
            ctx.words.text(title), Box(area.x, area.y, area.width, 12), large, 5, "left", where=title.where
        ).item,
        lettering.fit(name, Box(area.x, area.y + 12, area.width, 7), bold, align="left").item,
        small.at(area.x, area.y + 19),
    )
    return Group(items), area.y + 19 + small.height + 3
