"""Seeded games so small that every position can be listed, and so crowded that many of them are broken."""

import json
from random import Random


def tiny_game(seed):
    """The text of a game file with 2 to 4 players. A few do not read."""
    random = Random(seed)
    pick, often = random.choice, lambda chance: random.random() < chance
    win = pick([None, None, None, None, "2 laps", "3 coin"])
    game = {"players": pick([2, 2, 3, 3, 4]), "stalemate": pick(["release", "draw", "wait", "wait"])}
    game["decks"] = {"luck": [{"move": pick([1, 2])}, pick([{"miss_turns": 1}, {"go_to": "start"}, {"move": -1}])]}
    game["questions"] = [{"question": "Q", "answer": "A"}]
    if win:
        game |= {"win": win, "players": min(3, game["players"])}
    if win == "3 coin":
        game |= {"counters": {"coin": pick([1, 2])}, "pot": often(0.3)}
    tracks = [_track(random, game) for _ in range(1 + often(0.25))]
    if len(tracks) == 1:
        return json.dumps(game | tracks[0], indent=1)
    game["players"] = min(3, game["players"])
    game["tracks"] = dict(zip("ab", tracks, strict=True))
    at = {key: random.randint(2, track["length"] - 1) for key, track in game["tracks"].items()}
    game["crossings"] = {"Ford": {"at": at, "meet": {pick("ab"): _penalty(random, game)}}}
    return json.dumps(game, indent=1)


def tiny_game_with_choices(seed):
    """The same, with side paths, offers, several pieces and shared squares mixed in."""
    random, game = Random(f"choices {seed}"), json.loads(tiny_game(seed))
    pick, often = random.choice, lambda chance: random.random() < chance
    for track in game.get("tracks", {"": game}).values():
        for effects in [*track["squares"].values(), *track.get("throws", {}).values(), *game["decks"]["luck"]]:
            if often(0.2):
                effects["optional"] = True
                effects |= {"pay": 1} if "counters" in game and often(0.5) else {}
        if "enter_on" in track and often(0.5):
            track["enter_tries"] = 2
        if often(0.15):
            track["protected"] = [random.randint(2, track["length"] - 1)]
        if often(0.5):
            _add_paths(random, track)
        elif "counters" in game and often(0.3):
            track["bets"] = True
            track["squares"][pick(list(track["squares"]))] |= {"may_bet": True, "may_take_bets": often(0.5)}
    if "tracks" not in game and "dice_from" not in game and often(0.5):
        game |= {"pieces_each": 2, "players": pick([1, 2, 2, 2, 3])}
        game |= pick([{}, {"own_pieces": "block"}, {"blockade": True}])
    if not {"tracks", "paths", "bets"} & game.keys() and game["finish"] != "loop" and often(0.6):
        _share(random, game)
    return json.dumps(game, indent=1)


def tiny_game_for_the_young(seed):
    """The same again, with colours, piles, a rival, head starts and rounds that are finished."""
    random = Random(f"young {seed}")
    game = json.loads(random.choice([tiny_game, tiny_game, tiny_game_with_choices])(seed))
    pick, often, tracks = (
        random.choice,
        lambda chance: random.random() < chance,
        game.get("tracks", {"": game}).values(),
    )
    if "win" not in game and often(0.5):
        game |= {"win": "together", "rival": {"length": pick([1, 2, 3])}}
        game["rival"] |= {"moves_on_throw": pick(pick(list(tracks))["dice"])} if often(0.7) else {}
        for effects in [pick(game["decks"]["luck"]), *(each for track in tracks for each in track["squares"].values())]:
            effects |= {"rival_moves": pick([1, -1])} if often(0.2) else {}
    elif "counters" not in game and often(0.5):
        game["finish_round"] = True
    if often(0.25):
        game["head_start"] = pick([1, {2: 2}])
    if often(0.3):
        game |= {"reshuffle": "when_empty"} | ({"play_with": "cards"} if often(0.6) else {})
    for track in tracks:
        if "jokers" not in track and often(0.4):
            track["squares"][pick(list(track["squares"]))]["name"] = "Cake"
            track["paint"] = ["red", "blue"]
            track["dice"] = [*track["dice"], *random.sample(["red", "blue", "red red", "Cake"], 2)]
    return json.dumps(game, indent=1)


