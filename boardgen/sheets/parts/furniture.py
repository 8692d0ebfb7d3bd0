"""The line at the foot of every sheet: whose sheet it is, whose art it uses, and a ruler to check the scale by."""

from collections.abc import Iterable

from boardgen.drawing.characters import clusters
from boardgen.drawing.plane import Box
from boardgen.drawing.scene import Group, Item, Shape
from boardgen.drawing.shapes import groups, polyline
from boardgen.drawing.text.lettering import Phrase, Style
from boardgen.sheets.context import Context
from boardgen.sheets.reading_order import as_read

FOOTER_HEIGHT = 5.0
STAMP_WIDTH = 28.0
RULER = 50
"""Its length in mm."""
_GAP = 3.0


def footer(ctx: Context, items: Iterable[Item], box: Box, sheet_name: str, ruler: bool = False) -> Group:
    """The footer of a sheet that shows `items`, in the lowest `FOOTER_HEIGHT` of `box`.

    It keeps a spot free for a group's name, and an empty group labelled "stamp" stands in its middle.
    """
    strip = Box(box.x, box.bottom - FOOTER_HEIGHT + 0.4, box.width, FOOTER_HEIGHT - 0.4)
    style = Style(size=7, color=ctx.theme.palette.soft_ink)
    parts: list[Item] = []
    right = strip.right
    if ruler:
        length = RULER if strip.width > 150 else 20
        right -= length
        parts.append(_ruler(ctx, Box(right, strip.y, length, strip.height), style))
        right -= 1.5
    stamp_width = min(STAMP_WIDTH, (ctx.paper[0] - 2 * ctx.margin) / 6)
    parts.append(Group((), (1, 0, 0, 1, right - stamp_width / 2, strip.centre[1]), label="stamp"))
    right -= stamp_width

    title = ctx.words.text(ctx.game.title)
    names = " · ".join(part for part in (sheet_name, ctx.label) if part)
    credit = _credit(ctx, [*items, ctx.lettering.line(title, 0, 0, style, where=ctx.game.title.where)])
    room = right - strip.x
    bold, small = style._replace(weight=700), style._replace(size=6)
    heading = [Phrase(title, bold), Phrase(f" · {names}")]
    indent = ctx.lettering.width(heading, style) + 2 * _GAP
    if indent + ctx.lettering.width(credit, small) <= room:
        baseline = strip.centre[1] + ctx.lettering.cap_height(style) / 2
        parts.append(ctx.lettering.line(heading, strip.x, baseline, style))
        parts.append(ctx.lettering.line(credit, strip.x + indent, baseline, small))
    else:
        bold = bold._replace(size=6)
        title = _shortened(ctx, title, bold, room - ctx.lettering.width(f" · {names}", small))
        rows = [[Phrase(title, bold), Phrase(f" · {names}")], *([[Phrase(credit)]] if credit else [])]
        for index, row in enumerate(rows):
            place = Box(strip.x, strip.y + index * strip.height / len(rows), room, strip.height / len(rows))
            parts.append(ctx.lettering.fit(row, place, small, min_size=3, align="left", leading=1).item)
    return Group(as_read(ctx, parts, box), label="footer")


def _credit(ctx: Context, items: Iterable[Item]) -> str:
    has_emoji = any(group.source == "openmoji" for group in groups(items))
    return ctx.words.say("print.credit_openmoji" if has_emoji else "print.credit_own")


def _shortened(ctx: Context, title: str, style: Style, room: float) -> str:
    """As much of the title as there is room for. It stands in full on the board and the rule sheet."""
    letters = clusters(title)
    shown, keep = title, min(len(letters), 200)
    while keep > 8 and ctx.lettering.width(shown, style) > room:
        keep -= 2
        shown = "".join(letters[:keep]).rstrip() + "…"
    return shown


def _ruler(ctx: Context, box: Box, style: Style) -> Group:
    base = box.bottom - 0.4
    outline = polyline([(box.x, base), (box.right, base)])
    for mm in range(0, round(box.width) + 1, 5):
        height = 3.4 if mm in (0, box.width) else 0.8 if mm % 10 else 1.4
        outline += polyline([(box.x + mm, base), (box.x + mm, base - height)])
    words = ctx.words.say("print.ruler", cm=round(box.width / 10), short=box.width < RULER)
    label = ctx.lettering.fit(words, Box(box.x + 1, box.y, box.width - 2, 2.5), style._replace(size=6), min_size=4)
    line = Shape(outline, stroke=style.color, width=0.15, cap="square", role="mark")
    return Group((line, label.item), label="ruler", upright=True)
