"""`boardgen tune`"""

import os
import textwrap
from argparse import Namespace
from pathlib import Path

from boardgen import GameError, UsageError, load
from boardgen.analysis.phrasing import mix, player_counts
from boardgen.analysis.progress import part_of
from boardgen.analysis.seatings import Seating
from boardgen.analysis.settings import Settings
from boardgen.cli.terminal import complain, progress_bar, say, wrapped
from boardgen.file_names import refuse_reserved
from boardgen.model.game import Game
from boardgen.pipeline.examine import for_printing
from boardgen.preview.writing import create, failures_told
from boardgen.tuning.kept import without_kept
from boardgen.tuning.knobs import knobs
from boardgen.tuning.search import Search, Tuned, Way
from boardgen.tuning.targets import Targets, less_waiting, table_to_tune
from boardgen.tuning.variants import Workshop

_FIRST_CHECK = 0.1
"""Its share of the work."""


def run(arguments: Namespace) -> int:
    path = Path(arguments.output)
    path = path if path.suffix else path.with_name(path.name + ".yaml")
    with failures_told(path):
        refuse_reserved(path)
    if (exists := os.path.lexists(path)) or not path.resolve().parent.is_dir():
        why = "exists already, and is left as it is" if exists else "is in a folder that does not exist"
        complain(f"{path} {why}. Give -o another name.")
        return 1
    with progress_bar(always=True) as progress:
        game, settings = load(arguments.game), Settings(seed=arguments.seed, right_answers=arguments.right_answers)
        if not (report := for_printing(game, progress=part_of(progress, 0, _FIRST_CHECK))).playable:
            raise GameError(report.findings)
        seats = table_to_tune(game, arguments.players, arguments.seats)
        workshop = Workshop(game, seats, _targets(arguments, game, seats, settings), settings, path)
        free = without_kept(game, knobs(game, seats), arguments.keep)
        tuned = Search(workshop, free, part_of(progress, _FIRST_CHECK, 1)).run(stoppable=True)
    names = [game.tracks[track].key for track in seats]
    who = mix(game, names) if len(game.tracks) > 1 else player_counts([len(seats)])
    number = min(arguments.way, len(tuned.ways))
    chosen = tuned.ways[number - 1]
    heading = textwrap.wrap(f"Tuned for {who}. {_sentence(workshop, tuned, chosen)}", 110)
    with failures_told(path):
        create(path, ("".join(f"# {line}\n" for line in heading) + workshop.text(chosen.adjustments)).encode())
    _show(workshop, tuned, who)
    which = f", with way {number}. For another, add --way and its number" * (len(tuned.ways) > 1)
    say(f"\nWrote {path}{which}.")
    return 0 if chosen.gets_there else 1


def _targets(arguments: Namespace, game: Game, seats: Seating, settings: Settings) -> Targets:
    if not (arguments.minutes is not None or arguments.fair or arguments.win_chance or arguments.less_waiting):
        raise UsageError("Say what the game should be like: --minutes 15, --fair, --less-waiting or --win-chance 65%.")
    if arguments.win_chance and not game.rival:
        raise UsageError("--win-chance is for a game that is won together, against a `rival`. For a race, use --fair.")
    return Targets(
        minutes=arguments.minutes,
        fair=arguments.fair,
        win_chance=arguments.win_chance,
        waiting=less_waiting(game, seats, settings) if arguments.less_waiting else None,
    )


def _sentence(workshop: Workshop, tuned: Tuned, way: Way) -> str:
    return f"{way.summary[0].upper()}{way.summary[1:]}: {workshop.targets.tell(tuned.before, way.figures)}."


def _show(workshop: Workshop, tuned: Tuned, who: str) -> None:
    first = tuned.ways[0]
    if tuned.was_stopped:
        say("Stopped. This is the best that was found so far.")
    if not first.gets_there:
        say(f"Nothing that was tried gets there with {who}. The nearest:")
    else:
        say(f"With {who}, {'each of these gets there' if first.changes else 'the game is there already'}:")
    for number, way in enumerate(tuned.ways, 1):
        say(wrapped(f"{number}. {_sentence(workshop, tuned, way)}", "  "))
    say(wrapped(f"The figures are from {first.figures.odds.games:,} games that the search did not see."))
