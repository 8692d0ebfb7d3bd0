"""Files of format 1 keep their meaning, and the manual, the schema and the reader agree on the keys."""

import json
import re
from pathlib import Path

import jsonschema
import pytest
import yaml

from boardgen.model import limits
from boardgen.model.dice import Dice, Throw
from boardgen.model.effects import Amount, Ask, BetOffer, Draw, Effects, GoTo, Move, MoveAgain, Penalty, SwapWith, Trap
from boardgen.model.game import Laps, Ruling
from boardgen.model.text import Text
from boardgen.model.track import Bets, Meeting, Square, Streak, ThrowRule
from boardgen.printing.classroom.collate import MAX_PAGES
from boardgen.printing.classroom.versions import MAX_SHUFFLED
from boardgen.printing.options import MAX_PUPILS, MAX_SHEETS, MAX_VERSIONS
from boardgen.reading.json_schema import json_schema
from boardgen.reading.keys.effect_keys import EFFECTS
from boardgen.reading.load import load
from boardgen.reading.questions import ENDINGS
from boardgen.reading.summary import summary
from boardgen.reading.values.assets import PRINT_COLORS
from boardgen.reading.values.kinds import ListOf
from boardgen.resources import shipped_games
from boardgen.themes.theme_files import load_theme
from boardgen.themes.theme_keys import THEME
from boardgen.themes.theme_values import ThemePart
from support.keys_in_use import accepted, note_keys, unused
from support.reading import game

FROZEN = Path(__file__).parent / "format1"
DOCS = Path(__file__).parents[2] / "docs"
MANUAL = (DOCS / "format.md").read_text(encoding="utf-8")
ALL_PAGES = "".join(page.read_text(encoding="utf-8") for page in sorted(DOCS.glob("*.md")))
SCHEMA = json_schema()
NUT, COIN, DOUBLES = Amount(1, "nut"), Amount(1, "coin"), Throw("doubles")


def test_the_keys_of_the_game():
    one = load(FROZEN / "one-track.yaml")
    assert (one.title.in_language("de"), one.title.in_language("fr")) == ("Alles", "Everything")
    assert (str(one.summary), str(one.story)) == ("Every key of a one-track game.", "Once upon a time.")
    assert (str(one.ages), one.language, one.min_players, one.max_players) == ("5-10", "de", 1, 4)
    assert (one.who_starts, one.stalemate, one.pot, one.win) == ("oldest", "draw", True, Amount(20, "nut"))
    nut, berry = one.counters
    assert (nut.key, str(nut.name), nut.start) == ("nut", "nut", 5)
    assert (berry.start, str(berry.name), str(berry.plural)) == (2, "wild berry", "wild berries")
    assert (berry.icon.source, berry.color, berry.total) == ("openmoji", "#cc0000", 30)
    deck = one.decks["chance"]
    assert (str(deck.name), deck.icon.name, deck.color) == ("Luck", "🍀", "#87ceeb")
    assert [(str(card.text), card.copies, card.effects) for card in deck.cards] == [
        ("A fair wind", 2, Effects(movement=Move(3))),
        ("Nothing happens.", 1, Effects()),
    ]
    assert [(str(q.question), str(q.answer), q.picture.name) for q in one.questions] == [("7 × 8", "56", "🦊")]
    assert one.rulings == (Ruling(Text.of("Be kind.")), Ruling(Text.of("Geese fly on."), ("chain", "squares.9")))
    looks = one.looks
    assert (looks.theme.stem, looks.font, looks.title_font) == ("school", FROZEN / "any.ttf", FROZEN / "any.ttf")
    assert (dict(looks.colors), looks.centre.name) == ({"accent": "#102030"}, "🏰")
    assert one.sources == (FROZEN / "one-track.yaml", FROZEN / "any.ttf")
    assert one.warnings == ()


def test_the_keys_of_the_track():
    (track,) = load(FROZEN / "one-track.yaml").tracks
    assert (track.length, track.start, track.finish, track.chain, track.meet) == (40, 1, "bounce", "always", "swap")
    assert (track.dice, dict(track.dice_from)) == (Dice(2), {35: Dice(1, (1, 1, 2))})
    assert (track.safe, track.safe_start, track.enter_on) == ({8, 30, 31}, False, (Throw("any", (6,)), DOUBLES))
    assert dict(track.first_throw) == {Throw("faces", (3, 6)): Effects(movement=GoTo(26))}
    assert dict(track.from_start) == {Throw("total", (7,)): Effects(movement=Move(2), chain_never=True)}
    streak = Streak(3, Effects(movement=GoTo("start")))
    assert dict(track.throws) == {DOUBLES: ThrowRule(Effects(pay=NUT, roll_again=1), streak)}
    assert (track.layout, [pawn.icon.name for pawn in track.pawns]) == ("grid", ["🐸", "🐭"])


