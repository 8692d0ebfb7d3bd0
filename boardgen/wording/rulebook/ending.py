"""How a game ends, how fair it is, and its rulings."""

from collections.abc import Iterator
from functools import partial

from boardgen.model.effects import Amount
from boardgen.model.facts import Facts, Mix
from boardgen.model.game import Laps
from boardgen.model.track import Track
from boardgen.survey.happenings import Happening
from boardgen.wording.rulebook.book import Chapter, Rule
from boardgen.wording.rulebook.shared_rules import by_track
from boardgen.wording.shared_squares import races_home
from boardgen.wording.words import Wording

_MOST_MIXES = 10
_MOST_SPELLED_OUT = 3
_LAP_FINE_PRINT: tuple[Happening, ...] = (
    "loses_lap",
    "put_loses_lap",
    "owes_lap",
    "put_gains_lap",
    "jumps_back",
    "start_keeps_laps",
)


def winning(words: Wording, facts: Facts, time_limit: float | None) -> Chapter:
    return Chapter("win", words.say("rules.heading.win"), tuple(_winning(words, facts, time_limit)), "panel")


def _winning(words: Wording, facts: Facts, time_limit: float | None) -> Iterator[Rule]:
    game, say = words.game, words.say
    if isinstance(game.win, Amount):
        goal = say(
            "rules.win.amount",
            amount=words.amount(game.win),
            others=words.can_happen(None, "pays_player"),
        )
        yield Rule(key="goal", text=goal, stress=(goal,))
    elif isinstance(game.win, Laps):
        goal = words.say_on(None, "rules.win.laps", n=game.win.count)
        yield Rule(key="goal", text=goal, stress=(goal,))
        for rule in by_track(words, "lap", lambda track: " ".join(_lap(words, track))):
            yield rule._replace(gist=str([track.start or track.length for track in game.tracks]))
    elif game.badges:
        goal = say("rules.win.topics", n=len(game.badges))
        topics = [say("grammar.quote", words=words.topic(badge.topic)) for badge in game.badges]
        yield Rule(key="goal", text=f"{goal}\n{say('rules.win.topics_are', topics=topics)}", stress=(goal,))
    goals = tuple(_goal(words, track, also=False) for track in game.tracks)
    gist = str(
        [
            (track.length, track.finish, track.pieces_each, not _has_other_goal(words), game.together)
            for track in game.tracks
        ]
    )
    yield from (rule._replace(stress=goals, gist=gist) for rule in by_track(words, "finish", partial(_finish, words)))
    if game.together and game.max_players > 1:
        yield Rule(key="sits_out", text=say("young.win.sits_out", several=words.has_several(None)), incidental=True)
    if game.rival and words.can_happen(None, "rival_advances"):
        lost = say("young.win.lost", rival=words.rival())
        yield Rule(key="lost", text=lost, gist=f"{lost} {game.rival.length}")
    if game.finish_round and game.max_players > 1:
        yield Rule(key="finish_round", text=say("young.win.finish_round", pot=game.pot))
    if (game.together or game.finish_round) and words.can_happen(None, "meets"):
        yield Rule(key="out_of_play", text=say("young.win.out_of_play"), incidental=True)
    if game.pot and not (game.together and game.max_players > 1):
        yield Rule(key="pot", text=say("rules.win.pot"))
    if facts.stalemate_players:
        yield Rule(key="stalemate", text=say(f"rules.win.stalemate_{game.stalemate}"), incidental=True)
    if time_limit is not None:
        yield Rule(key="time", label=say("rules.time.label"), text=_time_is_up(words, time_limit))


def _lap(words: Wording, track: Track) -> Iterator[str]:
    line, markers = words.spot(track, track.start or track.length), words.game.win != Laps(1)
    yield words.say("rules.win.lap", n=line, markers=markers)
    for what in _LAP_FINE_PRINT:
        if words.can_happen(track, what):
            yield words.say(f"rules.laps.{what}", n=line)


def _has_other_goal(words: Wording) -> bool:
    return bool(words.game.win or words.game.badges)


def can_finish(words: Wording, track: Track) -> bool:
    """Whether the last square is told as a way to win."""
    reached = any(words.can_happen(track, what) for what in ("finishes", "put_on_finish", "overshoots"))
    return not track.ring and (reached or not _has_other_goal(words))


def _goal(words: Wording, track: Track, also: bool) -> str:
    if words.game.together:
        return words.say("young.win.together", goal=words.place(track, track.length, "the"))
    if races_home(track):
        return words.say("rules.win.home", n=track.pieces_each, also=also)
    if not track.numbers:
        return words.say("young.win.first", goal=words.place(track, track.length, "the"), also=also)
    return words.say("rules.win.also" if also else "rules.win.first", n=words.square(track, track.length))


