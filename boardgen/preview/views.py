"""Findings and odds, as the page shows them."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from boardgen.analysis.phrasing import mix, player_counts
from boardgen.analysis.report import Odds, Report
from boardgen.model.game import Game
from boardgen.preview.mending import culprit, mended
from boardgen.problems import Finding, Where
from boardgen.reading.complaints import Mistake
from boardgen.reading.files import read_text, readable

Json = dict[str, object]
_BARS = 24
_LONGEST_LINE = 300


def findings_view(findings: Iterable[Finding], own: Path, text: str) -> list[Json]:
    """`own` is the file in the editor, and `text` what stands there. A finding's `file` is None for that one."""
    files = {str(own): text.split("\n")}

    def line_at(where: Where | None) -> str:
        if where is None or where.line is None:
            return ""
        if where.file not in files:
            files[where.file] = []
            with suppress(Mistake):  # a workbook has no line to show
                files[where.file] = read_text(Path(where.file)).split("\n")
        return "".join(files[where.file][where.line - 1 : where.line])

    def view(finding: Finding) -> Json:
        where, other, line = finding.where, finding.other, line_at(finding.where)
        elsewhere = where.file if where and where.file != str(own) else None
        return {
            "severity": finding.severity,
            "message": finding.message,
            "suggestion": finding.suggestion,
            "file": elsewhere and readable(Path(elsewhere).name),
            "line": where and where.line,
            "source": line[:_LONGEST_LINE],
            "word": culprit(finding, line) if finding.severity == "error" else None,
            "mended": None if elsewhere else mended(finding, line),
            "other": other.line if other and other.file == str(own) else None,
            "rolls": finding.rolls,
        }

    return list(map(view, findings))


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
