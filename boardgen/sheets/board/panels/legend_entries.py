"""What the legend says: one entry for each kind of square and mark, derived from the rules."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from boardgen.drawing.color import WHITE
from boardgen.drawing.plane import Box
from boardgen.drawing.scene import Group, Item
from boardgen.model.dice import Throw, ToColor, WordFace
from boardgen.model.effects import Ask, Effects, GoTo, Penalty, Trap
from boardgen.model.game import Game, Rival
from boardgen.model.throwers import thrower
from boardgen.model.track import Meeting, Track
from boardgen.problems import Where
from boardgen.sheets.board.paths.side_ways import path_name, sample
from boardgen.sheets.board.squares.square_contents import bet_squares, openings
from boardgen.sheets.context import Context
from boardgen.sheets.parts.face_pictures import face_picture
from boardgen.sheets.parts.glyphs import Glyphs, SignGlyph, figures, row
from boardgen.sheets.parts.looks import crossing_squares, jump_style, pastel, square_look, track_color
from boardgen.sheets.parts.seat_marks import tower
from boardgen.sheets.parts.signs import Speller, head_starts, keeps_number
from boardgen.sheets.parts.swatches import bare_tile, fits_tile, on_tile, swatch
from boardgen.sheets.topic_looks import asked_topic
from boardgen.wording.effect_sentences import brief as brief_of
from boardgen.wording.groups import SquareGroup

SWATCH = 9.0
"""The side of an entry's picture, in mm on A4."""


class LegendEntry(NamedTuple):
    picture: Callable[[Box], Item] | Track
    """A track is shown by one of its squares, whose shape is not known until the board is laid out."""
    name: str
    brief: str
    sign: Sequence[SignGlyph] = ()
    where: Where | None = None
    tint: str | None = None
    """With several tracks, the colour behind the entries of each."""


def entries(ctx: Context) -> list[LegendEntry]:
    """Track by track, and then the marks that mean the same on all."""
    box = Box(0, 0, SWATCH, SWATCH)
    found: list[LegendEntry] = []
    for track in ctx.game.tracks:
        own = [
            *_faces(ctx, track),
            *_paths(ctx, track),
            *_squares(ctx, track, box),
            *_throws(ctx, track, box),
            *_marks(ctx, track, box),
        ]
        if len(ctx.game.tracks) > 1:
            who = (
                ctx.words.say("board.legend.track_for", who=ctx.words.text(track.played_by)) if track.played_by else ""
            )
            heading = LegendEntry(track, ctx.words.track_name(track), who, where=track.lines.get("name"))
            own = [entry._replace(tint=pastel(track_color(ctx, track), 0.92)) for entry in (heading, *own)]
        found += own
    if ctx.game.rival and ctx.game.rival.moves_on_throw:
        found.append(_rivals_throw(ctx, ctx.game.rival, box))
    for players in head_starts(ctx.game, ctx.game.tracks[0]).values():
        seats, sign = [str(each) for each in players if isinstance(each, int)], Speller(ctx, None).head_start(players)
        entry = _explained(ctx, Glyphs(ctx).themed("start"), "head_start", seats=seats, youngest="youngest" in players)
        found.append(entry._replace(sign=[sign]))
    if any(track.safe for track in ctx.game.tracks):
        found.append(_explained(ctx, Glyphs(ctx).shield(), "safe"))
    if any(track.protected for track in ctx.game.tracks):
        found.append(_explained(ctx, tower(ctx), "protected"))
    if any(effects.optional for effects in ctx.game.all_effects()) and not _spells_an_offer(ctx.game):
        found.append(_explained(ctx, Glyphs(ctx).offer(), "offer"))
    if any(effects.chain_never for effects in ctx.game.all_effects()):
        found.append(_explained(ctx, Glyphs(ctx).no_effect(), "no_effect"))
    return found


def _spells_an_offer(game: Game) -> bool:
    """Whether the entry of a throw has the sign of an offer, and its meaning in words beside it."""
    return any(rule.effects.optional for track in game.tracks for rule in track.throws.values())