def _finish(words: Wording, track: Track) -> str:
    say, can_happen = words.say, partial(words.can_happen, track)
    if not can_finish(words, track):
        return ""
    goal, home, told = _goal(words, track, also=_has_other_goal(words)), races_home(track), []
    if home and not (track.shared or words.game.together):
        told.append(say("rules.win.home_is", n=words.square(track, track.length)))
    if can_happen("overshoots"):
        told.append(say(f"rules.win.{'home_' if home else ''}{track.finish}", n=words.spot(track, track.length)))
    if track.pieces_each > 1 and not track.home:
        told.append(say("rules.win.stays_home"))
    if can_happen("bounce_acts"):
        told.append(say("rules.win.bounce_acts"))
    if can_happen("put_on_finish"):
        arrives = words.game.together or track.pieces_each > 1
        told.append(say(f"rules.win.put{'_several' * arrives}", n=words.spot(track, track.length)))
    return f"{goal}\n{' '.join(told)}".strip()


def _time_is_up(words: Wording, minutes: float) -> str:
    game, say = words.game, words.say
    if game.together:
        return f"{say('rules.time.round', n=f'{minutes:g}')} {say('young.time.together', rival=words.rival())}"
    if isinstance(game.win, Amount):
        leader = say("rules.time.most", name=words.counter(game.win.counter))
    elif game.badges:
        leader = say("rules.time.badges")
    elif words.has_several(None):
        leader = say("rules.time.home")
    elif isinstance(game.win, Laps):
        leader = say("rules.time.laps")
    else:
        leader = say("rules.time.nearest" if len(game.tracks) > 1 else "rules.time.furthest")
    if not (isinstance(game.win, Amount) or game.badges) and any(track.paths for track in game.tracks):
        leader += " " + say("effects.leader.paths")
    return " ".join((say("rules.time.round", n=f"{minutes:g}"), leader, say("rules.time.tie")))


def mixes(words: Wording, facts: Facts) -> Chapter:
    text = " ".join(_balance(words, [mix for mix in facts.mixes if len(mix.players) == len(words.game.tracks)]))
    return Chapter("mixes", words.say("rules.heading.mixes"), (Rule(key="mixes", text=text),) if text else ())


def _balance(words: Wording, known: list[Mix]) -> Iterator[str]:
    fair = sorted((mix for mix in known if mix.balance == "fair"), key=lambda mix: (sum(mix.players), mix.players))
    some_are_uneven = any(mix.balance == "uneven" for mix in known)
    in_doubt = [sum(mix.players) for mix in known if mix.balance == "unknown"]
    if not fair:
        yield from [words.say("rules.mixes.none")] * some_are_uneven
    elif some_are_uneven:
        yield from _fair_mixes(words, fair, known)
        yield words.say("rules.mixes.others", more=len(fair) > _MOST_MIXES or bool(in_doubt))
    elif all(players > sum(fair[0].players) for players in in_doubt):
        yield words.say("rules.mixes.all", most=min(in_doubt) - 1 if in_doubt else 0)
    else:
        yield from _fair_mixes(words, fair, known)


def _fair_mixes(words: Wording, fair: list[Mix], known: list[Mix]) -> Iterator[str]:
    say, tracks = words.say, words.game.tracks
    if len(fair) <= _MOST_SPELLED_OUT:
        yield say("rules.mixes.some", mixes=[_mix(words, mix) for mix in fair])
    else:
        sides = [words.text(track.played_by) or words.track_name(track) for track in tracks]
        equal = [mix for mix in known if len(set(mix.players)) == 1]
        named = len(tracks) == 2 and all(track.played_by for track in tracks)
        if also := named and bool(equal) and all(mix in fair for mix in equal):
            yield say("rules.mixes.equal", sides=sides)
            fair = [mix for mix in fair if mix not in equal]
        plus = "\u200f" * words.phrases.is_right_to_left + "\u00a0+\u00a0"  # in the order of the sides, unlike a sum
        if listed := [plus.join(map(str, mix.players)) for mix in fair[:_MOST_MIXES]]:
            yield say("rules.mixes.table", sides=sides, mixes=listed, also=also)


def _mix(words: Wording, mix: Mix) -> str:
    return " + ".join(words.players(track, n) for track, n in zip(words.game.tracks, mix.players, strict=True) if n)


def rulings(words: Wording) -> Chapter:
    rules = [
        Rule(key=f"ruling.{at}", text=words.text(each.text), where=each.text.where)
        for at, each in enumerate(words.game.rulings)
    ]
    return Chapter("rulings", words.say("rules.heading.rulings"), tuple(rules), "notes", words.say("rules.rulings"))
