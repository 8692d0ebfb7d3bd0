"""Paths, pens and transforms in PDF's own words.

reportlab's calls for them check and copy a whole graphics state each time, and a kit has tens of thousands.
"""

from functools import lru_cache

from boardgen.drawing.color import channels
from boardgen.drawing.plane import IDENTITY, Matrix, Outline
from boardgen.drawing.scene import Shape

SAVE, RESTORE = "q", "Q"
_STEPS = {"M": "%.3f %.3f m", "L": "%.3f %.3f l", "C": "%.3f %.3f %.3f %.3f %.3f %.3f c", "Z": "h"}
_CAPS = {"butt": 0, "round": 1, "square": 2}
_JOINS = {"miter": 0, "round": 1, "bevel": 2}


def _number(value: float, digits: int) -> str:
    return f"{value:.{digits}f}".rstrip("0").rstrip(".")


@lru_cache(maxsize=4096)
def _path(outline: Outline) -> str:
    code = " ".join([_STEPS[step[0]] % step[1:] for step in outline])
    return code.replace("0 ", " ").replace("0 ", " ").replace(".0 ", " ")  # each takes off one of three decimals


def painted(shape: Shape) -> str:
    """With the colours and the pen that have been set."""
    if not shape.fill:
        return stroked(shape.outline)
    return f"{_path(shape.outline)} {'B' if shape.stroke else 'f'}{'*' * shape.even_odd}"


def stroked(outline: Outline) -> str:
    return f"{_path(outline)} S"


def clipped(outline: Outline) -> str:
    return f"{_path(outline)} W n"


def transform(matrix: Matrix) -> str:
    *linear, x, y = matrix
    if matrix[:4] == IDENTITY[:4]:  # most groups are only moved, and 0.01 mm keeps files small
        return f"1 0 0 1 {_number(x, 2)} {_number(y, 2)} cm"
    return f"{' '.join([_number(each, 6) if each else '0' for each in linear])} {_number(x, 3)} {_number(y, 3)} cm"


@lru_cache(maxsize=1024)
def fill_color(color: str) -> str:
    """Greys are given as such, so that a printer uses black ink alone for them."""
    red, green, blue = (_number(each, 3) for each in channels(color))
    return f"{red} g" if red == green == blue else f"{red} {green} {blue} rg"


def stroke_color(color: str) -> str:
    return fill_color(color).upper()


def line_width(width: float) -> str:
    return f"{_number(width, 4)} w"


def miter_limit(limit: float) -> str:
    return f"{_number(limit, 3)} M"


def line_cap(cap: str) -> str:
    return f"{_CAPS[cap]} J"


def line_join(join: str) -> str:
    return f"{_JOINS[join]} j"
