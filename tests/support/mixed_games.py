"""Seeded games that mix every key that has a part in play, small enough for their positions to be listed."""

import json
from random import Random


def mixed_game(seed):
    """The text of a game file. Some do not read, and some do not play."""
    return json.dumps(_Mixer(seed).game(), indent=1)


def branching_game(seed):
    """The same, with side paths, offers, and several pieces on their own or shared squares."""
    return json.dumps(_Brancher(seed).game(), indent=1)


class _Mixer(Random):
    def often(self, chance):
        return self.random() < chance

    def some(self, chance, keys):
        return {key: value for key, value in keys.items() if self.often(chance)}

    def game(self):
        self.win = self.choice([None] * 5 + ["1 lap", "2 laps", "2 laps", "4 coin", "4 coin"])
        self.coins = self.win == "4 coin" or self.often(0.35)
        self.pot, self.jokers = self.coins and self.often(0.3), self.often(0.15)
        self.bets = self.coins and self.often(0.3)
        self.several = self.often(0.2)
        game = {
            "players": self.choice([1, 2, 2, 2, 2, "2-3"]),
            "stalemate": self.choice(["release", "release", "draw", "wait"]),
            "decks": {"luck": [self.effects(4, 0) | {"text": "Luck"}, self.choice(["Sing", {"move": 1}])]},
            "questions": [{"question": "Q", "answer": "A"}],
        }
        game |= {"win": self.win} if self.win else {}
        game |= {"counters": {"coin": self.choice([1, 2])}, "pot": self.pot} if self.coins else {}
        game |= {"joker_pile": [1]} if self.jokers and self.often(0.5) else {}
        if not self.several:
            return game | self.track()
        tracks = {key: self.track() for key in "ab"}
        at = {key: self.randint(1, track["length"] - 1) for key, track in tracks.items()}
        tolls = {key: self.penalty(4) for key in self.choice(["a", "b", "ab"])}
        rule = {"safe": True} if self.often(0.15) else {"meet": tolls}
        return game | {"tracks": tracks, "crossings": {"Ford": {"at": at} | rule}}

    def track(self):
        length, start = self.randint(4, 5 if self.several else 7), self.choice([0, 0, 1])
        dice = self.choice([[1, 2], [1, 2], [1, 2, 3], [1], [2, 3], [0, 1, 2], [1, 1, 1, 2, 3], "2d2"])
        throws = ["doubles", 3, "any 1", "2+2"] if dice == "2d2" else [face for face in dice if face]
        ring = self.win in ("1 lap", "2 laps") or (self.win and self.often(0.7))
        meeting = {side: self.penalty(length) for side in self.choice([["they"], ["mover"], ["they", "mover"]])}
        numbers = range(1, length + 1) if ring else range(start + 1, length)
        special = self.sample(numbers, self.randint(0, min(3, len(numbers))))
        squares = {number: self.square(length, start, throws, special) for number in special}
        if self.bets:
            offer = {"may_bet": self.choice([True, {"fee": 1}, {"free": 1, "fee": 1}])}
            offer |= self.some(0.5, {"may_take_bets": True})
            squares[self.choice(numbers)] = self.choice([offer, {"passing": offer}])
        if self.win == "4 coin":
            squares[self.choice(numbers)] = {"gain": 1}
        after = self.choice([{"roll_again": 1}] * 2 + [{"gain": 1}, {"pay": 1}] * self.coins)
        streak = self.some(0.4, {"in_a_row": {2: self.effects(length, start)}})
        options = {
            "throws": {self.choice(throws): after, self.choice(throws): after | streak},
            "enter_on": self.sample(throws, min(len(throws), self.choice([1, 2]))),
            "first_throw": {self.choice(throws): self.effects(length, start)},
            "from_start": {self.choice(throws): self.effects(length, start)},
            "safe_start": False,
            "safe": [self.choice(numbers)],
            "dice_from": {length - 1: self.choice([[1], [1, 2], "d4"])},
        }
        return {
            "length": length,
            "start": start,
            "dice": dice,
            "chain": self.choice(["once", "once", "always", "never"]),
            "finish": "loop" if ring else self.choice(["reach", "exact", "bounce"]),
            "meet": self.choice(["share", "share", "block", "swap", "bump", meeting, meeting]),
            "squares": squares,
            **({"bets": True} if self.bets else {}),
            **({"jokers": [self.choice([1, 2])]} if self.jokers and self.often(0.7) else {}),
            **self.some(0.17, options),
        }

    def penalty(self, length):
        moves = [{"move": -1}, {"move": -3}, {"go_to": "start"}, {"go_to": self.choice([2, length])}]
        return self.choice([*moves, {"miss_turns": 1}, *[{"pay": 1}] * 3 * self.coins])

    def effects(self, length, start):
        moves = [{"go_to": self.randint(start + 1, length)}, {"go_to": "start"}, {"move": self.choice([-3, -1, 1, 2])}]
        moves += [{"move_again": self.choice(["forward", "backward", "onward"])}, {"swap_with": "leader"}]
        others = [{"miss_turns": 1}, {"roll_again": self.choice([1, 2])}, {"if_alone": {"roll_again": 1}}]
        others += [{"gain": 1}, {"pay": 1}, {"pay": 2}] * self.coins + [{"take_pot": True}] * self.pot
        others += [{"gain_joker": 1}] * 3 * self.jokers
        move, other = self.choice(moves), self.choice(others)
        return self.choice([move, move, move | self.some(0.3, {"chain": "never"}), other, other, move | other])

    def square(self, length, start, throws, special):
        trap = {"rescuer": self.choice(["held", "free"]), "rescued": self.choice(["stays", "swaps"])}
        trap |= self.some(0.3, {"turns": 2, "throw": self.choice(throws)} | ({"fee": 1} if self.coins else {}))
        ask = {key: self.effects(length, start) for key in ("right", "wrong")}
        rare = [{"trap": {"rescue": False}}, {"draw": "luck"}, {"ask": ask}, {"ask": True}, {"stop": True}]
        rare += [{"go_to": "next", "name": "Hop"}, {"name": "Zoo"}, *[{"passing": {"gain": 1}}] * 2 * self.coins]
        square = self.choice([self.effects(length, start)] * 3 + [{"trap": trap}] + [self.choice(rare)] * 2)
        return square | self.some(0.1, {"sent_by": {self.choice(special): self.effects(length, start)}})


