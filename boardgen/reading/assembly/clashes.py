"""How keys that cannot work together, or that change nothing, are told."""

from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from boardgen.messages import msg
from boardgen.model.game import Game
from boardgen.model.track import Track
from boardgen.problems import Where
from boardgen.reading.complaints import Complaints

Idle = tuple[str, str, str]
"""A key, why it changes nothing, and advice."""


class Clash(NamedTuple):
    keys: tuple[str | Where | None, ...]
    """The keys or lines that cannot stand together. It is told at the first that is in the user's own file."""
    message: str
    advice: str


def tell_clashes(
    game: Game, track: Track, clashes: Iterable[Clash], idle: Iterable[Idle], complaints: Complaints
) -> None:
    lines = {**game.lines, **track.lines}
    for clash in islice(clashes, 3):
        places = [each for key in clash.keys if (each := lines.get(key) if isinstance(key, str) else key)]
        where = next((each for each in places if each.file == game.file), places[0])
        complaints.error("bad-value", where, clash.message, clash.advice)
    for key, lack, advice in idle:
        if (where := lines[key]).file == game.file:
            complaints.warn("ignored", where, msg("`{key}` changes nothing, since {lack}.", key=key, lack=lack), advice)
