"""What the page asks of the players at a moment: its buttons, and what each one means."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, assert_never

from boardgen.engine.actions import (
    Action,
    Answer,
    DrawCard,
    LayBet,
    LayJoker,
    MovePawn,
    Pass,
    Roll,
    TakeBet,
    TakeOffer,
    TakeWay,
    Wait,
)
from boardgen.engine.events import Jumped, Walked
from boardgen.engine.journey import Choice
from boardgen.engine.match import Match
from boardgen.engine.rules import Rules
from boardgen.model.dice import Face
from boardgen.model.effects import Draw
from boardgen.model.questions import LETTERS
from boardgen.model.track import Track
from boardgen.preview.playing.at_table.moment import Moment, Posed, played
from boardgen.preview.playing.at_table.screen_pieces import face_tile, formula_view, question_card
from boardgen.preview.views import Json
from boardgen.sheets.cards.card_contents import answer_words
from boardgen.sheets.context import Context
from boardgen.wording.phrases import capital

Meaning = Action | Posed | Literal["chance", "go on"]
"""An action for the engine, the question as it is to be shown next, a throw or card by chance, or nothing."""


@dataclass(frozen=True)
class Prompt:
    """With the kind `auto` nobody is asked, and the page goes on by itself."""

    kind: str
    seat: int
    options: Sequence[tuple[Json, Meaning]] = ()
    more: Json = field(default_factory=dict)

    def view(self) -> Json:
        return {"kind": self.kind, "seat": self.seat, "options": [view for view, _ in self.options], **self.more}


def prompt(ctx: Context, rules: Rules, moment: Moment, is_computer: bool, own_dice: bool) -> Prompt:
    if moment.posed:
        return _question(ctx, moment.posed)
    match = Match(rules, moment.state)
    seat, track, actions = match.mover.number, match.mover.course.track, match.options().actions
    if match.ending:
        return Prompt("over", seat)
    if is_computer or match.phase == "wait" or (match.phase == "bets" and len(actions) == 1):
        return Prompt("auto", seat)
    family = min(ctx.words.families) if len(ctx.words.families) == 1 else "dice"
    if match.phase == "throw" and own_dice:
        dice = track.dice_at(match.piece.square)
        faces = [
            {"picture": face_tile(ctx, track, dice, face), "name": ctx.words.face_label(track, face)}
            for face in possible_faces(match)
        ]
        return Prompt("own_dice", seat, (), {"count": dice.count, "faces": faces})
    if match.phase == "throw":
        return Prompt("throw", seat, [({"kind": "throw", "with": family}, "chance")])
    if match.phase == "card":
        draw = match.journey().waits_for
        assert isinstance(draw, Draw)
        deck = capital(ctx.words.text(ctx.game.decks[draw.deck].name))
        return Prompt("card", seat, [({"kind": "draw", "name": deck}, "chance")])
    options = [(_option(ctx, moment, match, action) | {"with": family}, action) for action in actions]
    return Prompt("offer" if match.phase == "bonus" else match.phase, seat, options, _terms(ctx, match))


def possible_faces(match: Match) -> list[Face]:
    """What one real die can show. Of a pile that is drawn through, only the cards that are left."""
    dice = match.mover.course.track.dice_at(match.piece.square)
    if not match.pile_to_draw():
        return list(dict.fromkeys(dice.faces))
    return [action.faces[0] for action in match.options().actions if isinstance(action, Roll)]


def _option(ctx: Context, moment: Moment, match: Match, action: Action) -> Json:
    """`at` is the square to tap for it, and `to` the one that it leads to."""
    track = match.mover.course.track
    match action:
        case LayJoker(value):
            return {"kind": "joker", "value": value}
        case TakeOffer(taken):
            return {"kind": "yes" if taken else "no"}
        case LayBet(square) | TakeBet(square):
            kind = "lay_bet" if isinstance(action, LayBet) else "take_bet"
            return {"kind": kind, "at": square, "square": _called(ctx, track, square)}
        case MovePawn(square):
            to = _landing(match.rules, moment, action)
            goal = None if to is None else _called(ctx, track, to)
            return {"kind": "pawn", "at": square, "to": to, "square": _called(ctx, track, square), "goal": goal}
        case TakeWay(path):
            fork = match.journey().waits_for
            assert isinstance(fork, Choice)
            side = next((each for each in track.paths if each.key == path), None)
            first = side.squares[0] if side else match.mover.course.route.ahead[fork.square][0]
            to = _landing(match.rules, moment, action)
            name, goal = path and ctx.words.path_name(track, path), None if to is None else _called(ctx, track, to)
            return {
                "kind": "path" if side else "straight",
                "at": first if to is None else to,
                "name": name,
                "goal": goal,
            }
        case Pass() | Roll():
            return {"kind": "throw" if match.phase == "joker" else "done"}
        case Wait() | Answer() | DrawCard():
            raise AssertionError(f"{action} has a prompt of its own")
        case _:
            assert_never(action)


def _landing(rules: Rules, moment: Moment, action: Action) -> int | None:
    """Where the pawn would first come down, unless there is more to choose before that."""
    _, events, _ = played(rules, moment, action)
    return next((event.square for event in events if isinstance(event, Walked | Jumped)), None)


def _called(ctx: Context, track: Track, square: int) -> str:
    return ctx.words.say("board.start") if square == 0 else ctx.words.square(track, square)


def _terms(ctx: Context, match: Match) -> Json:
    """What an offer would do, or what a bet costs."""
    course, words = match.mover.course, ctx.words
    if match.phase == "bets" and match.may_bet and course.track.bets:
        stake = course.track.bets.stake
        fee = 0 if match.may_bet.free else match.may_bet.fee
        return {"cost": words.amount(replace(stake, count=stake.count + fee))}
    if match.phase == "bonus" and (entry := course.throw_entry(match.faces)):
        return {"terms": words.sentences(replace(entry[1].effects, optional=False), course.track)}
    if match.phase == "offer" and isinstance(choice := match.journey().waits_for, Choice) and choice.offer:
        return {"terms": words.sentences(replace(choice.offer, optional=False), course.track, choice.square)}
    return {}


def _question(ctx: Context, posed: Posed) -> Prompt:
    """Until it is open, nothing here depends on what the answer is."""
    question, text = posed.question, ctx.words.text
    card: Json = {
        "picture": question_card(ctx, question),
        "words": text(question.question),
        "choices": [
            {"letter": letter, **_lettered(ctx, text(each))}
            for letter, each in zip(LETTERS, question.choices, strict=False)
        ],
    }
    opened = replace(posed, is_open=True)
    if not posed.is_open and question.right:
        picks: list[tuple[Json, Meaning]] = [
            ({"kind": "choice"}, replace(opened, picked=at)) for at in range(len(question.choices))
        ]
        return Prompt("choose", posed.seat, picks, {"card": card})
    if not posed.is_open and question.answer:
        return Prompt("question", posed.seat, [({"kind": "reveal"}, opened)], {"card": card})
    if posed.picked is not None:
        is_right = posed.picked in question.right
        card |= {"right": question.right, "picked": posed.picked, "spoken": answer_words(ctx, question, ", ")}
        return Prompt(
            "right" if is_right else "wrong", posed.seat, [({"kind": "on"}, Answer(is_right))], {"card": card}
        )
    if question.answer:
        card |= {"answer": _lettered(ctx, text(question.answer)), "spoken": text(question.answer)}
    elif not posed.on_card:
        return Prompt("speak", posed.seat, [({"kind": "on"}, "go on")], {"card": card})
    verdicts: list[tuple[Json, Meaning]] = [({"kind": "right"}, Answer(True)), ({"kind": "wrong"}, Answer(False))]
    return Prompt("judge", posed.seat, verdicts, {"card": card})


def _lettered(ctx: Context, words: str) -> Json:
    return {"words": words, "formula": formula_view(ctx, words)}
