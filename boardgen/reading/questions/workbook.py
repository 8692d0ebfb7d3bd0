"""Rows from an xlsx file, with each cell as the sheet shows it."""

import datetime
import io
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any

import openpyxl
from openpyxl.utils.escape import unescape

from boardgen.model import limits
from boardgen.problems import Where
from boardgen.reading.complaints import Complaints, Mistake, listed, shown
from boardgen.reading.files import clean
from boardgen.reading.questions.display import shown_date, shown_number
from boardgen.reading.questions.rows import MOST_ROWS, Row, bounded, find_header, too_many_rows

_SHEETS = 100
_SAVE_AGAIN = "Open it in a spreadsheet program and save it as .xlsx or .csv, with no password."


def read_rows(data: bytes, file: str, complaints: Complaints) -> list[Row]:
    """The rows of the first sheet that has a header, or else of the first that holds anything."""
    try:
        has_pictures = _inspect(data)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and extensions, which we have no use for
            sheets = _sheets(data)
    except Mistake:
        raise
    except Exception as error:  # openpyxl lets through whatever a damaged file provokes
        raise Mistake("This file cannot be read as an xlsx workbook.", _SAVE_AGAIN, "bad-file") from error
    if not sheets:
        return []
    title = next((title for title, rows in sheets.items() if find_header(rows) is not None), next(iter(sheets)))
    if others := [shown(other) for other in sheets if other != title]:
        message = f"Only the sheet {shown(title)} is read, not {listed(others)}."
        complaints.warn("ignored", Where(file), message, "Put all the questions on one sheet.")
    if has_pictures:
        advice = "Save each as a file, and give its name in a column headed `picture`."
        complaints.warn("ignored", Where(file), "Pictures that are pasted into the workbook are not printed.", advice)
    return sheets[title]


def _inspect(data: bytes) -> bool:
    """Refuses an archive that would unpack to too much. Tells whether it holds pictures."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = archive.infolist()
        if sum(member.file_size for member in members) > limits.SPREADSHEET_BYTES:
            message = f"Unpacked, this workbook is over {limits.SPREADSHEET_BYTES // limits.FILE_BYTES} MB."
            raise Mistake(message, "Copy the questions alone into a new workbook, or save them as .csv.", "bad-file")
        for member in members:
            if member.compress_type > zipfile.ZIP_DEFLATED or _has_entities(archive, member):
                raise Mistake("This workbook holds things that no spreadsheet needs.", _SAVE_AGAIN, "bad-file")
    return any(member.filename.startswith("xl/media/") for member in members)


def _has_entities(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bool:
    """Entities are XML's aliases. Reading it all also shows up a member that lies about its size."""
    with archive.open(member) as stream:
        return b"<!ENTITY" in stream.read(member.file_size + 1).replace(b"\0", b"")


def _sheets(data: bytes) -> dict[str, list[Row]]:
    results, formulas = (
        openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=saved, keep_links=False)
        for saved in (True, False)
    )
    if len(results.worksheets) > _SHEETS:
        raise Mistake(f"This workbook has over {_SHEETS} sheets.", "Copy the questions into a new one.", "bad-file")
    found = {}
    rows_left = iter(range(MOST_ROWS))
    for sheet, twin in zip(results.worksheets, formulas.worksheets, strict=True):
        if sheet.sheet_state == "visible":
            found[clean(sheet.title)] = bounded(_rows(sheet, twin, rows_left))
    return {title: rows for title, rows in found.items() if rows}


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


def _cell(cell: Any, twin: Any) -> tuple[str, tuple[str, str] | None]:
    """The cell's text, and any doubt about it."""
    value, name = cell.value, f"Cell {twin.coordinate}"
    if value is None:
        if cell.data_type == "str":  # a formula whose result is no text at all
            return "", None
        text = str(getattr(twin.value, "text", twin.value))
        advice = "Open the workbook in a spreadsheet program and save it again, or type the value."
        return text, (f"{name} is a formula with no saved result, so it is printed as {shown(text)}.", advice)
    if cell.data_type == "e":
        return str(value), (f"{name} shows the error {shown(str(value))}.", "Mend its formula, or type the value.")
    if isinstance(value, bool):
        return str(value).upper(), None
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        text = shown_date(value, cell.number_format)
        advice = "If you typed something else, such as the fraction 1/2, format the column as Text and type it again."
        return text, (f"{name} holds a date or a time, and is printed as {shown(text)}.", advice)
    if isinstance(value, int | float):
        return shown_number(value, cell.number_format or "General"), None
    return unescape(str(value)), None
