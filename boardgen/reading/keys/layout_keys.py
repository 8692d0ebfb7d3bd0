"""The keys that say how a board is laid out: the shape of a track, a grid's columns and the title's place."""

import re
import unicodedata
from pathlib import Path
from typing import Any

from boardgen.messages import listed, msg, sentences
from boardgen.model import figure
from boardgen.model.figure import FORMS, SHAPES, TITLE_PLACES, Figure
from boardgen.problems import Where
from boardgen.reading.advice import Advice
from boardgen.reading.complaints import Mistake, did_you_mean, shown
from boardgen.reading.spelling import squash
from boardgen.reading.syntax.nodes import Items, Node, Pairs, Scalar
from boardgen.reading.syntax.pairs import bare, key_text
from boardgen.reading.values.assets import Asset
from boardgen.reading.values.entries import Gap
from boardgen.reading.values.kinds import Definitions, Kind, Reading, Schema, Value, number
from boardgen.reading.values.known_keys import Key
from boardgen.reading.values.record import Record, as_dict

_NAMES = {name: name for name in (*FORMS, *SHAPES)} | {
    "figureofeight": "eight",
    "figureeight": "eight",
    "christmastree": "tree",
    "firtree": "tree",
}
_PER_CENT = r"(-?\d{1,9}(?:\.\d{0,20})?|\.\d{1,20}) ?%?"
_POINT = rf"\(?{_PER_CENT}(?: *, *| +){_PER_CENT}\)?"
_OWN_LINE = msg('For a line of your own, write `layout: {{path: "M 0 0 ..."}}`, or name an .svg file.')


def _named(typed: str, reading: Reading, where: Where) -> str | Figure:
    if name := _NAMES.get(squash(typed).rstrip(".").removesuffix("s")):
        return name if name in FORMS else Figure(name=name, where=where)
    if re.fullmatch(rf"[0-9A-Z]{{1,{figure.MOST_CHARACTERS}}}|[a-z]", typed):
        return Figure(name=typed.upper(), where=where)
    if _is_file(typed) or re.match(r"[Mm] *[-\d.]+[ ,]+[-\d.]", typed):
        return _own_line(typed, reading, where)
    raise Mistake(msg("`layout` cannot be {text}.", text=shown(typed)), _other_layout(typed))


def _other_layout(typed: str) -> Advice:
    most = figure.MOST_CHARACTERS
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", typed)).upper()
    if typed.isdecimal() and len(typed) > most:
        return Advice(msg("A track can follow at most {most} digits or letters.", most=most))
    if len(typed) == 1 and re.fullmatch("[0-9A-Z]", plain):
        return Advice(msg("The letters are A to Z. Did you mean `{plain}`?", plain=plain), plain)
    names = listed(f"`{name}`" for name in (*FORMS, *SHAPES))
    advice = msg(
        "Use {names}, or up to {most} digits or capitals from A to Z: `6`, `40`, `MIA`.", names=names, most=most
    )
    return did_you_mean(typed, (*FORMS, *SHAPES), sentences(advice, _OWN_LINE))


def _is_file(typed: str) -> bool:
    return bool(re.search(r"\.[A-Za-z]{3,4}$", typed))


def _own_line(typed: str, reading: Reading, where: Where) -> Figure:
    if not _is_file(typed):
        from boardgen.reading.values.path_data import check_path

        check_path(typed)
        return Figure(path=typed, where=where)
    if Path(typed).suffix.casefold() != ".svg":
        advice = msg(
            "To lead the track over a picture, make it the `background` and write `layout: {{points: [...]}}`."
        )
        raise Mistake(
            msg("A track can follow the line in an .svg file, and {typed} is none.", typed=shown(typed)), advice
        )
    return Figure(file=reading.find(typed, "drawing").path, where=where)


def _point(text: str, key: str) -> tuple[float, float]:
    if not (found := re.fullmatch(_POINT, text)):
        advice = msg(
            "Write two numbers with a space between them: per cent from the left, then from the top, as in `10 80`."
        )
        raise Mistake(msg("{text} is not a point.", text=shown(text)), advice)
    across, down = map(float, found.groups())
    if not (0 <= across <= 100 and 0 <= down <= 100):
        advice = msg(
            "Both numbers are in per cent, from 0 to 100: `0 0` is the top left, and `100 100` the bottom right."
        )
        raise Mistake(msg("The point {text} is off the board.", text=shown(text)), advice)
    return across, down


class _PathData(Asset):
    takes_commas = True


