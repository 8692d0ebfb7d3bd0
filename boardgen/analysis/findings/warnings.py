"""What does not stop a game from being played, but would spoil it."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from boardgen.analysis.findings.errors import best_line, line_of, setting
from boardgen.analysis.odds.balance import UNFAIR_RATIO
from boardgen.analysis.odds.tally import seat_names
from boardgen.analysis.phrasing import how_often, mix, player_counts, squares_named
from boardgen.analysis.proofs.reasoning import Proofs
from boardgen.analysis.proofs.witnesses import first_turn_win
from boardgen.analysis.report import Odds, Verdict
from boardgen.bots.autoplay import play
from boardgen.bots.script import write_script
from boardgen.engine.events import Acted
from boardgen.engine.rules import Rules
from boardgen.messages import joined, listed, msg, sentences
from boardgen.model.game import Game
from boardgen.problems import Finding, Where
from boardgen.resources import is_shipped

UNFAIR_GAP = 0.2
"""Seats are unfair when their chances are further apart than this: 60 to 40, with two players."""
LONG_MINUTES = 60
NEARLY_LOST, NEVER_LOST = 0.1, 0.005
"""For a game that is won together: the chances of winning, and of losing, below which it is no fun."""
INSTANT_WIN = 1e-4
"""A win in the first turn that is rarer than this, such as sixteen sixes running, is not worth a warning."""


def _tune(game: Game, flags: str) -> str:
    name = game.name if is_shipped(Path(game.file)) else f'"{game.file}"' if " " in game.file else game.file
    return msg(
        "run `boardgen tune {name} {flags} -o tuned.yaml`, which finds and measures changes", name=name, flags=flags
    )


def unreachable(proofs: Proofs) -> Iterator[Finding]:
    game = proofs.rules.game
    for position, track in enumerate(game.tracks):
        used, by_line = proofs.squares_used(position), dict[Where, list[int]]()
        for number, square in track.squares.items():
            if square.acts and number not in used:
                by_line.setdefault(line_of(game, track, number, "dice", "enter_on", "length"), []).append(number)
        for where, numbers in by_line.items():
            key, path = ", ".join(map(str, numbers)), track.path_of(numbers[0])
            table = ("paths", path.key, "squares") if path else ("squares",)
            key = key.replace(f"{path.key} ", "") if path else key
            crossed = any(map(game.route(track).crossing, numbers))  # `plain` does not clear a crossing
            clear = msg("take it out of the crossing") if crossed else msg("clear it: `{key}: plain`", key=key)
            yield Finding(
                code="unreachable",
                severity="warning",
                message=msg(
                    "No throw can ever set off {squares}, so that rule is never used.",
                    squares=squares_named(track, numbers),
                ),
                suggestion=msg("Move the rule to a square that the dice can reach, or {clear}.", clear=clear),
                fix=None if crossed else setting(game, track, *table, int(key) if key.isdigit() else key, to=None),
                where=where,
                squares=tuple(numbers),
                proved=True,
            )


def instant_win(rules: Rules) -> Iterator[Finding]:
    game = rules.game
    if rules.goal and (stock := game.counters[rules.goal[0]].start) >= rules.goal[1]:
        yield Finding(
            code="instant-win",
            severity="warning",
            message=msg(
                "The goal is {goal}, but everyone starts with {stock} already.", goal=rules.goal[1], stock=stock
            ),
            suggestion=msg(
                "Raise the number in `win` above {stock}, or give players fewer to start with in `counters`.",
                stock=stock,
            ),
            where=line_of(game, game.tracks[0], "win", "counters"),
            proved=True,
        )
        return
    for place, track in enumerate(game.tracks):
        chance, actions = first_turn_win(rules, seats := (place,) * game.min_players, INSTANT_WIN)
        if chance >= INSTANT_WIN:
            rolls = write_script(actions)
            events = play(rules, rules.start(seats), actions).events
            acts = [event.effects for event in events if isinstance(event, Acted)]
            lines = [effects.where for effects in acts if effects.movement or (effects.gain and rules.goal)]
            mends = [msg("Raise the goal in `win`") if game.win else msg("Make the track longer")]
            mends += [msg("change a square on that way")] * bool(lines)
            mends += [msg("give that throw a rule of its own under `from_start`")] * (bool(lines) and len(actions) == 1)
            yield Finding(
                code="instant-win",
                severity="warning",
                message=msg(
                    "The first player can win in their very first turn, by throwing {rolls}. It happens in {games}.",
                    rolls=rolls,
                    games=how_often(chance),
                ),
                suggestion=listed(mends) + ".",
                where=best_line(game, [*lines, line_of(game, track, "win", "length", "dice", "from_start")]),
                players=len(seats),
                seats=seat_names(rules, seats),
                rolls=rolls,
                chance=chance,
                proved=True,
            )


def chances_each(odds: Odds) -> dict[str, float]:
    """A player's chance on each track, or where all share one, in each seat."""
    if odds.seats and odds.mixed:
        return {key: odds.track_wins(key) / odds.seats.count(key) for key in dict.fromkeys(odds.seats)}
    return {f"player {seat}": chance for seat, chance in enumerate(odds.wins, 1)}