def _explained(ctx: Context, glyph: SignGlyph, key: str, **values: object) -> LegendEntry:
    name, brief = (ctx.words.say(f"board.legend.{key}{part}", **values) for part in ("", "_brief"))
    return LegendEntry(partial(_tile, ctx, glyph, ctx.theme.palette.plain), name, brief)


def _faces(ctx: Context, track: Track) -> Iterator[LegendEntry]:
    """One entry for the single colours, one for each number of colours in a row, and one for the pictures."""
    kinds: dict[int, list[WordFace]] = {}
    for face, meaning in track.words.items():
        kinds.setdefault(meaning.times if isinstance(meaning, ToColor) else 0, []).append(face)
    speller = Speller(ctx, track)
    for times, faces in sorted(kinds.items(), key=lambda kind: kind[0] or math.inf):
        key = {0: "picture", 1: "color"}.get(times, "colors")
        name, brief = (ctx.words.say(f"board.legend.{key}{part}", n=times) for part in ("", "_brief"))
        sign = [*map(speller.face, faces)] if times < 2 and len(faces) > 1 else []
        yield LegendEntry(partial(_face_tile, ctx, track, faces[0]), name, brief, sign)


def _face_tile(ctx: Context, track: Track, face: WordFace, box: Box) -> Item:
    return Group((bare_tile(ctx, box, WHITE), face_picture(ctx, track, face, box.inset(box.width * 0.1))))


def _rivals_throw(ctx: Context, rival: Rival, box: Box) -> LegendEntry:
    track = ctx.game.tracks[0]
    speller = Speller(ctx, track)
    first, *others = rival.moves_on_throw
    name = ctx.words.capital(ctx.words.text(rival.name)) or ctx.words.say("board.legend.rival")
    picture = _throw_tile(ctx, speller, first, box)
    if first.numbers and isinstance(first.numbers[0], WordFace):
        picture = partial(_face_tile, ctx, track, first.numbers[0])
    sign = [*map(speller.throw, rival.moves_on_throw if others else ()), speller.rival_moves(1)]
    return LegendEntry(picture, name, ctx.words.say("board.legend.rival_brief"), sign, rival.where)


def _paths(ctx: Context, track: Track) -> Iterator[LegendEntry]:
    for path in track.paths:
        ends = {"fork": _called(ctx, track, path.fork), "to": _called(ctx, track, path.join)}
        key = path.take if track.numbers else f"{path.take}_unnumbered"
        brief = ctx.words.say(f"board.legend.{key}", **ends, n=len(path.squares) + 1)
        sign = [Glyphs(ctx).fork(path.take)]
        yield LegendEntry(partial(sample, ctx, path), path_name(ctx, path), brief, sign, path.name.where)


def _called(ctx: Context, track: Track, square: int) -> str:
    """What the board calls a square."""
    if square and not keeps_number(ctx.game, track, square):
        return ctx.words.text(track.square(square).name) or ctx.words.say("board.legend.marked")
    if path := track.path_of(square):
        return f"{path_name(ctx, path)}\u00a0{figures(square)}"
    return str(square) if square else ctx.words.say("board.start")


