"""What lettering needs to know about characters: which belong together, which are emoji, where a line may break."""

import re
import unicodedata
from pathlib import Path

from boardgen.icons import emoji_file
from boardgen.problems import Finding, Where

SOFT_HYPHEN = "\u00ad"
_JOINER = "\u200d"
_UNSEEN = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\u061c\u200e\u200f\u202a-\u202e\u2060-\u2069\ufe0e\ufeff]")
_NEW_LINE = re.compile("\r\n|[\r\x0b\x0c\x85\u2028\u2029]")
_BREAKS = rf"(?=[ \n])|\Z|(?<=[{SOFT_HYPHEN}\u200b])|(?<=[^\W\d]{{2}}[-/–—])(?=[^\W\d]{{2}})"
_WIDE_BREAKS = r"|(?<=[\u2e80-\u9fff])(?=[\u2e80-\u9fff])(?![、。」』）ー])"
"""Chinese and Japanese have no spaces. This part is slow to compile, so it is used only where needed."""
_VOWELS = "aeiouyàáâãäåèéêëìíîïòóôõöøùúûüαεηιουωάέήίόύώаеёиоуыэюя"
_SYLLABLE = rf"(?<=[^\W\d]{{2}})(?:sch[lmnrw]?|[cpst]h|qu|[bcfgp][lr]|[dt]r|[^\W\d{_VOWELS}])[{_VOWELS}](?=\w)"
LOOK_ALIKES = {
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


def tokens(text: str) -> list[str]:
    """Line ends, spaces, and the stretches between which a line may break."""
    if not (text.isascii() and text.isprintable()):
        text = _NEW_LINE.sub("\n", _UNSEEN.sub("", unicodedata.normalize("NFC", text))).replace("\t", " ")
    breaks = _BREAKS + _WIDE_BREAKS if max(text, default="") >= "\u2e80" else _BREAKS
    return re.findall(rf"\n| +|[^ \n]+?(?:{breaks})", text)


def syllable_starts(letters: list[str]) -> set[int]:
    """A guess at where a word that must be broken can best be: before the consonant that opens a syllable."""
    word = "".join(letter.lower()[:1] or " " for letter in letters)
    return {match.start() for match in re.finditer(_SYLLABLE, word)}


def clusters(word: str) -> list[str]:
    """What a reader sees as single characters: a letter with its accents, a flag, an emoji sequence."""
    found: list[str] = []
    for character in word:
        if found and _continues(found[-1], character):
            found[-1] += character
        else:
            found.append(character)
    return found


def _continues(cluster: str, character: str) -> bool:
    if character < "\u0300":
        return False
    if _is_flag_letter(character):
        return len(cluster) == 1 and _is_flag_letter(cluster)
    return (
        character in (_JOINER, "\u200c")
        or cluster[-1] == _JOINER
        or unicodedata.category(character).startswith("M")
        or "\U0001f3fb" <= character <= "\U0001f3ff"  # skin tones
        or "\U000e0020" <= character <= "\U000e007f"  # the tags of regional flags
    )


def _is_flag_letter(character: str) -> bool:
    return "\U0001f1e6" <= character <= "\U0001f1ff"


def wants_emoji(cluster: str) -> bool:
    """Whether this is meant as a picture even if a font has it."""
    return "\ufe0f" in cluster or "\u20e3" in cluster or cluster[0] >= "\U0001f000"


def emoji_files(cluster: str) -> list[Path]:
    """The picture of an emoji. A sequence that has none falls apart into those it joins, as on a phone."""
    if whole := emoji_file(cluster):
        return [whole]
    parts = [emoji_file(part) for part in cluster.split(_JOINER) if part]
    return [part for part in parts if part] if all(parts) else []


def runs_right_to_left(cluster: str) -> bool:
    return unicodedata.bidirectional(cluster[0]) in ("R", "AL", "AN")


def double_struck(cluster: str) -> str | None:
    """The plain letter of one such as ℕ."""
    plain = unicodedata.normalize("NFKC", cluster)
    is_one = len(cluster) == 1 and plain.isascii() and "DOUBLE-STRUCK" in unicodedata.name(cluster, "")
    return plain if is_one else None


def simpler(cluster: str) -> str:
    """One step nearer to what fonts have: ㎡ gives m², and only that gives m2."""
    codes = unicodedata.decomposition(cluster).split() if len(cluster) == 1 else []
    step = "".join(chr(int(code, 16)) for code in codes if not code.startswith("<"))
    return LOOK_ALIKES.get(cluster) or step or unicodedata.normalize("NFKC", cluster)


def loses_meaning(cluster: str) -> bool:
    """Whether its simpler form says something else, as the k of 2ᵏ and the L of ℒ do."""
    kind = unicodedata.decomposition(cluster[0]).partition(" ")[0]
    is_ornate = re.search("SCRIPT|FRAKTUR|BLACK-LETTER|DOUBLE-STRUCK|OVER TWO PI", unicodedata.name(cluster[0], ""))
    return kind in ("<super>", "<sub>", "<circle>") or (kind == "<font>" and bool(is_ornate))


def stand_in(cluster: str) -> str | None:
    """The plain letters that are printed, with a warning, for a character that no font has."""
    plain = unicodedata.normalize("NFKC", cluster)
    return plain if loses_meaning(cluster) and (plain.isascii() or "Α" <= plain <= "ω") else None


def finding(missing: list[str], where: Where | None) -> Finding:
    """What to tell the user about the characters from one place that could not be drawn."""
    if backwards := [cluster for cluster in missing if runs_right_to_left(cluster)]:
        message = f"{_described(backwards[0])} is written from right to left, and boardgen cannot print that."
        suggestion = "Write it in another alphabet, or save the words as a picture and use that as the icon."
        return Finding(code="right-to-left", message=message, suggestion=suggestion, where=where)
    listed = ", ".join(map(_described, missing[:5])) + (f" and {len(missing) - 5} more" if len(missing) > 5 else "")
    plain = dict.fromkeys(f"“{letters}”" if (letters := stand_in(each)) else "an empty box" for each in missing[:5])
    return Finding(
        code="missing-character",
        severity="warning",
        message=f"No font here has {listed}, so {' or '.join(plain)} is printed instead.",
        suggestion="Add a line `font: FILE` that names a TTF or OTF font which has it, or write something else.",
        where=where,
    )


def _described(cluster: str) -> str:
    """A character with its code, for a terminal that may not be able to show it either."""
    code = " ".join(f"U+{ord(character):04X}" for character in cluster[:4])
    return f"“{cluster}” ({code})" if cluster.isprintable() else code
