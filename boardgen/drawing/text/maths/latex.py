"""Reads the LaTeX of school maths. latex2mathml parses it, and what it lets pass is checked here."""

import html
import re
import unicodedata
from itertools import accumulate
from typing import Literal
from xml.etree.ElementTree import Element

from boardgen.drawing.characters import loses_meaning
from boardgen.drawing.text.maths.formula import (
    DEEPEST,
    Accented,
    Bracketed,
    Formula,
    Radical,
    Scripted,
    Stacked,
    Symbols,
    Unreadable,
)
from boardgen.messages import msg

_LONGEST = 400
_OPERATORS = frozenset("+−±∓×÷·⋅*=≠≈<>≤≥⩽⩾→⇒⇔∈∪∩≡:")
_ACCENTS: dict[str, Literal["bar", "dot", "arrow"]] = {"―": "bar", "¯": "bar", "‾": "bar", "˙": "dot", "→": "arrow"}
_NEARER = {"◻": "□", "⩽": "≤", "⩾": "≥", "*": "×", "⋅": "·"}
"""Signs that our fonts have, for those that they lack."""
_PAIRS = {"(": ")", "[": "]"}
_UNSUPPORTED = msg("it has more than fractions, powers, roots, indices, brackets and signs")


def from_latex(typed: str) -> Formula:
    """Raises `Unreadable`."""
    from latex2mathml.converter import convert_to_element

    depths = list(accumulate({"{": 1, "}": -1}.get(each, 0) for each in re.findall(r"\\.|.", typed))) or [0]
    if min(depths) < 0 or depths[-1]:
        raise Unreadable(msg("its braces {{ }} are not in pairs"))
    if len(typed) > _LONGEST or max(depths) > DEEPEST or len(re.findall(r"\\(?:sqrt|left)|[(\[]", typed)) > 3 * DEEPEST:
        raise Unreadable(msg("it is too long"))
    if re.search(r"\\(?:begin|def|(?:re)?newcommand|newenvironment|DeclareMathOperator|\\)|(?<!\\)&", typed):
        raise Unreadable(_UNSUPPORTED)
    typed = re.sub(r"\^\s*(?:\\circ|\{\\circ\})|\\degree", "°", typed)
    typed = re.sub(r"(?<!\\)%", r"\\%", typed)  # nobody means a comment
    typed = re.sub(r"(?<=\d),(?=\d|\\(?:overline|bar|dot)\b)", "{,}", typed)
    try:
        root = convert_to_element(typed)
    except Exception:  # its errors have no common class
        raise Unreadable(msg("a part of it is missing")) from None
    if not (formula := _read(root)):
        raise Unreadable(msg("there is nothing in it"))
    return formula


def _text(element: Element) -> str:
    return html.unescape(element.text or "")


def _read(element: Element) -> Formula:
    if element.tag in ("mi", "mn", "mo", "mtext"):
        return _symbols(element)
    if element.tag == "mspace":
        return () if element.get("width", "-").startswith(("-", "negative")) else (Symbols(" "),)
    if element.tag in ("math", "mrow", "mstyle", "msqrt"):
        row = _row(element)
        return (Radical(row),) if element.tag == "msqrt" else row
    match element.tag, [_read(child) for child in element]:
        case "mfrac", [above, below] if element.get("linethickness") != "0":
            return (Stacked(above, below),)
        case "mroot", [body, degree]:
            return (Radical(body, degree),)
        case "msup", [base, power]:
            return (Scripted(base, power),)
        case "msub", [base, index]:
            return (Scripted(base, index=index),)
        case "msubsup", [base, index, power]:
            return (Scripted(base, power, index),)
        case "mover", [body, _] if _text(element[1]) in _ACCENTS:
            return (Accented(body, _ACCENTS[_text(element[1])]),)
        case "mfrac" | "mroot" | "msup" | "msub" | "msubsup", [] | [_]:
            raise Unreadable(msg("a part of it is missing"))
    raise Unreadable(_UNSUPPORTED)


def _symbols(element: Element) -> Formula:
    text = _text(element)
    if text.startswith("\\"):
        raise Unreadable(msg("boardgen does not know `{text}`", text=text))
    if element.tag != "mtext" and text in _OPERATORS:
        return (Symbols(_NEARER.get(text, text), "operator"),)
    text = (
        unicodedata.normalize("NFKC", text)
        if text >= "\U0001d400" and not loses_meaning(text)
        else _NEARER.get(text, text)
    )
    slants = element.tag == "mi" and re.fullmatch("[A-Za-z]", text) and element.get("mathvariant") != "normal"
    return (Symbols(text, "variable" if slants else "upright"),) if text else ()


def _row(element: Element) -> Formula:
    """Brackets take in what they enclose, so that they can grow with it, with or without `\\left`."""
    row: Formula = ()
    for child in element:
        parts = _read(child)
        if child.tag == "mo" and _text(child) == "," and child.get("stretchy") is None:
            parts += (Symbols(" "),) * (len(element) > 1)
        last = parts[-1] if parts else None
        end = last.base[0] if isinstance(last, Scripted) and len(last.base) == 1 else last
        starts = [at for at, each in enumerate(row) if isinstance(each, Symbols) and each.text in _PAIRS]
        opening = row[starts[-1]] if starts else None
        if isinstance(opening, Symbols) and end == Symbols(_PAIRS[opening.text]) and len(parts) == 1:
            whole: Formula = (Bracketed(opening.text, row[starts[-1] + 1 :], _PAIRS[opening.text]),)
            row = row[: starts[-1]]
            parts = (Scripted(whole, last.power, last.index),) if isinstance(last, Scripted) else whole
        if re.fullmatch("[a-z]{2,}", _text(child)) and child.tag != "mtext":  # sin, log
            parts += (Symbols("\u2009"),)
        row += parts
    return row
