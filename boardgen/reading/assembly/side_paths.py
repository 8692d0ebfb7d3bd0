"""Builds a track's side paths, and gathers what is said of their squares."""

from collections.abc import Iterator, Sequence

from boardgen.messages import listed, msg
from boardgen.model.effects import GoTo
from boardgen.model.paths import PathSquare, SidePath
from boardgen.model.text import Text
from boardgen.model.track import Track
from boardgen.problems import Where
from boardgen.reading.complaints import shown
from boardgen.reading.keys.route_keys import PATH
from boardgen.reading.merge import merge
from boardgen.reading.spelling import OnPath
from boardgen.reading.values.entries import Entry, Gap, Section
from boardgen.reading.values.scope import Scope


def path_squares(track: Section, order: Sequence[str]) -> dict[str, tuple[PathSquare, ...] | None]:
    """For `Scope.paths`. `order` has the names of all the game's paths."""
    table, found = track.section("paths"), {}
    for name, entry in table.entries.items():
        if entry.value is not Gap.CLEARED:
            steps = range(1, table.section(name).get("length", 0) + 1)
            found[name] = tuple(PathSquare(entry.label, order.index(name), step) for step in steps) or None
    return found


def build_paths(track: Section, is_ring: bool, scope: Scope) -> tuple[SidePath, ...]:
    """Those that have no mistakes."""
    paths = {}
    for name, entry in track.section("paths").given():
        rest = Section({key: each for key, each in entry.value.entries.items() if key != "squares"})
        values, squares = scope.build(PATH, Entry(rest, entry.where, entry.label, entry.spot)), scope.paths[name]
        if values and squares:
            del values["length"]
            values.setdefault("name", Text.of(entry.label, entry.where))
            paths[entry.label] = SidePath(key=entry.label, squares=squares, where=entry.where, **values), rest
    errors = scope.complaints.errors
    for path, section in paths.values():
        _check(path, section, {key: each for key, (each, _) in paths.items()}, is_ring, scope)
    is_whole = errors == scope.complaints.errors and len(paths) == len(scope.paths)
    return tuple(path for path, _ in paths.values()) if is_whole else ()


def _check(path: SidePath, section: Section, paths: dict[str, SidePath], is_ring: bool, scope: Scope) -> None:
    def refuse(key: str, message: str, advice: str) -> None:
        entry = section.entries[key]
        scope.complaints.error("bad-value", entry.where, message, advice, spot=entry.spot)

    name = shown(path.key)
    if path.fork == scope.length and not is_ring:
        refuse(
            "from",
            msg("The path {name} turns off at the finish, so nobody can take it.", name=name),
            msg("Use an earlier square."),
        )
    if path.join == 0 and is_ring:
        refuse(
            "to", msg("The path {name} leads to the start, which lies off the ring.", name=name), msg("Write `to: 1`.")
        )
    for key, end in (("to", "join"), ("from", "fork")):
        chain = [path.key]
        while isinstance(square := getattr(paths[chain[-1]], end), PathSquare) and square.path in paths:
            if square.path == path.key == min(chain):
                refuse(key, _circle(key, name, chain[1:]), msg("Give `{key}` a square of the main track.", key=key))
            if square.path in chain:
                break
            chain.append(square.path)


def _circle(key: str, name: str, through: Sequence[str]) -> str:
    """What is wrong with a path whose `to` or `from` comes back to it, perhaps through others."""
    others = listed(map(shown, through), "and")
    if key == "to" and through:
        return msg("The path {name} leads nowhere: it ends on {others}, and so itself.", name=name, others=others)
    if key == "to":
        return msg("The path {name} leads nowhere: it ends on itself.", name=name)
    if through:
        return msg(
            "The path {name} cannot be reached: it turns off from {others}, and so itself.", name=name, others=others
        )
    return msg("The path {name} cannot be reached: it turns off from itself.", name=name)


def entries_by_square(track: Section, scope: Scope) -> dict[int, Entry]:
    """What the track's `squares` and its paths' say. Numbers beyond the main track are left for the caller to tell."""
    entries = {n: entry for n, entry in track.section("squares").given() if isinstance(n, int)}
    named = [(n, entry) for n, entry in track.section("squares").entries.items() if isinstance(n, OnPath)]
    for name, path in track.section("paths").given():
        own = path.value.section("squares").entries.items()
        named += [(OnPath(name, n) if isinstance(n, int) else n, entry) for n, entry in own]
    for on_path, entry in sorted(named, key=lambda each: not scope.inherited(each[1])):
        squares = scope.paths.get(on_path.path, ())
        is_gone = squares is not None and on_path.step > len(squares) and (scope.inherited(entry) or not entry.given)
        if squares is not None and not is_gone:  # a variant that shortens or drops a path drops those squares too
            with scope.inside(entry):
                _add(entries, scope.square(entry, on_path), entry, scope)
    return entries


def _add(entries: dict[int, Entry], square: int, entry: Entry, scope: Scope) -> None:
    earlier = entries.pop(square, None)
    if earlier and earlier.where.file == entry.where.file:
        message = msg(
            "Square `{square}` is given twice: here and on line {line}.", square=square, line=earlier.where.line
        )
        scope.complaints.error(
            "duplicate", entry.where, message, msg("Keep one, or join the two."), other=earlier.where
        )
    if entry.given:
        entries[square] = Entry(merge(earlier.value, entry.value), entry.where, entry.label) if earlier else entry


def surprises(track: Track, counts_laps: bool) -> Iterator[tuple[Where | None, str, str]]:
    """Where a number or an end may not mean what the user thinks: the place, a message and advice."""
    for path in track.paths:
        for square in path.squares:
            effects = track.square(square).effects
            target = effects.movement.target if isinstance(effects.movement, GoTo) else None
            if isinstance(target, int) and 1 <= target <= len(path.squares):
                message = msg(
                    "`go_to: {target}` on `{square}` leads to square {target} of the main track.",
                    target=target,
                    square=square,
                )
                yield (
                    effects.where,
                    message,
                    msg("For the path's own square, write `go_to: {path} {target}`.", path=path.key, target=target),
                )
        if counts_laps and (path.join <= path.fork <= track.length):
            message = msg(
                "A path stays within its lap, so {name} leads back from {fork} to {join}.",
                name=shown(path.key),
                fork=path.fork,
                join=path.join,
            )
            yield (
                path.where,
                message,
                msg("A short cut must end by square {length}, where the lap does.", length=track.length),
            )
