"""The pieces of all the groups, packed onto shared sheets in bands with one cut between."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from boardgen.drawing.scene import Group, Item, Page
from boardgen.drawing.shapes import bounds, moved, polyline
from boardgen.printing.classroom.stamps import Master, name_stamp, piece_stamp
from boardgen.sheets.context import Context
from boardgen.sheets.parts.cutting import cut, sheet
from boardgen.sheets.parts.furniture import STAMP_WIDTH
from boardgen.sheets.tokens.packing import HEADING, Load
from boardgen.sheets.tokens.token_pages import group_loads, piece_area

_BETWEEN = 7.0
"""The room between two groups' pieces on one sheet."""
_NAME = 5.0
"""The height of a line for a group's name."""
_WORTH_SPLITTING = 0.85
"""A group's pieces are spread over more sheets only if the class then needs at most this share of the paper."""


class _Strip(NamedTuple):
    """Pieces that stay together, from `top` to `bottom` of their page."""

    master: Master
    top: float
    bottom: float


class _PlacedStrip(NamedTuple):
    group: int
    strip: _Strip
    y: float
    opens_band: bool


def piece_sheets(
    ctx: Context, sizes: Sequence[int], square_mm: float, piles: bool = True
) -> list[tuple[list[int], Page]]:
    """Each sheet, with the groups that have pieces on it."""
    loads = {size: group_loads(ctx, square_mm, size, piles) for size in set(sizes)}
    whole = {size: [_Strip(Master(one.items, "pieces"), 0, one.height) for one in each] for size, each in loads.items()}
    split = {size: [strip for one in each for strip in _strips(one)] for size, each in loads.items()}
    height = piece_area(ctx).height
    tidy, tight = (_packed([strips[size] for size in sizes], height) for strips in (whole, split))
    art = [strip.master.art for each in whole.values() for strip in each]
    footer = Master([sheet(ctx, art, ctx.words.say("pieces.sheet"), first=False).items[-1]], "pieces:footer")
    return [_page(ctx, each, footer) for each in (tight if len(tight) <= len(tidy) * _WORTH_SPLITTING else tidy)]


def _strips(load: Load) -> Iterator[_Strip]:
    """A page of pieces, parted wherever a straight cut can run right across. Headings stay with what they head."""
    spans = sorted(((bounds(item), item) for item in load.items), key=lambda span: span[0].y)
    items: list[Item] = []
    top = bottom = 0.0
    for box, item in spans:
        if box.y > bottom and bottom - top > 2 * HEADING:
            yield _Strip(Master(items, "pieces"), top, bottom)
            items, top = [], box.y
        items.append(item)
        bottom = max(bottom, box.bottom)
    yield _Strip(Master(items, "pieces"), top, bottom)


def _packed(groups: Sequence[Sequence[_Strip]], height: float) -> list[list[_PlacedStrip]]:
    """Each strip goes on the first of the last few sheets that has room, so that a group's sheets stay close."""
    sheets: list[list[_PlacedStrip]] = []
    for group, strips in enumerate(groups):
        for strip in strips:
            for laid in sheets[-len(strips) - 1 :]:
                last = laid[-1]
                opens_band = last.group != group
                y = last.y + last.strip.bottom - last.strip.top + (_BETWEEN + _room_above(strip) if opens_band else 3)
                if y + strip.bottom - strip.top <= height:
                    laid.append(_PlacedStrip(group, strip, y, opens_band))
                    break
            else:
                sheets.append(
                    [_PlacedStrip(group, strip, min(_room_above(strip), height - strip.bottom + strip.top), True)]
                )
    return sheets


def _room_above(strip: _Strip) -> float:
    """For the group's name, unless the strip has a spot for it."""
    return 0 if strip.master.name_spots else _NAME


def _page(ctx: Context, laid: Sequence[_PlacedStrip], footer: Master) -> tuple[list[int], Page]:
    area, say = piece_area(ctx), ctx.words.say
    names = {each.group: name_stamp(ctx, say("class.group", n=each.group + 1)) for each in laid}
    items: list[Item] = []
    for group, strip, y, opens_band in laid:
        stamped = strip.master.stamped(names[group], piece_stamp(ctx, group + 1))
        items.append(moved(stamped, area.x, area.y + y - strip.top))
        top = area.y + max(0, y - _room_above(strip))
        if opens_band and _room_above(strip):
            items.append(moved(names[group], area.right - STAMP_WIDTH / 2 + 1, top + 2.3))
        if opens_band and group != laid[0].group:
            line = [(ctx.margin, top - _BETWEEN / 3), (ctx.paper[0] - ctx.margin, top - _BETWEEN / 3)]
            items.append(Group((cut(polyline(line)),), label="between-groups"))
    first, last = min(names), max(names)
    if first == last:
        whose = names[first]
    elif last - first < len(names):
        whose = name_stamp(ctx, say("class.groups", first=first + 1, last=last + 1))
    else:
        whose = name_stamp(ctx, ", ".join(say("class.mark", n=group + 1) for group in sorted(names)))
    return sorted(names), Page(*ctx.paper, (*items, Group(footer.stamped(whose), label="footer")))
