"""What really occurs in a game, from the engine's events as its positions are played through. No survey has a part.

An occurrence is a name. `Walked` is such an event, `Walked.bounced` one with that field set, `Stayed.why=enter` one
with that value and `Put.laps<0` one with that sign. Names in small letters need more than one event, or the position.
"""

from dataclasses import fields
from itertools import product
from typing import Literal, get_args, get_origin

from boardgen.engine import events as e
from boardgen.engine.journey import walk_back
from boardgen.engine.match import Match
from boardgen.engine.meetings import obstacle
from boardgen.engine.rules import Rules
from boardgen.model.dice import ToColor, ToSquare
from boardgen.model.effects import Effects, GoTo, Move, MoveAgain

PARTICULARS = {
    *("seat", "seats", "square", "squares", "origin", "faces", "throw", "value", "deck", "card", "turns", "throws"),
    *("effects", "amount", "owed", "Lapped.laps", "path", "over", "among", "left", "count", "Won.others"),
}
"""Fields that say who, where or how much, and not which rule was at work."""
_FORBIDDEN = ("enter", "overshoot", "no_move", *get_args(e.Obstacle))
_PLENTY = 4
"""Positions that differ only in counters, turns to miss or throws beyond so many are played once."""


def _telling(kind):
    return [each for each in fields(kind) if PARTICULARS.isdisjoint((each.name, f"{kind.__name__}.{each.name}"))]


def every_name():
    """All that the engine's kinds of event and of effect could show."""
    for kind in get_args(e.Event):
        yield kind.__name__
        for field in _telling(kind):
            name = f"{kind.__name__}.{field.name}"
            if field.type is int:
                yield from (f"{name}<0", f"{name}>0")
            elif field.type is bool:
                yield name
            else:
                options = [field.type] if get_origin(field.type) is Literal else get_args(field.type)
                assert options, f"say whether {name} is one of the PARTICULARS"
                yield from (f"{name}={value}" for each in options for value in get_args(each) or ["player"])
    yield from (f"Effects.{field.name}" for field in fields(Effects) if field.name not in ("where", "movement"))


_FIELDS = {kind: _telling(kind) for kind in get_args(e.Event)}


def _names(event):
    kind = type(event)
    yield kind.__name__
    for field in _FIELDS[kind]:
        name, value = f"{kind.__name__}.{field.name}", getattr(event, field.name)
        if field.type not in (int, bool):
            yield f"{name}={value if isinstance(value, str) else 'player'}"
        elif value:
            yield name if field.type is bool else name + ("<0" if value < 0 else ">0")


def _effects(effects):
    for name in ("pay", "gain", "take_pot", "gain_joker", "miss_turns", "roll_again", "if_alone", "chain_never"):
        if getattr(effects, name):
            yield f"Effects.{name}"
    yield from (f"Effects.{name}" for name in ("may_bet", "may_take_bets", "rival_moves") if getattr(effects, name))
    match effects.movement:
        case GoTo(target):
            yield f"go_to {'square' if isinstance(target, int) else target}"
        case Move(steps):
            yield "move forward" if steps > 0 else "move back"
        case MoveAgain(direction):
            yield f"move_again {direction}"


class _Watched(Match):
    """Of several pieces, one that may not move leaves no event. This asks each for its reason."""

    reasons = frozenset()

    def movable(self):
        for piece in self.mover.pieces:
            if not piece.course.is_off(piece) and not piece.held:
                self.piece = piece
                self.reasons |= set(self._reasons(()))
        return super().movable()

    def _reasons(self, decided):
        journey = self.journey(decided)
        if journey.waits_for and len(decided) < 4:
            for action in self.rules.draws(journey.waits_for).actions:
                yield from self._reasons((*decided, action))
        elif journey.steps and isinstance(journey.steps[0], e.Stayed):
            yield journey.steps[0].why
        elif not journey.waits_for and not journey.loop and (why := obstacle(self, journey)):
            yield why


