"""The small languages inside SVG attributes: path data, transforms and lists of numbers."""

import math
import re
from collections.abc import Iterator

from boardgen.drawing.plane import IDENTITY, Matrix, Outline, Step
from boardgen.drawing.shapes import compose
from boardgen.messages import msg

_NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"
_NUMBERS = re.compile(_NUMBER)
_COMMANDS = re.compile(r"([MmLlHhVvCcSsQqTtAaZz])([^MmLlHhVvCcSsQqTtAaZz]*)")
_FLAG = re.compile(r"[\s,]*([01])")
_NEXT_NUMBER = re.compile(rf"[\s,]*({_NUMBER})")
_TRANSFORMS = re.compile(r"([a-zA-Z]{1,12})\s{0,9}\(([^()]*)\)")
_COUNTS = {"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "S": 4, "Q": 4, "T": 2, "A": 7}
_LARGEST = 1e6
_SIMPLE_NUMBER = r"-?+[0-9]{1,5}+(?:\.[0-9]++|)"
_SIMPLE_POINT = f"{_SIMPLE_NUMBER} {_SIMPLE_NUMBER}"
_SIMPLE = re.compile(f"(?:M{_SIMPLE_POINT}(?:C{_SIMPLE_POINT} {_SIMPLE_POINT} {_SIMPLE_POINT}|L{_SIMPLE_POINT})*Z?)+")
"""Path data that spells out the steps of an Outline one by one, as our own art does."""
_LONGEST_SIMPLE = 50_000
"""Matching it takes memory by the character."""


def numbers(text: str) -> list[float]:
    """Raises ValueError for a number too large for a PDF."""
    return _checked(list(map(float, _NUMBERS.findall(text))))


def _checked(values: list[float]) -> list[float]:
    if values and not (min(values) > -_LARGEST and max(values) < _LARGEST):
        raise ValueError(msg("a number is too large"))
    return values


def _arc_numbers(text: str) -> list[float]:
    """An arc's two flags need nothing between them and the next number."""
    values: list[float] = []
    position = 0
    while match := (_FLAG if len(values) % 7 in (3, 4) else _NEXT_NUMBER).match(text, position):
        values.append(float(match[1]))
        position = match.end()
    return _checked(values)


def read_path(data: str) -> Outline:
    """Path data as absolute moves, lines and cubic curves. Raises ValueError if it is not well formed."""
    if len(data) < _LONGEST_SIMPLE and _SIMPLE.fullmatch(data):
        spaced = data.replace("M", ";M").replace("L", ";L").replace("C", ";C").replace("Z", ";Z")
        return tuple([(step[0], *map(float, step[1:].split())) for step in spaced.split(";")[1:]])
    steps: list[Step] = []
    x = y = start_x = start_y = handle_x = handle_y = 0.0
    last = ""
    for letter, text in _COMMANDS.findall(data):
        kind = letter.upper()
        if not steps and kind != "M":
            raise ValueError(msg("a path must begin with a move"))
        if kind == "Z":
            steps.append(("Z",))
            x, y, last = start_x, start_y, kind
            continue
        if last == "Z" and kind != "M":
            steps.append(("M", x, y))
        values = _arc_numbers(text) if kind == "A" else numbers(text)
        count, relative = _COUNTS[kind], letter != kind
        if not values or len(values) % count:
            raise ValueError(msg("a path has the wrong count of numbers"))
        for index in range(0, len(values), count):
            v = values[index : index + count]
            dx, dy = (x, y) if relative else (0.0, 0.0)
            to_x = x if kind == "V" else dx + v[-1 if kind == "H" else -2]
            to_y = y if kind == "H" else dy + v[-1]
            if kind == "C":
                handle_x, handle_y = dx + v[2], dy + v[3]
                steps.append(("C", dx + v[0], dy + v[1], handle_x, handle_y, to_x, to_y))
            elif kind == "S":
                first = (2 * x - handle_x, 2 * y - handle_y) if last in ("C", "S") else (x, y)
                handle_x, handle_y = dx + v[0], dy + v[1]
                steps.append(("C", *first, handle_x, handle_y, to_x, to_y))
            elif kind in "QT":
                mirrored = (2 * x - handle_x, 2 * y - handle_y) if last in ("Q", "T") else (x, y)
                handle_x, handle_y = (dx + v[0], dy + v[1]) if kind == "Q" else mirrored
                hx, hy = 2 * handle_x, 2 * handle_y
                steps.append(("C", (x + hx) / 3, (y + hy) / 3, (to_x + hx) / 3, (to_y + hy) / 3, to_x, to_y))
            elif kind == "A":
                steps += _arc(complex(x, y), complex(to_x, to_y), abs(v[0]), abs(v[1]), v[2], bool(v[3]), bool(v[4]))
            elif kind == "M" and not index:
                steps.append(("M", to_x, to_y))
                start_x, start_y = to_x, to_y
            else:
                steps.append(("L", to_x, to_y))
            x, y, last = to_x, to_y, kind
    return tuple(steps)


def _arc(start: complex, end: complex, rx: float, ry: float, tilt: float, large: bool, sweep: bool) -> Iterator[Step]:
    """An elliptical arc as curves of at most a quarter turn, worked out where the ellipse is a unit circle."""
    if min(rx, ry, abs(end - start)) < 1e-9:
        yield ("L", end.real, end.imag)
        return
    turn = complex(math.cos(math.radians(tilt)), math.sin(math.radians(tilt)))
    half = (start - end) / 2 / turn
    half = complex(half.real / rx, half.imag / ry)
    if (excess := abs(half)) > 1:
        rx, ry, half = rx * excess, ry * excess, half / excess
    centre = half * (1j if large == sweep else -1j) * math.sqrt(max(0, 1 / abs(half) ** 2 - 1))
    at = half - centre
    ratio = (-half - centre) / at
    angle = math.atan2(ratio.imag, ratio.real) % math.tau
    angle = angle if sweep else angle - math.tau
    count = max(1, math.ceil(abs(angle) / (math.pi / 2) - 1e-6))
    step = complex(math.cos(angle / count), math.sin(angle / count))
    handle = 4j / 3 * math.tan(angle / count / 4)
    for _ in range(count):
        on_circle = (centre + at * (1 + handle), centre + at * step * (1 - handle), centre + at * step)
        points = [(start + end) / 2 + turn * complex(point.real * rx, point.imag * ry) for point in on_circle]
        yield ("C", *_checked([value for point in points for value in (point.real, point.imag)]))
        at *= step


def read_transform(text: str) -> Matrix:
    """Raises ValueError if it is not well formed."""
    matrix = IDENTITY
    for name, arguments in _TRANSFORMS.findall(text):
        matrix = compose(matrix, _transform(name, numbers(arguments)))
        _checked(list(matrix))
    return matrix


def _transform(name: str, values: list[float]) -> Matrix:
    match name, values:
        case "matrix", [a, b, c, d, e, f]:
            return (a, b, c, d, e, f)
        case "translate", [x, *rest] if len(rest) < 2:
            return (1, 0, 0, 1, x, rest[0] if rest else 0)
        case "scale", [x, *rest] if len(rest) < 2:
            return (x, 0, 0, rest[0] if rest else x, 0, 0)
        case "rotate", [degrees, *rest] if len(rest) in (0, 2):
            x, y = rest or (0, 0)
            cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
            return (cos, sin, -sin, cos, x - cos * x + sin * y, y - sin * x - cos * y)
        case "skewX", [degrees]:
            return (1, 0, math.tan(math.radians(degrees)), 1, 0, 0)
        case "skewY", [degrees]:
            return (1, math.tan(math.radians(degrees)), 0, 1, 0, 0)
    raise ValueError(f"unknown transform {name}")
