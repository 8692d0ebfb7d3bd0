"""`boardgen new`"""

import os
from argparse import Namespace
from contextlib import suppress
from pathlib import Path

from boardgen.cli.schema import schema_text
from boardgen.cli.terminal import complain, progress_bar, quoted, say, table
from boardgen.file_names import refuse_reserved
from boardgen.preview.starter import starter
from boardgen.preview.writing import create, failures_told
from boardgen.problems import UsageError
from boardgen.reading.files import File
from boardgen.reading.list_game import is_question_list
from boardgen.reading.load import load

SCHEMA = "boardgen.schema.json"


def run(arguments: Namespace) -> int:
    given = Path(arguments.file)
    if given.name in ("", "..", SCHEMA) or arguments.file.endswith(("/", os.sep)):
        raise UsageError("FILE needs a name of its own, such as mine.yaml.")
    path = given if given.suffix else given.with_name(given.name + ".yaml")
    name = quoted(str(path))
    with failures_told(path):
        refuse_reserved(path)
    if os.path.lexists(path) or os.path.isfile(given):  # noqa: PTH113 (never raises)
        complain(f"{path if os.path.lexists(path) else given} exists already, and was left as it is. Use another name.")
        return 1
    with progress_bar():
        base = None if arguments.base is None else load(arguments.base)
        text = starter(path, base, schema=f"./{SCHEMA}")
    with failures_told(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        create(path, text.encode())
    if base and is_question_list(File(base.sources[0], base.file)):
        say(f"Wrote {path}, a game fitted to {base.sources[0].name}.")
    else:
        say(f"Wrote {path}" + (f", a variant of {base.title.in_language(base.language)}." if base else "."))
    _provide_schema(path.with_name(SCHEMA))
    steps = [
        (f"boardgen preview {name}", "change it and watch the board follow"),
        (f"boardgen build {name}", "make the sheets to print"),
    ]
    say("\nNext:\n" + table(steps, "  "))
    return 0


def _provide_schema(path: Path) -> None:
    data = schema_text().encode()
    try:
        create(path, data)
        say(f"Wrote {path}, from which editors such as VS Code complete the keys.")
    except FileExistsError:
        with suppress(OSError):
            if path.is_file() and path.read_bytes().replace(b"\r\n", b"\n") != data:
                say(f"{path} was left as it is. To renew it: boardgen schema > {quoted(str(path))}")
    except OSError as error:
        complain(f"{path} cannot be written: {error.strerror}. The game works without it.")
