"""The rule sheet and the cards of an empty kit."""

from boardgen.drawing.plane import Box
from boardgen.drawing.scene import Group, Item, Page
from boardgen.drawing.text.lettering import Style
from boardgen.sheets.blank.tally_sheet import tally_sheet
from boardgen.sheets.blank.writing_room import field, legend_places, panel, ruled, writing_line
from boardgen.sheets.cards.card_pages import card_area, card_page
from boardgen.sheets.context import Context
from boardgen.sheets.parts.cutting import sheet, stamp_spot
from boardgen.sheets.parts.headline import text_area
from boardgen.sheets.reading_order import as_read

_SECTIONS = {"aim": 2, "needs": 2, "setup": 2, "turn": 3, "special": 6, "end": 2}
"""With each one's share of the page."""
_HEADING = 9.0
_CARD = Box(0, 0, 63, 51)


def blank_rules(ctx: Context) -> list[Page]:
    """The headings of a rule sheet, each with a question to think about, and then the tally sheet."""
    area, say, theme = text_area(ctx), ctx.words.say, ctx.theme
    small = Style(size=9, color=theme.palette.soft_ink)
    bold = Style("title", 14, theme.fonts.title_weight, color=theme.palette.accent)
    head, split = area._replace(height=22), area.x + area.width * 0.66
    items: list[Item] = [
        panel(ctx, head),
        ctx.lettering.line(say("blank.name"), head.x + 3, head.y + 4.8, small),
        writing_line(ctx, head.x + 3, head.right - 3, head.bottom - 3.5),
        field(ctx, say("blank.by"), area.x, split - 5, head.bottom + 10),
        field(ctx, say("blank.players"), split, area.right, head.bottom + 10),
    ]
    y = head.bottom + 12
    share = (area.bottom - 2 - y - len(_SECTIONS) * _HEADING) / sum(_SECTIONS.values())
    for name, shares in _SECTIONS.items():
        title, room = say(f"blank.{name}"), Box(area.x, y + _HEADING, area.width, shares * share)
        after = ctx.lettering.width(title, bold) + 3
        hint = Box(area.x + after, y + 4.4, area.width - after, 5)
        items += [
            ctx.lettering.line(title, area.x, y + _HEADING - 1, bold),
            ctx.lettering.fit(say(f"blank.hint.{name}"), hint, small, align="left", leading=1).item,
            legend_places(ctx, room._replace(y=room.y + 1), 2, 3) if name == "special" else ruled(ctx, room),
        ]
        y = room.bottom
    return [sheet(ctx, as_read(ctx, items), say("print.rules"), first=True, ruler=False), tally_sheet(ctx)]


def blank_cards(ctx: Context, backs: bool) -> list[Page]:
    """One page of them, and with `backs` an empty one behind it."""
    area, inner = card_area(ctx), _CARD.inset(2.2)
    parts = (
        panel(ctx, inner),
        panel(ctx, Box(inner.x + 2.5, inner.y + 2.5, 12, 12)),
        writing_line(ctx, inner.x + 17, inner.right - 2.5, inner.y + 14.5),
        ruled(ctx, Box(inner.x + 2.5, inner.y + 15, inner.width - 5, 27)),
        stamp_spot(inner.right - 4, inner.bottom - 2),
    )
    count = int(area.width / _CARD.width) * int(area.height / _CARD.height)
    page = card_page(ctx, [Group(as_read(ctx, parts, _CARD), label="card")] * count, _CARD, first=True)
    return [page, Page(*ctx.paper, ())] if backs else [page]
