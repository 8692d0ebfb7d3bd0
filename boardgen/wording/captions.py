"""The words under a worked example: its throw, told to the player who makes it."""

from dataclasses import dataclass, field

from boardgen.engine import events as e
from boardgen.model.effects import MoveAgain
from boardgen.survey.examples import Example
from boardgen.wording.phrases import capital
from boardgen.wording.words import Wording

_YOU, _OTHER = 0, 1


@dataclass(frozen=True)
class Caption:
    title: str
    side: str
    """Who plays the throw, in a game with several tracks."""
    sentences: tuple[tuple[str, str], ...]
    """Each with its label, which names what acts, or is empty."""

    def __str__(self) -> str:
        return " ".join(part for sentence in self.sentences for part in sentence if part)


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
        self.squares = [player.pawns[0].square for player in example.before.players]
        self.moves_left = sum(isinstance(event, e.Walked | e.Jumped) for event in example.events)

    def sentences(self) -> tuple[tuple[str, str], ...]:
        say, phrases = self.words.say, self.words.phrases

        def text(sentence: _Sentence) -> str:
            what = phrases.all(sentence.clauses)
            if sentence.seat is not None:
                what = say(
                    "examples.other.subject" if sentence.seat else "examples.you.subject", what=what, side=sentence.side
                )
            return phrases.unbroken(capital(what))

        return tuple((each.label and say("rules.label", words=each.label), text(each)) for each in self.told)

    def set_scene(self) -> None:
        before, words = self.example.before, self.words
        for place, _ in before.bets:
            self.clause(_OTHER, "bet", n=words.game.board.places[place].squares[self.track.key])
        for seat in (_OTHER, _YOU) if len(before.players) > 1 and not before.bets else (_YOU,):
            pawn, track = before.players[seat].pawns[0], self.example.tracks[seat]
            self.clause(seat, "stuck" if pawn.held else "stands", at=self.place(seat, pawn.square, "on"))
            if track is not self.track:
                self.told[-1].side = f" ({words.text(track.played_by_one) or words.track_name(track)})"

    def tell(self, event: e.Event) -> bool:
        """Whether there are words for it."""
        match event:
            case e.LaidJoker(_, value):
                self.clause(_YOU, "joker", n=value)
            case e.Threw(_, faces):
                self.clause(_YOU, "throws", throw="\u00a0+\u00a0".join(map(str, faces)))
                self.label = ""
            case e.Walked() | e.Jumped():
                self.move(event)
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
            case e.EarnedThrows(0, throws):
                self.clause(_YOU, "again", n=throws)
            case e.Caught(0):
                self.clause(_YOU, "caught")
            case e.Freed(seat, _, "rescue" | "throw"):
                self.clause(seat, "freed")
            case e.Put(seat, square):
                self.goes(seat, square)
                if self.example.tracks[seat].square(square).effects:
                    self.aside("idle", n=square)
            case e.Lapped(0):
                self.clause(_YOU, "lap")
            case e.Won(0):
                self.clause(_YOU, "wins")
            case e.Met(_, square, crossing=True) if square != self.squares[_OTHER]:
                self.aside("same_place", n=square, theirs=self.squares[_OTHER])
            case e.Met() | e.Bet(what="hit"):
                self.label = self.label or ""
            case _:
                return False
        return True

    def move(self, move: e.Walked | e.Jumped) -> None:
        to = self.place(_YOU, move.square, "to")
        if isinstance(move, e.Jumped) or (move.floored and not move.bounced):
            self.goes(_YOU, move.square)
        elif move.bounced:
            forth = self.words.game.route(self.track).gap(move.origin, self.track.length)
            self.clause(_YOU, "bounces", forth=forth, last=self.track.length, back=move.steps - forth, to=to)
        elif move.stopped:
            self.clause(_YOU, "stops", at=self.place(_YOU, move.square, "on"))
        else:
            again = self.acted is not None and isinstance(self.acted.effects.movement, MoveAgain)
            self.clause(_YOU, "forward" if move.steps > 0 else "back", n=abs(move.steps), to=to, again=again)
        self.squares[_YOU] = move.square
        self.moves_left -= 1
        if not self.moves_left and self.example.play.ends_idle:
            self.aside("idle", n=move.square)

    def goes(self, seat: int, square: int) -> None:
        back = self.words.game.route(self.example.tracks[seat]).gap(self.squares[seat], square) < 0
        self.clause(seat, "goes_back" if back else "goes", to=self.place(seat, square, "to"))
        self.squares[seat] = square

    def act(self, acted: e.Acted) -> None:
        self.acted = acted
        name = next((group.name for group in self.words.groups(self.track) if acted.square in group.numbers), "")
        if acted.how == "landed":
            self.label = name
        elif acted.how == "passed":
            self.label = self.words.say("examples.label.passed", name=name)
        elif acted.how == "throw" and self.label is None:
            self.label = self.words.say("examples.label.throw")

    def clause(self, seat: int, key: str, **values: object) -> None:
        if self.label is not None or not self.told or self.told[-1].seat != seat:
            self.told.append(_Sentence(seat, self.label or ""))
        self.label = None
        self.told[-1].clauses.append(self.words.say(f"examples.{'other' if seat else 'you'}.{key}", **values))

    def aside(self, key: str, **values: object) -> None:
        self.told.append(_Sentence(None, self.label or "", [self.words.say(f"examples.aside.{key}", **values)]))
        self.label = None

    def place(self, seat: int, square: int, how: str) -> str:
        start = square == 0 or (square == self.example.tracks[seat].start and not self.example.tracks[seat].ring)
        return self.words.say(f"examples.{'start' if start else 'square'}_{how}", n=square)
