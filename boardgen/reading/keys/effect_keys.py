"""The keys of effects, throws and penalties.

A new effect is one entry in EFFECTS, named like its field in `Effects`.
"""

from collections.abc import Callable
from dataclasses import replace
from itertools import chain
from typing import Any

from boardgen.messages import msg
from boardgen.model import limits
from boardgen.model.effects import NO_EFFECTS, Ask, BetOffer, Effects, Move, MoveAgain, Penalty, SwapWith, Trap
from boardgen.model.track import Streak, ThrowRule
from boardgen.reading import spelling
from boardgen.reading.advice import Advice
from boardgen.reading.complaints import Mistake, did_you_mean, listed_as_typed, shown
from boardgen.reading.syntax.nodes import Node, Scalar
from boardgen.reading.values.entries import Entry, Gap
from boardgen.reading.values.kinds import ListOf, Prose, Value, choice, flag, number
from boardgen.reading.values.known_keys import Key
from boardgen.reading.values.record import Made, Record
from boardgen.reading.values.scope import Scope
from boardgen.reading.values.user_keyed import UserKeyed

TEXT = Prose()
WORDS = {"type": ["string", "integer"]}
ANY_TEXT = {"type": ["string", "number"]}
BOOLEAN = {"type": "boolean"}
AMOUNT = Value(spelling.count, WORDS, "1", Scope.amount)


def throw_list(*, on_start: bool) -> ListOf:
    def check(scope: Scope, entry: Entry) -> Any:
        return [scope.throw(entry, throw, on_start=on_start) for throw in entry.value]

    item = Value(lambda text, key: spelling.throws(text), WORDS, "6", check)
    return ListOf(item, limits.ENTRIES, lambda text: [text], lambda _, got: tuple(dict.fromkeys(chain(*got))))


def switch(node: Scalar, key: str) -> dict[str, Node] | Gap | None:
    """`true` stands for all the defaults, and `false` for `none`."""
    on = spelling.as_flag(node.text)
    return None if on is None else {} if on else Gap.CLEARED


def _times(text: str, key: str) -> int:
    on = spelling.as_flag(text)
    unit = "(turn|throw|time|joker)"
    return spelling.number(text, key, 0, limits.TURNS, unit) if on is None else int(on)


def one_square(*words: str, finish: Callable[[Scope, Entry], Any] | None = None) -> Value:
    """A square of the main track or of a side path, or one of these words."""

    def parse(text: str, key: str) -> int | spelling.OnPath | str:
        word = spelling.plain(text).removeprefix("the ").removeprefix("square ")
        target = word if word in words else spelling.one_square(text)
        if target is None:
            advice = msg("Write a square's number, or {names}.", names=listed_as_typed(words))
            raise Mistake(
                msg("`{key}` cannot be {text}.", key=key, text=shown(text)), did_you_mean(text, words, advice)
            )
        return target

    shapes = [{"type": "integer", "minimum": 0}, {"enum": list(words)}, {"type": "string", "pattern": r"^\D+\d+$"}]
    return Value(parse, {"anyOf": shapes}, "12", finish)


def _steps(most: int) -> Value:
    def parse(text: str, key: str) -> int:
        words = spelling.plain(text).split()
        back = [word for word in words if word in ("back", "backward", "backwards")]
        rest = [word for word in words if word not in (*back, "forward", "forwards", "ahead")]
        steps = spelling.number(" ".join(rest) or text, key, -limits.SQUARES, limits.SQUARES, "(square|space|step)")
        steps = -abs(steps) if back else steps
        if steps > most:
            raise Mistake(
                msg("A meeting can only send a piece backwards."),
                Advice(msg("Write `{key}: -{steps}`.", key=key, steps=steps), -steps),
            )
        return steps

    shape = {"type": "integer", "minimum": -limits.SQUARES, "maximum": most}
    return Value(parse, shape, "-3", lambda scope, entry: Move(entry.value) if entry.value else None)


def make_effects(made: Made, **values: Any) -> Effects:
    """`optional` goes when nothing is left to offer, as after a variant has cleared the rest."""
    optional = values.pop("optional", False)
    effects = Effects(**values, where=made.movement_where)
    return replace(effects, optional=True) if optional and effects else effects


