"""Each mistake gets one error, at its line, with a way to mend it."""

import pytest

from support.reading import game, on_board, refusal, write

TWO = "tracks: {red: {length: 9}, blue: {length: 9}}\n"


@pytest.mark.parametrize(
    ("lines", "code", "advice"),
    [
        ("6: {mis_turns: 2}", "unknown-key", "`miss_turns`?"),
        ("6: {skip: 2}", "unknown-key", "`miss_turns`?"),
        ("6: {name: Inn, go_to 12}", "unknown-key", "`go_to: 12`"),
        ("6: {go back: 3}", "unknown-key", "`move: -3`"),
        ("6: {roll_again: 1, move back 2}", "unknown-key", "`move: -2`"),
        ("6: {roll_again: 1, miss a turn}", "unknown-key", "`miss_turns: 1`"),
        ("6: {name: Tea, icon cake}", "unknown-key", "`icon: cake`"),
        ("6: {name: Well, trap}", "unknown-key", "`trap: true`"),
        ("6: {length: 3}", "unknown-key", "top level"),
        ("6: {passing: {go_to: 3}}", "unknown-key", "`pay`"),
        ("6: {name: {english: Inn}}", "unknown-key", "two-letter"),
        ("go_to: 3", "unknown-key", "in a square"),
        ("6: {icon: gose}", "bad-value", "`goose`?"),
        ("6: {icon: goose.png}", "bad-file", "beside mine.yaml"),
        ("6: {icon: 'https://example.invalid/a.png'}", "bad-value", "Save a copy"),
        ("6: {icon: '\\\\share\\a.png'}", "bad-value", "Save a copy"),
        ("6: {color: gren}", "bad-value", "`green`?"),
        ("6: {color: 'rgb(300,0,0)'}", "bad-value", "hex"),
        ("7: 14", "bad-value", "`7: {go_to: 14}` to move the piece, or `7: {text: 14}`"),
        ("6: {go_to: 70}", "off-board", "1 to 63"),
        ("6: {go_to: -1}", "off-board", "1 to 63"),
        ("6: {go_to: strat}", "bad-value", "`start`?"),
        ("6: {go_to: }", "bad-value", "`go_to: 12`"),
        ("6: {sent_by: {70: {move: 1}}}", "off-board", "1 to 63"),
        ("64-70: x", "off-board", "`length`"),
        ("63: {move: -1}", "bad-value", "another square"),
        ("0: {move: 1}", "bad-value", "another square"),
        ("9-5: x", "bad-value", "`5-9`"),
        ("six: x", "bad-value", "`10-15`"),
        ("6: {pay: 1}", "bad-value", "counters: {token: 5}"),
        ("6: {pay: -1}", "bad-value", "`gain: 1`"),
        ("6: {miss_turns: 1.5}", "bad-value", "digits"),
        ("6: {go_to: 3, move: 2}", "bad-value", "Remove one"),
        ("6: {trap: {throw: 7}}", "bad-value", "1 to 6"),
        ("6: {draw: luck}", "bad-value", "decks: {luck:"),
        ("6: {take_pot: true}", "bad-value", "`pot: true`"),
        ("6: {gain_joker: 1}", "bad-value", "joker_pile"),
        ("6: {may_bet: true}", "bad-value", "`bets: true`"),
        ("6: [1, 2]", "bad-value", "go_to"),
        ("6: {go_to: 12", "bad-file", "`6: {go_to: 12}`"),
        ("6: go_to: 12}", "bad-file", "`6: {go_to: 12}`"),
        ("6: {go_to: 12}}", "bad-file", "`6: {go_to: 12}`"),
        ("6 {go_to: 12}", "bad-file", "`6: {"),
        ("6: {name: Inn miss_turns: 1}", "bad-file", "`6: {name: Inn, miss_turns: 1}`"),
        ('6: "Hello', "bad-file", '`6: "Hello"`'),
        ("6: Sing, roll_again: 1", "bad-file", "line of its own"),
        ("6: *bridge", "bad-file", '`6: "*bridge"`'),
        ("6: &bridge {go_to: 12", "bad-file", "`6: &bridge {go_to: 12}`"),
        ("6: mis_turns: 2", "unknown-key", "`miss_turns`?"),
        ("6: {name: Inn, colour red}", "unknown-key", "`color: red`"),
        ("6: (go_to: 3)", "bad-file", "`6: {go_to: 3}`"),
        ("6: {name: Inn} {move: 1}", "bad-file", "`6: {name: Inn, move: 1}`"),
        ("6: {go_to: 3; name: X}", "bad-file", "`6: {go_to: 3, name: X}`"),
        ("6: !!python/object/apply:print [x]", "bad-file", "Remove the tag"),
    ],
)
def test_in_a_square(lines, code, advice):
    (error,) = refusal(on_board(lines + "\n20: {go_to: 30}"))
    assert (error.code, error.where.file, error.where.line) == (code, "mine.yaml", 3)
    assert advice in error.suggestion


