"""Which column holds what: as the header says, and otherwise as the cells suggest. A guess is always told."""

import re
from collections.abc import Callable

from boardgen.messages import listed, msg
from boardgen.model import limits
from boardgen.reading.complaints import Mistake, shown
from boardgen.reading.questions.answers import Way, places, split_choices
from boardgen.reading.questions.headings import ANSWER, ASKS, QUESTION, Column, header_columns, heading
from boardgen.reading.questions.rows import Row

Columns = dict[Column, int]
Warn = Callable[[Row, str, str, str], None]
"""Takes a row, a message, a suggestion and a code."""
_WAYS: tuple[Way, ...] = ("text", "letter", "number", "number from 0")
_SECONDS = {"5", "10", "15", "20", "30", "45", "60", "90", "120", "240"}
_BULLET = re.compile(r"[•◦▪■●○·‣➢►✓☐*–\uf0a7\uf0b7-]")


def find_columns(header: Row | None, body: list[Row], width: int, known: dict[int, str], warn: Warn) -> Columns:
    """`known` has the roles that the file gives outside its rows."""
    columns = header_columns(header) if header else {}
    columns |= {Column(role, label=str(column) * (role == "setting")): column for column, role in known.items()}
    used = sorted({column for row in body for column in row.filled if column < width})
    spare = [column for column in used if column not in columns.values()]
    if spare and _is_numbering(body, spare, _roles(columns)):
        spare.pop(0)
    if header:
        _settle_choices(header, body, columns, spare)
    elif guessed := _unheaded_choices(body, spare):
        offered = [column for meaning, column in guessed.items() if meaning.role == "choice"]
        message = msg(
            "There is no header, so columns {first} to {last} are taken for choices, and column {right} for the right "
            "one.",
            first=offered[0] + 1,
            last=offered[-1] + 1,
            right=guessed[ANSWER] + 1,
        )
        warn(
            body[0],
            message,
            msg("To be sure, add a header row such as `question`, `A`, `B`, `C`, `answer`."),
            "doubtful",
        )
        columns |= guessed
        spare = [column for column in spare if column not in guessed.values()]
    if header and not spare and _roles(columns) == {"question", "setting"}:  # `question, type` has nothing else
        spare.append(columns.pop(Column("setting")))
    for role in ("question", "answer"):
        if role not in _roles(columns) and spare:
            after = [column for column in spare if role == "answer" and column > columns.get(QUESTION, 0)]
            columns[Column(role)] = column = (after or spare)[0]
            spare.remove(column)
            if header:
                message = msg(
                    "No column is headed `{role}`, so {column} is taken for it.",
                    role=role,
                    column=_name(header, column),
                )
                advice = msg(
                    "Head the right column `{role}`. If row {row} is no header, put one above it.",
                    role=role,
                    row=header.number,
                )
                warn(header, message, advice, "doubtful")
    if not _roles(columns) & {"question", "picture"}:
        raise Mistake(msg("This file has no column of questions."), msg("Add one, headed `question`."), "bad-file")
    if spare:
        names = listed((_name(header, column) for column in spare[:10]), "and")
        advice = msg(
            "The headings that are read are `question`, `answer`, `picture`, `topic`, `level`, and for choices `A`, "
            "`B`… or `wrong 1`, `wrong 2`…"
        )
        warn(header or body[0], msg("Not printed: {names}.", names=names), advice, "ignored")
    return columns


def in_order(columns: Columns) -> list[tuple[Column, int]]:
    """Choices go by their headings, so the answer `B` means the column `B` wherever that stands."""
    return sorted(columns.items(), key=lambda each: (each[0].label.zfill(3), each[1]))


def _roles(columns: Columns) -> set[str]:
    return {column.role for column in columns}


def _name(header: Row | None, column: int) -> str:
    if header and header.cell(column):
        return msg("the column {heading}", heading=shown(header.cell(column)))
    return msg("column {number}", number=column + 1)


def _is_numbering(body: list[Row], spare: list[int], roles: set[str]) -> bool:
    """Whether the first spare column counts the rows, and is not needed as the questions or the answers."""
    marks = [row.cell(spare[0]) for row in body]
    if len(spare) > 1 and all(map(_BULLET.fullmatch, marks)) and len(set(marks)) == 1:
        return True
    cells = [mark.strip("(.)") for mark in marks]
    if cells not in ([str(number) for number in range(first, first + len(body))] for first in (0, 1)):
        return False
    if len(spare) > len({"question", "answer"} - roles):
        return True
    beside = [row.cell(spare[1]) for row in body] if len(spare) == 2 else [""]
    are_sentences = all(cell.endswith(("?", ".", "!")) and (" " in cell or cell[-1] == "?") for cell in beside)
    return are_sentences or (marks != cells and all(" " in cell for cell in beside))


def _share(body: list[Row], key: int, offered: list[int], way: Way) -> float:
    """Of the rows with choices, the share whose cell in this column names one."""
    cells = [(row.cell(key), [row.cell(column) for column in offered]) for row in body[:200]]
    fits = [
        bool(places(answer, choices if len(offered) > 1 else split_choices(choices[0]), way))
        for answer, choices in cells
        if answer and any(choices)
    ]
    return sum(fits) / len(fits) if fits else 0


def _settle_choices(header: Row, body: list[Row], columns: Columns, spare: list[int]) -> None:
    """Finds the answers to the choices. Columns that only look like choices, as `a` and `b` in sums, become spare."""
    named = [meaning for meaning in columns if meaning.role in ("choice", "choices")]
    offered = [
        column for meaning, column in in_order(columns) if meaning in named and meaning.language == named[0].language
    ]
    if not offered:
        return
    keys = [column for meaning, column in columns.items() if meaning.role == "answer"]
    for key in keys or spare:
        if sum(_share(body, key, offered, way) for way in _WAYS[:3]) >= (0.5 if keys else 1) or (
            keys and (_share(body, key, offered, "number from 0") == 1 or not any(row.cell(key) for row in body))
        ):
            spare.sort(key=lambda column: column != key)
            if not keys:
                columns[ANSWER] = spare.pop(0)
            return
    are_answers = heading(re.sub(r"\w\W*$", "", header.cell(offered[0]))) == ANSWER  # `answer 1`, `answer 2`
    if keys or are_answers:
        spare[:] = sorted([*spare, *(columns.pop(meaning) for meaning in named)])


def _unheaded_choices(body: list[Row], spare: list[int]) -> Columns:
    """A question, its choices, and a column before or after those that names one in every row."""
    if len(spare) < 4:
        return {}
    asked, *rest = spare[: limits.CHOICES + 3]
    asks = 2 * sum(bool(ASKS.search(row.cell(asked))) for row in body) >= len(body)
    layouts = [(rest[at], rest[:at]) for at in range(len(rest) - 1, 1, -1)] + [(rest[0], rest[1:])]
    for way in _WAYS:
        for key, offered in layouts:
            if len(offered) > 2 and _are_seconds(body, offered[-1], offered[0]):
                offered = offered[:-1]
            likely = (asks or len(offered) > 2) and (key > offered[0] or way in ("text", "letter"))
            if likely and all(row.cell(key) for row in body) and _share(body, key, offered, way) == 1:
                choices = {Column("choice", label=str(column)): column for column in offered}
                return {QUESTION: asked, ANSWER: key, **choices}
    return {}


def _are_seconds(body: list[Row], column: int, first_choice: int) -> bool:
    """A time limit between the choices and the answer, as in Kahoot."""
    return all(row.cell(column) in _SECONDS for row in body) and not all(
        row.cell(first_choice).isdecimal() for row in body
    )
