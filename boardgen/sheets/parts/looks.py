"""The colour and picture of each square, the same on the board, in the legend and on the rule sheet."""

from __future__ import annotations

import colorsys
from collections.abc import Sequence
from typing import NamedTuple

from boardgen.drawing.color import WHITE, channels, readable_on
from boardgen.layout import form_of
from boardgen.layout.placement import JumpStyle
from boardgen.model.board import Route
from boardgen.model.effects import Ask, Draw, Effects, GoTo, Move, MoveAgain, SwapWith, Trap
from boardgen.model.paths import SidePath
from boardgen.model.text import Icon
from boardgen.model.track import Track
from boardgen.sheets.context import Context
from boardgen.sheets.parts.color_symbols import symbol_name
from boardgen.sheets.stock_icons import own_icon
from boardgen.sheets.topic_looks import asked_topic

# OpenMoji's animals and vehicles, which look to the left where they are seen from the side.
_FACING_LEFT = (
    (0x1F400, 0x1F42C),
    (0x1F681, 0x1F6A4),
    (0x1F6B2, 0x1F6B6),
    (0x1F980, 0x1F9AE),
    (0x1F3C3, 0x1F3CE),
    (0x1FABF, 0x1FABF),
)
_CLIMBERS: dict[str, JumpStyle] = {"snake": "snake", "🐍": "snake", "ladder": "ladder", "🪜": "ladder"}
_MOVEMENT_KINDS = {
    GoTo: "forward",
    Move: "forward",
    MoveAgain: "again",
    Trap: "trap",
    Ask: "ask",
    Draw: "card",
    SwapWith: "swap",
}


class Look(NamedTuple):
    kind: str
    """The name of its colour in the theme's palette."""
    fill: str
    """For a shape with the role `area`."""
    text: str
    """A colour that can be read on `fill`, in the ink that is being used."""
    icon: Icon | None
    stand_in: bool
    """Whether the icon is the theme's for this kind of square, rather than the square's own."""
    pose: int
    """How many earlier squares have the same icon."""
    backward: bool
    """Whether it sends a piece back."""
    paint: str | None = None
    """The colour whose symbol it shows."""


def square_look(ctx: Context, track: Track, number: int) -> Look:
    square, route, palette = track.square(number), ctx.game.route(track), ctx.theme.palette
    kind = _square_kind(ctx, track, number)
    deck = ctx.game.decks[draw.deck] if isinstance(draw := square.effects.movement, Draw) else None
    topic = asked_topic(ctx.game, square.effects.movement)
    pile = deck or topic
    paint = track.colors.get(number)
    if kind in ("crossing", "finish") or (kind == "start" and not track.ring):
        chosen = square.color or (pile.color if pile else None)
        # They keep their own look, and show a colour only where a move depends on it.
        paint = paint if kind == "crossing" or (kind == "finish" and track.finish != "reach") else None
    else:
        chosen = square.color or paint or (pile.color if pile else None)
    if kind in ("plain", "note") and (path := track.path_of(number)):
        fill = chosen or pastel(path_color(ctx, path), 0.88)
    elif kind == "plain" and len(ctx.game.tracks) > 1:
        fill = chosen or pastel(track_color(ctx, track), 0.77 if number % 2 else 0.85)
    elif kind == "start" and len(ctx.game.tracks) > 1 and not route.crossing(number):
        fill = chosen or track_color(ctx, track)
    elif kind == "ask" and _is_the_riskier(track, square.effects):
        fill = chosen or palette.swap
    elif kind == "crossing" and chosen:
        fill = pastel(chosen, 0.8)
    else:
        fill = chosen or getattr(palette, "plain_alt" if kind == "plain" and number % 2 == 0 else kind)
    icon = square.icon or (deck.icon if deck else None)
    style = jump_style(ctx, track, number)
    usual = ctx.theme.icons.get(kind) if style == "arrow" else own_icon(style)
    usual = topic.icon if topic and kind == "ask" else usual
    if square.text or kind == "wait" or (kind == "again" and isinstance(square.effects.movement, MoveAgain)):
        usual = None  # words need the room; one hourglass more would miscount the turns; dice mean a new throw
    if kind == "crossing":  # it is one square, so it has one picture; if it has none of its own, its signs fill it
        sides = [ctx.game.track(key).square(n) for key, n in crossing_squares(ctx, track, number).items()]
        icon = next((side.icon for side in sides if side.icon), None)
        usual = None if any(side.acts for side in sides) else ctx.theme.icons.get(kind)
    return Look(
        kind=kind,
        fill=fill,
        text=text_on(ctx, fill, palette.number if kind == "plain" else palette.ink),
        icon=icon or usual,
        stand_in=icon is None,
        pose=sum(n < number and other.icon == icon for n, other in track.squares.items())
        if icon and len(icon.files) > 1
        else 0,
        backward=leads_back(square.effects, route, number),
        paint=paint if paint and symbol_name(ctx.game, paint) else None,
    )


