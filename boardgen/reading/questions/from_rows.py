"""Turns a table's rows into questions. Any row that does not become one is told of, unless it is a title."""

import random
from collections import Counter
from dataclasses import dataclass, field, replace

from boardgen.messages import msg
from boardgen.model import limits
from boardgen.model.questions import Question
from boardgen.model.text import Text
from boardgen.problems import Where
from boardgen.reading.complaints import Mistake, shown
from boardgen.reading.questions import answers
from boardgen.reading.questions.columns import Columns, find_columns, in_order
from boardgen.reading.questions.headings import (
    ANSWER,
    ASKS,
    QUESTION,
    Column,
    counts_choices,
    find_header,
    heading,
    headings,
    holds_responses,
    stands_out,
)
from boardgen.reading.questions.markup import without_numbering
from boardgen.reading.questions.rows import Row, RowTable
from boardgen.reading.spelling import prose
from boardgen.reading.values.assets import icon
from boardgen.reading.values.kinds import Reading

_RIGHT_BY = {
    "text": msg("with choices, and the right one by its text"),
    "letter": msg("with choices, and the right one by its letter"),
    "number": msg("with choices, and the right one by its number"),
    "number from 0": msg("with choices, and the right one by its number from 0"),
}
_BEFORE_CHOICES = 3
"""Cells of a `listed_row`."""
_WAYS = {"text": msg("text"), "letter": msg("letter"), "number": msg("number")}


