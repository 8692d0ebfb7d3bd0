"""Rows from CSV and TSV text, whichever separator it uses."""

import csv
import re
from collections.abc import Iterator
from itertools import islice

from boardgen.messages import msg
from boardgen.model import limits
from boardgen.problems import Where
from boardgen.reading.complaints import Complaints, shown
from boardgen.reading.questions.headings import find_header, heading
from boardgen.reading.questions.rows import Row, RowTable, bounded

SEPARATORS = "\t;,|"
_NO_SEPARATOR = "\x1f"
"""Never in clean text, so each line is one cell."""
_NAMES = {"\t": msg("tabs"), ";": msg("semicolons"), ",": msg("commas"), "|": msg("bars")}
_CELL_LINES = 100
_DASH = re.compile(r" [-–—] ")
_KEEP_WHOLE = msg("To keep the lines whole, put the line `question` above them.")


def read_table(
    lines: list[str], file: str, complaints: Complaints, separators: str = SEPARATORS, declared: str | None = None
) -> RowTable:
    if (found := re.fullmatch(r'"?sep=(.)"?', lines[0], re.IGNORECASE)) is not None:
        lines, declared = ["", *lines[1:]], found[1] if found[1] in SEPARATORS else None
    separator = declared or _separator(_sample(lines), separators)
    rows = bounded(_rows(lines, separator, file, complaints))
    how = (
        msg("text split at {signs}", signs=_NAMES.get(separator, separator))
        if separator != _NO_SEPARATOR
        else msg("one question a line")
    )
    if rows and not declared and find_header(rows) is None:
        if separator == _NO_SEPARATOR and _split_at_dashes(rows):
            separator, how = "-", msg("text split at dashes")
        if doubt := _doubt(rows, separator, separators):
            complaints.warn("doubtful", Where(file, rows[0].line), *doubt)
    return RowTable(rows, [how], is_text=True)


def is_surely_table(lines: list[str], separators: str) -> bool:
    """Whether there is a header of several cells, or a cell in quotes that runs over several lines."""
    sample = _sample(lines)
    opens = re.compile(f'(?:^|[{separators}])"(?:[^"]|"")*+$')
    return any(map(opens.search, sample)) or any(_shows_header(_split(sample, each)) for each in separators)


def has_columns(lines: list[str], separators: str) -> bool:
    """For the items of a list, in which a comma or a semicolon before a space is only punctuation."""
    sample = _sample(lines)
    separator = _separator(sample, separators)
    if separator == _NO_SEPARATOR:
        return _split_at_dashes(_split(sample, separator))
    return separator in "\t|" or 2 * sum(bool(re.search(f"{separator}\\S|[?=]{separator}", s)) for s in sample) > len(
        sample
    )


def _sample(lines: list[str]) -> list[str]:
    return list(islice(filter(str.strip, lines), 90))  # fewer than the errors that would stop the reading


def _split(sample: list[str], separator: str) -> list[Row]:
    return [row for row in _rows(sample, separator, "", Complaints()) if any(row.cells)]


def _shows_header(rows: list[Row]) -> bool:
    header = find_header(rows)
    return header is not None and len(rows[header].filled) > 1


def _is_even(rows: list[Row]) -> bool:
    return len({len(row.cells) for row in rows}) == 1 and len(rows[0].cells) > 1


def _separator(sample: list[str], separators: str) -> str:
    """The one that shows a header, or else the one that splits the most rows, and those evenly."""

    def merit(separator: str) -> tuple[bool, float, bool]:
        rows = _split(sample, separator)
        if _shows_header(rows):
            return True, 1, False
        if separator == _NO_SEPARATOR:
            return False, 1.1 if find_header(rows) is not None and not _has_answers(rows) else 0.49, False
        if separator in ",;" and _is_punctuation(sample, separator):
            return False, 0, False
        split = [len(row.cells) > 1 for row in rows if not heading(row.cells[0]) or len(row.cells) > 1]
        share = sum(split) / max(len(split), 1)
        in_text = separator == "," and not any(re.search(r"\D,\S|,[^\s\d]", line) for line in sample)
        is_even = separator == "\t" or (_is_even(rows) and not in_text)
        return False, 1 if share > 0.5 and separator in "\t;" else share, is_even

    return max(separators + _NO_SEPARATOR, key=merit)