class _Waypoints(Kind):
    """A list of points, each written `10 80` or `[10, 80]`."""

    example = "[10 80, 30 20, 90 50]"

    def read(self, node: Node, key: str, reading: Reading) -> Figure | Gap:
        if isinstance(node, Pairs) or (isinstance(node, Scalar) and node.empty):
            raise self.misfit(node, key)
        items = node.items if isinstance(node, Items) else [Scalar(each, node.where) for each in bare(node).split(",")]
        if len(items) > figure.MOST_POINTS:
            message = msg(
                "`{key}` has {count:,} entries, and the most is {most}.",
                key=key,
                count=len(items),
                most=figure.MOST_POINTS,
            )
            raise Mistake(message, msg("Leave some out: the track curves smoothly through the rest."))
        points: list[tuple[float, float]] = []
        for index, item in enumerate(items):
            with reading.complaints.at(item.where, reading.under(index).spot(item)):
                points.append(_point(key_text(item), key))
            if len(points) <= index:
                return Gap.BROKEN
        if len(set(points)) < 2:
            message = msg("A track needs at least two different points: its start and its finish.")
            raise Mistake(message, msg("Write it like this: `{key}: {example}`.", key=key, example=self.example))
        return Figure(points=tuple(points), where=node.where)

    def schema(self, definitions: Definitions) -> Schema:
        pair = {"type": "array", "items": {"type": "number", "minimum": 0, "maximum": 100}}
        points = {"type": "array", "items": {"anyOf": [{"type": "string"}, pair]}, "maxItems": figure.MOST_POINTS}
        return {"anyOf": [points, {"type": "string"}]}


LINE = Record(
    "line",
    msg("in `layout`"),
    [
        Key("path", _PathData(_own_line, '"M 0 0 C 90 0 10 60 100 60"'), "SVG path data, or an .svg file."),
        Key("points", _Waypoints(), "Points to pass through, in per cent of the background picture or of the board."),
    ],
    as_dict,
    "{points: [10 80, 30 20, 90 50]}",
)


class _TrackShape(Asset):
    """A name, or a line. A variant's replaces that of its base whole."""

    def read(self, node: Node, key: str, reading: Reading) -> Any:
        if isinstance(node, Scalar):
            return super().read(node, key, reading)
        if isinstance(node, Items):
            raise Mistake(
                msg("`{key}` cannot be a list.", key=key),
                msg("For points, write `{key}: {example}`.", key=key, example=LINE.example),
            )
        errors, section = reading.complaints.errors, LINE.read(node, key, reading)
        if isinstance(section, Gap) or reading.complaints.errors > errors:
            return Gap.BROKEN
        lines = [entry.value for _, entry in section.given()]
        if len(lines) != 1:
            advice = (
                msg("Remove one of them.")
                if lines
                else msg("Write it like this: `{key}: {example}`.", key=key, example=LINE.example)
            )
            raise Mistake(msg("`{key}` needs either `path` or `points`.", key=key), advice)
        return lines[0]

    def schema(self, definitions: Definitions) -> Schema:
        return {"anyOf": [super().schema(definitions), {"type": "integer", "minimum": 0}, LINE.schema(definitions)]}


def _title_place(text: str, key: str) -> tuple[float, float]:
    words = sorted(re.findall("[a-z]+", re.sub("center|middle", "centre", text.casefold())))
    words = [word for word in words if word != "centre"] or words
    for name, place in TITLE_PLACES.items():
        if sorted(name.split()) == words or squash(name) == squash(text):
            return place
    if re.match(r"[-(\d.]", text):
        return _point(text, key)
    advice = msg(
        "Use {names}, or a point in per cent, such as `80 20`.", names=listed(f"`{name}`" for name in TITLE_PLACES)
    )
    raise Mistake(msg("`{key}` cannot be {text}.", key=key, text=shown(text)), did_you_mean(text, TITLE_PLACES, advice))


LAYOUT_KEYS = [
    Key(
        "layout",
        _TrackShape(_named, "spiral", lambda: [*FORMS, *SHAPES]),
        "The shape of the track: a name, digits or letters, `{path: ...}` or `{points: [...]}`.",
        hints=("shape",),
        looks=True,
    ),
    Key("columns", number(2, 50, "column"), "How many squares a row of a grid has. It implies a grid.", looks=True),
]
TITLE_AT = Key(
    "title_at",
    Value(_title_place, {"type": "string", "examples": list(TITLE_PLACES)}, "top"),
    "Where the title goes on the board: `top`, `bottom left`, `centre` and so on, or a point in per cent.",
    hints=("title_place", "title_position"),
)
