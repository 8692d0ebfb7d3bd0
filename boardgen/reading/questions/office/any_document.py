"""Tells the kinds of office document apart, and keeps them all within the limits."""

import io
import warnings
import zipfile
from collections.abc import Iterable
from pathlib import Path

from boardgen.messages import listed, msg
from boardgen.model import limits
from boardgen.problems import GameError, Where
from boardgen.reading.complaints import Complaints, Mistake, shown
from boardgen.reading.files import clean
from boardgen.reading.questions.headings import find_header
from boardgen.reading.questions.rows import Row, RowTable, bounded

_SHEETS = 100
_SAVE_AGAIN = msg("Open it, and save it as .xlsx, .docx or .csv, with no password.")


def read_document(data: bytes, file: str, complaints: Complaints) -> RowTable:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and extensions, which we have no use for
            return _table(data, file, complaints)
    except (Mistake, GameError):
        raise
    except Exception as error:  # the libraries let through whatever a damaged file provokes
        ending = Path(file).suffix.casefold().lstrip(".")
        message = {
            "docx": msg("This file cannot be read as a Word document."),
            "ods": msg("This file cannot be read as an ods workbook."),
            "xls": msg("This file cannot be read as an xls workbook."),
        }.get(ending, msg("This file cannot be read as an xlsx workbook."))
        raise Mistake(message, _SAVE_AGAIN, "bad-file") from error


def _table(data: bytes, file: str, complaints: Complaints) -> RowTable:
    if not data.startswith(b"PK"):
        from boardgen.reading.questions.office.old_workbook import xls_sheets

        return _best_sheet(xls_sheets(data), file, complaints)
    parts = _unpacked(data)
    if any(name.startswith(("xl/media/", "word/media/", "Pictures/")) for name in parts):
        advice = msg("Save each as a file, and give its name in a column headed `picture`.")
        complaints.warn("ignored", Where(file), msg("Pictures that are pasted into this file are not printed."), advice)
    if any(name.startswith("word/") for name in parts):
        from boardgen.reading.questions.office.word_document import read_word

        return read_word(data, file, complaints)
    if "content.xml" in parts:
        from boardgen.reading.questions.office.open_document import ods_sheets

        return _best_sheet(ods_sheets(parts), file, complaints)
    from boardgen.reading.questions.office.workbook import xlsx_sheets

    return _best_sheet(xlsx_sheets(parts), file, complaints)


def _unpacked(data: bytes) -> dict[str, bytes]:
    """Refuses an archive that would unpack to too much, or that has entities, which are XML's aliases."""
    odd = Mistake(msg("This file holds things that no spreadsheet needs."), _SAVE_AGAIN, "bad-file")
    parts = {}
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = archive.infolist()
        if sum(member.file_size for member in members) > limits.SPREADSHEET_BYTES:
            message = msg("Unpacked, this file is over {most} MB.", most=limits.SPREADSHEET_BYTES // limits.FILE_BYTES)
            raise Mistake(message, msg("Copy the questions alone into a new file, or save them as .csv."), "bad-file")
        for member in members:
            if member.compress_type > zipfile.ZIP_DEFLATED:
                raise odd
            with archive.open(member) as stream:
                parts[member.filename] = stream.read(member.file_size + 1)  # which shows up a size that is a lie
            if b"<!ENTITY" in parts[member.filename].replace(b"\0", b""):
                raise odd
    return parts


def _best_sheet(found: Iterable[tuple[str, Iterable[Row]]], file: str, complaints: Complaints) -> RowTable:
    """The first sheet that has a header, or else the first that holds anything."""
    sheets = {}
    for count, (name, rows) in enumerate(found, 1):
        if count > _SHEETS:
            raise Mistake(
                msg("This workbook has over {most} sheets.", most=_SHEETS),
                msg("Copy the questions into a new one."),
                "bad-file",
            )
        if filled := bounded(rows):
            sheets[clean(name)] = filled
    if not sheets:
        return RowTable([], [])
    title = next((title for title, rows in sheets.items() if find_header(rows) is not None), next(iter(sheets)))
    if others := [shown(other) for other in sheets if other != title]:
        message = msg("Only the sheet {title} is read, not {names}.", title=shown(title), names=listed(others))
        complaints.warn("ignored", Where(file), message, msg("Put all the questions on one sheet."))
    return RowTable(sheets[title], [msg("the sheet {title}", title=shown(title))])