def _is_the_riskier(track: Track, effects: Effects) -> bool:
    """Whether a wrong answer costs something here, while on other squares it costs nothing."""
    asks = (each.effects.movement for each in track.squares.values())
    is_risky = isinstance(effects.movement, Ask) and bool(effects.movement.wrong)
    return is_risky and any(isinstance(ask, Ask) and not ask.wrong for ask in asks)


def crossing_squares(ctx: Context, track: Track, number: int) -> dict[str, int]:
    """What each track calls this place, in the order of the game's tracks."""
    squares = ctx.game.route(track).places[number].squares
    return {each.key: squares[each.key] for each in ctx.game.tracks if each.key in squares}


def jump_style(ctx: Context, track: Track, number: int) -> JumpStyle:
    """A jump is what its icon says. With no icon, it is a snake or a ladder on a grid, and elsewhere an arrow."""
    square = track.square(number)
    if not isinstance(jump := square.effects.movement, GoTo) or jump.target == "next":
        return "arrow"
    if square.icon:
        return _CLIMBERS.get(square.icon.name, "arrow")
    if form_of(ctx.game, track) != "grid" or square.text:
        return "arrow"
    return "ladder" if ctx.game.route(track).gap(number, track.destination(jump, number)) > 0 else "snake"


def pastel(color: str, lightness: float) -> str:
    """A light shade that keeps its glow, where mixing with white would turn brown to grey."""
    hue, _, saturation = colorsys.rgb_to_hls(*channels(color))
    shade = colorsys.hls_to_rgb(hue, lightness, min(0.72, saturation * 1.35))
    return "#" + bytes(round(255 * channel) for channel in shade).hex()


def mirrored(icon: Icon, leftwards: bool) -> bool:
    """Whether a picture must be flipped to face that way. Only creatures and vehicles are, and never a user's."""
    if icon.source == "openmoji":
        code = int(icon.files[0].name.split(".")[0].split("-")[0], 16)
        return not leftwards and any(first <= code <= last for first, last in _FACING_LEFT)
    return leftwards and icon.source == "own" and len(icon.files) > 1


def text_on(ctx: Context, fill: str, dark: str | None = None) -> str:
    """Dark or white, whichever can be read on an area of this colour. With less ink every area is light."""
    dark = dark or ctx.theme.palette.ink
    return readable_on(fill, dark, WHITE) if ctx.ink == "color" else dark


def track_color(ctx: Context, track: Track) -> str:
    """The track's own colour, or else the next of the theme's that is not like one that another track names."""
    if track.color:
        return track.color
    spare = _unlike_first(ctx, [each.color for each in ctx.game.tracks if each.color])
    return spare[[each.key for each in ctx.game.tracks if not each.color].index(track.key) % len(spare)]


def path_color(ctx: Context, path: SidePath) -> str:
    """Its own, or else the next of the theme's that is not like a track's or one that another path names."""
    if path.color:
        return path.color
    tracks = ctx.game.tracks
    paths = [each for track in tracks for each in track.paths]
    named = [each.color for each in paths if each.color] + [
        track_color(ctx, each) for each in tracks if len(tracks) > 1
    ]
    spare = _unlike_first(ctx, named)
    return spare[[each.squares for each in paths if not each.color].index(path.squares) % len(spare)]


def _unlike_first(ctx: Context, named: Sequence[str]) -> list[str]:
    hues = [_hue(color) for color in named]
    return sorted(
        ctx.theme.tracks, key=lambda color: any(abs((_hue(color) - hue + 0.5) % 1 - 0.5) < 0.1 for hue in hues)
    )


def _hue(color: str) -> float:
    return colorsys.rgb_to_hls(*channels(color))[0]


def leads_back(effects: Effects, route: Route, origin: int | None) -> bool:
    match movement := effects.movement:
        case GoTo(target=int(target)):
            return origin is not None and route.gap(origin, target) < 0
        case GoTo():
            return movement.target == "start"
        case Move(steps=steps):
            return steps < 0
        case MoveAgain(direction=direction):
            return direction == "backward"
    return False


def _square_kind(ctx: Context, track: Track, number: int) -> str:
    """Which of the theme's kinds a square is, by the most striking thing that it does."""
    square, route = track.square(number), ctx.game.route(track)
    if number == route.start:
        return "start"
    if number == route.finish:
        return "finish"
    if route.crossing(number):
        return "crossing"
    own = square.effects
    for effects in (own, own.if_alone, square.passing, *square.sent_by.values()):
        if effects and (kind := _effects_kind(effects, route, number)):
            return kind
    if square.stop:
        return "stop"
    return "note" if square.acts or square.name or square.icon or square.text else "plain"


def _effects_kind(effects: Effects, route: Route, number: int) -> str | None:
    if leads_back(effects, route, number):
        return "back"
    if effects.movement is not None:
        return _MOVEMENT_KINDS[type(effects.movement)]
    applies = {
        "wait": effects.miss_turns,
        "again": effects.roll_again,
        "pay": effects.pay,
        "gain": effects.gives or effects.rival_moves < 0,
        "back": effects.rival_moves,
    }
    return next((kind for kind, value in applies.items() if value), None)
