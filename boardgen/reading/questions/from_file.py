"""Reads a questions file of any kind, which it tells by the content."""

from collections.abc import Callable
from dataclasses import replace

from boardgen.messages import joined, msg
from boardgen.model import limits
from boardgen.model.questions import Question
from boardgen.problems import Where
from boardgen.reading.complaints import Mistake, shown
from boardgen.reading.files import check_is_text, decode, read_bytes, read_text
from boardgen.reading.questions import ENDINGS, markup
from boardgen.reading.questions.from_rows import QuestionSheet
from boardgen.reading.questions.plain.any_text import read_plain
from boardgen.reading.questions.plain.code_pages import code_page
from boardgen.reading.questions.rows import MOST_ROWS, RowTable, too_many, too_many_rows
from boardgen.reading.values.kinds import Reading


def read_questions(typed: str, game: Reading, encoding: Callable[[], str | None]) -> tuple[Question, ...]:
    """The questions in the file that a game names. `encoding` is only asked for a text that is not Unicode."""
    file = game.find(typed, "questions file")
    if (known := game.questions.get(file.path.resolve())) is not None:
        return known
    if not file.path.name.casefold().endswith(ENDINGS):
        message = msg("boardgen cannot read questions from {typed}.", typed=shown(typed))
        raise Mistake(message, msg("Save it as .xlsx, .csv, .docx or .txt, and name that file here."), "bad-file")
    reading = replace(game, file=file)
    errors = game.complaints.errors
    with game.complaints.at(Where(file.name)):
        table = read_rows(reading, encoding)
        questions = QuestionSheet(reading, table).questions()
        if len(questions) > limits.QUESTIONS:
            raise too_many()
        if not questions and game.complaints.errors == errors:
            advice = msg("Write one question in each row, with its answer in the next column.")
            raise Mistake(msg("This file has no questions in it."), advice, "bad-file")
        how = joined(", ", table.how)
        return tuple(replace(each, read_as=how) for each in questions)
    return ()


def read_rows(reading: Reading, encoding: Callable[[], str | None]) -> RowTable:
    file, complaints = reading.file, reading.complaints
    page = None
    if file.path.resolve() in reading.overrides:
        text = read_text(file.path, reading.overrides, limits.SPREADSHEET_BYTES)
    else:
        data = read_bytes(file.path, limits.SPREADSHEET_BYTES)
        if data.startswith((b"PK", b"\xd0\xcf\x11\xe0")) and b"\0" in data[:64]:
            from boardgen.reading.questions.office.any_document import read_document

            return read_document(data, file.name, complaints)
        check_is_text(data)
        if max(map(data.count, b"\n\r")) > MOST_ROWS:  # before they are decoded one by one
            raise too_many_rows()
        page = code_page(data, encoding, file.name, complaints)
        text = decode(data, page) if page else decode(data)
    table = read_plain(text, file.name, complaints)
    if markup.with_line_breaks(table.rows):
        table.how.append(msg("with `\\n` as a line break"))
    table.how += [msg("in the encoding {page}", page=page)] if page else []
    return table
