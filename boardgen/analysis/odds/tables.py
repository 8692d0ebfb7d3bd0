"""Look-up tables that advance thousands of positions at once, filled in by asking the engine.

A *spot* is a player with their pawns and the progress of their turn, less whatever cannot change the outcome. A
position is a row of spots, the mover's first. The engine plays each action from a spot once, on an empty board, and the
table notes where it looked for other pieces. Only when a piece is there is the engine asked again, with that piece.
"""

from bisect import bisect
from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import accumulate
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from boardgen.analysis.odds.clock import asking_squares, seconds_for
from boardgen.analysis.odds.spots import GrowingColumns, Numbering, SeatProbe, TableSpot, for_each, place_mask
from boardgen.analysis.seatings import MOST_PLAYERS
from boardgen.engine.actions import Action, Answer, Options, Roll
from boardgen.engine.match import Match
from boardgen.engine.rules import Rules
from boardgen.engine.state import CHOICES, Ending, Player, State, Turn
from boardgen.messages import msg
from boardgen.survey.probe import EVERYWHERE
from boardgen.survey.trials import TooBig

Ints = NDArray[np.intp]
Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]

MOST_DRAWS = 16
"""How many answers and cards in one move are listed."""
_MOST_WORK = 100_000
_BITS = 32
NOBODY = 0
"""The spot of an empty seat. With it, games of fewer players can be advanced among games of more."""


class Advanced(NamedTuple):
    """Positions after one action each, turned so that the next mover is first again."""

    positions: Ints
    results: Ints
    ends_turn: Flags
    endings: Ints
    """Places in `Tables.endings`; 0 where the game goes on. A winner's seat counts from the mover, unless
    play goes on without those who are home."""
    stalemates: Flags
    passed: Ints
    """By how many seats each position was turned."""
    met: NDArray[np.int8]
    """The seats, counted from the mover's, of the players that the engine was asked with."""


