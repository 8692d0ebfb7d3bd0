"""Breaking a word that is too long for a line of its own."""

import math
import re
from bisect import bisect
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import accumulate

from boardgen.drawing.text.breaks import places
from boardgen.drawing.text.lines import SLACK, Fragment, Word, width_of
from boardgen.drawing.text.scripts import is_east_asian, script_of, takes_hyphens

_REGIONS = {"en": "en_US", "de": "de_DE", "pt": "pt_BR"}
_CYRILLIC = ("be", "bg", "mn", "ru", "sr", "uk")
_TURKISH_SYLLABLE = r"(?<=\w\w)[^\Waeıioöuüâîû][aeıioöuüâîû]"
"""No dictionary is needed: each vowel takes the one consonant before it."""
_LONGEST_WORD = 80
_FAR = 6
"""A line ends no more than so many letters early, to end with a syllable."""


def syllable_starts(word: str, language: str) -> set[int]:
    """Where a word's language allows a hyphen. It is taken for Greek or Russian if its letters leave no choice."""
    code, script = re.split("[-_]", language)[0], script_of(word[0])
    if script == "Grek":
        code = "el"
    elif script == "Cyrl" and code not in _CYRILLIC:
        code = "uk" if re.search("(?i)[іїєґ]", word) else "ru"
    elif script == "Latn" and code == "tr":
        return {found.start() for found in re.finditer(_TURKISH_SYLLABLE, word.replace("İ", "i").lower())}
    elif script == "Latn" and code in ("ar", "fa", "he", "hi", "ja", "ko", "th", "ur", "zh", *_CYRILLIC):
        code = "en"
    elif script not in ("Latn", "Cyrl"):
        return set()
    return set(_dictionary(code)(word))


@cache
def _dictionary(code: str) -> Callable[[str], Sequence[int]]:
    import pyphen

    name = pyphen.language_fallback(_REGIONS.get(code, code))
    if name is None:
        return lambda word: ()
    positions = pyphen.Pyphen(lang=name).positions
    return lambda word: [int(each) for each in positions(word) if not each.data]  # some would change the spelling


def in_parts(
    word: Word,
    singles: Sequence[Fragment],
    joined: Callable[[Sequence[Fragment], str, str], tuple[Fragment, ...]],
    hyphen: Fragment,
    width: float,
    language: str,
) -> Iterator[Word]:
    """A word, given as single characters, in parts of like length.

    `joined` shapes some anew, between their neighbours.
    """
    snug = word.width / (width_of(singles) or 1)  # letters that join take less room
    edges = list(accumulate((single.width * snug for single in singles), initial=0.0))
    syllables = _good_cuts(singles, language)
    may_hyphenate = any(single.text[:1].isalpha() and takes_hyphens(single.text[0]) for single in singles)
    room = max(width - hyphen.width * may_hyphenate, SLACK)

    def part(start: int, end: int) -> tuple[Fragment, ...]:
        sides = [single.text[:1] for single in singles[end - 1 : end + 1]]
        hyphenated = len(sides) == 2 and all(each.isalpha() and takes_hyphens(each) for each in sides)
        before, after = ("".join(each.text for each in singles[at : at + 1]) for at in (start - 1, end))
        return joined(singles[start:end], before, after) + (hyphen,) * hyphenated

    start = 0
    while start < len(singles):
        ends: Sequence[int] = [len(singles)]
        last = min(len(singles), max(start + 1, bisect(edges, edges[start] + room) - 1))
        if (left := edges[-1] - edges[start]) > width + SLACK:
            ideal = edges[start] + left / math.ceil(left / room)
            good = [index for index in range(max(start + 1, last - _FAR), last + 1) if index in syllables]
            ends = sorted(good or range(start + 1, last + 1), key=lambda index: abs(edges[index] - ideal))[:3]
        tries = (*ends, *range(last, start, -1))
        end = next((end for end in tries if width_of(part(start, end)) <= width + SLACK), start + 1)
        pieces = part(start, end)
        space, new_line = (None, True) if start else (word.space, word.new_line)
        yield Word(pieces, width_of(pieces), space, new_line=new_line, from_right=word.from_right)
        start = end


def _good_cuts(singles: Sequence[Fragment], language: str) -> set[int]:
    """Between syllables, clear of Japanese brackets, and after a space or a hyphen that was meant to hold."""
    letters = "".join(" " if single.picture else single.text[:1] or " " for single in singles)
    words = (found for found in re.finditer(r"[^\W\d_]{4,}", letters) if len(found[0]) <= _LONGEST_WORD)
    cuts = {found.start() + at for found in words for at in syllable_starts(found[0], language)}
    if any(map(is_east_asian, letters)):
        cuts |= set(places(letters))
    return cuts | {found.end() for found in re.finditer("[-/ \u00a0]", letters)}
