"""Which script a character belongs to, and what each script needs. Scripts go by their ISO 15924 codes."""

import re
from collections.abc import Iterable
from functools import cache

import uharfbuzz as hb

SHIPPED = {"Arab": "noto-sans-arabic", "Hebr": "heebo", "Deva": "noto-sans-devanagari", "Thai": "sarabun"}
"""The fonts that come with boardgen for scripts that no theme's fonts have."""
EUROPEAN = ("Latn", "Grek", "Cyrl")
JOINING = ("Arab", "Syrc", "Nkoo")
_EAST_ASIAN = ("Hani", "Hira", "Kana", "Hang", "Bopo")
_UNSPACED = ("Thai", "Laoo", "Khmr", "Mymr", "Tibt", *_EAST_ASIAN)
_BACKWARD = re.compile("[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]")
_AIR = {"Hani": 1.12, "Hebr": 1.0, "Deva": 1.14}
_USUAL_AIR = 1.2
_KEPT_FOR = {"Arab": "\u060c\u061b\u061f\u0640", "Deva": "\u0964\u0965", "Thai": "\u0e3f"}
"""Signs that Unicode shares among several scripts, and that only these fonts have."""


@cache
def script_of(character: str) -> str:
    """Nothing for digits, spaces and the like. Chinese, Japanese and Korean share their fonts, and count as `Hani`."""
    if character.isascii():
        return "Latn" * character.isalpha()
    if "\u3000" <= character <= "\u30ff" or "\uff00" <= character <= "\uffef":  # their punctuation too
        return "Hani"
    buffer = hb.Buffer()
    buffer.add_codepoints([ord(character)])
    buffer.guess_segment_properties()
    script: str = buffer.script or next((script for script, signs in _KEPT_FOR.items() if character in signs), "")
    return "Hani" if script in _EAST_ASIAN else script


def is_east_asian(character: str) -> bool:
    return script_of(character) == "Hani"


def has_backward_letters(text: str) -> bool:
    return not text.isascii() and bool(_BACKWARD.search(text))


@cache
def is_foreign(script: str) -> bool:
    """Whether it is one that the themes' fonts were not made for."""
    return bool(script) and script not in EUROPEAN


def takes_hyphens(character: str) -> bool:
    return script_of(character) not in (*_UNSPACED, *JOINING)


@cache
def air_for(script: str) -> float:
    """How many times the usual distance its lines need, for all that stands above and below its letters."""
    return _AIR.get(script, _USUAL_AIR) if is_foreign(script) else 1.0


def han_language(language: str, texts: Iterable[str]) -> str:
    """Whose forms Chinese characters take, which differ: `ja`, `ko`, `zh-Hans` or `zh-Hant`.

    Where the game's language does not tell, the rest of its texts do.
    """
    base, *region = re.split("[-_]", language.lower())
    if base in ("ja", "ko"):
        return base
    if base == "zh" and region:
        return "zh-Hant" if {"hant", "tw", "hk", "mo"} & set(region) else "zh-Hans"
    used = set().union(*texts)
    if base != "zh" and any("\u3041" <= each <= "\u30fa" for each in used):
        return "ja"
    if base != "zh" and any("\uac00" <= each <= "\ud7a3" for each in used):
        return "ko"
    han = "".join(filter(is_east_asian, used))
    encodings = {"zh-Hans": "gb2312", "zh-Hant": "big5", "ja": "shift_jis"}
    return min(encodings, key=lambda each: han.encode(encodings[each], "replace").count(b"?"))
