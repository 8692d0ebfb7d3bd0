"""The page that `check --report` writes."""

from pathlib import Path

from boardgen.analysis.report import Report
from boardgen.drawing.pdf.pdf_writer import PdfWriter
from boardgen.model.game import Game
from boardgen.printing.folder import write_file
from boardgen.printing.paper import paper_size
from boardgen.printing.review import reviewed
from boardgen.problems import Finding
from boardgen.sheets.context import make_context
from boardgen.sheets.odds import odds_sheet


def write_odds_page(game: Game, report: Report, path: Path) -> tuple[Finding, ...]:
    """Writes it on the locale's paper, and gives the warnings about it. Raises `GameError` as a build does."""
    ctx = make_context(game, report.facts, paper=paper_size(None))
    page = odds_sheet(ctx, report)
    warnings = reviewed(ctx, [page])
    title = f"{ctx.words.text(game.title)} – {ctx.words.say('odds.name')}"
    write_file(path, PdfWriter().pdf([page], title, ctx.words.language), "--report", keep=game.sources)
    return warnings
