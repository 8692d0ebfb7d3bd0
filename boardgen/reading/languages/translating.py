"""Gives each file of a game the wording that it, or a variant of it, names."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import reduce
from itertools import accumulate
from operator import or_
from typing import Any, NamedTuple

from boardgen.messages import listed, msg
from boardgen.model.questions import Question
from boardgen.model.text import Text
from boardgen.problems import Where
from boardgen.reading.complaints import Complaints, listed_as_typed, shown
from boardgen.reading.languages.shipped_phrases import OPTIONAL, all_phrases
from boardgen.reading.languages.wording_file import WordingFile, text_key
from boardgen.reading.merge import WholeWords, extend
from boardgen.reading.spelling import Words
from boardgen.reading.values.entries import Entry, Gap, Section
from boardgen.resources import languages

_MOST_NAMED = 5
_CODE = re.compile(r"{{.*?}}|{%.*?%}", re.DOTALL)
_TWO_WORDS = re.compile(r"[A-Za-z]{2}.*\s[A-Za-z]")


class GameText(NamedTuple):
    words: Words
    under: str
    """The key that it stands under."""

    @property
    def keys(self) -> tuple[str, str]:
        """What a wording file may call it. `Fox Wood (title)` translates that text only where it is the title."""
        plain = text_key(next(iter(self.words.values()), ""))
        return plain, f"{plain} ({self.under})"


def worded(sections: Sequence[Section], complaints: Complaints) -> list[Section]:
    """A game's own file and then its bases, with their texts translated, and each with all the user's phrases.

    A file's wording reaches down into its bases, and not up: a variant's new text is its author's to translate.
    """
    named = _files_of_each(sections)
    own = _own_files(sections)
    if not any(section.broken("wording") or _has_broken_item(section) for section in sections):
        _check_language(next(filter(None, (section.entry("language") for section in sections)), None), own, complaints)
    found, met = [], list[GameText]()
    for place, section in enumerate(sections):
        files = [file for each in named[place::-1] for file in each]
        language = next(filter(None, (each.get("language") for each in sections[place:])), "en")
        entries = {key: entry for key, entry in section.entries.items() if key != "wording"}
        section = replace(section, entries=entries)
        if files:
            section = _Translator(files, language, met).through(section)
        if own:
            wording = tuple(file.wording for file in own)
            section.entries["wording"] = Entry(wording, own[-1].lines[""], "wording")
        found.append(section)
    if not complaints.errors:
        _tell_gaps(own, {key for text in met for key in text.keys} if own else set(), complaints)
    return found


def texts_and_files(sections: Sequence[Section]) -> tuple[list[GameText], list[WordingFile]]:
    """All that a wording file can translate in the game, with the translations that it has; and the user's files."""
    whole = reduce(extend, reversed(worded(sections, Complaints(most=None))), Section())
    finder = _Translator((), "")
    finder.through(whole)
    return finder.met, _own_files(sections)


def _own_files(sections: Sequence[Section]) -> list[WordingFile]:
    return [file for files in reversed(_files_of_each(sections)) for file in files if file.lines]


def _files_of_each(sections: Sequence[Section]) -> list[list[WordingFile]]:
    """`wording: none` sets aside that of all the bases."""
    is_cleared = ("wording" in each.entries and each.entries["wording"].value is Gap.CLEARED for each in sections)
    return [[] if gone else _files(each) for each, gone in zip(sections, accumulate(is_cleared, or_), strict=True)]


def _files(section: Section) -> list[WordingFile]:
    return [file for item in section.get("wording", ()) if item.given for file in item.value]


def _has_broken_item(section: Section) -> bool:
    return any(not item.given for item in section.get("wording", ()))


