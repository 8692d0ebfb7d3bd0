"""The words under a worked example: its throw, told to the player who makes it."""

from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from boardgen.engine import events as e
from boardgen.model.dice import WordFace, is_pyramid, numbers_among
from boardgen.model.effects import MoveAgain
from boardgen.survey.examples import Example
from boardgen.wording.effect_sentences import brief, toll_payers
from boardgen.wording.shared_squares import first_square
from boardgen.wording.words import Wording

_YOU, _OTHER = 0, 1


class Caption(NamedTuple):
    title: str
    side: str
    """Who plays the throw, in a game with several tracks."""
    sentences: tuple[tuple[str, str], ...]
    """Each with its label, which names what acts, or is empty."""


def caption(words: Wording, example: Example) -> Caption | None:
    """None if something happens that a caption has no words for."""
    teller = _Teller(words, example)
    teller.set_scene()
    if not all(teller.tell(event) for event in example.events):
        return None
    track = example.tracks[_YOU]
    side = words.track_name(track) if len(words.game.tracks) > 1 else ""
    if side and track.played_by:
        side = words.say("rules.heading.for", who=words.text(track.played_by))
    return Caption(words.say(f"examples.title.{example.topic.key}"), side, teller.sentences())


@dataclass
class _Sentence:
    seat: int | None
    """Its subject. Without one, its only clause is a whole sentence."""
    label: str = ""
    clauses: list[str] = field(default_factory=list)
    side: str = ""
    """Says who the other player is, where that is someone from another track."""


