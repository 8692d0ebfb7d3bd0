"""Findings and odds, as the page shows them."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path

from boardgen.analysis.phrasing import mix, player_counts
from boardgen.analysis.report import Odds, Report
from boardgen.catalogues import translated, translated_finding
from boardgen.messages import msg
from boardgen.model.game import Game
from boardgen.model.paths import as_written
from boardgen.pipeline.source_lines import SourceLines
from boardgen.problems import FileSpan, Finding, Fix, GameError
from boardgen.reading.document import EditableDocument, Uneditable
from boardgen.reading.files import clean, readable

Json = dict[str, object]
_BARS = 24
_MOST_QUESTIONS = 300
_LONGEST_LINE = 300


def findings_view(findings: Iterable[Finding], own: Path, text: str, language: str = "en") -> list[Json]:
    """`own` is the file in the editor, and `text` what stands there. A finding's `file` is None for that one."""
    sources = SourceLines({own: text})
    document = cache(lambda: EditableDocument(text))

    def mend(fix: Fix | None) -> Json | None:
        if fix is None or fix.file != str(own):
            return None
        try:
            return _difference(text, document().apply(fix.edits).text)
        except (Uneditable, GameError):
            return None

    @cache
    def question_on(line: int) -> int | None:
        """Which of the questions that are typed in the text stands on this line, if just one does."""
        with suppress(GameError):
            table = document().find(("questions",))
            places = range(min(len(table.children), _MOST_QUESTIONS)) if table else ()
            spans = [document().span(("questions", at)) for at in places]
            found = [at for at, span in enumerate(spans) if span and span.line <= line <= span.end_line]
            return found[0] if len(found) == 1 else None
        return None

    def view(finding: Finding) -> Json:
        where, other, line = finding.where, finding.other, sources.at(finding.where)
        elsewhere = where.file if where and where.file != str(own) else None
        return {
            "severity": finding.severity,
            "message": finding.message,
            "suggestion": finding.suggestion,
            "file": elsewhere and readable(Path(elsewhere).name),
            "line": where and where.line,
            "source": line[:_LONGEST_LINE],
            "wrong": None if elsewhere else _wrong_words(finding.span, line),
            "mend": mend(finding.fix),
            "other": other.line if other and other.file == str(own) else None,
            "rolls": finding.rolls,
            "code": finding.code,
            "question": None if elsewhere or not where else question_on(where.line or 0),
            "squares": [as_written(square) for square in finding.squares or ()],
        }

    return [view(translated_finding(finding, language)) for finding in findings]


def _wrong_words(span: FileSpan | None, line: str) -> Json | None:
    """The words to underline, and those in front of them: Python and JavaScript count letters differently."""
    if span is None or span.line != span.end_line or line != clean(line) or len(line) > _LONGEST_LINE:
        return None
    return {"before": line[: span.column], "words": line[span.column : span.end_column]}


def _difference(text: str, mended: str) -> Json:
    """The whole lines that change, and the number of the first. Neither side is empty."""
    old, new = text.split("\n"), mended.split("\n")
    shortest = min(len(old), len(new))
    first = min(_alike(old, new), shortest - 1)
    below = min(_alike(old[::-1], new[::-1]), shortest - first - 1)
    return {"line": first + 1, "old": old[first : len(old) - below], "new": new[first : len(new) - below]}


def _alike(one: list[str], other: list[str]) -> int:
    """How many lines are the same at the beginning."""
    return next((number for number, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), len(one))


def odds_view(game: Game, report: Report, language: str) -> Json:
    return {
        "playable": report.playable,
        "proved": all(verdict.proved for verdict in report.verdicts),
        "tables": [_table(game, odds, language) for odds in report.odds],
        "notes": [translated(note, language) for note in report.notes],
        "base": report.base
        and {"title": report.base.title, "summary": [translated(line, language) for line in report.base.summary]},
    }


def _table(game: Game, odds: Odds, language: str) -> Json:
    if odds.seats and len(set(odds.seats)) > 1:
        tracks = [track for track in game.tracks if track.key in odds.seats]
        wins = [
            (track.played_by.in_language(language) if track.played_by else track.key, odds.track_wins(track.key))
            for track in tracks
        ]
    else:
        wins = [(msg("Player {seat}", seat=seat), chance) for seat, chance in enumerate(odds.wins, 1)]
    wins += [
        (name, chance)
        for name, chance in ((msg("Draw"), odds.draw), (msg("No end"), odds.unfinished))
        if chance >= 0.0005
    ]
    step = max(1, -(-len(odds.lengths) // _BARS))
    return {
        "who": translated(mix(game, odds.seats) if odds.seats else player_counts([odds.players]), language),
        "wins": [(translated(name, language), chance) for name, chance in wins],
        "unfinished": odds.unfinished,
        "margin": odds.margin if odds.method == "sampled" else None,
        "minutes": odds.minutes if odds.unfinished < 0.5 else None,
        "median": odds.median_turns,
        "nine_in_ten": odds.turns_90,
        "lengths": [sum(odds.lengths[first : first + step]) for first in range(0, len(odds.lengths), step)],
    }
