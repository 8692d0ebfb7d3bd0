"""Changes written as a variant file, which is read like any other and played: what is saved is what was measured."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from boardgen.analysis.checker import quick_check
from boardgen.analysis.odds.feel import measure_feel
from boardgen.analysis.seatings import Seating
from boardgen.analysis.settings import Settings
from boardgen.analysis.study import Study
from boardgen.file_names import way_to
from boardgen.model.game import Game
from boardgen.problems import GameError
from boardgen.reading.document import EditableDocument, Uneditable
from boardgen.reading.load import load
from boardgen.resources import is_shipped
from boardgen.tuning.knobs import Adjustment
from boardgen.tuning.targets import Figures, Targets

_GLANCE, _LOOK, _CLOSE_LOOK, _PROOF = (300, 8000), (2401, 150_000), (4000, 60_000), (20_000, 500_000)
"""The most games, and for a game that is played throw by throw, the most throws."""
_FAR_OFF = 4


class Workshop:
    """`path` is where the variant is to be saved. It decides only how the variant names its base.

    `unsaved` is the text that the game was read from, where that is not what its files hold.
    """

    def __init__(
        self,
        game: Game,
        seats: Seating,
        targets: Targets,
        settings: Settings,
        path: Path | None,
        unsaved: Mapping[Path, str] | None = None,
    ) -> None:
        self.game, self.seats, self.targets, self.unsaved = game, seats, targets, unsaved or {}
        self.settings, self._needs_chances = replace(settings, depth="full"), targets.fair or targets.win_chance
        self.path = (path or Path(game.sources[0]).resolve().with_name("tuned variant.yaml")).resolve()
        self.slow_turns = 0.0
        """How many the trials have played in games that have choices or fit no tables. Others cost next to nothing."""

    def text(self, changes: Sequence[Adjustment], comments: bool = True) -> str:
        source = Path(self.game.sources[0]).resolve()
        if is_shipped(source):
            document = EditableDocument("").set(("extends",), self.game.name)
        else:
            is_beside = source.parent == self.path.parent  # only `./NAME` finds a game that was never saved
            base = f"./{source.name}" if is_beside else way_to(source, self.path.parent)
            document = EditableDocument('extends: ""\n').set(("extends",), base)
        for change in changes:
            first, *rest = change.edits
            document = document.apply([replace(first, comment=change.words if comments else ""), *rest])
        return document.text

    def variant(self, changes: Sequence[Adjustment]) -> Game | None:
        """None if it does not read, or has a warning that the game itself has not."""
        try:
            game = load(self.path, overrides={**self.unsaved, self.path: self.text(changes)}) if changes else self.game
        except (GameError, Uneditable):
            return None
        return game if len(game.warnings) <= len(self.game.warnings) else None

    def rough(self, game: Game) -> Figures | None:
        """From the games that the search sees. None if some do not end. A chance needs many games once it is near."""
        figures = self._measure(study := Study(game, self.settings), *_GLANCE)
        is_near = figures and self._needs_chances and self.targets.worst(figures) < _FAR_OFF
        return self._measure(study, *_CLOSE_LOOK) if is_near else figures

    def final(self, game: Game) -> Figures | None:
        """From other games. None unless it is playable at every table, with no square newly out of reach."""
        if game is not self.game and not _troubles(game) <= self._own_troubles:
            return None
        study = Study(game, replace(self.settings, seed=self.settings.seed + 1_000_003))
        return self._measure(study, *(_PROOF if self._needs_chances else _LOOK), is_trial=False)

    @cached_property
    def _own_troubles(self) -> set[str]:
        return _troubles(self.game) - {"error"}

    def _measure(self, study: Study, games: int, throws: int, is_trial: bool = True) -> Figures | None:
        game, targets, settings = study.rules.game, self.targets, study.settings
        tally = study.sample_for_odds(self.seats, games, throws)
        if is_trial and (study.tables is None or study.rules.has_choices):
            self.slow_turns += min(tally.turns, _CLOSE_LOOK[1])  # more are played only in bulk, which is quicker
        odds = tally.odds(study.rules, self.seats, settings.player)
        if odds.unfinished > 0.002 and game is not self.game:
            return None
        feel = None if targets.waiting is None else measure_feel(study.rules, self.seats, settings)
        return Figures(odds, tally.in_time(targets.lesson or 0), feel.waiting if feel else 0)


def _troubles(game: Game) -> set[str]:
    codes = ("unreachable", "instant-win")
    findings = quick_check(game).findings
    return {
        "error" if each.severity == "error" else each.code
        for each in findings
        if each.severity == "error" or each.code in codes
    }
