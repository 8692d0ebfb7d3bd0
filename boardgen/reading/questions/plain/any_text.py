"""Tells the kinds of plain text apart."""

from boardgen.messages import msg
from boardgen.model import limits
from boardgen.problems import Where
from boardgen.reading.complaints import Complaints
from boardgen.reading.questions import markup
from boardgen.reading.questions.plain import anki, delimited, gift, lists
from boardgen.reading.questions.rows import MOST_ROWS, RowTable, too_many, too_many_rows
from boardgen.reading.syntax.tidy import is_fence

_LONG_LINE = 5 * limits.TEXT
_MOST_LINES = limits.QUESTIONS * 2 * limits.CHOICES


def read_plain(text: str, file: str, complaints: Complaints, separators: str = delimited.SEPARATORS) -> RowTable:
    if text.count("\n") > MOST_ROWS:
        raise too_many_rows()
    lines = ["" if is_fence(line) else line for line in text.split("\n")]
    for number, line in enumerate(lines, 1):
        if len(line) > _LONG_LINE:
            advice = msg("Keep one question in each row, and delete the columns that are not needed.")
            complaints.error("bad-file", Where(file, number), msg("This row is too long to be a question."), advice)
            return RowTable([], [])
    if sum(bool(line.strip(' "' + separators)) for line in lines) > _MOST_LINES:
        raise too_many()
    if anki.is_anki(lines):
        return anki.read_notes(lines, file, complaints)
    if not delimited.is_surely_table(lines, separators):
        if gift.is_gift(lines, file):
            return gift.read_gift(lines, file, complaints)
        if table := lists.read_list(lines, file, complaints, separators):
            return table
    table = delimited.read_table(lines, file, complaints, separators)
    if markup.holds_html(table.rows) and markup.without_html(table.rows):
        table.rows = [row for row in table.rows if row.filled]
        table.how.append(msg("with its HTML made into text"))
    return table
