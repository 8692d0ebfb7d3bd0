"""Reads a file of wording in one language: translations of a game's texts, and phrases of a user's own.

language: sv
texts:
  Goose: Gås
rules:
  heading:
    win: Så vinner du
"""

from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from immutabledict import immutabledict

from boardgen.messages import listed, msg
from boardgen.model.game import OwnPhrase, OwnWording
from boardgen.problems import Where
from boardgen.reading import spelling
from boardgen.reading.complaints import Complaints, Mistake, did_you_mean, shown
from boardgen.reading.files import File, read_text
from boardgen.reading.languages.language_names import language_named
from boardgen.reading.languages.shipped_phrases import all_phrases, tidied
from boardgen.reading.syntax.nodes import Node, Pair, Pairs, Scalar
from boardgen.reading.syntax.parse import parse
from boardgen.reading.syntax.trusted import read_trusted
from boardgen.reading.values.kinds import Reading, report_twice
from boardgen.resources import TRANSLATIONS

_WRITE_ONE = msg("`boardgen translate GAME --language CODE` writes one to fill in.")


class WordingFile(NamedTuple):
    wording: OwnWording
    texts: Mapping[str, str]
    """By `text_key` of the original."""
    original: str = ""
    """The language that it translates from, if that is known."""
    lines: Mapping[str, Where] = immutabledict()
    """In a user's file: the line of each phrase and heading, filled in or not. "" is the `language` line."""
    text_lines: Mapping[str, Where] = immutabledict()


def text_key(words: str) -> str:
    """What two texts have in common that differ only in their spaces, line breaks and apostrophes."""
    return " ".join(words.replace("’", "'").split())


def translated_games() -> list[str]:
    return sorted(path.name for path in TRANSLATIONS.glob("*") if path.is_dir())


@cache
def shipped_translations(game: str) -> tuple[WordingFile, ...]:
    def read(path: Path) -> WordingFile:
        texts = read_trusted(path.read_text(encoding="utf-8"))["texts"]
        texts = {text_key(old): spelling.prose(new) for old, new in texts.items()}
        return WordingFile(OwnWording(path.stem), texts, "en")

    return tuple(map(read, sorted((TRANSLATIONS / game).glob("*.yaml"))))


def read_wording(file: File, game: Reading) -> WordingFile | None:
    """None if it has errors, which are then among the game's complaints."""
    complaints, errors = game.complaints, game.complaints.errors
    with complaints.at(Where(file.name)):
        root = parse(read_text(file.path, game.overrides), file.name, lambda word: False, complaints).root
        if not isinstance(root, Pairs):
            if complaints.errors > errors:
                return None
            raise Mistake(msg("This file holds no wording."), _WRITE_ONE, "bad-file")
        found = _WordingReader(Reading(file, complaints)).read(root)
        return found if complaints.errors == errors else None
    return None


class _WordingReader:
    def __init__(self, reading: Reading) -> None:
        self.reading = reading
        self.complaints: Complaints = reading.complaints
        self.english = all_phrases("en")
        self.headings = {key.rsplit(".", up)[0] for key in self.english for up in range(1, key.count(".") + 1)}
        self.lines: dict[str, Where] = {}
        self.text_lines: dict[str, Where] = {}

    def read(self, root: Pairs) -> WordingFile:
        named = [pair for pair in root.pairs if _typed(pair.key) == "language"]
        if not named:
            raise Mistake(
                msg("This file does not say which language it is in."), msg("Add a line such as `language: sv`.")
            )
        language, texts, phrases = "", dict[str, str](), []
        for pair in root.pairs:
            with self.complaints.at(pair.key.where):
                if _typed(pair.key) == "language":
                    self._once("", "`language`", pair, self.lines)
                    language = _language(_typed(pair.value))
                elif _typed(pair.key) == "texts":
                    texts |= dict(self._texts(pair.value))
                else:
                    phrases += self._phrases(pair, "")
        return WordingFile(OwnWording(language, tuple(phrases)), texts, "", self.lines, self.text_lines)

    def _once(self, key: str, what: str, pair: Pair, lines: dict[str, Where]) -> None:
        if key in lines:
            report_twice(what, pair.key.where, lines[key], self.reading)
        lines.setdefault(key, pair.key.where)

    def _texts(self, node: Node) -> Iterator[tuple[str, str]]:
        for pair in _entries(node, "texts"):
            with self.complaints.at(pair.key.where):
                key = text_key(_words(pair.key))
                self._once(key, shown(key), pair, self.text_lines)
                if words := self._value(pair.value):
                    yield key, spelling.prose(words)

    def _phrases(self, pair: Pair, under: str) -> list[OwnPhrase]:
        from boardgen.reading.languages.phrase_checks import check_phrase

        key, found = under + _typed(pair.key), []
        with self.complaints.at(pair.key.where):
            if key in self.english:
                self._once(key, f"`{key}`", pair, self.lines)
                if source := tidied(self._value(pair.value)):
                    found.append(OwnPhrase(key, source, pair.key.where))
                    check_phrase(found[0], self.english, self.complaints)
            elif key in self.headings:
                self.lines.setdefault(key, pair.key.where)
                found = [phrase for each in _entries(pair.value, key) for phrase in self._phrases(each, f"{key}.")]
            else:
                self._unknown(pair, under)
        return found

    def _unknown(self, pair: Pair, under: str) -> None:
        """Only a warning, so that a file outlives a phrase that boardgen no longer says."""
        word = _typed(pair.key)
        keys = [*self.english, *sorted(self.headings), "language", "texts"]
        near = [key.removeprefix(under) for key in keys if key.startswith(under)]
        homes = [f"`{key.rpartition('.')[0]}`" for key in keys if key.endswith(f".{word}")]
        if homes:
            advice = msg("It belongs under {names}: check the spaces in front of it.", names=listed(homes[:3]))
        else:
            advice = msg("A text of the game goes under `texts`, and `boardgen translate` writes out all phrases.")
        message = msg("There is no phrase {text}, so this is not used.", text=shown(under + word))
        self.complaints.warn("ignored", pair.key.where, message, did_you_mean(word, near * (not homes), advice).words)

    def _value(self, node: Node) -> str:
        if isinstance(node, Scalar) and node.text and node.comment and not node.comment.startswith("  "):
            message = msg("{text} is not printed, because `#` begins a comment.", text=shown(node.comment))
            self.complaints.warn(
                "ignored", node.where, message, msg("If it is part of the text, put the text in quotes.")
            )
        return _words(node)


def _language(typed: str) -> str:
    if code := language_named(typed):
        return code
    raise Mistake(
        msg("{text} is no language's code.", text=shown(typed)),
        msg("Give its two or three letters, such as `sv` for Swedish."),
    )


def _typed(node: Node) -> str:
    return node.text.strip() if isinstance(node, Scalar) else node.typed


def _words(node: Node) -> str:
    if isinstance(node, Scalar) or node.typed:
        return _typed(node)
    raise Mistake(msg("This should be one text, and not a list or further keys."), msg("Put the text in quotes."))


def _entries(node: Node, key: str) -> list[Pair]:
    if isinstance(node, Pairs):
        return node.pairs
    if isinstance(node, Scalar) and node.empty:
        return []
    raise Mistake(
        msg("`{key}` is a heading, with its entries on the lines below.", key=key),
        msg("Indent each `key: words` under it."),
    )
