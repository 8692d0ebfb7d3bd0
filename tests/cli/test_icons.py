import re

import pytest

import boardgen
from boardgen.cli import main


def found(capsys, *words):
    assert main(["icons", *words]) == 0
    return re.findall(r"^  icon: (\S+)", capsys.readouterr().out, re.M)


@pytest.mark.parametrize(
    ("words", "first"),
    [
        (["goose"], "goose"),
        (["Birthday", "Cakes"], "birthday-cake"),
        (["cake birthday"], "birthday-cake"),
        (["🎂"], "birthday-cake"),
        (["cherries"], "cherries"),
        (["dogs"], "dog"),
        (["gose"], "goose"),
        (["elefant"], "elephant"),
    ],
)
def test_the_likeliest_icon_comes_first(words, first, capsys):
    assert found(capsys, *words)[0] == first


@pytest.mark.parametrize("word", ["cake", "flag", "keycap", "woman", "ç"])
def test_every_name_that_is_shown_can_be_typed(word, capsys, tmp_path):
    names = found(capsys, word)
    squares = "".join(f"  {number}: {{icon: {name}}}\n" for number, name in enumerate(names, 1))
    (tmp_path / "game.yaml").write_text(f"length: 50\nsquares:\n{squares}", encoding="utf-8")
    assert [square.icon.name for square in boardgen.load(tmp_path / "game.yaml").tracks[0].squares.values()] == names
    assert 0 < len(names) <= 40
    assert not any("skin-tone" in name for name in names)


def test_only_unknown_words_are_taken_for_slips(capsys):
    assert all(re.search("pirate|ship", name) for name in found(capsys, "pirate", "ship"))
    assert "shit" not in found(capsys, "shiit")


def test_without_a_word_our_own_drawings_are_listed(capsys):
    assert main(["icons"]) == 0
    assert {"goose", "well", "maze"} <= set(re.findall(r"[\w-]+", capsys.readouterr().out))


@pytest.mark.parametrize("word", ["qqqq", "???", "\x1b[2Jqq"])
def test_no_match_says_what_else_to_try(word, capsys):
    assert main(["icons", word]) == 1
    message = capsys.readouterr().err
    assert "emoji" in message
    assert "\x1b" not in message
