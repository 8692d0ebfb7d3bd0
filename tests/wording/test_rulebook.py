"""What the rule sheet says, and what it leaves out."""

import re

import pytest

from boardgen.model.facts import Facts, Mix
from boardgen.reading.load import load
from boardgen.wording import Wording
from boardgen.wording.rulebook import write_rulebook
from support.plain_text import book_lines, rule_text
from support.reading import game

NO_FACTS = Facts()


def book_of(source, facts=NO_FACTS, language="en", time_limit=None):
    return write_rulebook(Wording(game(source) if ":" in source else load(source), language), facts, (), time_limit)


def told(*arguments, **keys):
    return " ".join(" ".join(book_lines(book_of(*arguments, **keys))).split())


def rules_of(book):
    return [rule for part in book.parts for section in part.sections for rule in section.rules]


def on_square(source, number):
    return next(rule.text for rule in rules_of(book_of(source)) if number in rule.squares)


@pytest.mark.parametrize(
    "sentence",
    [
        "2–6 players Ages 5–10",
        "Each player chooses a pawn and puts it on the start, in front of square 1.",
        "going clockwise",
        "Throw both dice and move forward by the total.",
        "The first player to reach square 63 wins.",
        "You need the exact number: if you have steps left at 63, count them backwards.",
    ],
)
@pytest.mark.parametrize("name", ["goose", "goose-junior"])
def test_what_both_goose_games_share(name, sentence):
    assert sentence in told(name)


@pytest.mark.parametrize(
    ("name", "numbers", "sentence"),
    [
        ("goose", (5, 9, 14, 18, 23, 27, 32, 36, 41, 45, 50, 54, 59), "Move again, as many squares as you threw."),
        ("goose", (59,), "If you arrived moving backwards, keep going backwards."),
        ("goose", (6,), "Pay 1 token and go on to square 12."),
        ("goose", (19,), "Pay 1 token and miss 2 turns."),
        ("goose", (31, 52), "You are stuck until another player lands here."),
        ("goose", (31, 52), "Whoever frees someone stays free; anyone else who lands here is stuck."),
        ("goose", (31,), "When rescued, pay 1 token and go to the square your rescuer threw from, ignoring its rule."),
        ("goose", (52,), "When rescued, pay 1 token and go on from here on your next turn."),
        ("goose", (42,), "Pay 1 token and go back to square 30."),
        ("goose", (58,), "Go back to the start."),
        ("goose-junior", (5, 9, 23, 27, 41), "Move back as many squares as you threw."),
        ("goose-junior", (14, 18, 32, 36), "Move forward again, as many squares as you threw."),
        ("goose-junior", (23,), "But if square 18 sent you here, do this instead: miss a turn."),
        ("goose-junior", (6,), "Go on to square 12."),
        ("goose-junior", (19,), "Miss 2 turns."),
        ("goose-junior", (31,), "Throw again."),
        ("goose-junior", (42,), "Go back to square 30."),
        ("oca", (6,), "Go on to square 12 and throw again."),
        ("oca", (5, 59), "From 59, go on to square 63 and win."),
    ],
)
def test_squares(name, numbers, sentence):
    entries = rules_of(book_of(name))
    assert all(any(number in rule.squares and sentence in rule.text for rule in entries) for number in numbers)


def test_how_the_goose_games_open():
    assert "The youngest player starts." in told("goose-junior")
    goose = told("goose")
    assert "Each player takes 5 tokens." in goose
    assert "If you throw a 3 and a 6 from the start, go on to square 26." in goose
    assert "If you throw a 4 and a 5 from the start, go on to square 53." in goose