def _add_paths(random, track):
    pick, length, paths = random.choice, track["length"], track.setdefault("paths", {})
    for name in ("wood", "moor")[: pick([1, 1, 2])]:
        others = [f"{each} 1" for each in paths]
        fork, join = pick([*range(track["start"], length), *others]), pick([*range(1, length + 1), length, *others])
        paths[name] = {
            "from": fork,
            "to": join,
            "length": pick([1, 2]),
            "take": pick(["by_choice"] * 2 + ["by_landing"]),
        }
        effects = [{"move": pick([-2, 1])}, {"trap": True}, {"go_to": "start"}, {"stop": True}, {"roll_again": 1}]
        paths[name]["squares"] = {1: pick(effects)} if random.random() < 0.5 else {}


def _share(random, game):
    length = game["length"]
    if game.get("pieces_each") and not game["squares"].keys() & {str(length - 1)} and random.random() < 0.4:
        game["home"] = f"{length - 1}-{length}"
    last = length - 1 - ("home" in game)
    game["shared"] = {"squares": f"{random.choice([1, 2])}-{last}"}
    if game["meet"] != "swap" and random.random() < 0.6:
        corners = max(2, game["players"])
        game["shared"]["ring"] = -(-max(4, last) // corners) * corners


def _penalty(random, game):
    coins = [{"pay": 1}] * 3 * ("counters" in game)
    return random.choice([{"move": -1}, {"move": -2}, {"go_to": "start"}, {"go_to": 3}, *coins])


def _track(random, game):
    pick, often = random.choice, lambda chance: random.random() < chance
    length, start = random.randint(4, 7), pick([0, 0, 1])
    dice = pick([[1, 2], [1, 2], [1, 2, 3], [1], [2], [2, 3], [0, 1, 2], [1, 3]])
    ring = game.get("win") == "2 laps" or ("win" in game and often(0.8))
    track = {"length": length, "start": start, "dice": dice, "chain": pick(["once", "always", "never"])}
    track["finish"] = "loop" if ring else pick(["reach", "exact", "bounce"])
    meeting = {pick(["they", "mover"]): _penalty(random, game)}
    track["meet"] = pick(["share", "block", "block", "swap", "bump", meeting])

    def movement():
        targets = [{"go_to": random.randint(start + 1, length)}, {"go_to": "start"}]
        return pick([*targets, {"move": pick([-2, -1, 1, 2])}, {"move_again": pick(["forward", "backward", "onward"])}])

    def effects():
        if "counters" in game and often(0.5):
            return pick([{"gain": 1}, {"pay": 1}, {"passing": {"gain": 1}}, {"take_pot": game["pot"], "pay": 1}])
        trap = {"rescuer": pick(["held", "free"]), "rescued": pick(["stays", "swaps"])}
        traps = [trap, trap, trap | {"turns": 2}, trap | {"throw": dice[-1]}, {"rescue": False}]
        others = [{"miss_turns": 1}, {"roll_again": 1}, {"stop": True}, {"draw": "luck"}, {"swap_with": "leader"}]
        others += [{"ask": {"right": movement(), "wrong": movement()}}, {"if_alone": {"roll_again": 1}}]
        return pick([movement(), movement(), {"trap": pick(traps)}, {"trap": pick(traps)}, pick(others), pick(others)])

    numbers = range(start + 1, length)
    squares = track["squares"] = {n: effects() for n in random.sample(numbers, random.randint(1, min(3, len(numbers))))}
    if often(0.15):
        squares[pick(list(squares))]["sent_by"] = {pick(list(squares)): movement()}
    options = {
        "throws": {dice[-1]: {"roll_again": 1} | ({"in_a_row": {2: movement()}} if often(0.5) else {})},
        "enter_on": dice[0],
        "first_throw": {dice[0]: movement()},
        "from_start": {dice[-1]: movement()},
        "safe_start": False,
        "safe": [pick(numbers)],
        "dice_from": {length - 1: pick([[1], [2], [1, 2]])},
        "jokers": [pick([1, 2])],
    }
    return track | {key: value for key, value in options.items() if often(0.12)}
