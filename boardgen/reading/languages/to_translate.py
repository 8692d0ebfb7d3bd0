"""Writes out a game's texts and all the phrases, as a wording file to fill in."""

import re
from collections.abc import Iterator, Mapping, Sequence
from textwrap import indent

from boardgen.reading.complaints import Complaints
from boardgen.reading.languages.language_names import english_name
from boardgen.reading.languages.shipped_phrases import all_phrases, areas
from boardgen.reading.languages.translating import GameText
from boardgen.reading.languages.wording_file import WordingFile, text_key
from boardgen.reading.syntax.nodes import Pairs, Scalar
from boardgen.reading.syntax.parse import parse
from boardgen.resources import WORDING, languages

_NEW = """\
# boardgen's wording, to translate. Replace the English after each colon; the words before it stay as they are.
# What stands between {{ }} or {% %} is filled in for each game: there, translate only words in "double quotes",
# but no key after `say`. A phrase that begins with { or holds a colon needs 'single quotes' round it.
# Whatever is left in English is printed in English, so you can build the game at any time and see how it reads.
"""
_KNOWN = """\
# boardgen's wording in NAME. To change a line, remove the # in front of it and edit the words after the colon.
# What stands between {{ }} or {% %} is filled in for each game: there, change only words in "double quotes".
# A phrase that begins with { or holds a colon needs 'single quotes' round it. You can delete all that you leave alone.
"""
_FIRST = ("grammar", "counters", "terms", "effects", "rules", "leaflet", "board", "pieces", "examples")
_ONLY_OURS = ("grammar.name", "grammar.also_called")
_NOT_PLAIN = re.compile(r"^[-?:,\[\]{}#&*!|>'\"%@`<“‘]|: |:$| #|\t")
_LONGEST_KEY = 900


def file_to_translate(language: str, texts: Sequence[GameText], own: Sequence[WordingFile]) -> str:
    """What the game's own files already say in this language is carried over."""
    own = [file for file in own if file.wording.language == language]
    mine = {phrase.key: phrase.source for file in own for phrase in file.wording.phrases}
    is_known = language in languages()
    lines = [_KNOWN.replace("NAME", english_name(language)) if is_known else _NEW, f"language: {language}"]
    if texts:
        lines += ["", "# The game's own texts. Write each translation after its colon.", "texts:"]
        lines += dict.fromkeys(_texts(language, texts, {key for file in own for key in file.texts}))
    sources = all_phrases("en") | all_phrases(language) | mine
    for area in sorted(areas(), key=lambda area: _FIRST.index(area) if area in _FIRST else len(_FIRST)):
        lines += ["", f"{area}:", *_Area(area, sources, set(mine if is_known else sources)).lines()]
    return "\n".join(lines) + "\n"


def _texts(language: str, texts: Sequence[GameText], mine: set[str]) -> Iterator[str]:
    first: dict[str, str] = {}
    for text in texts:
        original = " ".join(next(iter(text.words.values())).split())
        words = text.words.get(language, "")
        if first.setdefault(text_key(original), words) != words:
            original += f" ({text.under})"
        if any(map(str.isalpha, original)):
            key = _typed(original) if len(original) < _LONGEST_KEY else f"? {_typed(original)}\n"
            entry = _entry(key, words)
            yield indent(entry, "  # " if words and text_key(original) not in mine else "  ")


class _Area:
    """The phrases of one of our files, with the notes that the English one has."""

    def __init__(self, name: str, sources: Mapping[str, str], active: set[str]) -> None:
        self.name, self.sources, self.active = name, sources, active
        self.text = (WORDING / "en" / f"{name}.yaml").read_text(encoding="utf-8")
        self.typed = self.text.split("\n")

    def lines(self) -> Iterator[str]:
        root = parse(self.text, self.name, lambda word: False, Complaints()).root
        assert isinstance(root, Pairs)
        return self._under(root, self.name, "  ", 0)

    def _under(self, node: Pairs, path: str, margin: str, since: int) -> Iterator[str]:
        for pair in node.pairs:
            assert isinstance(pair.key, Scalar) and pair.key.where.line
            key, row = f"{path}.{pair.key.text}", pair.key.where.line - 1
            if key in _ONLY_OURS:
                continue
            yield from (margin + line.strip() for line in self.typed[since:row] if line.lstrip().startswith("# "))
            if note := re.search(r"  (# .*)", self.typed[row].lstrip()):
                yield margin + note[1]
            if isinstance(pair.value, Pairs):
                yield f"{margin}{pair.key.text}:"
                yield from self._under(pair.value, key, margin + "  ", row + 1)
            else:
                yield indent(_entry(pair.key.text, self.sources[key]), margin + "# " * (key not in self.active))
            since = _last_line(pair.value) if isinstance(pair.value, Pairs) else row + 1


def _last_line(node: Pairs) -> int:
    last = node.pairs[-1]
    return _last_line(last.value) if isinstance(last.value, Pairs) else last.key.where.line or 0


def _entry(key: str, words: str) -> str:
    return f"{key}: |\n{indent(words, '  ')}" if "\n" in words else f"{key}: {_typed(words)}".rstrip(" ")


def _typed(words: str) -> str:
    return "'" + words.replace("'", "''") + "'" if _NOT_PLAIN.search(words) else words
