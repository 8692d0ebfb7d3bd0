"""Seeded games in bulk where players have several pawns, and so too many positions for the tables of whole players.

The survey has played each throw of each pawn beside each other pawn, and the sensible player weighs a move pawn by
pawn. Where that is the whole story, both go into arrays that advance thousands of games at once. Any game in which
more can happen is left to be played throw by throw.
"""

from collections.abc import Sequence
from functools import cache
from typing import get_args

import numpy as np

from boardgen.analysis.odds.clock import asking_squares, most_actions, seconds_for
from boardgen.analysis.odds.tables import Flags, Floats, Ints
from boardgen.analysis.odds.tally import Tally
from boardgen.analysis.progress import Show, unseen
from boardgen.bots.choosers import sensible
from boardgen.bots.sensible import picked
from boardgen.engine import events as e
from boardgen.engine.actions import Answer, MovePawn, Roll
from boardgen.engine.match import Match
from boardgen.engine.state import Ending, Pawn, Turn
from boardgen.messages import msg
from boardgen.survey.reach import Reach
from boardgen.survey.trials import NOBODY, Outcome, TooBig

_PLAIN = (e.Threw, e.Picked, e.Stayed, e.Replaced, e.Walked, e.Jumped, e.Acted, e.EarnedThrows, e.Met, e.Put, e.Paid)
_MOST_CELLS, _BATCH = 400_000, 5000
_MOST_WORK = 150_000_000
"""At one table: the throws of all games, times the mover's pawns, times all the pawns."""


def is_pawn_race(reach: Reach) -> bool:
    """Whether pawns only move, earn throws, stand in each other's way and displace each other."""
    rules, (track, *others) = reach.rules, reach.rules.game.tracks
    if others or track.pieces_each == 1 or rules.game.win or track.first_throw:
        return False
    if rules.plays_on or rules.piles or rules.game.head_start:
        return False
    if rules.count_throws() * len(rules.courses[0].places) * max(2, len(rules.courses[0].corners)) > _MOST_CELLS:
        return False
    trials = [(trial, outcomes) for trials in reach.played.values() for trial, outcomes in trials.items()]
    return not rules.counters_that_matter and all(
        trial.kind == "plain" and len(trial.actions) == 1 and _is_plain(outcome, outcomes[NOBODY])
        for trial, outcomes in trials
        for outcome in outcomes.values()
    )


def _is_plain(outcome: Outcome, alone: Outcome) -> bool:
    if outcome.may_bet or not all(isinstance(each, (*_PLAIN, e.Won, e.CameHome)) for each in outcome.events):
        return False
    is_alike = (outcome.after[0], outcome.ending, _earned(outcome)) == (alone.after[0], alone.ending, _earned(alone))
    return is_alike or _is_refused(outcome)


def _earned(outcome: Outcome) -> int:
    return sum(each.throws for each in outcome.events if isinstance(each, e.EarnedThrows))


def _is_refused(outcome: Outcome) -> bool:
    first = next(each for each in outcome.events if isinstance(each, e.Step))
    return isinstance(first, e.Stayed) and first.why in (*get_args(e.Obstacle), "enter", "overshoot", "zero")