def warn_of_empty_offer(scope: Scope, entry: Entry, effects: Effects) -> None:
    optional = entry.value.entry("optional")
    if (
        optional
        and optional.value
        and not effects.optional
        and not scope.inherited(optional)
        and not scope.complaints.errors
    ):
        advice = msg("Put it beside the effects that may be turned down: `{{pay: 1, move: 3, optional: true}}`.")
        scope.complaints.warn("ignored", optional.where, msg("`optional` has no effects beside it to offer."), advice)


def effects_named(*names: str) -> list[Key]:
    return [EFFECTS[name] for name in names]


def effects_but(*names: str) -> list[Key]:
    return [key for name, key in EFFECTS.items() if name not in names]


def _add(*keys: Key) -> None:
    EFFECTS.update({key.name: key for key in keys})


TIMES = Value(_times, {"type": ["integer", "boolean"], "minimum": 0, "maximum": limits.TURNS}, "1")

TRAP = Record(
    "trap",
    msg("in a trap"),
    [
        Key("rescue", flag(), "Whether a piece that arrives frees the one that is held. Default: true."),
        Key("rescuer", choice("held", "free"), "Whether the rescuer is held in turn. Default: held."),
        Key("rescued", choice("stays", "swaps"), "Whether the freed piece goes to where the rescuer came from."),
        Key("fee", AMOUNT, "What the freed player pays for a rescue.", hints=("pay", "cost")),
        Key("turns", number(1, limits.TURNS, "turn"), "The piece is free after this many turns.", hints=("wait",)),
        Key(
            "throw",
            throw_list(on_start=False),
            "A throw, or a list, that frees the piece.",
            to="throws",
            hints=("roll",),
        ),
    ],
    lambda made, **values: Trap(**values),
    "{turns: 3}",
    short=switch,
    short_schema=BOOLEAN,
)

BET_OFFER = Record(
    "may_bet",
    msg("in `may_bet`"),
    [
        Key("free", number(0, limits.COUNTERS), "How many bets of this visit cost no fee."),
        Key("fee", number(0, limits.COUNTERS), "What each further bet costs, on top of its stake."),
    ],
    lambda made, **values: BetOffer(**values),
    "{free: 1, fee: 1}",
    short=switch,
    short_schema=BOOLEAN,
    finish=lambda scope, entry, offer: scope.needs("bets", entry, offer),
)

