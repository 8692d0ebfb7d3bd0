"""How a kit is to be printed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from typing import Any, Self, get_args

from boardgen.drawing.scene import Ink
from boardgen.messages import listed, msg
from boardgen.printing.paper import PAPERS, Size, paper_size
from boardgen.problems import UsageError
from boardgen.reading.languages.language_names import language_named
from boardgen.resources import languages

FORMATS = ("pdf", "svg", "png")
INKS: tuple[Ink, ...] = get_args(Ink)
MAX_SHEETS = 64
MAX_PUPILS = 1000
MAX_VERSIONS = 26
_OTHER_SPELLINGS = {"colour": "color"}


@dataclass(frozen=True, kw_only=True)
class PrintOptions:
    """The options of `boardgen build`. Wrong ones raise `UsageError`; letter case is free."""

    paper: str | None = None
    """None: A4 or Letter, by locale."""
    sheets: int = 1
    ink: str = "color"
    formats: str | Sequence[str] = ("pdf",)
    """A sequence, or one string with commas."""
    language: str | None = None
    """None: the game's own."""
    bleed: bool = False
    backs: bool = False
    """For two-sided printing: cards get backs, and boards and cut-outs an empty page behind them."""
    one_page: bool = False
    """The rule sheet takes no page more for its examples, and smaller type to stay on one."""
    large_print: bool = False
    """No type is under 16 pt, or 14 pt on the board, for which `sheets` is then a minimum."""
    box: bool = False
    """A fold-up box with a lid, which fits the pieces."""
    envelope: bool = False
    """An envelope for the pieces, on one sheet."""
    certificate: bool = False
    """For the winner."""
    pupils: int | None = None
    group_size: int | None = None
    versions: int = 1
    levels: str | Sequence[str] | None = None
    """The level of each group in turn, or `mixed`. None: in a class set, every level in turn."""
    group_keys: bool = False
    shared_rules: bool = False
    blank: bool = False
    """Only the game's track and dice are kept, for pupils to fill in the rest."""
    minutes: float | None = None
    seed: int | None = None
    size: Size = field(init=False)
    """The paper in mm, upright."""

    @classmethod
    def among(cls, arguments: Mapping[str, Any]) -> Self:
        """The options among a command's or a function's arguments, which must hold them all, by these names."""
        return cls(**{each.name: arguments[each.name] for each in fields(cls) if each.init})

    def __post_init__(self) -> None:
        given = self.formats.split(",") if isinstance(self.formats, str) else self.formats
        formats = [_choice("--format", name, FORMATS) for name in [name for name in given if name] or [""]]
        tidied = {
            "size": paper_size(None if self.paper is None else str(self.paper)),
            "ink": _choice("--ink", self.ink, INKS),
            "levels": None if self.levels is None else _levels(self.levels),
            "formats": tuple(name for name in FORMATS if name in formats),
            "language": None if self.language is None else _language(self.language),
        }
        for name, value in tidied.items():
            object.__setattr__(self, name, value)
        _count("--sheets", self.sheets, MAX_SHEETS)
        _count("--versions", self.versions, MAX_VERSIONS)
        if self.pupils is not None:
            _count("--pupils", self.pupils, MAX_PUPILS)
        if self.group_size is not None:
            _count("--group-size", self.group_size, 12)
        for name in ("group_size", "group_keys", "shared_rules") if self.pupils is None else ():
            if getattr(self, name):
                raise UsageError(
                    msg("{flag} is for a class set. Say how many pupils there are too: --pupils 28.", flag=_flag(name))
                )
        printed = {"versions": self.versions > 1, "levels": self.levels, "group_keys": self.group_keys}
        for name, is_given in (printed | {"minutes": self.minutes}).items() if self.blank else ():
            if is_given:
                raise UsageError(
                    msg("{flag} does not go with --blank, whose kit has no questions and no rules.", flag=_flag(name))
                )
        if self.minutes is not None and not (isinstance(self.minutes, int | float) and 1 <= self.minutes <= 600):
            raise UsageError(msg("--minutes must be from 1 to 600, not {given}.", given=repr(self.minutes)))
        if self.bleed and self.sheets > 1:
            raise UsageError(
                msg(
                    "--bleed is for a print shop, which can print the board in one piece. "
                    "In place of --sheets, give its size: --paper 400x600mm."
                )
            )
        if self.bleed and self.large_print and self.size[0] * self.size[1] < 0.8 * PAPERS["a2"][0] * PAPERS["a2"][1]:
            raise UsageError(
                msg("--bleed keeps the board in one piece, and in --large-print that needs --paper a2 or more.")
            )
        if "png" in formats and self.size[0] * self.size[1] > PAPERS["a1"][0] * PAPERS["a1"][1]:
            raise UsageError(msg("--format png is for paper up to A1 (594x841mm). For larger paper, use pdf or svg."))


def _flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def _levels(given: object) -> tuple[str, ...]:
    parts = given if isinstance(given, list | tuple) else str(given).split(",")
    if not (names := tuple(filter(None, (str(name).strip() for name in parts)))):
        raise UsageError(msg("--levels needs the level of each group, such as 1,1,2,3, or the word mixed."))
    return names


def _choice(flag: str, value: object, allowed: Sequence[str]) -> str:
    name = str(value).strip().lower()
    name = _OTHER_SPELLINGS.get(name, name)
    if name not in allowed:
        raise UsageError(
            msg("{flag} {value} is not known. Use {names}.", flag=flag, value=repr(value), names=listed(allowed))
        )
    return name


def _language(value: object) -> str:
    """`de`, also for `de-AT` and `Deutsch`. Whether there is wording in it depends on the game."""
    if (code := language_named(str(value))) is None:
        raise UsageError(
            msg(
                "--language {value} is not one that boardgen has. It has {names}.",
                value=repr(value),
                names=", ".join(languages()),
            )
        )
    return code


def _count(flag: str, value: object, most: int) -> None:
    if not isinstance(value, int) or isinstance(value, bool) or not 1 <= value <= most:
        raise UsageError(
            msg(
                "{flag} must be a whole number from 1 to {most:,}, not {value}.",
                flag=flag,
                most=most,
                value=repr(value),
            )
        )
