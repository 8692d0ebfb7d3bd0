"""Look-up tables that advance thousands of positions at once, filled in by asking the engine.

A *spot* is a player with their pawns and the progress of their turn, less whatever cannot change the outcome. A
position is a row of spots, the mover's first. The engine plays each action from a spot once, on an empty board, and the
table notes where it looked for other pieces. Only when a piece is there is the engine asked again, with that piece.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import compress
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from boardgen.analysis.odds.clock import asking_squares, seconds_for
from boardgen.analysis.odds.spots import GrowingColumns, SeatProbe, TableSpot, place_mask
from boardgen.engine.actions import Action, Answer, Roll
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


class Advanced(NamedTuple):
    """Positions after one action each, turned so that the next mover is first again."""

    positions: Ints
    results: Ints
    ends_turn: Flags
    endings: Ints
    """Places in `Tables.endings`; 0 where the game goes on. A winner's seat counts from the mover, unless
    play goes on without those who are home."""
    stalemates: Flags


class Tables:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.spots: list[TableSpot] = []
        self.spot = GrowingColumns(
            places=np.int64,
            for_good=np.bool_,
            chooses=np.bool_,
            home=np.bool_,
            last=np.bool_,
            rival=np.intp,
            extra=np.intp,
            first=np.intp,
            count=np.intp,
            order=np.intp,
        )
        self.row = GrowingColumns(chance=np.float64, ladder=np.float64, looks=np.int64, result=np.intp)
        """One for each action from each spot. `ladder` is the spot's `order` plus the chances up to this row.

        Where the player chooses, the chances are those of choosing at random.
        """
        self.result = GrowingColumns(
            spot=np.intp, ends_turn=np.bool_, ending=np.intp, seconds=np.float64, throws=np.float64, once=np.bool_
        )
        self.actions: list[Action] = []
        self.landings: list[tuple[int, tuple[int, ...]]] = []
        """By result: the mover's track and the squares that it landed on."""
        self.endings: list[Ending | None] = [None]
        self._numbers: dict[TableSpot, int] = {}
        self._expanded = self._work = 0
        self._looked: list[frozenset[int]] = []
        """By row."""
        self._in_company = cache(self._play_in_company)
        self._reseated, self._with_rival_on = cache(self._find_reseated), cache(self._find_with_rival_on)
        self._part, self._rejoin = cache(self._find_part), cache(self._find_whole)
        self._settle = cache(self._find_settlement)
        self._anyone_looks = False
        self._questions, self._seconds = asking_squares(rules), seconds_for(rules)
        self._pot = rules.start([0]).pot

    def opening(self, seats: Sequence[int]) -> Ints:
        players = enumerate(self.rules.start(seats).players, 1)
        return np.array([[self._number(player, is_last=seat == len(seats)) for seat, player in players]], np.intp)

    def expand(self, movers: Ints) -> None:
        """Make sure that these spots have their rows."""
        counts = self.spot["count"][movers]
        if np.count_nonzero(counts) < len(movers):
            for number in sorted(set(movers[counts == 0].tolist())):
                self._expand(number)

    def advance(self, positions: Ints, rows: Ints) -> Advanced:
        after, results = positions.copy(), self.row["result"][rows]
        endings = self.result["ending"][results]
        if self._anyone_looks and len(lookers := (looks := self.row["looks"][rows]).nonzero()[0]):
            near = self.spot["places"][positions.take(lookers, axis=0)[:, 1:]] & looks[lookers][:, None] != 0
            if np.count_nonzero(near):
                met = near.any(axis=1).nonzero()[0]
                crowded = lookers[met]
                self._meet(after, results, endings, crowded, rows[crowded], near.take(met, axis=0))
        after[:, 0] = movers = self.result["spot"][results]
        ends_turn = self.result["ends_turn"][results]
        stalemates = self.spot["for_good"][movers]
        if len(held := stalemates.nonzero()[0]):
            for seat in range(1, positions.shape[1]):
                if not len(held := held[self.spot["for_good"][after[:, seat][held]]]):
                    break
            stalemates = np.zeros(len(rows), np.bool_)
            for at in held.tolist():
                if not endings[at] and self._can_stall(after[at]):
                    stalemates[at] = True
                    after[at], endings[at] = self._settle(tuple(after[at].tolist()))
        turned = (
            self._hand_on(after, endings, ends_turn)
            if self.rules.plays_on
            else after[:, [*range(1, after.shape[1]), 0]]
        )
        if len(staying := (~ends_turn).nonzero()[0]):
            turned[staying] = after.take(staying, axis=0)
        return Advanced(turned, results, ends_turn, endings, stalemates)

    def _can_stall(self, position: Ints) -> bool:
        home = self.spot["home"][position]
        return not (home.any() if self.rules.game.finish_round else home.all())

    def _hand_on(self, after: Ints, endings: Ints, ends_turn: Flags) -> Ints:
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
        return np.take_along_axis(turned, (np.arange(size) + following[:, None]) % size, axis=1)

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
        for (track, squares), times in zip(self.landings, uses.tolist(), strict=False):
            for square in squares if times else ():
                counts[track, square] = counts.get((track, square), 0) + times
        return counts

    def _meet(self, after: Ints, results: Ints, endings: Ints, crowded: Ints, rows: Ints, near: Flags) -> None:
        positions, found, ended = after.take(crowded, axis=0).tolist(), [], []
        for position, row, is_near in zip(positions, rows.tolist(), near.tolist(), strict=True):
            looked, parts = self._looked[row], {}
            for seat in compress(range(1, len(position)), is_near):
                if (part := self._part(position[seat], looked)) is not None:
                    parts[seat] = part
            result, others, number, looks_further = self._in_company(row, position[0], *parts.values())
            if looks_further or number:
                parts = dict(enumerate(position[1:], 1)) if looks_further else {seat: position[seat] for seat in parts}
                result, others, number, _ = self._in_company(row, position[0], *parts.values())
            for (seat, part), spot in zip(parts.items(), others, strict=True):
                if spot != part:
                    position[seat] = self._rejoin(position[seat], part, spot)
            if number and (ending := self.endings[number]) and any(ending.winners):
                winners = tuple([0, *parts][winner] for winner in ending.winners)
                number = self.ending_number(ending._replace(winners=winners))
            found.append(result)
            ended.append(number)
        after[crowded], results[crowded], endings[crowded] = positions, found, ended

    def _play_in_company(self, row: int, *position: int) -> tuple[int, list[int], int, bool]:
        """The result, the others' spots, the ending, and whether the engine looked at more places than alone."""
        result, looked, others = self._play(position, self.actions[row])
        looks_further = EVERYWHERE not in self._looked[row] and not looked <= self._looked[row]
        return result, others, int(self.result["ending"][result]), looks_further

    def _find_part(self, spot: int, places: frozenset[int]) -> int | None:
        """The spot of the same player with only the pawns that are on these places, if any are."""
        player = self.spots[spot][0]
        there = self.rules.courses[player.track].corners[player.corner]
        pawns = tuple(pawn for pawn in player.pawns if EVERYWHERE in places or there[pawn.square] in places)
        return self._number(player._replace(pawns=pawns)) if pawns else None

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
        match = Match(self.rules, self._state(position))
        match.settle_stalemate()
        spots = [
            self._number(seat.player(), None, *self.spots[n][2:]) for seat, n in zip(match.seats, position, strict=True)
        ]
        return spots, self.ending_number(match.ending)

    def _state(self, position: Sequence[int]) -> State:
        players, mover = tuple([self.spots[spot].player for spot in position]), self.spots[position[0]]
        return State(players, 0, mover.turn, self._pot, rival=mover.rival)

    def _expand(self, number: int) -> None:
        options, turn = Match(self.rules, self._state([number])).options(), self.spots[number][1]
        self._work += len(options.actions) * (1 + 10 * len(turn.decided))
        if self._work > _MOST_WORK or len(turn.decided) > MOST_DRAWS:
            raise TooBig(msg("one piece alone has too many different moves"))
        first, so_far, count = self.row.size, 0.0, len(options.actions)
        for action, chance in zip(options.actions, options.chances or [1 / count] * count, strict=True):
            result, looks, _ = self._play([number], action)
            so_far = 1.0 if action is options.actions[-1] else so_far + chance
            self.row.add(chance, self._expanded + so_far, place_mask(looks), result)
            self.actions.append(action)
            self._looked.append(looks)
            self._anyone_looks |= bool(looks)
        self.spot["first"][number], self.spot["count"][number] = first, len(options.actions)
        self.spot["order"][number] = self._expanded
        self._expanded += 1

    def _play(self, position: Sequence[int], action: Action) -> tuple[int, frozenset[int], list[int]]:
        """The result, the places where it looked for others, and the others' spots afterwards."""
        match = SeatProbe(self.rules, self._state(position))
        match.apply(action)
        (mover, *others), made = match.seats, match.made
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
        )
        self.landings.append((mover.track, made.landings if made else ()))
        looks = frozenset(match.looked | match.looked_for_blockades)
        return result, looks, [self._number(other.player()) for other in others]

    def ending_number(self, ending: Ending | None) -> int:
        if ending not in self.endings:
            self.endings.append(ending)
        return self.endings.index(ending)

    def _number(self, player: Player, turn: Turn | None = None, rival: int = 0, is_last: bool = False) -> int:
        """Without a `turn`, the player's next is yet to begin."""
        if player.purse:
            kept = self.rules.counters_that_matter
            player = player._replace(purse=tuple([n if at in kept else 0 for at, n in enumerate(player.purse)]))
        spot = TableSpot(player, turn or self.rules.new_turn(player), rival, is_last and self.rules.game.finish_round)
        if (number := self._numbers.get(spot)) is None:
            course = self.rules.courses[player.track]
            racing = [pawn for pawn in player.pawns if not course.is_home(pawn)]
            for_good = bool(racing or self.rules.plays_on) and all(
                pawn.held and course.holds_for_good(pawn.square) for pawn in racing
            )
            places = place_mask([course.corners[player.corner][pawn.square] for pawn in player.pawns])
            number = self.spot.add(
                places, for_good, spot.turn.phase in CHOICES, not racing, spot.is_last, rival, spot.turn.extra, 0, 0, 0
            )
            self._numbers[spot] = number
            self.spots.append(spot)
        return number
