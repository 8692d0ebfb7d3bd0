"""The keys that choose a game's language, and name files of wording."""

from typing import Any

from boardgen.messages import msg
from boardgen.problems import Where
from boardgen.reading.complaints import Mistake, shown
from boardgen.reading.languages.language_names import language_named
from boardgen.reading.languages.translating import no_such_language
from boardgen.reading.languages.wording_file import WordingFile, read_wording, shipped_translations, translated_games
from boardgen.reading.values.assets import Asset
from boardgen.reading.values.entries import Entry, Gap
from boardgen.reading.values.kinds import ListOf, Reading
from boardgen.reading.values.known_keys import Key
from boardgen.reading.values.scope import Scope
from boardgen.resources import languages

_MOST_FILES = 20


def _any_language(typed: str, reading: Reading, where: Where) -> str:
    """Whether there is wording in it is known only once all the game's files are read."""
    if code := language_named(typed):
        return code
    raise Mistake(
        msg("boardgen has no wording in the language {text}.", text=shown(typed)), no_such_language(languages())
    )


def _shipped_language(typed: str, reading: Reading, where: Where) -> str:
    if (code := language_named(typed)) and code in languages():
        return code
    raise Mistake(
        msg("boardgen knows no words in the language {text}.", text=shown(typed)),
        msg("Use one of {names}.", names=", ".join(languages())),
    )


def _wording(typed: str, reading: Reading, where: Where) -> tuple[WordingFile, ...] | Gap:
    if typed in translated_games():
        return shipped_translations(typed)
    file = read_wording(reading.find(typed, "wording file"), reading)
    return (file,) if file else Gap.BROKEN


class _WordingFiles(ListOf):
    def build(self, entry: Entry, scope: Scope) -> Any:
        """`worded` has put the phrases of all the game's files in place of this list."""
        return entry.value if isinstance(entry.value, tuple) else None


SHIPPED_LANGUAGE = Asset(_shipped_language, "en", languages)
WORDING_KEYS = [
    Key(
        "language",
        Asset(_any_language, "en", languages),
        "The language of all generated wording. Default: en.",
        hints=("lang",),
    ),
    Key(
        "wording",
        _WordingFiles(Asset(_wording, "sv.yaml"), _MOST_FILES),
        "A file with translations or phrases of your own, or a list of them. `boardgen translate` writes one.",
        aliases=("translations",),
        hints=("phrases", "translation"),
        looks=True,
    ),
]
