"""Turns a spreadsheet's rows into questions. Any row that does not become one is told of, unless it is a title."""

import re
from collections import Counter
from dataclasses import dataclass, replace

from boardgen.model import limits
from boardgen.model.questions import Question
from boardgen.model.text import Text
from boardgen.problems import Where
from boardgen.reading.complaints import Mistake, listed, shown
from boardgen.reading.files import decode, read_bytes, read_text
from boardgen.reading.questions import delimited
from boardgen.reading.questions.rows import Column, Row, find_header, heading, headings, too_many
from boardgen.reading.spelling import prose
from boardgen.reading.values.assets import icon
from boardgen.reading.values.kinds import Reading

_ENDINGS = (".csv", ".tsv", ".tab", ".txt", ".xlsx", ".xlsm")
_ASKS = re.compile(r"\?$|\d *[-+×x*÷:=] *[\d?_]*$")


def read_questions(typed: str, game: Reading) -> tuple[Question, ...]:
    """The questions in the file that a game names."""
    file = game.find(typed, "questions file")
    if not file.path.name.casefold().endswith(_ENDINGS):
        message = f"boardgen cannot read questions from {shown(typed)}."
        raise Mistake(message, "Save it as .xlsx or .csv, and name that file here.", "bad-file")
    reading = replace(game, file=file)
    errors = game.complaints.errors
    with game.complaints.at(Where(file.name)):
        rows, typed_by_hand = _rows(reading)
        questions = _QuestionSheet(reading, typed_by_hand).questions(rows)
        if len(questions) > limits.QUESTIONS:
            raise too_many()
        if not questions and game.complaints.errors == errors:
            advice = "Write one question in each row, with its answer in the next column."
            raise Mistake("This file has no questions in it.", advice, "bad-file")
        return questions
    return ()


def _rows(reading: Reading) -> tuple[list[Row], bool]:
    """The rows, and whether they come from text, where a stray separator can split a cell."""
    file, complaints = reading.file, reading.complaints
    if file.path.resolve() in reading.overrides:
        text = read_text(file.path, reading.overrides, limits.SPREADSHEET_BYTES)
    else:
        data = read_bytes(file.path, limits.SPREADSHEET_BYTES)
        if data.startswith((b"PK", b"\xd0\xcf\x11\xe0")) and b"\0" in data[:64]:
            from boardgen.reading.questions import workbook

            return workbook.read_rows(data, file.name, complaints), False
        text = decode(data)
    return delimited.read_rows(text, file.name, complaints), True


