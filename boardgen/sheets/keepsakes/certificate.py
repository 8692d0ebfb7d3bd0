"""A certificate for whoever wins, to fill in by hand."""

import math
from dataclasses import replace

from boardgen.drawing.color import WHITE, mix
from boardgen.drawing.plane import Box
from boardgen.drawing.scene import Group, Item, Page, Shape
from boardgen.drawing.shapes import circle, fitting, moved, polygon, polyline, rect
from boardgen.drawing.text.lettering import Style
from boardgen.layout.geometry.surfaces import region
from boardgen.model.text import Text
from boardgen.sheets.context import Context
from boardgen.sheets.keepsakes.company import SMALL_PRINT, company, is_a_crowd
from boardgen.sheets.parts.furniture import FOOTER_HEIGHT, footer
from boardgen.sheets.scenery import backdrop, frame, scenery
from boardgen.sheets.scenery.ground import has_background
from boardgen.sheets.stock_icons import own_icon

_CARD = Box(0, 0, 200, 152)
"""What the words are drawn on. It is scaled to the page."""
_MEDAL = 17.0
"""Its radius. It sits on the card's upper edge."""
_GOLD, _DEEP_GOLD = "#ffd65a", "#dd9a22"


def certificate_sheet(ctx: Context) -> Page:
    height, width = ctx.paper
    page = Box(0, 0, width, height).inset(ctx.margin)
    ground = page._replace(height=page.height - FOOTER_HEIGHT)
    scale = min(0.7 * ground.width / _CARD.width, 0.79 * ground.height / _CARD.height)
    x, y = ground.centre[0] - scale * _CARD.width / 2, ground.centre[1] - scale * (_CARD.height / 2 - 6)
    card = Box(x, y, scale * _CARD.width, scale * _CARD.height)
    medal = Box(card.centre[0], y, 0, 0).inset(-scale * _MEDAL)
    taken = region(card).union(region(medal)).union(region(medal.inset(-35 * scale, 11 * scale)))
    words = _words(replace(ctx, smallest_type=SMALL_PRINT / scale))
    items = (
        backdrop(ctx, ground),
        *(() if has_background(ctx) else (scenery(ctx, ground, taken),)),
        frame(ctx, ground),
        Group(
            (
                *_card(ctx),
                *words,
                moved(_medal(ctx), _CARD.centre[0]),
            ),
            fitting(_CARD, card),
        ),
    )
    name = ctx.words.say("keepsakes.certificate")
    foot = footer(ctx, items, Box(page.x, ground.bottom, page.width, FOOTER_HEIGHT), name)
    return Page(width, height, (*items, foot), bookmark=name)


def _card(ctx: Context) -> list[Item]:
    palette, corner = ctx.theme.palette, ctx.theme.style.corner
    return [
        moved(Shape(rect(_CARD, 2 * corner), palette.ink, opacity=0.18, role="backdrop"), 1, 1.4),
        Shape(rect(_CARD, 2 * corner), palette.panel, palette.edge, 0.6),
        Shape(rect(_CARD.inset(3), corner), stroke=_DEEP_GOLD, width=1),
        Shape(rect(_CARD.inset(4.8), corner / 2), stroke=_DEEP_GOLD, width=0.3),
    ]


def _medal(ctx: Context) -> list[Item]:
    """A golden rosette with a cup, on a ribbon that runs out to both sides."""
    palette, items = ctx.theme.palette, list[Item]()
    for side in (-1, 1):
        tail = [(30, -1), (52, -1), (47, 4), (52, 9), (30, 9)]
        band = [(0, -5), (37, -5), (37, 5), (0, 5)]
        for corners, dark in ((tail, 0.2), ([(30, 5), (37, 5), (30, 9)], 0.55), (band, 0)):
            color = mix(palette.accent, palette.ink, dark)
            items.append(Shape(polygon((side * x, y) for x, y in corners), color, palette.ink, 0.4))
    spokes = [(math.tau * step / 48, _MEDAL * (0.88 if step % 2 else 1)) for step in range(48)]
    return [
        *items,
        Shape(polygon((reach * math.sin(at), reach * math.cos(at)) for at, reach in spokes), _GOLD, palette.ink, 0.4),
        Shape(circle((0, 0), 0.74 * _MEDAL), mix(_GOLD, WHITE, 0.8), _DEEP_GOLD, 0.8),
        ctx.icon(own_icon("trophy"), Box(0, 0.5, 0, 0).inset(-0.53 * _MEDAL)),
    ]


def _words(ctx: Context) -> list[Item]:
    game, theme, palette, say = ctx.game, ctx.theme, ctx.theme.palette, ctx.words.say
    large = Style("title", 54, theme.fonts.title_weight, color=palette.accent)
    plain = Style(size=16, weight=600, color=palette.ink)
    who = "team" if game.together else "winner"

    def line(words: str | Text, top: float, height: float, style: Style, x: float = 14, width: float = 172) -> Item:
        text, where = (words, None) if isinstance(words, str) else (ctx.words.text(words), words.where)
        return ctx.lettering.fit(text, Box(x, top, width, height), style, 5, leading=1.05, where=where).item

    def blank(x: float, y: float, width: float) -> Item:
        return Shape(polyline([(x, y), (x + width, y)]), stroke=palette.soft_ink, width=0.35, role="mark")

    soft = plain._replace(color=palette.soft_ink)
    items = [
        line(say("keepsakes.certificate"), 18, 22, large),
        line(say("keepsakes.awarded"), 41, 8, plain),
        *([blank(22, 61, 156), blank(22, 72, 156)] if game.together else [blank(40, 69, 120)]),
        line(say(f"keepsakes.{who}.for"), 75, 8, plain),
        line(game.title, 84, 16, large._replace(size=36)),
        line(game.subtitle or say(f"keepsakes.{who}.cheer"), 101, 8, soft),
        company(ctx, Box(10, 110.5, 180, 16.5) if is_a_crowd(ctx) else Box(50, 113, 100, 29))[0],
    ]
    for x, phrase in ((12, "date"), (153, "signed")):
        items += [blank(x, 137, 35), line(say(f"keepsakes.{phrase}"), 138, 7, soft._replace(size=13), x, 35)]
    return items
