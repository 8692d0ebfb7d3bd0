"""Any valid game gives a kit or a clear finding, whatever the options. BOARDGEN_SEEDS=500 tries more."""

import json
import os
from contextlib import suppress
from random import Random

import pytest

import boardgen
from boardgen.bots.autoplay import play
from boardgen.bots.script import read_script, write_script
from boardgen.engine.rules import Rules
from support.dressed_games import dressed_game
from support.everything_games import everything_game
from support.pages import pdf_texts

SEEDS = range(int(os.environ.get("BOARDGEN_SEEDS", "6")))
ESSAY = ("Lorem ipsum dolor sit amet. " * 400)[:10_000]
ROLLS = ["0", "7", "+", "3+", "-1", "²", "٣", "\0", "9" * 5000, "1+" * 5000 + "1"]
ROLLS += ["RIGHT", "wrong", "pass", "card0", "card9", "joker2", "joker9", "bet7", "bet99", "home7"]
EXTREMES = {
    "one square": ({"length": 1, "players": 1}, {"paper": "148x200mm"}),
    "a ring of two": ({"length": 2, "finish": "loop", "win": "2 laps"}, {"paper": "2000x2000mm"}),
    "twelve tracks": ({"length": 3, "players": 12, "tracks": {key: {} for key in "abcdefghijkl"}}, {}),
    "six dice": ({"length": 9, "players": 2, "dice": "6d6"}, {"paper": "148x2000mm"}),
    "a hundred faces": ({"length": 9, "players": 2, "dice": "d100"}, {}),
    "essays": ({"length": 9, "players": 2, "title": ESSAY, "squares": {"2-8": ESSAY}}, {}),
    "never moves": ({"length": 9, "players": 2, "dice": [0, 0]}, {}),
    "endless": ({"length": 9, "players": 2, "chain": "always", "squares": {3: {"go_to": 5}, 5: {"go_to": 3}}}, {}),
}


def build_and_look(folder, text, options):
    (path := folder / "mine.yaml").write_text(text, encoding="utf-8")
    built = boardgen.build(path, folder / "out", force=True, **options)
    for finding in built.findings:
        assert finding.message and (finding.suggestion or finding.rolls), finding
    pages = {file.stem: pdf_texts(file.read_bytes()) for file in built.files if file.suffix == ".pdf"}
    assert pages.keys() >= {"board", "rules", "tokens", "kit"} and ("class" in pages) == ("pupils" in options)
    assert len(pages["board"]) == options.get("sheets", 1) * options.get("versions", 1)
    assert options.get("backs") or all(words for document in pages.values() for words in document)
    game = boardgen.load(path)
    printed = set(" ".join(pages["board"]).split())
    numbers = {str(number) for track in game.tracks for number in range(2, track.length)}
    assert {number for number in numbers if not any(number in word for word in printed)} == set()
    return built


@pytest.mark.parametrize("seed", SEEDS[: len(SEEDS) // 2])
def test_a_random_game_gives_a_kit(tmp_path, seed):
    build_and_look(tmp_path, *dressed_game(seed))


@pytest.mark.parametrize("seed", sorted({*SEEDS, 36}))
def test_every_key_with_every_option_gives_a_kit_or_says_why_not(tmp_path, seed):
    text, options = everything_game(seed, tmp_path)
    (path := tmp_path / "mine.yaml").write_text(text, encoding="utf-8")
    try:
        built = boardgen.build(path, tmp_path / "out", force=True, **options)
    except boardgen.GameError as error:
        assert all(each.message and each.suggestion and each.where for each in error.findings)
    except boardgen.UsageError as error:
        assert "--" in str(error)
    else:
        assert all(finding.message and (finding.suggestion or finding.rolls) for finding in built.findings)
        assert all(any(pdf_texts(file.read_bytes())) for file in built.files if file.suffix == ".pdf")


@pytest.mark.parametrize("seed", SEEDS[1::8])
def test_a_random_game_is_checked(tmp_path, seed):
    (path := tmp_path / "mine.yaml").write_text(dressed_game(seed)[0], encoding="utf-8")
    game = boardgen.load(path)
    report = boardgen.check(game, players=game.min_players)
    assert report.odds or not report.playable
    assert all(0 <= sum(odds.wins) + odds.draw <= 1 + 1e-6 for odds in report.odds)


@pytest.mark.parametrize("name", ["goose", "ducats", "quiz-trail"])
def test_any_rolls_are_played_or_refused(name):
    random, rules = Random(name), Rules(boardgen.load(name), 0.75)
    throws = ["3+6", "2 + 2", "5+4"] if name == "goose" else ["1", "3", "6"]
    played = 0
    for _ in range(300):
        words = [random.choice(ROLLS if random.random() < 0.2 else throws) for _ in range(random.randint(1, 9))]
        with suppress(boardgen.UsageError):
            script = read_script(random.choice([" ", " ", ",", "\n", ""]).join(words))
            assert read_script(write_script(script)) == script
            play(rules, rules.start([0, 0]), script, 0, "sensible")
            played += 1
    assert 30 < played < 300


@pytest.mark.parametrize("name", EXTREMES)
def test_an_extreme_game_gives_a_kit(tmp_path, name):
    game, options = EXTREMES[name]
    built = build_and_look(tmp_path, json.dumps(game | {"theme": "school"}), {"paper": "a4"} | options)
    expected = {"essays": "text-cut", "never moves": "unwinnable", "endless": "endless-move"}.get(name)
    assert expected is None or expected in {finding.code for finding in built.findings}