def is_unfair(odds: Odds) -> bool:
    """Between seats the sample's margin counts in the game's favour; a mix is taken as measured."""
    chances = chances_each(odds).values()
    if odds.mixed:
        return max(chances) > UNFAIR_RATIO * min(chances)
    return max(chances) - min(chances) - 2 * odds.margin > UNFAIR_GAP


def unfair_mixes(game: Game, all_odds: Sequence[Odds]) -> Iterator[Finding]:
    if mixes := [odds for odds in all_odds if odds.mixed and is_unfair(odds) and not game.together]:
        told = []
        for odds in mixes:
            chances = chances_each(odds)
            ahead = game.track(max(chances, key=chances.__getitem__))
            told.append(
                msg("{mix} (better for {track})", mix=mix(game, odds.seats or ()), track=ahead.played_by or ahead.key)
            )
        flags = f"--fair --seats {','.join(mixes[0].seats or ())}"
        yield Finding(
            code="unfair",
            severity="warning",
            message=msg(
                "Some mixes are unfair, since a player on one track is over {ratio:g} times as likely to win as a "
                "player on another: {mixes}.",
                ratio=UNFAIR_RATIO,
                mixes=joined("; ", told),
            ),
            suggestion=msg(
                "The rule sheet names the fair mixes. To even out another, {tune}.", tune=_tune(game, flags)
            ),
            where=line_of(game, game.tracks[0], "tracks"),
            players=mixes[0].players,
            seats=mixes[0].seats,
            proved=mixes[0].method == "exact",
        )


def unfair_seats(game: Game, all_odds: Sequence[Odds]) -> Iterator[Finding]:
    if seatings := [odds for odds in all_odds if not odds.mixed and is_unfair(odds) and not game.head_start]:
        first = seatings[0]
        best, worst = max(first.wins), min(first.wins)
        track = game.track(first.seats[0]) if first.seats else game.tracks[0]
        who = player_counts(odds.players for odds in seatings if (odds.seats or ())[:1] == (first.seats or ())[:1])
        who = msg("{who} on the {track} track alone", who=who, track=track.key) if first.seats else who
        flags = f"--fair --seats {','.join(first.seats)}" if first.seats else f"--fair --players {first.players}"
        by_meeting = first.edge < 0 and track.meet != "share"
        yield Finding(
            code="unfair",
            severity="warning",
            message=msg(
                "With {who} it matters too much who starts. In a game of {players}, player {luckiest} wins {best:.0%} "
                "of games and player {unluckiest} only {worst:.0%}.",
                who=who,
                players=first.players,
                luckiest=first.wins.index(best) + 1,
                best=best,
                unluckiest=first.wins.index(worst) + 1,
                worst=worst,
            ),
            suggestion=sentences(
                msg("Later players gain by landing on earlier ones.") if by_meeting else None,
                msg("To even it out, {tune}.", tune=_tune(game, flags)),
            ),
            where=line_of(game, track, "meet" if by_meeting else "length"),
            players=first.players,
            seats=first.seats,
            proved=first.method == "exact",
        )


