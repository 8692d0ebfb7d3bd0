"""Rewrites today's CSS as the older CSS that the plain reader and resvg know, choosing as a browser does on white.

Colours become sRGB, `light-dark()` its light side, and variables their values. A value that a browser would drop is
dropped, so that the one before it counts. One that cannot be worked out here stays, unless there is such a fallback.
"""

import re
from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element

import tinycss2
from PIL.ImageColor import colormap

from boardgen.drawing.svg.svg_reader import SVG

NEWER_CSS = re.compile(r"(?<![\w-])(?:var|calc|color|color-mix|light-dark|hwb|(?:ok)?l(?:ab|ch))\(", re.IGNORECASE)
"""Finds what is left that resvg would paint wrongly."""
_COLORED = {"fill", "stroke", "color", "stop-color", "flood-color", "lighting-color", "background", "background-color"}
_WORDS = {"none", "transparent", "inherit", "context-fill", "context-stroke", *colormap}
_SYNONYMS = {
    "currentcolor": "currentColor",
    "unset": "inherit",
    **dict.fromkeys(("canvastext", "windowtext", "buttontext"), "black"),
    **dict.fromkeys(("canvas", "window"), "white"),
}
_COLOR_FUNCTIONS = {"rgb", "rgba", "hsl", "hsla", "hwb", "lab", "lch", "oklab", "oklch", "color"}
_ORDINARY = re.compile(r"#(?:[0-9a-fA-F]{3}){1,2}|url\(#[\w.:-]+\)|rgb\(\d+, ?\d+, ?\d+\)")
_ALWAYS = re.compile(r"(?:only )?(?:all|screen)|(?:screen and )?\(prefers-color-scheme: ?light\)")
_MOST_CHARACTERS = 2_000_000
"""That variables may add, since each can name others many times."""

_Node = Any
"""A token, rule or declaration of tinycss2, which has no types."""


class _Unknown(Exception):
    """A browser may understand the value, but it cannot be worked out here."""


def settle_styles(root: Element) -> None:
    """Changes the tree in place. Raises RecursionError if its styles nest or swell beyond bounds."""
    sheets = {sheet: list(_rules(sheet.text or "")) for sheet in root.iter(SVG + "style")}
    styles = _Styles(_variables(root, [rule for rules in sheets.values() for rule in rules]))
    for sheet, rules in sheets.items():
        sheet.text = "".join(f"{selectors}{{{styles.block(block)}}}" for selectors, block in rules)
    for element in root.iter():
        for name, value in list(element.items()):
            if (name in _COLORED or value.startswith("var(")) and not _is_ordinary(name, value):
                if settled := styles.attribute(name, value):
                    element.set(name, settled)
                else:
                    del element.attrib[name]
        style = element.get("style", "")
        if not all(_is_ordinary(*declaration.partition(":")[::2]) for declaration in style.split(";")):
            element.set("style", styles.block(style, frozenset(_COLORED.intersection(element.attrib))))


def _is_ordinary(name: str, value: str) -> bool:
    """Nearly all values are, and parsing them would be slow."""
    name, value = name.strip(), value.strip()
    if name in _COLORED:
        return value in _WORDS or bool(_ORDINARY.fullmatch(value))
    return name == name.lower() and not re.search(r"\(|/\*", name + value)


def _rules(sheet: str | list[_Node]) -> Iterator[tuple[str, str]]:
    """The selectors and declarations of the rules that hold on any light screen."""
    for rule in tinycss2.parse_stylesheet(sheet, skip_comments=True, skip_whitespace=True):
        if rule.type == "qualified-rule":
            yield _text(rule.prelude), _text(rule.content)
        elif rule.type == "at-rule" and rule.content:
            kind, condition = rule.lower_at_keyword, _text(rule.prelude).lower()
            if (kind == "media" and _ALWAYS.fullmatch(condition)) or (kind == "supports" and condition[:3] != "not"):
                yield from _rules(rule.content)


def _text(nodes: list[_Node]) -> str:
    return str(tinycss2.serialize(nodes)).strip()


def _declarations(block: str) -> list[_Node]:
    return [each for each in tinycss2.parse_blocks_contents(block, skip_comments=True) if each.type == "declaration"]


def _variables(root: Element, rules: list[tuple[str, str]]) -> dict[str, str | None]:
    """Their values, or None for one that differs from part to part."""
    everywhere = {":root", "svg", "*", "#" + root.get("id", "")}
    blocks = [(selectors in everywhere, block) for selectors, block in rules]
    blocks += [(element is root, element.get("style", "")) for element in root.iter()]
    values: dict[str, str | None] = {}
    for is_global, block in sorted(blocks, key=lambda each: not each[0]):
        for each in _declarations(block) if "--" in block else ():
            value = _text(each.value)
            values[each.name] = value if is_global or values.get(each.name) == value else None
    return values


