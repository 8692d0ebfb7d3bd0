"""What the user must hear about a kit: pictures that cannot be used, and text that prints badly."""

import dataclasses
from collections.abc import Iterable, Iterator
from functools import partial

from boardgen.drawing.pictures.fitted import aspect
from boardgen.drawing.repeats import Repeats
from boardgen.drawing.scene import Group, Item, Page
from boardgen.messages import msg, sentences
from boardgen.model.game import Game
from boardgen.model.text import Icon, Text
from boardgen.problems import Finding, GameError, Where
from boardgen.sheets.board.map_ground import points_of
from boardgen.sheets.context import Context
from boardgen.sheets.game_parts import texts_and_icons


def check_pictures(game: Game) -> None:
    """Raises `GameError` with all the game's pictures that cannot be drawn."""
    findings: list[Finding] = []
    own = (part for part in texts_and_icons(game) if isinstance(part, Icon) and part.source == "user")
    for icon, _ in dict.fromkeys((icon, icon.where) for icon in own):
        try:
            aspect(icon)
        except GameError as error:
            findings += error.findings
    if findings:
        raise GameError(findings)


def reviewed(ctx: Context, pages: Iterable[Page]) -> tuple[Finding, ...]:
    """All the warnings about pages that were drawn with this context. Raises `GameError` if there are errors."""
    found = [*ctx.warnings, *ctx.lettering.warnings, *_missing_characters(ctx), *_cut_text(ctx, pages)]
    found += _lost_background(ctx)
    findings = tuple(_once_a_line(dict.fromkeys(found)))
    if errors := [finding for finding in findings if finding.severity == "error"]:
        raise GameError(errors)
    return findings


def _lost_background(ctx: Context) -> Iterator[Finding]:
    if (picture := ctx.game.looks.background) and ctx.ink != "color":
        message = msg("The background picture is left out: this ink prints no backgrounds.")
        if points_of(ctx.game):
            message = sentences(message, msg("The track still follows its points on that picture."))
        advice = msg("To have it, print in colour (--ink color).")
        yield Finding(code="no-background", severity="warning", message=message, suggestion=advice, where=picture.where)


def _once_a_line(findings: Iterable[Finding]) -> Iterator[Finding]:
    """A line such as `10-30: ...` gets one finding of a kind, and not one for each of its squares."""
    alike: dict[object, list[Finding]] = {}
    for finding in findings:
        kind = (finding.code, finding.where) if finding.squares and finding.where else finding
        alike.setdefault(kind, []).append(finding)
    for first, *others in alike.values():
        if others:
            squares = tuple(number for each in (first, *others) for number in each.squares or ())
            more = msg("The same goes for {count} more on this line.", count=len(others))
            first = dataclasses.replace(first, message=sentences(first.message, more), squares=squares)
        yield first


def _missing_characters(ctx: Context) -> list[Finding]:
    """Each at the line that holds it."""
    if not ctx.lettering.missing:
        return []
    from boardgen.drawing.text.missing import findings

    places: dict[Where | None, dict[str, None]] = {}
    texts = [(ctx.words.text(part), part.where) for part in texts_and_icons(ctx.game) if isinstance(part, Text)]
    for cluster, given in ctx.lettering.missing.items():
        for where in [where for words, where in texts if cluster in words] or [given]:
            places.setdefault(where, {})[cluster] = None
    return findings(places)


def _cut_text(ctx: Context, pages: Iterable[Page]) -> list[Finding]:
    """That which no sheet has spoken of."""
    told = {finding.where for finding in ctx.warnings} - {None}
    seen: Repeats[list[Finding]] = Repeats()
    cut = (finding for page in pages for finding in _attached(page.items, seen))
    return [finding for finding in cut if finding.where not in told]


def _attached(items: Iterable[Item], seen: Repeats[list[Finding]]) -> list[Finding]:
    """The findings that groups carry. What many pages share is looked through once."""
    found = []
    for item in items:
        if isinstance(item, Group) and item.source is None:
            found += [item.finding] if item.finding else []
            look_inside = partial(_attached, item.items, seen)
            found += seen.get(item.key, item.items, look_inside) if item.key else look_inside()
    return found