@pytest.mark.parametrize(
    ("part", "sentence"),
    [
        (0, "Adults play on the blue track. Children play on the brown track."),
        (0, "puts it on square 1, the start."),
        (0, "Each player takes 3 ducats."),
        (3, "The first player to hold 10 ducats wins at once, even during someone else’s turn."),
        (0, "If you have too few, pay what you have and play on. The supply never runs out"),
        (0, "Everyone is safe here"),
        (0, "Adults: Take 6 jokers each (2 of each value: 2, 3 and 4)."),
        (0, "the joker pile: 12 jokers (4 of each value: 2, 3 and 4), with the lowest on top."),
        (0, "When adults and children meet here, it does not matter who came last."),
        (0, "Adults: Pay the child 1 ducat and move back 1 square."),
        (0, "Nothing happens on the square a pawn is sent to."),
        (
            1,
            "Lay just one, before you throw, and move that many squares further. It then goes under the joker pile.",
        ),
        (1, "If nobody else is here, take the top joker from the pile."),
        (1, "If you land here, take 1 ducat from the supply. If you go past, take 1 ducat from the supply."),
        (1, "If you go past square 24 (Bank), you may bring any of your bets home"),
        (1, "square 24 (Bank), take 1 ducat from the supply. It does not count if you set out from there."),
        (1, "each of them pays you 1 ducat. This does not happen on the start or on square 24 (Bank)."),
        (1, "even one with a pawn on it"),
        (1, "A square holds only one bet."),
        (1, "they pay you 1 ducat, and your bet stays."),
        (1, "no fee for the first on each visit, then a fee of 1 ducat each."),
        (1, "You may place bets, for a fee of 1 ducat each."),
        (1, "Bets on the board do not count towards winning."),
        (1, "Take back your marker and 1 ducat. Do this before you place new bets."),
        (1, "If you meet a child on a square marked “Crossing”, pay the child 1 ducat and move back 1 square."),
        (2, "each adult there pays you 1 ducat and moves back 1 square. It makes no difference who arrived first."),
        (2, "If you land here, take 2 ducats from the supply. If you go past, take 1 ducat from the supply."),
        (2, "other children, each of them pays you 1 ducat and goes back to the start."),
        (2, "If you throw a 6, make your move, then throw again, if you wish."),
        (2, "Throw twice more, if you wish. Take both throws or neither."),
        (2, "Or stay and wait: adults who land here must pay you."),
        (2, "They add up. Each can earn you more."),
    ],
)
def test_ducats(part, sentence):
    sections = book_of("ducats").parts[part].sections
    assert sentence in " ".join(" ".join(rule_text(rule) for section in sections for rule in section.rules).split())


def test_ducats_has_a_part_for_each_side_and_the_order_within_a_throw():
    everyone, adults, children, _ = book_of("ducats").parts
    assert [part.heading for part in (everyone, adults, children)] == ["For everyone", "For adults", "For children"]
    steps = [rule.key for rule in adults.sections[0].rules]
    assert steps == ["joker", "throw", "passing", "square", "hit", "meet", "cross.0", "bet"]
    assert "Bets need at least two adults." in [section.intro for section in adults.sections]
    assert not re.search(
        "joker|bet", " ".join(rule_text(rule) for section in children.sections for rule in section.rules)
    )


def told_of_mixes(**balances):
    mixes = [Mix(players=each, wins=(0.5, 0.5), balance=name) for name, some in balances.items() for each in some]
    return told("ducats", Facts(mixes=tuple(mixes)))


def test_fair_mixes():
    text = told_of_mixes(fair=[(2, 2), (1, 1)], uneven=[(1, 3)])
    assert "even with 1 adult + 1 child or 2 adults + 2 children. In other" in text
    assert "all play on the same track" in told_of_mixes(uneven=[(1, 3)])


def test_a_mix_that_was_played_too_little_is_not_called_uneven():
    assert "1 child. In some other mixes" in told_of_mixes(fair=[(1, 1)], uneven=[(1, 3)], unknown=[(2, 3)])
    assert told_of_mixes(unknown=[(2, 3)]) == told_of_mixes()


def test_all_mixes_are_called_even_only_as_far_as_they_are_known_to_be():
    assert "however you share out the tracks." in told_of_mixes(fair=[(1, 1), (1, 2)])
    assert "the tracks (with up to 3 players)." in told_of_mixes(fair=[(1, 1), (1, 2), (2, 2)], unknown=[(1, 3)])
    text = told_of_mixes(fair=[(2, 2)], unknown=[(1, 1)])
    assert "even with 2 adults + 2 children." in text and "however you" not in text and "the edge" not in text


def test_many_fair_mixes_are_summed_up():
    summary = "as many adults as children. Also fair (adults + children): 1 + 2 and 3 + 2. In other mixes"
    assert summary in told_of_mixes(fair=[(1, 1), (2, 2), (3, 3), (1, 2), (3, 2)], uneven=[(1, 3)])


RACE = "length: 30\ncounters: {token: 3}\n"
TOLL = "tracks: {a: {}, b: {}}\ncrossings: {X: {at: {a: 3, b: 4}, meet: {a: {pay: 1}}}}\n"
OPENING = "from_start: {6: {go_to: 9}}\nsquares: {9: {pay: 1}}\n"
LAPS = "finish: loop\nwin: 2 laps\n"


