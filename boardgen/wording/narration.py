"""A game told in plain words, from the engine's events."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Literal, assert_never

from boardgen.engine import events as e
from boardgen.model.dice import ToColor, WordFace, numbers_among
from boardgen.model.effects import GoTo, MoveAgain, Movement
from boardgen.model.track import Track
from boardgen.wording.effect_sentences import brief, way_of_jump
from boardgen.wording.phrases import capital
from boardgen.wording.words import Wording


def narrate(events: Iterable[e.Event], words: Wording, seats: Sequence[int]) -> Iterator[str]:
    """One short paragraph for each throw or turn spent waiting. `seats` holds each seat's place in `Game.tracks`."""
    narrator = Narrator(words, [words.game.tracks[track] for track in seats])
    if any(track.shared and track.shared.ring for track in words.game.tracks):
        yield words.say("play.own_numbers")
    paragraph: list[str] = []
    previous: e.Event | None = None
    for event in events:
        opens = isinstance(event, e.Waited | e.LaidJoker | e.Threw | e.Stalemate | e.Won | e.Lost)
        if opens and paragraph and not isinstance(previous, e.LaidJoker):
            yield " ".join(paragraph)
            paragraph = []
        if sentence := narrator.tell(event):
            paragraph.append(sentence)
        previous = event
    if paragraph:
        yield " ".join(paragraph)


