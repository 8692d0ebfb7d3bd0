"""The marks on a board, read as a player would read them, against what the engine does. Both ways, on random games."""

import json
import re
from collections import Counter
from random import Random

import pytest
import shapely

from boardgen.drawing.plane import Box
from boardgen.drawing.shapes import bounds, groups
from boardgen.engine import events as e
from boardgen.engine.actions import LayBet, Roll, TakeOffer
from boardgen.engine.match import Match
from boardgen.engine.rules import Rules
from boardgen.engine.state import Pawn
from boardgen.model.dice import ToColor, WordFace
from boardgen.sheets.context import make_context
from boardgen.sheets.parts.face_pictures import face_picture
from boardgen.sheets.parts.signs import sign
from support.boards import draw, faults, labelled, painted, small_type, square, symbols
from support.pages import text_of
from support.playing import game as game_of

LENGTH = 22
"""Squares with rules lie between 6 and 16, so that no walk of theirs meets an end."""
SYMBOLS = {e.GotJoker: "joker", e.Caught: "lock", e.Drew: "card", e.Answered: "ask"}
OFFERS = ("offer", "bonus")
PICTURES = {"ask": "question", "card": "card", "stop": "stop"}
IDIOMS = {
    "steps + on steps": "+1 steps",
    "steps + steps": "+1 steps",
    "back steps": "-1 steps",
    "back start": "back 0",
    "swap crown": "swap",
}


