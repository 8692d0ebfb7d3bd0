"""Seeded games that mix every key with shapes, photos, people, scripts, languages, themes and every print option.

Two in three are filled in from the table of keys, so a new key is in them as soon as it has a sample.
"""

import json
import shutil
from collections import Counter
from random import Random

from PIL import Image

from boardgen.drawing.fonts import font_file
from boardgen.model.figure import FORMS, SHAPES
from boardgen.reading.keys.game_keys import GAME
from boardgen.reading.keys.picture_keys import ANY_PICTURE
from boardgen.reading.keys.square_keys import SQUARE
from boardgen.reading.keys.track_keys import TRACK_KEYS
from boardgen.reading.values.assets import COLOR
from boardgen.reading.values.kinds import Either, ListOf, Prose
from boardgen.reading.values.record import Record
from boardgen.resources import languages, shipped_games, shipped_themes
from support.dressed_games import COLORS, ICONS, WORDS, dressed_game
from support.mixed_games import branching_game
from support.tiny_games import tiny_game_for_the_young

SCRIPTS = ("مرحبا 12 abc", "שלום (3+4)", "क्षत्रिय", "สวัสดีครับ", "Żółw", "Їжак", "Σπίτι", "ISTANBUL’da", "すごろく、漢字")
LINES = ({"path": "M0 0C90 0 10 60 100 60"}, "line.svg", {"points": ["10 80", "30 20", "60 70", "90 15"]})
LAYOUTS = (*FORMS, *SHAPES, 6, 40, "M", *LINES)
PHOTOS = {"upright.jpg": (60, 90), "wide.jpg": (160, 40), "tiny.png": (2, 2)}
FILES = {
    "line.svg": '<svg viewBox="0 0 99 99"><path d="M9 9H90V90H9" stroke="red" fill="none"/></svg>',
    "own.yaml": "language: en\nrules.heading.win: Hooray",
    "asked.csv": "question,answer,topic,level\nKöln?,Ja,A,1\n1/2 + 1/4,3/4,B,2\nWho?,Me,A,2\nWhy?,So,B,1",
}
_OF_BETS = {"bets", "may_bet", "may_take_bets"}
_OF_THE_RIVAL = {"rival", "rival_moves"}
_OF_CORNERS = {"shared", "home"}
_SET_APART = {"extends", "standalone", "theme", "layout", "tracks", "crossings", "win", "finish_round"}
_LEFT_OUT = {
    "one piece": {"pieces_each", *_OF_CORNERS},
    "pieces": {"dice_from", *_OF_CORNERS},
    "corners": {"dice_from", "paths", "swap_with", "rescued", *_OF_BETS},
    "crossings": {"pieces_each", *_OF_CORNERS},
}
"""For each kind of board: the keys that it cannot have."""


def everything_game(seed, folder):
    """The text of a game file, whose other files are written to `folder`, and options to build it with.

    A few have keys that cannot work together.
    """
    for name, size in PHOTOS.items():
        Image.new("RGB", size, COLORS[seed % len(COLORS)]).save(folder / name)
    for name, text in FILES.items():
        (folder / name).write_text(text, encoding="cp1252")
    shutil.copyfile(font_file("lobster"), folder / "own.ttf")
    filler = _Filler(seed)
    game = filler.on_another_game() if seed % 3 == 2 else filler.from_the_table()
    game["theme"] = filler.in_turn([*shipped_themes()])
    return json.dumps(game, indent=1, ensure_ascii=False), filler.options()


