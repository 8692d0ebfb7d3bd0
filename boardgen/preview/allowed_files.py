"""Which files the text in the page may name.

Before the reader gets that text, it is read once with a File that only finds the game's own files: those in its folder
or below that are of a kind which games use, and those that it has named outside the page. The files that these name in
turn were not typed in the page, and need no fence.
"""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from boardgen.messages import msg
from boardgen.model.text import Icon
from boardgen.problems import GameError, Where
from boardgen.reading.complaints import Complaints, Mistake, shown
from boardgen.reading.files import File, clean, local_path
from boardgen.reading.game_names import own_base
from boardgen.reading.keys.game_keys import GAME
from boardgen.reading.syntax.nodes import Pairs
from boardgen.reading.syntax.parse import parse
from boardgen.reading.values.assets import icon
from boardgen.reading.values.entries import Section
from boardgen.reading.values.first_keys import is_first_key
from boardgen.reading.values.kinds import Reading
from boardgen.reading.values.record import is_key

_KINDS = (
    *(".yaml", ".yml", ".yaml.txt"),
    *(".svg", ".svgz", ".png", ".jpg", ".jpeg", ".jfif", ".webp", ".gif", ".bmp", ".tif", ".tiff"),
    *(".avif", ".heic", ".heif", ".hif"),
    *(".ttf", ".otf", ".ttc", ".woff", ".woff2"),
    *(".csv", ".tsv", ".tab", ".xlsx", ".xlsm", ".xls", ".ods", ".docx", ".gift", ".aiken"),
)
_ADVICE = msg("Copy it into that folder, or write this line in another editor and save it there.")


@dataclass(frozen=True, slots=True)
class _Fenced(File):
    trusted: Collection[Path] | None
    """None lets everything through."""
    asked: set[Path]
    """Every file that was looked for and not refused, found or not."""
    refusals: list[Mistake]

    def beside(self, typed: str) -> File | None:
        found = File.beside(self, typed)
        try:
            path = (found.path if found else self.path.parent / local_path(typed)).resolve()
        except (OSError, ValueError, RuntimeError):
            raise self._refusal(
                msg("{typed} cannot be a file's name.", typed=shown(typed)), msg("Give the file's path.")
            ) from None
        if self.trusted is not None and path not in self.trusted:
            self._check(path, typed, found is not None)
        self.asked.add(path)
        return found

    def _check(self, path: Path, typed: str, found: bool) -> None:
        folder = self.path.parent.resolve()
        steps = path.relative_to(folder).parts if path.is_relative_to(folder) else ()
        if not steps or any(step.startswith(".") for step in steps):
            raise self._refusal(
                msg("This page only reads files in the game's folder, and not {typed}.", typed=shown(typed)), _ADVICE
            )
        if found and self.path.exists() and path.samefile(self.path):
            raise self._refusal(
                msg("{typed} is this file itself.", typed=shown(typed)), msg("Name another file, or remove this line.")
            )
        if found and not path.name.casefold().endswith(_KINDS):
            message = msg(
                "This page only reads games, pictures, fonts and questions, and not {typed}.", typed=shown(typed)
            )
            advice = msg(
                "Give the file its proper ending, such as .yaml, .png or .csv. Any list of questions can be a .csv."
            )
            raise self._refusal(message, advice)

    def _refusal(self, message: str, advice: str) -> Mistake:
        self.refusals.append(Mistake(message, advice, "bad-file"))
        return self.refusals[-1]


def named_files(path: Path, text: str) -> set[Path]:
    """The files that a game's text names by itself, wherever they are."""
    file = _Fenced(path, str(path), None, set(), [])
    with suppress(GameError):
        _look(file, text, Complaints())
    return file.asked


def admit(path: Path, text: str, trusted: Collection[Path]) -> set[Path]:
    """As `named_files`, but raises GameError if the text names a file that is not the game's own."""
    file, report = _Fenced(path, str(path), trusted, set(), []), Complaints()
    _look(file, text, report)
    if file.refusals:
        raise GameError(report.findings)
    return file.asked


def admitted_icon(path: Path, typed: str, trusted: Collection[Path]) -> Icon:
    """What this name would mean in that game's text. Raises Mistake."""
    return icon(typed, Reading(_Fenced(path, str(path), trusted, set(), []), Complaints()), Where(str(path)))


def _look(file: _Fenced, text: str, report: Complaints) -> None:
    """In both ways that `load` may read it."""
    for keys in (is_key, is_first_key):
        root = parse(clean(text), file.name, keys, report).root
        section = GAME.read(root, "", Reading(file, report)) if isinstance(root, Pairs) else None
        if isinstance(section, Section) and (base := section.entry("extends")):
            with report.at(base.where):
                own_base(base.value, file)
        if file.refusals:
            break
