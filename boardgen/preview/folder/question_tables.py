"""A list of questions as the reader sees it, in rows and columns; and a list whose columns the user has named."""

import csv
import io
import tempfile
from pathlib import Path
from string import ascii_uppercase
from typing import Any

from boardgen.messages import msg
from boardgen.model import limits
from boardgen.model.game import Game
from boardgen.preview.folder.uploads import safe_name
from boardgen.preview.views import Json, findings_view
from boardgen.problems import GameError, UsageError, Where
from boardgen.reading.complaints import Complaints
from boardgen.reading.files import File
from boardgen.reading.questions.columns import in_order
from boardgen.reading.questions.from_file import read_rows
from boardgen.reading.questions.from_rows import QuestionSheet
from boardgen.reading.questions.headings import heading
from boardgen.reading.values.kinds import Reading

_NOT_PRINTED = ("setting", "number")
_SHOWN = 300


class _Beside(File):
    """A list that is not in the game's folder yet, and whose pictures are looked for once it is."""

    def beside(self, typed: str) -> File | None:
        return self

    def named(self, typed: str, what: str) -> File:
        return self


def table_view(given: str, data: bytes, language: str) -> Json:
    """Nothing is kept. Each column has a role, such as `answer` or `question de`, or "". Raises GameError."""
    name, complaints, sheet = safe_name("list", given, len(data)), Complaints(), None
    with tempfile.TemporaryDirectory() as folder, complaints.at(Where(name)):
        path = Path(folder, name)
        path.write_bytes(data)
        reading = Reading(_Beside(path, name), complaints)
        sheet = QuestionSheet(reading, read_rows(reading, lambda: None))
        sheet.questions()
    if sheet is None or not sheet.table.rows:
        raise GameError(complaints.findings) if complaints.findings else UsageError(msg("The list is empty."))
    rows, read = sheet.table.rows, {row.number for row in sheet.body}
    used = sorted({column for row in rows for column in row.filled})[: limits.COLUMNS]
    order = [column for _, column in in_order(sheet.columns)]
    roles = {
        column: f"{each.role} {each.language}".strip()
        for each, column in sheet.columns.items()
        if each.role not in _NOT_PRINTED
    }
    choices = iter([column for column in order if roles.get(column) == "choice" and column in used])
    used = [next(choices) if roles.get(column) == "choice" else column for column in used]  # `B` is the second
    findings = findings_view(complaints.findings, Path(), "", language)
    return {
        "roles": [roles.get(column, "") for column in used],
        "rows": [
            {"cells": [row.cell(column) for column in used], "read": row.number in read, "line": row.line}
            for row in rows
        ],
        "findings": [each | {"source": ""} for each in findings],
    }


def as_csv(roles: list[Any], rows: list[Any]) -> bytes:
    """With a header that the reader knows, and only the columns that have a role."""
    if not (
        all(isinstance(each, str) for each in roles)
        and all(isinstance(row, list) and len(row) == len(roles) for row in rows)
    ):
        raise UsageError(msg("The list is empty."))
    header = {}
    for column, role in enumerate(roles):
        kind, _, language = role.partition(" ")
        place = roles[:column].count(role)
        label = ascii_uppercase[place % 26] if kind == "choice" else str(place + 1) if kind == "wrong" else ""
        if (words := " ".join(filter(None, (kind, label, language)))) and heading(words):
            header[column] = words
    if not rows or not {words.partition(" ")[0] for words in header.values()} & {"question", "picture"}:
        raise UsageError(msg("Say which column holds the questions."))
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_ALL, lineterminator="\n")
    writer.writerows([header.values(), *([row[column] for column in header] for row in rows)])
    return text.getvalue().encode("utf-8-sig", "replace")


def questions_view(game: Game) -> Json:
    """The first of a game's questions, each as a file would give it."""

    def words(text: Any) -> str:
        return text.in_language(game.language) if text else ""

    entries = (
        {
            "question": words(each.question),
            "answer": words(each.answer),
            "picture": each.picture and each.picture.name,
            "choices": list(map(words, each.choices)),
            "topic": words(each.topic),
            "level": words(each.level),
        }
        for each in game.questions[:_SHOWN]
    )
    return {
        "count": len(game.questions),
        "first": [{key: value for key, value in each.items() if value} for each in entries],
    }
