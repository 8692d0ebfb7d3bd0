"""The keys of a theme file, and how each value is read. A file becomes nested dicts, with tuples for its lists."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, fields
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from boardgen.drawing.fonts import FAMILIES
from boardgen.frozen import frozen
from boardgen.game import assets, limits, spelling
from boardgen.game.assets import COLOR, Asset
from boardgen.game.entries import Gap
from boardgen.game.kinds import Kind, ListOf, Reading, Value, bare, choice, flag, number, report_twice
from boardgen.game.model import Icon
from boardgen.game.report import Mistake, did_you_mean, shown
from boardgen.game.spelling import squash
from boardgen.game.syntax.nodes import Items, Node, Pairs, Scalar
from boardgen.icons import plain_name
from boardgen.problems import Where
from boardgen.resources import TEMPLATES
from boardgen.sheets.theme.model import Palette

ART = TEMPLATES / "art"
_ICON_KINDS = (
    *("again", "forward", "back", "wait", "trap", "pay", "gain", "ask", "card", "swap", "stop", "note", "crossing"),
    *("start", "finish", "counter", "joker", "pot"),
)
_SPELLINGS = {"colours": "colors", "colour": "color", "center": "centre", "playercolours": "playercolors"}


@cache
def art_colors() -> dict[str, str]:
    """The colours that our drawings are made of, by name."""
    text = (ART / "palette.yaml").read_text(encoding="utf-8")
    return dict(yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader)))


def color_names() -> list[str]:
    """All that `colors` can change, in a theme or in a game."""
    return [*(each.name for each in fields(Palette)), "sky", "pond", *(name for name in art_colors() if name != "key")]


@frozen
class Named:
    """One of `colors`, whose value is known once every file has been read."""

    name: str


@dataclass
class Fields(Kind):
    """A mapping with these keys. A key whose value is `none` gets None, if it is `optional`."""

    keys: Mapping[str, Kind]
    example: str = ""
    optional: tuple[str, ...] = ()
    required: str | None = None

    def read(self, node: Node, key: str, reading: Reading) -> dict[str, Any] | Gap:
        if isinstance(node, Scalar) and node.empty:
            return Gap.BLANK
        if not isinstance(node, Pairs):
            raise self.misfit(node, key)
        names = {squash(name): name for name in self.keys}
        seen: dict[str, Where] = {}
        values: dict[str, Any] = {}
        errors = reading.report.errors
        for pair in node.pairs:
            word, where = bare(pair.key) if isinstance(pair.key, Scalar) else "?", pair.key.where
            name = names.get(_SPELLINGS.get(squash(word), squash(word)))
            if name is None:
                message = f"{shown(word)} is not a key that boardgen knows in {f'`{key}`' if key else 'a theme'}."
                reading.report.error("unknown-key", where, message, did_you_mean(word, self.keys))
            elif name in seen:
                report_twice(shown(word), where, seen[name], reading.report)
            else:
                seen[name] = where
                values |= self._value(name, pair.value, where, reading)
        if self.required and self.required not in values and reading.report.errors == errors:
            raise Mistake(f"`{self.required}` is missing here.", f"Write it like this: `{self.example}`.")
        return values

    def _value(self, name: str, node: Node, where: Where, reading: Reading) -> dict[str, Any]:
        kind = self.keys[name]
        entry = kind.entry(node, where, name, reading)
        if isinstance(entry.value, list):
            return {name: tuple(item.value for item in entry.value if item.given)}
        if entry.value is Gap.CLEARED:
            if name in self.optional:
                return {name: () if isinstance(kind, ListOf) else None}
            advice = f"Leave the line out, or write it like this: `{name}: {kind.example}`."
            reading.report.error("bad-value", where, f"`{name}` cannot be `none`.", advice)
        return {name: entry.value} if entry.given else {}


def _measured(text: str, key: str, least: float, most: float) -> float:
    found = re.fullmatch(r"(-?(?:\d{1,6}(?:[.,]\d{0,9})?|\.\d{1,9})) ?(?:mm)?", spelling.plain(text))
    if not found or not least <= (value := float(found[1].replace(",", "."))) <= most:
        raise Mistake(f"`{key}` cannot be {shown(text)}.", f"Use a number from {least:g} to {most:g}.")
    return value


def _measure(least: float, most: float) -> Value:
    return Value(lambda text, key: _measured(text, key, least, most), {}, f"{min(max(1, least), most):g}")


@dataclass
class _Two(Kind):
    """`[a, b]`. A `span` may also be `a-b`, or one number for both."""

    least: float
    most: float
    example: str = ""
    span: bool = True

    def read(self, node: Node, key: str, reading: Reading) -> tuple[float, float]:
        texts: list[str] = []
        if isinstance(node, Items):
            texts = [bare(item) if isinstance(item, Scalar) else "?" for item in node.items]
        elif isinstance(node, Scalar) and self.span and not node.empty:
            texts = re.split(r"(?<=\d) ?(?:-|to) ?", spelling.plain(node.text))
        if len(texts) not in (2, 1 if self.span else 2):
            raise Mistake(f"`{key}` needs two numbers.", f"Write it like this: `{key}: {self.example}`.")
        first, last = (_measured(texts[index], key, self.least, self.most) for index in (0, -1))
        return (last, first) if self.span and first > last else (first, last)


def _paint(typed: str, reading: Reading, where: Where) -> str | Named:
    names = {squash(name): name for name in color_names()}
    if name := names.get(squash(typed)):
        return Named(name)
    try:
        return assets.color(typed)
    except Mistake as mistake:
        raise Mistake(mistake.message, did_you_mean(typed, names.values(), mistake.suggestion)) from None


@cache
def own_scenery() -> dict[str, Path]:
    """Our drawings for themes, by names such as `meadow/tree`."""
    found = {f"{path.parent.name}/{path.stem}": path for path in ART.glob("*/*.svg")}
    return {name: found[name] for name in sorted(found) if not name.startswith(("icons/", "symbols/"))}


def _picture(typed: str, reading: Reading, where: Where) -> Icon:
    if path := own_scenery().get(typed.casefold().replace("\\", "/")):
        return Icon(typed, "own", (path,), where)
    if "/" in typed and "." not in typed:
        advice = did_you_mean(typed, own_scenery(), "Give a picture file's name with its ending, such as `tree.png`.")
        raise Mistake(f"There is no picture called {shown(typed)}.", advice)
    return assets.icon(typed, reading, where)


@cache
def _symbols() -> dict[str, Path]:
    return {path.stem: path for path in sorted((ART / "symbols").glob("*.svg"))}


def _symbol(typed: str, reading: Reading, where: Where) -> Icon:
    symbols = _symbols()
    if (name := plain_name(typed)) not in symbols:
        raise Mistake(f"There is no symbol called {shown(typed)}.", did_you_mean(typed, symbols))
    return Icon(name, "own", (symbols[name],))


def _font(typed: str, reading: Reading, where: Where) -> str | Path:
    if plain_name(typed) in FAMILIES:
        return plain_name(typed)
    if "." in typed:
        return reading.find(typed, "font").path
    advice = f"Use one of {', '.join(FAMILIES)}, or the name of a .ttf or .otf file."
    raise Mistake(f"There is no font called {shown(typed)}.", did_you_mean(typed, FAMILIES, advice))


_PAINT, _PICTURE, _FONT = Asset(_paint, "accent"), Asset(_picture, "meadow/tree"), Asset(_font, "nunito")
_RIMS = ListOf(
    Fields(
        {
            "inset": _measure(0, 12),
            "fill": _PAINT,
            "line": _PAINT,
            "width": _measure(0.05, 12),
            "dash": _measure(0, 10),
        },
        "{line: frame, width: 0.5}",
        optional=("fill", "line"),
    ),
    8,
)
_SCENERY = ListOf(
    Fields(
        {
            "picture": _PICTURE,
            "width": _Two(2, 150, "10-20"),
            "count": number(0, 50),
            "place": choice("open", "beside", "corners", "edge"),
            "near": _Two(0, 1, "[0.9, 0.1]", span=False),
            "levels": _Two(0, 1, "[0.3, 1]"),
            "texture": flag(),
        },
        "{picture: meadow/tree, width: 10-20}",
        required="picture",
    ),
    40,
)
_LAYER = Fields(
    {
        "pattern": choice("plain", "hills", "patches", "dots", "grid"),
        "color": _PAINT,
        "shade": _measure(-1, 1),
        "size": _measure(0.1, 300),
        "level": _measure(0, 1),
        "count": number(1, 2000),
        "picture": _PICTURE,
    },
    "{pattern: dots, color: white}",
)
_STYLE = {
    "corner": _measure(0, 8),
    "shadow": _measure(0, 3),
    "edge": choice("single", "double", "glow"),
    "badge": choice("circle", "square", "plain"),
    "title": choice("outlined", "shadowed", "plain"),
    "arrow": choice("solid", "dashed", "dotted"),
}
_PLATE = Fields(
    {
        "shape": choice("pond", "plaque", "oval", "cloud", "card"),
        "rims": _RIMS,
        "ends": _PICTURE,
        "crest": _PICTURE,
        "scenery": _SCENERY,
    },
    "{shape: oval}",
    optional=("rims", "ends", "crest", "scenery"),
)
_FRAME = {"width": _measure(0, 12), "radius": _measure(0, 15), "rims": _RIMS, "repeat": _PICTURE, "corner": _PICTURE}
_STROKES = ("edge", "divider", "arrow", "fine", "scenery")

THEME = Fields(
    {
        "extends": Asset(lambda typed, reading, where: (typed, where), "meadow"),
        "colors": Fields(dict.fromkeys(color_names(), COLOR), "{accent: red}"),
        "tracks": ListOf(COLOR, 12),
        "fonts": Fields({"body": _FONT, "title": _FONT, "title_weight": number(100, 1000)}, "{title: lobster}"),
        "strokes": Fields(dict.fromkeys(_STROKES, _measure(0.05, 3)), "{edge: 0.7}"),
        "style": Fields(_STYLE, "{edge: double}"),
        "icons": Fields(dict.fromkeys(_ICON_KINDS, _PICTURE), "{finish: star}", optional=_ICON_KINDS[:13]),
        "pawns": ListOf(_PICTURE, limits.PLAYERS),
        "centre": _PICTURE,
        "player_colors": ListOf(COLOR, limits.PLAYERS),
        "player_symbols": ListOf(Asset(_symbol, "heart"), limits.PLAYERS, spelling.parts),
        "ground": ListOf(_LAYER, 12),
        "frame": Fields(_FRAME, "{width: 2}", optional=("rims", "repeat", "corner")),
        "plate": _PLATE,
        "sky_plate": _PLATE,
        "horizon": _measure(0, 1),
        "scenery": _SCENERY,
    },
    optional=("centre", "ground", "scenery"),
)


def is_theme_key(word: str) -> bool:
    return squash(word) in _WORDS


def _words(kind: Kind) -> set[str]:
    if isinstance(kind, ListOf):
        return _words(kind.item)
    keys = kind.keys if isinstance(kind, Fields) else {}
    return {word for name, each in keys.items() for word in (squash(name), *_words(each))}


_WORDS = _words(THEME)
