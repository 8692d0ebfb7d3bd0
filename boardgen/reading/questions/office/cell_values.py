"""What a cell that is not text prints as, and what is doubtful about that."""

import datetime

from boardgen.messages import msg
from boardgen.reading.complaints import shown
from boardgen.reading.questions.display import formatted, shown_date, shown_number
from boardgen.reading.questions.rows import Doubt

Shown = tuple[str, Doubt | None]


def cell_name(row: int, column: int) -> str:
    """Rows count from 1, and columns from 0."""
    first, last = divmod(column, 26)
    letters = (chr(ord("A") + first - 1) if first else "") + chr(ord("A") + last)
    return msg("Cell {name}", name=f"{letters}{row}")


def number_cell(name: str, value: float, number_format: str) -> Shown:
    if text := formatted(value, number_format):
        return text, None
    text = shown_number(value, "General")
    message = msg(
        "{name} has the number format {number_format}, which boardgen cannot follow. It is printed as {text}.",
        name=name,
        number_format=shown(number_format),
        text=shown(text),
    )
    return text, (message, msg("Format the cell as Text, and type what it should show."))


def date_cell(name: str, value: datetime.date | datetime.time | datetime.timedelta, number_format: str) -> Shown:
    return shown_as_date(name, shown_date(value, number_format))


def shown_as_date(name: str, text: str) -> Shown:
    advice = msg("If you typed something else, such as the fraction 1/2, format the column as Text and type it again.")
    return text, (msg("{name} holds a date or a time, and is printed as {text}.", name=name, text=shown(text)), advice)


def error_cell(name: str, text: str) -> Shown:
    return text, (
        msg("{name} shows the error {text}.", name=name, text=shown(text)),
        msg("Mend its formula, or type the value."),
    )