@dataclass
class QuestionSheet:
    """Adds what it finds out to the table's `how`."""

    reading: Reading
    table: RowTable
    body: list[Row] = field(default_factory=list)
    """After `questions`: the rows that it took for questions, and what it took the `columns` for."""
    columns: Columns = field(default_factory=dict)

    def warn(self, row: Row, message: str, suggestion: str, code: str = "ignored") -> None:
        self.reading.complaints.warn(code, self._where(row), message, suggestion)

    def questions(self) -> tuple[Question, ...]:
        table = self.table
        header, body = (None, table.rows) if table.is_listed else self._header_and_body()
        self.body = body
        if not body:
            return ()
        width = _width(header, body) if table.is_text else limits.COLUMNS
        self.columns = columns = (
            _listed_columns(body) if table.is_listed else find_columns(header, body, width, table.roles, self.warn)
        )
        if header:
            table.how.append(msg("with a header in row {row}", row=header.number))
        if QUESTION in columns and without_numbering(body, columns[QUESTION]):
            table.how.append(msg("without its numbers or bullets"))
        found = []
        for row in body:
            with self.reading.complaints.at(self._where(row)):
                if table.is_listed and len(row.cells) - _BEFORE_CHOICES > limits.CHOICES:
                    raise _too_many_choices(row, len(row.cells) - _BEFORE_CHOICES)
                if row.filled[-1] >= width and not _is_typed(row):
                    extra = shown(row.cells[row.filled[-1]])
                    message = msg(
                        "Row {row} has more cells than the others: {extra} is left over.", row=row.number, extra=extra
                    )
                    advice = msg("If a comma or a semicolon is part of a text, put that text in double quotes.")
                    raise Mistake(message, advice)
                if question := self._question(row, columns):
                    found.append((row, question))
        self._tell_unanswered(found)
        counted = header is not None and ANSWER in columns and counts_choices(header.cell(columns[ANSWER]))
        return self._with_right_choices(found, columns, counted)

    def _tell_unanswered(self, found: list[tuple[Row, Question]]) -> None:
        """A list with no answers at all is for a speaking game."""
        for row, each in found if any(each.answer for _, each in found) else ():
            if each.answer is None:
                words = shown(str(each.question or (each.picture and each.picture.name)))
                advice = msg("Add one for the answer key, or delete the row if it is no question.")
                self.warn(
                    row, msg("Row {row}, {words}, has no answer.", row=row.number, words=words), advice, "doubtful"
                )

    def _where(self, row: Row) -> Where:
        return Where(self.reading.file.name, row.line)

    def _header_and_body(self) -> tuple[Row | None, list[Row]]:
        rows = self.table.rows
        place = find_header(rows)
        header = None if place is None else rows[place]
        if rows and holds_responses(rows[0]) and not (header and QUESTION in headings(header)):
            message = msg("This file holds the responses to a form, with a row for each pupil, and not its questions.")
            raise Mistake(
                message, msg("Make a sheet with one question in each row, and its answer beside it."), "bad-file"
            )
        first = _first_question(rows) if place is None else place + 1
        body = [row for row in rows[first:] if not (header and _repeats(row, header))]
        for row in rows[: first - bool(header)]:
            words = " ".join(filter(None, row.cells))
            if not heading(words) and (not header or len(row.filled) > 1 or ASKS.search(words)):
                message = msg(
                    "Row {row}, {words}, is taken for a title and not for a question.",
                    row=row.number,
                    words=shown(words),
                )
                self.warn(row, message, msg("If it is a question, put it below a header row: `question`, `answer`."))
        if not header and len(body) > 1 and len(body[0].filled) > 1:
            named = any(column.role in ("question", "answer") for column in headings(body[0]))
            if named or (len(body) > 3 and stands_out(body[0], body[1:])):
                words = shown(", ".join(filter(None, body[0].cells)))
                message = msg(
                    "Row {row}, {words}, is taken for a question and not for a header.", row=body[0].number, words=words
                )
                advice = msg("If it is a header, delete it. If not, put it below a header row: `question`, `answer`.")
                self.warn(body[0], message, advice, "doubtful")
        return header, body

    def _texts(self, row: Row, columns: Columns, role: str) -> list[Text]:
        """One for each label, with all its languages. That of an empty cell has no words."""
        cells: dict[str, dict[str, str]] = {}
        for meaning, column in in_order(columns):
            if meaning.role == role:
                parts = answers.split_choices(row.cell(column)) if role == "choices" else [row.cell(column)]
                for place, part in enumerate(parts):
                    cells.setdefault(meaning.label or str(place), {}).update({meaning.language: part} if part else {})
        versions = (sorted(each.items(), key=lambda version: bool(version[0])) or [("", "")] for each in cells.values())
        return [Text(tuple((code, prose(words)) for code, words in each), self._where(row)) for each in versions]

    def _question(self, row: Row, columns: Columns) -> Question | None:
        def text(role: str) -> Text | None:
            return next((each for each in self._texts(row, columns, role) if str(each)), None)

        for meaning, column in columns.items():
            if column in row.doubts and meaning.role not in ("setting", "number"):
                self.warn(row, *row.doubts[column], "doubtful")
        question, answer, picture = text("question"), text("answer"), text("picture")
        choices = self._texts(row, columns, "choice") or self._texts(row, columns, "choices")
        while choices and not str(choices[-1]):
            choices.pop()
        if question is None and picture is None:
            if lone := answer or next(filter(str, choices), None):
                message = msg("Row {row} has {lone}, but no question.", row=row.number, lone=shown(str(lone)))
                raise Mistake(message, msg("Write the question, or delete the row."))
            if words := [cell for cell in row.cells if cell and not cell.rstrip(".").isdecimal()]:
                message = msg("Row {row}, {words}, has no question.", row=row.number, words=shown(words[0]))
                self.warn(row, message, msg("Write one, or delete the row."))
            return None
        if choices and _is_typed(row):
            answer, choices = Text.of(" / ".join(filter(None, map(str, choices))), self._where(row)), []
        if answer and (wrong := [each for each in self._texts(row, columns, "wrong") if str(each)]):
            choices = wrong
            choices.insert(int(random.Random(f"{question} {answer}").random() * (len(wrong) + 1)), answer)
        if len(choices) > limits.CHOICES:
            raise _too_many_choices(row, len(choices))
        return Question(
            question=question,
            answer=answer,
            picture=icon(str(picture), self.reading, self._where(row)) if picture else None,
            choices=answers.without_labels(choices),
            topic=text("topic"),
            level=text("level"),
            where=self._where(row),
        )

    def _with_right_choices(
        self, found: list[tuple[Row, Question]], columns: Columns, counted: bool
    ) -> tuple[Question, ...]:
        questions = [question for _, question in found]
        offering = [(row, question) for row, question in found if question.choices and question.answer]
        if not offering:
            return tuple(answers.resolved(each, "text") for each in questions)
        way = answers.way_of(questions)
        is_settled = counted or self.table.is_listed or any(meaning.role == "wrong" for meaning in columns)
        if way == "text" and (counted or self.table.is_listed):
            way = "number" if counted else "letter"
        self.table.how.append(msg("with choices") if self.table.is_listed else _RIGHT_BY[way])
        if way == "number from 0":
            message = msg("Some answers are `0`, so the choices are counted from 0.")
            self.warn(
                offering[0][0], message, msg("To be sure, give each answer as a letter or as its text."), "doubtful"
            )
        elif not is_settled and (other := answers.other_reading(questions, way)):
            row = next(row for row, question in offering if question is other[0])
            message = msg(
                "The answer {answer} is taken for a choice's {way}, not for its {other}.",
                answer=shown(str(other[0].answer)),
                way=_WAYS[way],
                other=_WAYS[other[1]],
            )
            advice = msg("To give choices by number, head the column `answer number`. Or give their letters.")
            self.warn(row, message, advice, "doubtful")
        done = [answers.resolved(each, way) for each in questions]
        for (row, _), each in zip(found, done, strict=True):
            if each.choices and each.answer and not each.right:
                message = msg(
                    "The answer in row {row}, {answer}, is none of its choices.",
                    row=row.number,
                    answer=shown(str(each.answer)),
                )
                self.warn(row, message, msg("Give the right choice's text, letter or number."), "doubtful")
        return tuple(
            replace(each, choices=(), right=()) if each.right and len(each.choices) < 2 else each for each in done
        )


