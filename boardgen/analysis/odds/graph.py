"""Every position that a game can reach, and every way from one to the next."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from boardgen.analysis.odds.tables import Flags, Floats, Ints, Tables
from boardgen.engine.actions import Action
from boardgen.engine.state import Ending, Player
from boardgen.messages import msg
from boardgen.survey.trials import TooBig

CUT = Ending("endless")
"""How a graph ends a game in which more extra throws have piled up than it follows."""

_BATCH = 20_000


def _even_corners(tables: Tables, seats: Sequence[int]) -> tuple[int, ...]:
    """The seats' corners if the board looks the same from each seat, so that it can be turned to face the mover."""
    if not (shared := tables.rules.game.tracks[0].shared):
        return ()
    corners = shared.seat_corners(len(seats))
    is_even = all(corner * len(seats) == seat * shared.corners for seat, corner in enumerate(corners))
    return corners if is_even or not shared.ring else ()


def estimate_edges(tables: Tables, seats: Sequence[int], most_extra: int) -> float:
    """About how many edges the graph has, from the spots that each track's piece reaches alone."""
    estimate, resting, moves = 1.0, {}, {}
    for track in set(seats):
        spots = Graph(tables, [track], 1e6, most_extra).positions[:, 0]
        found = [tables.spots[spot] for spot in spots.tolist()]
        resting[track] = sum(spot.turn == tables.rules.new_turn(spot.player) and not spot.rival for spot in found)
        moves[track] = int(tables.spot["count"][spots].sum())
    for track in seats:
        estimate *= resting[track]
    corners = len(seats) if tables.rules.game.tracks[0].shared and not _even_corners(tables, seats) else 1
    return estimate * corners * max(moves[track] / resting[track] for track in seats)