def _arguments(function: _Node) -> list[list[_Node]]:
    found: list[list[_Node]] = [[]]
    for node in function.arguments:
        if node == ",":
            found.append([])
        else:
            found[-1].append(node)
    return found


def _parts(nodes: list[_Node]) -> list[_Node]:
    return [node for node in nodes if node.type not in ("whitespace", "comment")]


class _Styles:
    def __init__(self, variables: dict[str, str | None]) -> None:
        self._variables = variables
        self._added = 0

    def attribute(self, name: str, value: str) -> str | None:
        try:
            return self._value(name, tinycss2.parse_component_value_list(value))
        except _Unknown:
            return value

    def block(self, block: str, fallbacks: frozenset[str] = frozenset()) -> str:
        kept: list[str] = []
        known = set(fallbacks)
        for each in _declarations(block):
            name = each.lower_name
            try:
                value = None if name.startswith("--") else self._value(name, each.value)
            except _Unknown:
                value = None if name in known else _text(each.value)
            if value:
                known.add(name)
                kept.append(f"{name}:{value}" + " !important" * each.important)
        return ";".join(kept)

    def _value(self, name: str, nodes: list[_Node]) -> str | None:
        """None if a browser would drop it."""
        nodes = list(self._chosen(nodes))
        if name not in _COLORED:
            return _text(nodes)
        parts = [part for part in _parts(nodes) if getattr(part, "lower_name", "") not in ("icc-color", "device-cmyk")]
        paints = [_paint(part) for part in parts]
        return " ".join(filter(None, paints)) if all(paints) else None

    def _chosen(self, nodes: list[_Node]) -> Iterator[_Node]:
        """With `var()` and `light-dark()` replaced by what they stand for."""
        for node in nodes:
            if node.type != "function":
                yield node
            elif node.lower_name == "light-dark":
                yield from self._chosen(_arguments(node)[0])
            elif node.lower_name == "var":
                yield from self._chosen(self._variable(node))
            else:
                node.arguments = list(self._chosen(node.arguments))
                yield node

    def _variable(self, call: _Node) -> list[_Node]:
        first, *others = _arguments(call)
        if (name := _text(first)) not in self._variables and others:
            return list(call.arguments[len(first) + 1 :])
        if (value := self._variables.get(name)) is None:
            raise _Unknown
        self._added += len(value) + 20
        if self._added > _MOST_CHARACTERS:
            raise RecursionError
        return list(tinycss2.parse_component_value_list(value))


def _paint(node: _Node) -> str | None:
    text = _text([node])
    if node.type == "url" or _ORDINARY.fullmatch(text):
        return text
    if node.type == "ident":
        return text.lower() if text.lower() in _WORDS else _SYNONYMS.get(text.lower())
    if node.type == "function" and node.lower_name == "url":
        return text
    if not (color := _color(node)):
        return None
    color = color.convert("srgb").clip()
    red, green, blue = (round(255 * value) for value in color.coords(nans=False))
    alpha = color.alpha(nans=False)
    return f"#{red:02x}{green:02x}{blue:02x}" if alpha == 1 else f"rgba({red},{green},{blue},{alpha:.3f})"


def _color(node: _Node) -> Any:
    """As a colour of ColorAide, or None if it is no colour."""
    from coloraide import Color

    name = node.lower_name if node.type == "function" else None
    try:
        color = _mixed(node) if name == "color-mix" else Color(_text([node]))
        if all(abs(value) < 1e4 for value in color.coords(nans=False)):
            return color
    except (ValueError, ArithmeticError):
        if name == "color-mix" or (name in _COLOR_FUNCTIONS and re.search(r"\(|from", _text(node.arguments))):
            raise _Unknown from None
    return None


def _mixed(call: _Node) -> Any:
    method, first, second = map(_parts, _arguments(call))
    _, space, *hue = (_text([word]).lower() for word in method)
    colors, shares = [], []
    for parts in (first, second):
        [color] = [_color(part) for part in parts if part.type != "percentage"]
        if color is None:
            raise _Unknown
        colors.append(color)
        shares.append(next((part.value / 100 for part in parts if part.type == "percentage"), None))
    one = shares[0] if shares[0] is not None else 0.5 if shares[1] is None else 1 - shares[1]
    other = 1 - one if shares[1] is None else shares[1]
    mixed = colors[0].mix(colors[1], other / (one + other), space=space, hue=hue[0] if hue else "shorter")
    return mixed.set("alpha", mixed.alpha(nans=False) * min(1, one + other))