def _squares(ctx: Context, track: Track, box: Box) -> Iterator[LegendEntry]:
    """Landing, passing and being sent each get an entry. What has been said of a like square is not said again."""
    said = set()
    for group in ctx.words.groups(track):
        number, square = group.numbers[0], group.square
        look, speller = square_look(ctx, track, number), Speller(ctx, track, number)
        where = square.name.where if square.name else None
        picture = partial(swatch, ctx, track, number)
        found = []
        if square.effects or square.stop:
            sign = Speller(ctx, track, None if square.effects.movement == GoTo("next") else number).landing(
                number, look
            )
            if group.jumps:  # they lead to different squares, and a snake or a ladder needs no arrow
                arrow = row([speller.glyphs.arrow(not look.backward), speller.glyphs.more()])
                turns = speller.turns(square.effects)
                rest, last = sign[: -1 - len(turns)], [arrow] * (jump_style(ctx, track, number) == "arrow") + turns
                is_all_of_offer = square.effects.optional and len(speller.effects(square.effects)) == 1 + len(turns)
                sign = rest + (speller.offered(last) if is_all_of_offer else last)
            found.append(LegendEntry(picture, *_landing_words(ctx, track, group), sign, where))
        if square.passing:
            name = ctx.words.say("board.legend.passing", name=group.name)
            brief = ctx.words.brief(square.passing, track) + _terms(ctx, track, square.passing)
            found.append(LegendEntry(picture, name, brief, [speller.passing(square.passing)], where))
        for sender, effects in square.sent_by.items():
            name = ctx.words.say("board.legend.sent", n=_called(ctx, track, sender), to=_called(ctx, track, number))
            brief = ctx.words.brief(effects, track, number) if effects else ctx.words.say("board.legend.nothing")
            found.append(LegendEntry(picture, name, brief, [speller.sent(sender, effects)], where))
        for entry in found:
            if not look.icon and look.kind != "crossing":
                whole = fits_tile(entry.sign, box)
                entry = entry._replace(picture=partial(picture, words=entry.sign), sign=() if whole else entry.sign)
            if (gist := (entry.name, entry.brief, look.icon, look.fill)) not in said:
                said.add(gist)
                yield entry


def _landing_words(ctx: Context, track: Track, group: SquareGroup) -> tuple[str, str]:
    """The name and the few words. A topic's squares go by its name, which its badge then need not repeat."""
    words, square = ctx.words, group.square
    movement = square.effects.movement
    if isinstance(movement, Ask) and (topic := asked_topic(ctx.game, movement)):
        name = " · ".join(dict.fromkeys(filter(None, (words.text(square.name), words.capital(words.text(topic.name))))))
        if ctx.game.badges and square.effects == Effects(movement=movement) and not square.stop:
            right = brief_of(words, replace(movement.right, gain=None), track, group.numbers[0])
            right = words.phrases.with_pauses(filter(None, (words.say("board.legend.badge"), right)))
            wrong = brief_of(words, movement.wrong, track, group.numbers[0])
            return name, words.capital(words.say("effects.brief.ask", right=right, wrong=wrong))
        return name, group.brief
    return group.name, group.brief + _terms(ctx, track, square.effects)


def _terms(ctx: Context, track: Track, effects: Effects) -> str:
    """What the few words leave out, to follow them: the fee for a bet, and what comes of a rescue."""
    words, trap, then = ctx.words, effects.movement, ""
    if (offer := effects.may_bet) and offer.fee and track.bets:
        fee = words.amount(replace(track.bets.stake, count=offer.fee))
        then += " " + words.say("board.legend.bet_fee", amount=fee, free=offer.free)
    if isinstance(trap, Trap) and trap.rescue:
        deeds = [words.say("effects.brief.pay", amount=words.amount(trap.fee))] if trap.fee else []
        deeds += [words.say("board.legend.rescue_swaps")] if trap.rescued == "swaps" else []
        key = "when_rescued" if trap.turns or trap.throws else "then"
        if deeds:
            after = words.say(f"board.legend.{key}", what=words.phrases.with_pauses(deeds))
            then = words.phrases.with_pauses((then, after))
    return then


def _throws(ctx: Context, track: Track, box: Box) -> Iterator[LegendEntry]:
    """The throws that have a rule of their own wherever the piece stands. Those with the same rule share an entry."""
    speller, words = Speller(ctx, track), ctx.words
    for rule in dict.fromkeys(track.throws.values()):
        throws = [throw for throw, its in track.throws.items() if its == rule]
        lines = [words.brief(rule.effects, track)] if rule.effects else []
        if streak := rule.streak:
            what = brief_of(words, streak.effects, track, None)
            lines.append(words.say("board.legend.in_a_row", n=streak.times, what=what))
        name, sign = words.capital(words.throws(throws, track)), speller.effects(rule.effects)
        yield LegendEntry(_throw_tile(ctx, speller, throws[0], box), name, "\n".join(lines), sign)


