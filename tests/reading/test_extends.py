"""A variant says only what differs from its base."""

import pytest

from boardgen.model.effects import Amount, Effects, GoTo, Move, Penalty, Trap
from boardgen.model.track import PLAIN, Meeting
from boardgen.reading.load import load
from support.reading import refusal, write

BASE = """title: {en: Pond, de: Teich}
length: 30
dice: 2d6
chain: always
meet: {they: {pay: 1, go_to: start}}
safe: [2, 3]
counters: {token: {start: 5, color: '#ff0000'}}
from_start: {4+5: {go_to: 26}}
pot: true
rulings:
  - {about: chain, text: chain}
  - {about: [stalemate, squares.12], text: well}
  - always
squares:
  5, 9, 20-22: {name: Goose, move: 2}
  6: {name: Bridge, story: A toll., pay: 1, go_to: 11}
  12: {name: Well, trap: {rescuer: free, fee: 1}}
  14: {take_pot: true, miss_turns: 1}
"""
TOKEN = Amount(1, "token")


@pytest.fixture
def path(tmp_path):
    return lambda text, base=BASE: write(tmp_path, {"mine.yaml": f"extends: base.yaml\n{text}", "base.yaml": base})


@pytest.fixture
def squares(path):
    return lambda text: load(path(f"squares: {{{text}}}")).tracks[0]


def test_an_empty_variant_plays_like_its_base(path):
    variant = load(path(""))
    assert (variant.name, variant.base.name, variant.base.base) == ("mine", "base", None)
    assert (variant.tracks, variant.rulings) == (variant.base.tracks, variant.base.rulings)


def test_one_effect_changes_and_the_rest_stays(squares):
    bridge = squares("6: {pay: 2}").square(6)
    assert (str(bridge.name), bridge.effects) == ("Bridge", Effects(pay=Amount(2, "token"), movement=GoTo(11)))


@pytest.mark.parametrize(
    ("text", "number", "effects"),
    [
        ("6: {move: -1}", 6, Effects(pay=TOKEN, movement=Move(-1))),
        ("6: {trap: true}", 6, Effects(pay=TOKEN, movement=Trap())),
        ("6: {go_to: none}", 6, Effects(pay=TOKEN)),
        ("6: {move: none}", 6, Effects(pay=TOKEN, movement=GoTo(11))),
        ("6: Sing!", 6, Effects(pay=TOKEN, movement=GoTo(11))),
        ("12: {trap: {turns: 2}}", 12, Effects(movement=Trap(turns=2))),
        ("12: {go_to: 1}", 12, Effects(movement=GoTo(1))),
        ("12: {trap: false}", 12, Effects()),
    ],
)
def test_a_new_movement_replaces_the_old(squares, text, number, effects):
    assert squares(text).square(number).effects == effects


def test_lists_and_ranges_are_split(squares):
    track = squares("9: plain, 21: {move: 5}, 22-23: none")
    assert [track.square(n).effects.movement for n in (5, 20, 21)] == [Move(2), Move(2), Move(5)]
    assert (track.square(9), track.square(22), str(track.square(21).name)) == (PLAIN, PLAIN, "Goose")


@pytest.mark.parametrize(
    ("change", "story"),
    [
        ("pay: 2", None),
        ("pay: none", None),
        ("stop: true", None),
        ("pay: 1", "A toll."),
        ("name: Ford, color: blue", "A toll."),
        ("pay: 2, story: Dear.", "Dear."),
    ],
)
def test_a_story_goes_when_the_effects_change(squares, change, story):
    told = squares(f"6: {{{change}}}").square(6).story
    assert (told and str(told)) == story


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("chain: once", ["well", "always"]),
        ("chain: always\nsquares: {12: {color: red}}", ["chain", "well", "always"]),
        ("stalemate: draw", ["chain", "always"]),
        ("squares: {10-13: plain}", ["chain", "always"]),
        ("rulings: [mine]", ["mine"]),
        ("rulings: none", []),
    ],
)
def test_a_ruling_goes_when_its_subject_changes(path, text, kept):
    assert [str(ruling.text) for ruling in load(path(text)).rulings] == kept


def test_other_values_replace_and_none_clears(path):
    track = load(path("safe: [4]\nchain: none\nmeet: bump\nfrom_start: none\nsquares: none")).tracks[0]
    assert (track.safe, track.chain, track.meet) == ({4}, "once", "bump")
    assert not track.from_start and not track.squares


def test_short_and_long_forms_and_languages_merge(path):
    variant = load(path("title: {de: Weiher}\ncounters: {Tokens: 9}\nmeet: {they: {move: -2}}"))
    assert variant.title.versions == (("en", "Pond"), ("de", "Weiher"))
    assert [(each.key, each.start, each.color) for each in variant.counters] == [("token", 9, "#ff0000")]
    assert variant.tracks[0].meet == Meeting(they=Penalty(pay=TOKEN, movement=Move(-2)))


def test_a_second_counter_leaves_the_bases_payments_alone(path):
    assert load(path("counters: {nut: 1}")).tracks[0].square(6).effects.pay == TOKEN
    (error,) = refusal(path("counters: {nut: 1}\nsquares: {7: {pay: 1}}"))
    assert error.where.line == 3


def test_effects_go_with_the_pot(path):
    assert load(path("pot: false")).tracks[0].square(14).effects == Effects(miss_turns=1)


def test_what_a_variant_breaks_is_told_at_its_own_line(path):
    (error,) = refusal(path("length: 20"))
    assert (error.where.file[-9:], error.where.line, error.code) == ("mine.yaml", 2, "off-board")
    assert "`base` no longer fits" in error.message


def test_a_base_need_not_be_a_whole_game(path):
    variant = load(path("length: 9", base="finish: exact"))
    assert (variant.base, variant.tracks[0].finish) == (None, "exact")


def test_a_track_falls_back_on_the_top_level(path):
    base = "meet: bump\nlength: 9\nsquares: {3: x}\ntracks: {a: {meet: swap}, b: {meet: swap}, c: {}}"
    tracks = load(path("tracks: {a: {meet: none}, B: {squares: {3: plain}}, c: {meet: none}}", base)).tracks
    assert [(each.key, each.meet, len(each.squares)) for each in tracks] == [
        ("a", "bump", 1),
        ("b", "swap", 0),
        ("c", "share", 1),
    ]


def test_a_circle(path):
    (error,) = refusal(path("", base="length: 9\nextends: mine.yaml"))
    assert (error.where.line, "mine.yaml extends base.yaml extends mine.yaml" in error.message) == (2, True)


def test_a_file_can_extend_the_shipped_game_of_its_own_name(tmp_path):
    assert load(write(tmp_path, {"goose.yaml": "extends: goose"})).tracks == load("goose").tracks


def test_a_later_shipped_game_does_not_capture_the_name_of_a_users_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in {
        "ludo": "length: 11",
        "goose": "length: 12",
        "ur": "extends: ur",
        "a": "extends: ludo",
        "b": "extends: goose",
    }.items():
        (tmp_path / f"{name}.yaml").write_text(text)
    assert [load(name).tracks[0].length for name in ("a", "ludo", "b", "ur")] == [11, 11, 63, 15]


def test_standalone_is_not_handed_on(tmp_path):
    (tmp_path / "ours.yaml").write_text("extends: goose\nstandalone: true")
    (tmp_path / "theirs.yaml").write_text("extends: ours.yaml\nmeet: bump")
    theirs = load(tmp_path / "theirs.yaml")
    assert (theirs.base.standalone, theirs.standalone, theirs.rulings) == (True, False, ())
