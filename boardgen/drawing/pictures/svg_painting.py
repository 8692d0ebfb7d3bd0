"""Painting a user's checked SVG file with resvg, as a browser would, and trimmed to what is drawn."""

import io
import re
import time
from xml.etree.ElementTree import Element, tostring

from PIL import Image

from boardgen.drawing import characters
from boardgen.drawing.fonts import font_file, shipped_font
from boardgen.drawing.pictures.photos import BadPicture, drawn_part
from boardgen.drawing.pictures.resvg_job import paint
from boardgen.drawing.pictures.user_svg import AS_PNG, size_of
from boardgen.drawing.plane import Box
from boardgen.drawing.svg.svg_css import NEWER_CSS
from boardgen.drawing.svg.svg_reader import SVG
from boardgen.drawing.svg.svg_simplify import Cascade
from boardgen.jobs import JobError, Workers, result_of
from boardgen.messages import msg

MAX_SECONDS = 20
_TRIAL_SIDE = 800
_MOST_TRIALS = 3
_SPACE = "{http://www.w3.org/XML/1998/namespace}space"
_NOT_CSS = re.compile(r"\{.*|data-.*|aria-.*|id|class|content|href")


def painted(root: Element, side: int) -> bytes:
    """What is drawn as a PNG file, about `side` pixels long. A process of its own paints it, which can be stopped."""
    _check_paintable(root)
    _settle_spaces(root, Cascade(root))
    deadline = time.monotonic() + MAX_SECONDS
    try:
        with Workers() as workers:

            def png(part: Box, side: int) -> bytes:
                return result_of(workers.submit(paint, _settings(root, part, side)), deadline - time.monotonic())

            part = size_of(root)
            for _ in range(_MOST_TRIALS):
                trial = png(part, min(side, _TRIAL_SIDE))
                drawn = _drawn(trial, part)
                if max(drawn.width, drawn.height) > 0.9 * max(part.width, part.height):
                    return trial if side <= _TRIAL_SIDE else png(part, side)
                part = drawn
            return png(part, side)
    except TimeoutError:
        raise BadPicture(msg("takes too long to draw"), AS_PNG) from None
    except JobError:
        raise BadPicture(msg("cannot be drawn"), AS_PNG) from None


def _drawn(png: bytes, part: Box) -> Box:
    """Where on the page the pixels of a painted part lie, with one to spare."""
    image = Image.open(io.BytesIO(png)).convert("RGBA")
    left, top, right, bottom = drawn_part(image)
    across, down = part.width / image.width, part.height / image.height
    box = Box(part.x + left * across, part.y + top * down, (right - left) * across, (bottom - top) * down)
    return box.inset(-across, -down)


def _settings(root: Element, part: Box, side: int) -> dict[str, object]:
    def spelled(box: Box) -> str:
        return f"{box.x} {box.y} {box.width} {box.height}"

    page = size_of(root)
    outer = whole = Element(root.tag, root.attrib, viewBox=spelled(page))
    whole.extend(root)
    style = re.sub(r"(?<![\w-])(?:width|height)\s*:[^;]*", "", root.get("style", ""))
    whole.set("style", re.sub(r"(?<![\w-])background(?=\s*:)", "background-color", style))
    if part != page:  # the page stays whole inside a window, since percentages are measured by it
        whole.attrib.update(x=str(page.x), y=str(page.y), width=str(page.width), height=str(page.height))
        outer = Element(root.tag, viewBox=spelled(part), style="opacity:1;filter:none")
        outer.append(whole)
    scale = side / max(part.width, part.height)
    outer.set("width", str(max(1, round(part.width * scale))))
    outer.set("height", str(max(1, round(part.height * scale))))
    outer.set("preserveAspectRatio", "none")  # or rounding would leave a half-clear edge
    return {
        "svg_string": tostring(outer, encoding="unicode"),
        "dpi": 96,
        "skip_system_fonts": True,
        "font_files": [str(font_file("fira-sans", weight, slant)) for weight in (400, 700) for slant in (False, True)],
        **{
            f"{kind}_family": "Fira Sans" for kind in ("font", "serif", "sans_serif", "cursive", "fantasy", "monospace")
        },
    }


def _settle_spaces(element: Element, cascade: Cascade, inherited: str = "default") -> None:
    """Says in `xml:space` whether a browser keeps spaces. resvg ignores CSS here, and obeys a bare `space`."""
    element.attrib.pop("space", None)
    space = element.attrib.pop(_SPACE, inherited)
    if (css := cascade.value(element, "white-space", attribute=False)) not in (None, "inherit"):
        space = "preserve" if css in ("pre", "pre-wrap", "break-spaces") else "default"
    if element.tag.removeprefix(SVG) in ("text", "tspan", "textPath"):
        element.set(_SPACE, space)
        while len(element) and element[0].tag == SVG + "desc":  # or the spaces after it would count as an indent
            element.text = (element.text or "") + (element[0].tail or "")
            del element[0]
    else:
        space = inherited  # nothing outside the text has a say
    for child in element:
        _settle_spaces(child, cascade, space)


def _check_paintable(root: Element) -> None:
    """Refuses what resvg would leave out without a word."""
    if any(part.tag in (SVG + "foreignObject", SVG + "flowRoot") for part in root.iter()):
        remedy = msg("Turn the text into paths, or export the picture as PNG.")
        raise BadPicture(msg("holds a kind of text box that boardgen cannot draw"), remedy)
    styles = [value for element in root.iter() for name, value in element.items() if not _NOT_CSS.fullmatch(name)]
    styles += [sheet.text or "" for sheet in root.iter(SVG + "style")]
    if newer := next(filter(None, map(NEWER_CSS.search, styles)), None):
        raise BadPicture(msg("uses newer CSS than boardgen can read: {css}…)", css=newer[0]), AS_PNG)
    for text in root.iter(SVG + "text"):
        for cluster in characters.clusters("".join("".join(text.itertext()).split())):
            if not shipped_font("fira-sans").has(cluster):
                raise BadPicture(
                    msg("holds the character {cluster}, which no font here has", cluster=repr(cluster)), AS_PNG
                )
