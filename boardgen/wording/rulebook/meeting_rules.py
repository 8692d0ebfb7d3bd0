"""What happens when a move ends where other pieces are: on their own track, or at a crossing."""

from collections.abc import Collection, Iterator
from typing import Literal

from boardgen.model.effects import GoTo, Move, Penalty
from boardgen.model.track import Crossing, Meeting, Track
from boardgen.wording.rulebook import keys_in_use
from boardgen.wording.shared_squares import by_landmarks
from boardgen.wording.words import Wording

_MOST_NAMED = 2
"""More squares than this are listed by number alone."""


def meeting(words: Wording, track: Track) -> str:
    """Empty where pieces simply share squares."""
    if not words.can_happen(track, "meets"):
        return ""
    say, meet, tracks = words.say, track.meet, len(words.game.tracks) > 1
    if isinstance(meet, Meeting):
        they = penalty_clauses(words, track, meet.they, "they")
        mover = penalty_clauses(words, track, meet.mover, "mover")
        if not (they or mover):
            return ""
        told = [say("rules.meet.penalty", they=they, mover=mover, tracks=tracks, who=words.text(track.played_by))]
        told += [say("rules.meet.each_pawn")] if track.pieces_each > 1 else []
        moves = any(penalty and penalty.movement for penalty in (meet.they, meet.mover))
    elif meet == "share":
        return ""
    else:
        told = [words.say_on(track, f"rules.meet.{meet}", tracks=tracks)]
        moves = meet == "swap"
        if moves and words.can_happen(track, "swapped_ahead"):
            told.append(say("rules.meet.swap_ahead"))
    peaceful = {*track.safe, *keys_in_use.traps(track)}
    safe_start = track.safe_start or track.start in peaceful
    on_start = meet != "bump" and words.can_happen(track, "ends_on", track.start)
    if on_start and not safe_start:
        told.append(say("rules.meet.start_too"))
    safe = [number for number in peaceful - {track.start} if words.can_happen(track, "ends_on", number)]
    if track.shared:
        met_on_start = on_start or bool(track.shared.ring)  # on a ring, others come past it
        sheltering = {*safe, track.start} if met_on_start and safe_start else set(safe)
        common = (sheltering & track.shared.squares) - track.protected
        told += [say("rules.meet.safe_pawn", places=where_a_pawn_stands(words, track, common))] if common else []
    elif places := on_squares(words, track, set(safe) - track.protected, on_start and safe_start):
        told.append(say("rules.meet.safe", places=places, block=meet == "block"))
    may_find_more = words.can_happen(track, "bet_hit") or isinstance(meet, Meeting)
    if (moves and may_find_more and not _only_to_start(meet)) or (
        (moves or meet == "bump") and words.can_happen(track, "put_on_rule")
    ):
        told.append(say("rules.meet.sets_off_nothing"))
    return " ".join(told)


def on_squares(words: Wording, track: Track, numbers: Collection[int], start: bool) -> list[str]:
    """Such as "on the start" and "on square 24 (Bank)"."""
    places = [words.say("rules.meet.on_start")] if start else []
    if numbers:
        named = words.phrases.all(dict.fromkeys(words.square(track, number) for number in sorted(numbers)))
        squares = named if len(numbers) <= _MOST_NAMED or not track.numbers else words.numbers(numbers)
        places.append(words.say("rules.meet.on_squares", n=len(numbers), squares=squares))
    return places


def where_a_pawn_stands(words: Wording, track: Track, numbers: Collection[int]) -> list[str]:
    """The same for anybody's pawn. On a shared board, by what can be seen there as far as that goes."""
    start, numbers = track.start in numbers, set(numbers) - {track.start}
    if not track.shared:
        return on_squares(words, track, numbers, start)
    places, left = by_landmarks(words, track, numbers)
    counted = on_squares(words, track, left, start=False)
    if track.shared.ring:
        counted = [words.say("rules.meet.on_its_way", place=place) for place in counted]
    return [*on_squares(words, track, (), start), *places, *counted]


