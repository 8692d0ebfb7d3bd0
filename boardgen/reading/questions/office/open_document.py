"""Rows from LibreOffice's ods files, which hold each cell's text just as the sheet shows it."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element, fromstring

from boardgen.messages import msg
from boardgen.model import limits
from boardgen.reading.complaints import Mistake
from boardgen.reading.files import clean
from boardgen.reading.questions.markup import from_runs
from boardgen.reading.questions.office.cell_values import Shown, cell_name, error_cell, shown_as_date
from boardgen.reading.questions.rows import TOP, Row

_OFFICE, _TABLE, _TEXT, _STYLE = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("office", "table", "text", "style")
)
_CALC = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"
_Scripts = dict[str | None, str]
"""By a style's name: "superscript" or "subscript"."""


def ods_sheets(parts: dict[str, bytes]) -> Iterator[tuple[str, Iterator[Row]]]:
    root = fromstring(parts["content.xml"])
    scripts: _Scripts = {}
    hidden = set()
    for style in root.iter(f"{_STYLE}style"):
        for properties in style:
            position = properties.get(f"{_STYLE}text-position", "0")
            if not position.startswith("0"):
                scripts[style.get(f"{_STYLE}name")] = (
                    "subscript" if position.startswith(("sub", "-")) else "superscript"
                )
            if properties.get(f"{_TABLE}display") == "false":
                hidden.add(style.get(f"{_STYLE}name"))
    for table in root.iterfind(f"{_OFFICE}body/{_OFFICE}spreadsheet/{_TABLE}table"):
        if table.get(f"{_TABLE}style-name", "") not in hidden:
            yield table.get(f"{_TABLE}name", ""), _rows(table, scripts)


def _repeats(element: Element, what: str) -> int:
    return max(1, int(element.get(f"{_TABLE}number-{what}-repeated", "1")))


def _rows(table: Element, scripts: _Scripts) -> Iterator[Row]:
    number, room = 1, limits.SPREADSHEET_BYTES
    for element in table.iter(f"{_TABLE}table-row"):
        row = Row(number, number, [])
        for cell in element:
            if (column := len(row.cells)) < limits.COLUMNS:
                text, doubt = _cell(cell, cell_name(number, column), scripts)
                row.cells += [text] * min(_repeats(cell, "columns"), limits.COLUMNS - column)
                row.doubts |= {column: doubt} if doubt else {}
        copies = min(_repeats(element, "rows"), limits.QUESTIONS + TOP + 1) if row.filled else 0
        if (room := room - copies * sum(map(len, row.cells))) < 0:
            raise Mistake(
                msg("This sheet holds too much text."), msg("Copy the questions alone into a new one."), "bad-file"
            )
        for at in range(number, number + copies):
            yield Row(at, at, row.cells[: row.filled[-1] + 1], row.doubts)
        number += _repeats(element, "rows")


def _cell(cell: Element, name: str, scripts: _Scripts) -> Shown:
    lines = [from_runs(_runs(paragraph, None, scripts)) for paragraph in cell.iterfind(f"{_TEXT}p")]
    text = clean("\n".join(lines) or cell.get(f"{_OFFICE}value", "")).strip()
    if cell.get(f"{_CALC}value-type") == "error":
        return error_cell(name, text)
    return shown_as_date(name, text) if cell.get(f"{_OFFICE}value-type") in ("date", "time") else (text, None)


def _runs(element: Element, script: str | None, scripts: _Scripts) -> Iterator[tuple[str, str | None]]:
    script = scripts.get(element.get(f"{_TEXT}style-name", ""), script)
    blanks = {f"{_TEXT}s": " ", f"{_TEXT}tab": " ", f"{_TEXT}line-break": "\n"}
    yield blanks.get(element.tag, element.text or ""), script
    for child in element:
        yield from _runs(child, script, scripts)
        yield child.tail or "", script
