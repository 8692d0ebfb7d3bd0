"""The three functions that Python programs, the command line and the preview all use."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from boardgen.model.game import Game
from boardgen.problems import Finding, GameError
from boardgen.reading.load import load as load_file
from boardgen.resources import is_shipped

if TYPE_CHECKING:
    from boardgen.analysis.report import Lesson, Report

Source = str | os.PathLike[str]


@dataclass(frozen=True)
class Built:
    files: tuple[Path, ...]
    square_mm: float
    findings: tuple[Finding, ...]
    """The warnings and, after `force`, the errors too."""
    lesson: Lesson | None


def load(source: Source) -> Game:
    """Read a game from a path, or a shipped game by name. Raises GameError with all that is wrong with the file."""
    return load_file(source)


def check(
    game: Game | Source,
    *,
    players: int | None = None,
    seats: Sequence[str] | None = None,
    exact: bool = False,
    games: int | None = None,
    seed: int = 0,
    player: str = "sensible",
    right_answers: float | None = None,
    minutes: float | None = None,
    progress: Callable[[str, float], None] | None = None,
) -> Report:
    """Findings and odds, as `boardgen check` gives them. A file that cannot be read gives a report too.

    `progress` is called with what is being worked on and the share of all the work that is done.
    """
    from boardgen.analysis.checker import full_check
    from boardgen.analysis.report import Report
    from boardgen.analysis.settings import Settings

    settings = Settings(
        depth="exact" if exact else "full",
        games=games,
        seed=seed,
        player=player,
        right_answers=right_answers,
        minutes=minutes,
    )
    try:
        game = game if isinstance(game, Game) else load(game)
    except GameError as error:
        return Report(findings=error.findings)
    report = full_check(game, settings, players, seats, progress or (lambda task, done: None))
    return replace(report, findings=(*_mistakes_in_looks(game), *report.findings))


def _mistakes_in_looks(game: Game) -> tuple[Finding, ...]:
    """What a build would refuse in the user's own theme, colours and pictures."""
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


def build(
    game: Game | Source,
    output: Source | None = None,
    *,
    force: bool = False,
    paper: str | None = None,
    sheets: int = 1,
    ink: str = "color",
    formats: str | Sequence[str] = ("pdf",),
    language: str | None = None,
    bleed: bool = False,
    backs: bool = False,
    pupils: int | None = None,
    group_size: int | None = None,
    versions: int = 1,
    minutes: float | None = None,
    seed: int | None = None,
) -> Built:
    """Check a game and write its kit, by default to `output/NAME`. The options are those of `boardgen build`.

    Raises GameError, with nothing written, if the file is wrong or, unless `force`, the game is not playable.
    """
    from boardgen.analysis.checker import quick_check
    from boardgen.printing.kit import PrintOptions, make_kit, write_kit

    options = PrintOptions(
        paper=paper,
        sheets=sheets,
        ink=ink,
        formats=formats,
        language=language,
        bleed=bleed,
        backs=backs,
        pupils=pupils,
        group_size=group_size,
        versions=versions,
        minutes=minutes,
        seed=seed,
    )
    game = game if isinstance(game, Game) else load(game)
    players = None
    if pupils is not None:
        from boardgen.printing.classroom.groups import group_sizes

        players = max(group_sizes(game, pupils, group_size))
    report = quick_check(game, minutes, players)
    if not report.playable and not force:
        raise GameError(report.findings)
    kit = make_kit(game, report.facts, options)
    files = write_kit(kit, Path("output", game.name) if output is None else Path(output))
    return Built(tuple(files), kit.square_mm, (*report.findings, *kit.warnings), report.lesson)
