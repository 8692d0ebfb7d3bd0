"""Anki's "Notes in Plain Text", whose first lines say how the rest is laid out."""

import re
from itertools import takewhile

from boardgen.messages import msg
from boardgen.reading.complaints import Complaints
from boardgen.reading.questions import markup
from boardgen.reading.questions.headings import find_header
from boardgen.reading.questions.plain import delimited
from boardgen.reading.questions.rows import Row, RowTable

_SETTING = re.compile(
    r'"?#(separator|html|tags|columns|notetype|deck|if matches|(?:notetype|deck|tags|guid) column):(.*)', re.IGNORECASE
)
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}
_CLOZE = re.compile(r"\{\{c\d+::([^{}]{1,500}?)(?:::[^{}]{0,200})?\}\}")


def is_anki(lines: list[str]) -> bool:
    return bool(_SETTING.match(next(filter(str.strip, lines), "")))


def read_notes(lines: list[str], file: str, complaints: Complaints) -> RowTable:
    top = list(takewhile(lambda line: not line.strip() or line.startswith(("#", '"#')), lines))
    settings = {found[1].casefold(): found[2] for found in map(_SETTING.match, top) if found}
    word = {key: value.strip('\t ",;').casefold() for key, value in settings.items()}
    typed = settings.get("separator", "")[:1]
    separator = _SEPARATORS.get(word.get("separator", ""), typed if typed in _SEPARATORS.values() else None)
    notes = [*[""] * len(top), *lines[len(top) :]]
    if separator and not any(separator in line for line in notes):  # saved again by a spreadsheet program
        separator = None
    table = delimited.read_table(notes, file, complaints, declared=separator)
    table.how, table.is_text = [msg("notes from Anki")], False  # each type of note has its own number of fields
    for key, role in {"notetype": "setting", "tags": "setting", "guid": "setting", "deck": "topic"}.items():
        if re.fullmatch(r"[1-9]\d?", number := word.get(f"{key} column", "")):
            table.roles[int(number) - 1] = role
    if word.get("html") == "true" or ("html" not in word and markup.holds_html(table.rows)):
        markup.without_html(table.rows)
    table.rows = [row for row in table.rows if row.filled]
    front, back = [column for column in range(6) if column not in table.roles][:2]
    for row in table.rows:
        if hidden := _CLOZE.findall(row.cell(front)):
            row.cells += [""] * (back + 1 - len(row.cells))
            row.cells[front], row.cells[back] = _CLOZE.sub("_____", row.cells[front]), ", ".join(hidden)
    names = Row(len(top), len(top), [name.strip() for name in settings.get("columns", "").split(separator or "\t")])
    if names.filled and find_header([names]) == 0:
        table.rows.insert(0, names)
    return table
