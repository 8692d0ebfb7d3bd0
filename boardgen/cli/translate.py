"""`boardgen translate`"""

import os
from argparse import Namespace
from pathlib import Path

from boardgen.cli.terminal import complain, progress_bar, say
from boardgen.file_names import way_to
from boardgen.preview.writing import create, failures_told
from boardgen.problems import UsageError
from boardgen.reading.document.notation import Notation
from boardgen.reading.game_names import first_file
from boardgen.reading.languages.language_names import language_named
from boardgen.reading.languages.to_translate import file_to_translate
from boardgen.reading.languages.translating import texts_and_files
from boardgen.reading.load import read_sections
from boardgen.resources import is_shipped


def run(arguments: Namespace) -> int:
    with progress_bar():
        sections = read_sections(arguments.game)
    its_own = next(filter(None, (section.get("language") for section in sections)), "en")
    language = its_own if arguments.language is None else language_named(arguments.language)
    if language is None:
        raise UsageError(f"--language {arguments.language!r} is no language's code. Give one such as sv, for Swedish.")
    texts, own = texts_and_files(sections)
    game = first_file(arguments.game, {})
    folder = Path() if is_shipped(game.path) else Path(game.name).parent
    path = Path(arguments.output) if arguments.output else folder / f"{language}.yaml"
    if os.path.lexists(path):
        complain(f"{path} exists already, and was left as it is. Name another file with -o.")
        return 1
    with failures_told(path):
        create(path, file_to_translate(language, texts, own).encode())
    lines = [f"language: {language}", f"wording: {Notation().words(way_to(path, folder))}"]
    if is_shipped(game.path) or game.path.suffix.casefold() not in (".yaml", ".yml"):
        where = "save these lines as a game file of your own, such as mine.yaml"
        lines.insert(0, f"extends: {Notation().words(game.path.stem if is_shipped(game.path) else game.path.name)}")
    else:
        where = f"put these lines in {game.name}"
    say(f"Wrote {path}. Edit it, and {where}:\n\n" + "\n".join(f"  {line}" for line in lines))
    return 0