class Listing:
    """Plays from position to position, at every table that the game allows, up to `most` positions at each."""

    def __init__(self, game, most):
        self.game, self.rules, self.most = game, Rules(game), most
        self.names, self.is_whole = set(), True
        self.acted = set()
        """The track and the key of each square, throw and deck that has acted."""
        self._known, self._told = set(), set()
        tracks, counts = range(len(game.tracks)), range(game.min_players, game.max_players + 1)
        self._tables = [seats for players in counts for seats in product(tracks, repeat=players)]
        for seats in self._tables:
            self._play_all([self.rules.start(seats)])

    def loosen(self):
        """Goes on as the survey is allowed to: nobody runs out of counters or wins by them, and any pawns can stand at
        one time, with anyone to throw, wherever each has stood, with any joker or bet that has been on the table."""
        self.rules.goal, played = None, set()
        while self.is_whole and (openings := set(self._arrangements()) - played):
            played |= openings
            self._play_all(openings)

    def _arrangements(self):
        states = [state for state, _ in self._known]
        jokers = {joker for state in states for each in state.players for joker in (*each.hand, *state.pile)}
        players = {
            each._replace(miss=0, purse=(_PLENTY,) * len(each.purse)) for state in states for each in state.players
        }
        holders = {each.track for each in players if each.hand}
        players = {each._replace(hand=()) for each in players}
        betting = {state.players[seat].track for state in states for _, seat in state.bets}
        for seats in self._tables:
            seated = [(each.track, each.corner) for each in self.rules.start(seats).players]
            for first, *others in product(*([p for p in players if (p.track, p.corner) == seat] for seat in seated)):
                hand = tuple(sorted(jokers)) if first.track in holders else ()
                state = self.rules.position([first._replace(hand=hand), *others])
                yield state
                if others and first.track in betting and others[0].track == first.track:
                    yield state._replace(
                        bets=tuple((place, 1) for place in sorted(self.rules.courses[first.track].bets))
                    )

    def _play_all(self, openings):
        states = [(opening, False) for opening in openings]
        self._known.update((_alike(opening), False) for opening in openings)
        for state, is_extra in states:
            for events, after, again in self._throws((), state):
                pawns = tuple((each.track, each.pawns) for each in (*state.players, *after.players))
                if (key := (events, pawns, state.turn.extra, state.seat, is_extra)) not in self._told:
                    self._told.add(key)
                    self.names.update(_Throw(self, state, is_extra, events, after).names())
                if not after.ending and (alike := (_alike(after), again)) not in self._known:
                    self._known.add(alike)
                    states.append((after, again))
            if len(states) > self.most:
                self.is_whole = False
                return

    def _throws(self, events, state, depth=0):
        """Every way that one throw can go, with all its choices and chances, and whether an extra throw follows."""
        for action in Match(self.rules, state).options().actions:
            log = list(events)
            match = _Watched(self.rules, state, log)
            match.apply(action)
            self.names.update(f"Stayed.why={why}" for why in match.reasons)
            if match.throws or match.turns:
                yield tuple(log), match.state(), not match.turns and not isinstance(log[-1], e.TriesAgain)
            elif depth < 6:
                yield from self._throws(log, match.state(), depth + 1)
            else:
                self.is_whole = False


def _alike(state):
    players = tuple(
        each._replace(miss=min(each.miss, 2), purse=tuple(min(n, _PLENTY) for n in each.purse))
        for each in state.players
    )
    turn = state.turn._replace(extra=min(state.turn.extra, 2))
    return state._replace(players=players, turn=turn, pot=tuple(min(n, 1) for n in state.pot))


