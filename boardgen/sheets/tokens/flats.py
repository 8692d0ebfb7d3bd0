"""The pieces that lie flat: counters, jokers, lap markers and bet markers. All are squares that share their cuts."""

from math import ceil

from boardgen.drawing.color import WHITE, mix
from boardgen.drawing.plane import Box
from boardgen.drawing.scene import Group, Item, Shape
from boardgen.drawing.shapes import circle, moved, rect
from boardgen.drawing.text.lettering import Style
from boardgen.model.game import Counter
from boardgen.model.text import Icon
from boardgen.sheets.context import Context
from boardgen.sheets.parts.cutting import stamp_spot
from boardgen.sheets.parts.people import owner
from boardgen.sheets.parts.seat_marks import symbol
from boardgen.sheets.tokens.packing import Cutout, Grid, columns_in
from boardgen.sheets.tokens.piece_words import bet_words, flat_words
from boardgen.sheets.tokens.supplies import Heap, Supplies
from boardgen.themes import SeatLook

PITCH = 19.0
_LEAST_PITCH = 14.0
_CELL = Box(0, 0, PITCH, PITCH)


def flat_grids(ctx: Context, stock: Supplies, width: float, square_mm: float) -> list[Grid]:
    """Counters that are bet lie on the board, so they are made small enough for a square, as far as fingers allow."""
    names = flat_words(ctx, stock)
    pitch = PITCH
    if stock.bet_markers:
        pitch = width / min(columns_in(width, _LEAST_PITCH), ceil(width / min(PITCH, square_mm) - 1e-6))
    grids = [_jokers(ctx, stock, names.pop(0))] if stock.jokers else []
    return [*grids, _counters(ctx, stock, names, pitch, columns_in(width, pitch)), _bets(ctx, stock, square_mm)]


def flat_samples(ctx: Context, stock: Supplies) -> list[list[Cutout]]:
    """A few pieces for each of `flat_words`, and then for `bet_words`."""
    kinds: list[list[Group]] = []
    if stock.jokers:
        kinds.append([_joker(ctx, value, rank) for rank, value in enumerate(list(dict.fromkeys(stock.jokers))[:3])])
    if laps := stock.lap_markers:
        kinds.append([_lap_marker(ctx, min(laps.pieces), laps)])
    for kind, (counter, heap) in enumerate(stock.counters):
        kinds.append([_counter(ctx, counter, kind, value, heap) for value in ([*heap.pieces] * 2)[:3]])
    edge = rect(_CELL, 1)
    line = Shape(edge, stroke=ctx.theme.palette.ink, width=0.4)
    framed = [[Group((Shape(edge, WHITE), Group(_bare(piece), clip=edge), line)) for piece in each] for each in kinds]
    for track in [track for track in ctx.game.tracks if ctx.game.bet_squares(track)][:1]:
        owners = (owner(ctx, track, seat, stock.players) for seat in range(min(3, stock.players)))
        framed.append([Group(bet_marker(ctx, each, PITCH)) for each in owners])
    return [[Cutout(PITCH, PITCH, piece) for piece in each] for each in framed]


def _bare(piece: Group) -> tuple[Item, ...]:
    """Without the spot for a group's number."""
    return piece.items[:1]


def _lap_marker(ctx: Context, value: int, heap: Heap) -> Group:
    face = _face(ctx, ctx.theme.icons["start"], ctx.theme.palette.gain, None if heap.singles else value)
    return _piece(face, f"lap:{value}")


def _jokers(ctx: Context, stock: Supplies, name: str) -> Grid:
    jokers = {value: _joker(ctx, value, rank) for rank, value in enumerate(dict.fromkeys(stock.jokers))}
    return Grid(PITCH, [(name, [jokers[value] for value in stock.jokers])])


def _counters(ctx: Context, stock: Supplies, names: list[str], pitch: float, columns: int) -> Grid:
    """Lap markers and counters. Each kind of counter has a twentieth spare, and spares fill the last row."""
    kinds: list[list[Item]] = []
    if laps := stock.lap_markers:
        kinds.append([])
        for value, count in laps.pieces.items():
            kinds[-1] += [_lap_marker(ctx, value, laps)] * count
    for kind, (counter, heap) in enumerate(stock.counters):
        cells: list[Item] = []
        for value, count in sorted(heap.pieces.items(), reverse=True):
            cells += [_counter(ctx, counter, kind, value, heap)] * count
        spares = max(2, ceil(len(cells) / 20))
        if kind == len(stock.counters) - 1:
            spares += -(sum(map(len, kinds)) + len(cells) + spares) % columns
        names[len(kinds)] = ctx.words.say("pieces.spares", pieces=names[len(kinds)], n=spares)
        kinds.append(cells + cells[-1:] * spares)
    if pitch != PITCH:
        kinds = [[moved(cell, scale=pitch / PITCH) for cell in cells] for cells in kinds]
    return Grid(pitch, list(zip(names, kinds, strict=True)))


