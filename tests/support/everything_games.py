"""Seeded games that mix all kinds of play with shapes, photos, people, scripts, languages and every print option."""

import json
from random import Random

from PIL import Image

from boardgen.resources import languages, shipped_games, shipped_themes
from support.dressed_games import COLORS, ICONS, LAYOUTS, WORDS, dressed_game
from support.mixed_games import branching_game
from support.tiny_games import tiny_game_for_the_young

SCRIPTS = ("مرحبا 12 abc", "שלום (3+4)", "क्षत्रिय", "สวัสดีครับ", "Żółw", "Їжак", "ISTANBUL’da", "1 ÷ 2 = ½")
SHAPES = ("heart", "star", "eight", "tree", 6, 40, "M", {"path": "M0 0C90 0 10 60 100 60"})
SHAPES += ({"points": ["10 80", "30 20", "60 70", "90 15"]},)
PHOTOS = {"upright.jpg": (60, 90), "wide.jpg": (160, 40), "tiny.png": (2, 2)}


def everything_game(seed, folder):
    """The text of a game file, whose photos are written to `folder`, and options to build it with.

    Some have keys that cannot work together.
    """
    random = Random(f"everything {seed}")
    pick = random.choice
    for name, size in PHOTOS.items():
        Image.new("RGB", size, pick(COLORS)).save(folder / name)

    def some(chance, **makers):
        return {key: make() for key, make in makers.items() if random.random() < chance}

    def text():
        return " ".join(random.choices([*WORDS, *SCRIPTS * 2], k=pick([1, 1, 2, 5])))

    def picture():
        framed = {"file": pick([*PHOTOS]), "focus": pick(["top", "0% 100%"]), "zoom": pick([1, 3])}
        return pick([pick(ICONS), pick([*PHOTOS]), framed])

    def person():
        return {"name": text()} | some(0.6, icon=picture, color=lambda: pick(COLORS))

    dressed, options = dressed_game(seed)
    variant = json.dumps({"extends": pick([*shipped_games()]), "standalone": pick([True, False])})
    game = json.loads([dressed, branching_game(seed), tiny_game_for_the_young(seed), variant][seed % 4])
    game |= some(0.5, title=text, subtitle=text, pawns=lambda: [person() for _ in range(random.randint(1, 3))])
    game |= some(0.25, background=lambda: pick([*PHOTOS]), centre=picture, fill_squares=lambda: True, notes=text)
    game |= some(0.2, title_at=lambda: pick(["top", "bottom right", "80 20"]), maths=lambda: True)
    game["theme"] = pick([*shipped_themes()])
    if not game.keys() & {"tracks", "shared"}:
        game |= pick([{}, {"layout": pick(SHAPES)}, {"layout": pick(LAYOUTS)}, {"layout": "grid", "columns": 5}])
        squares = game.setdefault("squares", {})
        for number in "13":
            squares[number] = squares.get(number, {}) | {"icon": picture()} | some(0.5, name=text)

    options["language"] = pick([code for code in languages() if code != "zh"])  # which needs a font of the computer's
    options |= dict.fromkeys(some(0.2, box=bool, envelope=bool, certificate=bool, one_page=bool), True)
    if random.random() < 0.1:
        options = {"paper": "a4", "language": options["language"], pick(["large_print", "blank"]): True}
    return json.dumps(game, indent=1, ensure_ascii=False), options
