"""`boardgen build`"""

import sys
from argparse import Namespace
from pathlib import Path

from boardgen.cli.lesson_report import show_lesson
from boardgen.cli.terminal import complain, say, show_findings
from boardgen.model.game import Game
from boardgen.pipeline.produce import build_kit
from boardgen.pipeline.read import read_game
from boardgen.printing.options import PrintOptions
from boardgen.problems import GameError
from boardgen.reading.questions.account import how_read
from boardgen.resources import is_shipped
from boardgen.themes import load_theme


def run(arguments: Namespace) -> int:
    try:
        game = read_game(arguments.game)
        built = build_kit(game, arguments.output, PrintOptions.among(vars(arguments)), arguments.force)
    except GameError as error:
        show_findings(error.findings, sys.stderr, arguments.game)
        unplayable = any(finding.proved and finding.severity == "error" for finding in error.findings)
        complain("Nothing was written." + " To print the game all the same, add --force." * unplayable)
        return 1
    shipped = is_shipped(game.sources[0])  # whose quirks the user cannot mend; `check` still tells them
    show_findings([each for each in built.findings if not shipped or each.proved is None], sys.stderr, arguments.game)
    for path in _from_outside(game):
        complain(f"The kit uses a file from outside the game's folder: {path}")
    if account := how_read(game):
        say(account)
    title = dict(game.title.versions).get(arguments.language) or game.title.in_language(game.language)
    say(f"{title}: the squares are {built.square_mm:.0f} mm wide.")
    for path in built.files:
        say(f"  {path}")
    if everything := next((f for name in ("class.pdf", "kit.pdf") for f in built.files if f.name == name), None):
        say(f"Print {everything} at 100% (actual size).")
        if (key := everything.with_name("answers.pdf")) in built.files:
            say(f"The answers are only in {key}.")
    if built.lesson:
        show_lesson(built.lesson)
    return 0


def _from_outside(game: Game) -> list[Path]:
    """A game may come from a stranger, and print any of the user's files. Links are followed."""
    own, *others = game.sources
    if game.looks.theme and not is_shipped(game.looks.theme):
        others += load_theme(game).sources
    files = dict.fromkeys(path.resolve() for path in others if not is_shipped(path))
    return [path for path in files if not path.is_relative_to(own.parent.resolve())]