def test_the_keys_of_squares():
    squares = dict(load(FROZEN / "one-track.yaml").tracks[0].squares)
    bridge = squares.pop(3)
    assert (str(bridge.name), str(bridge.text), str(bridge.story)) == ("Bridge", "Over", "A toll.")
    assert (bridge.icon.source, bridge.color, bridge.effects) == ("own", "#008080", Effects(pay=NUT, movement=GoTo(12)))
    goose = Square(name=Text.of("Goose"), effects=Effects(movement=GoTo("next")))
    onward = Square(effects=Effects(movement=MoveAgain("onward")), sent_by={3: Effects(miss_turns=1)})
    assert squares == {
        2: Square(text=Text.of("Sing!")),
        4: Square(effects=Effects(gain=Amount(2, "berry"), take_pot=True, miss_turns=2, roll_again=1), stop=True),
        5: goose,
        9: goose,
        10: onward,
        11: onward,
        13: Square(
            effects=Effects(movement=Trap(rescuer="free", rescued="swaps", fee=NUT, turns=3, throws=(DOUBLES,)))
        ),
        14: Square(effects=Effects(movement=Ask(Effects(movement=Move(2)), Effects(movement=Move(-2))))),
        15: Square(effects=Effects(movement=Draw("chance")), passing=Effects(gain=NUT)),
        16: Square(effects=Effects(movement=SwapWith("leader"), if_alone=Effects(gain=NUT))),
    }


def test_the_keys_of_several_tracks():
    two = load(FROZEN / "two-tracks.yaml")
    road, lane = two.tracks
    assert (str(two.title), two.joker_pile, road.key, lane.key) == ("two-tracks", (4, 2, 3), "road", "lane")
    assert (str(road.name), str(road.played_by), str(road.played_by_one)) == ("High road", "adults", "adult")
    assert (road.color, road.jokers, road.bets) == ("#0000ff", (2, 3), Bets(Amount(2, "coin"), Amount(3, "coin")))
    assert road.meet == Meeting(Penalty(pay=COIN, movement=GoTo("start")), Penalty(miss_turns=1))
    assert (road.ring, lane.ring, road.dice, lane.dice) == (True, True, Dice(), Dice(1, (1, 2, 3, 4)))
    assert (list(road.squares), list(lane.squares)) == ([2, 3, 5, 10, 20], [2, 4, 8, 16])
    assert (road.safe, lane.safe) == ({20}, {4, 8, 16})
    assert road.square(3).effects == Effects(gain_joker=1)
    assert road.square(20).effects == Effects(may_take_bets=True, may_bet=BetOffer(fee=2, free=1))
    assert (str(lane.square(16).name), lane.square(16).color, lane.square(16).acts) == ("Town market", "#ffeeaa", False)
    assert (str(lane.square(8).name), lane.square(8).effects) == ("Ford", Effects(roll_again=2))
    market, ford = two.crossings
    assert (market.key, market.safe, str(market.story), market.icon.name) == ("Market", True, "Busy.", "🏪")
    assert list(map(dict, ford.places)) == [{"road": 5, "lane": 4}, {"road": 10, "lane": 8}]
    assert (ford.safe, dict(ford.meet)) == (False, {"road": Penalty(pay=COIN, movement=Move(-1))})


def test_the_keys_of_side_paths_and_offers():
    frozen = load(FROZEN / "side-paths.yaml")
    [track] = frozen.tracks
    forest, ford = track.paths
    assert (forest.fork, forest.join, forest.take, str(forest.name)) == (8, 20, "by_choice", "Dark wood")
    assert (str(ford.fork), ford.join, ford.take, len(ford.squares)) == ("forest 1", 30, "by_landing", 9)
    assert list(map(str, [*track.squares, *track.safe])) == ["12", "14", "forest 3", "ford 2", "ford 3", "forest 2"]
    assert track.square(12).effects == Effects(pay=Amount(1, "acorn"), movement=GoTo(forest.squares[3]), optional=True)
    assert (track.square(14).passing.optional, frozen.warnings) == (True, ())


def test_the_keys_of_several_pieces():
    [track] = load(FROZEN / "several-pieces.yaml").tracks
    assert (track.pieces_each, track.own_pieces, track.blockade, track.enter_tries) == (4, "block", 0, 3)
    assert (track.shared.squares, track.shared.ring, track.shared.corners) == (set(range(1, 41)), 40, 4)
    assert (track.home, track.protected) == ({41, 42, 43, 44}, {1, 21})


