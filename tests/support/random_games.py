"""Seeded valid games that mix the format's features, for property tests."""

import json
from random import Random


def random_game(seed, longest=24, choices=False):
    """The text of a game file. JSON is YAML."""
    random = Random(seed)
    pick, often = random.choice, lambda chance: random.random() < chance
    length, start, dice = random.randint(10, longest), pick([0, 0, 1]), pick(["1d6", "1d6", "d4", "2d4", [1, 1, 2, 3]])
    game = {"players": "1-4", "length": length, "start": start, "dice": dice, "counters": {"coin": 2}}
    game["finish"] = pick(["reach", "exact", "bounce", "bounce", "loop"])
    game["chain"], game["stalemate"] = pick(["once", "always", "never"]), pick(["release", "draw", "wait"])
    game["meet"] = pick(["share", "share", "block", "swap", "bump", {"they": {"pay": 1, "move": -2}}])
    if game["finish"] == "loop":
        game["win"] = pick(["2 laps", "5 coin"])
    game["decks"] = {"luck": [{"move": 2}, {"miss_turns": 1, "copies": 2}, {"go_to": "start"}]}

    def effects():
        trap = {"rescuer": pick(["held", "free"]), "rescued": pick(["stays", "swaps"])}
        return pick(
            [
                {"go_to": random.randint(start + 1, length - 1)},
                {"go_to": "start"},
                {"move": pick([-3, -1, 2, 4])},
                {"move": 2, "chain": "never"},
                {"move_again": pick(["forward", "backward", "onward"])},
                {"miss_turns": pick([1, 2])},
                {"roll_again": 1},
                {"gain": 1},
                {"pay": 1},
                {"passing": {"gain": 1}},
                {"stop": True},
                {"trap": trap},
                {"trap": trap},
                {"trap": pick([{"turns": 2}, {"throw": 3, "rescue": False}, {"rescue": False}])},
                {"draw": "luck"},
                {"swap_with": "leader"},
            ]
        )

    numbers = random.sample(range(start + 1, length), random.randint(1, 6))
    game["squares"] = {number: effects() for number in numbers}
    if game.get("win") == "5 coin":
        game["squares"][length] = {"gain": 1, "passing": {"gain": 1}}
    if not any("draw" in each for each in game["squares"].values()):
        del game["decks"]
    if often(0.2):
        game["throws"] = {3: {"roll_again": 1} | ({"in_a_row": {2: {"go_to": "start"}}} if often(0.5) else {})}
    if often(0.15):
        game["enter_on"] = [2, 3]
    if often(0.2):
        game[pick(["first_throw", "from_start"])] = {2: {"go_to": length // 2}}
    if often(0.2):
        game["safe_start"] = False
    if choices:
        game |= {"jokers": [2, 3], "joker_pile": [2], "bets": True}
        game["squares"][numbers[0]] = {"gain_joker": 1, "may_bet": {"fee": 1, "free": 1}, "may_take_bets": True}
    return json.dumps(game, indent=1)