def unfinished(game: Game, all_odds: Sequence[Odds], verdicts: Sequence[Verdict]) -> Iterator[Finding]:
    """Sampled games that were given up, where neither a proof nor a witness says whether they could have ended."""
    doubts = (each for each in verdicts if each.claim == "no-deadlock" and not (each.holds or each.proved))
    tables = {(each.players, each.seats) for each in doubts}
    if doubtful := [odds for odds in all_odds if (odds.players, odds.seats) in tables]:
        worst = max(doubtful, key=lambda odds: odds.unfinished)
        yield Finding(
            code="unfinished",
            severity="warning",
            message=msg(
                "With {who}, some games may never end: {games} had no winner after hours of play. "
                "I could not tell whether those are stuck, or just very long.",
                who=player_counts(odds.players for odds in doubtful),
                games=how_often(worst.unfinished),
            ),
            suggestion=msg(
                "Give the pieces a surer way forward: fewer squares that send them back, hold them or take counters "
                "away, or a gentler `meet`."
            ),
            where=line_of(game, game.tracks[0], "win", "meet", "squares", "tracks", "length"),
            players=worst.players,
            seats=worst.seats,
            chance=worst.unfinished,
            proved=False,
        )


def hopeless_or_safe(game: Game, all_odds: Sequence[Odds]) -> Iterator[Finding]:
    where = line_of(game, game.tracks[0], "rival", "win")
    if hard := [odds for odds in all_odds if odds.lost and odds.wins[0] < NEARLY_LOST]:
        yield Finding(
            code="too-hard",
            severity="warning",
            message=msg(
                "With {who} the game is nearly always lost: with {players}, all win in {games}.",
                who=player_counts(odds.players for odds in hard),
                players=hard[0].players,
                games=how_often(hard[0].wins[0]),
            ),
            suggestion=msg(
                "Give the rival a longer track, or {tune}.",
                tune=_tune(game, f"--win-chance 65% --players {hard[0].players}"),
            ),
            where=where,
            players=hard[0].players,
            proved=hard[0].method == "exact",
        )
    if easy := [odds for odds in all_odds if odds.lost is not None and odds.lost < NEVER_LOST]:
        rival, who = game.rival, player_counts(odds.players for odds in easy)
        can_move = rival and (rival.moves_on_throw or any(each.rival_moves > 0 for each in game.all_effects()))
        is_never = not can_move or not any(odds.lost or odds.games for odds in easy)
        mend = msg("Add one, such as `rival: {{name: Fox, length: 6, moves_on_throw: 1}}`.")
        if rival:
            mend = msg(
                "Give the rival a shorter track, or more ways to move: `moves_on_throw`, or `rival_moves` on squares."
            )
        if not rival:
            message = msg("With {who} the game can never be lost, since there is no rival.", who=who)
        elif is_never:
            message = msg("With {who} the game can never be lost.", who=who)
        else:
            message = msg("With {who} the game is hardly ever lost.", who=who)
        yield Finding(
            code="too-easy",
            severity="warning",
            message=message,
            suggestion=mend,
            where=where,
            players=easy[0].players,
            proved=is_never or easy[0].method == "exact",
        )


def _is_long(odds: Odds) -> bool:
    """Beyond the margin of a sample. Games' lengths seldom spread by more than half their mean."""
    return odds.minutes > LONG_MINUTES * (1 + (odds.games**-0.5 if odds.games else 0))


def long_game(game: Game, all_odds: Sequence[Odds]) -> Iterator[Finding]:
    if long := list(filter(_is_long, all_odds)):
        first = long[0]
        if first.unfinished == 1:
            how_long = msg(
                "not one of {games:,} sampled games had ended after {hours:,.0f} hours",
                games=first.games,
                hours=first.minutes / 60,
            )
        else:
            how_long = (
                msg("on average at least {minutes:,.0f} minutes", minutes=first.minutes)
                if first.unfinished
                else msg("on average about {minutes:,.0f} minutes", minutes=first.minutes)
            )
            if first.players != long[-1].players:
                how_long = msg("{how_long} with {who}", how_long=how_long, who=player_counts([first.players]))
        yield Finding(
            code="long-game",
            severity="warning",
            message=msg(
                "With {who} a game takes over an hour: {how_long}.",
                who=player_counts(odds.players for odds in long),
                how_long=how_long,
            ),
            suggestion=msg("To shorten it, {tune}.", tune=_tune(game, f"--minutes 30 --players {first.players}")),
            where=line_of(game, game.tracks[0], "win", "length", "dice", "finish", "tracks", "squares"),
            players=first.players,
            seats=first.seats,
            proved=first.method == "exact",
        )