class Graph:
    """Positions are numbered from the opening, 0. Edges are in order of their source; one that ends the game has no
    target (-1)."""

    def __init__(
        self,
        tables: Tables,
        seats: Sequence[int],
        most_edges: float,
        most_extra: int,
        tick: Callable[[int], None] = lambda edges: None,
    ) -> None:
        self.tables, self.players = tables, len(seats)
        self._bits, self.is_cut = 62 // self.players, False
        self._corners = _even_corners(tables, seats)
        found = [tables.opening(seats)]
        known, numbers = self._keys(found[0]), np.zeros(1, np.intp)
        columns: list[tuple[NDArray[Any], ...]] = []
        done = edges = 0
        for batch in found:
            tables.expand(batch[:, 0])
            counts = tables.spot["count"][batch[:, 0]]
            source = np.repeat(np.arange(len(batch)), counts)
            rows = (tables.spot["first"][batch[:, 0]] - (np.cumsum(counts) - counts))[source] + np.arange(len(source))
            step = tables.advance(batch[source], rows)
            self._face_the_mover(step.positions)
            edges += len(rows)
            if edges > most_edges or tables.spot.size >> self._bits:
                raise TooBig(
                    msg("there are more than {most_edges:,.0f} moves between positions", most_edges=most_edges)
                )
            if (cut := (tables.spot["extra"][step.positions[:, 0]] > most_extra) & (step.endings == 0)).any():
                step.endings[cut], self.is_cut = tables.ending_number(CUT), True
            on = np.flatnonzero(step.endings == 0)
            keys, example, inverse = np.unique(self._keys(step.positions[on]), return_index=True, return_inverse=True)
            at = np.searchsorted(known, keys)
            new = known[np.minimum(at, len(known) - 1)] != keys
            targets = numbers[np.minimum(at, len(known) - 1)]
            targets[new] = len(known) + np.arange(new.sum())
            known, numbers = np.insert(known, at[new], keys[new]), np.insert(numbers, at[new], targets[new])
            fresh = step.positions[on[example[new]]]
            found += [fresh[start : start + _BATCH] for start in range(0, len(fresh), _BATCH)]
            target = np.full(len(rows), -1)
            target[on] = targets[inverse]
            small = [column.astype(np.int32) for column in (rows, step.results, step.endings)]
            columns.append((source + done, target, small[0], small[1], step.ends_turn, small[2], step.stalemates))
            done += len(batch)
            tick(len(rows))
        self.positions: Ints = np.concatenate(found)
        self._known, self._numbers = known, numbers
        joined = [np.concatenate(column) for column in zip(*columns, strict=True)]
        self.source, self.target, self.rows, self.results, self.ends_turn, self.endings, self.stalemates = joined
        self.chances: Floats = tables.row["chance"][self.rows]
        self.alive = self.leading_to((self.target < 0) & ~self.edges_ending("held"))
        """By position: whether the game can still end from there, even if only in an endless move."""

    def _face_the_mover(self, positions: Ints) -> None:
        for seat, corner in enumerate(self._corners):
            positions[:, seat] = self.tables.from_corner(positions[:, seat], corner)

    def _keys(self, positions: Ints) -> Ints:
        keys: Ints = positions @ (1 << (self._bits * np.arange(self.players)))
        return keys

    def leading_to(self, edges: Flags, along: Flags | bool = True) -> Flags:
        """By position: whether play can come to one of these edges, if it goes only `along` some."""
        leads = np.zeros(len(self.positions), np.bool_)
        leads[self.source[edges & along]] = True
        on = (self.target >= 0) & along
        source, target = self.source[on], self.target[on]
        while (news := leads[target]).any():
            leads[source[news]] = True
            left = ~leads[source]
            source, target = source[left], target[left]
        return leads

    def edges_ending(self, kind: str) -> Flags:
        matching = np.array([ending is not None and ending.kind == kind for ending in self.tables.endings])
        return matching.take(self.endings)

    def edges_into_deadlock(self) -> Flags:
        """The edges that take a game from where it could still end to where it cannot."""
        into: Flags = self.alive[self.source] & (
            self.edges_ending("held") | ((self.target >= 0) & ~self.alive[self.target])
        )
        return into

    def number_of(self, position: Sequence[int]) -> int | None:
        self._face_the_mover(positions := np.array([position]))
        key = self._keys(positions)[0]
        at = min(int(np.searchsorted(self._known, key)), len(self._known) - 1)
        return int(self._numbers[at]) if self._known[at] == key else None

    def players_at(self, position: int) -> list[Player]:
        return [self.tables.spots[spot][0] for spot in self.positions[position].tolist()]

    def shortest(self, edges: Flags) -> tuple[list[Action], int]:
        """The fewest throws that take one of these edges, played on to the end of that throw; and the last edge."""
        is_throw = self.tables.result["throws"][self.results]
        cost = np.where(is_throw > 0, 1000, 1)
        best = np.full(len(self.positions), np.iinfo(np.intp).max // 2)
        best[0] = 0
        came_by = np.full(len(self.positions), -1)
        changed = best == 0
        while len(tried := np.flatnonzero(changed[self.source] & (self.target >= 0))):
            offered, before = best[self.source[tried]] + cost[tried], best.copy()
            np.minimum.at(best, self.target[tried], offered)
            changed = best < before
            taken = tried[changed[self.target[tried]] & (offered == best[self.target[tried]])]
            came_by[self.target[taken]] = taken
        wanted = np.flatnonzero(edges)
        path = [int(wanted[np.argmin(best[self.source[wanted]] + cost[wanted])])]
        while self.source[path[-1]]:
            path.append(int(came_by[self.source[path[-1]]]))
        while self.target[path[0]] >= 0 and not self.tables.is_at_rest(self.positions[self.target[path[0]], 0]):
            path.insert(0, int(np.searchsorted(self.source, self.target[path[0]])))
            if path[0] in path[1:]:
                break
        return [self.tables.actions[self.rows[edge]] for edge in reversed(path)], path[0]
