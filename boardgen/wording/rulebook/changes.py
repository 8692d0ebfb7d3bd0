"""Marks where a variant's rules differ from those of the game that it extends."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from boardgen.model.game import Game
from boardgen.model.track import Square, Track
from boardgen.wording.rulebook.book import Chapter, Part, Rule
from boardgen.wording.words import Wording

_NOT_RULES = ("needs", "mixes", "notes", "rulings")
_WORDS_AND_LOOKS = ("name", "title", "subtitle", "summary", "story", "notes", "ages", "rulings", "looks")
_MOST_SUBJECTS = 8
_Place = tuple[str, str, str]


def with_changes(words: Wording, parts: tuple[Part, ...], earlier: tuple[Part, ...]) -> tuple[Part, ...]:
    """The parts with their new and changed rules marked, after a section that sums them up.

    What has gone comes last, where it cannot be taken for a rule.
    """
    base = words.game.base
    assert base is not None
    before = dict(_rules(earlier))

    def marked(part: Part, section: Chapter) -> Chapter:
        if section.key in _NOT_RULES:
            return section
        if section.key == "squares":
            old = [rule for (track, key, _), rule in before.items() if (track, key) == (_track_key(part), "squares")]
            return section._replace(rules=tuple(_mark_squares(rule, old) for rule in section.rules))
        rules = (_mark(rule, before.get((_track_key(part), section.key, rule.key))) for rule in section.rules)
        return section._replace(rules=tuple(rules))

    told = [part._replace(sections=tuple(marked(part, s) for s in part.sections)) for part in parts]
    now = dict(_rules(told))
    gone = [*_gone_squares(words, base, before, now), *_gone_rules(words, before, now)]
    sizes, subjects = list(_sizes(words, base)), list(dict.fromkeys(_marked_subjects(words, told)))
    if not (gone or sizes or subjects):
        return parts
    title = words.text(base.title)
    same = title == words.text(words.game.title)
    summary = [words.say("rules.changes.intro", title=title, same=same, marks=bool(subjects)), *sizes]
    if 0 < len(subjects) <= _MOST_SUBJECTS:
        summary.append(words.say("variant.marked", subjects=subjects))
    opening = Chapter("changes", words.say("rules.heading.changes"), _as_rules(summary), "panel")
    told[0] = told[0]._replace(sections=(opening, *told[0].sections))
    if gone:
        closing = Chapter("gone", words.say("variant.gone"), _as_rules(gone), "notes")
        in_order = sorted((*told[-1].sections, closing), key=lambda section: section.key == "rulings")
        told[-1] = told[-1]._replace(sections=tuple(in_order))
    return tuple(told)


def differs_only_in_squares(game: Game, base: Game) -> bool:
    """On its one track, apart from words and looks."""
    if len(game.tracks) > 1 or len(base.tracks) > 1:
        return False
    track = replace(game.tracks[0], squares=base.tracks[0].squares)
    return replace(game, tracks=(track,), **{name: getattr(base, name) for name in _WORDS_AND_LOOKS}) == base


def _as_rules(sentences: Iterable[str]) -> tuple[Rule, ...]:
    return tuple(Rule(key=text, text=text) for text in sentences)


def _marked_subjects(words: Wording, parts: Iterable[Part]) -> Iterator[str]:
    """Where a reader finds the marks: at a square's name, or else under a heading."""
    for section in (section for part in parts for section in part.sections):
        for rule in section.rules:
            if rule.mark:
                yield rule.label if section.key == "squares" and rule.label else section.heading


def _track_key(part: Part) -> str:
    return part.track.key if part.track else ""


def _rules(parts: Iterable[Part]) -> Iterator[tuple[_Place, Rule]]:
    for part in parts:
        for section in part.sections:
            if section.key not in _NOT_RULES:
                yield from (((_track_key(part), section.key, rule.key), rule) for rule in section.rules)


def _mark(rule: Rule, old: Rule | None) -> Rule:
    if old is None:
        return rule if rule.incidental else rule._replace(mark="new")
    same = rule.text == old.text or (rule.gist and rule.gist == old.gist)
    return rule if same else rule._replace(mark="changed")


def _mark_squares(rule: Rule, earlier: list[Rule]) -> Rule:
    """An entry is unchanged if each of its squares did the same before, however they were grouped."""
    related = [old for old in earlier if set(old.squares) & set(rule.squares)]
    if not related or not rule.track or not related[0].track:
        return rule._replace(mark="new")
    if all(_in_play(rule.track.square(n)) == _in_play(related[0].track.square(n)) for n in rule.squares):
        return rule
    old = related[0]
    told_alike = all(related[0].track.square(n) == related[0].track.square(old.squares[0]) for n in old.squares)
    told_before = old.text if len(related) == 1 and told_alike and old.text != rule.text else ""
    return rule._replace(mark="changed", before=told_before)


def _in_play(square: Square) -> Square:
    return replace(square, name=None, icon=None, color=None, story=None)


def _kept_tracks(words: Wording, base: Game) -> Iterator[tuple[Track, Track, str]]:
    """Each track that the base has too, with the base's, and with the words that begin a sentence about it."""
    tracks, earlier = words.game.tracks, {track.key: track for track in base.tracks}
    for track in tracks:
        if track.key in earlier:
            lead = words.say("rules.label", words=words.track_name(track)) + " " if len(tracks) > 1 else ""
            yield track, earlier[track.key], lead


def _sizes(words: Wording, base: Game) -> Iterator[str]:
    game = words.game
    if (game.min_players, game.max_players) != (base.min_players, base.max_players):
        yield words.say("rules.changes.players", low=base.min_players, high=base.max_players)
    for track, old, lead in _kept_tracks(words, base):
        if old.length != track.length:
            yield lead + words.say("rules.changes.length", n=track.length, before=old.length)


def _gone_squares(words: Wording, base: Game, before: dict[_Place, Rule], now: dict[_Place, Rule]) -> Iterator[str]:
    for track, _, lead in _kept_tracks(words, base):
        route = words.game.route(track)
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
