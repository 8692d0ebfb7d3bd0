"""What happens when a move ends where other pieces of the same track are."""

from typing import Literal

from boardgen.game.effects import GoTo, Move, Penalty
from boardgen.game.model import Meeting, Track
from boardgen.wording.effects import has_traps
from boardgen.wording.words import Wording


def meeting(words: Wording, track: Track) -> str:
    """Empty where pieces simply share squares."""
    say, meet, tracks = words.say, track.meet, len(words.game.tracks) > 1
    if isinstance(meet, Meeting):
        they = penalty_clauses(words, track, meet.they, "they")
        mover = penalty_clauses(words, track, meet.mover, "mover")
        if not (they or mover):
            return ""
        told = [say("rules.meet.penalty", they=they, mover=mover, tracks=tracks)]
        moves = any(penalty and penalty.movement for penalty in (meet.they, meet.mover))
    elif meet == "share":
        return ""
    else:
        told = [say(f"rules.meet.{meet}", tracks=tracks)]
        moves = meet == "swap"
    if moves and any(square.effects for square in track.squares.values()) and not _only_to_start(meet):
        told.append(say("rules.meet.sets_off_nothing"))
    safe, safe_start = sorted(track.safe - {track.start}), track.safe_start or track.start in track.safe
    places = [say("rules.meet.on_start")] if safe_start and meet != "bump" else []
    places += [say("rules.meet.on_squares", numbers=safe)] if safe else []
    places += [say("rules.meet.on_traps")] if has_traps(words, track) else []
    if places:
        told.append(say("rules.meet.safe", places=places))
    if not safe_start:
        told.append(say("rules.meet.start_too"))
    return " ".join(told)


def _only_to_start(meet: object) -> bool:
    return isinstance(meet, Meeting) and all(
        penalty.movement in (None, GoTo("start")) for penalty in (meet.they, meet.mover) if penalty
    )


def penalty_clauses(
    words: Wording, track: Track, penalty: Penalty | None, who: Literal["they", "mover", "toll"]
) -> str:
    """The `mover` is given commands; the others are spoken of, one at a time."""
    if penalty is None:
        return ""
    area = "effects.do" if who == "mover" else "rules.suffers"
    clauses = []
    if penalty.pay:
        clauses.append(words.say(f"rules.suffers.pay_{who}", amount=words.amount(penalty.pay)))
    if penalty.miss_turns:
        clauses.append(words.say(f"{area}.miss_turns", n=penalty.miss_turns))
    if isinstance(penalty.movement, Move):
        clauses.append(words.say(f"{area}.back", n=-penalty.movement.steps))
    elif penalty.movement is not None:
        target = track.destination(penalty.movement, track.start)
        clauses.append(words.say(f"{area}.go_start" if target == track.start else f"{area}.go_to", n=target))
    return words.phrases.all(clauses)
