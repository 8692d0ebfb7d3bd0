"""Each field of the model changes the rule sheet in every language, or is listed as having no part in play."""

from dataclasses import fields, is_dataclass

import pytest

from boardgen.model import dice, effects, track
from boardgen.model import game as model
from boardgen.model.facts import Facts, Mix
from boardgen.wording import Wording
from boardgen.wording.rulebook import write_rulebook
from support.plain_text import book_lines
from support.reading import game
from support.tongues import some_languages

NOT_PLAY = {
    *("Text", "Icon", "PawnLook", "Looks", "Question", "Board", "Route", "Pace", "Handout", "Quiz"),
    *("where", "lines", "key", "color", "icon"),
    *("Figure", "Track.layout", "Track.columns", "Track.pawns", "Counter.total", "Card.text", "Ruling.about"),
    *("Game.name", "Game.pace", "Game.quiz", "Game.handout", "Game.subtitle", "Game.summary", "Game.notes"),
    *(
        "Game.language",
        "Game.wording",
        "OwnWording",
        "OwnPhrase",
        "Game.looks",
        "Game.file",
        "Game.sources",
        "Game.warnings",
    ),
    *("Track.paint", "Track.colors", "Rival.length"),  # the board shows these
}
"""Classes, names of fields in any class, and single fields."""

RACE = "length: 14\ncounters: {token: 5, star: 1}\n"
SQUARE = RACE + "dice: d2\njokers: [2]\njoker_pile: [3]\nbets: {stake: 1 token, collects: 1 token}\n"
SQUARE += "questions: [{question: Why, answer: So}]\ndecks: {a: [{move: 1}], b: [{move: 2}]}\n"
SQUARE += "squares:\n  2: {go_to: 6}\n  12: {pay: 1 star}\n  6: "
POT = "pot: true\n" + SQUARE
TWO = "length: 20\ncounters: {token: 5}\ntracks: {a: {}, b: {}}\n"
CROSSING = TWO + "crossings:\n  X: "
PATH = RACE + "paths: {wood: {"
SEVERAL = "length: 14\nplayers: 2\npieces_each: 3\nfinish: exact\nmeet: bump\n"
PAINTED = "length: 20\npaint: [red, blue]\nsquares: {5: {name: Cake}, 9: {name: Pie}}\n"
TOGETHER = "length: 20\nwin: together\n"
TOPICS = "length: 9\nquestions: [{question: A, answer: B, topic: Cats}, {question: C, answer: D, topic: Dogs}]\n"

