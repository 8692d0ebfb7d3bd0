"""Seeded valid games with all that is printed too: several tracks, texts, icons, colours, questions and options."""

import json
from random import Random

from support.random_games import random_game

LAYOUTS = ("spiral", "grid", "winding", "ring")
WORDS = (
    *("Inn", "Go on", "Gänsespiel", "Σπίτι", "Мост", "3 < 5 & <b>", "{{ x }}", "[red]", "$2", "it’s", "½ × √9", "7"),
    *("🎂", "❤️", "👍🏽", "🇳🇱", "Donaudampfschifffahrtsgesellschaft", "one\ntwo", "%s {0}", "\\", "(a", "İı", "No"),
)
ICONS = ("goose", "castle", "cake", "🎂", "❤️", "👍🏽", "🇳🇱", "🦊", "bridge", "rocket")
COLORS = ("black", "white", "red", "navy", "yellow", "#c00000", "#777")
_OF_A_TRACK = ("length", "start", "dice", "chain", "meet", "squares", "throws", "enter_on", "first_throw", "from_start")


def dressed_game(seed):
    """The text of a game file, and options to build it with."""
    random = Random(f"dressed {seed}")
    pick, often = random.choice, lambda chance: random.random() < chance

    def text(most=4):
        return " ".join(random.choices(WORDS, k=random.randint(1, pick([1, most, most, 6 * most]))))

    def some(**makers):
        return {key: make() for key, make in makers.items() if often(0.4)}

    def looks():
        return some(name=lambda: text(2), icon=lambda: pick(ICONS), color=lambda: pick(COLORS), story=text)

    def rules(number):
        return json.loads(random_game(100 * seed + number, pick([12, 24, 24, 70]), choices=not number and often(0.2)))

    game = rules(0)
    tracks = [game]
    if seed % 3 == 2:
        others = [rules(number) for number in range(1, pick([2, 2, 2, 3, 4]))]
        tracks = [{key: each.pop(key) for key in _OF_A_TRACK if key in each} for each in (game, *others)]
        game |= {key: each[key] for each in others for key in ("decks",) if key in each}
        for track, each in zip(tracks[1:], others, strict=True):
            if each["finish"] == "loop":
                track["squares"].pop(str(track["length"]), None)
            track |= some(name=lambda: text(2), color=lambda: pick(COLORS), layout=lambda: pick(LAYOUTS))
        game["tracks"] = dict(zip("abcd", tracks, strict=False))
        game["crossings"] = {f"Crossing {n}": {"at": at} | looks() for n, at in enumerate(_places(random, game))}

    for track in tracks:
        for number in random.sample(range(1, track["length"] + 1), random.randint(0, 8)):
            if square := track["squares"].get(str(number), {}) | looks() | some(text=text):
                track["squares"][str(number)] = square
    if often(0.3):
        count = pick([1, 3, 12, 40])
        game["questions"] = [{"question": text(), "answer": text(1)} | some(picture=lambda: "🦊") for _ in range(count)]
        if often(0.6):
            tracks[0]["squares"]["7"] = {"ask": pick([True, {"right": {"move": 2}, "wrong": {"miss_turns": 1}}])}
    game |= some(title=text, story=lambda: text(12), ages=lambda: text(1), rulings=lambda: [text(9)], pot=lambda: True)
    game |= some(centre=lambda: pick(ICONS), pawns=lambda: random.sample(ICONS, random.randint(1, 3)))
    game["counters"] = {"coin": {"start": 2} | some(name=lambda: text(1), icon=lambda: pick(ICONS))}
    game["players"] = pick(["1", "2", "1-3", "2-4", "2-4", "12"])
    game["layout"], game["theme"] = LAYOUTS[seed % 4], pick(["meadow", "antique", "space", "school"])

    options = {
        "ink": pick(["color", "color", "saver", "outline"]),
        "paper": pick(["a4", "a4", "letter", "a3", "148x200mm", "legal", "300x300mm", "150x600mm"]),
        "language": pick(["en", "de", "fr", "es", "it", "nl"]),
        "formats": pick(["pdf", "pdf", "pdf,svg"]),
        "backs": often(0.2),
    }
    options |= pick([{}, {}, {"bleed": True}, {"sheets": random.randint(2, 7)}])
    if often(0.25):
        options |= {"pupils": pick([12, 24]), "minutes": pick([None, 10])}
        options["versions"] = 2 if len(game.get("questions", ())) > 1 else 1
    return json.dumps(game, indent=1, ensure_ascii=False), options


def _places(random, game):
    """Where tracks cross: in any order, and no square twice."""
    free = {key: random.sample(range(2, track["length"]), 5) for key, track in game["tracks"].items()}
    for _ in range(random.randint(0, 5)):
        yield {key: free[key].pop() for key in random.sample(sorted(free), random.choice([2, 2, len(free)]))}