@pytest.mark.parametrize(
    ("text", "code", "words"),
    [
        ("", "bad-file", "empty"),
        ("- a\n- b", "bad-file", "a list"),
        ("Dear diary", "bad-file", "plain words"),
        ("format: 2\nnew_key: 1", "bad-file", "needs a newer boardgen"),
        ("title: x", "bad-value", "no `length`"),
        ("lenght: 9\nsquares: {5: {go_to: 7}}", "unknown-key", "`length`?"),
        ("length: many\nsquares: {5: {go_to: 7}}", "bad-value", "whole number"),
        ("length 9\ntitle: x", "bad-file", "`length: 9`"),
        ("length: 1\nstart: 1", "bad-value", "where it starts"),
        ("extends: gosse\nsquares: {5: {pay: 1}}", "bad-value", "`goose`?"),
        ("language: sv\nlength: 9", "bad-value", "`de`, `en`, `es`, `fr`, `it`"),
        ("theme: medow\nlength: 9", "bad-value", "`meadow`?"),
        ("font: Nobody Has This\nlength: 9", "bad-value", ".ttf"),
        ("players: 6-2\nlength: 9", "bad-value", "`players: 2-6`"),
        ("dice: 2\nlength: 9\nthrows: {12: {roll_again: 1}}", "bad-value", "`2d6`"),
        ("dice: [1, x]\nlength: 9\nenter_on: 5", "bad-value", "whole number"),
        ("enter_on: doubles\nlength: 9", "bad-value", "never give"),
        ("enter_on: 3+7\nlength: 9\ndice: 2d6", "bad-value", "never give"),
        ("enter_on: 3 and 6\nlength: 9\ndice: 2d6", "bad-value", "`3+6`"),
        ("from_start: {2: {move: 1}}\nlength: 9\ndice: [1, 3]", "bad-value", "never give"),
        ("throws: {6: {in_a_row: {2: {move: 1}, 3: {move: 2}}}}\nlength: 9", "bad-value", "only one"),
        ("squares: [1, 2]\nlength: 9", "bad-value", "a list"),
        ("5: {go_to: 7}\nlength: 9", "unknown-key", "under `squares`"),
        ("finish: loop\nlength: 9", "bad-value", "`win: 3 laps`"),
        ("finish: lop\nlength: 9\nwin: 3 laps\nsquares: {9: {move: 1}}", "bad-value", "`loop`?"),
        ("win: 3 laps\nlength: 9", "bad-value", "`finish: loop`"),
        ("win: 9 coinz\nlength: 9\ncounters: {coin: 1}", "bad-value", "`coin`?"),
        ("win: 9\nlength: 9\ncounters: {coin: 1, nut: 1}", "bad-value", "`win: 9 coin` or `win: 9 nut`"),
        ("counters: {coin: lots}\nlength: 9\nsquares: {3: {pay: 1}}", "bad-value", "whole number"),
        ("counters: 5\nlength: 9\nsquares: {3: {pay: 1}}", "bad-value", "{token: 5}"),
        ("pot: true\nlength: 9", "bad-value", "counters"),
        ("meet: {they: {move: 2}}\nlength: 9", "bad-value", "`move: -2`"),
        ("safe: [3, 12]\nlength: 9", "off-board", "1 to 9"),
        ("decks: {luck: [{go_to: 12}]}\nlength: 9\nsquares: {3: {draw: luck}}", "off-board", "1 to 9"),
        ("decks: {luck: []}\nlength: 9\nsquares: {3: {draw: luck}}", "bad-value", "no cards"),
        ("questions: [{answer: 7}]\nlength: 9", "bad-value", "`question` is missing"),
        ("questions: [[Capital of France?, Paris]]\nlength: 9", "bad-value", "{question:"),
        ("questions: [Solve: 3+4]\nlength: 9", "unknown-key", '"Solve: 3+4"'),
        ("rulings: [{about: chian, text: x}]\nlength: 9", "bad-value", "`chain`?"),
        ("tracks: {red: {length: 9, win: 3 laps}}", "unknown-key", "top level"),
        ("tracks: {red: {length: 9}, blue: {dice: d4}}", "bad-value", "`blue` has no `length`"),
        ("crossings: {X: {at: {a: 1, b: 2}}}\nlength: 9", "bad-value", "two tracks"),
        ("crossings: {X: {at: {red: 12, blue: 2}}}\n" + TWO, "off-board", "`red` runs from 1 to 9"),
        ("crossings: {X: {at: {red: 2, bleu: 2}, blue: {move: 1}}}\n" + TWO, "unknown-key", "`blue`?"),
        ("crossings: {X: {at: {red: 2, blue: 2}, bleu: {move: 1}}}\n" + TWO, "unknown-key", "`blue`?"),
        ("crossings: {X: {at: {red: 2}}}\n" + TWO, "bad-value", "two tracks"),
        ("crossings: {X: {color: red}}\nsafe: X\n" + TWO, "bad-value", "where it is"),
        ("safe: [Fort]\ncrossings: {Ford: {at: {red: 2, blue: 2}}}\n" + TWO, "bad-value", "`Ford`?"),
    ],
)
def test_on_the_first_line(text, code, words):
    (error,) = refusal(text)
    assert (error.code, error.where.line) == (code, 1)
    assert words in str(error)


