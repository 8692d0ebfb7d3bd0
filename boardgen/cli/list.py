"""`boardgen list`"""

from argparse import Namespace

from boardgen.cli.terminal import say, table, wrapped
from boardgen.reading.summary import summary
from boardgen.resources import shipped_games


def run(arguments: Namespace) -> int:
    games = {name: summary(path) for name, path in shipped_games().items()}
    rows = [(name, game.title, f"{game.players} players", f"{game.length} squares") for name, game in games.items()]
    for line, game in zip(table(rows).split("\n"), games.values(), strict=True):
        say(line)
        say(wrapped(game.summary, "    "))
    say("\nPrint one with `boardgen build NAME`, or make it your own with `boardgen new mine.yaml --from NAME`.")
    return 0
