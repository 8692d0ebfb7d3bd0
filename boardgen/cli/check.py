"""`boardgen check`"""

import json
import sys
from argparse import Namespace
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from boardgen import GameError, UsageError, check, load
from boardgen.analysis.phrasing import counted, mix, player_counts
from boardgen.analysis.report import ChoiceWorth, Feel, Odds, Report, Verdict
from boardgen.cli.terminal import progress_bar, say, show_findings, table, wrapped
from boardgen.messages import listed
from boardgen.model.game import Game
from boardgen.problems import Finding
from boardgen.reading.questions.account import how_read

_CLAIMS = {
    "moves-end": ("Every move comes to an end", "A move can go on for ever"),
    "winnable": ("The game can be won", "Nobody wins"),
    "no-deadlock": ("The game never gets stuck", "The game can get stuck"),
}
_DOUBTS = {
    "winnable": "Nobody won a sampled game with {}, but that is no proof that nobody can.",
    "no-deadlock": "Some sampled games with {} were given up: they are stuck, or just very long.",
}
_OPTIONS = ("players", "seats", "exact", "games", "seed", "player", "right_answers", "minutes")


def run(arguments: Namespace) -> int:
    if arguments.report and Path(arguments.report).suffix.lower() != ".pdf":
        raise UsageError(f"--report writes a PDF, so give a name such as odds.pdf, not {arguments.report!r}.")
    game = None
    with progress_bar(always=arguments.exact) as progress:
        try:
            game = load(arguments.game)
        except GameError as error:
            report = Report(findings=error.findings)
        else:
            report = check(game, progress=progress, **{name: getattr(arguments, name) for name in _OPTIONS})
    if arguments.json:
        print(json.dumps(report.to_json()))
    else:
        _show(game, report, arguments.game)
    if arguments.report and game:
        show_findings(_write_report(game, report, Path(arguments.report)), sys.stderr)
        say(f"Wrote {arguments.report}.", sys.stderr if arguments.json else None)
    return 0 if report.playable else 1


def _write_report(game: Game, report: Report, path: Path) -> Sequence[Finding]:
    with progress_bar() as progress:
        progress(f"drawing {path.name}", 0.5)
        from boardgen.printing.odds_page import write_odds_page

        return write_odds_page(game, report, path)


def _show(game: Game | None, report: Report, name: str) -> None:
    show_findings(report.findings, game=name)
    errors = sum(finding.severity == "error" for finding in report.findings)
    warnings = len(report.findings) - errors
    if game is None:
        say(f"{name} cannot be played until {'this is' if errors == 1 else f'these {errors} errors are'} mended.")
        return
    state = f"is not playable: {counted(errors, 'error')}" if errors else "is playable"
    state += f", with {counted(warnings, 'warning')}" * bool(warnings)
    say(f"{game.title.in_language(game.language)} {state}.\n")
    if account := how_read(game):
        say(account + "\n")
    for line in _verdicts(report.verdicts):
        say(wrapped(line, "  "))
    say("\n" + table(_odds_rows(game, report.odds), "  ") + "\n")
    for note in (
        *_how_sampled(report.odds),
        *_busiest(game, max(report.odds, key=lambda odds: odds.mixed)),
        *report.notes,
    ):
        say(wrapped(note))
    if report.feel:
        say("\n" + wrapped(_feel(game, report.feel)))
    for choices in report.choices:
        say("")
        for line in _choices(choices):
            say(wrapped(line))
    if report.base:
        say(f"\nBeside {report.base.title}:")
        for line in report.base.summary:
            say(wrapped(line, "  "))
    if report.lesson:
        from boardgen.cli.lesson_report import show_lesson

        show_lesson(report.lesson)


def _verdicts(verdicts: Sequence[Verdict]) -> Iterator[str]:
    for claim, sayings in _CLAIMS.items():
        for holds in (False, True):
            these = [verdict for verdict in verdicts if verdict.claim == claim and verdict.holds == holds]
            sampled = {verdict.players for verdict in these if not verdict.proved}
            proved = {verdict.players for verdict in these} - sampled
            if sampled and not holds:
                yield _DOUBTS[claim].format(player_counts(sampled))
                sampled = set()
            ways = [f"{how} for {player_counts(n)}" for how, n in (("proved", proved), ("only sampled", sampled)) if n]
            if ways:
                yield f"{sayings[not holds]}: {'; '.join(ways)}."


