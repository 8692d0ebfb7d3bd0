"""What a set of effects does, in a few words and in full sentences."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Literal, assert_never

from boardgen.model.dice import ToColor, ToSquare, numbers_among
from boardgen.model.effects import (
    NO_EFFECTS,
    Amount,
    Ask,
    BetOffer,
    Draw,
    Effects,
    GoTo,
    Move,
    MoveAgain,
    SwapWith,
    Trap,
)
from boardgen.model.game import Laps
from boardgen.model.track import Track
from boardgen.wording.shared_squares import first_square, is_same_for_all
from boardgen.wording.vocabulary import Vocabulary

Form = Literal["brief", "do"]


def brief(words: Vocabulary, effects: Effects, track: Track | None, origin: int | None, *, many: bool = False) -> str:
    """With `many`, the jump stands for several that go the same way to different squares."""
    parts = list(_stock_clauses(words, effects, "brief"))
    if effects.if_alone:
        parts.append(words.say("effects.brief.if_alone", what=brief(words, effects.if_alone, track, origin)))
    if effects.may_bet or effects.may_take_bets:
        parts.append(words.say("effects.brief.may_bet" if effects.may_bet else "effects.brief.may_take_bets"))
    if many and track and origin is not None and isinstance(effects.movement, GoTo):
        ahead = words.game.route(track).gap(origin, track.destination(effects.movement, origin))
        parts.append(words.say("effects.brief.jumps", forward=ahead > 0))
    elif effects.movement:
        parts.append(_movement(words, effects, track, () if origin is None else (origin,), "brief"))
    few = words.phrases.with_pauses([*parts, *_turn_clauses(words, effects, "brief")])
    return words.say("effects.brief.offer", what=few) if effects.optional and few else few


def sentences(
    words: Vocabulary, effects: Effects, track: Track | None, origins: Sequence[int] = (), lead: str = ""
) -> str:
    """`origins` are the squares that have these effects; `lead` is a condition or a question to open with."""
    movement = effects.movement
    clauses = list(_stock_clauses(words, effects, "do"))
    if movement and not isinstance(movement, Trap):
        clauses.append(_movement(words, effects, track, origins, "do"))
    clauses += _turn_clauses(words, effects, "do")
    frame = "effects.offer.sentence" if effects.optional else "effects.sentence"
    told = [words.say(frame, what=words.phrases.in_turn(clauses))] if clauses else []
    if effects.if_alone:
        alone = sentences(words, effects.if_alone, track, origins, words.say("effects.if_alone"))
        leaves = movement and not isinstance(movement, Trap)  # "here" must be told before the piece has gone
        told = [alone, f"{words.say('effects.anyway')} {told[0]}"] if leaves else [*told, alone]
        if lead and told[0] == alone:
            told[0] = alone[:1].replace("İ", "i").lower() + alone[1:]
    if effects.may_take_bets:
        told.append(words.say("effects.may_take_bets"))
    if effects.may_bet:
        told.append(_bet_offer(words, effects.may_bet, track))
    if isinstance(movement, Trap):
        told += _trap(words, movement, track or words.game.tracks[0], origins)
    elif isinstance(movement, Ask) and (movement.right or movement.wrong):
        told += [
            "\n" + sentences(words, answer, track, origins, words.say(f"effects.ask.{key}"))
            for key, answer in (("right", movement.right), ("wrong", movement.wrong))
        ]
    elif isinstance(movement, GoTo) and movement.target == "next" and track and len(origins) > 1:
        wins = not (track.ring or track.pieces_each > 1 or words.game.together or words.game.finish_round)
        told += [
            words.say(
                "effects.after_last", origin=words.spot(track, origin), n=words.spot(track, track.length), wins=wins
            )
            for origin in origins
            if track.destination(movement, origin) == track.length and not _is_namesake(track, origin)
        ]
    elif isinstance(movement, SwapWith):
        told += _swapping(words, track)
    elif movement == MoveAgain("onward") and words.can_happen(track, "onward_is_back", *origins):
        told.append(words.say("effects.keeps_back"))
    if isinstance(movement, MoveAgain):
        told += _again_by_words(words, track or words.game.tracks[0])
    if effects.chain_never and movement:
        told.append(words.say("effects.chain_never"))
    if movement == GoTo("next") and len(origins) > 1 and track and track.paths:
        told.append(words.say("effects.next_straight"))
    if effects.optional and told:
        told += terms_of_offer(words, effects, track, origins, len(clauses))
    first, *rest = told or [words.say("effects.nothing")]
    opening = [lead, first] if lead.endswith("?") else [f"{lead} {first}".lstrip()]
    return " ".join(map(words.capital, [*opening, *rest])).replace(" \n", "\n")


def terms_of_offer(
    words: Vocabulary, effects: Effects, track: Track | None, origins: Sequence[int], clauses: int
) -> Iterator[str]:
    """`clauses` is how many things the sentence that ends in "if you wish" has offered."""
    if not clauses:
        yield words.say("effects.offer.free")
    if clauses + bool(effects.if_alone) + isinstance(effects.movement, Trap) > 1:
        yield words.say("effects.offer.whole")
    elif effects.roll_again > 1:
        yield words.say("effects.offer.all_throws", n=effects.roll_again)
    if effects.pay:
        yield words.say("effects.offer.price")
    leaves = effects.roll_again or isinstance(effects.movement, GoTo | Move | MoveAgain)
    if track and origins and leaves and all(words.can_happen(track, "collects_toll", each) for each in origins):
        yield words.say("effects.offer.toll", who=toll_payers(words, track, origins))
        if not effects.movement:
            yield words.say("effects.offer.toll_first")


def toll_payers(words: Vocabulary, track: Track, squares: Sequence[int]) -> str:
    """Who pays a player of this track at these crossings, if that is one side with a name."""
    crossings = filter(None, map(words.game.route(track).crossing, squares))
    keys = {key for crossing in crossings for key, toll in crossing.meet.items() if toll.pay} - {track.key}
    return words.text(words.game.track(keys.pop()).played_by) if len(keys) == 1 else ""


def in_play(words: Vocabulary, effects: Effects, track: Track) -> Effects:
    """The effects without those that can come to nothing on this track, such as a swap with nobody to swap with."""
    movement, bets = effects.movement, words.can_happen(track, "may_bet")
    if isinstance(movement, SwapWith) and not words.can_happen(track, "swaps_with_leader"):
        effects = replace(effects, movement=None, chain_never=False)
    elif isinstance(movement, Ask):
        right, wrong = (in_play(words, answer, track) for answer in (movement.right, movement.wrong))
        effects = replace(effects, movement=replace(movement, right=right, wrong=wrong))
    effects = effects if bets else without_bets(effects)
    return effects if replace(effects, optional=False) else NO_EFFECTS


def without_bets(effects: Effects) -> Effects:
    if not (effects.may_bet or effects.may_take_bets):
        return effects
    rest = replace(effects, may_bet=None, may_take_bets=False)
    return rest if replace(rest, optional=False) else NO_EFFECTS


def way_of_jump(
    words: Vocabulary, target: int, origins: Sequence[int], track: Track | None
) -> Literal["on", "back", "to"]:
    """A jump to a numbered square goes on or back if it does from every origin. Only laps give a ring a front."""
    ways = {words.game.route(track).gap(origin, target) > 0 if track else target > origin for origin in origins}
    if len(ways) != 1 or (track and track.ring and not isinstance(words.game.win, Laps)):
        return "to"
    return "on" if ways.pop() else "back"


def jump(words: Vocabulary, target: int, origins: Sequence[int], track: Track | None, form: Form = "do") -> str:
    if track and target == track.start and not track.ring:
        return words.say(f"effects.{form}.go_start")
    board = track or words.game.tracks[0]
    if board.shared and target in (first_square(board), board.length):
        return words.say(f"effects.{form}.{'go_home' if target == board.length else 'go_first'}")
    way = way_of_jump(words, target, origins, track)
    if board.numbers:
        return words.say(f"effects.{form}.go_{way}", n=target)
    if board.square(target).name or target in (board.start, words.game.route(board).finish):
        return words.say("young.do.go", way=way, to=words.place(board, target, "to"))
    if origins and all(board.square(origin).effects.movement == GoTo(target) for origin in origins):
        return words.say("young.do.follow", back=way == "back")
    return words.say(f"effects.do.go_{way}", n=words.spot(board, target))


def has_number_faces(track: Track) -> bool:
    return any(numbers_among(dice.faces) for dice in (track.dice, *track.dice_from.values()))


def _again_by_words(words: Vocabulary, track: Track) -> Iterator[str]:
    kinds = set(map(type, track.words.values()))
    if ToColor in kinds and has_number_faces(track):
        yield words.say("young.again.color")
    if ToSquare in kinds:
        yield words.say("young.again.picture")


def _is_namesake(track: Track, origin: int) -> bool:
    """Whether the last square of a ring is one more of this square's kind."""
    name = track.square(origin).name
    return track.ring and name is not None and track.square(track.length).name == name


