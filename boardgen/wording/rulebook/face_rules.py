"""What is thrown, spun or drawn, and what each kind of face does."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise

from boardgen.model.dice import Face, Throw, ToColor, ToSquare, WordFace
from boardgen.model.throwers import Thrower, thrower
from boardgen.model.track import Track
from boardgen.wording.rulebook.book import Rule
from boardgen.wording.words import Wording


def throwing(words: Wording, track: Track) -> Iterator[str]:
    """The sentences of the step in which a player throws."""
    say, first = words.say, thrower(track.dice, track.play_with)
    stretches = pairwise([*sorted(track.dice_from), track.length + 1])
    reached = (n for n, end in stretches if words.can_happen(track, "throws_from", *range(n, end)))
    later = {n: thrower(track.dice_from[n], track.play_with) for n in reached}
    things = [first, *later.values()]
    yield _using(words, track, first, any(thing.dice.words for thing in things))
    yield from dict.fromkeys(filter(None, (_reading(words, track, thing) for thing in things)))
    if track.pieces_each > 1:
        yield say("rules.turn.must_move")
    yield from (_using_from(words, track, thing, words.spot(track, square)) for square, thing in later.items())
    if throws := _rivals_numbers(words, track):
        yield say("young.faces.rival_throw", throw=words.throws(throws, track), rival=words.rival())
    if first.kind == "cards":
        yield say(f"young.pile.{words.game.reshuffle}")
    if len(words.families) > 1:
        yield from [say("rules.turn.spin_is_throw")] * any(thing.kind == "spinner" for thing in things)
        yield from [say("young.turn.card_is_throw")] * (first.kind == "cards")
    if words.can_happen(track, "throws_zero"):
        yield words.say_on(track, "rules.turn.zero")
    if track.ring and track.numbers:
        yield say("rules.turn.ring", n=track.length)


def _use(words: Wording, thing: Thrower) -> str:
    return words.say(f"young.use.{thing.family}", thing=words.thrower(thing))


def _using(words: Wording, track: Track, thing: Thrower, has_words: bool) -> str:
    jokers, several, name = words.can_happen(track, "lays_joker"), track.pieces_each > 1, words.thrower(thing)
    if has_words:
        heading = words.say("young.faces.heading")
        return words.say("young.turn.words", use=_use(words, thing), several=several, heading=heading)
    if thing.family == "dice":
        return words.say_on(track, "rules.turn.throw", dice=name, n=thing.count, jokers=jokers)
    if thing.family == "spinner":
        return words.say_on(track, "rules.turn.spin", spinner=name, n=thing.count, jokers=jokers)
    return words.say("young.turn.numbers", use=_use(words, thing), several=several, jokers=jokers)


def _using_from(words: Wording, track: Track, thing: Thrower, square: int) -> str:
    if thing.family == "dice":
        return words.say("rules.turn.dice_from", dice=words.thrower(thing), n=square)
    if thing.family == "spinner":
        return words.say("rules.turn.spin_from", spinner=words.thrower(thing), n=square)
    return words.say("young.turn.from", use=_use(words, thing), n=square)


def _reading(words: Wording, track: Track, thing: Thrower) -> str:
    """How to read it, where that is not plain to see."""
    if thing.table:
        falls = [f"{marks}\u00a0→\u00a0{words.face_label(track, face)}" for marks, face in enumerate(thing.table)]
        return words.say("young.turn.table", falls=falls)
    if thing.kind in ("pyramid", "flat_sticks"):
        return words.say("rules.turn.pyramids" if thing.kind == "pyramid" else "young.turn.marks")
    return words.say("young.turn.added") if thing.count > 1 and thing.family in ("cards", "sticks") else ""


def _rivals_numbers(words: Wording, track: Track) -> list[Throw]:
    throws = words.game.rival.moves_on_throw if words.game.rival else ()
    numbered = (throw for throw in throws if not any(isinstance(face, WordFace) for face in throw.numbers))
    return [throw for throw in numbered if words.can_happen(track, "rivals_throw", throw)]


def faces(words: Wording, track: Track) -> Iterator[Rule]:
    """One entry for each kind of face, where some are not numbers."""
    all_faces = dict.fromkeys(face for dice in (track.dice, *track.dice_from.values()) for face in dice.faces)
    shown = [face for face in all_faces if isinstance(face, WordFace) and words.can_happen(track, "shows", face)]
    if not any(isinstance(face, WordFace) for face in all_faces):
        return
    entry = partial(_entry, words, track)
    if numbers := [face for face in all_faces if isinstance(face, int)]:
        yield entry("number", numbers[-1:], [words.say("young.faces.number")], words.say("young.faces.label_number"))
    walks = {face: walk for face in shown if isinstance(walk := track.words.get(face), ToColor)}
    for times in sorted({walk.times for walk in walks.values()}):
        label = words.say("young.faces.label_times", n=times) if times > 1 else ""
        alike = [face for face, walk in walks.items() if walk.times == times]
        yield entry(f"color.{times}", alike[:1] if label else alike, list(_color(words, track, times)), label)
    if jumps := {face: jump for face in shown if isinstance(jump := track.words.get(face), ToSquare)}:
        pictured = all(track.square(jump.squares[0]).icon for jump in jumps.values())
        told = [words.say("young.faces.picture", pictured=pictured, back=words.can_happen(track, "picture_leads_back"))]
        told += [words.say("young.faces.namesakes")] * any(len(jump.squares) > 1 for jump in jumps.values())
        yield entry("picture", list(jumps), told)
    if rivals := [face for face in shown if face not in track.words]:
        yield entry("rival", rivals[:1], [words.say("young.faces.rival", rival=words.rival())])


def _entry(words: Wording, track: Track, key: str, faces: Sequence[Face], told: list[str], label: str = "") -> Rule:
    if not label:
        is_color = key.startswith("color")
        label = words.capital(
            words.phrases.any((words.face if is_color else words.face_label)(track, f) for f in faces)
        )
    return Rule(key=f"face.{key}", label=label, text=" ".join(told), track=track, faces=tuple(faces))


def _color(words: Wording, track: Track, times: int) -> Iterator[str]:
    yield words.say("young.faces.color", n=times)
    if times > 1 and any(track.square(square).effects for square in track.colors):
        yield words.say("young.faces.last_counts")
    if words.can_happen(track, "runs_out_of_color", times):
        to = words.place(track, track.length, "to")
        yield words.say(f"young.faces.none_left{'_exact' * (track.finish == 'exact')}", n=times, to=to)
