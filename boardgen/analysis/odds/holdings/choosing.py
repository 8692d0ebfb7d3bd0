"""The choices of many games at once. The `sensible` player is asked what each thing is worth, and arrays add it up."""

from collections.abc import Callable, Sequence

import numpy as np

from boardgen.analysis.odds.holdings.bare_tables import BareTables
from boardgen.analysis.odds.holdings.holdings import FREE, Holdings
from boardgen.analysis.odds.spots import Numbering
from boardgen.analysis.odds.tables import NOBODY, Flags, Floats, Ints
from boardgen.bots.choosers import sensible
from boardgen.bots.outlooks import Outlook, Rival
from boardgen.bots.sensible import AS_GOOD
from boardgen.messages import msg
from boardgen.survey.trials import TooBig

_MOST_CELLS = 4_000_000


class Lookup:
    """A function from some small whole numbers to `width` numbers, for whole arrays. Each is worked out once."""

    def __init__(self, function: Callable[..., Sequence[float]], arguments: int, width: int) -> None:
        self._function, self._known = function, np.full((0,) * arguments + (width,), np.nan)

    def __call__(self, *keys: Ints) -> Floats:
        """One row for each of the function's numbers."""
        try:
            cells = np.ravel_multi_index(keys, self._known.shape[:-1])
        except ValueError:
            self._make_room([int(key.max(initial=0)) + 1 for key in keys])
            return self(*keys)
        known = self._known.reshape(-1, self._known.shape[-1])
        found = known.take(cells, axis=0)
        if len(missing := np.isnan(found[:, 0]).nonzero()[0]):
            new = np.array(sorted(set(cells[missing].tolist())))
            arguments = [each.tolist() for each in np.unravel_index(new, self._known.shape[:-1])]
            known[new] = list(map(self._function, *arguments))
            found[missing] = known.take(cells[missing], axis=0)
        return found.T

    def _make_room(self, sizes: Sequence[int]) -> None:
        old = self._known
        shape = [has if has >= needs else needs + needs // 2 for has, needs in zip(old.shape, sizes, strict=False)]
        if np.prod(shape) > _MOST_CELLS:
            raise TooBig(msg("there are too many positions"))
        self._known = np.full((*shape, old.shape[-1]), np.nan)
        self._known[tuple(map(slice, old.shape))] = old


class BulkChooser:
    def __init__(self, tables: BareTables) -> None:
        self.tables, self._player = tables, sensible(tables.rules)
        self._outlooks, self._rivals = Numbering[Outlook](), Numbering[Rival | None]()
        for rival in (None, *tables.bets):
            self._rivals[rival]
        self._typical, self._weigh = Lookup(self._find_typical, 1, 1), Lookup(self._find_outlook, 2, 4)
        self._purses = Numbering[int]()
        self._pawn, self._change = Lookup(self._find_pawn, 1, 1), Lookup(self._find_change, 2, 2)
        self._bet_worths = Lookup(self._player.bet_worths, 4, 2)

    def choose(
        self, holdings: Holdings, games: Ints, positions: Ints, careless: Flags, random: np.random.Generator
    ) -> Ints:
        """The row that each of these games takes. Its mover, if `careless`, takes any that is open."""
        tables, movers = self.tables, positions[:, 0]
        counts = tables.spot["count"][movers]
        chooser = np.arange(len(games)).repeat(counts)
        rows = (tables.spot["first"][movers] - (counts.cumsum() - counts)).repeat(counts) + np.arange(len(chooser))
        is_open = holdings.allow(games[chooser], tables.row["result"][rows]).nonzero()[0]
        chooser, rows = chooser[is_open], rows[is_open]
        counts = np.bincount(chooser)
        worth = random.random(len(rows)) if careless.any() else np.zeros(len(rows))
        if len(weighed := ((counts > 1) & ~careless)[chooser].nonzero()[0]):
            worth[weighed] = self._worth(holdings, games, positions, chooser[weighed], rows[weighed])
        starts = counts.cumsum() - counts
        best = (worth >= (np.maximum.reduceat(worth, starts) - AS_GOOD)[chooser]).nonzero()[0]
        return rows.take(best[best.searchsorted(starts)])

    def _worth(self, holdings: Holdings, games: Ints, positions: Ints, chooser: Ints, rows: Ints) -> Floats:
        """As `Sensible` adds it up, for some rows. `chooser` says which of the games each belongs to."""
        movers = holdings.movers[games]
        purses = self._typical(holdings.purses[games, movers])[0].astype(np.intp)
        worth: Floats
        worth, bets, visits, outlooks = self._weigh(rows, purses[chooser])
        if len(at := (outlooks >= 0).nonzero()[0]):
            rivals = self._rivals_in(holdings, games, positions).take(chooser[at], axis=0)
            cells = np.flatnonzero(rivals)
            option = cells // rivals.shape[1]
            own, theirs = self._change(outlooks[at].astype(np.intp)[option], rivals.take(cells))
            rivalry = np.array([self._player.rivalry(players) for players in range(positions.shape[1] + 1)])
            worth[at] += np.bincount(option, own, len(at))
            worth[at] -= np.bincount(option, theirs, len(at)) * rivalry[holdings.sizes[games]][chooser[at]]
        if len(at := ((bets != 0) | (visits != 0)).nonzero()[0]):
            betting = np.zeros(len(games), np.bool_)
            betting[chooser[at]] = True
            stake, income = self._betting(holdings, games[betting], positions[betting])
            among = (betting.cumsum() - 1)[chooser[at]]
            worth[at] += stake[among] * bets[at] + income[among] * visits[at]
        return worth

    def _rivals_in(self, holdings: Holdings, games: Ints, positions: Ints) -> Ints:
        """For each game, the numbers of the others' pawns and bets, with zeros between."""
        bettors = holdings.bettors.take(games, axis=0)
        is_theirs = (bettors != FREE) & (bettors != holdings.movers[games][:, None])
        pawns = self._pawn(positions[:, 1:].ravel()).reshape(len(games), -1)
        return np.concatenate([pawns.astype(np.int32), is_theirs * np.arange(bettors.shape[1], dtype=np.int32)], axis=1)

    def _betting(self, holdings: Holdings, games: Ints, positions: Ints) -> Floats:
        tracks = self.tables.spot["track"][positions]
        rivals = ((tracks == tracks[:, :1]) & (positions != NOBODY)).sum(axis=1) - 1
        lead = np.zeros(len(games), np.intp)
        if self.tables.rules.goal:
            stakes = np.array([self._player.stake(track) for track in range(len(self.tables.rules.courses))])
            laid = (holdings.bettors.take(games, axis=0)[:, None] == np.arange(positions.shape[1])[:, None]).sum(axis=2)
            lead = (holdings.purses[games, :-1] + stakes[tracks[:, :1]] * laid).max(axis=1)
        return self._bet_worths(tracks[:, 0], lead, rivals, holdings.sizes[games])

    def _find_typical(self, count: int) -> list[int]:
        if (counter := self.tables.counter) is not None:
            count = self._player.typical((count,) * len(self.tables.rules.counter))[counter]
        return [self._purses[count]]

    def _find_outlook(self, row: int, purse: int) -> tuple[float, float, float, int]:
        match = self.tables.match_for(row, self._purses.all[purse])
        [outlook] = self._player.outlooks(match, [self.tables.actions[row]])
        return outlook.worth, outlook.bets, outlook.visits, self._outlooks[outlook] if outlook.minds_others else -1

    def _find_pawn(self, spot: int) -> list[int]:
        player = self.tables.spots[spot].player
        return [self._rivals[None if spot == NOBODY else (player.track, player.corner, *player.pawns[0])]]

    def _find_change(self, outlook: int, rival: int) -> tuple[float, float]:
        found = self._rivals.all[rival]
        assert found is not None
        return self._outlooks.all[outlook].changes[found] or (0.0, 0.0)
