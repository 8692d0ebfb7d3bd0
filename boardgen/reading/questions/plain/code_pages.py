"""Which encoding a text has, if it is not Unicode.

Lists of questions are too short for statistics. So each likely encoding is tried, and the one is taken whose words
could be those of one language.
"""

import codecs
import re
from collections.abc import Callable
from itertools import islice, pairwise

from boardgen.messages import msg
from boardgen.problems import Where
from boardgen.reading.complaints import Complaints, Mistake, shown
from boardgen.reading.files import older_lines

_WESTERN = ("äöüßé", "àâæçéèêëîïôœùûüÿ", "áéíóúüñ", "àèéìòù", "éèëïöüáó", "áâãàçéêíóôõú", "åäöæøé", "áðéíóúýþæö")
_ALPHABETS = {
    "windows-1252": _WESTERN,
    "mac-roman": _WESTERN,
    "windows-1250": ("ąćęłńóśźż", "áčďéěíňóřšťúůýž", "áäčďéíĺľňóôŕšťúýž", "áéíóöőúüű", "ăâîşţ", "čćđšž"),
    "windows-1254": ("çğıİöşüâ",),
    "windows-1251": ("абвгдеёжзийклмнопрстуфхцчшщъыьэюяіїєґ",),
    "windows-1253": ("αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋ",),
    "windows-1257": ("ąčęėįšųūž", "āčēģīķļņšūž"),
    "cp850": _WESTERN,
}
"""The likeliest first."""
_SIGNS = set("€£¥¢°²³¹¼½¾×÷±µ§©®™«»‹›„“”‚‘’–—…•·¿¡ªº´‰\xa0\xad")
_WORD = re.compile(r"[A-Za-z\x80-\U0010ffff]+")
_BROKEN = re.compile(r"[^\W\d_²³¹¼½¾][£¥¢³¹¼½¾±§©®¿¡‹›„‚‰•]+[^\W\d_²³¹¼½¾]|[^\W\d_][¿¡„‚]|[^\W\d_]{3}[¹¼½¾£¥]")


def encoding_name(text: str) -> str:
    """Checks the value of `encoding`."""
    name = re.sub(r"(?i)^win(?:dows)?[ _-]?(?=\d)", "windows-", text.strip())
    try:
        codecs.lookup(name)
        is_for_text = b"a\\u,+-.".decode(name, "replace").endswith("u,+-.") or name.casefold().startswith("utf")
    except (LookupError, ValueError):
        is_for_text = False
    if not is_for_text:
        advice = msg("Use a name such as `windows-1252`, `windows-1250` or `mac-roman`.")
        raise Mistake(msg("{text} is not an encoding that boardgen knows.", text=shown(text)), advice)
    return name


def code_page(data: bytes, stated: Callable[[], str | None], file: str, complaints: Complaints) -> str | None:
    """The encoding of the lines that are not Unicode, if there are any. Any guess but the usual one gets a warning."""
    lines = dict(islice(older_lines(data), 200))
    if not lines:
        return None
    if (name := stated()) and not name.casefold().startswith("utf"):
        return name
    sample = b"\n".join(line[:500] for line in lines.values())
    oddities = {page: _oddities(sample.decode(page, "replace"), each) for page, each in _ALPHABETS.items()}
    usual, best = "windows-1252", min(oddities, key=lambda page: oddities[page][0] + oddities[page][1])
    if best == usual and not oddities["windows-1254"][0] and re.search(b"[\xf0\xfd\xfe]", sample):
        best = "windows-1254"  # Turkish is likelier than Icelandic
    elif not oddities[usual][0] and (
        best == usual or oddities[best][1] or _is_western(sample.decode(usual, "replace"))
    ):
        return usual
    number, line = next(iter(lines.items()))
    word = next((word for word in _WORD.findall(line[:500].decode(best, "replace")) if not word.isascii()), "")
    message = msg(
        "This file is not in Unicode. It is taken to be {encoding}, which gives {word}.",
        encoding=best,
        word=shown(word),
    )
    advice = msg(
        "If that is right, add `encoding: {encoding}` to the game. If not, name another, or save it as CSV UTF-8.",
        encoding=best,
    )
    complaints.warn("doubtful", Where(file, number), message, advice)
    return best


def _is_western(text: str) -> bool:
    """Whether the letters are those of our own languages, as in a quiz that names Köln and Besançon."""
    letters = {letter for letter in text.lower() if not letter.isascii()} - _SIGNS
    return letters <= set("".join(_WESTERN[:5])) - set("ìùæ")


def _oddities(text: str, alphabets: tuple[str, ...]) -> tuple[int, int]:
    """How many words no language could have, and how many more do not suit the language that suits most."""
    words = [word for word in _WORD.findall(text) if not word.isascii()]
    impossible, strangers = 0, dict.fromkeys(alphabets, 0)
    is_latin = alphabets[0][0] < "Ͱ"
    for word in words:
        letters = [letter for letter in word if not letter.isascii() and letter not in _SIGNS]
        suited = [each for each in alphabets if all(c in each or c.lower() in each for c in letters)]
        odd_case = any(a.islower() and b.isupper() and not b.isascii() for a, b in pairwise(word))
        odd_case |= any(c.isupper() for c in word[1:] if c in letters) and any(c.islower() for c in word if c != "ß")
        odd_script = len(letters) == len(word) > 3 if is_latin else bool(letters and re.search("[A-Za-z]", word))
        if not suited or odd_case or odd_script or _BROKEN.search(word) or "Ÿ" in word:
            impossible += 1
        else:
            for each in alphabets:
                strangers[each] += each not in suited
    return impossible, min(strangers.values())