class _Throw:
    def __init__(self, listing, before, is_extra, events, after):
        self.is_extra = is_extra
        self.listing, self.before, self.events, self.after = listing, before, events, after
        self.course = listing.rules.courses[before.players[before.seat].track]
        pawns, picked = before.players[before.seat].pawns, [each.square for each in self.of(e.Picked)]
        self.track, self.pawn = self.course.track, next((each for each in pawns if each.square in picked), pawns[0])
        self.moves = [each for each in events if isinstance(each, e.Walked | e.Jumped)]

    def of(self, kind, **values):
        found = [each for each in self.events if isinstance(each, kind)]
        return [each for each in found if all(getattr(each, name) == value for name, value in values.items())]

    def names(self):
        for event in self.events:
            yield from _names(event)
            if isinstance(event, e.Acted):
                yield from _effects(event.effects)
        if self.of(e.Threw):
            checks = self._throwing() | self._moving() | self._company() | self._laps() | self._branching()
            checks |= self._faces() | self._topics()
            yield from (name for name, holds in checks.items() if holds)
            self._note_rules()

    def _note_rules(self):
        keys = [each.square for each in self.of(e.Acted) if each.how in ("landed", "passed")]
        keys += [each.square for each in self.of(e.Walked, stopped=True)]
        keys += [f"{'throws' if each.by == 'in_a_row' else each.by}.{each.throw}" for each in self.of(e.Replaced)]
        if entry := self._entry_that_acts():
            keys.append(f"throws.{entry}")
        self.listing.acted |= {(self.track.key, key) for key in keys}
        self.listing.acted |= {(None, f"deck.{each.deck}") for each in self.of(e.Drew)}

    def _entry_that_acts(self):
        entry = self.course.throw_entry(self.of(e.Threw)[0].faces)
        acts = entry and entry[1].effects and len(self.of(e.Acted, how="throw")) > len(self.of(e.Replaced))
        return entry[0] if acts else None

    def _throwing(self):
        track, faces = self.track, self.of(e.Threw)[0].faces
        entry, ends_run = self.course.throw_entry(faces), self.of(e.Replaced, by="in_a_row")
        forfeited = entry and self.of(e.Caught) and not self._entry_that_acts() and not ends_run
        earned = sum(each.throws for each in self.of(e.EarnedThrows))
        lost = self.of(e.LostThrows) and not ends_run
        stayed = any(each.why in _FORBIDDEN for each in self.of(e.Stayed))
        return {
            "other dice": any(first <= self._on_the_main_way(self.pawn.square) for first in track.dice_from),
            "throws add up": earned + self.before.turn.extra > 1 and earned and not ends_run,
            "an extra throw earns another": self.is_extra and earned,
            "stuck loses throws": (lost and self.of(e.Caught)) or (forfeited and entry[1].effects.roll_again),
            "missing loses throws": lost and not self.of(e.Caught) and self.of(e.MustMiss, seat=self.before.seat),
            "stuck loses a throw's counters": forfeited and (entry[1].effects.pay or entry[1].effects.gain),
            "a throw acts without a move": self._entry_that_acts() and stayed and not self.moves,
            "fits several openings": sum(each.matches(faces) for each in (*track.first_throw, *track.from_start)) > 1,
            "fits several throws": sum(each.matches(faces) for each in track.throws) > 1,
        }

    def _topics(self):
        badges = {badge.key for badge in self.listing.game.badges}
        taken = {each.amount.counter for each in self.of(e.Paid, payer="bank")}
        return {
            "asks a topic": any(getattr(each.effects.movement, "topic", None) for each in self.of(e.Acted)),
            "earns a badge": taken & badges,
            "takes from the bank": taken - badges,
            "wins by badges": taken & badges and self.of(e.Won),
        }

    def _faces(self):
        track, route, face = self.track, self.course.route, self.of(e.Threw)[0].faces[0]
        word, by_throw, steps = track.words.get(face), True, []
        for event in self.events:
            if isinstance(event, e.Acted) and event.how != "passed":
                by_throw = isinstance(event.effects.movement, MoveAgain)
            elif by_throw and isinstance(event, e.Walked | e.Jumped | e.Stayed):
                steps.append(event)
        walks = [each for each in steps if isinstance(each, e.Walked)] if isinstance(word, ToColor) else []
        jumps = [each for each in steps if isinstance(each, e.Jumped)]
        too_far = any(isinstance(each, e.Stayed) and each.why == "overshoot" for each in steps)
        passed = [each.over or range(each.origin + 1, each.square + 1) for each in walks if each.square == route.finish]
        ran_out = any([track.colors.get(n) for n in each].count(word.color) < word.times for each in passed)
        return {
            "shows a colour": isinstance(word, ToColor),
            "shows a picture": isinstance(word, ToSquare),
            "walks by a colour": walks,
            "jumps by a picture": jumps,
            "a picture leads back": any(route.gap(each.origin, each.square) < 0 for each in jumps),
            "a colour runs out": ran_out,
            "a colour runs out, exactly": too_far and isinstance(word, ToColor),
            "a word moves the rival": self.of(e.RivalMoved, instead=True) and not isinstance(face, int),
            "a number moves the rival": self.of(e.RivalMoved, instead=True) and isinstance(face, int),
            "shares a win": any(each.others for each in self.of(e.Won)),
        }

    def _moving(self):
        track, route = self.track, self.course.route
        steps = [each for each in self.events if isinstance(each, e.Step) and getattr(each, "how", "") != "passed"]
        steps = [each for each in steps if not isinstance(each, e.TookWay | e.Offered)]
        around = list(zip([None, *steps], steps, [*steps[1:], None], strict=False))
        arrivals = [
            (
                cause if isinstance(cause, e.Acted) else None,
                move,
                isinstance(then, e.Acted) and then.how == "landed",
                then,
            )
            for cause, move, then in around
            if move in self.moves
        ]
        jumped = [
            square
            for each in self.of(e.Jumped)
            for number, square in track.squares.items()
            if track.ring or route.progress[each.origin] < route.progress[number] < route.progress[each.square]
        ]
        return {
            "chain": any(cause and acts for cause, _, acts, _ in arrivals),
            "chain cut": any(
                cause
                and not acts
                and track.square(move.square).effects
                and not self.of(e.Won)
                and not self.of(e.Offered, square=move.square, taken=False)
                and not isinstance(then, e.Stayed)
                and (track.chain == "never" or cause.square not in track.square(move.square).sent_by)
                for cause, move, acts, then in arrivals
            ),
            "sent by": any(
                cause and acts and cause.square in track.square(m.square).sent_by for cause, m, acts, _ in arrivals
            ),
            "acts again": any(acts and move.square == self.pawn.square for _, move, acts, _ in arrivals),
            "acts after a bounce": any(acts and getattr(move, "bounced", False) for _, move, acts, _ in arrivals),
            "onward goes back": any(
                cause and cause.effects.movement == MoveAgain("onward") and move.steps < 0
                for cause, move, _, _ in arrivals
            ),
            "too high wins": any(
                walk.square == route.finish and walk.steps > (len(walk.over) or walk.square - walk.origin)
                for walk in self.of(e.Walked)
            ),
            "moves on": len(self.moves) > 1,
            "finishes": any(each.square in (route.finish, *track.home) for each in (*self.moves, *self.of(e.Put))),
            "jumps over a stop": any(square.stop for square in jumped),
            "jumps over passing": any(square.passing for square in jumped),
        }

    def _company(self):
        courses, mover = self.listing.rules.courses, self.before.seat
        end = self.moves[-1].square if self.moves else None
        rivals = [
            each
            for seat, each in enumerate(self.before.players)
            if seat != mover and courses[each.track] is self.course
        ]
        puts = [(put, courses[self.before.players[put.seat].track]) for put in self.of(e.Put) if put.why != "leader"]
        company = end not in (None, self.pawn.square) and self._is_taken(end, rivals)
        spared = (
            company
            and not self.of(e.CameHome)
            and not (self.of(e.Met, crossing=False) or self.of(e.Put, why="leader") or self.of(e.Won))
        )
        on_start = self._is_taken(self.track.start, rivals)
        blocked_from_start = on_start and self.of(e.Stayed, why="blocked")
        crossing = self.of(e.Met, crossing=True)
        held = [seat for met in crossing for seat in met.seats if self.before.players[seat].pawns[0].held]
        stuck = {*held, *(each.seat for each in self.of(e.Caught))} - {
            each.seat for each in self.of(e.Freed, by="rescue")
        }
        offers = [each.effects.may_bet for each in self.of(e.Acted) if each.effects.may_bet]
        return {
            "nothing comes of a meeting": spared and not (end == self.track.start and self.track.meet == "bump"),
            "meets on the start": (company and end == self.track.start) or blocked_from_start,
            "meets on its track": self.of(e.Met, crossing=False),
            "put on a rule": any(c.track.square(put.square).effects and put.why != "rescue" for put, c in puts),
            "swapped ahead": not self.track.ring
            and any(put.why == "swap" and c.route.gap(put.origin, put.square) > 0 for put, c in puts),
            "put on the finish": any(put.square == course.route.finish for put, course in puts),
            "toll while stuck": crossing and stuck,
            "toll frees": crossing and any(put.seat in stuck and put.why == "meeting" for put, _ in puts),
            "several at a toll": any(len(met.seats) > 1 for met in crossing),
            "leader on a ring": self.of(e.Put, why="leader") and self.track.ring,
            "several leaders": self.of(e.Put, why="leader") and len({each.pawns for each in rivals}) < len(rivals),
            "pays short": any(each.amount.count < each.owed for each in self.of(e.Paid)),
            "pays a fee": self.of(e.Bet, what="laid") and any(offer.fee and not offer.free for offer in offers[-1:]),
            "wins in another's turn": any(each.seat != mover for each in self.of(e.Won))
            and not self.listing.rules.plays_on,
            "takes a laid joker": self.of(e.GotJoker) and not self.listing.game.joker_pile,
        }

    def _laps(self):
        courses, laps = self.listing.rules.courses, self.listing.rules.counts_laps
        pawns = [(courses[each.track].route, each.pawns) for each in self.after.players]
        sent = [each for each in self.of(e.Put) if each.why != "leader"]
        home = [
            each.seat for each in sent if each.why in ("bump", "meeting") and each.square == pawns[each.seat][0].start
        ]
        home += [self.before.seat for each in self.of(e.Acted) if each.effects.movement == GoTo("start")]
        on_start = [pawn for seat in home for pawn in pawns[seat][1] if pawn.square == pawns[seat][0].start]
        on_start = [pawn for pawn in on_start if pawn.wraps < self.listing.game.win.count] if laps else []
        gap = self.course.route.gap
        targets = [(each.square, each.effects.movement) for each in self.of(e.Acted)]
        return {
            "owes a lap": any(route.laps_done(pawn.square, pawn.wraps) < 0 for route, all_ in pawns for pawn in all_),
            "sent back a lap": any(each.laps < 0 for each in sent),
            "sent on a lap": any(each.laps > 0 for each in sent),
            "keeps laps on the start": any(pawn.wraps > 0 for pawn in on_start),
            "jumps back in a lap": laps
            and any(
                isinstance(to, GoTo) and isinstance(to.target, int) and gap(at, to.target) < 0 for at, to in targets
            ),
        }

    def _is_taken(self, square, rivals):
        corners = self.course.corners
        place = corners[self.before.players[self.before.seat].corner][square]
        racing = [(each.corner, pawn) for each in rivals for pawn in each.pawns if not self.course.is_off(pawn)]
        return any(corners[corner][pawn.square] == place for corner, pawn in racing)

    def _on_the_main_way(self, square):
        return self._on_the_main_way(path.fork) if (path := self.track.path_of(square)) else square

    def _branching(self):
        track, route, courses = self.track, self.course.route, self.listing.rules.courses
        backed, forks = [], 0
        for walk in self.of(e.Walked) if track.paths else ():
            left = (walk.origin, *walk.over)[:-1]
            turn = left.index(track.length) if walk.bounced else len(left) * (walk.steps > 0)
            backed += [(track, square) for square in left[turn:]]
            forks += sum(len(route.ways(square, not at)) > 1 for at, square in enumerate(left[:turn]))
        for put in self.of(e.Put, why="meeting"):
            course = courses[self.before.players[put.seat].track]
            trail = [put.origin, *walk_back(course.route, put.origin, 0, 3)[0]]
            sides = [getattr(course.track.meet, side, None) for side in ("they", "mover")]
            penalties = [*sides, course.tolls.get(put.origin, {}).get(course.track.key)]
            if put.square in trail and any(each and isinstance(each.movement, Move) for each in penalties):
                backed += [(course.track, square) for square in trail[: trail.index(put.square) or put.floored]]
        taken = [path for path in track.paths for way in self.of(e.TookWay) if way.path == path.key]
        offers = [each.effects for each in self.of(e.Offered)]
        return {
            "turns off by choice": any(path.take == "by_choice" for path in taken),
            "turns off by landing": any(path.take == "by_landing" for path in taken),
            "a way is closed": forks > len(self.of(e.TookWay, chosen=True)),
            "three ways": any(len(route.ahead[way.square]) > 2 for way in self.of(e.TookWay)),
            "backs along a path": any(owner.path_of(square) for owner, square in backed),
            "backs past a join": any(path.join == square for owner, square in backed for path in owner.paths),
            "throws on a path": track.path_of(self.pawn.square),
            "an offer has a price": any(each.pay for each in offers),
            "two offers": len(offers) > 1 and any(each.effects is offers[-1] for each in track.throws.values()),
            "accepts throws": any(each.effects.roll_again for each in self.of(e.Offered, taken=True)),
            "chooses as it sets out": self.of(e.TookWay, chosen=True, square=self.pawn.square),
            "several pieces": track.pieces_each > 1,
            "leaves the start": self.pawn.square == track.start and self.moves,
        }
