"""Rows from CSV and TSV text, whichever separator it uses."""

import csv
import re
from collections.abc import Iterator
from itertools import islice

from boardgen.model import limits
from boardgen.problems import Where
from boardgen.reading.complaints import Complaints
from boardgen.reading.questions.rows import MOST_ROWS, Row, bounded, find_header, heading, too_many_rows
from boardgen.reading.syntax.tidy import is_fence

_SEPARATORS = "\t;,|"
_NO_SEPARATOR = "\x1f"
"""Never in clean text, so each line is one cell."""
_CELL_LINES = 100
_LONG_LINE = 5 * limits.TEXT


def read_rows(text: str, file: str, complaints: Complaints) -> list[Row]:
    if text.count("\n") > MOST_ROWS:
        raise too_many_rows()
    lines = ["" if is_fence(line) else line for line in text.split("\n")]
    for number, line in enumerate(lines, 1):
        if len(line) > _LONG_LINE:
            advice = "Keep one question in each row, and delete the columns that are not needed."
            complaints.error("bad-file", Where(file, number), "This row is too long to be a question.", advice)
            return []
    if declared := re.fullmatch(r'"?sep=(.)"?', lines[0], re.IGNORECASE):
        lines[0] = ""
    separator = declared[1] if declared and declared[1] in _SEPARATORS else _separator(lines, file)
    return bounded(_rows(lines, separator, file, complaints))


def _separator(lines: list[str], file: str) -> str:
    """The one that shows a header, or else the one that splits the most rows."""
    sample = list(islice(filter(str.strip, lines), 90))  # too few to fill a Report

    def merit(separator: str) -> tuple[bool, float]:
        rows = [row for row in _rows(sample, separator, file, Complaints()) if any(row.cells)]
        header = find_header(rows)
        if header is not None and len(rows[header].filled) > 1:
            return True, 1
        if separator == _NO_SEPARATOR:
            alone = header is not None and not all("," in row.cells[0] for row in rows[header + 1 :])
            return False, 0.9 if alone else 0.49
        split = [len(row.cells) > 1 for row in rows if not heading(row.cells[0]) or len(row.cells) > 1]
        share = sum(split) / max(len(split), 1)
        return False, 1 if share > 0.5 and separator in "\t;" else share

    return max(_SEPARATORS + _NO_SEPARATOR, key=merit)


def _rows(lines: list[str], separator: str, file: str, complaints: Complaints) -> Iterator[Row]:
    at = number = 0
    blank = ' "' + separator
    while at < len(lines):
        number += 1
        cells, used = _record(lines, at, separator) if lines[at].strip(blank) else ([], 1)
        if cells is None:
            message = f'Row {number} opens a quote (") and does not close it.'
            advice = 'Close it. For a quote in the text itself, put the cell in quotes and write the quote twice: "".'
            complaints.error("bad-file", Where(file, at + 1), message, advice)
        elif any(cells[limits.COLUMNS :]):
            message = f"Row {number} has over {limits.COLUMNS} cells."
            complaints.error("bad-file", Where(file, at + 1), message, "Keep one question in each row.")
        elif cells:
            yield Row(number, at + 1, [_unwrapped(cell.strip()) for cell in cells[: limits.COLUMNS]])
        at += used


def _record(lines: list[str], at: int, separator: str) -> tuple[list[str] | None, int]:
    """The cells of the row that begins on this line, and how many lines it takes."""
    line = lines[at]
    if '"' not in line:
        return line.split(separator), 1
    padded = re.compile(f'" ++(?={re.escape(separator)}|$)')
    for tidy in (str, lambda text: padded.sub('"', text)):
        rest = (tidy(text) + "\n" for text in lines[at : at + _CELL_LINES])
        reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            return next(reader), reader.line_num
        except csv.Error:
            continue
    cells = line.split(separator)  # typed by hand, with quotes that belong to the text
    return (None if any(cell.count('"') % 2 and cell.lstrip()[0] == '"' for cell in cells) else cells), 1


def _unwrapped(cell: str) -> str:
    """`="1/2"` is how a CSV file keeps Excel from seeing a date."""
    return cell[2:-1] if cell.startswith('="') and cell.endswith('"') and cell.count('"') == 2 else cell
