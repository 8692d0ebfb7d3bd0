"""The engine's events as things for the page to show and say, one after the other."""

from collections.abc import Iterable, Iterator

from boardgen.engine import events as e
from boardgen.engine.journey import walk_back
from boardgen.model.board import Route
from boardgen.model.dice import Dice
from boardgen.preview.playing.at_table.screen_pieces import chance_card, throw_tiles
from boardgen.preview.views import Json
from boardgen.sheets.context import Context
from boardgen.wording.narration import Narrator

_OPENINGS = e.Waited | e.LaidJoker | e.Threw | e.Stalemate | e.Won | e.Lost


def beats(ctx: Context, narrator: Narrator, events: Iterable[e.Event], dice: Dice) -> Iterator[Json]:
    """Each has a `kind`, a `seat` and words to `say`. One that `opens` begins a paragraph. `dice` are the mover's."""
    for event in events:
        words, seat = narrator.tell(event), narrator.mover
        opens = isinstance(event, _OPENINGS) and not (isinstance(event, e.Threw) and event.joker)
        shown = _shown(ctx, narrator, event, dice)
        if words or shown:
            yield {"kind": "tell", "seat": seat, "say": words, "opens": opens} | shown
        if isinstance(event, e.Walked | e.Jumped) and (text := narrator.tracks[seat].square(event.square).text):
            quoted = ctx.words.say("grammar.quote", words=ctx.words.text(text))
            yield {"kind": "tell", "seat": seat, "say": quoted, "opens": False}


def _shown(ctx: Context, narrator: Narrator, event: e.Event, dice: Dice) -> Json:
    track = narrator.tracks[narrator.mover]
    match event:
        case e.Threw(_, faces):
            return {"kind": "throw", "dice": throw_tiles(ctx, track, dice, faces)}
        case e.Walked(origin):
            return {"kind": "walk", "from": origin, "over": trodden(ctx.game.route(track), event)}
        case e.Jumped(origin, square):
            return {"kind": "jump", "from": origin, "over": [square]}
        case e.Put(seat, square, origin=origin):
            return {"kind": "jump", "seat": seat, "from": origin, "over": [square]}
        case e.RivalMoved(_, square):
            return {"kind": "rival", "to": square}
        case e.Drew(deck, card):
            return {"kind": "card", "picture": chance_card(ctx, track, deck, card)}
        case e.Paid(payer, payee, amount) if amount.count:
            counter = [each.key for each in ctx.game.counters].index(amount.counter)
            changes = [(payer, -amount.count), (payee, amount.count)]
            return {"kind": "pay", "counter": counter, "changes": [each for each in changes if type(each[0]) is int]}
    return {}


def trodden(route: Route, walk: e.Walked) -> list[int]:
    """The squares that a walk steps on. The engine names them only on a track where they are in doubt."""
    if walk.over:
        return list(walk.over)
    if walk.steps < 0:
        return walk_back(route, walk.origin, 0, -walk.steps)[0]
    trail, square = list[int](), walk.origin
    while len(trail) < walk.steps and route.ahead[square]:
        trail.append(square := route.ahead[square][0])
    return trail + (walk_back(route, square, 0, walk.steps - len(trail))[0] if walk.bounced else [])
