"""The controls of the print dialogue: one for each field of `PrintOptions`, whether it is named here or not."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, fields
from typing import Any, get_args, get_type_hints

from boardgen.messages import msg
from boardgen.model.game import Game
from boardgen.model.handout import distinct
from boardgen.model.question_places import answers_place
from boardgen.preview.views import Json
from boardgen.printing.options import FORMATS, INKS, MAX_PUPILS, MAX_SHEETS, MAX_VERSIONS, PrintOptions
from boardgen.printing.paper import PAPERS, default_paper
from boardgen.problems import UsageError
from boardgen.wording.phrases import languages_with

_VALUES = {"tick": (bool,), "number": (int, float), "several": (list,)}
"""What each kind of control gives. The others give text."""


@dataclass(frozen=True)
class _Control:
    section: str = "more"
    choices: Sequence[str] = ()
    kind: str = ""
    """Where the field's type does not say it."""
    least: int | None = None
    most: int | None = None
    needs: str = ""
    """The option without which it means nothing."""
    not_with: str = ""
    suits: Callable[[Game], object] = lambda game: True


def _levels(game: Game) -> list[str]:
    return [str(level) for level in distinct(each.level for each in game.questions)]


def _controls(game: Game) -> dict[str, _Control]:
    def shuffles(game: Game) -> bool:
        return len(game.questions) > 1

    return {
        "paper": _Control("paper", tuple(PAPERS), "paper"),
        "sheets": _Control("paper", least=1, most=MAX_SHEETS, not_with="bleed"),
        "ink": _Control("paper", INKS),
        "language": _Control("paper", languages_with(game.wording), "language"),
        "backs": _Control("paper"),
        "large_print": _Control("paper"),
        "box": _Control("present"),
        "envelope": _Control("present"),
        "certificate": _Control("present"),
        "pupils": _Control("class", least=1, most=MAX_PUPILS),
        "group_size": _Control("class", least=game.min_players, most=game.max_players, needs="pupils"),
        "minutes": _Control("class", least=1, most=600, not_with="blank"),
        "versions": _Control("class", least=1, most=MAX_VERSIONS, not_with="blank", suits=shuffles),
        "levels": _Control("class", _levels(game), "levels", not_with="blank", suits=_levels),
        "group_keys": _Control("class", needs="pupils", not_with="blank", suits=lambda g: answers_place(g) != "none"),
        "shared_rules": _Control("class", needs="pupils"),
        "formats": _Control(choices=FORMATS, kind="several"),
        "seed": _Control(least=0, suits=shuffles),
    }


def chosen_options(game: Game, given: Mapping[str, Any]) -> PrintOptions:
    """From the controls' values. Raises UsageError."""
    kinds = {control["name"]: str(control["kind"]) for control in control_views(game)}
    if not all(name in kinds and type(value) in _VALUES.get(kinds[name], (str,)) for name, value in given.items()):
        raise UsageError(msg("That is not one of the page's choices."))
    return PrintOptions(**given)


def control_views(game: Game) -> Iterator[Json]:
    """In the order in which they are shown. One that does not suit the game is there, but `hidden`."""
    known, types = _controls(game), get_type_hints(PrintOptions)
    defaults = {each.name: each.default for each in fields(PrintOptions) if each.init}
    defaults |= {"paper": default_paper(), "group_keys": answers_place(game) == "key"}  # which the rules then ask for
    for name in dict.fromkeys([*known, *defaults]):
        control, kinds = known.get(name, _Control()), {types[name], *get_args(types[name])}
        usual = (
            "tick" if bool in kinds else "number" if kinds & {int, float} else "choice" if control.choices else "text"
        )
        yield {
            "name": name,
            "kind": control.kind or usual,
            "section": control.section,
            "default": defaults[name],
            "choices": control.choices,
            "least": control.least,
            "most": control.most,
            "needs": control.needs,
            "not_with": control.not_with,
            "hidden": not control.suits(game),
        }
