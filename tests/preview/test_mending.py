import pytest

from boardgen.preview.mending import culprit, mended
from boardgen.problems import GameError
from boardgen.reading.load import load


def finding_on(line, folder):
    file = folder / "mine.yaml"
    with pytest.raises(GameError) as caught:
        load(file, overrides={file: f"length: 30\nsquares:\n  3: Hop\n{line}\n"})
    return caught.value.findings[0]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("  7: {mis_turns: 2}  # nap", "  7: {miss_turns: 2}  # nap"),
        ("  7: {name: Gosebumps, icon: gose}", "  7: {name: Gosebumps, icon: goose}"),
        ("  7: {color: gren}", "  7: {color: green}"),
        ("meet: swop", "meet: swap"),
        ("finish: bounse", "finish: bounce"),
        ("extends: gosse", "extends: goose"),
        ("  7: {name: gose, icon: gose}", None),
        ("  7: 14", None),
    ],
)
def test_a_line_is_mended_only_where_that_is_certain(line, expected, tmp_path):
    assert mended(finding_on(line, tmp_path), line) == expected


def test_the_wrong_value_is_marked_rather_than_its_key(tmp_path):
    assert culprit(finding_on("players: many", tmp_path), "players: many") == "many"