class PawnRace:
    """A *row* is a throw from a square. A *column* is another pawn: its corner as the mover sees it, and its square."""

    def __init__(self, reach: Reach) -> None:
        self.rules, self.course = reach.rules, reach.rules.courses[0]
        self.squares, rolls = self.course.route.squares, self.course.rolls[self.course.route.start]
        self.index = {square: number for number, square in enumerate(self.squares)}
        self.faces, self.ladder = self.course.throws(self.course.route.start), np.cumsum(rolls.chances or ())[:-1]
        entries = map(self.course.throw_entry, self.faces)
        self.bonus = np.array([entry[1].effects.roll_again if entry else 0 for entry in entries])
        size, corners = len(self.squares), max(2, len(self.course.corners))
        rows, self.columns = size * len(self.faces), corners * size
        self.target, self.earned = np.zeros(rows, np.intp), np.zeros(rows, np.intp)
        self.worth = np.full(rows, -np.inf)
        self.changes = np.zeros((2, rows, 3, self.columns))
        """In the worth of the mover and of the other, for a pawn by itself, the first of a blockade, and a further one.

        Minus infinity forbids the move.
        """
        self._seated = cache(self._seat)
        self.sent_to = np.tile(np.arange(size), (rows, corners))
        self.landings: dict[int, list[int]] = {}
        self.loops = np.zeros(rows, np.bool_)
        for node, trials in reach.played.items():
            for trial, outcomes in trials.items():
                [roll] = trial.actions
                assert isinstance(roll, Roll)
                row = self.index[node.pawn.square] * len(self.faces) + self.faces.index(roll.faces)
                if not _is_refused(outcomes[NOBODY]):
                    self._weigh(row, node.pawn, roll)
                    self._note_alone(row, outcomes[NOBODY])
                    for company, outcome in outcomes.items():
                        if company.nodes:
                            corner = 0 if company.whose == "own" else company.corner or 1
                            self._note_company(row, corner * size, outcome, company.whose == "one rival")

    def _seat(self, players: int) -> tuple[Ints, Floats]:
        """By the mover's seat and another's, where that player's columns begin; and what each cell adds to a worth."""
        shared, own = self.course.track.shared, [player.corner for player in self.rules.start([0] * players).players]
        apart = (own - np.array(own)[:, None]) % shared.corners if shared and shared.ring else 1 - np.eye(players)
        rivalry = sensible(self.rules).rivalry(players)
        return apart.astype(np.intp) * len(self.squares), self.changes[0] - rivalry * self.changes[1]

    def _weigh(self, row: int, pawn: Pawn, roll: Roll) -> None:
        opening, action, size = self.rules.start([0]), MovePawn(pawn.square), len(self.squares)
        mover = opening.players[0]._replace(pawns=(pawn, opening.players[0].pawns[0]))
        turn = Turn("pawn", faces=roll.faces, choices=(action,))
        match = Match(self.rules, opening._replace(players=(mover,), turn=turn))
        [outlook] = sensible(self.rules).outlooks(match, [action])
        self.worth[row] = outlook.worth
        for first in range(size, self.columns, size):
            corner = first // size if self.course.track.shared else 0
            changes = np.array([outlook.changes[0, corner, square, 0, 0] or (0, 0) for square in self.squares])
            self.changes[:, row, :2, first : first + size] = changes.T[:, None]

    def _note_alone(self, row: int, outcome: Outcome) -> None:
        self.target[row] = self.index[outcome.after[0].pawn.square]
        self.earned[row] = _earned(outcome) - (0 if outcome.ending else self.bonus[row % len(self.faces)])
        self.landings[row] = [each.square for each in outcome.events if isinstance(each, e.Walked | e.Jumped)]
        self.loops[row] = any(isinstance(each, e.Stayed) and each.why == "once" for each in outcome.events)

    def _note_company(self, row: int, first: int, outcome: Outcome, is_blockade: bool) -> None:
        column = first + self.index[outcome.before[1].pawn.square]
        if _is_refused(outcome):
            self.changes[0, row, 1 if is_blockade else slice(2), column] = -np.inf
        else:
            self.sent_to[row, column] = self.index[outcome.after[1].pawn.square]

    def step(self, pawns: Ints, seats: Ints, throws: Ints, whims: Floats | None) -> tuple[Ints, Ints]:
        """Makes one throw's move in each game: `pawns` has their squares' numbers, by seat and sorted.

        Where `whims` is a number, the pawn is picked by it at random. Gives the row taken or -1, and the choices had.
        """
        games, size = np.arange(len(pawns)), self.course.track.blockade
        offsets, adds = self._seated(pawns.shape[1])
        repeats = np.zeros(pawns.shape, np.bool_)
        repeats[..., 1:] = pawns[..., 1:] == pawns[..., :-1]
        kinds = 2 * repeats
        if 1 < size <= pawns.shape[2]:
            kinds[..., : 1 - size] += (pawns[..., size - 1 :] == pawns[..., : 1 - size]) & ~repeats[..., : 1 - size]
        columns = offsets[seats][:, :, None] + pawns
        rows = pawns[games, seats] * len(self.faces) + throws[:, None]
        cells = (rows * 3 * self.columns)[:, :, None] + (kinds * self.columns + columns).reshape(len(pawns), 1, -1)
        worth = self.worth[rows] + adds.take(cells) @ np.ones(cells.shape[2])
        worth[repeats[games, seats]] = -np.inf
        choices, pawn = (worth > -np.inf).sum(axis=1), picked(worth.T, whims)
        taken, moving = np.where(choices > 0, rows[games, pawn], -1), np.flatnonzero(choices)
        pawns[moving] = self.sent_to[taken[moving, None, None], columns[moving]]
        pawns[moving, seats[moving], pawn[moving]] = self.target[taken[moving]]
        pawns.sort(axis=2)
        return taken, choices

    def games_in_reach(self, wanted: int, first: Tally, players: int) -> int:
        """So many, or fewer if the first few games show that they would be too much work."""
        work = first.throws / (first.games or 1) * players * self.course.track.pieces_each**2
        return min(wanted, max(1, int(_MOST_WORK / work) // 100) * 100)

    def sample(self, games: int, seed: int, careless: Sequence[bool], show: Show = unseen) -> Tally:
        """The seats that are `careless` choose at random. Raises TooBig if a game does not end."""
        tally, random = Tally(games), np.random.default_rng([abs(seed), *map(int, careless)])
        for first in range(0, games, _BATCH):
            self._sample_batch(min(_BATCH, games - first), random, np.array(careless), tally, show)
        return tally

    def _sample_batch(self, games: int, random: np.random.Generator, careless: Flags, tally: Tally, show: Show) -> None:
        track, players, uses = self.course.track, len(careless), np.zeros(len(self.target) + 1)
        pawns = np.zeros((games, players, track.pieces_each), np.intp)
        counts = np.zeros((6, games), np.intp)
        home = np.array([self.course.is_home(Pawn(square)) for square in self.squares])
        earned, loops, asked = np.append(self.earned, 0), np.append(self.loops, 0), np.zeros(len(uses), np.intp)
        takes = seconds_for(self.rules)
        for row, squares in self.landings.items():
            asked[row] = not asking_squares(self.rules)[0].isdisjoint(squares[-1:])
        for _ in range(most_actions(self.rules, players)):
            seats, extra, tried, turns, seconds, looped = counts
            throws = self.ladder.searchsorted(random.random(len(pawns)), side="right")
            whims = np.where(careless[seats], random.random(len(pawns)), np.nan) if careless.any() else None
            before = pawns[np.arange(len(pawns)), seats]
            taken, choices = self.step(pawns, seats, throws, whims)
            after = pawns[np.arange(len(pawns)), seats]
            uses += np.bincount(taken % len(uses), minlength=len(uses))
            seconds += takes[Roll] + takes[MovePawn] * (choices > 1) + takes[Answer] * asked[taken]
            looped |= loops[taken]
            extra += earned[taken] + self.bonus[throws]
            won = home[after].all(axis=1)
            for seat in sorted(set(seats[won].tolist())):
                alike = won & (seats == seat)
                tally.add(Ending("win", (seat,)), (turns[alike] + 1).tolist(), seconds[alike].tolist())
            tally.chain_once += int(looped[won].sum())
            tried[((before != after) | ((before > 0) & ~home[before])).any(axis=1)] = track.enter_tries
            tried += extra == 0
            is_over = (extra == 0) & (tried >= track.enter_tries)
            extra -= extra > 0
            turns += is_over
            seats[is_over], tried[is_over] = (seats[is_over] + 1) % players, 0
            if won.all():
                break
            if won.any():
                pawns, counts = pawns[~won], counts[:, ~won]
                show(sum(tally.endings.values()) / (tally.games or 1))
        else:
            raise TooBig(msg("its games go on too long"))
        tally.throws += float(uses.sum())
        for row, squares in self.landings.items():
            for square in squares:
                tally.landings[0, square] += float(uses[row])
