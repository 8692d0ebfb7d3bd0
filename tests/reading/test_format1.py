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
from boardgen.reading.summary import summary
from boardgen.reading.values.assets import PRINT_COLORS
from boardgen.resources import shipped_games
from support.reading import game

FROZEN = Path(__file__).parent / "format1"
DOCS = Path(__file__).parents[2] / "docs"
MANUAL = (DOCS / "format.md").read_text(encoding="utf-8")
ALL_PAGES = "".join(page.read_text(encoding="utf-8") for page in sorted(DOCS.glob("*.md")))
SCHEMA = json_schema()
NUT, COIN, DOUBLES = Amount(1, "nut"), Amount(1, "coin"), Throw("doubles")


def accepted():
    """By record: its keys, without other spellings."""
    found = {}
    for name, shape in {"game": SCHEMA, **SCHEMA["definitions"]}.items():
        if keys := shape.get("anyOf", [shape])[0].get("properties"):
            found[name] = {key for key, about in keys.items() if "doNotSuggest" not in about}
    return found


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


def test_the_frozen_files_use_every_key():
    text = "".join(path.read_text(encoding="utf-8") for path in FROZEN.glob("*.yaml"))
    assert set().union(*accepted().values()) - set(re.findall(r"(\w+):", text)) == set()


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