class Tables:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.spots: list[TableSpot] = []
        self.spot = GrowingColumns(
            track=np.intp,
            places=np.int64,
            for_good=np.bool_,
            chooses=np.bool_,
            offers_jokers=np.bool_,
            home=np.bool_,
            last=np.bool_,
            rival=np.intp,
            extra=np.intp,
            first=np.intp,
            count=np.intp,
            is_uneven=np.bool_,
        )
        self.row = GrowingColumns(
            spot=np.intp,
            chance=np.float64,
            ladder=np.float64,
            guess=np.intp,
            looks=np.int64,
            looked=np.intp,
            result=np.intp,
        )
        """One for each action from each spot. `ladder` adds up the spot's chances as far as this row, and
        `guess` is the row at which they pass what they would be before this one if all were alike.

        Where the player chooses, the chances are those of choosing at random.
        """
        self.result = GrowingColumns(
            spot=np.intp,
            ends_turn=np.bool_,
            ending=np.intp,
            seconds=np.float64,
            throws=np.float64,
            once=np.bool_,
            landings=np.intp,
        )
        self.actions: list[Action] = []
        self._landings = Numbering[tuple[int, tuple[int, ...]]]()
        """A mover's track, and the squares that it landed on."""
        self.endings: list[Ending | None] = [None]
        self._numbers: dict[TableSpot, int] = {}
        self._work = 0
        self._looked = Numbering[frozenset[int]]()
        self._meeting = GrowingColumns(result=np.intp, needs_all=np.bool_, others=np.dtype((np.intp, MOST_PLAYERS - 1)))
        """One for each row that has been played in company."""
        self._in_company = cache(self._play_in_company)
        self._with_one = cache(lambda both: self._in_company(*divmod(both, 1 << _BITS)))
        """A row and one other spot, as one number, which is far quicker to find."""
        self._reseated, self._with_rival_on = cache(self._find_reseated), cache(self._find_with_rival_on)
        self._part, self._rejoin = cache(self._find_part), cache(self._find_whole)
        self._settle = cache(self._find_settlement)
        self._anyone_looks = False
        self._has_several_pawns = any(track.pieces_each > 1 for track in rules.game.tracks)
        self._questions, self._seconds = asking_squares(rules), seconds_for(rules)
        self._pot = rules.start([0]).pot
        self._number(Player(0, ()))
        self.spot["for_good"][NOBODY] = True

    def opening(self, seats: Sequence[int]) -> Ints:
        players = enumerate(self.rules.start(seats).players, 1)
        return np.array([[self._number(player, is_last=seat == len(seats)) for seat, player in players]], np.intp)

    def expand(self, movers: Ints) -> None:
        """Make sure that these spots have their rows."""
        counts = self.spot["count"].take(movers)
        if np.count_nonzero(counts) < len(movers):
            for number in sorted(set(movers[counts == 0].tolist())):
                self._expand(number)

    def advance(self, positions: Ints, rows: Ints, sizes: Ints | None = None) -> Advanced:
        """Where some seats are empty, `sizes` has each position's number of players."""
        after, results = positions.copy(), self.row["result"].take(rows)
        met = np.zeros(positions.shape, np.int8)
        if self._anyone_looks and len(lookers := ((looks := self.row["looks"].take(rows)) != 0).nonzero()[0]):
            others = positions.take(lookers, axis=0).T[1:]
            near = self.spot["places"].take(others) & looks.take(lookers) != 0
            if len(some := near.any(axis=0).nonzero()[0]):
                crowded = lookers.take(some)
                found = self._meet(rows.take(crowded), others.take(some, axis=1).T, near.take(some, axis=1).T)
                results[crowded], after[crowded, 1:], met[crowded, 1:] = found
        after[:, 0] = movers = self.result["spot"].take(results)
        endings, ends_turn = self.result["ending"].take(results), self.result["ends_turn"].take(results)
        stalemates = self.spot["for_good"].take(movers) & ends_turn
        if len(held := stalemates.nonzero()[0]):
            for seat in range(1, positions.shape[1]):
                if not len(held := held[self.spot["for_good"][after[:, seat][held]]]):
                    break
            stalemates = np.zeros(len(rows), np.bool_)
            for at in held.tolist():
                if not endings[at] and self._can_stall(after[at]):
                    stalemates[at] = True
                    after[at], endings[at] = self._settle(tuple(after[at].tolist()))
        if self.rules.plays_on:
            turned, passed = self._hand_on(after, endings, ends_turn)
        else:
            turned, passed = _turned(after, sizes), np.ones_like(results)
        staying = (~ends_turn).nonzero()[0]
        turned[staying] = after.take(staying, axis=0)
        return Advanced(turned, results, ends_turn, endings, stalemates, passed * ends_turn, met)

    def _can_stall(self, position: Ints) -> bool:
        home = self.spot["home"][position[position != NOBODY]]
        return not (home.any() if self.rules.game.finish_round else home.all())

    def _hand_on(self, after: Ints, endings: Ints, ends_turn: Flags) -> tuple[Ints, Ints]:
        """Turns each position to the next player who is not home, and ends the games that are over."""
        home, size = self.spot["home"][after], after.shape[1]
        following, last = np.roll(~home, -1, axis=1).argmax(axis=1) + 1, self.spot["last"][after].argmax(axis=1)
        is_over = home.all(axis=1)
        if self.rules.game.finish_round:
            is_over |= ends_turn & home.any(axis=1) & (last < following)
        for at in np.flatnonzero(is_over & (endings == 0)).tolist():
            winners = np.flatnonzero(np.roll(home[at], -1 - last[at]))
            endings[at] = self.ending_number(Ending("win", tuple(winners.tolist())))
        ends_turn |= is_over
        games, turned = np.arange(len(after)), after.copy()
        if self.rules.game.rival:
            turned[:, 0] = self._with_rival(after[:, 0], np.zeros(len(after), np.intp))
            next_movers = games, following % size
            turned[next_movers] = self._with_rival(turned[next_movers], self.spot["rival"][after[:, 0]])
        return np.take_along_axis(turned, (np.arange(size) + following[:, None]) % size, axis=1), following

    def _with_rival(self, spots: Ints, squares: Ints) -> Ints:
        size = self.spot.size
        keys, inverse = np.unique(squares * size + spots, return_inverse=True)
        return np.array([self._with_rival_on(*divmod(key, size)) for key in keys.tolist()]).take(inverse)

    def _find_with_rival_on(self, square: int, spot: int) -> int:
        return self._number(*self.spots[spot]._replace(rival=square))

    def _find_reseated(self, spot: int, corner: int) -> int:
        return self._number(*self.spots[spot]._replace(player=self.spots[spot].player._replace(corner=corner)))

    def count_landings(self, uses: Floats) -> dict[tuple[int, int], float]:
        """By track and square, given how often each result came."""
        counts: dict[tuple[int, int], float] = {}
        by_way = np.bincount(self.result["landings"][: len(uses)], uses)
        for (track, squares), times in zip(self._landings.all, by_way.tolist(), strict=False):
            for square in squares if times else ():
                counts[track, square] = counts.get((track, square), 0) + times
        return counts

    def _meet(self, rows: Ints, others: Ints, near: Flags) -> tuple[Ints, Ints, Ints]:
        """The results of these rows among the others, the others' spots afterwards, and the seats that took part.

        The engine is asked with only the pawns that it looks for, unless it then looks further or ends the game.
        """
        parts = others * near
        if self._has_several_pawns:
            parts[near] = for_each(self._part, others[near], self.row["looked"][rows].repeat(near.sum(axis=1)))
        meetings, seats = self._meetings(rows, parts)
        if len(again := self._meeting["needs_all"][meetings].nonzero()[0]):
            parts[again] = others[again]
            meetings[again], seats[again] = self._meetings(rows[again], parts[again])
        after = np.empty_like(parts)
        after[np.arange(len(rows))[:, None], seats] = self._meeting["others"].take(meetings, axis=0)[:, : len(parts[0])]
        changed = after != parts
        if self._has_several_pawns or self.rules.game.finish_round:
            after[changed] = for_each(self._rejoin, others[changed], parts[changed], after[changed])
        np.copyto(others, after, where=changed)
        return self._meeting["result"][meetings], others, seats + 1

    def _meetings(self, rows: Ints, parts: Ints) -> tuple[Ints, Ints]:
        """With the empty seats moved to the end: the meeting that each row comes to, and the seats in that order."""
        seats = _taken_first(parts != NOBODY)
        company = parts[np.arange(len(rows))[:, None], seats]
        meetings, is_one = np.empty_like(rows), ~company[:, 1:2].any(axis=1)
        meetings[is_one] = for_each(self._with_one, (rows << _BITS | company[:, 0])[is_one])
        meetings[~is_one] = for_each(self._in_company, rows[~is_one], *company[~is_one].T)
        return meetings, seats

    def _play_in_company(self, row: int, *company: int) -> int:
        if company[-1:] == (NOBODY,):
            return self._in_company(row, *company[:-1])
        result, looked, others = self._play((self.row["spot"][row], *company), self.actions[row])
        alone = self._looked.all[self.row["looked"][row]]
        needs_all = (EVERYWHERE not in alone and not looked <= alone) or bool(self.result["ending"][result])
        return self._meeting.add(result, needs_all, others + [NOBODY] * (MOST_PLAYERS - 1 - len(others)))

    def _find_part(self, spot: int, looked: int) -> int:
        """The spot of the same player with only the pawns that are on these places, if any are."""
        player, places = self.spots[spot].player, self._looked.all[looked]
        there = self.rules.courses[player.track].corners[player.corner]
        pawns = tuple(pawn for pawn in player.pawns if EVERYWHERE in places or there[pawn.square] in places)
        return self._number(player._replace(pawns=pawns)) if pawns else NOBODY

    def _find_whole(self, spot: int, part: int, changed: int) -> int:
        """The spot after a change to a part of it."""
        whole, before, after = (self.spots[each][0] for each in (spot, part, changed))
        pawns = Counter(whole.pawns) - Counter(before.pawns) + Counter(after.pawns)
        return self._number(after._replace(pawns=tuple(sorted(pawns.elements()))), is_last=self.spots[spot].is_last)

    def is_at_rest(self, spot: int) -> bool:
        return self._state([spot]).is_at_rest

    def from_corner(self, spots: Ints, corner: int) -> Ints:
        """The same spots for a player who sits at this corner."""
        table = np.zeros(self.spot.size, np.intp)
        for spot in np.flatnonzero(np.bincount(spots)).tolist():
            table[spot] = self._reseated(spot, corner)
        return table[spots]

    def position_of(self, match: Match) -> list[int]:
        """Of a game under way."""
        seats = match.seats[match.mover.number + 1 :] + match.seats[: match.mover.number]
        mover = self._number(match.mover.player(), match.turn(), match.rival, match.mover is match.seats[-1])
        return [mover, *(self._number(seat.player(), is_last=seat is match.seats[-1]) for seat in seats)]

    def _find_settlement(self, position: tuple[int, ...]) -> tuple[list[int], int]:
        seated = [spot for spot in position if spot != NOBODY]
        match = Match(self.rules, self._state(seated))
        match.settle_stalemate()
        spots = [
            self._number(seat.player(), None, *self.spots[n][2:]) for seat, n in zip(match.seats, seated, strict=True)
        ]
        return spots + list(position[len(seated) :]), self.ending_number(match.ending)

    def _state(self, position: Sequence[int]) -> State:
        players, mover = tuple([self.spots[spot].player for spot in position]), self.spots[position[0]]
        return State(players, 0, mover.turn, self._pot, rival=mover.rival)

    def _options(self, spot: int) -> Options:
        return Match(self.rules, self._state([spot])).options()

    def _probe(self, position: Sequence[int], action: Action) -> SeatProbe:
        """The position after the action."""
        probe = SeatProbe(self.rules, self._state(position))
        probe.apply(action)
        return probe

    def _expand(self, number: int) -> None:
        options, turn = self._options(number), self.spots[number].turn
        assert options.chances or len(options.actions) < 2 or self.rules.has_choices, "`has_choices_on` misses a choice"
        self._work += len(options.actions) * (1 + 10 * len(turn.decided))
        if self._work > _MOST_WORK or len(turn.decided) > MOST_DRAWS:
            raise TooBig(msg("one piece alone has too many different moves"))
        first, count = self.row.size, len(options.actions)
        chances = options.chances or [1 / count] * count
        ladder = [*accumulate(chances[:-1]), 1.0]
        for at, action in enumerate(options.actions):
            result, looks, _ = self._play([number], action)
            guess = first + bisect(ladder, at / count)
            self.row.add(number, chances[at], ladder[at], guess, place_mask(looks), self._looked[looks], result)
            self.actions.append(action)
            self._anyone_looks |= bool(looks)
        self.spot["first"][number], self.spot["count"][number] = first, count
        self.spot["is_uneven"][number] = len(set(chances)) > 1

    def _play(self, position: Sequence[int], action: Action) -> tuple[int, frozenset[int], list[int]]:
        """The result, the places where it looked for others, and the others' spots afterwards."""
        match = self._probe(position, action)
        (mover, *others), made = match.seats[: len(position)], match.made
        asked = made is not None and made.moved and made.square in self._questions[mover.track]
        result = self.result.add(
            self._number(
                mover.player(), None if match.turns else match.turn(), match.rival, self.spots[position[0]].is_last
            ),
            match.turns,
            self.ending_number(match.ending),
            self._seconds[type(action)] + asked * self._seconds[Answer],
            isinstance(action, Roll),
            made is not None and made.stopped_once,
            self._landings[mover.track, made.landings if made else ()],
        )
        looks = frozenset(match.looked | match.looked_for_blockades)
        return result, looks, [self._number(other.player()) for other in others]

    def ending_number(self, ending: Ending | None) -> int:
        if ending not in self.endings:
            self.endings.append(ending)
        return self.endings.index(ending)

    def _plainest(self, player: Player) -> Player:
        """One player for all who play alike."""
        if not player.purse:
            return player
        kept = self.rules.counters_that_matter
        return player._replace(purse=tuple([n if at in kept else 0 for at, n in enumerate(player.purse)]))

    def _number(self, player: Player, turn: Turn | None = None, rival: int = 0, is_last: bool = False) -> int:
        """Without a `turn`, the player's next is yet to begin."""
        player = self._plainest(player)
        spot = TableSpot(player, turn or self.rules.new_turn(player), rival, is_last and self.rules.game.finish_round)
        if (number := self._numbers.get(spot)) is None:
            course = self.rules.courses[player.track]
            racing = [pawn for pawn in player.pawns if not course.is_home(pawn)]
            for_good = bool(racing or self.rules.plays_on) and all(
                pawn.held and pawn.square in course.for_good for pawn in racing
            )
            places = place_mask([course.corners[player.corner][pawn.square] for pawn in player.pawns])
            number = self.spot.add(
                player.track,
                places,
                for_good,
                spot.turn.phase in CHOICES,
                spot.turn.phase == "joker",
                not racing,
                spot.is_last,
                rival,
                spot.turn.extra,
            )
            self._numbers[spot] = number
            self.spots.append(spot)
        return number


def _taken_first(taken: Flags) -> Ints:
    """For each row, the seats in order, those that are taken before the rest."""
    bits, orders = _orders(taken.shape[1])
    return orders.take(taken @ bits, axis=0)


@cache
def _orders(seats: int) -> tuple[Ints, Ints]:
    bits = 1 << np.arange(seats)
    return bits, np.argsort(np.arange(1 << seats)[:, None] & bits == 0, axis=1, kind="stable")


def _turned(positions: Ints, sizes: Ints | None) -> Ints:
    """With the mover after the other players."""
    turned = np.empty_like(positions)
    turned.reshape(-1)[:-1] = positions.reshape(-1)[1:]
    if sizes is None:
        turned[:, -1] = positions[:, 0]
    else:
        turned[:, -1] = NOBODY
        turned.put(np.arange(-1, turned.size - 1, turned.shape[1]) + sizes, positions[:, 0])
    return turned
