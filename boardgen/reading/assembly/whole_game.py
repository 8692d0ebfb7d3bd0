"""Turns what the files say into a Game, checking each part against the others."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import Any

from immutabledict import immutabledict

from boardgen.messages import msg, sentences
from boardgen.model import limits
from boardgen.model.game import Deck, Game, Laps, Looks, Rival
from boardgen.model.handout import Handout
from boardgen.model.questions import Quiz
from boardgen.model.text import Text
from boardgen.model.track import Track
from boardgen.problems import Where
from boardgen.reading.assembly.asking import check_questions, idle_in_handout, keeps_answers_place
from boardgen.reading.assembly.clashes import tell_clashes
from boardgen.reading.assembly.colors_and_words import with_colors_and_words
from boardgen.reading.assembly.crossing_entries import Crossings
from boardgen.reading.assembly.layout_clashes import clashes_of_layout, idle_in_layout
from boardgen.reading.assembly.one_track import build_track, track_scope, with_defaults
from boardgen.reading.assembly.seatless import tell_seatless
from boardgen.reading.assembly.several_pieces import clashes_of_pieces, idle_among_pieces
from boardgen.reading.assembly.side_paths import surprises
from boardgen.reading.assembly.young_players import clashes_for_the_young, idle_for_the_young
from boardgen.reading.complaints import Complaints, shown
from boardgen.reading.files import File, readable
from boardgen.reading.keys.game_keys import COUNTER, DECK, GAME
from boardgen.reading.keys.track_keys import TRACK, TRACK_KEYS
from boardgen.reading.spelling import squash
from boardgen.reading.values.entries import Entry, Gap, Section
from boardgen.reading.values.record import taken_for
from boardgen.reading.values.scope import Scope
from boardgen.reading.values.user_keyed import UserKeyed

_BUILT_APART = {
    "format",
    "extends",
    "players",
    "counters",
    "decks",
    "tracks",
    "crossings",
    "rival",
    *(k.name for k in TRACK_KEYS),
}


def assemble(
    top: Section, file: File, base: Game | None, lone_counters: Mapping[str, str], complaints: Complaints
) -> Game:
    """The game. It is of use only if `complaints` has no errors afterwards."""
    scope = _game_scope(top, file, lone_counters, complaints)
    tracks, crossings, decks, rival = _tracks(top, base, scope)
    values = GAME.values(Section({key: entry for key, entry in top.given() if key not in _BUILT_APART}), scope)
    if not keeps_answers_place(top):
        values.pop("print_answers", None)
    looks, quiz = Looks(**taken_for(Looks, values)), Quiz(**taken_for(Quiz, values))
    handout = Handout(**taken_for(Handout, values))
    if values.get("win") == "together":
        values |= {"win": None, "together": True}
    elif values.get("win") == "topics":
        values["win"] = None
    if ahead := values.pop("head_start", None):
        by_seat = {"youngest": ahead} if isinstance(ahead, int) else ahead
        values["head_start"] = immutabledict({seat: squares for seat, squares in by_seat.items() if squares})
    if players := top.get("players"):
        values["min_players"], values["max_players"] = players
    name = Path(file.name).name.rsplit(".", 1)[0]  # `stem` differs between Python versions after a leading dot
    values.setdefault("title", Text.of(readable(name), Where(file.name)))
    lines = {key: entry.where for key, entry in top.given()}
    lines |= {f"colors.{name}": entry.where for name, entry in top.section("colors").given()}
    game = Game(
        name=name if name.strip(". ") else "game",  # it names a folder
        tracks=tracks,
        crossings=tuple(crossings.built),
        decks=immutabledict(decks),
        counters=tuple(filter(None, [*(scope.counters or {}).values(), *(scope.badges or {}).values()])),
        rival=rival,
        looks=looks,
        quiz=quiz,
        handout=handout,
        base=base,
        file=file.name,
        lines=immutabledict(lines),
        **values,
    )
    _check_whole(game, top, scope)
    return game


def _game_scope(top: Section, file: File, lone_counters: Mapping[str, str], complaints: Complaints) -> Scope:
    hands = [top, *(track.value for _, track in top.section("tracks").given())]
    rival = top.entry("rival")
    has = {
        "rival": top.broken("rival") or (rival and (rival.where.file == file.name or top.get("win") == "together")),
        "pot": top.get("pot") or top.broken("pot"),
        "jokers": top.get("joker_pile") or top.broken("joker_pile") or any(hand.get("jokers") for hand in hands),
    }
    scope = Scope(
        complaints=complaints, file=file.name, lone_counters=lone_counters, has=frozenset(filter(has.get, has))
    )
    if not top.broken("counters"):
        scope.counters = {key: scope.build(COUNTER, entry) for key, entry in _named(top, "counters").items()}
    scope.badges = {} if top.get("win") == "topics" else None
    if not top.broken("questions"):
        entry = top.entry("questions")
        questions = (entry and scope.build(GAME.by_name["questions"].kind, entry)) or ()
        topics = [question.topic for question in reversed(questions) if question.topic]
        scope.topics = _by_spelling(topics)
    if not top.broken("decks"):
        scope.decks = {key: entry.label for key, entry in _named(top, "decks").items()}
    return scope


def _by_spelling(topics: Sequence[Text]) -> dict[str, Text]:
    """A topic can be named without the emoji in front, unless only that tells it from another."""
    spelt = {squash(words): topic for topic in topics for _, words in topic.versions}
    bare = {spelling: re.sub(r"^[^\w\x00-\x7f]+", "", spelling) for spelling in spelt}
    times = Counter(bare.values())
    return {short: spelt[spelling] for spelling, short in bare.items() if short and times[short] == 1} | spelt


def _named(top: Section, key: str) -> dict[str, Entry]:
    """The entries of a table, those with mistakes included, since their names are still known."""
    table = top.section(key)
    return {name: entry for name, entry in table.entries.items() if entry.given or table.broken(name)}


def _tracks(
    top: Section, base: Game | None, game: Scope
) -> tuple[tuple[Track, ...], Crossings, dict[str, Deck], Rival | None]:
    named = _named(top, "tracks") or {"": Entry(TRACK.blank, Where(game.file, 1))}
    sections = {name: with_defaults(e.value if e.given else TRACK.blank, top) for name, e in named.items()}
    paths = list(dict.fromkeys(name for each in sections.values() for name in each.section("paths").entries))
    scopes = {name: track_scope(game, named[name].label, section, paths) for name, section in sections.items()}
    crossings = Crossings(game, scopes, sections)
    for _, entry in top.section("crossings").given():
        if len(named) > 1:
            crossings.add(entry)
        elif not top.broken("tracks") and not game.inherited(entry):
            message = msg("A crossing needs two tracks, and this game has one.")
            game.complaints.error(
                "bad-value", top.entries["crossings"].where, message, msg("Describe them under `tracks`.")
            )
    names_known = not top.broken("crossings") and len(crossings.built) == len(_named(top, "crossings"))
    tracks, rival = [], _rival(top, game, list(scopes.values()))
    for name, scope in scopes.items():
        scope.base_length = next((old.length for old in (base.tracks if base else ()) if old.key == scope.track), 0)
        if scope.length is None and named[name].given and not (sections[name].broken("length") or top.broken("tracks")):
            message = (
                msg("The track `{track}` has no `length`.", track=scope.track)
                if name
                else msg("The game has no `length`.")
            )
            advice = sentences(
                msg("Add the number of the last square, such as `length: 40`."),
                None if name else msg("Or start from a shipped game: `extends: goose`."),
            )
            game.complaints.error("bad-value", named[name].where, message, advice)
        squares = {c.key: [place[scope.track] for place in c.places if scope.track in place] for c in crossings.built}
        crossed, players = crossings.squares.get(name, {}), top.get("players", (0, Game.max_players))[1]
        track = build_track(sections[name], crossed, squares if names_known else None, players, scope)
        safe = {number for crossing in crossings.built if crossing.safe for number in squares[crossing.key]}
        if not game.complaints.errors:
            track = with_colors_and_words(track, rival.moves_on_throw if rival else (), game.complaints)
        tracks.append(replace(track, safe=track.safe | safe))
    crossings.built = [
        replace(c, safe=c.safe or all(p[t.key] in t.safe for p in c.places for t in tracks if t.key in p))
        for c in crossings.built
    ]
    return tuple(tracks), crossings, _decks(top, list(scopes.values())), rival


def _rival(top: Section, game: Scope, tracks: list[Scope]) -> Rival | None:
    """A throw of any track's may move it."""
    dice = None if any(each.dice is None for each in tracks) else tuple(d for each in tracks for d in each.dice or ())
    entry = top.entry("rival")
    is_dropped = entry and game.inherited(entry) and top.get("win") != "together"
    return replace(game, dice=dice).build(GAME.by_name["rival"].kind, entry) if entry and not is_dropped else None


