"""Fonts for the scripts that a theme's fonts lack: ours, the computer's, or the one of the extra `cjk`."""

from collections.abc import Iterator
from functools import cache
from importlib.util import find_spec
from itertools import chain
from pathlib import Path

from boardgen.drawing.fonts import Font, installed_font, listed_codes, shipped_font
from boardgen.drawing.text.scripts import SHIPPED
from boardgen.reading.font_names import FontFace, faces_in, installed_families, installed_family

_REGIONS = {"zh-Hans": "SC", "zh-Hant": "TC", "ja": "JP", "ko": "KR"}
_OF_THE_SYSTEMS = {
    "zh-Hans": ("Microsoft YaHei", "PingFang SC", "Hiragino Sans GB", "Heiti SC", "DengXian", "WenQuanYi Micro Hei"),
    "zh-Hant": ("Microsoft JhengHei", "PingFang TC", "Heiti TC"),
    "ja": ("Meiryo", "Yu Gothic", "Hiragino Sans", "Hiragino Kaku Gothic ProN", "IPAexGothic", "IPAGothic"),
    "ko": ("Malgun Gothic", "Apple SD Gothic Neo", "NanumGothic"),
}
"""What Windows, macOS and Linux bring along, each with the forms that readers of that language expect."""
_PLAIN = ("noto sans", "nirmala ui", "leelawadee ui", "segoe ui", "ebrima", "kohinoor", "dejavu sans")
"""Of the fonts that happen to have a script, those whose names begin so look well in print."""


def script_fonts(script: str, letters: str, language: str, weight: int, italic: bool) -> Iterator[Font]:
    """The fonts to try for letters of a script, the best first. For `Hani`, the language is as `han_language` says."""
    if script in SHIPPED:
        yield shipped_font(SHIPPED[script], weight, italic)
    if script == "Hani":
        weight = 400 if weight < 600 else 700  # these fonts are large, and their heaviest faces clog
    for faces in chain(_made_for(language) if script == "Hani" else (), _any_with(ord(letters[0]))):
        if having := [face for face in faces if all(ord(each) in listed_codes(face) for each in letters)]:
            font = installed_font(having, weight, italic=False)
            if font and font.may_be_embedded:
                yield font


def _made_for(language: str) -> Iterator[list[FontFace]]:
    for each in dict.fromkeys([language, *_REGIONS]):
        free = [f"{family} {_REGIONS[each]}" for family in ("Noto Sans CJK", "Noto Sans", "Source Han Sans")]
        yield from map(installed_family, (*free, *_OF_THE_SYSTEMS[each]))
        yield _of_the_extra()


def _any_with(code: int) -> Iterator[list[FontFace]]:
    families = (family for family in installed_families().values() if code in listed_codes(family[1][0]))
    for _, faces in sorted(families, key=lambda family: (not family[0].lower().startswith(_PLAIN), family[0])):
        yield faces


@cache
def _of_the_extra() -> list[FontFace]:
    """These hold the forms of all four languages, and shaping chooses among them."""
    specs = (find_spec(f"noto_cjk_sans_jp_{weight}") for weight in ("regular", "bold"))
    files = (file for spec in specs if spec and spec.origin for file in Path(spec.origin).parent.glob("*.otf"))
    return [face for file in files for face, _ in faces_in(file)]