class _Teller:
    """Joins what one player does on one square into one sentence."""

    def __init__(self, words: Wording, example: Example) -> None:
        self.words, self.example, self.track = words, example, example.tracks[_YOU]
        self.told: list[_Sentence] = []
        self.label: str | None = None
        """Set when the next clause must begin a sentence."""
        self.acted: e.Acted | None = None
        self.has_own_company = len(example.before.players[_YOU].pawns) > 1
        self.accepted = False
        """Whether what acts next is an offer that was taken."""
        self.is_betting = False
        self.squares = [player.pawns[0].square for player in example.before.players]
        self.moves_left = sum(isinstance(event, e.Walked | e.Jumped) for event in example.events)

    def sentences(self) -> tuple[tuple[str, str], ...]:
        say, phrases = self.words.say, self.words.phrases

        def text(sentence: _Sentence) -> str:
            what = phrases.in_turn(sentence.clauses)
            if sentence.seat is not None:
                what = say(
                    "examples.other.subject" if sentence.seat else "examples.you.subject", what=what, side=sentence.side
                )
            return phrases.unbroken(self.words.capital(what))

        return tuple((each.label and say("rules.label", words=each.label), text(each)) for each in self.told)

    def set_scene(self) -> None:
        before, words = self.example.before, self.words
        if self.track.shared:
            self.set_scene_by_distances()
            return
        if self.example.play.is_the_rivals and len(self.example.events) == 2:
            return
        for place, _ in before.bets:
            self.clause(_OTHER, "bet", n=words.spot(self.track, words.game.board.places[place].squares[self.track.key]))
        for seat in (_OTHER, _YOU) if len(before.players) > 1 and not before.bets else (_YOU,):
            pawn, track = before.players[seat].pawns[0], self.example.tracks[seat]
            how = "stuck" if pawn.held else "has_pawn" if track.pieces_each > 1 else "stands"
            if seat == _OTHER and len(before.players[seat].pawns) > 1:
                self.company_ahead()
                continue
            self.clause(seat, how, at=self.place(seat, pawn.square, "on"))
            if track is not self.track:
                self.told[-1].side = f" ({words.text(track.played_by_one) or words.track_name(track)})"
        if self.has_own_company:
            self.company_ahead()

    def set_scene_by_distances(self) -> None:
        """The squares of a shared board have no numbers that all players agree on."""
        play, pawn = self.example.play, self.example.before.players[_YOU].pawns[0]
        self.company_ahead()
        too_far = any(stay.why == "overshoot" for stay in play.all(e.Stayed))
        if play.comes_home and not any(walk.bounced for walk in play.all(e.Walked)):
            nearest = min(self.track.home, default=self.track.length)
            self.aside("from_home", n=play.route.gap(pawn.square, nearest), squares=False)
        elif pawn.square != self.track.length and (too_far or any(walk.bounced for walk in play.all(e.Walked))):
            self.aside("from_home", n=play.route.gap(pawn.square, self.track.length), squares=bool(self.track.home))
        if pawn.held or pawn.square == self.track.start:
            self.clause(_YOU, "stuck" if pawn.held else "has_pawn", at=self.place(_YOU, pawn.square, "on"))

    def company_ahead(self) -> None:
        you, *others = self.example.before.players
        side, pawns = (others[0], others[0].pawns) if others else (you, you.pawns[1:])
        if not pawns:
            return
        route = self.example.route
        place = self.words.game.board.corners[self.track.key][side.corner].places[pawns[0].square]
        gaps = (route.gap(self.squares[_YOU], square) for square, each in route.places.items() if each is place)
        if steps := next((gap for gap in gaps if gap > 0), None):
            self.aside("ahead", n=steps, own=side is you, pawns=len(pawns))

    def tell(self, event: e.Event) -> bool:
        """Whether there are words for it."""
        match event:
            case e.LaidJoker(_, value):
                self.clause(_YOU, "joker", n=value)
            case e.Threw(_, (WordFace() as face,)):
                self.clause(_YOU, "throws", throw=self.words.face(self.track, face))
                self.label = ""
            case e.RivalMoved(steps, square) if steps > 0 and square == self.example.before.rival + steps:
                rival = self.words.rival()
                told = self.words.say("young.play.rival", rival=rival, n=steps, back=False, left=0)
                told = self.words.say("young.faces.rival", rival=rival) if event.instead else told
                self.told.append(_Sentence(None, self.label or "", [told]))
                self.label = None
            case e.Finished(0):
                self.aside("home")
            case e.Reshuffled():
                pass
            case e.Threw(_, faces):
                shown = [sum(numbers_among(faces))] if is_pyramid(self.track.dice) else faces
                self.clause(_YOU, "throws", throw="\u00a0+\u00a0".join(map(str, shown)))
                self.label = ""
            case e.Walked() | e.Jumped():
                self.move(event)
            case e.Stayed(_, "own" | "protected" | "blockade" as why):
                self.cannot_move(why)
            case e.Stayed(_, "overshoot" | "blocked" as why) if self.track.shared or self.track.pieces_each > 1:
                self.cannot_move(why)
            case e.Picked() | e.CameHome():
                pass
            case e.TookWay(square, ""):
                self.clause(_YOU, "straight_on", at=self.place(_YOU, square, "on"))
            case e.TookWay(square, path, chosen):
                name = self.words.path_name(self.track, path)
                self.clause(_YOU, "turns_off", name=name, choice=chosen, at=self.place(_YOU, square, "on"))
                self.label = ""
            case e.Offered(taken=True):
                self.accepted = True
            case e.Offered():
                self.decline(event)
            case e.Stayed(square, "overshoot" | "blocked" | "once" as why):
                self.aside(why, at=self.place(_YOU, square, "on"))
            case e.Replaced(by):
                self.label = self.words.say(f"examples.label.{by}")
            case e.Acted():
                self.act(event)
            case e.Answered(right):
                self.clause(_YOU, "right" if right else "wrong")
            case e.Drew():
                self.clause(_YOU, "draws")
            case e.Bet(0, square, "laid") if self.track.bets:
                self.label, self.is_betting = self.label or "", True
                self.clause(
                    _YOU, "bets", amount=self.words.amount(self.track.bets.stake), at=self.place(_YOU, square, "on")
                )
            case e.Paid(0, _, amount) if self.is_betting:
                self.clause(_YOU, "pays_fee", amount=self.words.amount(amount))
            case e.Paid(int(payer), payee, amount):
                self.clause(
                    payer, "pays_player" if isinstance(payee, int) else "pays", amount=self.words.amount(amount)
                )
            case e.Paid("bank", 0, amount):
                self.clause(_YOU, "takes", amount=self.words.amount(amount))
            case e.GotJoker(0):
                self.clause(_YOU, "takes_joker")
            case e.MustMiss(seat, turns):
                self.clause(seat, "misses", n=turns)
            case e.EarnedThrows(0) if self.example.play.all(e.Won):
                pass
            case e.EarnedThrows(0, throws):
                self.clause(_YOU, "again", n=throws)
            case e.Caught(0):
                self.clause(_YOU, "caught")
            case e.Freed(0, _, "rescue"):
                return False
            case e.Freed(seat, _, "rescue" | "throw"):
                self.clause(seat, "freed")
            case e.Put(0, origin=origin) if origin != self.squares[_YOU] or self.has_own_company:
                return False
            case e.Put():
                self.put(event)
            case e.Lapped(0):
                self.clause(_YOU, "lap")
            case e.Won(0):
                self.clause(_YOU, "wins")
            case e.Met(seats, crossing=True) if _YOU in seats:
                return False
            case e.Met(_, square, crossing=True) if square != self.squares[_OTHER] and self.track.numbers:
                self.aside("same_place", n=square, theirs=self.squares[_OTHER])
            case e.Met() | e.Bet(what="hit"):
                self.label = self.label or ""
            case _:
                return False
        return True

    def cannot_move(self, why: str) -> None:
        self.aside(f"cannot_{why}")
        if self.track.pieces_each > 1:
            self.aside("other_pawn")

    def decline(self, offer: e.Offered) -> None:
        square = self.track.square(offer.square)
        is_the_squares = offer.effects is square.effects or offer.effects is square.passing
        self.label = self.name_of(offer.square) if is_the_squares else ""
        what = brief(self.words, replace(offer.effects, optional=False), self.track, offer.square)
        self.clause(_YOU, "declines", what=what)
        if self.example.play.waits_for_toll(offer) and not self.example.play.all(e.Met):
            self.aside("waits", who=toll_payers(self.words, self.track, [offer.square]))

    def put(self, put: e.Put) -> None:
        track = self.example.tracks[put.seat]
        if put.seat == _YOU or track.pieces_each == 1:
            self.goes(put.seat, put.square)
        elif put.why == "bump":
            self.aside("captured")
        else:
            self.aside("their_pawn", to=self.place(put.seat, put.square, "to"))
        if track.square(put.square).effects:
            self.idle(put.square)

    def idle(self, square: int) -> None:
        self.aside("idle_here" if self.track.shared or not self.track.numbers else "idle", n=square)

    def move(self, move: e.Walked | e.Jumped) -> None:
        to = self.place(_YOU, move.square, "to")
        if isinstance(move, e.Jumped) and move.origin == self.track.start and self.track.pieces_each > 1:
            self.clause(_YOU, "brings_out", to=to)
        elif isinstance(move, e.Jumped) or (move.floored and not move.bounced):
            self.goes(_YOU, move.square)
        elif move.bounced:
            last = self.track.length
            forth = (move.origin, *move.over).index(last) if move.over else last - move.origin
            how = "bounces_home" if self.track.shared else "bounces"
            self.clause(_YOU, how, forth=forth, last=self.words.spot(self.track, last), back=move.steps - forth, to=to)
        elif move.stopped:
            self.clause(_YOU, "stops", at=self.place(_YOU, move.square, "on"))
        elif walk := self.example.play.color_of(move):
            ahead = move.steps > 0
            self.clause(
                _YOU,
                "goes" if ahead else "goes_back",
                to=self.words.by_color(self.track, walk, move.square) if ahead else to,
            )
        elif self.track.shared:
            self.clause(_YOU, "steps", n=abs(move.steps), back=move.steps < 0)
        elif (fork := self.example.play.fork_behind(move)) is not None:
            self.clause(_YOU, "back_past_fork", n=-move.steps, at=self.place(_YOU, fork, "on"), to=to)
        elif move.steps > 0 and any(way.square in move.over[:-1] for way in self.example.play.all(e.TookWay)):
            self.clause(_YOU, "in_all", n=move.steps, to=to)
        else:
            again = self.acted is not None and isinstance(self.acted.effects.movement, MoveAgain)
            self.clause(_YOU, "forward" if move.steps > 0 else "back", n=abs(move.steps), to=to, again=again)
        self.squares[_YOU] = move.square
        self.moves_left -= 1
        if not self.moves_left and self.example.play.ends_idle:
            self.idle(move.square)
        if not self.moves_left and self.example.play.comes_home:
            self.aside("home")

    def goes(self, seat: int, square: int) -> None:
        back = self.words.game.route(self.example.tracks[seat]).gap(self.squares[seat], square) < 0
        self.clause(seat, "goes_back" if back else "goes", to=self.place(seat, square, "to"))
        self.squares[seat] = square

    def act(self, acted: e.Acted) -> None:
        self.acted = acted
        name = self.name_of(acted.square)
        if acted.how == "landed":
            self.label = name
        elif acted.how == "passed":
            self.label = self.words.say("examples.label.passed", name=name)
        elif acted.how == "throw" and self.label is None:
            self.label = self.words.say("examples.label.throw")
        if self.accepted:
            self.clause(_YOU, "accepts")
            self.accepted = False

    def name_of(self, square: int) -> str:
        return next((group.name for group in self.words.groups(self.track) if square in group.numbers), "")

    def clause(self, seat: int, key: str, /, **values: object) -> None:
        if self.label is not None or not self.told or self.told[-1].seat != seat:
            self.told.append(_Sentence(seat, self.label or ""))
        self.label = None
        self.told[-1].clauses.append(self.words.say(f"examples.{'other' if seat else 'you'}.{key}", **values))

    def aside(self, key: str, **values: object) -> None:
        self.told.append(_Sentence(None, self.label or "", [self.words.say(f"examples.aside.{key}", **values)]))
        self.label = None

    def place(self, seat: int, square: int, how: Literal["on", "to"]) -> str:
        start = square == 0 or (square == self.example.tracks[seat].start and not self.example.tracks[seat].ring)
        if not self.example.tracks[seat].numbers:
            return self.words.place(self.example.tracks[seat], square, how)
        first = seat == _YOU and square == first_square(self.track)
        kind = "start" if start else "first" if first else "shown" if self.track.shared else "square"
        return self.words.say(f"examples.{kind}_{how}", n=square)
