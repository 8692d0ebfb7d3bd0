"""The top of a page for the teacher: the answer key, or the first page of a class set."""

from boardgen.drawing.plane import PT, Box
from boardgen.drawing.scene import Group, Item
from boardgen.drawing.text.lettering import Style
from boardgen.sheets.context import Context
from boardgen.sheets.parts.furniture import FOOTER_HEIGHT


def text_area(ctx: Context) -> Box:
    width, height = ctx.paper
    side = max(ctx.margin, min(14, width / 15))
    return Box(side, side - 1, width - 2 * side, height - side - ctx.margin - FOOTER_HEIGHT - 2)


def page_title(ctx: Context, box: Box, size: float) -> Item:
    """The game's title at the left of a box, at most so many points high, over its subtitle if it has one."""
    theme, title, subtitle = ctx.theme, ctx.game.title, ctx.game.subtitle
    items = []
    if subtitle:
        small = Style(size=max(9, ctx.smallest_type), weight=600, italic=True, color=theme.palette.soft_ink)
        line = Box(box.x, box.bottom + 0.6 - small.size * PT * 1.1, box.width, small.size * PT * 1.1)
        words = " ".join(ctx.words.text(subtitle).split())
        under = ctx.lettering.fit(words, line, small, ctx.smallest_type, "left", leading=1, where=subtitle.where)
        if under.fits and line.height < box.height * 0.4:  # otherwise the board and the rules have it
            items, box = [under.item], box._replace(y=box.y - 0.6, height=line.y - box.y + 0.6)
    large = Style("title", size, theme.fonts.title_weight, color=theme.palette.accent)
    name = ctx.lettering.fit(ctx.words.text(title), box, large, 5, "left", where=title.where).item
    return Group((name, *items)) if items else name


def headline(ctx: Context, area: Box, name: str, note: str = "") -> tuple[Item, float]:
    """The sheet's name, the game's title and a note, and the height at which the rest of the page begins."""
    theme, lettering = ctx.theme, ctx.lettering
    bold = Style(size=13, weight=800, color=theme.palette.ink)
    small = lettering.block(note, area.width, Style(size=9.5, color=theme.palette.soft_ink))
    items = (
        page_title(ctx, Box(area.x, area.y, area.width, 12), 26),
        lettering.fit(name, Box(area.x, area.y + 12, area.width, 7), bold, align="left").item,
        small.at(area.x, area.y + 19),
    )
    return Group(items), area.y + 19 + small.height + 3
