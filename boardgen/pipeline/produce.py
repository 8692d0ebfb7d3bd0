"""The last stages: a Game is examined, drawn and written.

Fonts and sheets are imported late, so that a check with many games to play can begin them first.
"""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from boardgen.analysis.progress import Progress, no_progress, part_of
from boardgen.analysis.report import Lesson, Report
from boardgen.model.facts import Facts
from boardgen.model.game import Game
from boardgen.pipeline.examine import for_printing
from boardgen.pipeline.read import BLANK_GAME, Source
from boardgen.printing.classroom.sharing_out import group_sizes
from boardgen.printing.folder import renamed_files
from boardgen.printing.options import PrintOptions
from boardgen.problems import Finding, GameError, UsageError

if TYPE_CHECKING:
    from boardgen.printing.kit import Kit


@dataclass(frozen=True)
class Built:
    files: tuple[Path, ...]
    square_mm: float
    findings: tuple[Finding, ...]
    """The warnings and, after `force`, the errors too."""
    lesson: Lesson | None


def checked_kit(
    game: Game,
    options: PrintOptions,
    force: bool,
    examine: Callable[[Game, float | None, int | None], Report],
    draw: Callable[[Game, Facts, PrintOptions], Kit],
) -> tuple[Kit, Report]:
    """Unless `force`, a game that is not playable raises GameError.

    The two stages must give what `for_printing` and `make_kit` would, but may keep earlier results or work ahead.
    """
    players = None if options.pupils is None else max(group_sizes(game, options.pupils, options.group_size))
    report = examine(game, options.minutes, players)
    if not report.playable and not force:
        raise GameError(report.findings)
    return draw(game, report.facts, options), report


def build_kit(
    game: Game, output: Source | None, options: PrintOptions, force: bool, progress: Progress = no_progress
) -> Built:
    """Writes all the files or none, by default to `output/NAME`."""

    @cache
    def begun() -> Callable[[Facts], Kit]:
        from boardgen.printing.kit import begin_kit

        return begin_kit(game, options)

    def draw_ahead() -> None:
        with suppress(GameError, UsageError):  # what is wrong with the rules is told first
            begun()

    def draw(_: Game, facts: Facts, __: PrintOptions) -> Kit:
        progress("drawing the sheets", 0.5)
        return begun()(facts)

    examine = partial(for_printing, progress=part_of(progress, 0, 0.5), meanwhile=draw_ahead)
    kit, report = checked_kit(game, options, force, examine, draw)
    from boardgen.printing.kit import write_kit

    writing = partial(part_of(progress, 0.7, 1), "writing the files")
    writing(0)
    name = f"{game.name}-blank" if options.blank and game.sources[0] != BLANK_GAME else game.name
    files = write_kit(kit, Path("output", name) if output is None else Path(output), writing)
    renamed = renamed_files(files[0].parent) if files else ()
    return Built(tuple(files), kit.square_mm, (*report.findings, *kit.warnings, *renamed), report.lesson)
