"""Where a line may break."""

import re
import unicodedata

SOFT_HYPHEN = "\u00ad"
_UNSEEN = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\u202a-\u202e\u2060-\u2065\ufe0e\ufeff]")
_HALF_A_PAIR = re.compile("[\ud800-\udfff]")
_NEW_LINE = re.compile("\r\n|[\r\x0b\x0c\x85\u2028\u2029]")
_EUROPEAN_BREAKS = rf"(?=[ \n])|\Z|(?<=[{SOFT_HYPHEN}\u200b])|(?<=[^\W\d]{{2}}[-/–—])(?=[^\W\d]{{2}})"
_NOT_EUROPEAN = re.compile("[\u0530-\u1cff\u2c00-\ufdff\ufe10-\uffef\U00010000-\U0001cfff\U00020000-\U0003ffff]")
_IN_A_RANGE = re.compile(r"(?<=\d[-–])\d")


def tokens(text: str) -> list[str]:
    """Line ends, spaces, and the stretches between which a line may break."""
    if not (text.isascii() and text.isprintable()):
        text = _UNSEEN.sub("", unicodedata.normalize("NFC", _HALF_A_PAIR.sub("\ufffd", text)))
        text = _NEW_LINE.sub("\n", text).replace("\t", " ")
        if _NOT_EUROPEAN.search(text):
            return _by_unicode(text)
    return re.findall(rf"\n| +|[^ \n]+?(?:{_EUROPEAN_BREAKS})", text)


def _by_unicode(text: str) -> list[str]:
    """ICU knows the words of Thai. Japanese gets the strict rules, and Korean breaks at its spaces."""
    from icu4py.breakers import LineBreaker

    rules = "ko@lw=phrase" if re.search("[\uac00-\ud7a3]", text) else "zh@lb=strict"
    stretches: list[str] = []
    for stretch in LineBreaker(re.sub(" +", " ", text), rules):
        if stretches and _IN_A_RANGE.search(stretches[-1][-2:] + stretch[:1]):
            stretches[-1] += stretch
        else:
            stretches.append(stretch)
    return [token for stretch in stretches for token in re.findall(r"\n| |[^\n]*[^ \n]", stretch)]