class Narrator:
    """Tells one game, event by event. A seat that has no entry in `names`, or an empty one, goes by its number."""

    def __init__(self, words: Wording, tracks: Sequence[Track], names: Sequence[str] = ()) -> None:
        self.words, self.tracks = words, tracks
        self.names = {seat: name for seat, name in enumerate(names) if name}
        self.mover = 0
        self.movement: Movement | None = None
        """That of the square, card or throw that acted last."""
        self.walk: ToColor | None = None
        """The colour that was thrown."""
        self.rival = 0
        self.named: int | None = None
        """The subject of the last sentence, who need not be named again."""

    def tell(self, event: e.Event) -> str:
        words, mover = self.words, self.mover
        match event:
            case e.Waited(seat, why, square):
                return self.opening(why, seat, place=self.place(seat, square))
            case e.LaidJoker(seat, value):
                return self.opening("laid_joker", seat, n=value)
            case e.Threw(seat, (WordFace() as face,)):
                meaning, self.movement = self.tracks[seat].words.get(face), None
                self.walk = meaning if isinstance(meaning, ToColor) else None
                return self.opening("threw", seat, throw=words.face(self.tracks[seat], face), total=0)
            case e.Threw(seat, faces, joker):
                self.walk = None
                tell = self.about if joker else self.opening
                throw = " + ".join(map(str, faces)) + (f" = {sum(numbers_among(faces))}" if len(faces) > 1 else "")
                return tell("threw", seat, throw=throw, total=sum(numbers_among(faces)) + joker if joker else 0)
            case e.Stayed(square, why):
                return self.about(f"stayed.{why}", mover, place=self.place(mover, square))
            case e.Replaced(by):
                return self.aside(f"replaced.{by}")
            case e.Walked(_, square, steps, False, False) if self.walk and self.is_by_color():
                track, ahead = self.tracks[mover], steps > 0
                to = words.by_color(track, self.walk, square) if ahead else words.place(track, square, "to")
                if track.numbers:
                    to += f": {words.square(track, square)}"
                return self.said(words.say("young.play.moves", to=to), mover)
            case e.Walked(_, square, steps, bounced, stopped):
                how = "bounced" if bounced else "stopped" if stopped else "forward" if steps > 0 else "back"
                return self.about(f"walked.{how}", mover, n=abs(steps), to=self.place(mover, square, "to"))
            case e.Jumped(origin, square):
                return self.about("jumped", mover, way=self.way(origin, square), to=self.place(mover, square, "to"))
            case e.Acted(square, effects, how):
                self.movement = self.movement if how == "passed" else effects.movement
                return self.about("passed", mover, place=self.place(mover, square, "past")) if how == "passed" else ""
            case e.Answered(right):
                return self.about("answered", mover, right=right)
            case e.Drew(key, at):
                deck = words.game.decks[key]
                card = deck.cards[at]
                text = words.text(card.text) or words.brief(card.effects, self.tracks[mover])
                return self.about("drew", mover, deck=words.text(deck.name), text=text)
            case e.Paid():
                return self.payment(event)
            case e.GotJoker(seat, value):
                return self.about("got_joker", seat, n=value)
            case e.MustMiss(seat, turns):
                return self.about("must_miss", seat, n=turns)
            case e.EarnedThrows(seat, throws):
                return self.about("earned_throws", seat, n=throws)
            case e.LostThrows():
                return ""
            case e.Picked(square, among):
                return self.about("picked", mover, choice=among > 1, place=self.place(mover, square))
            case e.TookWay(square, ""):
                return self.about("straight_on", mover, place=self.place(mover, square))
            case e.TookWay(square, path, chosen):
                name = words.path_name(self.tracks[mover], path)
                return self.about("turned_off", mover, name=name, choice=chosen, place=self.place(mover, square))
            case e.Offered(square, effects, taken, can_pay):
                what = brief(words, replace(effects, optional=False), self.tracks[mover], square)
                return self.about(
                    f"offer.{'taken' if taken else 'declined' if can_pay else 'too_dear'}", mover, what=what
                )
            case e.TriesAgain(seat, left):
                return self.about("tries_again", seat, n=left)
            case e.CameHome(seat, count):
                return self.about("came_home", seat, n=count, all=self.tracks[seat].pieces_each)
            case e.Caught(seat, square) if self.tracks[seat].pieces_each > 1:
                return self.about("caught_pawn", seat, place=self.place(seat, square))
            case e.Freed(seat, square) if self.tracks[seat].pieces_each > 1:
                return self.about("freed_pawn", seat, place=self.place(seat, square))
            case e.Put(seat, square, origin=origin) if self.tracks[seat].pieces_each > 1:
                return self.about("put_pawn", seat, place=self.place(seat, origin), to=self.place(seat, square, "to"))
            case e.Caught(seat):
                return self.about("caught", seat)
            case e.Freed(seat, _, by):
                return self.about(f"freed.{by}", seat)
            case e.Met(others):
                return self.about("met", mover, others=[self.player(seat) for seat in dict.fromkeys(others)])
            case e.Put(seat, square, why):
                return self.about("put", seat, swap=why in ("swap", "leader"), to=self.place(seat, square, "to"))
            case e.Bet(seat, square, "hit"):
                return self.about("bet.hit", mover, other=self.player(seat))
            case e.Bet(seat, square, what):
                return self.about(f"bet.{what}", seat, n=words.spot(self.tracks[seat], square))
            case e.Lapped(seat, laps):
                return self.about("lapped", seat, n=laps)
            case e.Stalemate(rule):
                return self.aside(f"stalemate.{rule}")
            case e.Endless(squares):
                return self.aside("endless", numbers=squares)
            case e.Won(seat, others) if others:
                players = [self.player(each) for each in (seat, *others)]
                return words.say(f"young.play.{'all_won' if words.game.together else 'shared_win'}", players=players)
            case e.Won(seat):
                return self.opening("won", seat)
            case e.RivalMoved(_, square):
                return self.rivals_move(square)
            case e.Reshuffled(key):
                self.named = None
                return words.say("young.play.reshuffled", deck=key and capital(words.text(words.game.decks[key].name)))
            case e.Finished(seat):
                return self.said(words.say("young.play.finished"), seat)
            case e.Lost():
                return words.say("young.play.lost", rival=words.rival())
            case _:
                assert_never(event)

    def is_by_color(self) -> bool:
        """Whether the walk that comes next goes by what was thrown."""
        return self.movement is None or isinstance(self.movement, MoveAgain)

    def rivals_move(self, square: int) -> str:
        words, steps = self.words, square - self.rival
        assert words.game.rival
        self.rival, self.named, left = square, None, words.game.rival.length - square
        key = "young.play.rival" if steps else "young.play.rival_stays"
        return words.say(key, rival=words.rival(), n=abs(steps), back=steps < 0, left=left)

    def way(self, origin: int, square: int) -> str:
        """As the rule sheet words the jump."""
        if isinstance(self.movement, GoTo) and isinstance(self.movement.target, str):
            return "back" if self.movement.target == "start" else "on"
        return way_of_jump(self.words, square, [origin], self.tracks[self.mover])

    def payment(self, paid: e.Paid) -> str:
        amount = self.words.amount(paid.amount)
        if isinstance(paid.payer, str):
            assert isinstance(paid.payee, int)
            if topic := self.words.badge(paid.amount.counter):
                return self.about("badge", paid.payee, topic=topic)
            return self.about("took", paid.payee, amount=amount, pot=paid.payer == "pot")
        if not paid.amount.count:
            return self.about("cannot_pay", paid.payer)
        other = self.player(paid.payee) if isinstance(paid.payee, int) else ""
        short = paid.amount.count < paid.owed
        return self.about("paid", paid.payer, amount=amount, other=other, pot=paid.payee == "pot", short=short)

    def opening(self, key: str, seat: int, **values: object) -> str:
        self.mover, self.named = seat, None
        return self.about(key, seat, **values)

    def about(self, key: str, seat: int, /, **values: object) -> str:
        told = self.said(self.words.say(f"play.{key}", **values), seat)
        if values.get("other") or values.get("others"):  # the next sentence could be about either
            self.named = None
        return told

    def said(self, what: str, seat: int) -> str:
        """A sentence about a player. One that follows another about the same player leaves the subject out."""
        may_misgender = seat in self.names and bool(self.words.say("play.sentence", who="", what=""))  # by a pronoun
        who = "" if seat == self.named and not may_misgender else self.player(seat)
        self.named = seat
        return self.words.say("play.sentence", who=who, what=what)

    def aside(self, key: str, **values: object) -> str:
        return self.words.say(f"play.{key}", **values)

    def player(self, seat: int) -> str:
        if seat in self.names:
            return self.names[seat]
        track = self.tracks[seat]
        name = self.words.track_name(track) if len(self.words.game.tracks) > 1 else ""
        return self.words.say("play.player", n=seat + 1, side=self.words.text(track.played_by_one) or name)

    def place(self, seat: int, square: int, how: Literal["on", "to", "past"] = "on") -> str:
        track = self.tracks[seat]
        if square == 0:
            return self.words.say(f"play.start.{how}")
        if not track.numbers:
            return self.words.place(track, square, "the" if how == "past" else how)
        return self.words.say(f"play.square.{how}", n=square, name=self.words.text(track.square(square).name))