EFFECTS: dict[str, Key] = {}
_add(
    Key("pay", AMOUNT, "Pay the bank: `1`, or `2 token` where there are several counters.", hints=("lose", "cost")),
    Key("gain", AMOUNT, "Take counters from the bank.", hints=("get", "take", "earn", "collect", "receive")),
    Key("take_pot", flag(lambda scope, entry: scope.needs("pot", entry, entry.value)), "Take all that is in the pot."),
    Key(
        "gain_joker",
        Value(_times, TIMES.shape, "1", lambda scope, entry: scope.needs("jokers", entry, entry.value)),
        "Take this many jokers from the top of the pile.",
    ),
    Key("miss_turns", TIMES, "Miss this many turns.", hints=("skip", "skip_turns", "lose_turns", "wait", "miss")),
    Key("roll_again", TIMES, "Throw this many more times; true is 1.", hints=("throw_again", "extra_turn", "again")),
    Key(
        "rival_moves",
        number(
            -limits.RIVAL_SQUARES,
            limits.RIVAL_SQUARES,
            "(square|step)",
            lambda scope, entry: scope.needs("rival", entry, entry.value),
        ),
        "The rival goes this many steps; backwards if negative.",
    ),
    Key(
        "may_take_bets",
        flag(lambda scope, entry: scope.needs("bets", entry, entry.value)),
        "The player may bring their bets home.",
    ),
    Key("may_bet", BET_OFFER, "The player may lay bets: true, or `{free: 1, fee: 1}`."),
    Key(
        "go_to",
        one_square("start", "next", finish=Scope.go_to),
        "Jump to a square, to the `start`, or to the `next` square with the same name.",
        to="movement",
        hints=("jump", "jump_to", "move_to", "back_to", "to", "ladder", "snake"),
    ),
    Key(
        "move",
        _steps(limits.SQUARES),
        "Walk this many squares; backwards if negative.",
        to="movement",
        hints=("forward", "back", "go_back", "move_back", "advance", "steps"),
    ),
    Key(
        "move_again",
        choice("forward", "backward", "onward", finish=lambda scope, entry: MoveAgain(entry.value)),
        "Walk the throw's total again. `onward` is the way that the piece last walked.",
        to="movement",
    ),
    Key(
        "swap_with",
        choice("leader", finish=lambda scope, entry: SwapWith(entry.value)),
        "Change places with the piece that is furthest ahead.",
        to="movement",
        hints=("swap",),
    ),
    Key(
        "draw",
        Value(lambda text, key: text, {"type": "string"}, "chance", Scope.draw),
        "Draw a card from the deck with this name, and do what it says.",
        to="movement",
        hints=("card", "deck"),
    ),
    Key("trap", TRAP, "Hold the piece here: true, or the ways out.", to="movement", hints=("jail", "prison", "hold")),
    Key(
        "chain",
        choice("never", finish=lambda scope, entry: True),
        "`never`: the square that this sends the piece to does not act.",
        to="chain_never",
    ),
    Key("optional", flag(), "An offer: the player takes all of these effects, or none.", hints=("may", "offer")),
)
_IF_ALONE = effects_named("pay", "gain", "gain_joker", "miss_turns", "roll_again")
_add(
    Key(
        "if_alone",
        Record("if_alone", msg("in `if_alone`"), _IF_ALONE, make_effects, "{gain: 1}"),
        "Effects that act only while no other piece is here.",
    )
)
_ANSWER = Record("answer", msg("after an answer"), effects_but("trap", "draw"), make_effects, "{move: 2}")
ASK = Record(
    "ask",
    msg("in `ask`"),
    [
        Key("right", _ANSWER, "The effects of a right answer.", hints=("correct", "yes")),
        Key("wrong", _ANSWER, "The effects of a wrong answer.", hints=("incorrect", "no")),
        Key(
            "topic",
            Value(lambda text, key: text, ANY_TEXT, "Animals", Scope.topic),
            "The pile that the question is from.",
        ),
    ],
    lambda made, right=NO_EFFECTS, wrong=NO_EFFECTS, topic=None: Ask(right, wrong, topic=topic),
    "{right: {move: 2}, wrong: {move: -2}}",
    finish=Scope.with_badge,
    short=switch,
    short_schema=BOOLEAN,
)
_add(
    Key("ask", ASK, "Draw a question card: true, or what each answer does.", to="movement", hints=("question", "quiz"))
)

INSTEAD = Record("effects", msg("among these effects"), effects_but("trap"), make_effects, "{go_to: 12}")
"""Effects that take the place of a move, or of a square's own."""


def _streak(scope: Scope, entry: Entry, rule: ThrowRule) -> ThrowRule:
    warn_of_empty_offer(scope, entry, rule.effects)
    if len(list(entry.value.section("in_a_row").given())) > 1:
        message = msg("`in_a_row` can have only one entry, since it ends the turn.")
        scope.complaints.error(
            "bad-value", entry.value.entry("in_a_row").where, message, msg("Keep one; set others to `none`.")
        )
    return rule


def _throw_rule(made: Made, in_a_row: dict[int, Effects] | None = None, **values: Any) -> ThrowRule:
    return ThrowRule(make_effects(made, **values), next((Streak(*each) for each in (in_a_row or {}).items()), None))


THROW_RULE = Record(
    "throw",
    msg("in `throws`"),
    [
        *effects_named("roll_again", "pay", "gain", "rival_moves", "optional"),
        Key(
            "in_a_row",
            UserKeyed(
                lambda text: [spelling.number(text, "in_a_row", 2, limits.TURNS, "time")],
                INSTEAD,
                limits.ENTRIES,
                "{3: {go_to: start}}",
            ),
            "What happens in place of the move when this throw comes so many times running: `{3: {go_to: start}}`.",
        ),
    ],
    _throw_rule,
    "{roll_again: 1}",
    finish=_streak,
)

PENALTY = Record(
    "penalty",
    msg("in a meeting"),
    [
        Key("pay", AMOUNT, "What is paid to the other side."),
        EFFECTS["miss_turns"],
        Key(
            "go_to",
            one_square("start", finish=Scope.go_to),
            "Go to this square, or to the `start`. It sets off nothing.",
            to="movement",
        ),
        Key("move", _steps(0), "Walk backwards: a negative number. It sets off nothing.", to="movement"),
    ],
    lambda made, **values: Penalty(**values) if values else None,
    "{pay: 1}",
)
