"""Plain SVG (paths and basic shapes in flat colours) as scene items. General libraries are too slow for every build."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple
from xml.etree.ElementTree import Element

from boardgen.drawing import shapes
from boardgen.drawing.color import BLACK
from boardgen.drawing.plane import IDENTITY, Box, Outline
from boardgen.drawing.scene import Group, Item, Role, Shape
from boardgen.drawing.svg.svg_paths import numbers, read_path, read_transform

Source = Literal["own", "openmoji", "user"]

SVG = "{http://www.w3.org/2000/svg}"
_UNPAINTED = {"title", "desc", "metadata", "defs", "clipPath", "linearGradient", "radialGradient", "script"}
_INHERITED = {"fill", "fill-rule", "fill-opacity", "color", "paint-order", "visibility"} | {
    "stroke" + part for part in ("", "-width", "-opacity", "-linecap", "-linejoin", "-dasharray", "-miterlimit")
}
_EFFECTS = ("filter", "mask", "marker", "marker-start", "marker-mid", "marker-end", "vector-effect")
_EFFECTS_TOO = ("transform-origin", "transform-box", "systemLanguage", "stroke-dashoffset", "background-color")
_ONLY_AS_ATTRIBUTES = {"transform", "d", "x", "y", "width", "height", "cx", "cy", "r", "rx", "ry"}
_ONLY_IN_CSS = {"background", "rotate", "scale", "translate", "animation"}
_CAPS: dict[str, Literal["butt", "round", "square"]] = {"round": "round", "square": "square"}
_JOINS: dict[str, Literal["miter", "round", "bevel"]] = {"round": "round", "bevel": "bevel"}
_ROLES: dict[str, Role] = {"mark": "mark", "backdrop": "backdrop", "area": "area"}
_UNITS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}


class Drawing(NamedTuple):
    items: tuple[Item, ...]
    box: Box


def read_svg(root: Element, source: Source) -> Drawing:
    """Raises ValueError for anything but plain SVG, so that nothing is drawn wrongly."""
    if [*root.iter(SVG + "style"), *root.iter("style")]:
        raise ValueError("style sheets are not plain")
    box = view_box(root)
    edge = {"own": 0.8, "openmoji": 0, "user": max(box.width, box.height) / 70}[source]
    return Drawing(tuple(_Reader(root, source, edge).items(root, {}, "area", 1.0, 1.0)), box)


def view_box(root: Element) -> Box:
    values = numbers(root.get("viewBox", "")) or [0, 0, length(root.get("width", "")), length(root.get("height", ""))]
    if len(values) != 4 or min(values[2:]) < 1e-2:
        raise ValueError("the picture has no size")
    return Box(*values)


def length(text: str) -> float:
    digits = text.strip().rstrip("abcdefghijklmnopqrstuvwxyz")
    unit = _UNITS.get(text.strip()[len(digits) :])
    if unit is None or not abs(value := float(digits)) < 1e6:
        raise ValueError(f"{text} is not a plain length")
    return value * unit


@lru_cache(maxsize=1024)
def _color(text: str) -> str | None:
    if text in ("none", "transparent"):
        return None
    if re.fullmatch("#[0-9a-fA-F]{6}", text):
        return text.lower()
    from PIL.ImageColor import getrgb

    values = getrgb(text)
    if len(values) != 3:
        raise ValueError(f"{text} is not a flat colour")
    return "#" + bytes(values).hex()


def _share(text: str) -> float:
    return min(1.0, max(0.0, length(text)))


def _count_shapes(element: Element) -> int:
    return sum(part.tag.removeprefix(SVG) not in ("g", "a", *_UNPAINTED) for part in element.iter())


class _Reader:
    def __init__(self, root: Element, source: Source, edge: float) -> None:
        self.root, self.source, self.edge = root, source, edge
        self.clip_paths = {path.get("id"): path for path in root.iter(SVG + "clipPath")}

    def items(
        self, element: Element, inherited: Mapping[str, str], role: Role, opacity: float, scale: float
    ) -> Iterator[Item]:
        tag = element.tag.removeprefix(SVG)
        if tag in _UNPAINTED or tag.startswith("{"):  # editors keep their notes in namespaces of their own
            return
        own = self._properties(element, tag)
        if own.get("display") == "none":
            return
        style = {
            **inherited,
            **{name: value for name, value in own.items() if name in _INHERITED and value != "inherit"},
        }
        if self.source == "own" and "class" in own:
            role = next((_ROLES[name] for name in own["class"].split() if name in _ROLES), role)
        elif self.source == "openmoji" and own.get("id", "").startswith("line"):
            role = "mark"
        if "opacity" in own:
            opacity *= _share(own["opacity"])
        matrix = IDENTITY
        if "transform" in own:
            matrix = read_transform(own["transform"])
            scale *= shapes.scale_of(matrix)
        if not 1e-4 < scale < 1e4:
            raise ValueError("a transform is out of range")
        if tag in ("g", "a") or element is self.root:
            found = [item for child in element for item in self.items(child, style, role, opacity, scale)]
        else:
            outline = outline_in(tag, own)
            coats = _coats(tuple(style.items()), role, opacity, self.edge / scale, self.source == "user")
            found = [Shape(outline, *coat[1:]) for coat in coats if len(outline) > 1]
        clip = self._clip(own["clip-path"]) if own.get("clip-path", "none") != "none" else None
        if found and (matrix is not IDENTITY or clip is not None):
            yield Group(tuple(found), matrix, clip)
        else:
            yield from found

    def _properties(self, element: Element, tag: str) -> Mapping[str, str]:
        own = element.attrib
        if "style" in own:
            pairs = (declaration.partition(":") for declaration in own["style"].split(";"))
            styled = {name.strip().lower(): value.strip() for name, _, value in pairs}
            unread = _ONLY_IN_CSS | _ONLY_AS_ATTRIBUTES - ({"width", "height"} if element is self.root else set())
            if self.source == "user" and (unread & styled.keys() or re.search(r"[!{\\]|/\*", own["style"])):
                raise ValueError("a style is not plain")
            own = own | styled
        if self.source == "user" and (
            any(own.get(name, "none") not in ("none", "0") for name in _EFFECTS + _EFFECTS_TOO)
            or own.get("mix-blend-mode", "normal") != "normal"
            or (_share(own.get("opacity", "1")) < 1 and _count_shapes(element) > 1)
            or (tag == "ellipse" and ("rx" in own) != ("ry" in own))
            or "pathLength" in own
            or (element is self.root and ("transform" in own or own.get("preserveAspectRatio") == "none"))
            or (tag == "rect" and own.get("ry", own.get("rx")) != own.get("rx", own.get("ry")))
        ):
            raise ValueError("effects are not plain")
        return own

    def _clip(self, reference: str) -> Outline:
        path = self.clip_paths.get(reference.removeprefix("url(#").removesuffix(")"))
        if self.source == "user" and (path is None or not self._is_plain_clip(path)):
            raise ValueError("a clip is not plain")
        steps: Outline = ()
        for child in () if path is None else path:
            outline = outline_in(child.tag.removeprefix(SVG), child.attrib)
            steps += shapes.transformed(outline, read_transform(child.get("transform", "")))
        return steps

    def _is_plain_clip(self, path: Element) -> bool:
        """One simple shape without holes, in the units of what it cuts."""
        if len(path) != 1 or path.keys() not in (["id"], ["id", "clipPathUnits"], ["clipPathUnits", "id"]):
            return False
        own = self._properties(path[0], path[0].tag.removeprefix(SVG))
        data = own.get("d", own.get("points", ""))
        special = own.keys() & {"clip-path", "display", "visibility"} or len(data) > 500 or data.lower().count("m") > 1
        may_have_holes = bool(data) and self._has_even_odd_clips
        return path.get("clipPathUnits") != "objectBoundingBox" and not special and not may_have_holes

    @cached_property
    def _has_even_odd_clips(self) -> bool:
        """Anywhere, since a clip inherits the rule from whatever it stands in."""
        rules = (
            part.get("clip-rule", "") + part.get("style", "").partition("clip-rule")[2] for part in self.root.iter()
        )
        return any("evenodd" in rule for rule in rules)


@lru_cache(maxsize=1024)
def _coats(
    pairs: tuple[tuple[str, str], ...], role: Role, opacity: float, edge: float, is_users: bool
) -> tuple[Shape, ...]:
    """What a style paints, as shapes that still lack their outline. Most styles come many times."""
    style = dict(pairs)
    fill, stroke = (
        _color(style.get("color", BLACK) if paint.lower() == "currentcolor" else paint)
        for paint in (style.get("fill", BLACK), style.get("stroke", "none"))
    )
    width = length(style.get("stroke-width", "1"))
    stroke = stroke if width > 0 else None
    if not (fill or stroke) or style.get("visibility", "visible") != "visible":
        return ()
    if is_users and re.search(r"[%a-z]", style.get("stroke-dasharray", "").replace("none", "")):
        raise ValueError("dashes in units are not plain")
    dash = tuple(map(abs, numbers(style["stroke-dasharray"]))) if "stroke-dasharray" in style else ()
    fill_share = opacity * _share(style["fill-opacity"]) if "fill-opacity" in style else opacity
    stroke_share = opacity * _share(style["stroke-opacity"]) if "stroke-opacity" in style else opacity
    fill, stroke = fill if fill_share else None, stroke if stroke_share else None
    if not (fill or stroke):
        return ()
    shape = Shape(
        (),
        fill,
        stroke,
        width,
        dash if sum(dash) > 1e-2 else (),
        _CAPS.get(style.get("stroke-linecap", ""), "butt"),
        _JOINS.get(style.get("stroke-linejoin", ""), "miter"),
        style.get("fill-rule") == "evenodd",
        fill_share if fill else stroke_share,
        role,
        edge,
        max(1, length(style["stroke-miterlimit"])) if "stroke-miterlimit" in style else 4,
    )
    if is_users and fill and stroke and opacity < 1:
        raise ValueError("a fill would show through its stroke")
    stroke_first = style.get("paint-order", "").replace("markers", "").strip().startswith("stroke")
    if fill and stroke and (stroke_first or fill_share != stroke_share):
        parts = shape._replace(stroke=None), shape._replace(fill=None, opacity=stroke_share)
        return parts[::-1] if stroke_first else parts
    return (shape,)


def outline_in(tag: str, attributes: Mapping[str, str]) -> Outline:
    def value(name: str) -> float:
        return length(attributes[name]) if name in attributes else 0.0

    match tag:
        case "path":
            return read_path(attributes.get("d", ""))
        case "rect":
            box = Box(value("x"), value("y"), value("width"), value("height"))
            return shapes.rect(box, value("rx") or value("ry")) if min(box.width, box.height) > 0 else ()
        case "circle" | "ellipse":
            rx, ry = (value("r"), value("r")) if tag == "circle" else (value("rx"), value("ry"))
            return shapes.ellipse((value("cx"), value("cy")), rx, ry) if min(rx, ry) > 0 else ()
        case "line":
            return shapes.polyline([(value("x1"), value("y1")), (value("x2"), value("y2"))])
        case "polygon" | "polyline":
            values = numbers(attributes.get("points", ""))
            points = zip(values[::2], values[1::2], strict=False)
            return shapes.polygon(points) if tag == "polygon" else shapes.polyline(points)
    raise ValueError(f"<{tag}> is not plain")
