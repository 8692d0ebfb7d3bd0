"""A variant beside the game that it extends."""

from collections.abc import Iterator, Sequence
from math import hypot, sqrt

from boardgen.analysis.odds.feel import measure_feel
from boardgen.analysis.phrasing import mix, player_counts
from boardgen.analysis.report import Comparison, Feel, Odds
from boardgen.analysis.seatings import MOST_PLAYERS, Seating
from boardgen.analysis.study import Study
from boardgen.messages import joined, msg
from boardgen.model.game import Game


def compare(
    study: Study, seatings: Sequence[Seating], all_odds: Sequence[Odds], usual: Seating, feel: Feel | None
) -> Comparison | None:
    """The same tables are played on the base game: the smallest and the largest, mixed ones where there are any."""
    game, base = study.rules.game, study.rules.game.base
    if (
        base is None
        or base.together != game.together
        or [track.key for track in base.tracks] != [track.key for track in game.tracks]
    ):
        return None
    room = base.tracks[0].shared.corners if base.tracks[0].shared else MOST_PLAYERS
    if max(map(len, seatings)) > room:
        return None
    tables = list(zip(seatings, all_odds, strict=True))
    even = [(seats, odds) for seats, odds in tables if seats == study.rules.deal(len(seats))] or tables
    before = Study(base, study.settings)
    pairs = [
        (before.examine(seats)[0].odds(before.rules, seats, study.settings.player), odds)
        for seats, odds in (even if len(even) == 1 else [even[0], even[-1]])
    ]
    old_feel = measure_feel(before.rules, usual, study.settings) if feel else None
    return Comparison(
        title=base.title.in_language(game.language),
        odds=tuple(old for old, _ in pairs),
        summary=(*(_difference(game, old, new) for old, new in pairs), *_felt(game, old_feel, feel)),
        feel=old_feel,
    )


def _difference(game: Game, old: Odds, new: Odds) -> str:
    is_clear = abs(new.minutes - old.minutes) > hypot(_minutes_margin(old), _minutes_margin(new))
    minutes = round(new.minutes - old.minutes) if is_clear else 0
    if minutes > 0:
        parts = [msg("about {count:,} {count:minute|minutes} longer", count=minutes)]
    elif minutes < 0:
        parts = [msg("about {count:,} {count:minute|minutes} shorter", count=-minutes)]
    else:
        parts = [msg("about as long")]
    if abs(new.unfinished - old.unfinished) > max(0.001, hypot(*(_margin(o, o.unfinished) for o in (old, new)))):
        parts = [msg("games that never end go from {was:.0%} to {now:.0%}", was=old.unfinished, now=new.unfinished)]
    if game.together:
        was, now = old.wins[0], new.wins[0]
        is_clear = abs(now - was) > max(0.005, hypot(_margin(old, was), _margin(new, now)))
        parts.append(msg("the chance that all win {change}", change=_change(was, now, is_clear)))
    elif new.seats and new.mixed:
        track = game.track(new.seats[0])
        was, now = (odds.track_wins(track.key) for odds in (old, new))
        is_clear = abs(now - was) > max(0.005, hypot(_margin(old, was), _margin(new, now)))
        parts.append(
            msg(
                "the share of wins for {track} {change}",
                track=track.played_by or track.key,
                change=_change(was, now, is_clear),
            )
        )
    elif new.players > 1:
        parts.append(_edge_change(old, new))
    return msg("With {who}: {changes}.", who=_who(game, new), changes=joined("; ", parts))


def _who(game: Game, table: Odds | Feel) -> str:
    return mix(game, table.seats) if table.seats else player_counts([table.players])


def _change(was: float, now: float, is_clear: bool) -> str:
    return msg("goes from {was:.0%} to {now:.0%}", was=was, now=now) if is_clear else msg("is about the same")


def _felt(game: Game, old: Feel | None, new: Feel | None) -> Iterator[str]:
    """Nothing, unless some measure differs by more than its margin at 99%."""
    if old is None or new is None:
        return
    parts = []
    for name, words, shape in (
        ("lead_changes", msg("changes of the lead"), ".1f"),
        ("comeback", msg("wins from last at half-time"), ".0%"),
        ("waiting", msg("turns spent waiting"), ".0%"),
        ("long_wait", msg("games with a long wait"), ".0%"),
    ):
        was, now = getattr(old, name), getattr(new, name)
        is_clear = None not in (was, now) and abs(now - was) > 1.32 * hypot(old.margins[name], new.margins[name])
        if is_clear and format(was, shape) != format(now, shape):
            parts.append(
                msg("{what} go from {was:.1f} to {now:.1f}", what=words, was=was, now=now)
                if shape == ".1f"
                else msg("{what} go from {was:.0%} to {now:.0%}", what=words, was=was, now=now)
            )
    if parts:
        yield msg("With {who}, {changes}.", who=_who(game, new), changes=joined("; ", parts))


def _edge_change(old: Odds, new: Odds) -> str:
    was, now = 100 * old.edge, 100 * new.edge
    if abs(now - was) <= max(0.05, 100 * hypot(_edge_margin(old), _edge_margin(new))):
        return msg("the first player's edge is about the same")
    if min(was, now) < 0:
        return msg("the first player's edge goes from {was:.1f} to {now:.1f} points", was=was, now=now)
    if now > was:
        return msg("the first player's edge grows from {was:.1f} to {now:.1f} points", was=was, now=now)
    return msg("the first player's edge shrinks from {was:.1f} to {now:.1f} points", was=was, now=now)


def _spread(odds: Odds, variance: float) -> float:
    """The margin of a mean. It is the one at 99%, since several things are compared at once."""
    return 2.58 * sqrt(max(0.0, variance) / odds.games) if odds.games else 0.0


def _margin(odds: Odds, chance: float) -> float:
    return _spread(odds, chance * (1 - chance))


def _edge_margin(odds: Odds) -> float:
    return _spread(odds, odds.wins[0] + odds.wins[-1] - odds.edge**2)


def _minutes_margin(odds: Odds) -> float:
    """A game's minutes are taken to vary as its turns do."""
    if not (mean := sum(turns * share for turns, share in enumerate(odds.lengths, 1))):
        return 0.0
    variance = sum((turns - mean) ** 2 * share for turns, share in enumerate(odds.lengths, 1))
    return _spread(odds, variance) * odds.minutes / mean
