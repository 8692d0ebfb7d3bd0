"""Findings and odds, as the page shows them."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from boardgen.analysis.phrasing import mix, player_counts
from boardgen.analysis.report import Odds, Report
from boardgen.game.files import read_text, readable
from boardgen.game.model import Game
from boardgen.game.report import Mistake
from boardgen.problems import Finding

Json = dict[str, object]
_BARS = 24
_LONGEST_LINE = 200


def findings_view(findings: Iterable[Finding], own: Path) -> list[Json]:
    """`file` is None for the file in the editor. A finding in another file brings its line along."""
    files: dict[str, list[str]] = {}
    views: list[Json] = []
    for finding in findings:
        where, other = finding.where, finding.other
        elsewhere = where.file if where and where.file != str(own) else None
        source = None
        if elsewhere and where and where.line:
            if elsewhere not in files:
                files[elsewhere] = []
                with suppress(Mistake):  # a workbook has no line to show
                    files[elsewhere] = read_text(Path(elsewhere)).split("\n")
            source = "".join(files[elsewhere][where.line - 1 : where.line]).strip()[:_LONGEST_LINE]
        views.append(
            {
                "severity": finding.severity,
                "message": finding.message,
                "suggestion": finding.suggestion,
                "file": elsewhere and readable(Path(elsewhere).name),
                "line": where and where.line,
                "source": source,
                "other": other.line if other and other.file == str(own) else None,
                "rolls": finding.rolls,
            }
        )
    return views


def odds_view(game: Game, report: Report) -> Json:
    return {
        "playable": report.playable,
        "proved": all(verdict.proved for verdict in report.verdicts),
        "tables": [_table(game, odds) for odds in report.odds],
        "notes": list(report.notes),
        "base": report.base and {"title": report.base.title, "summary": list(report.base.summary)},
    }


def _table(game: Game, odds: Odds) -> Json:
    if odds.seats and len(set(odds.seats)) > 1:
        tracks = [track for track in game.tracks if track.key in odds.seats]
        wins = [(str(track.played_by or track.key), odds.track_wins(track.key)) for track in tracks]
    else:
        wins = [(f"Player {seat}", chance) for seat, chance in enumerate(odds.wins, 1)]
    wins += [(name, chance) for name, chance in (("Draw", odds.draw), ("No end", odds.unfinished)) if chance >= 0.0005]
    step = max(1, -(-len(odds.lengths) // _BARS))
    return {
        "who": mix(game, odds.seats) if odds.seats else player_counts([odds.players]),
        "wins": wins,
        "margin": odds.margin if odds.method == "sampled" else None,
        "minutes": odds.minutes if odds.unfinished < 0.5 else None,
        "median": odds.median_turns,
        "nine_in_ten": odds.turns_90,
        "lengths": [sum(odds.lengths[first : first + step]) for first in range(0, len(odds.lengths), step)],
    }
