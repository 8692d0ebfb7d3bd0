"""Forks, as docs/format.md describes them. Each expected square is counted by hand."""

import pytest

from boardgen import UsageError
from support.playing import game, played

FOREST = "length: 30\npaths: {forest: {from: 8, to: 20, length: 5%s}}\n"
BY_CHOICE, BY_LANDING = FOREST % "", FOREST % ", take: by_landing"


def where(text, rolls, at):
    """Of one player, who begins on a main square."""
    return str(played(text, rolls, at=[at]).squares[0])


@pytest.mark.parametrize(
    ("text", "at", "rolls", "square"),
    [
        (BY_CHOICE, 6, "2", "8"),
        (BY_CHOICE, 6, "5 forest", "forest 3"),
        (BY_CHOICE, 6, "5 straight", "11"),
        (BY_CHOICE, 8, "6 forest", "20"),
        (BY_CHOICE, 8, "4 forest 4", "22"),
        (BY_LANDING, 6, "5", "11"),
        (BY_LANDING, 8, "3", "forest 3"),
        (BY_LANDING + "squares: {8: {move: 2}}", 6, "2", "forest 2"),
        (BY_CHOICE + "squares: {7: {move: 3}}", 6, "1 forest", "forest 2"),
        (BY_CHOICE + "squares: {8: {stop: true}}", 6, "5", "8"),
        (BY_CHOICE + "squares: {forest 2: {move: -4}}", 8, "2 forest", "6"),
        (BY_CHOICE + "squares: {21: {move: -3}}", 8, "5 forest 2", "18"),
        (BY_CHOICE + "squares: {3: {go_to: forest 4}}", 0, "3", "forest 4"),
        (BY_CHOICE + "squares:\n  forest 1, 12, 25: {name: Oak, go_to: next, chain: never}", 8, "1 forest", "25"),
        ("{length: 30, paths: {back: {from: 9, to: 2, length: 2}}}", 8, "5 back", "3"),
        (
            "{length: 30, paths: {a: {from: start, to: 9, length: 3}, b: {from: a 1, to: 20, length: 2}}}",
            0,
            "4 a b",
            "20",
        ),
        ("{length: 30, paths: {a: {from: 2, to: b 2, length: 1}, b: {from: 2, to: 20, length: 3}}}", 2, "3 a", "b 3"),
        ("{length: 12, finish: bounce, paths: {a: {from: 5, to: finish, length: 2}}}", 5, "5 a", "10"),
        ("{length: 20, paths: {Dark wood: {from: 1, to: 9, length: 3}}}", 0, "3 dark-wood", "Dark wood 2"),
    ],
)
def test_where_a_walk_ends(text, at, rolls, square):
    assert where(text, rolls, at) == square


def test_an_exact_finish_offers_only_the_ways_that_fit():
    text = "{length: 12, finish: exact, paths: {a: {from: 7, to: 12, length: 1}}}"
    assert [where(text, rolls, 7) for rolls in ("2 a", "2 straight", "3", "6")] == ["12", "9", "10", "7"]
    with pytest.raises(UsageError, match="word 2"):
        where(text, "3 a", 7)


def test_pieces_meet_on_a_path_but_not_across_ways():
    text = BY_CHOICE + "meet: bump"
    assert list(map(str, played(text, "2 forest 2 forest", at=[8, 8]).squares)) == ["0", "forest 2"]
    assert list(map(str, played(text, "2 forest 2 straight", at=[8, 8]).squares)) == ["forest 2", "10"]


@pytest.mark.parametrize(("other", "swapped"), [(15, "forest 2"), (17, "17")])
def test_the_leader_has_the_fewest_steps_to_the_join(other, swapped):
    """Four steps lead from `forest 2` to 20, so it is level with 16."""
    seen = played(BY_CHOICE + "squares: {3: {swap_with: leader}}", "2 forest 1 1", at=[8, other - 1, 2])
    assert str(seen.squares[2]) == swapped


def test_a_path_has_the_dice_of_its_fork():
    [track] = game(BY_CHOICE + "dice_from: {5: d4, 10: 2d6}").tracks
    assert track.dice_at(track.paths[0].squares[4]).faces == (1, 2, 3, 4)
