"""Rewrites what drawing programs add to plain SVG (simple style sheets and copies), so that it can stay vectors."""

import re
from collections.abc import Iterator
from functools import cache, cached_property
from xml.etree.ElementTree import Element

from boardgen.drawing.svg.svg_reader import SVG, length

_MOST_RULES = 20
"""For one tag, class or id. With more, the work would grow with the square of the file's size."""
_LONGEST_STYLE = 2000
_MOST_CHARACTERS = 2_000_000
_SELECTOR = re.compile(r"[.#]?[A-Za-z_][\w-]*")
_WEIGHTS = {".": 1, "#": 2}
_XLINK = "{http://www.w3.org/1999/xlink}href"

_Rules = dict[str, list[tuple[int, int, str]]]
"""By selector: its weight, its place in the file and its declarations."""


def simplified(root: Element) -> Element:
    """A copy of a checked tree, with no `style` or `use` elements. Raises ValueError if they are not simple."""
    rules = _rules(root)
    by_id = {element.get("id"): element for element in reversed(list(root.iter()))}

    written = 0

    def copy(element: Element) -> Element:
        nonlocal written
        made = Element(element.tag, element.attrib)
        if style := _style(element, rules):
            made.set("style", style)
        written += sum(map(len, made.attrib.values()))
        if written > _MOST_CHARACTERS:
            raise ValueError("there is too much to draw as vectors")
        if element.tag != SVG + "use":
            made.extend([copy(child) for child in element if child.tag != SVG + "style"])
            return made
        original = by_id.get(element.get("href", element.get(_XLINK, "")).strip().removeprefix("#"))
        if original is None or original.tag.endswith("Gradient"):
            raise ValueError("a copy has no original")
        x, y = length(element.get("x", "0")), length(element.get("y", "0"))
        shifted = Element(SVG + "g", transform=f"translate({x} {y})")
        shifted.append(copy(original))
        made.tag = SVG + "g"
        made.append(shifted)
        return made

    return copy(root)


class Cascade:
    """What the styles of a file give an element itself, leaving aside what it inherits."""

    def __init__(self, root: Element) -> None:
        sheets = "".join(sheet.text or "" for sheet in root.iter(SVG + "style"))
        self._mentions = cache(lambda name: name in sheets)
        self._root = root

    @cached_property
    def _simple_rules(self) -> _Rules | None:
        try:
            return _rules(self._root)
        except ValueError:
            return None

    def value(self, element: Element, name: str, attribute: bool = True) -> str | None:
        """None if it has none, or if a style sheet that is not simple may have a say."""
        style, value = element.get("style", ""), element.get(name) if attribute else None
        if self._mentions(name):
            value = None if self._simple_rules is None else value
            try:
                style = _style(element, self._simple_rules or {})
            except ValueError:
                return None
        declared = re.findall(rf"(?:^|;)\s*{name}\s*:\s*([\w.-]+)\s*(!?)", style)
        return max(reversed(declared), key=lambda each: each[1])[0] if declared else value


def _rules(root: Element) -> _Rules:
    rules: _Rules = {}
    for place, (selector, declarations) in enumerate(_written_rules(root)):
        rules.setdefault(selector, []).append((_WEIGHTS.get(selector[:1], 0), place, declarations))
        if not _SELECTOR.fullmatch(selector) or len(rules[selector]) > _MOST_RULES:
            raise ValueError("a style sheet is not simple")
    return rules


def _written_rules(root: Element) -> Iterator[tuple[str, str]]:
    for sheet in root.iter(SVG + "style"):
        first, *after_comments = (sheet.text or "").split("/*")
        *blocks, rest = (first + "".join(part.partition("*/")[2] for part in after_comments)).split("}")
        if rest.strip() or "media" in sheet.attrib:
            raise ValueError("a style sheet is not simple")
        for block in blocks:
            selectors, _, declarations = block.partition("{")
            for selector in selectors.split(","):
                yield selector.strip(), declarations


def _style(element: Element, rules: _Rules) -> str:
    """All the declarations for an element, those that count most coming last."""
    classes = ("." + name for name in element.get("class", "").split())
    selectors = {element.tag.removeprefix(SVG), "#" + element.get("id", ""), *classes}
    found = [declarations for *_, declarations in sorted(rule for each in selectors for rule in rules.get(each, ()))]
    if sum(map(len, found)) + len(found) > _LONGEST_STYLE:
        raise ValueError("a style sheet is not simple")
    return ";".join(filter(None, [*found, element.get("style")]))
