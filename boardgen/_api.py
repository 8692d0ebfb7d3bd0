"""The three functions for Python programs. Each imports its stages of the pipeline when it is first called."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from boardgen.model.game import Game
from boardgen.pipeline.read import Source, read_game
from boardgen.problems import GameError

if TYPE_CHECKING:
    from boardgen.analysis.report import Report
    from boardgen.pipeline.produce import Built


def load(source: Source) -> Game:
    """Read a game from a path, or a shipped game by name, or fit one to a questions file. Raises GameError."""
    return read_game(source)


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
    from boardgen.analysis.report import Report
    from boardgen.analysis.settings import Settings
    from boardgen.pipeline.examine import in_full, mistakes_in_looks

    settings = Settings(
        depth="exact" if exact else "full",
        games=games,
        seed=seed,
        player=player,
        right_answers=right_answers,
        minutes=minutes,
    )
    try:
        game = read_game(game)
    except GameError as error:
        return Report(findings=error.findings)
    report = in_full(game, settings, players, seats, progress)
    return replace(report, findings=(*mistakes_in_looks(game), *report.findings))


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
    one_page: bool = False,
    large_print: bool = False,
    box: bool = False,
    envelope: bool = False,
    certificate: bool = False,
    pupils: int | None = None,
    group_size: int | None = None,
    versions: int = 1,
    levels: str | Sequence[str] | None = None,
    group_keys: bool = False,
    shared_rules: bool = False,
    blank: bool = False,
    minutes: float | None = None,
    seed: int | None = None,
) -> Built:
    """Check a game and write its kit, by default to `output/NAME`. The options are those of `boardgen build`.

    Raises GameError, with nothing written, if the file is wrong or, unless `force`, the game is not playable.
    """
    from boardgen.pipeline.produce import build_kit
    from boardgen.printing.options import PrintOptions

    options = PrintOptions.among(locals())
    return build_kit(read_game(game), output, options, force)
