"""Every effect has a sign, and every sign follows the rules."""

from dataclasses import fields, replace
from typing import get_args

import pytest

from boardgen.drawing.plane import Box
from boardgen.drawing.scene import Group
from boardgen.drawing.shapes import bounds, walk
from boardgen.model.dice import Throw
from boardgen.model.effects import Amount, Ask, BetOffer, Draw, Effects, GoTo, Move, MoveAgain, Movement, SwapWith, Trap
from boardgen.model.track import Square
from boardgen.sheets.context import make_context
from boardgen.sheets.parts.labels import label
from boardgen.sheets.parts.signs import Speller, sign
from boardgen.sheets.parts.swatches import swatch
from support.boards import game_from, symbols, words

BOX = Box(10, 20, 30, 12)
COIN = Amount(2, "coin")
EFFECTS = {
    "pay": [COIN, Amount(3, "coin")],
    "gain": [COIN],
    "take_pot": [True],
    "gain_joker": [1, 2],
    "miss_turns": [1, 2, 3, 4],
    "roll_again": [1, 2],
    "rival_moves": [1, 2, -1, -4],
    "if_alone": [Effects(gain=COIN)],
    "may_take_bets": [True],
    "may_bet": [BetOffer()],
    "movement": [
        *map(GoTo, (3, 12, "start", "next")),
        *map(Move, (2, -2)),
        *map(MoveAgain, ("forward", "backward", "onward")),
        Trap(),
        Trap(rescue=False),
        Trap(turns=2),
        Trap(fee=COIN),
        Trap(rescued="swaps"),
        *(Trap(throws=(throw,)) for throw in (Throw("doubles"), Throw("total", (9,)), Throw("any", (6,)))),
        Ask(Effects(), Effects()),
        Ask(Effects(miss_turns=1), Effects()),
        Ask(Effects(), Effects(miss_turns=1)),
        Draw("chance"),
        Draw("luck"),
        Draw("loot"),
        SwapWith("leader"),
    ],
    "chain_never": [True],
    "optional": [True],
}
SQUARES = {"effects": Effects(pay=COIN), "passing": Effects(pay=COIN), "sent_by": {3: Effects(pay=COIN)}, "stop": True}
ONLY_LOOKS = {"name", "icon", "color", "text", "story", "where"}


@pytest.fixture(scope="module")
def ctx(tmp_path_factory):
    text = "length: 20\ndice: 2d6\ncounters: {coin: 5}\ndecks: {chance: [Hello], luck: [Hello], loot: [Hello]}\n"
    text += "squares: {2: {trap: true}, 4: {move_again: onward}}"  # which their near relatives must differ from
    return make_context(game_from(tmp_path_factory.mktemp("signs"), text))


def every_effect():
    for name, values in EFFECTS.items():
        for value in values:
            yield replace(Effects(movement=GoTo(12) if name in ("chain_never", "optional") else None), **{name: value})


def test_the_examples_cover_the_whole_model():
    assert {field.name for field in fields(Effects)} == {*EFFECTS, "where"}
    assert {field.name for field in fields(Square)} == {*SQUARES, *ONLY_LOOKS}
    assert set(get_args(Movement)) == set(map(type, EFFECTS["movement"]))


def test_every_effect_has_a_sign_of_its_own_that_stays_in_its_box(ctx):
    seen = []
    for effects in every_effect():
        drawn = sign(ctx, effects, ctx.game.tracks[0], 7, BOX)
        ink = bounds(drawn)
        assert ink.width > 5, effects
        assert BOX.x - 0.5 < ink.x < ink.right < BOX.right + 0.5 and BOX.y - 0.5 < ink.y < ink.bottom < BOX.bottom + 0.5
        assert sorted(symbols(drawn)) not in seen, effects  # so neither colour nor order carries a meaning
        seen.append(sorted(symbols(drawn)))


def test_only_an_extra_throw_has_a_flying_die_and_no_walk_has_a_die_at_all(ctx):
    for effects in every_effect():
        shown = symbols(sign(ctx, effects, ctx.game.tracks[0], 7, BOX))
        assert shown.count("throw") == effects.roll_again
        if isinstance(effects.movement, Move | MoveAgain):
            assert "steps" in shown and not any(name.startswith("die") for name in shown)


def test_all_that_a_square_can_do_has_a_sign_of_its_own(ctx):
    seen = [Group(())]
    for name, value in SQUARES.items():
        track = replace(ctx.game.tracks[0], squares={7: Square(**{name: value})})
        drawn = label(ctx, Speller(ctx, track, 7).square(7), BOX)
        assert drawn not in seen, name
        seen.append(drawn)


@pytest.mark.parametrize(
    ("effects", "shown"),
    [
        (Effects(pay=COIN, movement=GoTo(12)), ["−2", "12"]),
        (Effects(gain=COIN, movement=Move(-3)), ["+2", "−3"]),
        (Effects(miss_turns=5), ["5"]),
        (Effects(movement=GoTo("next")), ["20"]),
    ],
)
def test_a_sign_shows_the_numbers_of_its_rule(ctx, effects, shown):
    assert words(sign(ctx, effects, ctx.game.tracks[0], 7, BOX)) == shown


def test_a_card_needs_no_square_for_its_sign(ctx):
    assert all(bounds(sign(ctx, effects, None, None, BOX)).width > 5 for effects in every_effect())


def test_a_swatch_has_the_colour_and_the_picture_of_its_square(tmp_path):
    game = game_from(tmp_path, "length: 20\nsquares: {4: {icon: well, color: '#123456', trap: true}}")
    parts = [item for item, _ in walk(swatch(make_context(game), game.tracks[0], 4, Box(0, 0, 9, 9)))]
    assert "#123456" in [getattr(part, "fill", None) for part in parts]
    assert any("well" in (getattr(part, "key", None) or "") for part in parts)
