from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from boardgen.drawing.plane import Box
from boardgen.drawing.scene import Group, Shape
from boardgen.drawing.shapes import bounds, walk
from boardgen.model import game as model
from boardgen.model.dice import Dice, cube_faces
from boardgen.model.text import Text
from boardgen.model.track import Track
from boardgen.reading.load import load
from boardgen.sheets.context import make_context
from boardgen.sheets.tokens import needs, token_sheets
from boardgen.sheets.tokens.supplies import supplies
from support.boards import game_from
from support.pages import mean_darkness, pixels, text_of, with_ink
from support.pieces import A4, A5, LETTER, cut_places, game_of, labelled, origin


def counted(pages, prefix):
    return Counter(group.label for group, _ in labelled(pages, prefix))


@pytest.mark.parametrize("paper", [A4, LETTER])
@pytest.mark.parametrize("square", [15, 21, 45])
def test_goose_has_its_pieces_on_one_page(paper, square):
    ctx = make_context(load("goose"), paper=paper)
    pages = token_sheets(ctx, square)
    assert len(pages) == 1
    assert needs(ctx) == ["6 pawns", "2 dice", "30 tokens"]
    assert (len(labelled(pages, "pawn")), len(labelled(pages, "die"))) == (6, 2)
    assert 30 < len(labelled(pages, "counter")) <= 42
    assert labelled(pages, "ruler")


def test_ducats_has_hands_a_pile_and_markers_for_every_possible_adult():
    game = load("ducats")
    pages = token_sheets(make_context(game), 15)
    assert counted(pages, "joker") == {f"joker:{value}": 6 * 2 + 4 for value in (2, 3, 4)}
    assert len(labelled(pages, "counter")) > 60
    assert len(labelled(pages, "pawn:blue")) == len(labelled(pages, "pawn:brown")) == 6
    squares = len(game.bet_squares(game.track("blue")))
    assert counted(pages, "bet") == {f"bet:blue:{seat}": squares for seat in range(1, 7)}


def pictures(group):
    return [item for item, _ in walk(group) if isinstance(item, Group) and item.source]


def test_pawns_differ_in_symbol_and_markers_match_their_pawn():
    pages = token_sheets(make_context(load("ducats"), ink="outline"), 15)
    symbols = {group.label: pictures(group)[-1].key for group, _ in labelled(pages, "pawn")}
    assert len(set(symbols.values())) == 12
    for group, _ in labelled(pages, "bet"):
        assert pictures(group)[0].key == symbols[group.label.replace("bet", "pawn")]


@pytest.mark.parametrize("square", [9, 15, 22, 60])
def test_a_pawn_stands_on_a_square_with_both_faces_upright(square):
    pawn, matrix = labelled(token_sheets(make_context(load("goose")), square), "pawn")[0]
    faces = [
        (bounds(item, place), place)
        for item, place in walk(pawn, matrix)
        if isinstance(item, Group) and not item.source and item.key
    ]
    (upper, turned), (lower, straight) = faces
    assert turned[3] < 0 < straight[3]  # their heads meet at the fold
    assert upper.bottom == pytest.approx(lower.y)
    flap = upper.y - bounds(pawn, matrix).y
    assert lower.height / 2 < flap <= lower.width <= square


def test_opposite_faces_add_up_to_seven_when_the_net_is_folded():
    pages = token_sheets(make_context(load("times-tables")), 20)
    faces = {origin(*found): int(found[0].label[5:]) for found in labelled(pages, "face")}
    xs, ys = (sorted({point[axis] for point in faces}) for axis in (0, 1))
    net = {(xs.index(x), ys.index(y)): face for (x, y), face in faces.items()}
    assert sorted(net.values()) == [1, 2, 3, 4, 5, 6]
    for (one, a), (other, b) in combinations(net.items(), 2):  # two apart in a line is opposite, on any net
        if sorted((abs(one[0] - other[0]), abs(one[1] - other[1]))) == [0, 2]:
            assert a + b == 7
    for group, _ in labelled(pages, "face"):
        pips = next(item for item, _ in walk(group) if isinstance(item, Shape) and item.role == "mark")
        assert f"face:{sum(step[0] == 'M' for step in pips.outline)}" == group.label


@pytest.mark.parametrize(
    ("faces", "cube"),
    [((1, 2, 3), (1, 1, 2, 2, 3, 3)), ((1, 1, 2, 2), (1, 1, 1, 2, 2, 2)), ((1, 2, 3, 4), None), ((1, 1, 1, 2), None)],
)
def test_a_cube_stands_in_only_where_the_chances_are_the_same(faces, cube):
    assert cube_faces(Dice(1, faces)) == cube


def test_every_die_gets_a_cube_or_a_spinner(tmp_path):
    game = game_of(tmp_path, "length: 40\ndice: 2d8\ndice_from: {20: 1d8, 30: [0, 0, 1, 6, 9, 12]}")
    pages = token_sheets(make_context(game), 20)
    assert counted(pages, "sector") == {f"sector:{face}": 2 for face in range(1, 9)}
    assert sorted(text_of(group) for group, _ in labelled(pages, "face")) == ["0", "0", "1", "12", "6", "9"]


