"""The second stage: from a Game to a Report, with the fit to a lesson where one is asked for."""

from collections.abc import Sequence
from dataclasses import replace

from boardgen.analysis.checker import full_check, quick_check
from boardgen.analysis.progress import Progress, no_progress, part_of
from boardgen.analysis.report import Report
from boardgen.analysis.sampler import Meanwhile
from boardgen.analysis.seatings import usual_seating
from boardgen.analysis.settings import Settings
from boardgen.model.game import Game
from boardgen.problems import Finding, GameError
from boardgen.resources import is_shipped

_CHECK_BEFORE_A_LESSON = 0.3
"""Its share of the work."""


def for_printing(
    game: Game,
    minutes: float | None = None,
    players: int | None = None,
    progress: Progress = no_progress,
    meanwhile: Meanwhile = None,
) -> Report:
    """What a kit needs: the findings, and the facts for its sheets. `players` is the size of a lesson's groups."""
    settings = Settings(depth="quick", minutes=minutes)
    report = quick_check(game, _of_the_check(progress, settings), meanwhile)
    return _with_lesson(report, game, settings, players, None, progress)


def in_full(
    game: Game,
    settings: Settings,
    players: int | None = None,
    seats: Sequence[str] | None = None,
    progress: Progress | None = None,
) -> Report:
    """The findings and the odds, for every allowed table unless `players` or `seats` names one."""
    progress = progress or no_progress
    report = full_check(game, settings, players, seats, _of_the_check(progress, settings))
    return _with_lesson(report, game, settings, players, seats, progress)


def mistakes_in_looks(game: Game) -> tuple[Finding, ...]:
    """What drawing would refuse in the user's own theme, colours and pictures."""
    if all(map(is_shipped, game.sources[1:])) and not game.looks.colors:
        return ()
    from boardgen.printing.review import check_pictures
    from boardgen.themes import load_theme

    try:
        load_theme(game)
        check_pictures(game)
    except GameError as error:
        return error.findings
    return ()


def _of_the_check(progress: Progress, settings: Settings) -> Progress:
    return progress if settings.minutes is None else part_of(progress, 0, _CHECK_BEFORE_A_LESSON)


def _with_lesson(
    report: Report, game: Game, settings: Settings, players: int | None, seats: Sequence[str] | None, progress: Progress
) -> Report:
    if settings.minutes is None or not report.playable:
        return report
    from boardgen.tuning.lesson import fit_lesson

    table, show = usual_seating(game, players, seats), part_of(progress, _CHECK_BEFORE_A_LESSON, 1)
    return replace(report, lesson=fit_lesson(game, settings, table, settings.minutes, show))