def _goes_round(track: Track, origin: int) -> bool:
    """Whether `go_to: next` from here leads over a ring's line."""
    target = track.destination(GoTo("next"), origin)
    return target != origin and (target, False) not in track.straight_on(origin)


def _stock_clauses(words: Vocabulary, effects: Effects, form: Form) -> Iterator[str]:
    if effects.pay:
        yield words.say(f"effects.{form}.pay", amount=words.amount(effects.pay), pot=words.game.pot)
    if effects.gain and words.badge(effects.gain.counter):
        yield words.say(f"effects.{form}.badge")
    elif effects.gain:
        yield words.say(f"effects.{form}.gain", amount=words.amount(effects.gain))
    if effects.take_pot:
        yield words.say(f"effects.{form}.take_pot")
    if effects.gain_joker:
        yield words.say(f"effects.{form}.gain_joker", n=effects.gain_joker)


def _turn_clauses(words: Vocabulary, effects: Effects, form: Form) -> Iterator[str]:
    """These are told after the movement, which is when a player gets to them."""
    if effects.miss_turns:
        yield words.say(f"effects.{form}.miss_turns", n=effects.miss_turns)
    if effects.roll_again:
        yield words.say(f"effects.{form}.roll_again", n=effects.roll_again)
    if steps := effects.rival_moves:
        yield words.say(f"young.{form}.rival_moves", rival=words.rival(form == "do"), n=abs(steps), back=steps < 0)


