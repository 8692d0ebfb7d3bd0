"""What lettering needs to know about characters: which are emoji, and what can stand in for one."""

import re
import unicodedata
from pathlib import Path

from boardgen.icons import emoji_file

_JOINER = "\u200d"
_MAY_JOIN = re.compile(
    "[^\0-\u02ff\u0370-\u0482\u048a-\u0590\u1e00-\u200b\u200e-\u20cf\u2100-\u2bff\ufe0f"
    "\U0001f000-\U0001f1e5\U0001f200-\U0001f3fa\U0001f400-\U0001ffff]"
)
"""European letters, signs and simple emoji each stand alone, and are split without loading ICU."""
LOOK_ALIKES = {
    "\u02bc": "’",
    "\u2010": "-",
    "\u2011": "-",
    "\u2212": "–",
    "\u2219": "·",
    "\u22c5": "·",
    "\u2217": "*",
    "\u2236": ":",
    "\u2a2f": "×",
    "✕": "×",
    "✓": "✔",
    "✗": "✖",
    "✘": "✖",
    "★": "⭐",
    "☆": "⭐",
    "○": "⚪",
    "●": "⚫",
    "■": "◼",
    "☐": "◻",
    "▲": "🔺",
    "▼": "🔻",
    "♡": "🤍",
    "♪": "🎵",
    "♫": "🎶",
    "➔": "→",
    "➜": "→",
}
"""What is drawn for a sign that no font has."""


def clusters(word: str) -> list[str]:
    """What a reader sees as single characters: a letter with its accents, a flag, an emoji sequence, क्ष."""
    if not _MAY_JOIN.search(word):
        return re.findall(".\ufe0f?", word, re.DOTALL)
    from icu4py.breakers import CharacterBreaker

    return list(CharacterBreaker(word, "und"))


def wants_emoji(cluster: str) -> bool:
    """Whether this is meant as a picture even if a font has it."""
    return "\ufe0f" in cluster or "\u20e3" in cluster or cluster[0] >= "\U0001f000"


def emoji_files(cluster: str) -> list[Path]:
    """The picture of an emoji. A sequence that has none falls apart into those it joins, as on a phone."""
    if whole := emoji_file(cluster):
        return [whole]
    parts = [emoji_file(part) for part in cluster.split(_JOINER) if part]
    return [part for part in parts if part] if all(parts) else []


def in_capitals(text: str, language: str) -> str:
    """Turkish keeps the dot of its i."""
    return (text.replace("i", "İ") if language.partition("-")[0] in ("tr", "az") else text).upper()


def double_struck(cluster: str) -> str | None:
    """The plain letter of one such as ℕ."""
    plain = unicodedata.normalize("NFKC", cluster)
    is_one = len(cluster) == 1 and plain.isascii() and "DOUBLE-STRUCK" in unicodedata.name(cluster, "")
    return plain if is_one else None


def simpler(cluster: str) -> str:
    """One step nearer to what fonts have: ㎡ gives m², and only that gives m2."""
    codes = unicodedata.decomposition(cluster).split() if len(cluster) == 1 else []
    step = "".join(chr(int(code, 16)) for code in codes if not code.startswith("<"))
    return LOOK_ALIKES.get(cluster) or unicodedata.normalize("NFC", step) or unicodedata.normalize("NFKC", cluster)


def loses_meaning(cluster: str) -> bool:
    """Whether its simpler form says something else, as the k of 2ᵏ and the L of ℒ do."""
    kind = unicodedata.decomposition(cluster[0]).partition(" ")[0]
    is_ornate = re.search("SCRIPT|FRAKTUR|BLACK-LETTER|DOUBLE-STRUCK|OVER TWO PI", unicodedata.name(cluster[0], ""))
    return kind in ("<super>", "<sub>", "<circle>") or (kind == "<font>" and bool(is_ornate))


def stand_in(cluster: str) -> str | None:
    """The plain letters that are printed, with a warning, for a character that no font has."""
    plain = unicodedata.normalize("NFKC", cluster)
    return plain if loses_meaning(cluster) and (plain.isascii() or "Α" <= plain <= "ω") else None
