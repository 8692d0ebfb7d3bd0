"""The page's questions while the print dialogue is open. What it hands out is what `build` would write."""

from collections import Counter
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from boardgen.analysis.report import Report
from boardgen.catalogues import translated
from boardgen.drawing.svg.svg_writer import svg
from boardgen.messages import msg, sentences
from boardgen.preview.asked import Asked, Download, Json
from boardgen.preview.playing.print_controls import chosen_options, control_views
from boardgen.preview.session import Session
from boardgen.printing.classroom.sharing_out import group_sizes
from boardgen.printing.kit import Kit, kit_files, kit_pdf
from boardgen.problems import Finding, UsageError
from boardgen.reading.files import readable

_COLLECTIONS = ("class", "kit")


def form(session: Session, asked: Asked) -> Json:
    game = session.load(asked.text)
    return {"controls": list(control_views(game))}


def plan(session: Session, asked: Asked) -> Json:
    """What would be printed. A game that is not playable is drawn all the same, and its `errors` say what is wrong."""
    try:
        kit, report = _kit(session, asked, force=True)
    except UsageError as error:
        return {"refused": translated(error, asked.language)}
    options = kit.options
    with session.drawing:
        documents = [
            {"name": name, "pages": len(pages), "picture": svg(next(page for page in pages if page.items))}
            for name, pages in kit.documents.items()
            if name not in _COLLECTIONS
        ]
    main = next(name for name in _COLLECTIONS if name in kit.documents)
    groups = Counter(group_sizes(kit.game, options.pupils, options.group_size) if options.pupils else ())
    errors = [] if report.playable else [each for each in report.findings if each.severity == "error"]
    return {
        "documents": documents,
        "main": {"name": main, "pages": len(kit.documents[main])},
        "square_mm": kit.square_mm,
        "two_sided": options.backs,
        "groups": list(groups.items()),
        "in_time": report.lesson and report.lesson.in_time,
        "errors": [_told(each, asked.language) for each in errors],
        "warnings": [_told(each, asked.language) for each in kit.warnings],
    }


def file(session: Session, asked: Asked) -> Download:
    """One document as a PDF, or with none named, every file of the build in a zip."""
    kit, _ = _kit(session, asked, asked.get("force", bool, False))
    document = asked.get("document", str, "")
    name = (
        readable(session.document.stem_for(kit.game.title.in_language(kit.game.language)))
        + "-blank" * kit.options.blank
    )
    with session.drawing:
        if not document:
            return Download(f"{name}.zip", "application/zip", _zipped(kit))
        if document not in kit.documents:
            raise UsageError(msg("That is not one of the page's choices."))
        return Download(f"{name}-{document}.pdf", "application/pdf", kit_pdf(kit, document))


def _kit(session: Session, asked: Asked, force: bool) -> tuple[Kit, Report]:
    game = session.load(asked.text)
    return session.checked_kit(game, chosen_options(game, asked.get("options", dict, {})), force)


def _zipped(kit: Kit) -> bytes:
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, data in kit_files(kit):
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED)
    return packed.getvalue()


def _told(finding: Finding, language: str) -> str:
    return translated(sentences(finding.message, finding.suggestion), language)
