"""Questions from a Word document: its tables, or else its paragraphs, which are read as a pasted list is."""

import io
from collections import Counter
from collections.abc import Iterator
from typing import Any

import docx
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml.ns import qn

from boardgen.messages import msg
from boardgen.model import limits
from boardgen.model.questions import LETTERS
from boardgen.problems import Where
from boardgen.reading.complaints import Complaints, shown
from boardgen.reading.files import clean
from boardgen.reading.questions.markup import from_runs
from boardgen.reading.questions.plain.any_text import read_plain
from boardgen.reading.questions.rows import Row, RowTable, bounded

_VALUE = qn("w:val")


def read_word(data: bytes, file: str, complaints: Complaints) -> RowTable:
    document = docx.Document(io.BytesIO(data))
    body, marks = document.element.body, _ListMarks(document)
    if body.xpath(".//m:oMath"):
        message = msg(
            "Equations from Word's equation editor lose their layout, so a fraction or a power may read wrongly."
        )
        complaints.warn("doubtful", Where(file), message, msg("Type them as ordinary text, such as 3/4 or x²."))
    if body.xpath(".//w:txbxContent"):
        complaints.warn("ignored", Where(file), msg("Text boxes are not read."), msg("Move any questions out of them."))
    paragraphs = body.xpath(".//w:p[not(ancestor::w:tbl or ancestor::w:txbxContent)]")
    lines = [
        marks.before(each) + words if (words := _words(each)) and not _is_title(each) else "" for each in paragraphs
    ]
    rows = bounded(_rows(body))
    prose = [line for line in lines if line]
    if len(rows) >= max(1, len(prose)) or (len(rows) > 1 and not any(line.endswith("?") for line in prose)):
        if len(prose) > 1:
            message = msg(
                "Only the tables are read, and not the text around them, such as {text}.", text=shown(prose[-1])
            )
            complaints.warn("ignored", Where(file), message, msg("Put all the questions in one table."))
        return RowTable(rows, [msg("a table in Word")])
    if rows:
        message = msg(
            "The paragraphs are read, and not the table that begins {text}.", text=shown(" ".join(rows[0].cells))
        )
        complaints.warn("ignored", Where(file), message, msg("Put all the questions in one table, or all in one list."))
    return read_plain("\n".join(lines), file, complaints, separators="\t")


def _rows(body: Any) -> Iterator[Row]:
    for number, row in enumerate(body.xpath(".//w:tr[count(ancestor::w:tbl) = 1]"), 1):
        cells = []
        for cell in row.findall(qn("w:tc"))[: limits.COLUMNS]:
            words = "\n".join(filter(None, map(_words, cell.iter(qn("w:p")))))
            cells += [words, *[""] * (min(cell.grid_span, limits.COLUMNS) - 1)]
        yield Row(number, number, cells[: limits.COLUMNS])


def _words(paragraph: Any) -> str:
    """With links and tracked insertions, which python-docx's own `text` leaves out."""
    runs = paragraph.xpath(".//w:r[not(ancestor::w:del or ancestor::w:moveFrom or ancestor::w:txbxContent)] | .//m:t")
    pieces = ((run.text or "", run.find(f"{qn('w:rPr')}/{qn('w:vertAlign')}")) for run in runs)
    return clean(from_runs((text, None if mark is None else mark.get(_VALUE)) for text, mark in pieces)).strip()


def _is_title(paragraph: Any) -> bool:
    return paragraph.style in ("Title", "Titel", "Titre", "Ttulo", "Titolo")


class _ListMarks:
    """The numbers, letters and bullets that Word puts before paragraphs, and that are not in their text."""

    def __init__(self, document: Any) -> None:
        self._styles = {style.style_id: style.element for style in document.styles}
        self._counts: Counter[tuple[str, int]] = Counter()
        self._formats: dict[tuple[str, int], str] = {}
        for link in document.part.rels.values():
            if link.reltype == RELATIONSHIP_TYPE.NUMBERING:
                root = link.target_part.element
                kinds = {each.get(qn("w:abstractNumId")): each for each in root.findall(qn("w:abstractNum"))}
                for each in root.findall(qn("w:num")):
                    kind = kinds.get(each.find(qn("w:abstractNumId")).get(_VALUE))
                    for level, found in enumerate(
                        [] if kind is None else kind.findall(f"{qn('w:lvl')}/{qn('w:numFmt')}")[:9]
                    ):
                        self._formats[each.get(qn("w:numId")), level] = found.get(_VALUE)

    def before(self, paragraph: Any) -> str:
        owners = [each for each in (paragraph, self._styles.get(paragraph.style)) if each is not None]
        name = next((found for each in owners for found in each.xpath("./w:pPr/w:numPr/w:numId/@w:val")), "")
        level = int(next(iter(paragraph.xpath("./w:pPr/w:numPr/w:ilvl/@w:val")), 0))
        kind = self._formats.get((name, level), "none")
        if not kind.endswith("Letter"):  # each question's choices begin with A
            self._counts["", 0] = 0
            self._counts[name, level] += 1
            return {"none": "", "bullet": "• "}.get(kind, f"{self._counts[name, level]}. ")
        self._counts["", 0] += 1
        return f"{LETTERS[(self._counts['', 0] - 1) % len(LETTERS)]}) "