def any_square(words: Wording, track: Track, numbers: Collection[int]) -> str:
    """Such as "square 24 (Bank)" and "square 3, 9 or 12"."""
    named = len(numbers) <= _MOST_NAMED or not track.numbers
    places = list(dict.fromkeys(words.square(track, number) if named else number for number in sorted(numbers)))
    return words.say("rules.turn.places", places=places)


def tolls(words: Wording, track: Track) -> Iterator[str]:
    """The meetings at crossings, as the players of one track see them."""
    for crossing in words.game.crossings:
        keys = {key for place in crossing.places if track.key in place for key in place} - {track.key}
        if not keys or not any(toll(words, crossing, words.game.track(key)) for key in (track.key, *keys)):
            continue
        if len(keys) > 1:
            yield words.say("rules.turn.crossing", heading=words.say("rules.heading.crossings"))
            continue
        other = words.game.track(keys.pop())
        they = penalty_clauses(words, other, _toll_of(words, crossing, other), "they")
        mover = toll(words, crossing, track)
        if they or mover:
            who, name = words.text(other.played_by), words.text(crossing.name)
            one = words.text(other.played_by_one)
            told = words.say("rules.turn.toll", who=who, other=one, name=name, they=they, mover=mover)
            own = _toll_of(words, crossing, track)
            moved = own and own.movement not in (None, GoTo("start"))
            yield f"{told} {words.say('rules.meet.sets_off_nothing')}" if moved else told


def toll(words: Wording, crossing: Crossing, track: Track) -> str:
    """What a meeting at this crossing costs a player of this track, as commands."""
    others = [words.game.track(key) for key in {key for place in crossing.places for key in place} - {track.key}]
    other = words.text(others[0].played_by_one) if len(others) == 1 else ""
    return penalty_clauses(words, track, _toll_of(words, crossing, track), "toll", other)


def toll_fine_print(words: Wording, crossing: Crossing, track: Track) -> Iterator[str]:
    """Where this track's pawns are spared the toll, and how it goes for one that is stuck."""
    here = {place[track.key] for place in crossing.places if track.key in place}
    on_start = track.start in here and (track.safe_start or track.start in track.safe)
    if places := on_squares(words, track, here & track.safe - {track.start}, on_start):
        yield words.say("rules.meet.safe", places=places, block=False)
    if words.can_happen(track, "toll_when_stuck", crossing.key):
        yield words.say("rules.crossing.stuck", moves=words.can_happen(track, "toll_frees", crossing.key))


def _toll_of(words: Wording, crossing: Crossing, track: Track) -> Penalty | None:
    possible = not crossing.safe and words.can_happen(track, "toll", crossing.key)
    return crossing.meet.get(track.key) if possible else None


def _only_to_start(meet: object) -> bool:
    return isinstance(meet, Meeting) and all(
        penalty.movement in (None, GoTo("start")) for penalty in (meet.they, meet.mover) if penalty
    )


def penalty_clauses(
    words: Wording, track: Track, penalty: Penalty | None, who: Literal["they", "mover", "toll"], other: str = ""
) -> str:
    """`they` are spoken of, one at a time; the others are given commands. `other` is whom a toll is paid to."""
    if penalty is None:
        return ""
    area = "rules.suffers" if who == "they" else "effects.do"
    clauses = []
    if penalty.pay:
        clauses.append(words.say(f"rules.suffers.pay_{who}", amount=words.amount(penalty.pay), other=other))
    if penalty.miss_turns:
        clauses.append(words.say(f"{area}.miss_turns", n=penalty.miss_turns))
    if isinstance(penalty.movement, Move):
        clauses.append(words.say(f"{area}.back", n=-penalty.movement.steps))
    elif penalty.movement is not None:
        target = track.destination(penalty.movement, track.start)
        clauses.append(
            words.say(f"{area}.go_start" if target == track.start else f"{area}.go_to", n=words.spot(track, target))
        )
    return words.phrases.in_turn(clauses)