@dataclass
class _Translator:
    """Walks through what a file says, and adds the translations to each text."""

    files: Sequence[WordingFile]
    """A later one goes before an earlier one."""
    language: str
    """That of the texts which name none."""
    met: list[GameText] = field(default_factory=list)

    def through(self, value: Any, under: object = "") -> Any:
        """`under` is the key that the value stands under."""
        match value:
            case Words():
                return self._words(value, under)
            case Entry():
                inner = self.through(value.value, under)
                return value if inner is value.value else replace(value, value=inner)
            case Section():
                return replace(value, entries={key: self.through(each, key) for key, each in value.entries.items()})
            case Text():
                return Text(tuple(self._words(Words(value.versions), under).items()), value.where)
            case Question():
                keys = ("question", "answer", "choices", "topic", "level")
                return replace(value, **{key: self.through(getattr(value, key), key) for key in keys})
        return type(value)(self.through(each, under) for each in value) if type(value) in (list, tuple) else value

    def _words(self, words: Words, under: object) -> Words:
        self.met.append(GameText(words, str(under)))
        keys = self.met[-1].keys
        found = [(file, file.texts[key]) for file in self.files for key in keys if key in file.texts]
        given = {file.wording.language: translation for file, translation in found}
        if not given:
            return words
        if "" not in words:
            return Words(words | given)
        is_foreign = self.language in given or self.language in words  # so the text is not in the game's language
        original = max(file.original for file, _ in found) or ("" if is_foreign else self.language)
        return WholeWords({code or original: each for code, each in words.items()} | given)


def _check_language(entry: Entry | None, own: Sequence[WordingFile], complaints: Complaints) -> None:
    known = sorted({*languages(), *(file.wording.language for file in own)})
    if entry and entry.value not in known:
        typed = entry.spot.words if entry.spot else entry.value
        message = msg("boardgen has no wording in the language {text}.", text=shown(typed))
        complaints.error("bad-value", entry.where, message, no_such_language(known), spot=entry.spot)


def no_such_language(known: Iterable[str]) -> str:
    return msg(
        "Use {names}. Your own texts can be in any language, "
        "and `boardgen translate` writes out the rest for you to translate.",
        names=listed_as_typed(known),
    )


def _tell_gaps(own: Sequence[WordingFile], met: set[str], complaints: Complaints) -> None:
    for file in own:
        if strange := [key for key in file.texts if key not in met]:
            message = msg(
                "The game has no text {names}, so that is not translated.", names=_some(strange, file.text_lines, "or")
            )
            advice = msg("Write the original exactly as the game has it, or remove the line.")
            complaints.warn("ignored", file.text_lines[strange[0]], message, advice)
        if blank := [key for key in file.text_lines if key not in file.texts and key in met]:
            message = msg("There is no translation yet of {names}.", names=_some(blank, file.text_lines, "or"))
            advice = msg("Write it after the colon, or remove the line. Until then the text is printed as it is.")
            complaints.warn("doubtful", file.text_lines[blank[0]], message, advice)
    for language in dict.fromkeys(file.wording.language for file in own if file.wording.language not in languages()):
        _tell_missing([file for file in own if file.wording.language == language], complaints)


def _tell_missing(files: Sequence[WordingFile], complaints: Complaints) -> None:
    english = all_phrases("en")
    given = {phrase.key: phrase.source for file in files for phrase in file.wording.phrases}
    lines = {key: where for file in files for key, where in file.lines.items()}

    def line(key: str) -> Where:
        """Its own, or that of the nearest heading that it belongs under."""
        return lines[key] if key in lines else line(key.rpartition(".")[0])

    def is_missing(key: str) -> bool:
        """A single word may be the same in both languages."""
        if key not in given:
            return key not in OPTIONAL
        is_prose = not key.startswith("grammar.") and _TWO_WORDS.search(_CODE.sub(" ", english[key]))
        return given[key] == english[key] and bool(is_prose)

    if missing := sorted(filter(is_missing, english), key=lambda key: line(key).line or 0):
        message = msg(
            "{count} {count:phrase is|phrases are} missing or still in English: {keys}.",
            count=len(missing),
            keys=_some(missing, lines, "and"),
        )
        advice = msg(
            "Until they are translated, English is printed. `boardgen translate` writes your file anew with all keys."
        )
        complaints.warn("doubtful", line(missing[0]), message, advice)


def _some(keys: Sequence[str], lines: Mapping[str, Where], joint: str) -> str:
    named = [
        msg("{key} (line {line})", key=shown(key), line=lines[key].line) if key in lines else shown(key)
        for key in keys[:_MOST_NAMED]
    ]
    more = len(keys) - _MOST_NAMED
    return listed([*named, *[msg("{count} more", count=more)] * (more > 0)], joint)
