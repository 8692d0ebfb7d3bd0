"""A game on the screen, as the page gets to see it."""

import json
from functools import cache
from random import Random

import pytest

from boardgen.preview.playing.at_table.moment import Contestant
from boardgen.preview.playing.at_table.screen_board import ScreenBoard
from boardgen.preview.playing.at_table.sitting import Sitting
from boardgen.preview.playing.at_table.table_views import box_view, moment_view, seats_view
from boardgen.problems import UsageError
from boardgen.reading.load import load
from support.reading import game

PLAIN = "length: 8\nplayers: 1-2\ntheme: school\nlayout: grid\n"
ASKS = PLAIN + "squares:\n  2: {ask: {right: {move: 3}, wrong: {move: -1}}}\nquestions:\n"


@cache
def board(source, language=None):
    return ScreenBoard(game(source) if "\n" in source else load(source), language)


class Players:
    """They have real dice, and see only the JSON."""

    def __init__(self, source, names=("",), language=None, seed=1):
        contestants = [Contestant(0, look, name) for look, name in enumerate(names)]
        self.sitting = Sitting(board(source, language), contestants, seed, own_dice=True)
        self.seen = moment_view(self.sitting)

    def pick(self, *picks):
        self.seen = json.loads(json.dumps(moment_view(self.sitting, self.sitting.advance(picks))))
        return self.seen["prompt"]

    def throw(self, *faces):
        names = [face["name"] for face in self.seen["prompt"]["faces"]]
        return self.pick(*(names.index(str(face)) for face in faces))

    @property
    def squares(self):
        return [pawn["square"] for seat in self.seen["seats"] for pawn in seat["pawns"]]

    @property
    def walks(self):
        return [beat["over"] for beat in self.seen["beats"] if "over" in beat]

    @property
    def told(self):
        return " ".join(beat["say"] for beat in self.seen["beats"])


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("goose", {"over"}),
        ("ducats", {"joker", "bets"}),
        ("ludo", {"pawn"}),
        ("ur", {"pawn"}),
        ("fox-wood", {"way", "over"}),
        ("snail-party", {"over"}),
        ("rainy-day", {"over"}),
        ("quiz-trail", {"question", "judge"}),
        ("times-tables", {"question", "judge"}),
    ],
)
def test_pawns_that_do_only_as_the_beats_say_stand_where_the_engine_has_them(name, expected):
    screen, chance = board(name), Random(name)
    tracks = screen.ctx.game.tracks
    sitting = Sitting(screen, [Contestant(seat % len(tracks), seat) for seat in range(2)], 3, own_dice=False)
    box, seats, view = box_view(screen), seats_view(sitting), moment_view(sitting)
    pawns, asked = [[pawn["square"] for pawn in seat["pawns"]] for seat in view["seats"]], set()
    while not view["ending"] and view["number"] < 150:
        options = view["prompt"]["options"]
        view = moment_view(sitting, sitting.advance([chance.randrange(len(options))] if options else []))
        asked.add(view["prompt"]["kind"])
        for beat in (beat for beat in view["beats"] if beat.get("over")):
            pawns[beat["seat"]].remove(beat["from"])
            pawns[beat["seat"]].append(beat["over"][-1])
        assert list(map(sorted, pawns)) == [sorted(pawn["square"] for pawn in seat["pawns"]) for seat in view["seats"]]
    assert asked >= expected
    for seat in seats:
        assert set(seat["spots"]) == set(screen.ctx.game.route(tracks[seat["track"]]).squares)
        spots = [spot for each in seat["spots"].values() for spot in each]
        assert len(set(spots)) == len(spots)
        assert all(0 < x < box["board"]["width"] and 0 < y < box["board"]["height"] for x, y, _ in spots)
    rival = screen.ctx.game.rival
    assert len(set(box["board"]["rival"])) == (rival.length + 1 if rival else 0)


def test_a_walk_steps_on_each_square_and_counts_back_from_the_finish():
    players = Players(PLAIN + "finish: bounce\nsquares:\n  5: {move: -2}\n  7: {stop: true, text: Sing!}\n")
    players.throw(5)
    assert players.walks == [[1, 2, 3, 4, 5], [4, 3]]
    players.throw(6)
    assert players.walks == [[4, 5, 6, 7]]
    assert players.told.endswith("“Sing!”")
    players.throw(3)
    assert players.walks == [[8, 7, 6]]
    assert players.throw(2)["kind"] == "own_dice"
    assert players.throw(1)["kind"] == "over"
    assert players.seen["verdict"] == "Player 1 wins!"