@dataclass
class _QuestionSheet:
    reading: Reading
    is_text: bool

    def where(self, row: Row) -> Where:
        return Where(self.reading.file.name, row.line)

    def warn(self, row: Row, message: str, suggestion: str, code: str = "ignored") -> None:
        self.reading.complaints.warn(code, self.where(row), message, suggestion)

    def questions(self, rows: list[Row]) -> tuple[Question, ...]:
        place = find_header(rows)
        header = None if place is None else rows[place]
        first = _first_question(rows) if place is None else place + 1
        body = [row for row in rows[first:] if not (header and _repeats(row, header))]
        for row in rows[: first - bool(header)]:
            words = " ".join(filter(None, row.cells))
            if not heading(words) and (not header or len(row.filled) > 1 or _ASKS.search(words)):
                message = f"Row {row.number}, {shown(words)}, is taken for a title and not for a question."
                self.warn(row, message, "If it is a question, put it below a header row: `question`, `answer`.")
        if not body:
            return ()
        width = header.filled[-1] + 1 if header else Counter(len(row.cells) for row in body).most_common(1)[0][0]
        if not header and len(body) < 3:
            width = min(max(len(row.cells) for row in body), max(2, min(len(row.cells) for row in body)))
        columns = self._columns(header, body, width if self.is_text else limits.COLUMNS)
        found = []
        for row in body:
            with self.reading.complaints.at(self.where(row)):
                if self.is_text and row.filled[-1] >= width:
                    extra = shown(row.cells[row.filled[-1]])
                    message = f"Row {row.number} has more cells than the others: {extra} is left over."
                    raise Mistake(
                        message, "If a comma or a semicolon is part of a text, put that text in double quotes."
                    )
                found.append(self._question(row, columns))
        return tuple(filter(None, found))

    def _columns(self, header: Row | None, body: list[Row], width: int) -> dict[Column, int]:
        """Which column holds what: as the header says, and otherwise the question and then the answer."""
        columns = headings(header) if header else {}
        used = sorted({column for row in body for column in row.filled if column < width})
        spare = [column for column in used if column not in columns.values()]
        roles = {role for role, _ in columns}
        if spare and _is_numbering(body, spare, roles):
            spare.pop(0)
        for role in ("question", "answer"):
            if role not in roles and spare:
                columns[role, ""] = column = spare.pop(0)
                if header:
                    message = f"No column is headed `{role}`, so {_column_name(header, column)} is taken for it."
                    self.warn(header, message, f"Head the right column `{role}`.", "doubtful")
        if not any(role == "question" for role, _ in columns):
            raise Mistake("This file has no column of questions.", "Add one, headed `question`.", "bad-file")
        if spare:
            names = listed((_column_name(header, column) for column in spare[:10]), "and")
            advice = "Only the columns headed `question`, `answer` and `picture` are."
            self.warn(header or body[0], f"Not printed: {names}.", advice)
        return columns

    def _question(self, row: Row, columns: dict[Column, int]) -> Question | None:
        def text(wanted: str) -> Text | None:
            cells = {language: row.cell(column) for (role, language), column in columns.items() if role == wanted}
            versions = sorted(((k, prose(cell)) for k, cell in cells.items() if cell), key=lambda each: bool(each[0]))
            return Text(tuple(versions), self.where(row)) if versions else None

        for column in columns.values():
            if column in row.doubts:
                self.warn(row, *row.doubts[column], "doubtful")
        question, answer, picture = text("question"), text("answer"), text("picture")
        if question is None:
            if answer or picture:
                message = f"Row {row.number} has {shown(str(answer or picture))}, but no question."
                raise Mistake(message, "Write the question, or delete the row.")
            if words := [cell for cell in row.cells if cell and not cell.rstrip(".").isdecimal()]:
                self.warn(
                    row, f"Row {row.number}, {shown(words[0])}, has no question.", "Write one, or delete the row."
                )
            return None
        if answer is None and any(role == "answer" for role, _ in columns):
            message = f"Row {row.number}, {shown(str(question))}, has no answer."
            self.warn(row, message, "Add one for the answer key, or delete the row if it is no question.", "doubtful")
        found = icon(str(picture), self.reading, self.where(row)) if picture else None
        return Question(question=question, answer=answer, picture=found, where=self.where(row))


def _first_question(rows: list[Row]) -> int:
    """With no header: rows of one cell above rows of several are titles, unless they ask something."""
    if sum(len(row.filled) > 1 for row in rows) * 2 < len(rows):
        return 0
    return next((at for at, row in enumerate(rows) if len(row.filled) > 1 or _ASKS.search(row.cells[row.filled[0]])), 0)


def _repeats(row: Row, header: Row) -> bool:
    return [cell.casefold() for cell in row.cells if cell] == [cell.casefold() for cell in header.cells if cell]


def _is_numbering(body: list[Row], spare: list[int], roles: set[str]) -> bool:
    """Whether the first spare column counts the rows, and is not needed as the questions or the answers."""
    cells = [row.cell(spare[0]).rstrip(".)") for row in body]
    if cells not in ([str(number) for number in range(first, first + len(body))] for first in (0, 1)):
        return False
    needed = len({"question", "answer"} - roles)
    return len(spare) > needed or (len(spare) == 2 and all(row.cell(spare[1]).endswith("?") for row in body))


def _column_name(header: Row | None, column: int) -> str:
    return f"the column {shown(header.cell(column))}" if header and header.cell(column) else f"column {column + 1}"