class _Brancher(_Mixer):
    def effects(self, length, start):
        return super().effects(length, start) | self.some(0.25, {"optional": True})

    def track(self):
        track = super().track()
        length, start, ring = track["length"], track["start"], track["finish"] == "loop"
        for rule in track.get("throws", {}).values():
            rule |= self.some(0.3, {"optional": True})
        track |= self.some(0.5, {"enter_tries": 2}) if "enter_on" in track else {}
        track |= self.some(0.2, {"protected": [self.randint(start + 1, length - 1)]})
        if self.several or self.often(0.4):
            return track | {"paths": {key: self.path(length, start) for key in self.choice(["w", "w", "wv"])}}
        track.pop("dice_from", None)
        track |= {"pieces_each": 2} | self.choice([{}, {"own_pieces": "block"}, {"blockade": True}])
        if ring or self.bets:
            return track
        if self.often(0.2):
            track["home"], track["squares"] = f"{length - 1}-{length}", self.before(track["squares"], length - 1)
        last = length - 1 - ("home" in track)
        boards = [{"shared": f"2-{last}"}, {"shared": {"squares": f"1-{min(last, 4)}", "ring": 4, "corners": 4}}]
        if self.often(0.2):
            track |= {"start": 0, "dice": [1, 2], "enter_on": 2, "from_start": {2: {"go_to": 1}}, "throws": {}}
        return track | self.choice(boards if "home" in track else [{}, *boards])

    def before(self, squares, end):
        return {number: square for number, square in squares.items() if number < end}

    def path(self, length, start):
        fork = self.randint(start, length - 1)
        return {
            "from": fork,
            "to": self.choice([number for number in range(start + 1, length + 1) if number != fork]),
            "length": self.randint(1, 3),
            "take": self.choice(["by_choice", "by_choice", "by_landing"]),
            "squares": self.some(0.6, {1: self.effects(length, start)}),
        }
