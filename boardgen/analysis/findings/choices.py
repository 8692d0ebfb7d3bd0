"""What a game's choices are worth: a thoughtful player against a careless one, and the ways taken at each fork."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from random import Random

from boardgen.analysis.findings.errors import best_line
from boardgen.analysis.odds.playouts import play_one
from boardgen.analysis.odds.sampling import Series
from boardgen.analysis.odds.tally import Tally
from boardgen.analysis.report import ChoiceWorth, ForkAdvice
from boardgen.analysis.study import Budget, Study
from boardgen.bots.choosers import Chooser, chooser
from boardgen.engine.actions import Action, Options, TakeWay
from boardgen.engine.journey import Choice
from boardgen.engine.match import Match
from boardgen.engine.rules import Rules
from boardgen.engine.table import Seat
from boardgen.messages import msg
from boardgen.model.game import Game
from boardgen.problems import Finding
from boardgen.survey.trials import TooBig

_MOST_GAMES, _MOST_WORK = 2000, 60_000
_SOLVED_AT_ONCE = Budget(4e5, 3e8)
_ENOUGH_CHOICES, _HARDLY_EVER = 100, 0.01


def worth_of_choices(study: Study, tracks: Sequence[int]) -> Iterator[ChoiceWorth]:
    """For those of these tracks that have choices."""
    rules, game = study.rules, study.rules.game
    if game.max_players == 1 or game.together:
        return
    tracks = list(filter(rules.has_choices_on, tracks))
    in_bulk = _duels_in_bulk(study, [track for track in tracks if not _tries_best(study, track)])
    for track in tracks:  # one at a time, since a solution can be very large
        random = Random(f"{study.settings.seed} choices")
        kind, thoughtful = _thoughtful(study, track, random)
        if kind == "sensible" and _tries_best(study, track):
            in_bulk |= _duels_in_bulk(study, [track])
        watcher = _ForkWatcher(thoughtful)
        wins, tally = in_bulk.get(track) or _duel(rules, track, watcher, chooser("random", rules, random), random)
        if game.tracks[track].paths:  # ahead and behind should mean what they do against a real opponent
            _duel(rules, track, watcher := _ForkWatcher(thoughtful), watcher, random)
        yield ChoiceWorth(
            track=game.tracks[track].key or None,
            player=kind,
            wins=wins,
            margin=tally.margin_of(wins),
            games=tally.games or 0,
            forks=tuple(watcher.advice()),
        )


def _tries_best(study: Study, track: int) -> bool:
    """Only `best` knows when a risk is worth taking, so it advises at forks wherever that is quick."""
    return study.settings.player == "best" or bool(study.rules.game.tracks[track].paths)


def _thoughtful(study: Study, track: int, random: Random) -> tuple[str, Chooser]:
    sensible = chooser("sensible", study.rules, random)
    with suppress(TooBig):
        if study.settings.player == "best":
            return "best", study.solution((track, track)).chooser(sensible)
        if _tries_best(study, track):
            return "best", study.solution((track, track), _SOLVED_AT_ONCE).chooser(sensible)
    return "sensible", sensible


def _duels_in_bulk(study: Study, tracks: Sequence[int]) -> dict[int, tuple[float, Tally]]:
    """For those tracks where that can be done. Each player has each seat in half of the games."""
    games, seed, sides = _MOST_GAMES // 2, study.settings.seed, ((False, True), (True, False))
    halves, series = dict[int, list[Tally]](), dict[int, list[Series]]()
    for track in tracks:
        if race := study.pawn_race(seats := (track, track)):
            with suppress(TooBig):
                halves[track] = [race.sample(games, seed, careless) for careless in sides]
        elif study.is_proved(seats):
            series[track] = [Series.seeded(seats, games, seed, careless) for careless in sides]
    if series and study.play_in_bulk([each for both in series.values() for each in both]):
        halves |= {track: [each.tally for each in both] for track, both in series.items()}
    return {
        track: (sum(half.share("win", seat) for seat, half in enumerate(both)) / 2, Tally(_MOST_GAMES))
        for track, both in halves.items()
    }


def _duel(rules: Rules, track: int, one: Chooser, other: Chooser, random: Random) -> tuple[float, Tally]:
    """The share of the games that `one` wins."""
    tally, wins, work = Tally(0), 0.0, 0
    while (tally.games or 0) < _MOST_GAMES and work < _MOST_WORK:
        for seat, players in enumerate([(one, other), (other, one)]):
            played = play_one(rules, (track, track), random, players, tally)
            wins, work = wins + played.ending.score(seat), work + played.work
    return wins / (tally.games or 1), tally


class _ForkWatcher:
    """A chooser that counts the ways that another takes."""

    def __init__(self, choose: Chooser) -> None:
        self._choose = choose
        self._taken = defaultdict[int, Counter[tuple[int, str]]](Counter)
        """By fork: how often each way was taken when behind (-1), level (0) and ahead (1)."""

    def __call__(self, match: Match, options: Options) -> Action:
        action = self._choose(match, options)
        if isinstance(action, TakeWay) and isinstance(choice := match.journey().waits_for, Choice):
            own, other = (_progress(match.seats[seat]) for seat in (match.mover.number, 1 - match.mover.number))
            ways = [way.path or "straight" for way in options.actions if isinstance(way, TakeWay)]
            standing = (own > other) - (own < other)
            self._taken[choice.square].update({(standing, way): way == (action.path or "straight") for way in ways})
        return action

    def advice(self) -> Iterator[ForkAdvice]:
        for fork, taken in sorted(self._taken.items()):
            ways, ahead, behind = (_shares(taken, standings) for standings in ((-1, 0, 1), (1,), (-1,)))
            yield ForkAdvice(square=fork, times=taken.total(), ways=ways, when_ahead=ahead, when_behind=behind)


def _progress(seat: Seat) -> int:
    route = seat.course.route
    return sum(route.progress[piece.square] + piece.wraps * len(route.main_way) for piece in seat.pieces)


def _shares(taken: Counter[tuple[int, str]], standings: Sequence[int]) -> Mapping[str, float]:
    counts = {way: sum(taken[standing, way] for standing in standings) for _, way in taken}
    return {way: count / total for way, count in counts.items()} if (total := sum(counts.values())) else {}


def idle_paths(game: Game, all_choices: Sequence[ChoiceWorth]) -> Iterator[Finding]:
    for choices in all_choices:
        track = game.track(choices.track or "")
        for path in track.paths:
            fork = next((each for each in choices.forks if each.square == path.fork), None)
            if fork and fork.times >= _ENOUGH_CHOICES and fork.ways.get(path.key, 1) < _HARDLY_EVER:
                taken = round(fork.ways[path.key] * fork.times)
                if taken:
                    message = msg(
                        "The path `{path}` is hardly ever worth taking: a thoughtful player chose it {taken} times in "
                        "{times:,}.",
                        path=path.key,
                        taken=taken,
                        times=fork.times,
                    )
                else:
                    message = msg(
                        "The path `{path}` is never worth taking: a thoughtful player chose it 0 times in {times:,}.",
                        path=path.key,
                        times=fork.times,
                    )
                yield Finding(
                    code="idle-path",
                    severity="warning",
                    message=message,
                    suggestion=msg("Make it shorter or kinder, or put a danger on the other way."),
                    where=best_line(game, [path.where]),
                    squares=(path.fork,),
                    proved=False,
                )