def _movement(words: Vocabulary, effects: Effects, track: Track | None, origins: Sequence[int], form: Form) -> str:
    area = f"effects.{form}"
    match movement := effects.movement:
        case GoTo(target=int(target)):
            return jump(words, target, origins, track, form)
        case GoTo(target="start"):
            return words.say(f"{area}.go_start")
        case GoTo():
            if track and len(origins) == 1 and form == "do" and not _goes_round(track, origins[0]):
                return jump(words, track.destination(movement, origins[0]), origins, track, form)
            name = words.text(track.square(origins[0]).name) if track and origins else ""
            return words.say(f"{area}.go_next", name=name)
        case Move(steps=steps):
            return words.say(f"{area}.{'forward' if steps >= 0 else 'back'}", n=abs(steps))
        case MoveAgain(direction=direction) if not has_number_faces(track or words.game.tracks[0]):
            return words.say("young.do.again", back=direction == "backward")
        case MoveAgain(direction=direction):
            return words.say(f"{area}.again_{direction}", jokers=words.can_happen(track, "lays_joker"))
        case Ask() if form == "do" and words.pile(movement):
            return words.say("effects.do.ask_topic", topic=words.pile(movement))
        case Ask(right=right, wrong=wrong):
            answers = [brief(words, answer, track, origins[0] if origins else None) for answer in (right, wrong)]
            asked = words.say(f"{area}.ask", right=answers[0], wrong=answers[1])
            is_unseen = words.pile(movement) and not origins  # a square shows its topic
            return f"{words.say('rules.label', words=words.pile(movement))} {asked}" if is_unseen else asked
        case Draw(deck=deck):
            return words.say(f"{area}.draw", deck=words.text(words.game.decks[deck].name))
        case SwapWith():
            return words.say(f"{area}.swap", tracks=len(words.game.tracks) > 1)
        case Trap(turns=int(turns), throws=throws) if throws:
            throw = words.throws(throws, track or words.game.tracks[0])
            return words.say("effects.brief.trap_either", throw=throw, n=turns)
        case Trap(turns=int(turns)):
            return words.say("effects.brief.trap_turns", n=turns)
        case Trap(throws=throws) if throws:
            return words.say("effects.brief.trap_throw", throw=words.throws(throws, track or words.game.tracks[0]))
        case Trap(rescue=rescue):
            return words.say("effects.brief.trap_rescue" if rescue else "effects.brief.trap_for_good")
        case None:
            return ""
        case _:
            assert_never(movement)


