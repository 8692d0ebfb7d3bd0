"""The page's questions while a game is tuned. The search runs in a process of its own, one at a time."""

import sys
from concurrent.futures import CancelledError, Future
from pathlib import Path
from tempfile import TemporaryDirectory
from weakref import WeakKeyDictionary

from boardgen.analysis.report import Odds
from boardgen.catalogues import translated
from boardgen.jobs import JobError, Workers
from boardgen.messages import msg
from boardgen.model.game import Game
from boardgen.preview.asked import Asked, Json
from boardgen.preview.playing.tune_job import Gauge, Proposals, Wish, search_for, wishes_for
from boardgen.preview.session import Session
from boardgen.problems import GameError, UsageError
from boardgen.tuning.targets import Figures, Targets, table_to_tune
from boardgen.wording import Wording
from boardgen.wording.phrases import capital

_WAIT = 0.4
"""In seconds. Then the page is told how far the search has got."""


class _Tuner:
    def __init__(self, session: Session) -> None:
        self.workers, self.folder = Workers(), TemporaryDirectory(ignore_cleanup_errors=True)
        self.number = 0
        self.search: tuple[Game, Future[Proposals], Gauge] | None = None
        session.on_close(self.folder.cleanup)
        session.on_close(self.workers.close)

    def cancel(self) -> None:
        if self.search:
            self.search[1].cancel()
        self.search = None


_tuners = WeakKeyDictionary[Session, _Tuner]()


def wishes(session: Session, asked: Asked) -> Json:
    return {"wishes": wishes_for(session.load(asked.text))}


def start(session: Session, asked: Asked) -> Json:
    game, kind = session.load(asked.text), asked.get("wish", str)
    minutes, players = asked.get("minutes", int, 0) or None, asked.get("players", int, 0) or None
    if kind not in wishes_for(game):
        raise UsageError(msg("That is not one of the page's choices."))
    Targets(minutes=minutes)  # refuses what is out of range
    seats = table_to_tune(game, players)
    tuner = _tuners.get(session) or _tuners.setdefault(session, _Tuner(session))
    tuner.cancel()
    tuner.number += 1
    wish, gauge = Wish(kind, seats, minutes), Gauge(Path(tuner.folder.name, str(tuner.number)))
    tuner.search = game, tuner.workers.submit(search_for, game, session.document.path, asked.text, wish, gauge), gauge
    return {"search": tuner.number, "players": len(seats), "fewest": game.min_players, "most": game.max_players}


def stop(session: Session, asked: Asked) -> Json:
    if (tuner := _tuners.get(session)) and tuner.number == asked.get("search", int):
        tuner.cancel()
    return {}


def result(session: Session, asked: Asked) -> Json:
    tuner = _tuners.get(session)
    if not (tuner and tuner.number == asked.get("search", int) and (search := tuner.search)):
        return {"stopped": True}
    game, future, gauge = search
    try:
        found = future.result(_WAIT)
    except TimeoutError:
        done, found = gauge.read()
        return {"progress": done} | (_view(game, found, asked.language) if found.before else {})
    except CancelledError:
        return {"stopped": True}
    except JobError as error:
        print(error, file=sys.stderr)
        raise UsageError(
            msg("The odds could not be worked out. The terminal that runs boardgen may say why.")
        ) from None
    if found.before is None:
        raise GameError(found.findings)
    return _view(game, found, asked.language)


def _view(game: Game, found: Proposals, language: str) -> Json:
    assert found.before
    words = Wording(game, language)
    ways = [
        {
            "changes": [capital(translated(change, language)) for change in way.changes],
            "squares": _named(words, way.squares),
            "figures": _figures(words, way.figures),
            "gets_there": way.gets_there,
            "text": way.text,
            "moves": way.shortens,
        }
        for way in found.ways
    ]
    return {"before": _figures(words, found.before), "minutes": found.minutes, "ways": ways, "met": found.is_met}


def _named(words: Wording, squares: list[int]) -> str:
    """With their names, so that nobody gives up a square without knowing which."""
    by_name: dict[str, list[int]] = {}
    for number in squares:
        names = (words.text(track.square(number).name or track.square(number).text) for track in words.game.tracks)
        by_name.setdefault(next(filter(None, names), ""), []).append(number)
    return "; ".join(
        f"{name} ({words.numbers(each)})" if name else words.numbers(each) for name, each in by_name.items()
    )


def _figures(words: Wording, figures: Figures) -> Json:
    odds = figures.odds
    together = odds.wins[0] if words.game.together else None
    return {"minutes": odds.minutes, "wins": _wins(words, odds), "together": together, "waiting": figures.waiting}


def _wins(words: Wording, odds: Odds) -> list[tuple[str, float]]:
    if odds.seats and odds.mixed:
        tracks = map(words.game.track, dict.fromkeys(odds.seats))
        return [(capital(words.text(t.played_by)) or words.track_name(t), odds.track_wins(t.key)) for t in tracks]
    return [(capital(words.say("play.player", n=seat, side="")), chance) for seat, chance in enumerate(odds.wins, 1)]