CHANGES = {
    # The field: a game, and two ways of ending its file.
    "Effects.pay": (SQUARE, "{pay: 1 token}", "{pay: 2 token}"),
    "Effects.gain": (SQUARE, "{gain: 1 token}", "{gain: 2 token}"),
    "Effects.take_pot": (POT, "{move: 1}", "{move: 1, take_pot: true}"),
    "Effects.gain_joker": (SQUARE, "{gain_joker: 2}", "{gain_joker: 3}"),
    "Effects.miss_turns": (SQUARE, "{miss_turns: 2}", "{miss_turns: 3}"),
    "Effects.roll_again": (SQUARE, "{roll_again: 2}", "{roll_again: 3}"),
    "Effects.if_alone": (SQUARE, "{gain: 1 star}", "{if_alone: {gain: 1 star}}"),
    "Effects.may_take_bets": (SQUARE, "{may_bet: true}", "{may_bet: true, may_take_bets: true}"),
    "Effects.may_bet": (SQUARE, "{move: 1}", "{move: 1, may_bet: true}"),
    "Effects.movement": (SQUARE, "{move: 1}", "{swap_with: leader}"),
    "Effects.chain_never": (SQUARE, "{go_to: 12}", "{go_to: 12, chain: never}"),
    "Effects.optional": (SQUARE, "{move: 1}", "{move: 1, optional: true}"),
    "Amount.count": (SQUARE, "{pay: 2 token}", "{pay: 3 token}"),
    "Amount.counter": (SQUARE, "{pay: 2 token}", "{pay: 2 star}"),
    "GoTo.target": (SQUARE, "{go_to: 9}", "{go_to: 10}"),
    "Move.steps": (SQUARE, "{move: 2}", "{move: -2}"),
    "MoveAgain.direction": (
        "finish: bounce\n" + RACE + "squares:\n  12: ",
        "{move_again: forward}",
        "{move_again: onward}",
    ),
    "SwapWith.whom": (SQUARE, "{name: A, move: 1}", "{name: A, swap_with: leader}"),
    "Draw.deck": (SQUARE, "{name: A, draw: a}", "{name: A, draw: b}"),
    "Ask.right": (SQUARE, "{ask: {right: {move: 1}}}", "{ask: {right: {move: 2}}}"),
    "Ask.wrong": (SQUARE, "{ask: {wrong: {move: -1}}}", "{ask: {wrong: {move: -2}}}"),
    "Ask.topic": (TOPICS + "squares: {4: {name: A, ask: ", "{topic: Cats}}}", "{topic: Dogs}}}"),
    "Counter.topic": (TOPICS + "squares: {4: {ask: {topic: Cats}}, 5: {ask: {topic: Dogs}}}\n", "", "win: all topics"),
    "Trap.rescue": (SQUARE, "{trap: {turns: 2}}", "{trap: {turns: 2, rescue: false}}"),
    "Trap.rescuer": (SQUARE, "{trap: true}", "{trap: {rescuer: free}}"),
    "Trap.rescued": (SQUARE, "{trap: true}", "{trap: {rescued: swaps}}"),
    "Trap.fee": (SQUARE, "{trap: {fee: 1 star}}", "{trap: {fee: 2 star}}"),
    "Trap.turns": (SQUARE, "{trap: {turns: 2}}", "{trap: {turns: 3}}"),
    "Trap.throws": (SQUARE, "{trap: {throw: 1}}", "{trap: {throw: 2}}"),
    "BetOffer.fee": (SQUARE, "{may_bet: {fee: 1}}", "{may_bet: {fee: 2}}"),
    "BetOffer.free": (SQUARE, "{may_bet: {fee: 1, free: 2}}", "{may_bet: {fee: 1, free: 3}}"),
    "Square.name": (SQUARE, "{move: 1, name: A}", "{move: 1, name: B}"),
    "Square.text": (SQUARE, "Sing", "Dance"),
    "Square.story": (SQUARE, "{move: 1, story: A}", "{move: 1, story: B}"),
    "Square.effects": (SQUARE, "{name: A}", "{name: A, move: 1}"),
    "Square.sent_by": (SQUARE, "{sent_by: {2: {move: 1}}}", "{sent_by: {2: {move: 2}}}"),
    "Square.passing": (SQUARE, "{gain: 1 star}", "{passing: {gain: 1 star}}"),
    "Square.stop": (SQUARE, "{move: 1}", "{move: 1, stop: true}"),
    "Dice.count": (RACE, "dice: 3d6", "dice: 4d6"),
    "Dice.faces": (RACE, "dice: d3", "dice: [1, 1, 4]"),
    "Throw.kind": (RACE + "dice: 2d6\n", "enter_on: 6", "enter_on: any 6"),
    "Throw.numbers": (RACE + "dice: 2d6\n", "enter_on: 1+2", "enter_on: 1+3"),
    "ThrowRule.effects": (RACE + "throws: ", "{6: {roll_again: 1}}", "{6: {gain: 1 star}}"),
    "ThrowRule.streak": (RACE + "throws: {6: {roll_again: 1", "}}", ", in_a_row: {3: {move: -1}}}}"),
    "Streak.times": (RACE + "throws: {6: {roll_again: 1, in_a_row: ", "{3: {move: -1}}}}", "{4: {move: -1}}}}"),
    "Streak.effects": (RACE + "throws: {6: {roll_again: 1, in_a_row: ", "{3: {move: -1}}}}", "{3: {move: -2}}}}"),
    "Meeting.they": (RACE + "meet: {mover: {miss_turns: 1}", "}", ", they: {pay: 1 star}}"),
    "Meeting.mover": (RACE + "meet: {they: {miss_turns: 1}", "}", ", mover: {pay: 1 star}}"),
    "Penalty.pay": (RACE + "meet: ", "{they: {pay: 1 star}}", "{they: {pay: 2 star}}"),
    "Penalty.miss_turns": (RACE + "meet: ", "{they: {miss_turns: 2}}", "{they: {miss_turns: 3}}"),
    "Penalty.movement": (RACE + "meet: ", "{they: {go_to: 2}}", "{they: {go_to: 3}}"),
    "Bets.stake": (TWO + "squares: {5: {may_bet: true}}\n", "bets: {stake: 1}", "bets: {stake: 2, collects: 1}"),
    "Bets.collects": (TWO + "squares: {5: {may_bet: true}}\n", "bets: {collects: 1}", "bets: {collects: 2}"),
    "Track.name": ("length: 20\ntracks: {a: {}, b: ", "{name: A}}", "{name: B}}"),
    "Track.played_by": ("length: 20\ntracks: {a: {}, b: ", "{for: cats}}", "{for: dogs}}"),
    "Track.played_by_one": ("length: 20\ntracks: {a: {}, b: ", "{for_one: cat}}", "{for_one: dog}}"),
    "Track.length": ("", "length: 20", "length: 21"),
    "Track.start": (RACE, "start: 0", "start: 1"),
    "Track.finish": (RACE, "finish: exact", "finish: bounce"),
    "Track.chain": (RACE + "squares: {4: {move: 2}, 6: {go_to: 4}}\n", "chain: once", "chain: always"),
    "Track.dice": (RACE, "dice: d6", "dice: 2d6"),
    "Track.dice_from": (RACE, "dice_from: {9: 2d6}", "dice_from: {10: 2d6}"),
    "Track.meet": (RACE, "meet: swap", "meet: block"),
    "Track.safe": (RACE + "meet: bump\n", "safe: 4", "safe: 5"),
    "Track.safe_start": (RACE + "meet: block\nsquares: {5: {go_to: start}}\n", "safe_start: true", "safe_start: false"),
    "Track.enter_on": (RACE, "enter_on: 6", "enter_on: [1, 6]"),
    "Track.first_throw": (RACE, "first_throw: {6: {go_to: 9}}", "from_start: {6: {go_to: 9}}"),
    "Track.from_start": (RACE, "from_start: {6: {go_to: 9}}", "from_start: {6: {go_to: 10}}"),
    "Track.throws": (RACE, "throws: {6: {roll_again: 1}}", "throws: {5: {roll_again: 1}}"),
    "Track.jokers": (RACE, "jokers: [2, 2, 3]", "jokers: [2, 3, 3]"),
    "Track.bets": (TWO + "squares: {5: {move: 1", "}}", ", may_bet: true}}\nbets: true"),
    "Track.squares": (RACE, "squares: {5: {move: 1}}", "squares: {6: {move: 1}}"),
    "Track.paths": (RACE, "", "paths: {wood: {from: 3, to: 9, length: 2}}"),
    "Track.pieces_each": (RACE, "pieces_each: 2", "pieces_each: 3"),
    "Track.shared": (SEVERAL, "", "shared: 3-9"),
    "Track.own_pieces": (SEVERAL, "own_pieces: share", "own_pieces: block"),
    "Track.blockade": (SEVERAL, "blockade: 2", "blockade: 3"),
    "Track.protected": (SEVERAL, "protected: 4", "protected: 5"),
    "Track.home": (SEVERAL + "shared: 1-10\n", "home: 12-14", "home: 11-14"),
    "Track.enter_tries": (RACE + "enter_on: 6\n", "enter_tries: 2", "enter_tries: 3"),
    "Shared.squares": (SEVERAL, "shared: 3-9", "shared: 4-10"),
    "Shared.ring": (SEVERAL, "shared: 1-10", "shared: {squares: 1-10, ring: 10}"),
    "Shared.corners": (SEVERAL + "shared: {squares: 1-11, ring: 12, ", "corners: 2}", "corners: 4}"),
    "SidePath.name": (PATH + "from: 3, to: 9, length: 2, ", "name: A}}", "name: B}}"),
    "SidePath.fork": (PATH + "to: 9, length: 2, ", "from: 3}}", "from: 4}}"),
    "SidePath.join": (PATH + "from: 3, length: 2, ", "to: 9}}", "to: 2}}"),
    "SidePath.squares": (PATH + "from: 3, to: 9, ", "length: 2}}", "length: 3}}"),
    "SidePath.take": (PATH + "from: 3, to: 9, length: 2, ", "take: by_choice}}", "take: by_landing}}"),
    "Crossing.name": (CROSSING, "{at: {a: 3, b: 4}, name: A}", "{at: {a: 3, b: 4}, name: B}"),
    "Crossing.places": (CROSSING, "{at: {a: 3, b: 4}}", "{at: {a: 3, b: 5}}"),
    "Crossing.story": (CROSSING, "{at: {a: 3, b: 4}, story: A}", "{at: {a: 3, b: 4}, story: B}"),
    "Crossing.safe": (CROSSING, "{at: {a: 3, b: 4}}", "{at: {a: 3, b: 4}, safe: true}"),
    "Crossing.meet": (CROSSING + "{at: {a: 3, b: 4}, meet: ", "{a: {pay: 1}}}", "{b: {pay: 1}}}"),
    "Counter.start": ("length: 20\n", "counters: {token: 2}", "counters: {token: 3}"),
    "Counter.name": ("length: 20\ncounters: {a: {start: 1, ", "name: A}}", "name: B}}"),
    "Counter.plural": ("length: 20\ncounters: {a: {start: 2, ", "plural: A}}", "plural: B}}"),
    "Laps.count": (RACE + "finish: loop\n", "win: 2 laps", "win: 3 laps"),
    "Card.effects": (RACE + "squares: {5: {draw: a}}\ndecks: ", "{a: [{move: 1}]}", "{a: [{move: 2}]}"),
    "Card.copies": (RACE + "squares: {5: {draw: a}}\ndecks: {a: [{move: 1", "}]}", ", copies: 2}]}"),
    "Deck.name": (RACE + "squares: {5: {draw: a}}\ndecks: {a: {cards: [Hi], ", "name: A}}", "name: B}}"),
    "Deck.cards": (RACE + "squares: {5: {draw: a}}\ndecks: ", "{a: [Hi]}", "{a: [Hi, {move: 1}]}"),
    "Ruling.text": (RACE, "rulings: [A]", "rulings: [B]"),
    "Game.title": (RACE, "title: A", "title: B"),
    "Game.tracks": ("length: 20\ntracks: {a: {}, b: {}", "}", ", c: {}}"),
    "Game.ages": (RACE, "ages: 5-10", "ages: 5+"),
    "Game.story": (RACE, "story: A", "story: B"),
    "Game.min_players": (RACE, "players: 2-4", "players: 3-4"),
    "Game.max_players": (RACE, "players: 2-4", "players: 2-5"),
    "Game.who_starts": (RACE, "who_starts: youngest", "who_starts: oldest"),
    "Game.win": (RACE, "win: 9 star", "win: 10 star"),
    "Game.stalemate": (SQUARE + "{trap: true}\n", "stalemate: release", "stalemate: draw"),
    "Game.counters": ("length: 20\n", "counters: {token: 2}", "counters: {star: 2}"),
    "Game.pot": (SQUARE + "{move: 1}\n", "pot: false", "pot: true"),
    "Game.joker_pile": (RACE + "squares: {5: {gain_joker: 1}}\n", "joker_pile: [2, 3]", "joker_pile: [3, 2]"),
    "Game.decks": (RACE + "squares: {5: {draw: a}}\ndecks: {a: [Hi]", "}", ", b: [Ho]}"),
    "Game.crossings": (TWO, "", "crossings: {X: {at: {a: 3, b: 4}}}"),
    "Game.questions": (RACE, "", "questions: [{question: Why, answer: So}]"),
    "Game.standalone": ("extends: goose\nmeet: bump\n", "", "standalone: true"),
    "Game.rulings": (RACE, "", "rulings: [A]"),
    "WordFace.text": (PAINTED, "dice: [red, Cake]", "dice: [red, Pie]"),
    "ToColor.name": (PAINTED, "dice: [red, 1]", "dice: [blue, 1]"),
    "ToColor.times": (PAINTED, "dice: [red, red red]", "dice: [red, red red red]"),
    "ToSquare.squares": ("length: 20\ndice: [1, Cake]\nsquares: ", "{5: {name: Cake}}", "{'5, 9': {name: Cake}}"),
    "Track.words": (PAINTED, "dice: [1, red]", "dice: [1, Cake]"),
    "Track.numbers": (PAINTED, "numbers: true", "numbers: false"),
    "Track.play_with": (RACE, "play_with: spinner", "play_with: cards"),
    "Effects.rival_moves": (
        TOGETHER + "rival: {length: 4}\nsquares: ",
        "{5: {rival_moves: 1}}",
        "{5: {rival_moves: 2}}",
    ),
    "Rival.moves_on_throw": (TOGETHER + "rival: {length: 4, ", "moves_on_throw: 1}", "moves_on_throw: 2}"),
    "Rival.name": (TOGETHER + "rival: {length: 4, moves_on_throw: 1, ", "name: Fox}", "name: Owl}"),
    "Deck.reshuffle": (
        RACE + "squares: {5: {draw: a}}\ndecks: {a: {cards: [Hi, Ho]",
        "}}",
        ", reshuffle: when_empty}}",
    ),
    "Game.together": ("length: 20\n", "", "win: together"),
    "Game.rival": (TOGETHER, "", "rival: {length: 4, moves_on_throw: 1}"),
    "Game.finish_round": (RACE, "", "finish_round: true"),
    "Game.head_start": (RACE, "head_start: 2", "head_start: {2: 2}"),
    "Game.reshuffle": (RACE + "play_with: cards\n", "reshuffle: always", "reshuffle: when_empty"),
    "Game.base": ("title: A\n", "length: 30", "extends: goose"),
}


def test_every_field_is_listed():
    classes = {each for module in (dice, effects, track, model) for each in vars(module).values() if is_dataclass(each)}
    classes = {each for each in classes if isinstance(each, type) and each.__module__.startswith("boardgen.model")}
    in_play = {
        name
        for each in classes
        for field in fields(each)
        if NOT_PLAY.isdisjoint((each.__name__, field.name, name := f"{each.__name__}.{field.name}"))
    }
    assert in_play == set(CHANGES)


@pytest.mark.parametrize("field", CHANGES)
def test_the_sheet_follows(field):
    start, *endings = CHANGES[field]
    games = [game(start + ending) for ending in endings]
    mixes = (
        Mix(players=(1, 1), wins=(0.5, 0.5), balance="fair"),
        Mix(players=(1, 2), wins=(0.1, 0.9), balance="uneven"),
    )
    facts = Facts(stalemate_players=(2,), mixes=mixes)
    for language in some_languages(field):
        one, other = (list(book_lines(write_rulebook(Wording(each, language), facts))) for each in games)
        assert one != other, language
        assert not any(sign in line for line in one + other for sign in ("_", "{", "None", "  ", " .", " ,")), language