def test_the_keys_for_young_players():
    frozen = load(FROZEN / "young-players.yaml")
    [track], rival = frozen.tracks, frozen.rival
    assert (frozen.together, frozen.win, dict(frozen.head_start)) == (True, None, {"youngest": 2, 3: 1})
    assert (frozen.reshuffle, frozen.decks["luck"].reshuffle, track.play_with) == ("when_empty", "always", "cards")
    assert (str(rival.name), rival.length, list(map(str, rival.moves_on_throw))) == ("Fox", 6, ["fox"])
    assert [track.colors.get(square) for square in (8, 9, 10)] == [PRINT_COLORS["yellow"], None, PRINT_COLORS["blue"]]
    assert (len(track.dice.faces), track.numbers, frozen.warnings) == (16, False, ())


def test_a_variant_of_several_tracks():
    variant = load(FROZEN / "variant.yaml")
    assert (variant.win, variant.base) == (Laps(2), load(FROZEN / "two-tracks.yaml"))
    assert list(variant.tracks[0].squares) == [3, 5, 10, 19]
    assert dict(variant.crossings[0].places[0]) == {"road": 19, "lane": 16}
    assert not variant.crossings[1].meet


def test_effects_in_every_place():
    frozen = load(FROZEN / "effects-everywhere.yaml")
    [track] = frozen.tracks
    offer = {"pay": COIN, "gain": Amount(2, "coin"), "take_pot": True, "gain_joker": 1, "optional": True}
    betting = {"may_take_bets": True, "may_bet": BetOffer()}
    jump = betting | {"if_alone": Effects(gain=COIN), "chain_never": True}
    back, swap = Effects(movement=MoveAgain("backward")), Effects(movement=SwapWith("leader"))
    assert list(track.first_throw.values()) == [
        Effects(**offer, roll_again=1, rival_moves=1),
        Effects(**betting, if_alone=Effects(pay=COIN, gain_joker=1, miss_turns=1, roll_again=1)),
        back,
        swap,
        Effects(movement=Draw("luck")),
        Effects(movement=Ask(Effects(), Effects())),
    ]
    assert [card.effects for card in frozen.decks["luck"].cards] == [
        Effects(**offer, miss_turns=1, roll_again=1),
        Effects(**jump, movement=GoTo(9)),
        Effects(movement=MoveAgain("forward")),
        swap,
    ]
    assert [square.effects.movement for square in track.squares.values()] == [
        Move(1),
        Ask(Effects(**offer, miss_turns=1, rival_moves=-1), Effects(**jump, movement=GoTo(2))),
        Ask(swap, back),
    ]
    assert (track.square(3).passing, track.columns, frozen.warnings) == (Effects(**betting, gain_joker=1), 5, ())


def test_keys_in_a_track_are_that_tracks_alone():
    lane, road = load(FROZEN / "own-track-keys.yaml").tracks
    assert (lane.start, lane.finish, lane.chain, lane.play_with, lane.enter_tries) == (
        1,
        "exact",
        "never",
        "spinner",
        2,
    )
    assert (road.start, road.finish, road.chain, road.play_with, road.enter_tries) == (0, "reach", "once", None, 1)
    assert (lane.numbers, lane.safe_start, lane.protected, len(lane.paths), lane.blockade) == (False, False, {7}, 1, 0)
    assert (road.numbers, road.safe_start, road.protected, len(road.paths), road.blockade) == (True, True, set(), 0, 3)
    [alone] = load(FROZEN / "own-track-home.yaml").tracks
    assert (alone.pieces_each, alone.shared.squares, alone.home) == (2, set(range(3, 9)), {11, 12})


def test_the_frozen_files_use_every_key_in_every_place(monkeypatch):
    read = note_keys(monkeypatch)
    for path in FROZEN.glob("*.yaml"):
        load(path)
    assert unused(read) == []


def theme_keys(kind):
    """By the mapping that has them. One that serves in two places, as that of `plate` does, counts once."""
    if isinstance(kind, ListOf):
        yield from theme_keys(kind.item)
    elif isinstance(kind, ThemePart):
        for name, key in kind.by_name.items():
            yield kind, name
            yield from theme_keys(key.kind)


def test_every_key_of_a_theme(monkeypatch):
    read = note_keys(monkeypatch)
    theme = load_theme(load(FROZEN / "own-theme.yaml"))
    assert [name for _, name in set(theme_keys(THEME)) - read] == []
    assert (theme.palette.paper, theme.fonts.title, theme.fonts.title_weight) == ("#102000", FROZEN / "any.ttf", 600)
    assert (theme.strokes.edge, theme.style.badge, theme.horizon, theme.fill_squares) == (0.7, "square", 0.25, True)
    assert (theme.tracks[0], theme.players[0].color, theme.players[0].symbol.name) == ("#008080", "#000080", "moon")
    (hills, photo), [rim], [sun] = theme.ground, theme.frame.rims, theme.scenery
    assert (hills.color, hills.shade, hills.size, hills.level, hills.count) == ("#10201f", -0.5, 3, 0.2, 9)
    assert (photo.picture.files, rim.inset, rim.line, rim.dash) == ((FROZEN / "portrait.png",), 1, "#102006", 2)
    assert (sun.width, sun.count, sun.place, sun.near, sun.levels) == ((14, 26), 2, "beside", (0.9, 0.1), (0, 0.2))
    assert (theme.plate.shape, theme.plate.rims, theme.sky_plate.shape) == ("oval", (), "cloud")