class _Filler(Random):
    def __init__(self, number):
        super().__init__(f"everything {number}")
        self.number = number
        self.left_out, self.depth, self.met = set(), 0, Counter()

    def in_turn(self, choices, step=1):
        """The seeds take them one after the other, so that none is missed."""
        return choices[self.number // step % len(choices)]

    def some(self, chance, **makers):
        return {key: make() for key, make in makers.items() if self.random() < chance}

    def text(self):
        return " ".join(self.choices([*WORDS, *SCRIPTS * 2], k=self.choice([1, 1, 2, 5])))

    def picture(self):
        framed = {"file": self.choice([*PHOTOS]), "focus": self.choice(["top", "0% 100%"]), "zoom": self.choice([1, 3])}
        return self.choice([*self.sample(ICONS, 2), self.choice([*PHOTOS]), framed | self.some(0.3, crop=bool)])

    def on_another_game(self):
        """Looks alone, on games that other generators have made to be crowded or odd, and on the shipped ones."""
        variant = {"extends": self.choice([*shipped_games()]), "standalone": self.choice([True, False])}
        makers = [lambda seed: dressed_game(seed)[0], branching_game, tiny_game_for_the_young]
        game = json.loads(self.in_turn([*makers, lambda _: json.dumps(variant)], 3)(self.number))
        looks = ("title", "subtitle", "pawns", "background", "centre", "fill_squares", "notes", "title_at", "maths")
        game |= {key: self.value(GAME, key) for key in looks if self.random() < 0.4}
        if not game.keys() & {"tracks", "shared"}:
            game["layout"] = self.choice(LAYOUTS)
        return game

    def from_the_table(self):
        count = self.number - self.number // 3  # of such games so far
        board = list(_LEFT_OUT)[count % len(_LEFT_OUT)]
        goal = ("rival", "finish", "laps", "rival", "coins")[count % 5]
        self.left_out = _LEFT_OUT[board] | _SET_APART
        self.left_out |= set() if goal == "rival" else _OF_THE_RIVAL
        self.questions = ("listed", "made", "file")[count % 3]
        self.left_out |= {"ask.topic"} if self.questions == "made" else set()
        needed = {"length", "counters", "pot", "joker_pile", "bets", "decks", "rival", "questions", "players"}
        game = self.record(GAME, needed | {"squares", "pieces_each", "shared", "home"})
        wins = {"rival": {"win": "together"}, "coins": {"win": "4 coin"}, "finish": {"finish_round": True}}
        game |= wins.get(goal, {} if board == "corners" else {"win": "2 laps", "finish": "loop"})
        if board in ("one piece", "pieces"):
            game["layout"] = LAYOUTS[(count // 2 + count % 2) % len(LAYOUTS)]
        if "blockade" in game:
            game["own_pieces"] = "share"
        if game.get("meet") == "swap" and board == "corners":
            game["meet"] = "bump"
        if board == "crossings":
            track, crossing = (GAME.by_name[key].kind.value for key in ("tracks", "crossings"))
            self.left_out |= {"finish", "blockade", "own_pieces"}
            game["tracks"] = {"a": self.record(track), "b": self.record(track)}
            game["crossings"] = {"Ford": self.record(crossing, {"at"}) | {"a": self.record(SQUARE)}}
        elif count // len(_LEFT_OUT) % 2:
            game["tracks"] = {"a": {key.name: game.pop(key.name) for key in TRACK_KEYS if key.name in game}}
        return game

    def record(self, record, needed=()):
        """About half of its keys, with at most one of those that move a piece, which come in turn."""
        keys = [key for key in record.keys if self.left_out.isdisjoint([key.name, f"{record.name}.{key.name}"])]
        moves = [key.name for key in keys if key.to == "movement" and (self.depth < 4 or key.name != "ask")]
        self.met[record.name] += 1
        move = moves[(self.number + self.met[record.name]) % len(moves)] if moves else None
        chance = 0.3 if moves else 0.6
        names = [
            key.name
            for key in keys
            if key.required
            or key.name in needed
            or (key.name == move if key.to == "movement" else self.random() < chance)
        ]
        self.depth += 1
        filled = {name: self.value(record, name) for name in names}
        self.depth -= 1
        return filled

    def value(self, record, name):
        kind, samples = record.by_name[name].kind, self.samples()
        if sample := samples.get(f"{record.name}.{name}") or samples.get(name):
            return sample(kind) if callable(sample) else self.choice(sample)
        return self.of_kind(kind, name)

    def of_kind(self, kind, name):
        if isinstance(kind, Record):
            return self.record(kind)
        if isinstance(kind, ListOf):
            return [self.of_kind(kind.item, name) for _ in range(self.randint(1, 3))]
        if kind is ANY_PICTURE:
            return self.picture()
        if isinstance(kind, Either):
            return self.of_kind(self.choice([kind.usual, kind.other]), name)
        if isinstance(kind, Prose):
            return self.text()
        shape = {"enum": COLORS} if kind is COLOR else kind.schema({})
        if "minimum" in shape:
            return max(shape["minimum"], min(self.choice([1, 2]), shape["maximum"]))
        assert "enum" in shape or shape.get("type") == "boolean", f"`{name}` needs a sample"
        return self.choice(shape.get("enum", [True, True, False]))

    def samples(self):
        """For the keys whose kind does not tell enough: values to choose from, or a function of the kind."""

        def table(*keys):
            return lambda kind: {key: self.of_kind(kind.value, key) for key in keys}

        def squares(kind):
            return table(*self.sample(range(2, 9), 3))(kind) | {9: {"draw": "luck"}, 11: {"ask": self.record(ask)}}

        ask = SQUARE.by_name["ask"].kind
        return {
            **dict.fromkeys(("pay", "gain", "fee", "stake", "collects"), (1, 2)),
            **dict.fromkeys(("throw", "moves_on_throw", "enter_on"), (1, [2, 3])),
            **dict.fromkeys(("first_throw", "from_start", "throws", "sent_by", "in_a_row"), table(2)),
            **dict.fromkeys(("safe", "protected"), ([3], [4, 7])),
            **dict.fromkeys(("font", "title_font"), ("legible", "lora", "own.ttf")),
            "format": [1],
            "pot": [True],
            "seconds.throw": [15],
            "language": languages(),
            "wording": ["own.yaml"],
            "players": [2, "1-2", "2-3"],
            "length": [14],
            "finish": ["reach", "exact", "bounce"],
            "dice": ["1d6", "d4", [1, 1, 2, 3], {1: 2, 2: 1, 3: 1}, "3d[0, 1]"],
            "dice_from": [{12: "d4"}],
            "squares": squares,
            "go_to": ["start", 10, 12],
            "move": [-2, 2],
            "penalty.move": [-2],
            "draw": ["luck"],
            "about": ["chain"],
            "counters": table("coin"),
            "decks": table("luck"),
            "head_start": [1, {2: 2}],
            "paths": table("wood"),
            "path.from": [3, "start"],
            "path.to": [8, "finish"],
            "path.length": [2, 3],
            "path.squares": table(1),
            "rival.length": [3, 6],
            "shared": ["2-10", {"squares": "1-12", "ring": 12, "corners": 4}],
            "home": ["13-14"],
            "at": [{"a": 10, "b": 12}],
            "crossing.safe": [True, False],
            "crossing.meet": table("a"),
            "pawns": lambda kind: [self.record(kind.item.other), self.picture()],
            "colors": [{"paper": "ivory", "accent": "navy"}],
            "title_at": ["top", "bottom right", "80 20"],
            "background": [*PHOTOS],
            "card_size": ["small", "large", "63x88mm"],
            "encoding": ["windows-1252"],
            "topic": ["A"],
            "questions": lambda _: self.some_questions(),
        }

    def some_questions(self):
        if self.questions == "file":
            return "asked.csv"
        if self.questions == "listed":
            chosen = {"question": self.text(), "choices": list(self.sample(SCRIPTS, 3)), "answer": "B"}
            pictured = {"picture": self.picture(), "answer": self.text()}
            return [
                each | {"topic": topic, "level": 1 + n} for n, each in enumerate([chosen, pictured]) for topic in "AB"
            ]
        order = {"up_to": 50, "numbers": "2-9", "tables": "2-5", "denominators": 4, "seed": 7, "clock": "quarters"}
        order |= {"missing": True, "negative": True, "remainders": True, "show": "picture", "language": "de"}
        order = {key: value for key, value in order.items() if self.random() < 0.7}
        return order | {"sums": ["mixed", "fractions"], "count": 6, "words": ["Hund", "Baum"]}

    def options(self):
        options = dressed_game(self.number)[1] | {"language": self.in_turn(languages())}
        options |= self.some(0.2, **dict.fromkeys(("box", "envelope", "certificate", "one_page"), lambda: True))
        options |= self.some(0.2, seed=lambda: 7) | self.some(0.05, formats=lambda: "pdf,png")
        if "pupils" in options:
            options |= self.some(0.5, group_size=lambda: 2, levels=lambda: "mixed")
            options |= self.some(0.5, group_keys=lambda: True, shared_rules=lambda: True)
        if self.random() < 0.15:
            return {"paper": "a4", "language": options["language"], self.choice(["large_print", "blank"]): True}
        return options
