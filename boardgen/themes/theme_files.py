"""Loads a game's theme: its file, the files that this extends, and the game's own changes."""

from __future__ import annotations

from functools import cache
from pathlib import Path
from typing import Any

from boardgen.icons import plain_name
from boardgen.messages import msg
from boardgen.model import limits
from boardgen.model.game import Game
from boardgen.problems import GameError, Where
from boardgen.reading.advice import Spot
from boardgen.reading.complaints import Complaints, Mistake, did_you_mean, shown
from boardgen.reading.files import File, read_text
from boardgen.reading.spelling import squash
from boardgen.reading.syntax.nodes import Pairs
from boardgen.reading.syntax.parse import parse
from boardgen.reading.values.kinds import Reading
from boardgen.resources import comes_first, is_shipped, shipped_themes
from boardgen.themes.surroundings import Frame, Layer, Motif, Plate, Rim
from boardgen.themes.theme import Fonts, Manner, Palette, SeatLook, Strokes, Theme
from boardgen.themes.theme_keys import THEME, is_theme_key
from boardgen.themes.theme_values import Named, art_colors, color_names

_Data = dict[str, Any]
_DEFAULT = "meadow"
_TOPPED_UP = ("tracks", "player_colors", "player_symbols")
"""Lists that keep their length: what a theme leaves out comes from the one that it extends."""


def load_theme(game: Game) -> Theme:
    """The game's theme, with the game's own colours, fonts and centre picture. Raises `GameError`."""
    complaints, sources = Complaints(), list[Path]()
    path = game.looks.theme or shipped_themes()[_DEFAULT]
    data = _with_bases(File(path, _shown_name(path, game)), [], game, complaints, sources)
    colors = art_colors() | data.get("colors", {}) | _own_colors(game, complaints)
    if complaints.errors:
        raise GameError(complaints.findings)
    return _built(_painted(data, colors), colors, game, tuple(dict.fromkeys(sources)))


def _shown_name(path: Path, game: Game) -> str:
    """The theme's file as the user would name it: by way of the game's."""
    if game.sources and path.is_relative_to(game.sources[0].parent):
        return str(Path(game.file).parent / path.relative_to(game.sources[0].parent))
    return str(path)


def _own_colors(game: Game, complaints: Complaints) -> dict[str, str]:
    names = color_names()
    for word in game.looks.colors:
        if squash(word) not in names:
            message = msg("{word} is not the name of one of the theme's colours.", word=shown(word))
            where = game.lines.get(f"colors.{word}") or game.lines.get("colors")
            spot = Spot(where.file, ("colors", word), word, None, is_key=True) if where else None
            complaints.error("unknown-key", where, message, did_you_mean(word, names.values()), spot=spot)
    return {names[squash(word)]: color for word, color in game.looks.colors.items() if squash(word) in names}


def _with_bases(file: File, variants: list[Path], game: Game, complaints: Complaints, sources: list[Path]) -> _Data:
    """All that a theme says, together with what it inherits. Every theme descends from the default one."""
    reading = Reading(file, complaints)
    data = _shipped(file.path) if file.path in shipped_themes().values() else _read(reading)
    sources += [file.path, *reading.named]
    if file.path == shipped_themes()[_DEFAULT]:
        return data
    typed, where = data.get("extends", (_DEFAULT, None))
    with complaints.at(where):
        family = [*variants, file.path.resolve()]
        return _merged(_with_bases(_base(typed, file, family, game), family, game, complaints, sources), data)
    return data


