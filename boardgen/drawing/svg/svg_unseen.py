"""Clears out of an SVG file what a browser never shows, so that nothing there can get the picture refused."""

import re
from collections.abc import Iterator
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from boardgen.drawing.svg.svg_reader import SVG
from boardgen.drawing.svg.svg_simplify import Cascade

_REFERENCE = re.compile(r"""url\(\s*(?:"#([^"]{1,500})"|'#([^']{1,500})'|#([^()]{1,500})\))""")
_ONLY_WHEN_NAMED = {
    *("defs", "symbol", "pattern", "marker", "mask", "clipPath", "filter", "linearGradient", "radialGradient"),
    *("title", "desc", "metadata", "script", "color-profile", "cursor", "font", "font-face"),
}


def links(element: Element) -> dict[str, str]:
    """What it takes its content from, by attribute. Where a click would lead is no part of the picture."""
    found = {name: value.strip() for name, value in element.items() if name.rpartition("}")[2] == "href"}
    return {} if element.tag == SVG + "a" else found


def named_ids(element: Element) -> Iterator[str]:
    yield from (link[1:] for link in links(element).values() if link.startswith("#"))
    sheet = element.text or "" if element.tag == SVG + "style" else ""
    for spellings in _REFERENCE.findall(" ".join([*element.attrib.values(), sheet])):
        yield "".join(spellings).strip()


def clear_unseen(root: Element) -> None:
    """Turns hidden layers, unused definitions, editors' notes and empty text boxes into empty `desc` elements."""
    parents = {child: parent for parent in root.iter() for child in parent}
    kept: set[Element] = set()
    for seen in _seen(root):
        element: Element | None = seen
        while element is not None and element not in kept:
            kept.add(element)
            element = parents.get(element)
    for unseen in parents.keys() - kept:
        tail = unseen.tail
        unseen.clear()
        unseen.tag, unseen.tail = SVG + "desc", tail


def _seen(root: Element) -> set[Element]:
    by_id: dict[str | None, list[Element]] = {}
    for element in root.iter():
        by_id.setdefault(element.get("id"), []).append(element)
    cascade = Cascade(root)
    seen: set[Element] = set()
    waiting = [root, *root.iter(SVG + "style")]
    while waiting:
        if (element := waiting.pop()) not in seen:
            seen.add(element)
            waiting += [child for child in element if _shows(child, element, cascade)]
            for name in named_ids(element):
                waiting += by_id.pop(name, []) + by_id.pop(unquote(name), [])
    return seen


def _shows(element: Element, parent: Element, cascade: Cascade) -> bool:
    tag = element.tag.removeprefix(SVG)
    if tag.startswith("{") or tag in _ONLY_WHEN_NAMED:
        return False
    if tag == "stop" or tag.startswith("fe"):  # these cannot be hidden
        return True
    if cascade.value(element, "display") == "none":
        return False
    if tag == "image":
        return cascade.value(element, "visibility") != "hidden" and cascade.value(element, "opacity") != "0"
    if tag in ("flowRoot", "foreignObject") and parent.tag == SVG + "switch" and element is not parent[-1]:
        return False  # what follows stands in for it
    has_words = tag in ("flowRoot", "foreignObject") and bool("".join(element.itertext()).strip())
    if tag == "flowRoot":
        return has_words and element.find(f"{SVG}flowRegion/*") is not None
    if tag == "foreignObject":
        return has_words or any(
            part.tag.rpartition("}")[2] not in ("div", "p", "span", "br", "body")
            or "background" in part.get("style", "")
            for part in element.iterfind(".//*")
        )
    return True
