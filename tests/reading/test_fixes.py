"""A finding with a definite remedy carries it as data, and the words that are wrong."""

import re

import pytest

from boardgen.preview.views import findings_view
from boardgen.problems import Finding, Fix, GameError, SetValue
from boardgen.themes import load_theme
from support.reading import apply_fix, game, refusal, write

HEAD = "length: 30  # ours\ncounters: {token: 5}\nsquares:\n  3: Hop\n"
CROSSED = "tracks: {red: {length: 9}, blue: {length: 9}}\ncrossings: {Ford: {at: {red: 4, blue: 4}, "


@pytest.mark.parametrize(
    ("line", "wrong", "mended"),
    [
        ("  7: {mis_turns: 2}  # nap", "mis_turns", "  7: {miss_turns: 2}  # nap"),
        ("  7, 9: {skip: 2}", "skip", "  7, 9: {miss_turns: 2}"),
        ("  7: {name: 🎂 gose, icon: gose}", "gose", "  7: {name: 🎂 gose, icon: goose}"),
        ("\t7:{color:'gren'}", "gren", "\t7: {color: 'green'}"),
        ("  7:\n    color: dark gren  # wood", "dark gren", "  7:\n    color: darkgreen  # wood"),
        ("  7: {name: Inn, go_to 12}", "go_to 12", "  7: {name: Inn, go_to: 12}"),
        ("  7: {name: Well, trap}", "trap", "  7: {name: Well, trap: true}"),
        ("  7: {go back: 3}", "go back", "  7: {move: -3}"),
        ("  7: {pay: -2}", "-2", "  7: {gain: 2}"),
        ("  7: {pay: 2 tokn}", "tokn", "  7: {pay: 2 token}"),
        ("  7: {go_to: The Strat}", "The Strat", None),
        ("  7: {go_to: strat}", "strat", "  7: {go_to: start}"),
        ("  5, 9-7: Skip", "9-7", "  5, 7-9: Skip"),
        ("  7: {move: 2", "7: {move: 2", "  7: {move: 2}"),
        ("  7 {move: 2}", "7 {move: 2}", "  7: {move: 2}"),
        (" 7: {move: 2}", "7: {move: 2}", "  7: {move: 2}"),
        ("meet: swop", "swop", "meet: swap"),
        ("meet: {they: {move: 2}}", "2", "meet: {they: {move: -2}}"),
        ("players: 6-2", "6-2", "players: 2-6"),
        ("theme: spcae", "spcae", "theme: space"),
        ("dice: 2d6\nenter_on: [6, dubles]", "dubles", "dice: 2d6\nenter_on: [6, doubles]"),
        ("dice: 2d6\nthrows: {dubles: {gain: 1}}", "dubles", "dice: 2d6\nthrows: {doubles: {gain: 1}}"),
        ("rulings:\n- text: So\n  about: chian", "chian", "rulings:\n- text: So\n  about: chain"),
        (
            "  7: {draw: luck}\ndecks: {luck: [Hm, {mvoe: 1}]}",
            "mvoe",
            "  7: {draw: luck}\ndecks: {luck: [Hm, {move: 1}]}",
        ),
        (CROSSED + "bleu: {gain: 1}}}", "bleu", CROSSED + "blue: {gain: 1}}}"),
        ("  7: {miss_turns: one}", "one", "  7: {miss_turns: 1}"),
        ("  7: {pay: three tokens}", "three tokens", "  7: {pay: 3 tokens}"),
        ("  7: {go_to: Twenty-four}", "Twenty-four", "  7: {go_to: 24}"),
        ("  7: {icon: elefant}", "elefant", None),
        ("  7: {icon: elephnat}", "elephnat", "  7: {icon: elephant}"),
        ("  7: 14", "14", None),
        ("  7: {move: 1, mvoe: 2}", "mvoe", None),
        ("  7: {gain: 1, pay: -2}", "-2", None),
        ("  7: {move: 1, go_to: 2}", "go_to", None),
        ("  3: Skip", "3", None),
        ("  7: {roll_again: 1, miss a turn}", "miss a turn", None),
        ("  7: *nowhere", "7: *nowhere", None),
        ("players: many", "many", None),
    ],
)
def test_the_fix_takes_the_mistake_away(line, wrong, mended):
    text = f"{HEAD}{line}\n"
    (finding,) = refusal(text)
    span = finding.span
    assert text.split("\n")[span.line - 1][span.column : span.end_column] == wrong
    if mended is None:
        assert finding.fix is None
    else:
        assert apply_fix(text, finding.fix) == f"{HEAD}{mended}\n"
        assert apply_fix(text.replace("\n", "\r\n"), finding.fix) == f"{HEAD}{mended}\n".replace("\n", "\r\n")
        assert game(f"{HEAD}{mended}\n").tracks
    assert not {"fix", "span"} & set(finding.to_json())


def test_a_line_that_cannot_be_read_is_mended_first():
    text = f"{HEAD}  7: {{mvoe: 2\n"
    (fix,) = (finding.fix for finding in refusal(text) if finding.fix)
    (second,) = refusal(text := apply_fix(text, fix))
    assert apply_fix(text, second.fix) == f"{HEAD}  7: {{move: 2}}\n"


def test_a_base_that_is_misspelt():
    (finding,) = refusal("extends: gosse  # ours")
    assert apply_fix("extends: gosse  # ours", finding.fix) == "extends: goose  # ours"


def test_a_colour_that_the_theme_lacks():
    text = "length: 9\nColours: {Acent: red}\n"
    with pytest.raises(GameError) as caught:
        load_theme(game(text))
    assert apply_fix(text, caught.value.findings[0].fix) == "length: 9\nColours: {accent: red}\n"


def test_a_fix_names_the_file_that_it_is_for(tmp_path):
    files = {"mine.yaml": "extends: base.yaml", "base.yaml": "length: 9\ncentre: cat.png", "cat, 1.png": ""}
    (finding,) = refusal(write(tmp_path, files))
    assert finding.fix.file == str(tmp_path / "base.yaml")
    assert apply_fix(files["base.yaml"], finding.fix) == 'length: 9\ncentre: "cat, 1.png"'
    assert findings_view([finding], tmp_path / "mine.yaml", files["mine.yaml"])[0]["mend"] is None


def test_the_page_gets_the_lines_that_change(tmp_path):
    own, text = tmp_path / "mine.yaml", "length: 30\nsquares:\n  3, 5: Hop\n  9: Skip\n"
    fixes = [Fix(str(own), (SetValue(path, 5),)) for path in [("squares", 5, "go_to"), ("jokers", 3)]]
    views = findings_view([Finding(code="x", message="", fix=fix) for fix in fixes], own, text)
    assert [view["mend"] for view in views] == [
        {"line": 3, "old": ["  3, 5: Hop"], "new": ["  3: Hop", "  5: {text: Hop, go_to: 5}"]},
        None,
    ]


@pytest.mark.parametrize(
    "line",
    [
        *("subheading: Ours", "undertitle: Ours", "late_start: 2", "game: Ours", "restarts: 2", "prayers_said: 2"),
        *("  7: {icon: granny}", "  7: {icon: mum}", "  7: {icon: nana}", "  7: {color: skin}", "  7: {love: 1}"),
        *("  7: {miss_turns: lots}", "  7: {miss_turns: 1.5}", "  7: {pay: some}", "meet: stop", "players: few"),
    ],
)
def test_no_advice_rather_than_wrong_advice(line):
    (finding,) = refusal(f"{HEAD}{line}\n")
    assert finding.fix is None
    assert not re.search(r"Did you mean|`\w+: \d+`", finding.suggestion)
