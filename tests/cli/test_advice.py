"""The checker's advice works, and its findings know their words."""

import pytest

from boardgen.analysis.checker import quick_check
from support.reading import apply_fix, game

LOOP = "squares: {2: {go_to: 5}, 5: {go_to: 2}}"


@pytest.mark.parametrize(
    ("text", "code", "words", "added"),
    [
        (f"length: 9\nchain: always\n{LOOP}", "endless-move", "go_to: 5", "chain: once"),
        (
            f"chain: always\ntracks:\n  red:\n    length: 9\n    {LOOP}",
            "endless-move",
            "go_to: 5",
            "    chain: once",
        ),
        ("length: 9\nstalemate: wait\nsquares: {2, 5: {trap: true}}", "deadlock", "trap: true", "release"),
        ("length: 9\ndice: 2d6\nfinish: exact", "deadlock", "finish: exact", "finish: reach"),
        ("length: 9\ndice: [2]\nfinish: exact  # hard", "unwinnable", "finish: exact", "finish: reach  # hard"),
        ("length: 20\ndice: [2, 4]\nsquares:\n  3, 5: {move: 2}", "unreachable", "move: 2", "3, 5: plain"),
    ],
)
def test_the_fix_takes_the_finding_away(text, code, words, added):
    text = f"players: 2\n{text}\n"
    (finding,) = (each for each in quick_check(game(text)).findings if each.code == code)
    span = finding.span
    assert text.split("\n")[span.line - 1][span.column : span.end_column] == words
    mended = apply_fix(text, finding.fix)
    assert added in mended
    report = quick_check(game(mended))
    assert report.playable
    assert code not in [each.code for each in report.findings]


def test_a_variant_is_mended_in_its_own_file():
    text = "extends: goose\nplayers: 2\nsquares:\n  12: {go_to: 6}\n"
    finding = quick_check(game(text)).findings[0]
    assert (finding.code, finding.fix.file) == ("endless-move", "mine.yaml")
    assert quick_check(game(apply_fix(text, finding.fix))).playable