def _odds_rows(game: Game, all_odds: Sequence[Odds]) -> list[list[str]]:
    wins = "all win, %" if game.together else "wins by track, %" if len(game.tracks) > 1 else "wins by seat, %"
    columns = {
        "players": [mix(game, odds.seats) if odds.seats else str(odds.players) for odds in all_odds],
        wins: [_wins(game, odds) for odds in all_odds],
        "lost": [f"{odds.lost:.1%}" if odds.lost else "" for odds in all_odds],
        "draws": [f"{odds.draw:.1%}" if odds.draw else "" for odds in all_odds],
        "no end": [f"{odds.unfinished:.1%}" if odds.unfinished else "" for odds in all_odds],
        "turns: mean": ["" if odds.mean_turns is None else f"{odds.mean_turns:.1f}" for odds in all_odds],
        "median": [str(odds.median_turns or "") for odds in all_odds],
        "9 in 10": [str(odds.turns_90 or "") for odds in all_odds],
        "minutes": [f"{odds.minutes:.0f}" if odds.unfinished < 0.5 else "" for odds in all_odds],
        "odds": ["exact" if odds.method == "exact" else f"sampled, +/-{100 * odds.margin:.1f}" for odds in all_odds],
    }
    return [list(row) for row in zip(*([head, *cells] for head, cells in columns.items() if any(cells)), strict=True)]


def _wins(game: Game, odds: Odds) -> str:
    if game.together:
        return f"{100 * odds.wins[0]:4.1f}"
    if not odds.seats:
        return " ".join(f"{100 * chance:4.1f}" for chance in odds.wins)
    return ", ".join(f"{t.key} {100 * odds.track_wins(t.key):.0f}" for t in game.tracks if t.key in odds.seats)


def _how_sampled(all_odds: Sequence[Odds]) -> Iterator[str]:
    if games := sorted({odds.games for odds in all_odds if odds.games}):
        many = f"{games[0]:,}" + f" to {games[-1]:,}" * (len(games) > 1)
        who = f", with choices made by the {all_odds[0].player} player" if all_odds[0].player else ""
        yield f"Sampled odds come from {many} seeded games each{who}; the margin is in points, at 95%."


def _feel(game: Game, feel: Feel) -> str:
    parts = [] if feel.lead_changes is None else [f"The lead changes {feel.lead_changes:.1f} times in a game."]
    if feel.comeback is not None:
        parts.append(f"Whoever is last at half-time still wins {feel.comeback:.0%} of games.")
    parts.append(
        f"{feel.waiting:.0%} of turns are spent waiting, and in {feel.long_wait:.0%} of games someone sits out five "
        "turns running."
    )
    who = mix(game, feel.seats) if feel.seats else player_counts([feel.players])
    return f"How it feels with {who}, from {feel.games:,} games: {' '.join(parts)}"


def _choices(choices: ChoiceWorth) -> Iterator[str]:
    where = f" on the {choices.track} track" if choices.track else ""
    worth = "hardly matter" if choices.wins - choices.margin < 0.52 else "matter"
    yield (
        f"The choices{where} {worth}: a thoughtful player ({choices.player}) beats one who chooses at random in "
        f"{choices.wins:.0%} of games, +/-{100 * choices.margin:.0f}."
    )
    for fork in choices.forks:
        line = f"At {f'square {fork.square}' if fork.square else 'the start'}, such a player goes {_ways(fork.ways)}"
        ahead, behind = fork.when_ahead, fork.when_behind
        if ahead and behind and any(abs(ahead[way] - behind[way]) > 0.1 for way in fork.ways):
            line += f". When ahead: {_ways(ahead)}. When behind: {_ways(behind)}"
        yield line + "."


def _ways(shares: Mapping[str, float]) -> str:
    ways = sorted((way for way in shares if shares[way] >= 0.005), key=lambda way: -shares[way])
    names = ["straight on" if way == "straight" else f"by `{way}`" for way in ways]
    return (
        f"{names[0]} every time"
        if len(ways) == 1
        else listed((f"{n} {shares[w]:.0%}" for n, w in zip(names, ways, strict=True)), "and")
    )


def _busiest(game: Game, odds: Odds) -> Iterator[str]:
    for track in game.tracks:
        landings = odds.landings[track.key]
        if top := [n for n in sorted(landings, key=lambda n: -landings[n])[:3] if landings[n]]:
            squares = listed((f"{number or 'the start'} ({landings[number]:.1f})" for number in top), "and")
            where = f" of the {track.key} track" if track.key else ""
            yield f"The busiest squares{where}, by landings in a game of {odds.players}: {squares}."