def _has_answers(lines: list[Row]) -> bool:
    """Whether the lines below a lone `Questions` have columns, so that this is only their title."""
    below = [row.cells[0] for row in lines[(find_header(lines) or 0) + 1 :]]
    split = [line for line in below if re.search(r"[\t|]|;", line)]
    return 2 * len(split) > len(below) or all(re.search(r",\S|\?,|, [\d.]+$", line) for line in below)


def _is_punctuation(sample: list[str], sign: str) -> bool:
    """Whether the sign stands inside sentences, as in `If you won, what would you buy?`."""
    lines = [line.strip() for line in sample if sign in line]
    if any(re.search(f'[?!=:"] ?{sign}|{sign}(?! )(?!(?<=\\d.)\\d)|{sign} "', line) for line in lines):
        return False
    ends = [line.endswith(("?", ".", "!", "…")) and f".{sign}" not in line for line in lines]
    rests = [line.partition(sign)[2].strip() for line in lines]
    runs_on = [rest.endswith("?") or (rest[:1].islower() and " " in rest) for rest in rests]
    return 2 * sum(end and on for end, on in zip(ends, runs_on, strict=True)) > len(lines)


def _split_at_dashes(rows: list[Row]) -> bool:
    """Splits `river - Fluss`, if every line is like that. `7 - 3` and `x - y` are sums."""
    pairs = [_DASH.split(row.cells[0]) for row in rows]
    if len(rows) < 2 or not all(len(pair) == 2 and all(re.search(r"[^\W\d]{2}", s) for s in pair) for pair in pairs):
        return False
    if any(re.search(r"\d$", first) or second.endswith("?") for first, second in pairs):
        return False
    for row, pair in zip(rows, pairs, strict=True):
        row.cells = [side.strip() for side in pair]
    return True


def _doubt(rows: list[Row], separator: str, separators: str) -> tuple[str, str] | None:
    """What to say of a file with no header that could be read in another way."""
    first = rows[0].cells
    if separator == _NO_SEPARATOR:
        if tabbed := next((row for row in rows if "\t" in row.cells[0]), None):
            message = msg(
                "Each line is taken for a whole question, though {text} has a tab in it.", text=shown(tabbed.cells[0])
            )
            return message, msg("If an answer follows the tab, put each question on one line with its answer.")
        for sign in separators:
            if 2 * sum(sign in row.cells[0] for row in rows) > len(rows):
                advice = msg(
                    "If answers follow them, put the line `question{sign}answer` at the top. If not, `question`.",
                    sign=sign,
                )
                return msg("Each line is taken for a whole question, {signs} and all.", signs=_NAMES[sign]), advice
        return None
    wordy = all(len(row.cells) > 1 and all(cell.count(" ") > 1 for cell in row.cells[:2]) for row in rows)
    runs_on = wordy and all(row.cells[1][0].islower() and row.cells[0][-1].isalpha() for row in rows)
    if separator == "-" or (separator == "," and runs_on):
        return msg(
            "The lines are split in two, so {answer} is the answer to {question}.",
            answer=shown(first[1]),
            question=shown(first[0]),
        ), _KEEP_WHOLE
    return None


def _rows(lines: list[str], separator: str, file: str, complaints: Complaints) -> Iterator[Row]:
    at = number = 0
    blank = ' "' + separator
    while at < len(lines):
        number += 1
        cells, used = _record(lines, at, separator) if lines[at].strip(blank) else ([], 1)
        if cells is None:
            message = msg('Row {row} opens a quote (") and does not close it.', row=number)
            advice = msg(
                'Close it. For a quote in the text itself, put the cell in quotes and write the quote twice: "".'
            )
            complaints.error("bad-file", Where(file, at + 1), message, advice)
        elif any(cells[limits.COLUMNS :]):
            message = msg("Row {row} has over {most} cells.", row=number, most=limits.COLUMNS)
            complaints.error("bad-file", Where(file, at + 1), message, msg("Keep one question in each row."))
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