@pytest.mark.parametrize(
    ("text", "earlier", "later", "squares"),
    [
        (on_board("6: a\n7: b\n6: c"), 3, 5, (6,)),
        (on_board("4-8: a\n2, 6, 7: c"), 3, 4, (6, 7)),
        (on_board("6, 06: a"), 3, 3, (6,)),
        (on_board("6:\n  miss_turns: 1\n  Miss Turns: 2"), 4, 5, None),
        (on_board("6:\n  color: red\n  colour: blue"), 4, 5, None),
        ("length: 9\ntitle: x\nlength: 8", 1, 3, None),
        ("length: 20\ndice: 2d6\nfrom_start:\n  3+6: {go_to: 3}\n  6+3: {go_to: 4}", 4, 5, None),
        ("length: 9\ncounters:\n  token: 1\n  Tokens: 2", 3, 4, None),
        (TWO + "crossings:\n  X: {at: {red: 2, blue: 3}}\n  Y: {at: {red: 2, blue: 4}}", 3, 4, (2,)),
    ],
)
def test_twice(text, earlier, later, squares):
    (error,) = refusal(text)
    assert (error.code, error.other.line, error.where.line, error.squares) == ("duplicate", earlier, later, squares)
    assert earlier == later or f"line {earlier}" in error.message


def test_all_problems_come_at_once():
    lines = "5: {go_to: 12\n6: {mis_turns: 1, color: gren}\n 7: {go_to: 99}\n8: ] x: [\n5: x"
    assert [(error.where.line, error.code) for error in refusal(on_board(lines))] == [
        (3, "bad-file"),
        (4, "unknown-key"),
        (4, "bad-value"),
        (5, "bad-file"),
        (5, "off-board"),
        (7, "duplicate"),
    ]


def test_a_line_out_of_line_is_shown_mended():
    (error,) = refusal(on_board("5: {go_to: 12}\n 6: {go_to: 13}"))
    assert (error.where.line, "`  6: {go_to: 13}`" in error.suggestion) == (4, True)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"%PDF-1.7\n\xe2\xe3", "a PDF"),
        (b"{\\rtf1\\ansi length: 9}", "RTF"),
        (b"PK\x03\x04\0\0", "office document"),
        (bytes(range(256)), "does not hold text"),
    ],
)
def test_another_kind_of_file(tmp_path, content, words):
    (error,) = refusal(write(tmp_path, {"mine.yaml": content}))
    assert (error.code, words in error.message) == ("bad-file", True)


def test_no_such_game(tmp_path):
    write(tmp_path, {"pond.yaml": "length: 9"})
    assert "pond.yaml`?" in refusal(tmp_path / "pnod.yaml")[0].suggestion
    assert "a folder" in refusal(tmp_path)[0].message


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("squares: {3: {ask: true}}\nlength: 9", "no questions"),
        ("squares: {3: {go_to: next}}\nlength: 9", "no name"),
        ("decks: {luck: [{move: 1}]}\nlength: 9", "Nothing draws"),
        ("length: 30\n" + TWO, "every track has its own"),
    ],
)
def test_warnings(text, words):
    (warning,) = game(text).warnings
    assert (warning.severity, warning.where.line, words in warning.message) == ("warning", 1, True)
