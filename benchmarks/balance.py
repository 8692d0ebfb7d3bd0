"""Balance of ducat boards, with seats shuffled: python benchmarks/balance.py [GAMES]

Each board is a variant of the shipped game. For each table it prints the adults' share of the wins, the mean number
of throws, and how often the tracks meet: the mean number of tolls, and the share of games with any.
"""

import sys
from pathlib import Path
from random import Random

from boardgen.bots.choosers import chooser
from boardgen.engine.events import Met, Threw
from boardgen.engine.match import Match
from boardgen.engine.rules import Rules
from boardgen.reading.load import load

BOARDS = [
    (20, 32, [(5, 11), (10, 16), (15, 27)]),
    (24, 42, [(4, 10), (8, 14), (12, 24), (16, 28), (20, 38)]),
    (24, 44, [(3, 8), (6, 11), (9, 19), (12, 22), (15, 30), (18, 33), (21, 41)]),
    (24, 46, [(3, 9), (6, 12), (9, 20), (12, 23), (15, 32), (18, 35), (21, 43)]),
]
TABLES = [((0, 1), "sensible"), ((0, 0, 1, 1), "sensible"), ((0, 1, 1, 1), "sensible"), ((0, 1), "random")]


def board(blue: int, brown: int, crossings: list[tuple[int, int]]) -> Rules:
    places = ", ".join(f"{{blue: {one}, brown: {other}}}" for one, other in crossings)
    text = (
        "extends: ducats\n"
        f"tracks: {{blue: {{length: {blue}}}, brown: {{length: {brown}}}}}\n"
        f"crossings: {{Bank: {{at: {{blue: {blue}, brown: {brown}}}}}, Crossing: {{at: [{places}]}}}}\n"
    )
    path = Path("trial.yaml")
    return Rules(load(path, overrides={path: text}))


def measure(rules: Rules, table: tuple[int, ...], player: str, games: int) -> str:
    random = Random(0)
    choose = chooser(player, rules, random)
    wins = throws = tolls = tolled = 0
    for _ in range(games):
        seats, events = random.sample(table, len(table)), []
        match = Match(rules, rules.start(seats), events)
        while not match.ending:
            options = match.options()
            match.apply(random.choices(*options)[0] if options.chances else choose(match, options))
        met = sum(isinstance(event, Met) and event.crossing for event in events)
        wins += seats[match.ending.winners[0]] == 0
        throws += sum(isinstance(event, Threw) for event in events)
        tolls, tolled = tolls + met, tolled + bool(met)
    meetings = f"{tolls / games:.2f} tolls, in {tolled / games:.0%} of games"
    return f"adults win {wins / games:.1%}, {throws / games:.0f} throws, {meetings}"


if __name__ == "__main__":
    games = int(sys.argv[1]) if len(sys.argv) > 1 else 10_000
    for blue, brown, crossings in BOARDS:
        print(f"blue {blue}, brown {brown}, {len(crossings)} crossings")
        rules = board(blue, brown, crossings)
        for table, player in TABLES:
            print(f"  {table.count(0)} {player} + {table.count(1)}: {measure(rules, table, player, games)}", flush=True)
