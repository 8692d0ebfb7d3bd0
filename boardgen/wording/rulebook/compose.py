"""Puts the sections of a rule sheet in order."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal

from boardgen.model.effects import Amount
from boardgen.model.facts import Facts
from boardgen.model.game import Game, Laps
from boardgen.model.track import Track
from boardgen.wording.rulebook import ending, shared_rules, turn_rules
from boardgen.wording.rulebook.book import Chapter, Part, Rule, Rulebook
from boardgen.wording.rulebook.changes import differs_only_in_squares, with_changes
from boardgen.wording.shared_squares import races_home
from boardgen.wording.words import Wording


def write_rulebook(
    words: Wording, facts: Facts, needs: Sequence[str] = (), time_limit: float | None = None
) -> Rulebook:
    """`needs` are the things to cut out, apart from the board; `time_limit` is in minutes."""
    game = words.game
    parts = _parts(words, facts, needs, time_limit)
    if game.base is not None and not game.standalone:
        if differs_only_in_squares(game, game.base):
            earlier = _with_squares_of(game.base, words.language, parts)
        else:
            earlier = _parts(Wording(game.base, words.language), facts, needs, time_limit)
        parts = with_changes(words, parts, earlier)
    return Rulebook(
        title=words.text(game.title),
        aim=_aim(words),
        summary=_summary(words),
        story=words.text(game.story),
        badges=tuple(_badges(words, facts)),
        parts=parts,
    )


def _with_squares_of(base: Game, language: str, parts: tuple[Part, ...]) -> tuple[Part, ...]:
    """What a variant that changes only squares is compared with: its own rules, with the base's squares.

    Fine print that comes or goes with a square is no change of the rules, so no other chapter can get a mark, and
    what can happen in the base need not be found out. An earlier square is quoted as its file has it.
    """
    [own] = parts
    squares = turn_rules.special_squares(Wording(base, language, surveyed=False), base.tracks[0])
    return (own._replace(sections=(*(each for each in own.sections if each.key != "squares"), squares)),)


def _aim(words: Wording) -> str:
    game, say = words.game, words.say
    finishes = {game.route(track).finish for track in game.tracks}
    aims, first = [], game.tracks[0]
    if game.together:
        to = words.place(first, first.length, "to") if len(game.tracks) == 1 else say("young.place.finish", how="to")
        return say("young.aim.together", to=to, rival=words.rival())
    if isinstance(game.win, Amount):
        aims.append(say("leaflet.aim.amount", amount=words.amount(game.win)))
    elif isinstance(game.win, Laps):
        aims.append(words.say_on(None, "leaflet.aim.laps", n=game.win.count))
    elif game.badges:
        aims.append(say("leaflet.aim.topics"))
    pawns = {track.pieces_each for track in game.tracks}
    if len(pawns) == 1 and all(map(races_home, game.tracks)):
        aims.append(say("leaflet.aim.home", n=pawns.pop()))
    elif finishes != {None} and not all(track.numbers for track in game.tracks):
        goal = words.place(first, first.length, "the")
        aims.append(say("young.aim.first", goal=goal) if len(game.tracks) == 1 else say("leaflet.aim.end"))
    elif finishes != {None}:
        aims.append(say("leaflet.aim.square", n=finishes.pop()) if len(finishes) == 1 else say("leaflet.aim.end"))
    return say("leaflet.aim.either", first=aims[0], second=aims[1]) if len(aims) > 1 else "".join(aims)


def _summary(words: Wording) -> str:
    """Not that of the game which this one extends, which may be untrue of it. Nor one that a translation left out."""
    game, summary = words.game, words.game.summary
    if summary is None or (game.base is not None and summary == game.base.summary):
        return ""
    translated = words.language != game.language and words.language in dict(game.title.versions)
    return "" if translated and words.language not in dict(summary.versions) else words.text(summary)


def _notes(words: Wording) -> Chapter:
    notes = enumerate(words.game.notes)
    rules = tuple(Rule(key=f"note.{at}", text=words.text(note), where=note.where) for at, note in notes)
    return Chapter("notes", words.say("leaflet.notes"), rules)


def _parts(words: Wording, facts: Facts, needs: Sequence[str], time_limit: float | None) -> tuple[Part, ...]:
    game = words.game
    things = tuple(Rule(key=need, text=need) for need in (words.say("rules.board"), *needs))
    opening = [Chapter("needs", words.say("rules.heading.needs"), things, "list"), shared_rules.setup(words)]
    paying, cards = shared_rules.paying(words), shared_rules.cards(words)
    closing = [ending.winning(words, facts, time_limit), _notes(words), ending.rulings(words)]
    if len(game.tracks) == 1:
        *playing, squares = turn_rules.sections(words, game.tracks[0])
        return (Part(_filled([*opening, paying, *playing, cards, squares, *closing])),)
    shared = [*opening, paying, shared_rules.crossings(words), cards, ending.mixes(words, facts)]
    everyone = Part(_filled(shared), words.say("rules.heading.everyone"))
    return everyone, *(_track_part(words, track) for track in game.tracks), Part(_filled(closing))


def _track_part(words: Wording, track: Track) -> Part:
    sections, name = _filled(turn_rules.sections(words, track)), words.track_name(track)
    if track.played_by is None:
        return Part(sections, name, track=track)
    return Part(sections, words.say("rules.heading.for", who=words.text(track.played_by)), name, track)


def _filled(sections: Sequence[Chapter]) -> tuple[Chapter, ...]:
    return tuple(section for section in sections if section.rules)


def _badges(words: Wording, facts: Facts) -> Iterator[tuple[Literal["players", "ages", "minutes"], str]]:
    game = words.game
    yield (
        "players",
        words.say("rules.badge.players", n=_span(game.min_players, game.max_players), most=game.max_players),
    )
    if ages := words.text(game.ages):
        if found := re.fullmatch(r"(\d{1,3})\s*(?:-|–|to)\s*(\d{1,3})", ages):
            ages = words.say("rules.badge.ages", n=f"{found[1]}–{found[2]}")
        elif found := re.fullmatch(r"(\d{1,3})\s*\+?", ages):
            ages = words.say("rules.badge.ages_from", n=found[1])
        yield "ages", ages
    if minutes := [max(1, round(m)) if m < 15 else 5 * round(m / 5) for m in facts.minutes.values()]:
        low, high = min(minutes), max(minutes)
        yield "minutes", words.say("rules.badge.minutes", n=_span(low, high), most=high, about=low == high)


def _span(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}–{high}"