@pytest.mark.parametrize(
    ("sentence", "without", "with_it"),
    [
        ("Only a jump takes you past", "squares: {9: {stop: true}}", "squares: {9: {stop: true}, 4: {go_to: 12}}"),
        ("or jump over it", "squares: {9: {passing: {pay: 1}}}", "squares: {9: {passing: {pay: 1}}, 4: {go_to: 12}}"),
        ("or go backwards", "squares: {9: {passing: {pay: 1}}}", "squares: {9: {passing: {pay: 1}}, 11: {move: -3}}"),
        ("The square you reach has no effect", OPENING, OPENING + "chain: never"),
        ("ignore your new squares", "squares: {9: {move: 1}}", "squares: {9: {swap_with: leader}}"),
        ("only the dice count", "jokers: [2]", "jokers: [2]\nenter_on: 6"),
        ("while you are stuck", "jokers: [2]", "jokers: [2]\nsquares: {9: {trap: {throw: 6}}}"),
        ("another player lands", "players: 1\nsquares: {9: {trap: {turns: 2}}}", "squares: {9: {trap: {turns: 2}}}"),
        ("pay only one", TOLL + "meet: bump", TOLL),
        ("someone else’s turn", "win: 9 token", "win: 9 token\nmeet: {mover: {pay: 1}}"),
        ("not happen on the start", "meet: swap", "meet: swap\nsquares: {9: {go_to: start}}"),
        ("They add up", "squares: {9: {roll_again: 1}}", "squares: {9: {roll_again: 1}}\nthrows: {6: {roll_again: 1}}"),
        ("you lose that lap", LAPS + "squares: {9: {move: -3}}", LAPS + "squares: {2: {move: -3}}"),
        (
            "further than the start",
            "squares: {3: {move_again: backward}}",
            "squares: {3: {move_again: backward}, 5: {move: -2}}",
        ),
    ],
)
def test_fine_print_is_told_just_where_it_can_arise(sentence, without, with_it):
    assert sentence not in told(RACE + without) and sentence in told(RACE + with_it)


def test_being_alone_is_told_before_the_piece_moves_away():
    source = RACE + "squares: {8: {if_alone: {roll_again: 1}, move: 2}}"
    assert on_square(source, 8) == "If nobody else is here, throw again. Either way, move forward 2 squares."


def test_a_bare_race_says_nothing_of_rules_that_it_lacks():
    assert not re.search("(?i)special|token|pay|joker|bet|card|question|stuck|miss|ruling|minute", told("length: 20"))
    assert not re.search("clockwise|share", told("length: 20\nplayers: 1"))


def test_once_and_stalemate_are_told_only_where_they_come_into_play():
    once, stuck = "same square twice in one move", "If everyone is stuck"
    assert once not in told("goose") and once in told("goose-junior")
    assert stuck not in told("goose") and stuck in told("goose", Facts(stalemate_players=(2,)))


def test_chains_are_told_only_where_there_is_one():
    assert "takes you to another" not in told("length: 20\nsquares: {3: {go_to: 9}, 8: {move: 2}}")
    assert "takes you to another" in told("length: 20\nsquares: {3: {go_to: 8}, 8: {move: 2}}")


def test_a_story_never_replaces_a_rule():
    assert "Inn 5 Sleep well. Miss a turn." in told(
        "length: 20\nsquares: {5: {name: Inn, story: Sleep well., miss_turns: 1}}"
    )


def test_jumps_of_one_kind_share_an_entry():
    source = "length: 20\nsquares: {2: {go_to: 9}, 4: {go_to: 12}, 15: {go_to: 3}}"
    assert on_square(source, 4).replace("\xa0", " ") == "Go on to the square shown: 2 → 9, 4 → 12."
    assert on_square(source, 15) == "Go back to square 3."


@pytest.mark.parametrize(
    ("minutes", "badge"),
    [({2: 9.2, 6: 22}, "9–20 minutes"), ({2: 15, 3: 16}, "About 15 minutes"), ({1: 0.2}, "About 1 minute")],
)
def test_playing_time(minutes, badge):
    assert ("minutes", badge) in book_of("length: 20", Facts(minutes=minutes)).badges