def random_game(seed):
    """No square sets off another, so that each can be tried by itself."""
    chance = Random(seed)

    def rule(number):
        target = chance.choice([n for n in range(2, LENGTH) if n != number])
        moves = [{}, {}, {"go_to": target}, {"go_to": target}, {"go_to": "start"}, {"move": chance.choice([-4, -2, 3])}]
        moves += [{"move_again": way} for way in ("forward", "backward", "onward")]
        moves += [{"trap": {"rescue": chance.random() < 0.5}}, {"draw": "luck"}, {"ask": True}, {"swap_with": "leader"}]
        move = chance.choice(moves)
        others = [{"pay": chance.randint(1, 3)}, {"gain": chance.randint(1, 3)}, {"gain_joker": 1}]
        others += [{"miss_turns": chance.randint(1, 3)}, {"roll_again": chance.randint(1, 2)}]
        does = move | chance.choice(others + [{}] * 3 * bool(move)) | chance.choice([{}, {}, {"icon": "star"}])
        return does | ({"optional": True} if seed % 2 and number % 3 == 0 and "trap" not in does else {})

    numbers = chance.sample(range(6, 17), 9)
    squares = {number: rule(number) for number in numbers[:6]}
    squares |= {numbers[6]: "Words", numbers[7]: {"icon": "🚂"}, numbers[8]: {"name": "Named"}}
    squares[3] = {"may_bet": True} if seed % 4 else {"stop": True}
    squares[19] = chance.choice([{"stop": True}, {"passing": {"gain": 2}}])
    game = {"length": LENGTH, "dice": [1, 2], "chain": "never", "meet": "bump", "squares": squares}
    game |= {
        "layout": ("spiral", "grid", "winding", "ring")[seed // 2 % 4],
        "theme": chance.choice(["meadow", "antique"]),
    }
    game |= {"counters": {"coin": 9}, "jokers": [2], "joker_pile": [3], "bets": True}
    game |= {"decks": {"luck": ["Nothing"]}, "questions": [{"question": "Why?", "answer": "So"}]}
    game["safe"] = chance.sample([2, 4, 5, 17, 18, numbers[6], numbers[7]], chance.randint(0, 2))
    if chance.random() < 0.5:
        game["throws"] = {2: {"roll_again": 1}}
    return game_of(json.dumps(game, ensure_ascii=False))


def throw(rules, face, *squares):
    """The match and its events after the first of two pieces, on these squares, has thrown."""
    start = rules.start([0, 0]).players
    players = [each._replace(pawns=(Pawn(n),), hand=()) for each, n in zip(start, squares, strict=True)]
    log = []
    match = Match(rules, rules.position(players), log)
    match.apply(Roll((face,)))
    if match.phase in OFFERS:
        match.apply(TakeOffer(True))
    if match.phase in ("answer", "card"):
        match.apply(match.options().actions[0])
    return match, log


def done_by_engine(rules, number):
    """What landing on a square with a 1 does, what walking over it does, and whether a piece is safe there."""
    done = set()
    match, log = throw(rules, 1, number - 1, LENGTH - 1)
    for event in log[2:]:
        match event:
            case e.Paid(payer=payer, owed=owed):
                done.add(("counter", -owed if payer == 0 else owed))
            case e.MustMiss(turns=turns):
                done.add(("hourglass", turns))
            case e.EarnedThrows(throws=throws):
                done.add(("throw", throws))
            case e.Jumped(square=target):
                done.add(("on" if target > number else "back", target))
            case e.Walked(steps=steps):
                done.add(("steps", steps))
            case e.Put(why="leader"):
                done.add(("swap", 1))
            case e.GotJoker() | e.Caught() | e.Drew() | e.Answered():
                done.add((SYMBOLS[type(event)], 1))
    if is_offered(rules, number):
        done.add(("offer", 1))
    if match.may_bet:
        done.add(("bet:lay", 1))
    if ("lock", 1) in done and is_rescued(rules, number):
        done.add(("key", 1))
    for event in throw(rules, 2, number - 1, 0)[1]:
        if isinstance(event, e.Walked) and event.stopped:
            done.add(("stop", 1))
        if isinstance(event, e.Acted) and event.how == "passed":
            done |= {("over", 1), ("counter", event.effects.gain.count)}
    stays = not any(isinstance(event, e.Walked | e.Jumped | e.Caught | e.Put) for event in log[2:])
    if stays and ("swap", 1) not in done and throw(rules, 1, number - 1, number)[0].seats[1].pieces[0].square == number:
        done.add(("shield", 1))
    return done


def is_offered(rules, number):
    first, second = rules.start([0, 0]).players
    match = Match(rules, rules.position([first._replace(pawns=(Pawn(number - 1),), hand=()), second]))
    match.apply(Roll((1,)))
    return match.phase in OFFERS


def is_rescued(rules, number):
    first, second = rules.start([0, 0]).players
    players = [first._replace(pawns=(Pawn(number - 1),), hand=()), second._replace(pawns=(Pawn(number - 1),), hand=())]
    match = Match(rules, rules.position(players), log := [])
    for _ in players:
        match.apply(Roll((1,)))
    return any(isinstance(event, e.Freed) for event in log)


def read(item):
    """What the signs and the theme's pictures on a square or in a legend say, to a player who has thrown a 1."""
    text = " ".join(symbols(item)).replace("−", "-")
    for idiom, meaning in IDIOMS.items():
        text = text.replace(idiom, meaning)
    said = {(name, int(n)) for n, name in re.findall(r"([-+]\d+) (counter|steps)", text)}
    said |= {(name, int(n)) for name, n in re.findall(r"(on|back) (\d+)", text)}
    rest = re.sub(r"[-+]\d+ (counter|steps)|(on|back) \d+", "", text).split()
    pictures = [group.key for group in groups([item]) if group.source == "own"]
    rest += [kind for kind, file in PICTURES.items() if kind not in rest and any(file in key for key in pictures)]
    return said | set(Counter(rest).items())


@pytest.fixture(scope="module", params=range(8))
def case(request):
    game = random_game(request.param)
    rules = Rules(game)
    return rules, draw(game), {n: done_by_engine(rules, n) for n in range(1, LENGTH - 1)}


def test_each_square_shows_all_that_it_does_and_nothing_else(case):
    _, board, done = case
    assert {number: read(square(board, number)) for number in done} == done
    assert small_type(board) == []


def test_arrows_lead_from_each_square_that_jumps_to_where_the_piece_ends_up(case):
    _, board, done = case
    jumps = {number: n for number, does in done.items() for name, n in does if name in ("on", "back")}
    drawn = {int(jump.label.split(":")[2]): jump for jump in labelled(board.page.items, "jump:")}
    to_start = {number for number, target in jumps.items() if target == 0}
    would_clutter = len(to_start) > 2 or board.layout.tracks[""].form == "spiral"
    assert set(drawn) == set(jumps) - (to_start if would_clutter else set())
    for origin, jump in drawn.items():
        for end in (origin, jumps[origin]):
            assert painted(jump).distance(shapely.Polygon(board.layout.tracks[""].cells[end].outline)) < 1.5


def test_dashed_circles_are_where_the_engine_takes_bets(case):
    rules, board, done = case
    offers = [throw(rules, 1, number - 1, 0)[0] for number, does in done.items() if ("bet:lay", 1) in does]
    allowed = {action.square for match in offers for action in match.options().actions if isinstance(action, LayBet)}
    assert {n for n in range(LENGTH + 1) if labelled(square(board, n), "bet")} == allowed
    assert ("Bets" in text_of(labelled(board.page.items, "legend"))) == bool(allowed)


def test_the_legend_explains_all_that_happens_and_nothing_else(case):
    rules, board, done = case
    happens = {each for does in done.values() for each in does}
    if any(isinstance(event, e.EarnedThrows) for event in throw(rules, 2, 0, 0)[1]):
        happens |= {("die:2", 1), ("throw", 1)}
    entries = labelled(board.page.items, "entry")
    told = {each for entry in entries for each in read(entry)} - {("bet", 1), ("more", 1), ("on", 1), ("back", 1)}
    assert told <= happens
    untold = {name for name, _ in happens - told}
    assert untold <= {"on", "back"}  # like jumps share an entry, which cannot name every target
    for name in untold:
        assert re.search({"on": "Jump ahead|[Oo]n to", "back": "[Gg]o back|[Bb]ack to"}[name], text_of(entries), re.I)


# Boards for children who cannot count

COLORS = ["red", "yellow", "blue", "green", "orange", "purple", "pink", "brown", "teal", "navy", "white", "black"]


def colour_game(seed):
    chance = Random(seed)
    paint = chance.sample(COLORS, (3, 12, 4, 6)[seed])
    cake, on, back, jump = chance.sample(range(5, 22), 4)
    squares = {cake: {"name": "Cake", "icon": "🎂"}, on: {"rival_moves": 2}, back: {"rival_moves": -1, "icon": "star"}}
    squares |= {jump: {"go_to": cake}}
    game = {"length": 26, "paint": paint, "dice": [*paint, f"{paint[0]} {paint[0]}", "Cake", "Fox"], "squares": squares}
    game |= {
        "win": "together",
        "rival": {"name": "Fox", "icon": "fox", "length": 5 + 4 * seed, "moves_on_throw": "Fox"},
    }
    game |= {"layout": ("spiral", "grid", "winding", "ring")[seed], "head_start": {2: chance.randint(1, 4)}}
    game |= {"theme": ("meadow", "antique", "space", "fair")[seed], "chain": "never"}
    if seed == 2:
        game["paths"] = {"wood": {"from": 2, "to": 12, "length": 3, "take": "by_landing"}}
    return game_of(json.dumps(game, ensure_ascii=False))


@pytest.fixture(scope="module", params=range(4))
def young(request):
    game = colour_game(request.param)
    return game, Rules(game), draw(game, ink="outline" if request.param % 2 else "color")


def colours_shown(item):
    """The symbols on a square or a face, leaving out those in its signs."""
    in_signs = Counter(each.label for each in labelled(labelled(item, "sign"), "color:"))
    return list((Counter(each.label for each in labelled(item, "color:")) - in_signs).elements())


def test_a_colour_blind_child_who_follows_the_symbols_ends_where_the_engine_does(young):
    game, rules, board = young
    [track], ctx = game.tracks, make_context(game)
    for face in (face for face, meaning in track.words.items() if isinstance(meaning, ToColor)):
        wanted = colours_shown(face_picture(ctx, track, face, Box(0, 0, 20, 20)))
        for origin in (0, 3, 22, *(path.squares[0] for path in track.paths)):
            alike = [n for n, _ in track.straight_on(origin) if colours_shown(square(board, n)) == wanted[:1]]
            walk = next(event for event in throw(rules, face, origin, 0)[1] if isinstance(event, e.Walked))
            assert walk.square == (*alike, 26, 26)[len(wanted) - 1]


def test_signs_for_the_rival_and_for_jumps_say_what_the_engine_does(young):
    game, rules, board = young
    [track] = game.tracks
    faces = {meaning.color: face for face, meaning in track.words.items() if getattr(meaning, "times", 0) == 1}
    for number in (n for n in range(5, 22) if n in track.colors):
        log, signs = throw(rules, faces[track.colors[number]], number - 1, 0)[1], symbols(square(board, number))
        steps = sum(event.steps for event in log if isinstance(event, e.RivalMoved))
        assert steps == (signs.count("on") - signs.count("back") if "rival" in signs else 0)
        assert any(isinstance(event, e.Jumped) for event in log) == ("place:🎂" in signs)


def test_a_trap_shows_the_faces_that_open_it():
    game = game_of(
        "length: 9\npaint: [red, blue]\ndice: [red, blue, red red]\nsquares: {3: {trap: {throw: [blue, red red]}}}"
    )
    [track] = game.tracks
    shown = sign(make_context(game), track.square(3).effects, track, 3, Box(0, 0, 60, 9))
    assert symbols(shown) == ["lock", "key", "color:drop", "color:heart", "color:heart"]


def test_the_rivals_track_has_as_many_steps_as_it_takes_to_lose(young):
    _, rules, board = young
    match, throws = Match(rules, rules.start([0, 0])), 0
    while not match.ending:
        match.apply(Roll((WordFace("Fox"),)))
        throws += 1
    steps = labelled(board.page.items, "rival:")
    assert [step.label for step in steps] == [f"rival:{n}" for n in range(throws + 1)]
    assert min(bounds(step).width for step in steps) > 15
    assert any(symbols(entry) == ["rival", "on"] for entry in labelled(board.page.items, "entry"))


def test_a_head_start_is_marked_where_the_engine_puts_the_piece_and_no_square_has_a_number(young):
    _, rules, board = young
    marked = [n for n in range(27) if symbols(square(board, n))[-3:] == ["start", "alone", "2"]]
    assert marked == [rules.start([0, 0]).players[1].pawns[0].square]
    assert labelled(board.page.items, "number") == []
    assert faults(board, numbered=False) == []


def test_a_square_that_only_a_card_leads_to_keeps_its_number():
    board = draw(
        game_of("length: 12\nnumbers: false\ndecks: {luck: [{go_to: 7}]}\nsquares: {3: {draw: luck}, 5: {go_to: 9}}")
    )
    assert [text_of(each) for each in labelled(board.page.items, "number")] == ["7"]
    assert symbols(square(board, 5)) == ["on", "arrow_end"]