def _swapping(words: Vocabulary, track: Track | None) -> Iterator[str]:
    game = words.game
    if isinstance(game.win, Laps):
        yield words.say("effects.leader.laps")
    elif game.win or game.badges:
        yield words.say("effects.leader.number")
    if any(each.paths for each in ([track] if track else game.tracks)):
        yield words.say("effects.leader.paths")
    if words.has_several(track):
        yield words.say("effects.leader.rivals")
    if game.max_players > 2:
        yield words.say("effects.leader.tie")
    yield words.say("effects.swapping", traps=words.can_happen(track, "caught"))


def _bet_offer(words: Vocabulary, offer: BetOffer, track: Track | None) -> str:
    bets = next((each.bets for each in ([track] if track else words.game.tracks) if each.bets), None)
    if not offer.fee or bets is None:
        return words.say("effects.may_bet.free")
    fee = words.amount(Amount(offer.fee, bets.stake.counter))
    return words.say("effects.may_bet.some_free" if offer.free else "effects.may_bet.fee", n=offer.free, fee=fee)


def _trap(words: Vocabulary, trap: Trap, track: Track, squares: Sequence[int]) -> list[str]:
    rescue = trap.rescue and words.can_happen(track, "rescued", *squares)
    by_throw = trap.throws and words.can_happen(track, "throws_free", *squares)
    is_common = not track.shared or (track.shared.squares.issuperset(squares) and is_same_for_all(track, squares))
    by_whom = "by_rescue" if is_common or track.pieces_each == 1 else "by_own_pawn"
    ways = [words.say_on(track, f"effects.trap.{by_whom}")] if rescue else []
    if by_throw:
        ways.append(words.say("effects.trap.by_throw", throw=words.throws(trap.throws, track)))
    if trap.turns is not None:
        ways.append(words.say("effects.trap.by_turns", n=trap.turns))
    told = [words.say_on(track, "effects.trap.until" if ways else "effects.trap.for_good", ways=ways)]
    if by_throw:
        told.append(words.say_on(track, "effects.trap.trying"))
    if rescue:
        if any(map(words.game.route(track).crossing, squares)):
            told.append(words.say("effects.trap.own_track"))
        fee = words.amount(trap.fee) if trap.fee else ""
        if track.pieces_each == 1 or fee or trap.rescued == "swaps":
            told.append(words.say(f"effects.trap.rescued_{trap.rescued}", fee=fee))
        told.append(words.say_on(track, f"effects.trap.rescuer_{trap.rescuer}"))
    return told
