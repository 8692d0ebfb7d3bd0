"""Rows from an xlsx file, with each cell as the sheet shows it."""

import datetime
import io
import re
import zipfile
from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import fromstring, tostring

import openpyxl
from openpyxl.utils.escape import unescape

from boardgen.messages import msg
from boardgen.model import limits
from boardgen.reading.complaints import shown
from boardgen.reading.files import clean
from boardgen.reading.questions.markup import from_runs
from boardgen.reading.questions.office.cell_values import Shown, date_cell, error_cell, number_cell
from boardgen.reading.questions.rows import MOST_ROWS, Row, too_many_rows

_MAIN = "{http://schemas.openxmlformats.org/spreadsheetml/2006/main}"
_STRICT = re.compile(rb"http://purl\.oclc\.org/ooxml/(spreadsheetml|officeDocument|drawingml)/")


def xlsx_sheets(parts: dict[str, bytes]) -> Iterator[tuple[str, Iterator[Row]]]:
    data = _transitional(parts)
    results, formulas = (
        openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=saved, keep_links=False)
        for saved in (True, False)
    )
    rows_left = iter(range(MOST_ROWS))
    for sheet, twin in zip(results.worksheets, formulas.worksheets, strict=True):
        if sheet.sheet_state == "visible":
            yield sheet.title, _rows(sheet, twin, rows_left)


def _transitional(parts: dict[str, bytes]) -> bytes:
    """A "strict" workbook differs from the usual kind, which openpyxl reads, in the names of its namespaces."""
    with zipfile.ZipFile(stream := io.BytesIO(), "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, _with_scripts(_STRICT.sub(rb"http://schemas.openxmlformats.org/\1/2006/", part)))
    return stream.getvalue()


def _with_scripts(part: bytes) -> bytes:
    """Makes raised and lowered type part of the text, since openpyxl drops it from a sheet that it streams."""
    if not re.search(rb'vertAlign val="su(?:per|b)script"', part):
        return part
    root = fromstring(part)
    for string in (each for each in root.iter() if each.tag in (f"{_MAIN}si", f"{_MAIN}is")):
        runs = [
            (run.find(f"{_MAIN}t"), run.find(f"{_MAIN}rPr/{_MAIN}vertAlign")) for run in string.findall(f"{_MAIN}r")
        ]
        texts = [(text, None if mark is None else mark.get("val")) for text, mark in runs if text is not None]
        words = from_runs((text.text or "", script) for text, script in texts)
        for text, _ in texts:
            text.text, words = words, ""
    return bytes(tostring(root))


def _rows(sheet: Any, formulas: Any, rows_left: Iterator[int]) -> Iterator[Row]:
    sheet.reset_dimensions()  # many programs state them wrongly
    formulas.reset_dimensions()
    both = zip(sheet.iter_rows(max_col=limits.COLUMNS), formulas.iter_rows(max_col=limits.COLUMNS), strict=True)
    blank = None
    for number, (cells, twins) in enumerate(both, 1):
        if next(rows_left, None) is None:
            raise too_many_rows()
        if twins is blank:
            continue
        row = Row(number, number, [])
        for column, (cell, twin) in enumerate(zip(cells, twins, strict=True)):
            if twin.value is not None:
                text, doubt = _cell(cell, twin)
                row.cells += [*[""] * (column - len(row.cells)), clean(text).strip()]
                row.doubts |= {column: doubt} if doubt else {}
        blank = blank if row.cells else twins
        yield row


def _cell(cell: Any, twin: Any) -> Shown:
    value, name = cell.value, msg("Cell {name}", name=twin.coordinate)
    if value is None:
        if cell.data_type == "str":  # a formula whose result is no text at all
            return "", None
        text = str(getattr(twin.value, "text", twin.value))
        advice = msg("Open the workbook in a spreadsheet program and save it again, or type the value.")
        return text, (
            msg("{name} is a formula with no saved result, so it is printed as {text}.", name=name, text=shown(text)),
            advice,
        )
    if cell.data_type == "e":
        return error_cell(name, str(value))
    if isinstance(value, bool):
        return str(value).upper(), None
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return date_cell(name, value, cell.number_format)
    if isinstance(value, int | float):
        return number_cell(name, value, cell.number_format or "General")
    return unescape(str(value)), None
