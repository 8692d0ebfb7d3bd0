"""Puts the sections of a rule sheet in order."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal

from boardgen.model.facts import Facts
from boardgen.model.track import Track
from boardgen.wording.rulebook import ending, shared_rules, turn_rules
from boardgen.wording.rulebook.book import Chapter, Part, Rule, Rulebook
from boardgen.wording.rulebook.changes import with_changes
from boardgen.wording.words import Wording


def write_rulebook(
    words: Wording, facts: Facts, needs: Sequence[str] = (), time_limit: float | None = None
) -> Rulebook:
    """`needs` are the things to cut out, apart from the board; `time_limit` is in minutes."""
    game = words.game
    parts = _parts(words, facts, needs, time_limit)
    if game.base is not None:
        earlier = Wording(game.base, words.language)
        parts = with_changes(words, parts, _parts(earlier, facts, needs, time_limit))
    return Rulebook(
        title=words.text(game.title), story=words.text(game.story), badges=tuple(_badges(words, facts)), parts=parts
    )


def _parts(words: Wording, facts: Facts, needs: Sequence[str], time_limit: float | None) -> tuple[Part, ...]:
    game = words.game
    things = tuple(Rule(key=need, text=need) for need in (words.say("rules.board"), *needs))
    opening = [Chapter("needs", words.say("rules.heading.needs"), things, "list"), shared_rules.setup(words)]
    paying, cards = shared_rules.paying(words), shared_rules.cards(words)
    win = ending.winning(words, facts, time_limit)
    rulings = ending.rulings(words)
    if len(game.tracks) == 1:
        *playing, squares = turn_rules.sections(words, game.tracks[0], facts)
        return (Part(_filled([*opening, paying, *playing, cards, squares, win, rulings])),)
    shared = [*opening, paying, shared_rules.crossings(words), cards, ending.mixes(words, facts), win, rulings]
    everyone = Part(_filled(shared), words.say("rules.heading.everyone"))
    return everyone, *(_track_part(words, track, facts) for track in game.tracks)


def _track_part(words: Wording, track: Track, facts: Facts) -> Part:
    sections, name = _filled(turn_rules.sections(words, track, facts)), words.track_name(track)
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
    if minutes := [max(1, round(m)) if m < 5 else 5 * round(m / 5) for m in facts.minutes.values()]:
        low, high = min(minutes), max(minutes)
        yield "minutes", words.say("rules.badge.minutes", n=_span(low, high), most=high, about=low == high)


def _span(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}–{high}"
