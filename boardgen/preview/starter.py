"""The text that a new game file begins with."""

from pathlib import Path

from jinja2 import Environment, StrictUndefined

from boardgen.catalogues import translated
from boardgen.file_names import way_to
from boardgen.messages import msg
from boardgen.model.game import Game
from boardgen.model.track import Track
from boardgen.reading.document.notation import Notation
from boardgen.reading.files import File, readable
from boardgen.reading.list_game import fitted_game, is_question_list, title_for
from boardgen.resources import TEMPLATES, shipped_games, shipped_themes

_EXAMPLES = 3


def starter(path: Path, base: Game | None, *, title: str | None = None, schema: str | None = None) -> str:
    """A game for this path, or a variant of `base` whose examples suit that game. `schema` is a file to link.

    If `base` was fitted to a questions file, this is that game in full.
    """
    if base and is_question_list(listed := File(base.sources[0], base.sources[0].name)):
        return fitted_game(listed, named=_reference(base, path), schema=schema)
    values: dict[str, object] = {"title": _typed(title or title_for(path)), "schema": schema, "base": None}
    if base:
        track = base.tracks[0]
        crossed = {place.get(track.key) for crossing in base.crossings for place in crossing.places}
        special = [number for number, square in track.squares.items() if square.acts and number not in crossed]
        special.sort(key=lambda number: -list(track.squares.values()).count(track.squares[number]))
        meetings = ["swap", "bump", "block", "share"][bool(track.shared and track.shared.ring) :]
        values |= {
            "base": _typed(_reference(base, path)),
            "track": track.key and _typed(track.key),
            "players": "2-3" if (base.min_players, base.max_players) == (2, 4) else "2-4",
            "meet": (meet := next(each for each in meetings if each != track.meet)),
            "meetings": [each for each in meetings if each != meet],
            "questions": bool(base.questions),
            "free": _free_squares(track),
            "special": special[-1] if special else None,
        }
    source = (TEMPLATES / "preview" / "starter.yaml.jinja").read_text(encoding="utf-8")
    environment = Environment(trim_blocks=True, keep_trailing_newline=True, undefined=StrictUndefined)
    return environment.from_string(source).render(values, themes=list(shipped_themes()))


def empty_board(language: str) -> str:
    return f"title: {_typed(translated(msg('My Game'), language))}\nplayers: 2-4\nlength: 30\n"


def _typed(words: str) -> str:
    return Notation().words(words)


def shipped_name(path: Path) -> str | None:
    return next((name for name, file in shipped_games().items() if file.resolve() == path.resolve()), None)


def _reference(base: Game, path: Path) -> str:
    file = base.sources[0]
    return shipped_name(file) or readable(way_to(file.parent.resolve() / file.name, path.parent.resolve()))


def _free_squares(track: Track) -> list[int]:
    """Plain squares, spread along the track."""
    free = [number for number in range(track.start + 1, track.length) if number not in track.squares]
    return sorted({free[len(free) * (n + 1) // (_EXAMPLES + 2)] for n in range(_EXAMPLES)}) if free else []
