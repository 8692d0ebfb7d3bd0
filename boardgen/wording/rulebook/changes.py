"""Marks where a variant's rules differ from those of the game that it extends."""

from collections.abc import Iterator
from dataclasses import replace

from boardgen.model.game import Game
from boardgen.model.track import Square, Track
from boardgen.wording.rulebook.book import Chapter, Part, Rule
from boardgen.wording.words import Wording

_NOT_RULES = ("needs", "mixes", "notes", "rulings")
_Place = tuple[str, str, str]


def with_changes(words: Wording, parts: tuple[Part, ...], earlier: tuple[Part, ...]) -> tuple[Part, ...]:
    """The parts with their new and changed rules marked, after a section on that and on what has gone."""
    base = words.game.base
    assert base is not None
    before = dict(_rules(earlier))

    def marked(part: Part, section: Chapter) -> Chapter:
        if section.key in _NOT_RULES:
            return section
        if section.key == "squares":
            old = [rule for (track, key, _), rule in before.items() if (track, key) == (_track_key(part), "squares")]
            return replace(section, rules=tuple(_mark_squares(rule, old) for rule in section.rules))
        rules = (_mark(rule, before.get((_track_key(part), section.key, rule.key))) for rule in section.rules)
        return replace(section, rules=tuple(rules))

    first, *others = (replace(part, sections=tuple(marked(part, s) for s in part.sections)) for part in parts)
    now = dict(_rules((first, *others)))
    gone = [*_gone_squares(words, base, before, now), *_gone_rules(words, before, now)]
    any_marks = any(rule.mark for rule in now.values())
    if not (gone or any_marks):
        return parts
    title = words.text(base.title)
    intro = words.say("rules.changes.intro", title=title, same=title == words.text(words.game.title), marks=any_marks)
    notes = tuple(Rule(key=text, text=text) for text in (intro, *gone))
    return replace(
        first, sections=(Chapter("changes", words.say("rules.heading.changes"), notes, "panel"), *first.sections)
    ), *others


def _track_key(part: Part) -> str:
    return part.track.key if part.track else ""


def _rules(parts: tuple[Part, ...]) -> Iterator[tuple[_Place, Rule]]:
    for part in parts:
        for section in part.sections:
            if section.key not in _NOT_RULES:
                yield from (((_track_key(part), section.key, rule.key), rule) for rule in section.rules)


def _mark(rule: Rule, old: Rule | None) -> Rule:
    if old is None:
        return rule if rule.incidental else replace(rule, mark="new")
    same = rule.text == old.text or (rule.gist and rule.gist == old.gist)
    return rule if same else replace(rule, mark="changed")


def _mark_squares(rule: Rule, earlier: list[Rule]) -> Rule:
    """An entry is unchanged if each of its squares did the same before, however they were grouped."""
    related = [old for old in earlier if set(old.squares) & set(rule.squares)]
    if not related or not rule.track or not related[0].track:
        return replace(rule, mark="new")
    if all(_in_play(rule.track.square(n)) == _in_play(related[0].track.square(n)) for n in rule.squares):
        return rule
    old = related[0]
    told_alike = all(related[0].track.square(n) == related[0].track.square(old.squares[0]) for n in old.squares)
    told_before = old.text if len(related) == 1 and told_alike and old.text != rule.text else ""
    return replace(rule, mark="changed", before=told_before)


def _in_play(square: Square) -> Square:
    return replace(square, name=None, icon=None, color=None, story=None)


def _gone_squares(words: Wording, base: Game, before: dict[_Place, Rule], now: dict[_Place, Rule]) -> Iterator[str]:
    game = words.game
    if (game.min_players, game.max_players) != (base.min_players, base.max_players):
        yield words.say("rules.changes.players", low=base.min_players, high=base.max_players)
    earlier_tracks = {track.key: track for track in base.tracks}
    for track in game.tracks:
        if (old := earlier_tracks.get(track.key)) is None:
            continue
        lead = words.say("rules.label", words=words.track_name(track)) + " " if len(game.tracks) > 1 else ""
        if old.length != track.length:
            yield lead + words.say("rules.changes.length", n=track.length, before=old.length)
        route = game.route(track)
        special = {number for rule in _entries(now, track) for number in rule.squares}
        for rule in _entries(before, track):
            if plain := [n for n in rule.squares if n not in special and n in route.places and n != route.finish]:
                if track.numbers or len(plain) < len(rule.squares):
                    numbers = [words.spot(track, n) for n in plain]
                    yield lead + words.say("rules.changes.plain", numbers=numbers, name=rule.label)
                else:
                    yield lead + words.say("rules.changes.gone", rule=rule.label)


def _entries(rules: dict[_Place, Rule], track: Track) -> list[Rule]:
    return [
        rule for (_, key, _), rule in rules.items() if key == "squares" and rule.track and rule.track.key == track.key
    ]


def _gone_rules(words: Wording, before: dict[_Place, Rule], now: dict[_Place, Rule]) -> Iterator[str]:
    still_told = {rule.text for rule in now.values()}
    for place, rule in before.items():
        if place not in now and place[1] != "squares" and not rule.incidental and rule.text not in still_told:
            label = words.say("rules.label", words=rule.label) if rule.label[-1:].isalnum() else rule.label
            yield words.say("rules.changes.gone", rule=f"{label} {rule.text}".strip())