def _marks(ctx: Context, track: Track, box: Box) -> Iterator[LegendEntry]:
    route = ctx.game.route(track)
    speller, words = Speller(ctx, track, route.start), ctx.words
    if throws := list(openings(track, route)):
        lines = [_opening(ctx, track, *each) for each in throws]
        name = words.say("board.legend.first_throw" if track.first_throw else "board.legend.from_start")
        yield LegendEntry(_throw_tile(ctx, speller, throws[0][0], box, ctx.theme.palette.ask), name, "\n".join(lines))
    if track.enter_on:
        yield _explained(ctx, speller.entering(track.enter_on[0]), "enter", throw=words.throws(track.enter_on, track))
    for number, dice in track.dice_from.items():
        thing = thrower(dice, track.play_with)
        use = words.say(f"young.use.{thing.family}", thing=words.thrower(thing))
        yield _explained(ctx, speller.dice(dice), "dice", n=number if track.numbers else 0, use=use)
    crossings = [(number, each) for number in route.squares if (each := route.crossing(number)) and not each.safe]
    tolls = {(each.meet.get(track.key), each.icon): number for number, each in reversed(crossings)}
    for (toll, _), number in reversed(tolls.items()):
        if toll:
            others = [ctx.game.track(key) for key in crossing_squares(ctx, track, number) if key != track.key]
            who = words.text(others[0].played_by) if len(ctx.game.tracks) == 2 else ""
            name = words.capital(words.say("board.legend.toll", who=who))
            yield LegendEntry(partial(swatch, ctx, track, number), name, _penalty(ctx, track, toll))
    if isinstance(meeting := track.meet, Meeting):
        picture = partial(_tile, ctx, row([speller.glyphs.alone()] * 2, 0.4), ctx.theme.palette.plain)
        for key, penalty in (("landed_on", meeting.they), ("landing_on", meeting.mover)):
            if penalty:
                name = words.say(f"board.legend.{key}", tracks=len(ctx.game.tracks) > 1)
                yield LegendEntry(picture, name, _penalty(ctx, track, penalty))
    if track.bets and bet_squares(ctx.game, track):
        ring = speller.glyphs.bet(lay=False, take=False)
        yield _explained(ctx, ring, "bet", amount=words.amount(track.bets.collects))


def _penalty(ctx: Context, track: Track, penalty: Penalty) -> str:
    words = ctx.words
    paid = words.say("board.legend.pay_them", amount=words.amount(penalty.pay)) if penalty.pay else ""
    rest = brief_of(words, Effects(miss_turns=penalty.miss_turns, movement=penalty.movement), track, None)
    return ctx.words.capital(words.phrases.with_pauses(filter(None, (paid, rest))))


def _throw_tile(
    ctx: Context, speller: Speller, throw: Throw, box: Box, fill: str | None = None
) -> Callable[[Box], Item]:
    """The dice of a throw, or any dice where those would be too small to read. The entry's words name it too."""
    glyph = speller.throw(throw)
    if not fits_tile([glyph], box):
        glyph = row([speller.glyphs.any_die()] * 2)
    return partial(_tile, ctx, glyph, fill or ctx.theme.palette.plain)


def _opening(ctx: Context, track: Track, throw: Throw, effects: Effects, target: int | None) -> str:
    name = (
        str(throw)
        if throw.kind in ("faces", "total") and not track.words
        else ctx.words.capital(ctx.words.throws([throw], track))
    )
    if target is not None and track.numbers and effects == Effects(movement=effects.movement):
        return f"{name} →\u00a0{_called(ctx, track, target)}"
    return f"{name} → {ctx.words.brief(effects, track, ctx.game.route(track).start)}"


def _tile(ctx: Context, glyph: SignGlyph, fill: str, box: Box) -> Item:
    return Group((bare_tile(ctx, box, fill), on_tile(ctx, [glyph], box)))


def more(ctx: Context) -> LegendEntry:
    """Stands for the entries that there is no room for."""
    return _explained(ctx, Glyphs(ctx).more(), "more")
