"""Where a line may break."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import accumulate, pairwise

from boardgen.drawing.text.scripts import is_east_asian

SOFT_HYPHEN = "\u00ad"
_UNSEEN = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\u202a-\u202e\u2060-\u2065\ufe0e\ufeff]")
_HALF_A_PAIR = re.compile("[\ud800-\udfff]")
_NEW_LINE = re.compile("\r\n|[\r\x0b\x0c\x85\u2028\u2029]")
_EUROPEAN_BREAKS = rf"(?=[ \n])|\Z|(?<=[{SOFT_HYPHEN}\u200b])|(?<=[^\W\d]{{2}}[-/–—])(?=[^\W\d]{{2}})"
_NOT_EUROPEAN = re.compile("[^\0-\u052f\u1d00-\u2bff\ufe0f\ufffd\U0001d000-\U0001ffff\U000e0000-\U000e007f]")
"""European letters, signs and emoji need only the rule above, which spares them loading ICU."""
_SHORT = 24
"""Chinese and Japanese break between any two characters, but a title or a name of up to so many keeps its words."""
_HELD_BY_A_NUMBER = re.compile(r"(?<=\d[-–])\d|(?<=第)\d|(?<=\d)\w|(?<=[一两])[个位张枚颗次格步圈]")
"""Unicode would allow a break within 2–6, on either side of the number in 第12格, and within 两次."""


def tokens(text: str) -> list[str]:
    """Line ends, spaces, and the stretches between which a line may break."""
    if not (text.isascii() and text.isprintable()):
        text = _UNSEEN.sub("", unicodedata.normalize("NFC", _HALF_A_PAIR.sub("\ufffd", text)))
        text = _NEW_LINE.sub("\n", text).replace("\t", " ")
        if _NOT_EUROPEAN.search(text):
            return _by_unicode(re.sub(" +", " ", text))
    return re.findall(rf"\n| +|[^ \n]+?(?:{_EUROPEAN_BREAKS})", text)


def parts(before: str, after: str) -> bool:
    """Whether a line may break between two spans that touch: after a full-width stop, which has no space behind it."""
    return before.endswith(("。", "！", "？", "：")) and after[:1].isalnum()


def _by_unicode(text: str) -> list[str]:
    stretches = (text[start:end] for start, end in pairwise([0, *places(text, whole_words=len(text) <= _SHORT)]))
    return [token for stretch in stretches for token in re.findall(r"\n| |[^\n]*[^ \n]", stretch)]


def places(text: str, whole_words: bool = False) -> list[int]:
    """Where Unicode's rules allow a break.

    ICU knows the words of Thai. Japanese gets the strict rules, and Korean breaks at its spaces.
    """
    from icu4py.breakers import LineBreaker, WordBreaker

    def ends(parts: Iterable[str]) -> set[int]:
        return set(accumulate(map(len, parts)))

    found = ends(LineBreaker(text, "ko@lw=phrase" if re.search("[\uac00-\ud7a3]", text) else "zh@lb=strict"))
    if whole_words and re.search("[\u3041-\u30fa]", text):
        found &= ends(LineBreaker(text, "ja@lw=phrase"))
    elif whole_words and any(map(is_east_asian, text)):
        found &= ends(WordBreaker(text, "zh"))
    return sorted(found - {each.start() for each in _HELD_BY_A_NUMBER.finditer(text)})