@pytest.mark.parametrize(
    ("source", "leader"),
    [
        ("goose", "Whoever is furthest ahead wins."),
        ("ducats", "Whoever has the most ducats wins."),
        ("length: 20\nfinish: loop\nwin: 3 laps", "the most laps"),
        ("tracks: {a: {length: 20}, b: {length: 30}}", "fewest squares left"),
    ],
)
def test_time_is_up(source, leader):
    text = told(source, time_limit=20)
    assert "After 20 minutes, finish the round" in text and leader in text
    assert "Time is up" not in told(source)


def test_a_variant_marks_what_differs():
    source = """
        title: Ours
        extends: goose
        meet: swap
        from_start: {4+5: none}
        squares:
          9, 58: plain
          19: {miss_turns: 1}
          21: {roll_again: 1}
          6: {icon: star}
    """
    book = book_of(source.replace("\n        ", "\n"))
    marks = {rule.key: (rule.mark, rule.before) for rule in rules_of(book) if rule.mark}
    assert marks == {
        "meet": ("changed", ""),
        "square.19": ("changed", "Pay 1 token and miss 2 turns."),
        "square.21": ("new", ""),
    }
    opening, *_, gone, rulings = book.parts[0].sections
    assert [rule.text for rule in opening.rules][1:] == ["Look out for: On your turn · Inn · Extra throw"]
    assert (gone.heading, rulings.key) == ("Left out of this variant", "rulings")
    changes = " ".join(rule.text for rule in gone.rules)
    assert re.search(
        r"Square 9 \(.*?\) is now an ordinary square. Square 58 \(.*?\) is now an ordinary square", changes
    )
    assert "No longer applies: “If you throw a 4 and a 5 from the start, go on to square 53.”" in changes


def test_a_game_of_its_own_says_nothing_of_its_base():
    source = "extends: goose\ntitle: Ours\nsquares: {9: plain, 21: {roll_again: 1}}\n"
    assert {"changes", "gone", "rulings"} <= {section.key for section in book_of(source).parts[0].sections}
    book = book_of(source + "standalone: true")
    assert not {"changes", "gone", "rulings"} & {section.key for section in book.parts[0].sections}
    assert not any(rule.mark or rule.before for rule in rules_of(book))
    assert "Game of the Goose" not in " ".join(book_lines(book))
    assert "We keep this." in " ".join(book_lines(book_of(source + "standalone: true\nrulings: [We keep this.]")))


@pytest.mark.parametrize(
    ("source", "marked"),
    [
        ("extends: goose\nsquares: {21: {gain: 1}}", {"square.21"}),
        ("extends: snakes-and-ladders\nsquares: {2: {move: 2}}", {"square.2"}),
        ("extends: goose-junior\nchain: never", {"square"}),
    ],
)
def test_more_fine_print_is_no_change_of_the_rules(source, marked):
    assert {rule.key for rule in rules_of(book_of(source)) if rule.mark} == marked


@pytest.mark.parametrize("squares", ["{31: null, 52: null}", "{6: {go_to: 14}, 58: {move: -3}, 33: {roll_again: 1}}"])
def test_comparing_only_the_squares_finds_what_comparing_both_whole_books_does(squares, monkeypatch):
    short = book_of(f"extends: goose\nsquares: {squares}")
    monkeypatch.setattr("boardgen.wording.rulebook.compose.differs_only_in_squares", lambda game, base: False)
    assert short.parts[0].sections[0].key == "changes"
    assert short == book_of(f"extends: goose\nsquares: {squares}")


def test_a_variant_with_the_same_rules_is_not_marked():
    assert "different" not in told("extends: goose\ntheme: space\ntitle: Space goose")


def test_a_shorter_track_is_one_change():
    text = told("extends: goose\nlength: 36\nfrom_start: {4+5: none}\nsquares: {36-63: plain}")
    assert "The track has 36 squares instead of 63." in text and "ordinary" not in text


def test_the_fine_print_of_special_throws_is_told_only_where_it_applies():
    race = "length: 20\ndice: 2d6\ncounters: {token: 1}\nthrows: {any 6: {gain: 1}}\n"
    assert "If you throw a 6 on any die, make your move, then take 1 token from the bank." in told(race)
    for fine_print, rule in [
        ("even if your pawn cannot move", "finish: exact"),
        ("leaves you stuck", "squares: {9: {trap: true}}"),
        ("only the first one counts", "first_throw: {doubles: {move: 1}, 8: {move: 2}}"),
    ]:
        assert fine_print not in told(race) and fine_print in told(race + rule)
