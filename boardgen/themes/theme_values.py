"""How the values in a theme file are read: mappings, measures, colours, pictures and fonts."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from boardgen.icons import plain_name
from boardgen.messages import msg
from boardgen.model.text import Icon
from boardgen.problems import Where
from boardgen.reading import spelling
from boardgen.reading.complaints import Mistake, did_you_mean, shown
from boardgen.reading.font_names import font_called
from boardgen.reading.keys.picture_keys import ThemePicture
from boardgen.reading.spelling import squash
from boardgen.reading.syntax.nodes import Items, Node, Pair, Pairs, Scalar
from boardgen.reading.syntax.pairs import bare, key_text
from boardgen.reading.syntax.trusted import read_trusted
from boardgen.reading.values import assets
from boardgen.reading.values.assets import Asset
from boardgen.reading.values.entries import Entry, Gap
from boardgen.reading.values.kinds import Kind, ListOf, Reading, Value
from boardgen.reading.values.known_keys import Key, KnownKeys
from boardgen.resources import TEMPLATES
from boardgen.themes.theme import Palette

ART = TEMPLATES / "art"
_ALIASES = {"colors": ("colours",), "color": ("colour",), "centre": ("center",), "player_colors": ("player_colours",)}


@cache
def art_colors() -> dict[str, str]:
    """The colours that our drawings are made of, by name."""
    return dict(read_trusted((ART / "palette.yaml").read_text(encoding="utf-8")))


@cache
def color_names() -> Mapping[str, str]:
    """All that `colors` can change, in a theme or in a game, each under its squashed spelling."""
    names = [*Palette._fields, "sky", "pond", *art_colors()]
    return {squash(name): name for name in names if name != "key"}


class Named(NamedTuple):
    """One of `colors`, whose value is known once every file has been read."""

    name: str


class ThemePart(KnownKeys):
    """A mapping in a theme, which is read into a dict. A key whose value is `none` gets None, if it is `optional`."""

    def __init__(
        self, kinds: Mapping[str, Kind], example: str = "", *, optional: tuple[str, ...] = (), required: str = ""
    ) -> None:
        super().__init__([Key(name, kind, aliases=_ALIASES.get(name, ())) for name, kind in kinds.items()])
        self.example, self.optional, self.required = example, optional, required

    def read(self, node: Node, key: str, reading: Reading) -> dict[str, Any] | Gap:
        if isinstance(node, Scalar) and node.empty:
            return Gap.BLANK
        if not isinstance(node, Pairs):
            raise self.misfit(node, key)
        errors = reading.complaints.errors
        values: dict[str, Any] = {}
        for name, entry in self.entries(node.pairs, key, reading).items():
            values |= self._value(name, entry, reading)
        if self.required and self.required not in values and reading.complaints.errors == errors:
            raise Mistake(
                msg("`{key}` is missing here.", key=self.required),
                msg("Write it like this: `{example}`.", example=self.example),
            )
        return values

    def refuse(self, pair: Pair, before: Pair | None, under: str, reading: Reading) -> None:
        word = key_text(pair.key)
        place = msg("in `{key}`", key=under) if under else msg("in a theme")
        message = msg("{word} is not a key that boardgen knows {place}.", word=shown(word), place=place)
        reading.complaints.error(
            "unknown-key", pair.key.where, message, did_you_mean(word, self.by_name), spot=reading.key
        )

    def _value(self, name: str, entry: Entry, reading: Reading) -> dict[str, Any]:
        kind = self.by_name[name].kind
        if isinstance(entry.value, list):
            return {name: tuple(item.value for item in entry.value if item.given)}
        if entry.value is Gap.CLEARED:
            if name in self.optional:
                return {name: () if isinstance(kind, ListOf) else None}
            advice = msg(
                "Leave the line out, or write it like this: `{key}: {example}`.", key=name, example=kind.example
            )
            reading.complaints.error(
                "bad-value", entry.where, msg("`{key}` cannot be `none`.", key=name), advice, spot=entry.spot
            )
        return {name: entry.value} if entry.given else {}


def _measured(text: str, key: str, least: float, most: float) -> float:
    found = re.fullmatch(r"(-?(?:\d{1,6}(?:[.,]\d{0,9})?|\.\d{1,9})) ?(?:mm)?", spelling.plain(text))
    if not found or not least <= (value := float(found[1].replace(",", "."))) <= most:
        raise Mistake(
            msg("`{key}` cannot be {text}.", key=key, text=shown(text)),
            msg("Use a number from {least:g} to {most:g}.", least=least, most=most),
        )
    return value


def measure(least: float, most: float) -> Value:
    return Value(lambda text, key: _measured(text, key, least, most), {}, f"{min(max(1, least), most):g}")


@dataclass
class Two(Kind):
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
            raise Mistake(
                msg("`{key}` needs two numbers.", key=key),
                msg("Write it like this: `{key}: {example}`.", key=key, example=self.example),
            )
        first, last = (_measured(texts[index], key, self.least, self.most) for index in (0, -1))
        return (last, first) if self.span and first > last else (first, last)


def _paint(typed: str, reading: Reading, where: Where) -> str | Named:
    names = color_names()
    if name := names.get(squash(typed)):
        return Named(name)
    try:
        return assets.color(typed)
    except Mistake as mistake:
        raise Mistake(mistake.message, did_you_mean(typed, names.values(), mistake.advice)) from None


def _own_scenery() -> dict[str, Path]:
    """Our drawings for themes, by names such as `meadow/tree`."""
    return {name: path for folder in _scenery_folders() for name, path in _scenery_in(folder).items()}


@cache
def _scenery_folders() -> list[str]:
    return sorted(path.name for path in ART.iterdir() if path.is_dir() and path.name not in ("icons", "symbols"))


@cache
def _scenery_in(folder: str) -> dict[str, Path]:
    files = (ART / folder).glob("*.svg") if folder in _scenery_folders() else ()
    return dict(sorted((f"{folder}/{path.stem}", path) for path in files))


def _picture(typed: str, reading: Reading, where: Where) -> Icon:
    name = typed.casefold().replace("\\", "/")
    if path := _scenery_in(name.partition("/")[0]).get(name):
        return Icon(typed, "own", (path,), where)
    if "/" in typed and "." not in typed:
        advice = did_you_mean(
            typed, _own_scenery(), msg("Give a picture file's name with its ending, such as `tree.png`.")
        )
        raise Mistake(msg("There is no picture called {typed}.", typed=shown(typed)), advice)
    return assets.icon(typed, reading, where)


@cache
def _symbols() -> dict[str, Path]:
    return {path.stem: path for path in sorted((ART / "symbols").glob("*.svg"))}


def _symbol(typed: str, reading: Reading, where: Where) -> Icon:
    symbols = _symbols()
    if (name := plain_name(typed)) not in symbols:
        raise Mistake(msg("There is no symbol called {typed}.", typed=shown(typed)), did_you_mean(typed, symbols))
    return Icon(name, "own", (symbols[name],))


def _font(typed: str, reading: Reading, where: Where) -> str | Path:
    return reading.find(typed, "font").path if "." in typed else font_called(typed)


PAINT, PICTURE, FONT = Asset(_paint, "accent"), ThemePicture(_picture, "meadow/tree"), Asset(_font, "nunito")
SYMBOL = Asset(_symbol, "heart")
