"""Rows of cells, whatever kind of file they came from, and the header among them."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import islice

from boardgen.model import limits
from boardgen.reading.complaints import Mistake
from boardgen.resources import languages

_HEADINGS = {
    "question": "question frage pregunta domanda domande vraag vragen q problem prompt task sum aufgabe exercise"
    " exercice ejercicio esercizio opgave som",
    "answer": "answer antwort reponse respuesta risposta risposte antwoord solution losung loesung solucion soluzione"
    " oplossing result ergebnis resultat resultado risultato uitkomst",
    "picture": "picture image icon emoji photo foto bild bilder imagen immagine immagini afbeelding plaatje",
    "number": "no nr n num number nummer numero id",
}
_ROLES = {word: role for role, words in _HEADINGS.items() for word in words.split()}
_FILLERS = {
    "the",
    "correct",
    "right",
    "text",
    "richtige",
    "bonne",
    "correcta",
    "corretta",
    "esatta",
    "juiste",
    "optional",
}
MOST_ROWS = 1_100_000
"""Empty ones included: a little more than a spreadsheet program has."""
_TOP = 30
"""How far down a header may be."""

Column = tuple[str, str]
"""A column's role, and its language or ""."""


@dataclass(slots=True)
class Row:
    number: int
    """As a spreadsheet program counts."""
    line: int
    """As a text editor counts. It differs once a cell has held a line break."""
    cells: list[str]
    doubts: dict[int, tuple[str, str]] = field(default_factory=dict)
    """By column: what is odd about a cell, and what to do about it."""

    @property
    def filled(self) -> list[int]:
        return [column for column, cell in enumerate(self.cells) if cell]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


def too_many() -> Mistake:
    message = f"This file has over {limits.QUESTIONS:,} questions, the most that a game can have."
    return Mistake(message, "Split it into several files, one for each game.", "bad-file")


def too_many_rows() -> Mistake:
    return Mistake("This file has too many rows.", "Copy the questions alone into a new one.", "bad-file")


def bounded(rows: Iterable[Row]) -> list[Row]:
    """The rows that hold something. Stops as soon as there are too many."""
    most = limits.QUESTIONS + _TOP
    found = list(islice((row for row in rows if any(row.cells)), most + 1))
    if len(found) > most:
        raise too_many()
    return found


def heading(cell: str) -> Column | None:
    """What a header cell such as `Question`, `Réponses:` or `answer (de)` stands for."""
    if len(cell) > 40:
        return None
    letters = "".join(c for c in unicodedata.normalize("NFD", cell.casefold()) if not unicodedata.combining(c))
    words = [word for word in re.findall(r"[^\W_]+", letters.replace("(s)", "")) if word not in _FILLERS]
    if not words:
        return ("number", "") if cell == "#" else None
    role = next((_ROLES[w] for end in ("", "s", "n", "en", "es") if (w := words[0].removesuffix(end)) in _ROLES), None)
    if role and len(words) == 1:
        return role, ""
    return (role, words[1]) if role and len(words) == 2 and words[1] in languages() else None


def headings(row: Row) -> dict[Column, int]:
    found: dict[Column, int] = {}
    for column in row.filled:
        if meaning := heading(row.cells[column]):
            found.setdefault(meaning, column)
    if [row.cells[column].casefold().strip(".:") for column in row.filled][-2:] == ["q", "a"]:
        found.setdefault(("answer", ""), row.filled[-1])
    return found


def find_header(rows: list[Row]) -> int | None:
    """The place of the row that names both questions and answers, or of the first full row if it names either."""
    top = rows[:_TOP]
    roles = [{role for role, _ in headings(row)} & {"question", "answer"} for row in top]
    both = next((place for place, found in enumerate(roles) if len(found) == 2), None)
    if both is not None:
        return both
    first = next((place for place, row in enumerate(top) if len(row.filled) > 1), None)
    if first is not None:
        return first if roles[first] else None
    return next((place for place, found in enumerate(roles[:5]) if found), None)
