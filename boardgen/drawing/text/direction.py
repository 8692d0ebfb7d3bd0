"""The order of text that runs from right to left, in whole or in part. Only such text loads this.

Unicode's algorithm gives each character a level, odd for right to left. Left to itself it would turn `7 − 3` round
in a Hebrew sentence, and move the full stop of a quotation, so such stretches are first set apart from the rest.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from bidi import get_display

_BEGINS = {False: "\u2066", True: "\u2067"}
"""What opens an isolate, by whether it runs backwards."""
_ENDS = "\u2069"
_FIRST_WORD = 3
"""How many others it counts for, in deciding which way a text runs."""

_GAP = "[ \u00a0]?"
_NUMBER = "[0-9۰-۹]{1,30}+(?:[.,/][0-9۰-۹]{1,30}+){0,8}[a-zA-Z]?"
_TERM = rf"(?:[(\[√]{_GAP}){{0,8}}[-−]?(?:{_NUMBER}|[a-zA-Z?□]|_{{1,30}}+|[¼-¾⅐-⅞])[²³¹⁰-⁹%°¼-¾]{{0,4}}[)\]]{{0,8}}"
"""Its repeats are bounded, so that a long row of brackets is not searched again from each of them."""
_OPERATOR = rf"(?:{_GAP}[-+−×÷*/^=<>≤≥≠≈]{_GAP}|[ \u00a0][:x–][ \u00a0])"
_SUM = re.compile(
    rf"(?<![0-9a-zA-Z])(?!(?<=\w)-)(?:{_TERM}(?:(?:{_OPERATOR}{_TERM})+(?![a-zA-Z])(?:{_GAP}=)?|{_GAP}=)"
    r"|(?<![\w)])[-+−][0-9]+(?:[.,][0-9]+)?)"
)
"""A sum or a signed number. With the digits ٠١٢٣, schools write sums from the right, so those are left alone."""
_QUOTED = re.compile('(?<=[“„«])[^“”„«»]+(?=[”“»])|(?<!\\w)"[^"]+"(?!\\w)')


def runs_backwards(text: str, page: bool) -> bool | None:
    """Whether a text reads from the right, on a page that does or does not. None if it has no letters.

    On such a page, one word that does is enough. On any other, it takes most of the words.
    """
    if text[:1] in ("\u200e", "\u200f"):
        return text[0] == "\u200f"
    words = [way for word in _SUM.sub(" ", text).split() if (way := _first_strong(word)) is not None]
    if not words or page:
        return any(words) if words else None
    votes = words[:1] * _FIRST_WORD + words[1:]
    return 2 * sum(votes) > len(votes)


def _first_strong(word: str) -> bool | None:
    kinds = ("R" if character == "،" else unicodedata.bidirectional(character) for character in word)
    return next((kind != "L" for kind in kinds if kind in ("L", "R", "AL", "AN")), None)


def sums(text: str) -> Iterator[tuple[int, int]]:
    """Where each sum begins and ends. A bracket whose partner is not in the sum belongs to the sentence."""
    for found in _SUM.finditer(text):
        start, end = found.span()
        while text[start] in "([" and _unclosed(text[start:end]) > 0:
            start += 1
        while text[end - 1] in ")]" and _unclosed(text[start:end]) < 0:
            end -= 1
        yield start, end


def _unclosed(text: str) -> int:
    return sum(map(text.count, "([")) - sum(map(text.count, ")]"))


def levels(parts: Sequence[str], page: bool) -> tuple[list[int], bool]:
    """The level of each character of a paragraph, and whether it reads from the right.

    Its parts may have different writers, as a user's story and our rule do, and each keeps its own direction.
    """
    ways = [runs_backwards(part, page) for part in parts]
    has_figures = any(way is None and re.search(r"\d", part) for part, way in zip(parts, ways, strict=True))
    backwards = page if page in ways or (has_figures and len(parts) > 1) else True in ways
    text = "".join(parts)
    apart = [(start, end, False) for start, end in sums(text)]
    for (start, _), part, way in zip(pairwise(accumulate(map(len, parts), initial=0)), parts, ways, strict=True):
        if way not in (None, backwards) and (own := re.search(r"\S(?:.*[^\s:,])?", part)):
            apart.append((start + own.start(), start + own.end(), not backwards))
        for quoted in _QUOTED.finditer(part):
            if (inner := runs_backwards(quoted[0], page)) not in (None, way):
                apart.append((start + quoted.start(), start + quoted.end(), bool(inner)))
    marks = [""] * (len(text) + 1)
    for start, end, way in sorted(apart, key=lambda each: each[0] - each[1]):
        marks[start] += _BEGINS[way]
        marks[end] = _ENDS + marks[end]
    found = _levels("".join(map(str.__add__, marks, [*text, ""])), backwards)
    return [found[end - 1] for end in accumulate(len(each) + 1 for each in marks[:-1])], backwards


def _levels(text: str, backwards: bool) -> list[int]:
    """python-bidi tells the levels only as a listing, with one for each byte of UTF-8."""
    listing = str(get_display(text, base_dir="R" if backwards else "L", debug=True))
    by_byte = re.findall(r"Level\(\s*(\d+)", listing.rpartition("levels: [")[2])
    return [int(by_byte[end - 1]) for end in accumulate(len(character.encode()) for character in text)]
