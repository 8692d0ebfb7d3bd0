"""Finds the file that is meant by a game's name, on the command line or after `extends`."""

import os
from collections.abc import Mapping
from pathlib import Path

from boardgen.messages import listed, msg
from boardgen.reading.advice import Advice
from boardgen.reading.complaints import Mistake, closest, closest_file, offer, shown
from boardgen.reading.files import File, is_file, readable
from boardgen.reading.spelling import squash
from boardgen.resources import comes_first, shipped_games

GAME_ENDINGS = (".yaml", ".yml", ".yaml.txt", ".txt")


def shipped_file(name: str) -> File | None:
    path = next((path for each, path in shipped_games().items() if squash(each) == squash(name)), None)
    return File(path, str(path)) if path else None


def _not_found(typed: str, folder: Path) -> Advice:
    """Advice for a game that is neither a file nor shipped."""
    path = Path(typed.replace("\\", "/"))
    endings = (*GAME_ENDINGS, path.suffix or ".yaml")
    try:
        near = [readable(each.name) for each in (folder / path).parent.iterdir() if each.name.endswith(endings)]
    except (OSError, ValueError):
        near = []
    if match := closest_file(path.name, near):
        return offer(path.with_name(match).as_posix())
    if match := closest(path.stem, shipped_games()):
        return offer(match)
    return Advice(
        msg("Give the path of a game file, or one of the shipped games: {names}.", names=listed(shipped_games()))
    )


def first_file(source: str | os.PathLike[str], unsaved: Mapping[Path, str]) -> File:
    """What a user means by this: a file, else a shipped game, else a file whose ending was left off."""
    typed = os.fspath(source)
    if is_file(Path(typed)) or (unsaved and Path(typed).resolve() in unsaved):
        return File(Path(typed).absolute(), typed)
    if (shipped := shipped_file(typed)) and comes_first(shipped.path):
        return shipped
    for name in (typed + ending for ending in GAME_ENDINGS):
        if is_file(Path(name)):
            return File(Path(name).absolute(), name)
    if shipped:
        return shipped
    if os.path.isdir(typed):  # noqa: PTH112
        message = msg("{name} is a folder, not a game file.", name=shown(typed, 200))
    else:
        message = msg("{name} is neither a file nor a shipped game.", name=shown(typed, 200))
    raise Mistake(message, _not_found(typed, Path()), "bad-file")


def own_base(typed: str, variant: File) -> File | None:
    """The user's file that `extends` names, unless a shipped game is meant."""
    shipped = shipped_file(typed)
    if shipped and comes_first(shipped.path):
        return None
    names = (typed + ending for ending in ("", *GAME_ENDINGS))
    others = (name for name in names if not shipped or name.casefold() != variant.path.name.casefold())
    return next(filter(None, map(variant.beside, others)), None)


def base_file(typed: str, variant: File, unsaved: Mapping[Path, str]) -> File:
    """A base that was never saved is found by the name `./NAME`."""
    only_typed = (File(path, path.name) for path in unsaved if f"./{path.name}" == typed)
    beside = (file for file in only_typed if file.path.parent == variant.path.parent.resolve())
    found = own_base(typed, variant) or shipped_file(typed) or next(beside, None)
    if found is None:
        message = msg("There is no game {typed} to extend.", typed=shown(typed, 200))
        raise Mistake(message, _not_found(typed, variant.path.parent), "bad-file" if "." in typed else "bad-value")
    return found
