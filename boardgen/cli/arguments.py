"""The commands and their flags."""

from argparse import ArgumentTypeError, RawDescriptionHelpFormatter

from boardgen import __version__
from boardgen.cli.usage import Commands, Parser

_EXAMPLES = """\
to begin:
  boardgen preview                      choose a game in the browser, change it and print it
  boardgen build goose                  the Game of the Goose, ready to print
  boardgen new mine.yaml --from goose   your own variant of it
  boardgen preview mine.yaml            change it and watch the board follow
  boardgen build words.txt --pupils 26  a class set from your list of words or questions

`boardgen COMMAND --help` lists a command's options."""


def _chance(text: str) -> float:
    try:
        number = float(text.rstrip("% ").replace(",", "."))
    except ValueError:
        raise ArgumentTypeError(f"write a chance such as 60% or 0.6, not {text!r}") from None
    return number / 100 if "%" in text or number > 1 else number


def _names(text: str) -> list[str]:
    return [name.strip() for name in text.split(",") if name.strip()]


def parser() -> Commands:
    top = Commands(
        prog="boardgen",
        description="Turn a short YAML file into a board game to print: board, rule sheet and tokens.",
        epilog=_EXAMPLES,
        formatter_class=RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    top.add_argument("--version", action="version", version=f"boardgen {__version__}")
    commands = top.add_subparsers(dest="command", title="commands", metavar="COMMAND", parser_class=Parser)
    top.commands = commands.choices

    def command(name: str, summary: str, example: str, game: bool = True) -> Parser:
        made = commands.add_parser(
            name,
            help=summary,
            description=f"{summary[0].upper()}{summary[1:]}.",
            epilog=f"example: boardgen {name} {example}",
            allow_abbrev=False,
        )
        if game:
            about = "a game file, the name of a shipped game, or a list of questions"
            made.add_argument("game", metavar="GAME", nargs="?" if name in ("build", "preview") else None, help=about)
        return made

    _build(command("build", "check a game and write its board, rules and tokens", "goose --paper letter --ink saver"))
    _check(command("check", "prove a game playable and give its odds", "mine.yaml --report odds.pdf"))
    _play(command("play", "tell one game, throw by throw", 'goose --players 2 --rolls "3+6 2+2"'))
    _tune(
        command(
            "tune",
            "find the changes that make a game as long or as fair as you want",
            "goose --minutes 10 -o quick.yaml",
        )
    )
    new = command("new", "write a starter file for your own game", "mine.yaml --from goose", game=False)
    new.add_argument("file", metavar="FILE", help="the file to write; it must not exist yet")
    new.add_argument(
        "--from", dest="base", metavar="GAME", help="make it a variant of this game, or fit it to this list"
    )
    translate = command("translate", "write out the wording, to translate it or change it", "goose --language sv")
    translate.add_argument("--language", metavar="CODE", help="such as sv (default: the game's own)")
    translate.add_argument("-o", "--output", metavar="FILE", help="the new file (default: CODE.yaml, beside the game)")
    preview = command("preview", "choose, change, try out and print a game in the browser", "mine.yaml")
    preview.add_argument("--port", type=int, default=0, metavar="N", help="default: any free port")
    preview.add_argument("--no-browser", action="store_true", help="only print the page's address")
    command("list", "list the shipped games", "", game=False)
    icons = command("icons", "find icons by name", "cake", game=False)
    icons.add_argument("word", metavar="WORD", nargs="*", help="what to look for; without it, our own drawings")
    command("schema", "print the JSON Schema of game files, for editors", "> boardgen.schema.json", game=False)
    return top


def _build(build: Parser) -> None:
    build.add_argument("-o", "--output", metavar="DIR", help="where to write (default: output/NAME)")
    build.add_argument("--force", action="store_true", help="print a game even if it is not playable")
    add = build.section("paper and ink")
    add("--paper", help="a4, letter, a3, legal, tabloid or a size such as 300x400mm (default: by your region)")
    add("--sheets", type=int, default=1, metavar="N", help="a larger board, tiled over exactly N sheets")
    add("--ink", default="color", help="color, saver (no backgrounds) or outline (black lines, for a photocopier)")
    add("--format", dest="formats", default="pdf", metavar="LIST", help="pdf, svg, png, or several with commas")
    add("--language", metavar="CODE", help="such as de, pl or polski (default: the game's own)")
    add("--bleed", action="store_true", help="for a print shop: add bleed and crop marks")
    add("--backs", action="store_true", help="for two-sided printing: give the cards backs")
    add("--one-page", action="store_true", help="keep the rules on one page, with only the examples that fit")
    add("--large-print", action="store_true", help="type of 16 pt or more (14 pt on the board), on more sheets")
    add = build.section("for a present")
    add("--box", action="store_true", help="add a fold-up box with a lid, which fits the pieces")
    add("--envelope", action="store_true", help="add an envelope on one sheet, which fits the pieces")
    add("--certificate", action="store_true", help="add a certificate for the winner")
    add = build.section("classroom")
    add("--pupils", type=int, metavar="N", help="write class.pdf, with a set for each group")
    add("--group-size", type=int, metavar="N", help="pupils in a group (default: 4)")
    add("--versions", type=int, default=1, metavar="N", help="shuffle the questions into N versions, each with its key")
    add("--seed", type=int, metavar="S", help="shuffle them another way")
    add(
        "--levels", metavar="LIST", help="each group's level of questions, such as 1,1,2,3, or mixed (default: in turn)"
    )
    add("--group-keys", action="store_true", help="give each group an answer key")
    add("--shared-rules", action="store_true", help="one rule sheet for the room, and not one for each group")
    add("--blank", action="store_true", help="an empty kit to design a game on, with GAME's track and dice if given")
    add("--minutes", type=float, metavar="M", help="say who finishes in that time, and print a time-is-up rule")


def _table(command: Parser, default: str) -> None:
    command.add_argument("--players", type=int, metavar="N", help=f"how many play (default: {default})")
    command.add_argument("--seats", type=_names, metavar="LIST", help="each seat's track, such as blue,brown,brown")
    command.add_argument(
        "--player", default="sensible", metavar="KIND", help="who makes the choices: sensible, random or best"
    )
    command.add_argument("--right-answers", type=_chance, metavar="CHANCE", help="of a right answer (default: 75%%)")
    command.add_argument("--json", action="store_true", help="print the result as JSON")


def _check(check: Parser) -> None:
    _table(check, "each allowed number")
    check.add_argument("--exact", action="store_true", help="try harder for exact odds, as with three players")
    check.add_argument("--games", type=int, metavar="N", help="sample at least N games, for a smaller margin")
    check.add_argument("--seed", type=int, default=0, metavar="S", help="sample other games")
    check.add_argument("--minutes", type=float, metavar="M", help="say who finishes in that time, and how more could")
    check.add_argument("--report", metavar="FILE.pdf", help="also write one page with a heat map and the odds")


def _play(play: Parser) -> None:
    _table(play, "the fewest allowed")
    play.add_argument("--rolls", metavar="THROWS", help='the throws to play, such as "3+6 2+2"; stops after the last')
    play.add_argument("--seed", type=int, metavar="S", help="the same number gives the same game")
    play.add_argument("--language", metavar="CODE", help="the language to tell it in (default: the game's own)")


def _tune(tune: Parser) -> None:
    tune.add_argument(
        "-o", "--output", metavar="FILE", default="tuned.yaml", help="the new file to write (default: tuned.yaml)"
    )
    add = tune.section("what the game should be like")
    add("--minutes", type=float, metavar="M", help="this long on average, to within 15%%")
    add("--fair", action="store_true", help="seats within 3 points of each other, and tracks within 5 of their share")
    add("--win-chance", type=_chance, metavar="CHANCE", help="of a game that is won together, to within 5 points")
    add("--less-waiting", action="store_true", help="half as many turns in which a player moves nothing")
    add = tune.section("how")
    add("--players", type=int, metavar="N", help="how many play (default: four, or one on each track)")
    add("--seats", type=_names, metavar="LIST", help="each seat's track, such as blue,brown,brown")
    add("--keep", type=_names, default=[], metavar="LIST", help="keys and squares to leave alone, such as dice,19")
    add("--way", type=int, choices=(1, 2, 3), default=1, help="which of the ways to write (default: the gentlest)")
    add("--right-answers", type=_chance, metavar="CHANCE", help="of a right answer (default: 75%%)")
    add("--seed", type=int, default=0, metavar="S", help="sample other games")
