"""Icons and other pictures as scene items, fitted into a box."""

import gzip
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from xml.etree.ElementTree import fromstring

from boardgen.drawing.plane import Box, Point
from boardgen.drawing.scene import Group, Item, Shape
from boardgen.drawing.shapes import fitting
from boardgen.drawing.svg.svg_reader import Drawing, Source, read_svg
from boardgen.model.text import Icon

_Recolor = tuple[tuple[str, str], ...]


def picture(
    icon: Icon, box: Box, pose: int = 0, mirror: bool = False, recolor: Mapping[str, str] | None = None
) -> Group:
    """The icon, as large as fits and centred. `recolor` maps its colours to others; users' pictures keep their own."""
    file = icon.files[pose % len(icon.files)]
    if icon.source == "user":
        from boardgen.drawing.pictures.user_pictures import user_picture

        return user_picture(icon, box, mirror)
    if icon.time:  # never mirrored, which would tell another time
        from boardgen.drawing.pictures.clock_face import clock_parts

        dial = _placed(file, icon.source, box, False, recolor)
        return dial._replace(items=(*dial.items, *clock_parts(*icon.time)), key=f"art:{icon.name}")
    return _placed(file, icon.source, box, mirror, recolor)


def is_photo(icon: Icon) -> bool:
    """Whether it fills its place: as its `crop` says, or else if it has a focus or no clear parts."""
    if icon.source != "user" or icon.crop is not None:
        return bool(icon.crop)
    from boardgen.drawing.pictures.user_pictures import is_opaque

    return icon.focus is not None or icon.zoom > 1 or is_opaque(icon)


def cutting(icon: Icon, box: Box, aim: Point | None = None, brighten: bool = True) -> Group:
    """A user's picture, cut to fill the box, and brighter if it is underexposed. What matters comes near to `aim`."""
    from boardgen.drawing.pictures.framing import EYE_LEVEL
    from boardgen.drawing.pictures.user_pictures import user_cutting

    spot = (round((aim[0] - box.x) / box.width, 2), round((aim[1] - box.y) / box.height, 2)) if aim else EYE_LEVEL
    return user_cutting(icon, box, spot, brighten)


def art(path: Path, box: Box, mirror: bool = False, recolor: Mapping[str, str] | None = None) -> Group:
    """One of our SVG files, as large as fits and centred."""
    return _placed(path, "own", box, mirror, recolor)


def emoji_picture(path: Path, box: Box) -> Group:
    return _placed(path, "openmoji", box, False, None)


def aspect(icon: Icon) -> float:
    """Its width, divided by its height."""
    if icon.source == "user":
        from boardgen.drawing.pictures.user_pictures import user_box

        box = user_box(icon)
    else:
        box = _drawing(icon.files[0], icon.source).box
    return box.width / box.height


def _placed(path: Path, source: Source, box: Box, mirror: bool, recolor: Mapping[str, str] | None) -> Group:
    drawing = _recolored(path, source, tuple(recolor.items())) if recolor else _drawing(path, source)
    return Group(drawing.items, fitting(drawing.box, box, mirror), key=f"art:{path.name}", source=source)


@cache
def _drawing(path: Path, source: Source) -> Drawing:
    data = path.read_bytes()
    drawing = read_svg(fromstring(gzip.decompress(data) if path.suffix == ".gz" else data), source)
    if source == "openmoji" and path.name.startswith(("1F1E", "1F1F")):  # a flag's lines are only its frame
        edged = (item._replace(edge=1) if isinstance(item, Shape) else item for item in drawing.items)
        return drawing._replace(items=tuple(edged))
    return drawing


@lru_cache(maxsize=1024)
def _recolored(path: Path, source: Source, pairs: _Recolor) -> Drawing:
    colors: dict[str | None, str] = {old.lower(): new for old, new in pairs}

    def changed(item: Item) -> Item:
        if isinstance(item, Group):
            return item._replace(items=tuple(map(changed, item.items)))
        if isinstance(item, Shape) and (item.fill in colors or item.stroke in colors):
            return item._replace(fill=colors.get(item.fill, item.fill), stroke=colors.get(item.stroke, item.stroke))
        return item

    drawing = _drawing(path, source)
    return Drawing(tuple(map(changed, drawing.items)), drawing.box)
