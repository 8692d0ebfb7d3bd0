"""The board's squares as the page needs them: where each is written, and what it does in the rule sheet's words."""

from collections.abc import Iterator

from boardgen.model.game import Game
from boardgen.model.paths import PathSquare, as_written
from boardgen.model.track import Track
from boardgen.preview.views import Json
from boardgen.problems import KeyPath
from boardgen.wording import Wording


def squares_view(game: Game, language: str) -> list[Json]:
    """In the order of walking, track by track."""
    words = Wording(game, language)
    return [square for track in game.tracks for square in _of_track(words, track)]


def _of_track(words: Wording, track: Track) -> Iterator[Json]:
    route = words.game.route(track)
    groups = {number: group for group in words.groups(track) for number in group.numbers}
    tiles = _tiles(words.game) if track.shared else {}
    for number in route.squares:
        group, crossing = groups.get(number), route.crossing(number)
        rule = group.sentences if group else ""
        if group and group.jumps:  # the rule sheet lists every ladder here
            rule = words.sentences(track.square(number).effects, track, number)
        is_start = number == route.start and (number == 0 or not track.ring)
        yield {
            "id": f"{track.key}:{number}",
            "labels": tiles.get(number, [f"square:{track.key}:{number}"]),
            "track": track.key,
            "track_name": words.track_name(track) if track.key else "",
            "written": as_written(number),
            "called": str(words.number(number)),
            "end": "start" if is_start else "finish" if number == route.finish else None,
            "places": _places(track, number),
            "crossing": crossing and crossing.key,
            "name": group.name if group else "",
            "rule": rule,
            "like": group and len(group.numbers) > 1 and f"{track.key}:{group.numbers[0]:d}",
            "safe": number in track.safe or number in track.protected,
            "paths": [path.key for path in track.paths if number == path.fork or number in path.squares],
        }


def _tiles(game: Game) -> dict[int, list[str]]:
    """Where each corner has its own numbers, a tile goes by those of the first corner that comes to it."""
    labels: dict[int, list[str]] = {}
    for place in game.board.places:
        labels.setdefault(place.squares[game.tracks[0].key], []).append(f"tile:{place.number}")
    return labels


def _places(track: Track, number: int) -> list[KeyPath]:
    """Where a file can describe this square. The first is the usual place."""
    own: KeyPath = ("tracks", track.key) if track.key else ()
    if isinstance(number, PathSquare):
        return [(*own, "paths", number.path, "squares", number.step), (*own, "squares", str(number))]
    return list(dict.fromkeys([(*own, "squares", number), ("squares", number)]))