def _piece(items: list[Item], label: str) -> Group:
    return Group((Group(tuple(items), key=label), stamp_spot(PITCH - 2.6, PITCH - 1.5)), label=label)


def _face(ctx: Context, icon: Icon, color: str, value: int | None, own_color: str | None = None) -> list[Item]:
    """A picture on a pale ground, with its value over it if it has one."""
    recolor = {ctx.theme.key_color: own_color} if own_color else None
    items: list[Item] = [
        Shape(rect(_CELL), mix(color, WHITE, 0.55), role="backdrop"),
        ctx.icon(icon, _CELL.inset(1.7), recolor=recolor),
    ]
    if value is not None:
        style = Style(size=13, weight=900, color=ctx.theme.palette.ink)
        width = min(PITCH - 4, max(7.5, ctx.lettering.width(str(value), style) + 2.5))
        badge = Box((PITCH - width) / 2, 6.3, width, 6.4)
        items.append(Shape(rect(badge, 3.2), WHITE, style.color))
        items.append(ctx.lettering.fit(str(value), badge.inset(0.8, 0), style, 3).item)
    return items


def _counter(ctx: Context, counter: Counter, kind: int, value: int, heap: Heap) -> Group:
    """Where several kinds could be mixed up, each carries its name."""
    theme, icon = ctx.theme, counter.icon or ctx.theme.icons["counter"]
    color = counter.color or theme.palette.finish
    grounds = (theme.palette.again, theme.palette.forward, theme.palette.gain, theme.palette.pay, theme.palette.card)
    ground = grounds[(kind + sorted(heap.pieces).index(value)) % len(grounds)]
    if counter.color and heap.singles:
        ground = mix(counter.color, WHITE, 0.4)
    back, *front = _face(ctx, icon, ground, None if heap.singles else value, color)
    if sum(other.icon == counter.icon for other in ctx.game.counters) > 1:
        style = Style(size=6.5, weight=700, color=theme.palette.ink)
        name = ctx.words.counter(counter.key, value)
        words = ctx.lettering.fit(name, Box(1, 0.7, PITCH - 2, 3.6), style, 4, leading=0.9, where=counter.name.where)
        front = [moved(front, PITCH * 0.09, 3, 0.82), words.item]
    return _piece([back, *front], f"counter:{counter.key}:{value}")


def _joker(ctx: Context, value: int, rank: int) -> Group:
    palette = ctx.theme.palette
    color = (palette.forward, palette.gain, palette.pay, palette.card, palette.wait)[rank % 5]
    style = Style(size=17, weight=900, color=palette.ink)
    items: list[Item] = [
        Shape(rect(_CELL), color, role="backdrop"),
        Shape(rect(_CELL.inset(1.3), 2), palette.panel, role="backdrop"),
        ctx.icon(ctx.theme.icons["joker"], Box(2, 1.6, PITCH - 4, 9.6)),
        ctx.lettering.fit(f"{value:+}", Box(3, 10.6, PITCH - 6.6, 7), style, 5, leading=1).item,
    ]
    return _piece(items, f"joker:{value}")


def _bets(ctx: Context, stock: Supplies, square_mm: float) -> Grid:
    """Small enough to lie on a square beside a pawn, in the colour and symbol of their owner's pawn."""
    pitch = PITCH * (2 / 3 if square_mm >= 14 else 1 / 2)
    cells: list[Item] = []
    for track in ctx.game.tracks:
        for seat in range(stock.players if ctx.game.bet_squares(track) else 0):
            marker = bet_marker(ctx, owner(ctx, track, seat, stock.players), pitch)
            label = f"bet:{track.key}:{seat + 1}"
            spot = stamp_spot(pitch - 2.2, pitch - 1.2)
            cells += [Group((Group(marker, key=label), spot), label=label)] * stock.bet_markers
    return Grid(pitch, [(words, cells) for words in bet_words(ctx, stock)])


def bet_marker(ctx: Context, player: SeatLook, pitch: float) -> tuple[Item, ...]:
    box = Box(0, 0, pitch, pitch)
    return (
        Shape(circle(box.centre, pitch * 0.4), player.color),
        symbol(ctx, player, box.inset(pitch * 0.25)),
    )
