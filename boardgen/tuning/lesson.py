"""Whether a game fits a lesson, and changes that would make it fit."""

from boardgen.analysis.progress import Progress
from boardgen.analysis.report import Change, Lesson
from boardgen.analysis.seatings import Seating
from boardgen.analysis.settings import Settings
from boardgen.model.game import Game
from boardgen.tuning.knobs import knobs
from boardgen.tuning.search import Search
from boardgen.tuning.targets import Targets
from boardgen.tuning.variants import Workshop


def fit_lesson(game: Game, settings: Settings, seats: Seating, minutes: float, progress: Progress) -> Lesson:
    workshop = Workshop(game, seats, Targets(lesson=minutes), settings, None)
    before, ways, _ = Search(workshop, knobs(game, seats), progress).run()
    changes = tuple(
        Change(summary=way.summary, yaml=workshop.text(way.adjustments, comments=False), in_time=way.figures.in_time)
        for way in ways
        if way.figures.in_time > before.in_time
    )
    return Lesson(minutes=minutes, players=len(seats), in_time=before.in_time, changes=changes)
