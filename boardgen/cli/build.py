"""`boardgen build`"""

import sys
from argparse import Namespace
from pathlib import Path

from boardgen.cli.terminal import complain, progress_bar, quoted, say, show_findings
from boardgen.model.game import Game
from boardgen.model.question_places import answers_place
from boardgen.pipeline.produce import build_kit
from boardgen.pipeline.read import BLANK_GAME, read_game
from boardgen.printing.options import PrintOptions
from boardgen.printing.paper import paper_name
from boardgen.problems import GameError, UsageError
from boardgen.reading.files import File
from boardgen.reading.list_game import is_question_list
from boardgen.reading.questions.account import how_read
from boardgen.resources import is_shipped

_WHERE = {
    "key": "The answers are only in {}.",
    "card": "The answers are on the cards, and in {}.",
    "back": "The answers are on the backs of the cards, and in {}.",
    "groups": "Each group has its answer key. Yours is {}.",
}


def run(arguments: Namespace) -> int:
    if arguments.game is None and not arguments.blank:
        raise UsageError("GAME is missing: name a game or a list of questions.\nexample: boardgen build goose")
    try:
        with progress_bar() as progress:
            game = read_game(BLANK_GAME if arguments.game is None else arguments.game)
            options = PrintOptions.among(vars(arguments))
            built = build_kit(game, arguments.output, options, arguments.force, progress)
    except GameError as error:
        show_findings(error.findings, sys.stderr, arguments.game)
        unplayable = any(finding.proved and finding.severity == "error" for finding in error.findings)
        complain("Nothing was written." + " To print the game all the same, add --force." * unplayable)
        return 1
    shipped = is_shipped(game.sources[0])  # whose quirks the user cannot mend; `check` still tells them
    show_findings([each for each in built.findings if not shipped or each.proved is None], sys.stderr, arguments.game)
    for path in _from_outside(game):
        complain(f"The kit uses a file from outside the game's folder: {path}")
    if not arguments.blank and (account := how_read(game)):
        say(account)
    title = dict(game.title.versions).get(arguments.language) or game.title.in_language(game.language)
    size = f"the squares are {built.square_mm:.0f} mm wide on {paper_name(options.size)}"
    say(f"{'A blank kit' if arguments.blank else title}: {size}.")
    for path in built.files:
        say(f"  {path}")
    if everything := next((f for name in ("class.pdf", "kit.pdf") for f in built.files if f.name == name), None):
        from boardgen.sheets.cards.card_contents import needs_two_sides

        two_sided = needs_two_sides(game) and not arguments.blank
        say(f"Print {everything} at 100% (actual size)" + ", on both sides, flipped on the long edge" * two_sided + ".")
        if (key := everything.with_name("answers.pdf")) in built.files:
            say(_WHERE["groups" if arguments.group_keys else answers_place(game)].format(key))
    if is_question_list(File(game.sources[0], game.file)) and not arguments.blank:
        say(f"To change the game, get its file: boardgen new my-game.yaml --from {quoted(arguments.game)}")
    if built.lesson:
        from boardgen.cli.lesson_report import show_lesson

        show_lesson(built.lesson)
    return 0


def _from_outside(game: Game) -> list[Path]:
    """A game may come from a stranger, and print any of the user's files. Links are followed."""
    own, *others = game.sources
    if game.looks.theme and not is_shipped(game.looks.theme):
        from boardgen.themes import load_theme

        others += load_theme(game).sources
    files = dict.fromkeys(path.resolve() for path in others if not is_shipped(path))
    return [path for path in files if not path.is_relative_to(own.parent.resolve())]
