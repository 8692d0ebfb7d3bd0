"""The lines in SVG path data or in a user's drawing, as points."""

from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element

from boardgen.drawing.pictures.photos import BadPicture
from boardgen.drawing.pictures.user_svg import NoSvg, parse
from boardgen.drawing.plane import IDENTITY, Matrix, Outline
from boardgen.drawing.shapes import compose, transformed
from boardgen.drawing.svg.svg_paths import read_path, read_transform
from boardgen.drawing.svg.svg_reader import SVG, outline_in
from boardgen.messages import msg, sentences
from boardgen.problems import Finding, GameError, Where
from boardgen.reading.files import system_reason

MOST_BYTES = 10**6
MOST_STEPS = 5000
_SHAPES = {"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"}
_SHARES = [step / 24 for step in range(1, 25)]
_ONE_LINE = msg("Draw the track as one line or outline in your drawing program, and save it as plain SVG.")

Polyline = list[complex]
"""A closed one ends on its first point."""


def path_lines(data: str) -> list[Polyline]:
    """Raises ValueError if the data is not well formed."""
    return _flattened(read_path(data))


def file_lines(path: Path, where: Where | None) -> list[Polyline]:
    """Those of the longest shape in a file. A rectangle counts only if there is nothing else, as it may be a ground."""
    try:
        shapes = [(tag != "rect", _flattened(outline)) for tag, outline in _file_outlines(path)]
        if not (shapes := [each for each in shapes if each[1]]):
            raise BadPicture(
                msg("has no line for the track to follow"), sentences(_ONE_LINE, msg("Turn any text into a path."))
            )
    except BadPicture as bad:
        finding = Finding(
            code="bad-file",
            message=msg("The drawing {name} {problem}.", name=path.name, problem=bad.problem),
            suggestion=bad.remedy,
            where=where,
        )
        raise GameError([finding]) from None
    return max(shapes, key=lambda each: (each[0], sum(map(_length, each[1]))))[1]


def _file_outlines(path: Path) -> list[tuple[str, Outline]]:
    try:
        with path.open("rb") as stream:
            data = stream.read(MOST_BYTES + 1)
    except OSError as error:
        raise BadPicture(
            msg("cannot be read ({reason})", reason=system_reason(error)), msg("Check that you can open it.")
        ) from None
    if len(data) > MOST_BYTES:
        raise BadPicture(
            msg("is larger than {most} MB", most=MOST_BYTES // 10**6), msg("Save a copy with only the track's line.")
        )
    try:
        found = list(_outlines(parse(data), IDENTITY))
    except NoSvg:
        raise BadPicture(msg("is no SVG file"), _ONE_LINE) from None
    except BadPicture as bad:  # whose remedy, a PNG, is of no use for a track
        raise BadPicture(bad.problem, _ONE_LINE) from None
    except ValueError as error:
        raise BadPicture(msg("is damaged: {error}", error=error), _ONE_LINE) from None
    if sum(len(outline) for _, outline in found) > MOST_STEPS:
        raise BadPicture(
            msg("has more than {most:,} points", most=MOST_STEPS),
            msg("Simplify it: a track cannot follow fine detail."),
        )
    return found


def _outlines(parent: Element, matrix: Matrix) -> Iterator[tuple[str, Outline]]:
    for element in parent:
        tag = element.tag.removeprefix(SVG)
        is_ground = tag == "rect" and "%" in element.get("width", "")
        if element.get("display") == "none" or is_ground or tag not in {"g", "a", "svg", "switch", *_SHAPES}:
            continue
        own = compose(matrix, read_transform(element.get("transform", "")))
        if tag in _SHAPES:
            yield tag, transformed(outline_in(tag, element.attrib), own)
        else:
            yield from _outlines(element, own)


def _flattened(outline: Outline) -> list[Polyline]:
    lines: list[Polyline] = []
    for kind, *values in outline:
        points = [complex(x, y) for x, y in zip(values[::2], values[1::2], strict=True)]
        if kind == "M":
            lines.append(points)
        elif kind == "C":
            a, (b, c, d) = lines[-1][-1], points
            lines[-1] += [(1 - t) ** 3 * a + 3 * t * (1 - t) * ((1 - t) * b + t * c) + t**3 * d for t in _SHARES]
        else:
            lines[-1] += points or lines[-1][:1]
    return [line for line in lines if _length(line) > 0]


def _length(line: Polyline) -> float:
    return sum(abs(line[index] - line[index - 1]) for index in range(1, len(line)))