def _too_many_choices(row: Row, count: int) -> Mistake:
    message = msg(
        "Row {row} has {count} choices, and the most is {most}.", row=row.number, count=count, most=limits.CHOICES
    )
    return Mistake(message, msg("Leave some out."))


def _listed_columns(body: list[Row]) -> Columns:
    places = range(_BEFORE_CHOICES, max(len(row.cells) for row in body))[: limits.CHOICES]
    choices = {Column("choice", label=str(at)): at for at in places}
    return {QUESTION: 0, Column("topic"): 2, **choices} | ({ANSWER: 1} if any(row.cell(1) for row in body) else {})


def _width(header: Row | None, body: list[Row]) -> int:
    """How many cells a row of text should have."""
    lengths = [len(row.cells) for row in body]
    if header:
        return header.filled[-1] + 1
    return min(max(lengths), max(2, min(lengths))) if len(body) < 3 else Counter(lengths).most_common(1)[0][0]


def _is_typed(row: Row) -> bool:
    """Blooket's mark, after its eight columns, for a row whose "choices" are the answers that it accepts."""
    return any(cell.casefold() == "typing" for cell in row.cells[8:])


def _first_question(rows: list[Row]) -> int:
    """With no header: rows of one cell above rows of several are titles, unless they ask something."""
    if sum(len(row.filled) > 1 for row in rows) * 2 < len(rows):
        return 0
    return next((at for at, row in enumerate(rows) if len(row.filled) > 1 or ASKS.search(row.cells[row.filled[0]])), 0)


def _repeats(row: Row, header: Row) -> bool:
    return [cell.casefold() for cell in row.cells if cell] == [cell.casefold() for cell in header.cells if cell]
