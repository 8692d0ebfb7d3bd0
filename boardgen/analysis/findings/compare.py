"""A variant beside the game that it extends."""

from collections.abc import Sequence

from boardgen.analysis.phrasing import counted, mix, player_counts
from boardgen.analysis.report import Comparison, Odds
from boardgen.analysis.seatings import Seating
from boardgen.analysis.study import Study
from boardgen.model.game import Game


def compare(study: Study, seatings: Sequence[Seating], all_odds: Sequence[Odds]) -> Comparison | None:
    """The same tables are played on the base game: the smallest and the largest, mixed ones where there are any."""
    game, base = study.rules.game, study.rules.game.base
    if base is None or [track.key for track in base.tracks] != [track.key for track in game.tracks]:
        return None
    tables = list(zip(seatings, all_odds, strict=True))
    even = [(seats, odds) for seats, odds in tables if seats == study.rules.deal(len(seats))] or tables
    before = Study(base, study.settings)
    pairs = [
        (before.examine(seats, lambda done: None)[0].odds(before.rules, seats, study.settings.player), odds)
        for seats, odds in (even if len(even) == 1 else [even[0], even[-1]])
    ]
    return Comparison(
        title=base.title.in_language(game.language),
        odds=tuple(old for old, _ in pairs),
        summary=tuple(_difference(game, old, new) for old, new in pairs),
    )


def _difference(game: Game, old: Odds, new: Odds) -> str:
    minutes = round(new.minutes - old.minutes)
    parts = [
        f"about {counted(abs(minutes), 'minute')} {'longer' if minutes > 0 else 'shorter'}"
        if minutes
        else "about as long"
    ]
    if old.unfinished > 0.001 or new.unfinished > 0.001:
        parts = [f"games that never end go from {old.unfinished:.0%} to {new.unfinished:.0%}"]
    if new.seats and new.mixed:
        track = game.track(new.seats[0])
        shares = [odds.track_wins(track.key) for odds in (old, new)]
        parts.append(
            f"the share of wins for {track.played_by or track.key} goes from {shares[0]:.0%} to {shares[1]:.0%}"
        )
    elif new.players > 1:
        was, now = 100 * old.edge, 100 * new.edge
        if abs(now - was) <= max(0.05, 200 * max(old.margin, new.margin)):
            parts.append("the first player's edge is about the same")
        else:
            parts.append(
                f"the first player's edge {'grows' if now > was else 'shrinks'} from {was:.1f} to {now:.1f} points"
            )
    return f"With {mix(game, new.seats) if new.seats else player_counts([new.players])}: {'; '.join(parts)}."
