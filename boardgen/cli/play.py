"""`boardgen play`"""

import json
import random
from argparse import Namespace
from collections.abc import Callable, Sequence
from functools import partial

from boardgen import load
from boardgen.analysis.seatings import Seating, one_seating
from boardgen.analysis.settings import Settings
from boardgen.bots.autoplay import Played, play
from boardgen.bots.choosers import Chooser, sensible
from boardgen.bots.script import read_script, write_script
from boardgen.cli.terminal import complain, progress_bar, say, wrapped
from boardgen.engine.rules import Rules
from boardgen.model.game import Game
from boardgen.model.paths import as_written
from boardgen.survey.trials import TooBig


def run(arguments: Namespace) -> int:
    settings = Settings(player=arguments.player, right_answers=arguments.right_answers)
    fresh = arguments.seed is None and arguments.rolls is None
    seed = random.randrange(1, 10_000) if fresh else arguments.seed or 0
    with progress_bar() as progress:
        game = load(arguments.game)
        script = None if arguments.rolls is None else read_script(arguments.rolls, game)
        seats = one_seating(game, arguments.players, arguments.seats)
        rules = Rules(game, settings.right_answers)
        try:
            player, too_big = _player(rules, settings, seats, partial(progress, "solving the game")), None
        except TooBig as why:
            player, too_big = "sensible", why
        progress("playing", 0)
        played = play(rules, rules.start(seats), script, seed, player)
        story = (
            [json.dumps(_as_json(game, played))] if arguments.json else _told(game, played, seats, arguments.language)
        )
    if too_big:
        complain(f"The best play cannot be worked out, since {too_big}. The sensible player chooses instead.")
    ending = played.state.ending
    for paragraph in story:
        say(paragraph)
    if fresh and not arguments.json:
        complain(f"To see this game again, add --seed {seed}.")
    if played.unused:
        complain(f"The game was over before these: {write_script(played.unused)}")
    if script is None and not ending:
        complain(f"Stopped without a winner, in turn {played.turns + 1:,}. `boardgen check` may say why.")
    if ending and ending.kind == "endless":
        if arguments.json:
            complain(f"The last move is endless: it goes on for ever over squares {list(ending.squares)}.")
        return 1
    return 0


def _told(game: Game, played: Played, seats: Seating, language: str | None) -> list[str]:
    from boardgen.wording import Wording
    from boardgen.wording.narration import narrate

    words = Wording(game, language or game.language)
    return [wrapped(words.phrases.closed_up(paragraph)) for paragraph in narrate(played.events, words, seats)]


def _player(rules: Rules, settings: Settings, seats: Seating, show: Callable[[float], None]) -> str | Chooser:
    """Raises TooBig."""
    if settings.player != "best" or not rules.has_choices:
        return settings.player
    from boardgen.analysis.study import Study

    return Study(rules.game, settings).solution(seats, show=show).chooser(sensible(rules))


def _each(values: Sequence[object]) -> object:
    """A list for a player with several pawns, and else the one value."""
    return list(values) if len(values) > 1 else values[0]


def _as_json(game: Game, played: Played) -> dict[str, object]:
    state = played.state
    ending, keys = state.ending, [counter.key for counter in game.counters]
    tracks, places = [game.tracks[player.track] for player in state.players], game.board.places
    return {
        "positions": [_each([as_written(pawn.square) for pawn in player.pawns]) for player in state.players],
        "held": [_each([bool(pawn.held) for pawn in player.pawns]) for player in state.players],
        "counters": [dict(zip(keys, player.purse, strict=True)) for player in state.players],
        "winner": ending.winners[0] + 1 if ending and ending.winners else None,
        "winners": [seat + 1 for seat in ending.winners] if ending else [],
        "lost": bool(ending and ending.kind == "lost"),
        "rival": state.rival if game.rival else None,
        "draw": bool(ending and ending.kind == "draw"),
        "seats": [track.key for track in tracks] if len(game.tracks) > 1 else None,
        "jokers": [list(player.hand) for player in state.players],
        "bets": [
            [as_written(n) for n in sorted(places[at].squares[track.key] for at, owner in state.bets if owner == seat)]
            for seat, track in enumerate(tracks)
        ],
        "turns": played.turns,
        "rolls": write_script(played.actions),
    }
