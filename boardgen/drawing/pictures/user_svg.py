"""Users' SVG files, which may come from a stranger: checked first, and painted by resvg if they are not plain."""

import base64
import binascii
import codecs
import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element, TreeBuilder, tostring
from xml.parsers import expat

from boardgen.drawing import characters
from boardgen.drawing.fonts import font_file, shipped_font
from boardgen.drawing.pictures.photos import BadPicture, opened
from boardgen.drawing.pictures.resvg_job import paint
from boardgen.drawing.plane import Box
from boardgen.drawing.svg.svg_reader import SVG, view_box
from boardgen.jobs import JobError, Workers, result_of

MAX_PARTS = 50_000
"""With every copy that `<use>`, patterns and the like make of them."""
MAX_DEPTH = 60
MAX_SECONDS = 20
_AS_PNG = "Export it as PNG, and name that."
_REFERENCE = re.compile(r"""url\(\s*['"]?#([^\s'"()]+)""")
_PAINT_ELSEWHERE = re.compile(r"""url\(\s*['"]?(?!data:)([^\s'"()#]+)#""")
_EMBEDDED = re.compile(r"data:(?:image|img)/(?:png|jpe?g|gif|webp);base64,(.*)", re.DOTALL)


def _too_involved() -> BadPicture:
    return BadPicture("has too many parts, or repeats them without end", _AS_PNG)


def parse(data: bytes) -> Element:
    """The tree of an SVG file that needs no other file and cannot swell beyond bounds."""
    root = _tree(data)
    if root.tag != SVG + "svg":
        raise BadPicture("is no SVG, PNG, JPEG or WebP picture")
    for element in root.iter():
        if element.tag != SVG + "a":
            for link in _links(element):
                _check_link(link)
            for link in _PAINT_ELSEWHERE.findall(" ".join(element.attrib.values())):
                _check_link(link)
    _count_parts(root)
    return root


def _tree(data: bytes) -> Element:
    builder, parser = TreeBuilder(), expat.ParserCreate(namespace_separator="}")
    open_tags: list[str] = []
    count, ampersands = 0, data.count(b"&")

    def start(name: str, attributes: dict[str, str]) -> None:
        nonlocal count
        count += 1
        if count > MAX_PARTS or len(open_tags) >= MAX_DEPTH:
            raise _too_involved()
        open_tags.append("{" + name if "}" in name else SVG + name)
        builder.start(open_tags[-1], {"{" * ("}" in key) + key: value for key, value in attributes.items()})

    def entity(_name: str, is_parameter: bool, value: str | None, *_: object) -> None:
        if value is None:
            raise BadPicture("needs another file, which boardgen does not open", _AS_PNG)
        if is_parameter or "&" in value or len(value) * ampersands > 10**6:  # editors use only a few short ones
            raise _too_involved()

    def default_attribute(*_: object) -> None:
        raise _too_involved()

    def instruction(target: str, _: str) -> None:
        if target == "xml-stylesheet":
            raise BadPicture("needs a style sheet in another file, which boardgen does not open", _AS_PNG)

    parser.buffer_text = True
    parser.StartElementHandler = start
    parser.EndElementHandler = lambda _: builder.end(open_tags.pop())
    parser.CharacterDataHandler = builder.data
    parser.EntityDeclHandler = entity
    parser.AttlistDeclHandler = default_attribute
    parser.ProcessingInstructionHandler = instruction
    try:
        parser.Parse(data.removeprefix(codecs.BOM_UTF8).lstrip(), True)
    except (expat.ExpatError, LookupError, ValueError):
        raise BadPicture(f"is damaged near its line {parser.ErrorLineNumber}") from None
    return builder.close()


def _links(element: Element) -> Iterator[str]:
    return (value.strip() for name, value in element.items() if name.rpartition("}")[2] == "href")