@pytest.mark.parametrize("path", sorted((FROZEN / "questions").iterdir()), ids=lambda path: path.name)
def test_every_kind_of_questions_file(path):
    read = game(f"length: 9\nquestions: {path.as_posix()}")
    fish, even = read.questions
    assert [(str(each.question), str(each.answer)) for each in (fish, even)] == [
        ("Which is a fish?", "Trout"),
        ("Which is even?", "12"),
    ]
    assert set(map(str, fish.choices)) == (set() if path.stem in ("anki", "two-languages") else {"Whale", "Trout"})
    assert fish.answer.in_language("de") == ("Forelle" if path.stem == "two-languages" else "Trout")
    if path.stem == "columns":
        assert (str(fish.topic), str(fish.level), fish.picture.name, even.picture) == ("Nature", "1", "fish", None)
    assert read.warnings == ()


def test_each_ending_of_a_questions_file_has_a_frozen_one():
    same_as_others = {".tab", ".xlsm"}
    assert {path.suffix for path in (FROZEN / "questions").iterdir()} == set(ENDINGS) - same_as_others


def test_the_manual_lists_exactly_the_accepted_keys():
    told = {}
    for records, table in re.findall(r"<!-- keys: ([\w ]+) -->\n.*\n.*\n((?:\|.*\n)+)", ALL_PAGES):
        keys = [key for row in table.splitlines() for key in re.findall(r"`(\w+)`", row.split("|")[1])]
        for record in records.split():
            told.setdefault(record, set()).update(keys)
    for cell, record in re.findall(r"\| ([^|]+) <!-- effects: (\w+) -->", MANUAL):
        keys = set(re.findall(r"`(\w+)`", cell))
        told.setdefault(record, set()).update(set(EFFECTS) - keys if cell.startswith("all but") else keys)
    assert told == accepted()


def test_the_manual_states_the_limits_and_the_colours():
    stated = {int(n.replace(",", "")) for n in re.findall(r"\d(?:,?\d)*", MANUAL.split("## Limits")[1])}
    numbers = {value for name, value in vars(limits).items() if name.isupper()}
    printing = {MAX_SHEETS, MAX_PUPILS, MAX_VERSIONS, MAX_PAGES, MAX_SHUFFLED}
    assert {number // 2**20 or number for number in numbers} | printing <= stated
    assert "| " + " | ".join(PRINT_COLORS) + " |" in MANUAL
    assert "| " + " | ".join(f"`{color}`" for color in PRINT_COLORS.values()) + " |" in MANUAL


@pytest.mark.parametrize("example", re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL))
def test_the_manuals_examples_load(example):
    assert game(example).warnings == ()


def as_json(text):
    return json.loads(json.dumps(yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))))


@pytest.mark.parametrize("path", [*shipped_games().values(), *sorted(FROZEN.glob("*.yaml"))], ids=lambda p: p.stem)
def test_the_schema_accepts(path):
    errors = jsonschema.Draft7Validator(SCHEMA).iter_errors(as_json(path.read_text(encoding="utf-8")))
    assert [error.message for error in errors] == []


@pytest.mark.parametrize("text", ["lenght: 3", "finish: soon", "squares: {3: {mis_turns: 1}}", "length: 1001"])
def test_the_schema_refuses(text):
    assert not jsonschema.Draft7Validator(SCHEMA).is_valid(as_json(text))


def test_the_schema_is_a_schema_with_descriptions():
    jsonschema.Draft7Validator.check_schema(json.loads(json.dumps(SCHEMA)))
    assert all(key["description"] for key in SCHEMA["properties"].values())


@pytest.mark.parametrize("name", shipped_games())
def test_a_summary_agrees_with_the_whole_game(name):
    whole, brief = load(name), summary(shipped_games()[name], "de")
    assert whole.warnings == ()
    assert brief.title == whole.title.in_language("de")
    assert brief.summary == (whole.summary.in_language("de") if whole.summary else "")
    assert brief.ages == (whole.ages.in_language("de") if whole.ages else "")
    assert brief.players in (f"{whole.min_players}-{whole.max_players}", str(whole.max_players))
    assert brief.length == " + ".join(str(track.length) for track in whole.tracks)
