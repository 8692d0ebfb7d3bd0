"""The keys of a theme file. A file becomes nested dicts, with tuples for its lists."""

from __future__ import annotations

from typing import get_args

from boardgen.model import limits
from boardgen.reading import spelling
from boardgen.reading.spelling import squash
from boardgen.reading.values.assets import COLOR, Asset
from boardgen.reading.values.kinds import Kind, ListOf, choice, flag, number
from boardgen.themes.surroundings import Pattern, PlateShape
from boardgen.themes.theme_values import FONT, PAINT, PICTURE, SYMBOL, ThemePart, Two, color_names, measure

_SQUARE_KINDS = (
    "again",
    "forward",
    "back",
    "wait",
    "trap",
    "pay",
    "gain",
    "ask",
    "card",
    "swap",
    "stop",
    "note",
    "crossing",
)
_ICON_KINDS = (*_SQUARE_KINDS, "start", "finish", "counter", "joker", "pot")
_RIMS = ListOf(
    ThemePart(
        {
            "inset": measure(0, 12),
            "fill": PAINT,
            "line": PAINT,
            "width": measure(0.05, 12),
            "dash": measure(0, 10),
        },
        "{line: frame, width: 0.5}",
        optional=("fill", "line"),
    ),
    8,
)
_SCENERY = ListOf(
    ThemePart(
        {
            "picture": PICTURE,
            "width": Two(2, 150, "10-20"),
            "count": number(0, 50),
            "place": choice("open", "beside", "corners", "edge"),
            "near": Two(0, 1, "[0.9, 0.1]", span=False),
            "levels": Two(0, 1, "[0.3, 1]"),
            "texture": flag(),
        },
        "{picture: meadow/tree, width: 10-20}",
        required="picture",
    ),
    40,
)
_LAYER = ThemePart(
    {
        "pattern": choice(*get_args(Pattern)),
        "color": PAINT,
        "shade": measure(-1, 1),
        "size": measure(0.1, 300),
        "level": measure(0, 1),
        "count": number(1, 2000),
        "picture": PICTURE,
    },
    "{pattern: dots, color: white}",
)
_STYLE = {
    "corner": measure(0, 8),
    "shadow": measure(0, 3),
    "edge": choice("single", "double", "glow"),
    "badge": choice("circle", "square", "plain"),
    "title": choice("outlined", "shadowed", "plain"),
    "arrow": choice("solid", "dashed", "dotted"),
}
_PLATE = ThemePart(
    {
        "shape": choice(*get_args(PlateShape)),
        "rims": _RIMS,
        "ends": PICTURE,
        "crest": PICTURE,
        "scenery": _SCENERY,
    },
    "{shape: oval}",
    optional=("rims", "ends", "crest", "scenery"),
)
_FRAME = {"width": measure(0, 12), "radius": measure(0, 15), "rims": _RIMS, "repeat": PICTURE, "corner": PICTURE}
_STROKES = ("edge", "divider", "arrow", "fine", "scenery")

THEME = ThemePart(
    {
        "extends": Asset(lambda typed, reading, where: (typed, where), "meadow"),
        "colors": ThemePart(dict.fromkeys(color_names().values(), COLOR), "{accent: red}"),
        "tracks": ListOf(COLOR, 12),
        "fonts": ThemePart({"body": FONT, "title": FONT, "title_weight": number(100, 1000)}, "{title: lobster}"),
        "strokes": ThemePart(dict.fromkeys(_STROKES, measure(0.05, 3)), "{edge: 0.7}"),
        "style": ThemePart(_STYLE, "{edge: double}"),
        "icons": ThemePart(dict.fromkeys(_ICON_KINDS, PICTURE), "{finish: star}", optional=_SQUARE_KINDS),
        "pawns": ListOf(PICTURE, limits.PLAYERS),
        "centre": PICTURE,
        "tiles": ListOf(PICTURE, limits.ENTRIES),
        "fill_squares": flag(),
        "player_colors": ListOf(COLOR, limits.PLAYERS),
        "player_symbols": ListOf(SYMBOL, limits.PLAYERS, spelling.parts),
        "ground": ListOf(_LAYER, 12),
        "frame": ThemePart(_FRAME, "{width: 2}", optional=("rims", "repeat", "corner")),
        "plate": _PLATE,
        "sky_plate": _PLATE,
        "horizon": measure(0, 1),
        "scenery": _SCENERY,
        "trimmings": ListOf(PICTURE, limits.ENTRIES),
    },
    optional=("centre", "ground", "scenery", "trimmings"),
)


def is_theme_key(word: str) -> bool:
    return squash(word) in _WORDS


def _words(kind: Kind) -> set[str]:
    if isinstance(kind, ListOf):
        return _words(kind.item)
    keys = kind.by_name.values() if isinstance(kind, ThemePart) else ()
    return {word for key in keys for word in (squash(key.name), *_words(key.kind))}


_WORDS = _words(THEME)
