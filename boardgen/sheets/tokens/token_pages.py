"""Lays the pieces of a game out on pages."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from boardgen.drawing.plane import Box
from boardgen.drawing.scene import Group, Item, Page
from boardgen.drawing.shapes import moved, polyline
from boardgen.drawing.text.lettering import Style
from boardgen.sheets.context import Context
from boardgen.sheets.parts.cutting import cut, fold, free_area, sheet
from boardgen.sheets.parts.furniture import STAMP_WIDTH
from boardgen.sheets.parts.headline import page_title
from boardgen.sheets.reading_order import as_read
from boardgen.sheets.tokens.flats import PITCH, flat_grids
from boardgen.sheets.tokens.folding import NARROWEST, pawn_steps
from boardgen.sheets.tokens.packing import GAP, HEADING, Heading, Load, columns_in, pack
from boardgen.sheets.tokens.pawns import WIDTH, pawn_blocks, pawn_width
from boardgen.sheets.tokens.piece_words import pawn_words, rival_words
from boardgen.sheets.tokens.reminders import reminder_grids
from boardgen.sheets.tokens.supplies import supplies
from boardgen.sheets.tokens.throwing.dice_kinds import thrower_blocks
from boardgen.sheets.tokens.throwing.draw_piles import pile_grids
from boardgen.sheets.type_sizes import is_large_print

_TITLE = 14.0
_ROOMY_STEPS, _LOW_STEPS = 60.0, 24.0
"""The least width of the folding pictures in large print, and their height when they stand in a row."""
_IN_A_CAMP = 13.0
_FOR_SMALL_HANDS = 30.0


def token_sheets(ctx: Context, square_mm: float, piles: bool = True) -> list[Page]:
    """Every piece for the most players that the game allows, with pawns that stand on a square of this size.

    Without `piles`, the cards that stand in for dice are left to `pile_sheets`.
    """
    area = piece_area(ctx)
    sizes = {pawn_width(square_mm, most): None for most in (_widest(ctx, 24), _widest(ctx, WIDTH))}
    loads: list[Load] = []
    for width in sizes:  # smaller pawns only if they save a page
        tried = _loads(ctx, square_mm, None, width, partial(_heading, ctx, 0), _TITLE, piles)
        loads = tried if not loads or len(tried) < len(loads) else loads
        if len(loads) == 1:
            break
    loads[0].items.insert(0, _title(ctx, area.width))
    name = ctx.words.say("pieces.sheet")
    return [
        sheet(ctx, as_read(ctx, [moved(load.items, area.x, area.y)]), name, first=load is loads[0]) for load in loads
    ]


def group_loads(ctx: Context, square_mm: float, players: int, piles: bool = True) -> list[Load]:
    """The pieces for one group of a class, page by page, each drawn from the corner of `piece_area`.

    A spot labelled "stamp" is kept free at the top, across from the first heading.
    """
    loads = _loads(
        ctx,
        square_mm,
        players,
        pawn_width(square_mm, _widest(ctx, WIDTH)),
        partial(_heading, ctx, STAMP_WIDTH),
        0,
        piles,
    )
    area = piece_area(ctx)._replace(x=0)
    spot = Group((), (1, 0, 0, 1, area.width - STAMP_WIDTH / 2 + 1, 2.3), label="stamp")
    return [replace(load, items=list(as_read(ctx, [*load.items, spot], area))) for load in loads]


def _widest(ctx: Context, usual: float) -> float:
    """Pawns that wait in a yard or a tray must fit its spots. Small children get the largest, whatever the paper."""
    game = ctx.game
    if game.tracks[0].shared:
        return min(usual, _IN_A_CAMP)
    return _FOR_SMALL_HANDS if game.together or any(track.words for track in game.tracks) else usual


def piece_area(ctx: Context) -> Box:
    """The middle of the page, a whole number of counters wide."""
    area = free_area(ctx)
    return area.inset(max(0, area.width - columns_in(area.width, PITCH) * PITCH) / 2, 0)


def _loads(
    ctx: Context, square_mm: float, players: int | None, pawn: float, heading: Heading, top: float, piles: bool
) -> list[Load]:
    """The folding pictures go wherever they cost no paper: beside the pawns, or else after the dice."""
    area, stock = piece_area(ctx), supplies(ctx.game, players)
    pawns = pawn_blocks(ctx, stock, pawn, area.width, " · ".join((pawn_words(ctx, stock), *rival_words(ctx))))
    dice = thrower_blocks(ctx, stock)
    beside = area.width - pawns[-1].width - GAP
    between = beside - sum(block.width + GAP for block in dice[:1])
    after = area.width - sum(block.width + GAP for block in dice)
    height, narrowest = max(pawns[-1].height, 57), _ROOMY_STEPS if is_large_print(ctx) else NARROWEST
    if len(dice) == 1 and between >= narrowest:
        blocks = [*pawns, pawn_steps(ctx, min(100, between), height), *dice]
    elif (
        len(dice) == 1 and between >= -GAP and not is_large_print(ctx)
    ):  # the die goes beside the pawns, and the pictures take a low row of their own
        blocks = [*pawns, *dice, pawn_steps(ctx, area.width, _LOW_STEPS, ctx.words.say("pieces.how.pawn"))]
    elif beside >= max(narrowest, min(after, 60)):
        blocks = [*pawns, pawn_steps(ctx, min(100, beside), height), *dice]
    else:
        width = min(105, after) if after >= narrowest else 80
        blocks = [*pawns, *dice, pawn_steps(ctx, width, 57, ctx.words.say("pieces.how.pawn"))]
    grids = flat_grids(ctx, stock, area.width, square_mm)
    reminders = reminder_grids(ctx, stock.players, area.width, area.height - HEADING)
    cards = pile_grids(ctx, stock) if piles else []
    return pack([*blocks, *cards, *grids, *reminders], area.width, area.height, heading, top)


def _heading(ctx: Context, keep_free: float, words: str, width: float) -> Item:
    style = Style(size=10, weight=800, color=ctx.theme.palette.ink)
    room = width - keep_free if width > 60 else width
    return ctx.lettering.fit(words, Box(0, 0, room, HEADING - 2.4), style, 4, "left", leading=1).item


def _title(ctx: Context, width: float) -> Item:
    """The game's name on the left; on the right, what the two kinds of line mean."""
    theme, lettering = ctx.theme, ctx.lettering
    small = Style(size=7.5, weight=600, color=theme.palette.soft_ink)
    key_width = min(76, width * (0.5 if is_large_print(ctx) else 0.4))
    box = Box(0, 0.5, width - key_width - 3, _TITLE - 3)
    items: list[Item] = [page_title(ctx, box, 24)]
    key = _key(ctx, small)
    scale = min(1, key_width / key[1])
    items.append(moved(key[0], width - key[1] * scale, 2.6, scale))
    if not is_large_print(ctx):
        tip = Box(width - key_width, 5, key_width, 6.4)
        items.append(lettering.fit(ctx.words.say("pieces.tip"), tip, small, 4, "right", "top").item)
    return Group(tuple(items))


def _key(ctx: Context, style: Style) -> tuple[Sequence[Item], float]:
    """A sample of each kind of line with its word, and how wide they are together."""
    items: list[Item] = []
    x = 0.0
    for word in ("cut", "fold"):
        line = ((x, 0.0), (x + 9.6, 0.0))
        text = ctx.words.say(f"pieces.{word}")
        items += [cut(polyline(line)) if word == "cut" else fold([line]), ctx.lettering.line(text, x + 11, 0.8, style)]
        x += 15 + ctx.lettering.width(text, style)
    return items, x - 4