def test_the_pawn_walks_to_its_question_and_the_answer_comes_only_when_asked_for():
    players = Players(ASKS + "  - {question: The capital of Peru?, answer: Lima}\n")
    assert players.throw(2)["card"]["words"] == "The capital of Peru?"
    assert (players.walks, players.squares) == ([[1, 2]], [2])
    assert "Lima" not in json.dumps([box_view(players.sitting.board), players.seen])
    assert players.pick(0)["card"]["answer"]["words"] == "Lima"
    players.pick(1)
    assert (players.walks, players.squares, players.seen["seats"][0]["right"]) == ([[1]], [1], 0)
    players.sitting.undo()
    players.pick(0)
    assert (players.walks, players.squares, players.seen["seats"][0]["right"]) == ([[3, 4, 5]], [5], 1)


@pytest.mark.parametrize("head", [ASKS, PLAIN + "repeat_questions: true\nquestions:\n"], ids=["card", "square"])
def test_nothing_that_is_sent_before_a_choice_depends_on_which_is_right(head):
    sent = []
    for answer in ("Ant", "Bee"):
        players = Players(head + f"  - {{question: Which one hums?, choices: [Ant, Bee, Cod], answer: {answer}}}\n")
        choices = [each["words"] for each in players.throw(2)["card"]["choices"]]
        sent.append(json.dumps([box_view(players.sitting.board), seats_view(players.sitting), players.seen]))
        verdict = players.pick(choices.index("Bee"))
        assert verdict["kind"] == {"Ant": "wrong", "Bee": "right"}[answer]
        assert verdict["card"]["right"] == [choices.index(answer)]
        players.pick(0)
        assert players.squares == [{"Ant": 1, "Bee": 5}[answer] if head is ASKS else 2]
    assert sent[0] == sent[1]


def test_a_pile_gives_each_card_of_its_topic_before_any_comes_again():
    cards = "".join(f"  - {{question: {name}, answer: x, topic: {name[0]}}}\n" for name in ("A1", "A2", "A3", "B1"))
    players, asked = (
        Players(PLAIN + "squares:\n  2: {ask: {topic: A, wrong: {go_to: start}}}\nquestions:\n" + cards),
        [],
    )
    for _ in range(6):
        asked.append(players.throw(2)["card"]["words"])
        players.pick(0)
        players.pick(1)
    assert sorted(asked[:3]) == ["A1", "A2", "A3"]
    assert asked[3:] == asked[:3]


def test_a_fork_shows_where_each_way_leads_and_an_offer_what_it_does():
    paths = "paths:\n  wood: {from: 1, to: 6, length: 3, squares: {2: {move: 1, optional: true}}}\n"
    players = Players("length: 9\nplayers: 1\ntheme: school\n" + paths)
    assert [(each["kind"], each["goal"]) for each in players.throw(3)["options"]] == [
        ("straight", "3"),
        ("path", "Wood\xa02"),
    ]
    assert "forward 1" in players.pick(1)["terms"].replace("\xa0", " ")
    assert list(map(len, players.walks)) == [3]
    players.pick(0)
    assert list(map(len, players.walks)) == [1]


def test_a_throw_that_is_taken_back_comes_again_and_the_computer_asks_nobody():
    sitting = Sitting(board(PLAIN), [Contestant(0, 0), Contestant(0, 1, computer=True)], 5, own_dice=False)
    first = sitting.advance([0])
    assert sitting.prompt.kind == "auto"
    sitting.advance([])
    sitting.undo()
    assert not sitting.can_undo
    assert sitting.advance([0]) == first


@pytest.mark.parametrize(("language", "times"), [("en", 1), ("fr", 2)])
def test_a_name_is_used_and_no_pronoun_guesses_at_its_bearer(language, times):
    players = Players(PLAIN, ["Zoé {{ 1 }}"], language)
    players.throw(1)
    assert players.told.count("Zoé {{ 1 }}") == times


@pytest.mark.parametrize("picks", [[], [6], [-1], [0, 0]])
def test_a_pick_that_was_not_offered_changes_nothing(picks):
    players = Players(PLAIN)
    with pytest.raises(UsageError):
        players.pick(*picks)
    assert moment_view(players.sitting) == players.seen