def test_the_bank_can_pay_everyone_up_to_the_goal(tmp_path):
    text = "length: 20\nplayers: 4\nfinish: loop\ncounters: {coin: 1}\nwin: 8 coin\nsquares: {5: {gain: 3}}"
    assert needs(make_context(game_of(tmp_path, text)))[-1] == f"{4 * 7 + 3} coins"


def test_laps_are_counted_with_markers(tmp_path):
    ctx = make_context(game_of(tmp_path, "length: 20\nplayers: 2-4\nfinish: loop\nwin: 3 laps"))
    assert needs(ctx) == ["4 pawns", "1 die", "8 lap markers"]
    assert len(labelled(token_sheets(ctx, 20), "lap")) == 8


@settings(max_examples=60, derandomize=True, deadline=None)
@given(players=st.integers(1, 12), start=st.integers(1, 1000))
def test_any_stock_can_be_dealt_from_a_handful_of_pieces(players, start):
    counter = model.Counter(key="coin", name=Text.of("coin"), start=start)
    game = model.Game(name="x", title=Text.of("X"), tracks=(Track(length=20),), counters=(counter,))
    pieces = supplies(game, players).counters[0][1].pieces
    assert sum(pieces.values()) <= 450
    owed = start
    for value in sorted(pieces, reverse=True):
        owed -= value * min(owed // value, pieces[value] // players)
    assert owed == 0


def test_counters_are_cut_in_the_same_places_on_every_page(tmp_path):
    pages = token_sheets(make_context(game_of(tmp_path, "length: 20\ncounters: {bean: {total: 330}}")), 20)
    first, full, *rest = (cut_places(page)[-1] for page in pages)
    assert len(labelled(pages, "counter")) > 330
    for upright, level in (first, *rest):
        assert upright == full[0]
        assert level <= full[1]


@pytest.mark.parametrize(
    ("paper", "language"), [(A4, "de"), (LETTER, "fr"), (A5, "es"), ((105, 148), "it"), ((297, 420), "nl")]
)
def test_nothing_overlaps_or_leaves_the_page(tmp_path, paper, language):
    game = game_of(tmp_path, "extends: ducats\nplayers: 2-7\ndice_from: {10: 2d6, 15: d20}")
    for page in token_sheets(make_context(game, paper=paper, language=language), 17):
        parts = [bounds(item, page.items[0].transform) for item in page.items[0].items]
        parts.append(bounds(page.items[1]))
        inside = Box(0, 0, *paper).inset(6)
        assert all(
            inside.x <= p.x and p.right <= inside.right and inside.y <= p.y and p.bottom <= inside.bottom for p in parts
        )
        assert not [pair for pair in combinations(parts, 2) if pair[0].inset(0.2).overlaps(pair[1].inset(0.2))]
        assert not [item.finding for item, _ in walk(page.items) if isinstance(item, Group) and item.finding]


@pytest.mark.parametrize(("ink", "most"), [("saver", 0.15), ("outline", 0.12)])
@pytest.mark.parametrize("name", ["goose", "ducats"])
def test_less_ink_is_light(name, ink, most):
    for page in token_sheets(make_context(load(name), ink=ink), 16):
        assert mean_darkness(pixels(with_ink(page, ink), 3)) < most


def test_counters_that_are_bet_fit_on_a_square_and_share_no_grid_with_jokers():
    pages = token_sheets(make_context(load("ducats")), 15)
    assert all(14 <= bounds(group.items[0], matrix).width <= 15 for group, matrix in labelled(pages, "counter"))
    assert [bool(labelled([page], "counter")) for page in pages[:2]] == [False, True]


def test_a_turn_of_more_than_four_steps_gets_a_reminder_card_for_each_player(tmp_path):
    four = "length: 20\nplayers: 2-3\njokers: [2]\nenter_on: 6\nsquares: {9: {move: 2}}\n"
    assert labelled(token_sheets(make_context(game_of(tmp_path, four)), 20), "reminder") == []
    ctx = make_context(game_of(tmp_path, four + "meet: bump"))
    pages = token_sheets(ctx, 20)
    assert (len(pages), len(labelled(pages, "reminder")), needs(ctx)[-1]) == (1, 3, "3 reminder cards")
    card = text_of(labelled(pages, "reminder")[0][0])
    assert card.index("joker") < card.index("Throw") < card.index("special square") < card.index("5")


def test_a_pawn_s_band_has_its_track_s_colour_when_another_track_names_the_theme_s(tmp_path):
    taken = make_context(load("goose")).theme.tracks[1]
    ctx = make_context(game_from(tmp_path, f"length: 9\ntracks: {{a: {{color: '{taken}'}}, b: {{}}}}"))
    pages = token_sheets(ctx, 20)

    def band(key):
        (pawn, _), *_ = (each for each in labelled(pages, "pawn") if each[0].label == f"pawn:{key}:1")
        return [item.fill for item, _ in walk(pawn) if isinstance(item, Shape)][-1]

    assert band("a") != band("b")
