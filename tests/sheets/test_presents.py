"""What a family looks for in its own game: everybody is there, can be read, and nothing is left over from another."""

import pytest
import shapely

from boardgen.drawing.plane import PT, Box
from boardgen.drawing.scene import Run
from boardgen.drawing.shapes import bounds, scale_of, walk
from boardgen.sheets.context import make_context
from boardgen.sheets.keepsakes.cover import front_picture
from boardgen.sheets.scenery.trimmings import trimmings
from boardgen.sheets.tokens.inventory import inventory
from boardgen.wording.rulebook import write_rulebook
from support.boards import game_from, labelled, words
from support.plain_text import book_lines

NAMES = ["Maximilian-Alexander", "Auntie Josephine", "Bo", "Uncle Bartholomew"]
FAMILY = "players: 2-4\npawns: [" + ", ".join(f"{{name: {name}}}" for name in NAMES) + "]\n"


@pytest.mark.parametrize(("side", "portraits"), [(130, 4), (80, 4), (39, 0)])
def test_a_tree_is_decked_with_everybody_or_with_nobody_and_an_arrow_stays_clear(tmp_path, side, portraits):
    ctx = make_context(game_from(tmp_path, FAMILY + "length: 20\ntheme: winter"))
    tree, arrow = shapely.Polygon([(side / 2, 0), (side, 1.3 * side), (0, 1.3 * side)]), shapely.box(0, 25, side, 27)
    (decked,) = trimmings(ctx, Box(0, 0, 196, 283), tree, arrow)
    assert len(labelled(decked, "portrait")) == portraits
    discs = [shapely.Point(box.centre).buffer(0.45 * box.width) for box in map(bounds, decked.items)]
    assert all(tree.difference(arrow).contains(disc) for disc in discs)
    assert shapely.union_all(discs).area == pytest.approx(sum(disc.area for disc in discs))


def test_the_list_of_pieces_leaves_nobody_out(tmp_path):
    pawns = inventory(make_context(game_from(tmp_path, FAMILY + "length: 9")))[0]
    assert [words(each.item)[-1][-2:] for each in pawns.samples] == [name[-2:] for name in NAMES]


@pytest.mark.parametrize("width", [70, 100, 155])
def test_no_type_on_a_lid_is_under_seven_points(tmp_path, width):
    text = FAMILY + "length: 9\ntitle: Ours\nsubtitle: " + "With love from all of us. " * 4
    front = front_picture(make_context(game_from(tmp_path, text)), Box(0, 0, width, 0.72 * width))
    assert min(run.size * scale_of(matrix) for run, matrix in walk(front) if isinstance(run, Run)) / PT >= 6.99
    assert "Bo" in words(front) or width < 100


@pytest.mark.parametrize(("width", "is_shown"), [(70, False), (155, True)])
def test_a_dedication_is_on_the_lid_or_else_the_build_says_so(tmp_path, width, is_shown):
    ctx = make_context(game_from(tmp_path, "length: 9\nsubtitle: " + "With love from all of us. " * 4))
    front = front_picture(ctx, Box(0, 0, width, 0.72 * width))
    assert ("love" in " ".join(words(front))) == is_shown
    assert [(each.code, each.where.line) for each in ctx.warnings] == ([] if is_shown else [("text-cut", 2)])


def test_a_named_start_is_not_given_a_number(tmp_path):
    ctx = make_context(game_from(tmp_path, "length: 9\nsquares: {0: {name: The coach}, 4: {name: The mill}}"))
    told = " ".join(book_lines(write_rulebook(ctx.words, ctx.facts)))
    assert "The mill\u00a0(4)" in told and "(0)" not in told


@pytest.mark.parametrize(
    ("lines", "kept"),
    [
        ("title: Ours\nsquares: {6: {name: Bus}}", False),
        ("title: {de: Unser Spiel}\nsquares: {6: {name: Bridge}}", True),
        ("title: Ours\nstory: Go!\nsquares: {6: {name: Bus, story: Hop on.}}", True),
    ],
)
def test_a_game_of_its_own_loses_an_old_story_with_the_old_name(tmp_path, lines, kept):
    game = game_from(tmp_path, "extends: goose\nstandalone: true\n" + lines)
    assert (bool(game.story), bool(game.tracks[0].square(6).story)) == (kept, kept)
    assert game.tracks[0].square(19).story and game.base.story and game.base.tracks[0].square(6).story
