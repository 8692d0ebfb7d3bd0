"""Side paths and several pieces that cannot work get one error, at the line to change."""

import pytest

from support.reading import game, refusal

PATH = "length: 30\npaths:\n  wood:\n    from: {}\n    to: {}\n    length: {}\n"
WOOD = PATH.format(8, 20, 5)
RING = "length: 44\nplayers: 2-4\nshared: {squares: 1-40, ring: 40}\n"


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (PATH.format(31, 20, 5), 4, "no square 31"),
        (PATH.format(30, 20, 5), 4, "at the finish"),
        (PATH.format(8, 44, 5), 5, "no square 44"),
        (PATH.format(8, "wood 2", 5), 5, "leads nowhere"),
        (PATH.format("wood 2", 9, 5), 4, "cannot be reached"),
        (PATH.format(8, "wod 2", 5), 5, "no side path"),
        (PATH.format(8, 20, 101), 6, "cannot be"),
        (PATH.format(8, "moor 1", 5) + "  moor: {from: 3, to: wood 1, length: 2}", 7, "leads nowhere"),
        (WOOD + "    squares: {6: {move: 1}}", 7, "that path has 5"),
        (WOOD + "    squares: {2: {move: 1}}\nsquares: {wood 2: Sing}", 7, "twice"),
        (WOOD + "squares: {3: {go_to: wood 9}}", 7, "that path has 5"),
        (WOOD + "dice_from: {wood 2: d4}", 7, "not the number"),
        (WOOD + "shared: 1-20", 2, "cannot be combined"),
        ("length: 30\npaths:\n  wood: {from: 8, length: 5}", 3, "`to` is missing"),
        ("length: 30\npaths:\n  yes: {from: 8, to: 9, length: 5}", 3, "in use"),
        ("length: 30\npaths:\n  route 66: {from: 8, to: 9, length: 5}", 3, "cannot be the key"),
        (
            "length: 30\npaths:\n" + "".join(f"  {c}: {{from: 1, to: 9, length: 1}}\n" for c in "abcdefghijklm"),
            2,
            "over 12",
        ),
        ("length: 30\npieces_each: 13", 2, "cannot be"),
        (RING + "home: 41-44\npieces_each: 5", 5, "room for only 4"),
        (RING + "home: 41-43", 4, "last squares"),
        (RING + "meet: swap", 4, "cannot swap"),
        (RING + "pieces_each: 2\nown_pieces: block\nblockade: true", 6, "forbids"),
        (RING + "pieces_each: 2\ndice_from: {9: d4}", 4, "before a piece is chosen"),
        (RING.replace("2-4", "2-6"), 3, "evenly"),
        (RING.replace("ring: 40", "ring: 36"), 3, "cannot hold"),
        (RING.replace("2-4", "2-8"), 2, "room for 6"),
    ],
)
def test_it_is_refused(text, line, words):
    [error] = refusal(text)
    assert (error.where.line, words in error.message) == (line, True), error.message


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (WOOD + "    squares: {2: {go_to: 4}}", "doubtful"),
        (PATH.format(28, 3, 2) + "finish: loop\nwin: 2 laps", "doubtful"),
        ("length: 30\nblockade: true", "ignored"),
        ("length: 30\nenter_tries: 3", "ignored"),
        ("length: 30\nsquares: {4: {optional: true}}", "ignored"),
    ],
)
def test_it_is_read_with_a_warning(text, code):
    assert [warning.code for warning in game(text).warnings] == [code]


@pytest.mark.parametrize("words", ["home: sweet home", "to: you, from: me", "optional: sing a song"])
def test_words_that_have_since_become_keys_are_still_text(words):
    assert str(game(f"length: 30\nsquares:\n  7: {words}").tracks[0].square(7).text) == words


def test_a_variant_can_change_shorten_and_drop_a_path(tmp_path):
    (tmp_path / "base.yaml").write_text(WOOD + "    squares: {2: {name: Bog, miss_turns: 1}, 5: Sing}")

    def squares(more):
        [track] = game(f"extends: base.yaml\n{more}", str(tmp_path / "mine.yaml")).tracks
        return {str(number): (str(each.name), each.effects.miss_turns) for number, each in track.squares.items()}

    assert squares("paths: {wood: {length: 3}}\nsquares: {wood 2: {miss_turns: 3}}") == {"wood 2": ("Bog", 3)}
    assert squares("squares: {wood 2-5: plain}") == squares("paths: {wood: none}") == {}