def _decks(top: Section, scopes: list[Scope]) -> dict[str, Deck]:
    """Each deck, checked against every track that draws from it."""
    decks: dict[str, Any] = {}
    for name, entry in top.section("decks").given():
        users = [scope for scope in scopes if name in scope.drawn]
        if not users and scopes[0].inherited(entry):
            continue  # the variant has done away with the squares that draw from it
        if not users and not scopes[0].complaints.errors:
            advice = msg("Give some squares {line}.", line=shown(f"draw: {entry.label}"))
            scopes[0].complaints.warn(
                "ignored", entry.where, msg("Nothing draws from the deck {name}.", name=shown(entry.label)), advice
            )
        for scope in users or [max(scopes, key=lambda scope: scope.length or 0)]:
            decks[entry.label] = scope.build(DECK, entry)
    own = {entry.label for _, entry in top.section("decks").given() if entry.value.entry("reshuffle")}
    usual = top.get("reshuffle", "always")
    return {name: deck if name in own else replace(deck, reshuffle=usual) for name, deck in decks.items() if deck}


def _check_whole(game: Game, top: Section, scope: Scope) -> None:
    complaints = scope.complaints
    rings = [track for track in game.tracks if track.ring]
    if rings and not top.entry("win") and not top.broken("win"):
        advice = msg("Add a goal, such as `win: 3 laps` or `win: 10 token`.")
        complaints.error(
            "bad-value", rings[0].lines["finish"], msg("A ring has no finish, so nothing ends this game."), advice
        )
    sections = [top, *(entry.value for _, entry in top.section("tracks").given())]
    if isinstance(game.win, Laps) and len(rings) < len(game.tracks) and not any(s.broken("finish") for s in sections):
        advice = msg("Add `finish: loop` for every track.") if len(game.tracks) > 1 else msg("Add `finish: loop`.")
        complaints.error("bad-value", game.lines["win"], msg("Laps can only be run on a ring."), advice)
    check_questions(game, scope)
    if game.pot and scope.counters == {}:
        advice = msg("Add a line such as `counters: {{token: 5}}`.")
        complaints.error("bad-value", game.lines["pot"], msg("A pot needs counters, and this game has none."), advice)
    if sum(track.length + sum(len(path.squares) for path in track.paths) for track in game.tracks) > limits.SQUARES:
        where = max(game.tracks, key=lambda track: track.length).lines["length"]
        complaints.error(
            "bad-value",
            where,
            msg("The tracks have over {most:,} squares in all.", most=limits.SQUARES),
            msg("Shorten them."),
        )
    if not complaints.errors:
        tell_clashes(game, game.tracks[0], (), idle_in_handout(game), complaints)
        tell_seatless(game, complaints)
        for track in game.tracks:
            clashes = chain(clashes_of_pieces(game, track), clashes_for_the_young(game, track))
            tell_clashes(game, track, clashes, chain(idle_among_pieces(track), idle_for_the_young(game)), complaints)
            tell_clashes(game, track, clashes_of_layout(game, track), idle_in_layout(game, track), complaints)
        for place, message, advice in (each for t in game.tracks for each in surprises(t, isinstance(game.win, Laps))):
            complaints.warn("doubtful", place, message, advice)
    for key in TRACK_KEYS if len(sections) > 1 else ():
        entry = top.entry(key.name)
        overruled = all(section.entry(key.name) for section in sections[1:])
        if entry and overruled and not isinstance(key.kind, UserKeyed) and not scope.inherited(entry):
            message = msg("This `{key}` changes nothing, since every track has its own.", key=key.name)
            advice = msg(
                "Put it in a track: `tracks: {{{track}: {{{key}: ...}}}}`.", track=game.tracks[0].key, key=key.name
            )
            complaints.warn("ignored", entry.where, message, advice)
    for number, entry in top.section("squares").entries.items():
        keeping = [
            each.label for _, each in top.section("tracks").given() if each.value.section("squares").entry(number)
        ]
        if keeping and entry.value is Gap.CLEARED and not scope.inherited(entry):
            message = msg(
                "`plain` does not clear square {number} of the track {track}, which has its own rule.",
                number=number,
                track=shown(keeping[0]),
            )
            advice = msg(
                "Put it in the track: `tracks: {{{track}: {{squares: {{{number}: plain}}}}}}`.",
                track=keeping[0],
                number=number,
            )
            complaints.warn("ignored", entry.where, message, advice)