def _base(typed: str, variant: File, family: list[Path], game: Game) -> File:
    """A theme of the user's goes before a later one of ours. A game's file of that name does not."""
    shipped = shipped_themes()
    path = shipped.get(plain_name(typed))
    own = variant.beside(typed + ".yaml") if path and not comes_first(path) else None
    no_bases = [*family, *(source.resolve() for source in game.sources[:1])]
    if path and (own is None or is_shipped(own.path) or own.path.resolve() in no_bases):
        return File(path, str(path))
    base = variant.named(typed, "theme") if "." in typed else variant.beside(typed + ".yaml")
    if base is None:
        raise Mistake(msg("There is no theme called {typed}.", typed=shown(typed)), did_you_mean(typed, shipped))
    if base.path.resolve() in family:
        raise Mistake(
            msg("`extends` goes round in a circle."), msg("Extend another theme, or remove this line."), "bad-file"
        )
    if len(family) > limits.EXTENDS:
        raise Mistake(
            msg("`extends` goes over {most} files deep.", most=limits.EXTENDS),
            msg("Join some of them into one."),
            "bad-file",
        )
    return base


@cache
def _shipped(path: Path) -> _Data:
    complaints = Complaints()
    data = _read(Reading(File(path, str(path)), complaints))
    if complaints.errors:
        raise GameError(complaints.findings)
    return data


def _read(reading: Reading) -> _Data:
    name, complaints = reading.file.name, reading.complaints
    with complaints.at(Where(name)):
        root = parse(read_text(reading.file.path), name, is_theme_key, complaints).root
        if isinstance(root, Pairs):
            data = THEME.read(root, "", reading)
            return data if isinstance(data, dict) else {}
        if root is not None:
            advice = msg("A theme begins like this: `extends: meadow`, then `colors: {{accent: purple}}`.")
            complaints.error("bad-file", root.where, msg("This file does not hold lines of `key: value`."), advice)
    return {}


def _merged(base: _Data, variant: _Data) -> _Data:
    """Mappings merge key by key, and any other value replaces."""
    merged = dict(base)
    for key, value in variant.items():
        if isinstance(value, dict):
            merged[key] = base.get(key, {}) | value
        elif key in _TOPPED_UP:
            inherited = base.get(key, ())
            merged[key] = (*value, *(each for each in inherited if each not in value))[
                : max(len(inherited), len(value))
            ]
        elif value or key != "pawns":
            merged[key] = value
    return merged


def _painted(value: Any, colors: dict[str, str]) -> Any:
    """The data with each named colour filled in."""
    if isinstance(value, Named):
        return colors[value.name]
    if isinstance(value, dict):
        return {key: _painted(each, colors) for key, each in value.items()}
    return tuple(_painted(each, colors) for each in value) if isinstance(value, tuple) else value


def _built(data: _Data, colors: dict[str, str], game: Game, sources: tuple[Path, ...]) -> Theme:
    looks, art = game.looks, art_colors()
    fonts = {role: path for role, path in (("body", looks.font), ("title", looks.title_font)) if path}

    def rimmed(part: _Data) -> _Data:
        return part | {"rims": tuple(Rim(**rim) for rim in part["rims"])}

    def motifs(part: _Data) -> tuple[Motif, ...]:
        return tuple(Motif(**motif) for motif in part["scenery"])

    def plate(part: _Data) -> Plate:
        return Plate(**rimmed(part | {"scenery": motifs(part)}))

    return Theme(
        palette=Palette(**{name: colors[name] for name in Palette._fields}),
        fonts=Fonts(**data["fonts"] | fonts),
        strokes=Strokes(**data["strokes"]),
        style=Manner(**data["style"]),
        tracks=data["tracks"],
        players=tuple(map(SeatLook, data["player_colors"], data["player_symbols"])),
        icons={kind: icon for kind, icon in data["icons"].items() if icon},
        pawns=data["pawns"],
        tiles=tuple(data.get("tiles") or ()),
        centre=looks.centre or data.get("centre"),
        fill_squares=data.get("fill_squares", False) if looks.fill_squares is None else looks.fill_squares,
        recolor={art[name]: colors[name] for name in art if colors[name] != art[name]},
        key_color=art["key"],
        line_color=colors["line"],
        ground=tuple(Layer(**layer) for layer in data["ground"]),
        frame=Frame(**rimmed(data["frame"])),
        plate=plate(data["plate"]),
        sky_plate=plate(data["sky_plate"]),
        horizon=data["horizon"],
        scenery=motifs(data),
        trimmings=tuple(data.get("trimmings") or ()),
        sources=sources,
    )