def _check_link(link: str) -> None:
    if embedded := _EMBEDDED.fullmatch(link):
        try:
            opened(base64.b64decode(embedded[1] + "=="))
        except (binascii.Error, ValueError):
            raise BadPicture("holds a picture that is damaged") from None
    elif link.startswith("data:"):
        raise BadPicture("holds another drawing inside it, which boardgen cannot show", _AS_PNG)
    elif link and not link.startswith("#"):
        raise BadPicture(f"needs another file ({link[:60]!r}), which boardgen does not open", _AS_PNG)


def _count_parts(root: Element) -> None:
    by_id: dict[str | None, list[Element]] = {}
    for element in root.iter():
        by_id.setdefault(element.get("id"), []).append(element)
    counted: dict[Element, int] = {}

    def parts(element: Element, depth: int) -> int:
        if element not in counted:
            if depth > 2 * MAX_DEPTH:
                raise _too_involved()
            names = [link[1:] for link in _links(element) if link.startswith("#") and element.tag != SVG + "a"]
            names += _REFERENCE.findall(" ".join(element.attrib.values()))
            used = [found for name in names for found in by_id.get(name, [])[:1] if not found.tag.endswith("Gradient")]
            counted[element] = 1 + sum(parts(part, depth + 1) for part in (*element, *used))
            if counted[element] > MAX_PARTS:
                raise _too_involved()
        return counted[element]

    parts(root, 0)


def size_of(root: Element) -> Box:
    try:
        return view_box(root)
    except ValueError:
        raise BadPicture("does not say how large it is (it has no viewBox)") from None


def painted(root: Element, side: int) -> bytes:
    """The picture as a PNG file, `side` pixels long. A process of its own paints it, so that it can be stopped."""
    _check_paintable(root)
    box = size_of(root)
    scale = side / max(box.width, box.height)
    sized = Element(root.tag, root.attrib)
    sized.extend(root)
    sized.set("viewBox", f"{box.x} {box.y} {box.width} {box.height}")
    sized.set("width", str(max(1, round(box.width * scale))))
    sized.set("height", str(max(1, round(box.height * scale))))
    style = re.sub(r"(?<![\w-])(?:width|height)\s*:[^;]*", "", root.get("style", ""))
    sized.set("style", re.sub(r"(?<![\w-])background(?=\s*:)", "background-color", style))
    settings = {
        "svg_string": tostring(sized, encoding="unicode"),
        "dpi": 96,
        "skip_system_fonts": True,
        "font_files": [str(font_file("fira-sans", weight, slant)) for weight in (400, 700) for slant in (False, True)],
        **{
            f"{kind}_family": "Fira Sans" for kind in ("font", "serif", "sans_serif", "cursive", "fantasy", "monospace")
        },
    }
    try:
        with Workers() as workers:
            return result_of(workers.submit(paint, settings), MAX_SECONDS)
    except TimeoutError:
        raise BadPicture("takes too long to draw", _AS_PNG) from None
    except JobError:
        raise BadPicture("cannot be drawn", _AS_PNG) from None


def _check_paintable(root: Element) -> None:
    """Refuses what resvg would leave out without a word."""
    with_fallback = {child for switch in root.iter(SVG + "switch") if len(switch) > 1 for child in switch}
    if any(part not in with_fallback for tag in ("foreignObject", "flowRoot") for part in root.iter(SVG + tag)):
        raise BadPicture("holds a kind of text box that boardgen cannot draw", _AS_PNG)
    styles = [value for element in root.iter() for value in element.attrib.values()]
    styles += [sheet.text or "" for sheet in root.iter(SVG + "style")]
    if any(re.search(r"var\(--|\b(?:calc|oklch|oklab|color-mix)\(", style) for style in styles):
        raise BadPicture("uses newer CSS than boardgen can read", _AS_PNG)
    for text in root.iter(SVG + "text"):
        for cluster in characters.clusters("".join("".join(text.itertext()).split())):
            if not shipped_font("fira-sans").has(cluster):
                raise BadPicture(f"holds the character {cluster!r}, which no font here has", _AS_PNG)
