"""Users' SVG files, which may come from a stranger: read, cleared of what does not show, and checked."""

import base64
import codecs
import re
from urllib.parse import unquote_to_bytes
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from boardgen.drawing.pictures.photos import KINDS, MAX_PIXELS, BadPicture, opened, read_bitmap, too_large
from boardgen.drawing.plane import Box
from boardgen.drawing.svg.svg_css import settle_styles
from boardgen.drawing.svg.svg_reader import SVG, view_box
from boardgen.drawing.svg.svg_unseen import clear_unseen, links, named_ids
from boardgen.messages import msg

MAX_PARTS = 50_000
"""With every copy that `<use>`, patterns and the like make of them."""
MAX_DEPTH = 60
_DRAWN = {"g", "use", "svg", "path", "rect", "circle", "ellipse", "line", "polyline", "polygon", "text", "image"}
_MOST_DEFAULTS = 500
_MOST_PIXELS_INSIDE = 3 * MAX_PIXELS
"""Of all the pictures in one file together."""
AS_PNG = msg("Export it as PNG, and name that.")
_PAINT_ELSEWHERE = re.compile(r"""url\(\s*['"]?(?!data:)([^\s'"()#]+)#""")


class NoSvg(BadPicture):
    """XML of another kind."""


def _too_involved() -> BadPicture:
    return BadPicture(msg("has too many parts, or repeats them without end"), AS_PNG)


def parse(data: bytes) -> Element:
    """The tree of an SVG file that needs no other file and cannot swell beyond bounds."""
    root = _tree(data)
    if root.tag != SVG + "svg":
        raise NoSvg(msg("is no {kinds} picture", kinds=KINDS))
    try:
        settle_styles(root)
    except RecursionError:
        raise _too_involved() from None
    clear_unseen(root)
    _settle_links(root)
    _count_parts(root)
    return root


def _tree(data: bytes) -> Element:
    builder, parser = TreeBuilder(), expat.ParserCreate(namespace_separator="}")
    open_tags: list[str] = []
    defaults: list[int] = []
    count, ampersands, tags = 0, data.count(b"&"), data.count(b"<")

    def start(name: str, attributes: dict[str, str]) -> None:
        nonlocal count
        count += 1
        if count > MAX_PARTS or len(open_tags) >= MAX_DEPTH:
            raise _too_involved()
        open_tags.append("{" + name if "}" in name else SVG + name)
        builder.start(open_tags[-1], {"{" * ("}" in key) + key: value for key, value in attributes.items()})

    def entity(_name: str, is_parameter: bool, value: str | None, *_: object) -> None:
        if value is None:
            raise BadPicture(msg("needs another file, which boardgen does not open"), AS_PNG)
        if is_parameter or "&" in value or len(value) * ampersands > 10**6:  # editors use only a few short ones
            raise _too_involved()

    def default_attribute(_tag: str, name: str, _kind: str, value: str | None, *_: object) -> None:
        defaults.append(len(name) + len(value or ""))
        if len(defaults) > _MOST_DEFAULTS or sum(defaults) * tags > 5 * 10**6:  # every tag may get a copy of each
            raise _too_involved()

    def instruction(target: str, _: str) -> None:
        if target == "xml-stylesheet":
            raise BadPicture(msg("needs a style sheet in another file, which boardgen does not open"), AS_PNG)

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
        raise BadPicture(msg("is damaged near its line {line}", line=parser.ErrorLineNumber)) from None
    return builder.close()


def _needs_file(link: str) -> BadPicture:
    remedy = msg("Embed that file in the drawing, or export the picture as PNG.")
    return BadPicture(msg("needs another file ({link}), which boardgen does not open", link=repr(link[:60])), remedy)


def _settle_links(root: Element) -> None:
    """Leaves only links within the file, and pixels that have been read here and bear their true type."""
    settled: dict[str, str] = {}
    pixels = 0
    ids = (part.get("id", "") for part in root.iter() if part.tag.removeprefix(SVG) in _DRAWN)
    parts = {"#" + name for name in ids if re.fullmatch(r"[\w.-]+", name)}
    for element in root.iter():
        if element.tag != SVG + "a" and (paint := _PAINT_ELSEWHERE.search(" ".join(element.attrib.values()))):
            raise _needs_file(paint[1])
        for name, link in links(element).items():
            if link[:5].lower() == "data:":
                if link not in settled:
                    settled[link], size = _embedded(link)
                    if (pixels := pixels + size) > _MOST_PIXELS_INSIDE:
                        raise too_large(_MOST_PIXELS_INSIDE)
                element.set(name, settled[link])
            elif link.startswith("#"):
                element.set(name, link)
            elif link:
                raise _needs_file(link)
        if element.tag in (SVG + "image", SVG + "feImage"):
            _drop_file_names(element, parts)


def _drop_file_names(image: Element, parts: set[str]) -> None:
    """resvg takes whatever an image links to for a file's name, even "#a", unless it is data or a filter's part."""
    for name, link in links(image).items():
        if not (link.startswith("data:") or (image.tag == SVG + "feImage" and link in parts)):
            del image.attrib[name]


def _embedded(link: str) -> tuple[str, int]:
    """A `data:` address that resvg shows as a browser would show this one, and how many pixels it holds."""
    label, _, content = link.partition(",")
    try:
        data = unquote_to_bytes(content)
        data = base64.b64decode(data + b"==") if label.strip().lower().endswith("base64") else data
    except ValueError:
        raise BadPicture(msg("holds a picture that is damaged")) from None
    if "svg" in label.lower() or data.lstrip().startswith(b"<"):
        raise BadPicture(msg("holds another drawing inside it, which boardgen cannot show"), AS_PNG)
    try:
        image = opened(data)
        if (pixels := image.width * image.height) > MAX_PIXELS:
            raise too_large(MAX_PIXELS)
        kind = str(image.format).lower()
        special = image.mode == "CMYK" or image.info.keys() & {"exif", "icc_profile"}
        if special or kind not in ("png", "jpeg", "gif", "webp"):
            bitmap = read_bitmap(data, max(image.size), trim=False)
            data, kind = bitmap.file, "jpeg" if bitmap.photo else "png"
        else:
            read_bitmap(data, 8, trim=False)  # resvg would leave out a damaged one without a word
    except BadPicture as bad:
        raise BadPicture(msg("holds a picture that {problem}", problem=bad.problem), AS_PNG) from None
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}", pixels


def _count_parts(root: Element) -> None:
    by_id: dict[str | None, list[Element]] = {}
    for element in root.iter():
        by_id.setdefault(element.get("id"), []).append(element)
    counted: dict[Element, int] = {}

    def parts(element: Element, depth: int) -> int:
        if element not in counted:
            if depth > 2 * MAX_DEPTH:
                raise _too_involved()
            names = named_ids(element)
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
        raise BadPicture(msg("does not say how large it is (it has no viewBox)")) from None
