"""Rows from an xls file, the format of Excel before 2007."""

import io
from collections.abc import Iterator
from typing import Any

import olefile
import xlrd

from boardgen.model import limits
from boardgen.reading.files import clean
from boardgen.reading.questions.markup import from_runs
from boardgen.reading.questions.office.cell_values import Shown, cell_name, date_cell, error_cell, number_cell
from boardgen.reading.questions.rows import Row

_SCRIPTS = {1: "superscript", 2: "subscript"}


def xls_sheets(data: bytes) -> Iterator[tuple[str, Iterator[Row]]]:
    book = xlrd.open_workbook(
        file_contents=_records(data), formatting_info=True, ragged_rows=True, on_demand=True, logfile=io.StringIO()
    )
    for index in range(book.nsheets):
        sheet = book.sheet_by_index(index)
        yield sheet.name, _rows(book, sheet) if not sheet.visibility else iter(())
        book.unload_sheet(index)


def _records(data: bytes) -> bytes:
    """The workbook without its container, in which xlrd can go round in circles if the file is damaged."""
    sector, tables = 1 << data[30], (int.from_bytes(data[at : at + 4], "little") for at in (44, 64, 72))
    if sector not in (512, 4096) or data[32:34] != b"\6\0" or max(tables) * sector > len(data):
        raise ValueError("the header claims more than the file holds")
    with olefile.OleFileIO(io.BytesIO(data)) as container:
        name = "Workbook" if container.exists("Workbook") else "Book"
        if max(container.get_size(name), container.root.size) > len(data):
            raise ValueError("a stream claims more than the file holds")
        return bytes(container.openstream(name).read())


def _rows(book: Any, sheet: Any) -> Iterator[Row]:
    for at in range(sheet.nrows):
        row = Row(at + 1, at + 1, [])
        for column in range(min(sheet.row_len(at), limits.COLUMNS)):
            text, doubt = _cell(book, sheet, at, column)
            row.cells.append(clean(text).strip())
            row.doubts |= {column: doubt} if doubt else {}
        yield row


def _cell(book: Any, sheet: Any, row: int, column: int) -> Shown:
    cell, name = sheet.cell(row, column), cell_name(row + 1, column)
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return error_cell(name, xlrd.error_text_from_code.get(cell.value, "#N/A"))
    if cell.ctype == xlrd.XL_CELL_BOOLEAN:
        return str(bool(cell.value)).upper(), None
    if cell.ctype in (xlrd.XL_CELL_NUMBER, xlrd.XL_CELL_DATE):
        known = book.format_map.get(book.xf_list[cell.xf_index].format_key)
        number_format = (known and known.format_str) or "General"
        if cell.ctype == xlrd.XL_CELL_DATE:
            return date_cell(name, xlrd.xldate_as_datetime(cell.value, book.datemode), number_format)
        return number_cell(name, cell.value, number_format)
    runs = sheet.rich_text_runlist_map.get((row, column), [])
    starts = [0, *(start for start, _ in runs), len(cell.value)]
    scripts = [None, *(_SCRIPTS.get(book.font_list[font].escapement) for _, font in runs)]
    return from_runs((cell.value[starts[at] : starts[at + 1]], each) for at, each in enumerate(scripts)), None
