"""The rule sheet states all that can occur in a game, and nothing that cannot.

What occurs is found by playing the engine through a game's positions. What is stated is the phrases that went into
the sheet: `turn.floor` is a phrase of `rules.yaml` or `effects.yaml`, and `turn.throw+jokers` one with that switch on.
For a longer hunt, give this file a range of seeds: `python tests/wording/test_sheet_against_engine.py 0 3000`.
With `branching` after them, the games have side paths, offers and several pieces; with `young`, colours, piles, a rival
and finished rounds. The phrases of `young.yaml` keep that name before their keys.
In a few games of a thousand it shows fine print that the survey cannot rule out, since it judges each throw alone.
"""

import sys
from pathlib import Path
from textwrap import dedent
from typing import NamedTuple

if __name__ == "__main__":
    sys.path.insert(0, str(Path(__file__).parents[1]))


import pytest

from boardgen.model.effects import SwapWith
from boardgen.model.facts import Facts
from boardgen.problems import GameError
from boardgen.survey.happenings import happenings_of
from boardgen.survey.surveyor import Survey
from boardgen.wording import Wording, vocabulary
from boardgen.wording.phrases import read_area
from boardgen.wording.rulebook import write_rulebook
from support.mixed_games import branching_game, mixed_game
from support.occurrences import Listing, every_name
from support.plain_text import book_lines
from support.reading import game
from support.tiny_games import tiny_game_for_the_young

MISS = "do.miss_turns suffers.miss_turns"
JUMP = (
    "do.go_to do.go_on do.go_back do.go_start do.go_first do.go_home turn.enter_first jumps young.do.go young.do.follow"
)
TRAP = "trap.until trap.for_good"
MEET = "meet.swap meet.bump meet.penalty"
THROW = "turn.throw turn.spin young.turn.numbers young.turn.words"
GOAL = "win.first win.home young.win.first young.win.together"
CHECKS = "cards.questions class.checks.none class.checks.card class.checks.back"

STATED_BY = {
    # An occurrence, and the phrases of which one must be on the sheet. Nothing else calls for them but FINE_PRINT.
    "Threw": THROW,
    "Threw.joker>0": "turn.throw+jokers turn.spin+jokers young.turn.numbers+jokers",
    "LaidJoker": "turn.joker",
    "other dice": "turn.dice_from turn.spin_from young.turn.from",
    "Waited.why=missed": MISS,
    "Waited.why=held": TRAP,
    "Stayed.why=held": "trap.trying trap.until trap.for_good",
    "Stayed.why=enter": "turn.enter",
    "Stayed.why=overshoot": "win.exact win.home_exact young.faces.none_left_exact",
    "Stayed.why=blocked": "meet.block",
    "Stayed.why=zero": "turn.zero young.again.picture",
    "Stayed.why=once": "turn.once",
    "Replaced.by=first_throw": "throws.first_throw",
    "Replaced.by=from_start": "throws.from_start turn.enter_first",
    "Replaced.by=in_a_row": "throws.in_a_row",
    "Walked.steps<0": "do.back do.again_backward keeps_back young.do.again",
    "Walked.bounced": "win.bounce win.home_bounce",
    "Walked.stopped": "stop",
    "Walked.floored": "turn.floor",
    "Walked.laps<0": "laps.loses_lap",
    "Walked.laps>0": "win.lap",
    "Jumped": JUMP + " do.go_next young.faces.picture",
    "Jumped.laps<0": "laps.loses_lap",
    "Jumped.laps>0": "win.lap",
    "Acted.how=passed": "turn.passing bets.when_told never",
    "Acted.how=throw": "throws.after throws.first_throw throws.from_start throws.in_a_row turn.enter_first",
    "Acted.how=card": f"cards.deck young.pile.deck {CHECKS}",
    "Answered": "do.ask do.ask_topic",
    "asks a topic": "do.ask_topic",
    "earns a badge": "do.badge",
    "wins by badges": "win.topics",
    "Drew": "do.draw",
    "Effects.pay": "do.pay",
    "Effects.gain": "do.gain do.badge",
    "Effects.take_pot": "do.take_pot",
    "Effects.gain_joker": "do.gain_joker",
    "Effects.miss_turns": "do.miss_turns",
    "Effects.roll_again": "do.roll_again",
    "Effects.if_alone": "if_alone",
    "go_to square": JUMP,
    "go_to start": "do.go_start",
    "go_to next": JUMP + " do.go_next",
    "move forward": "do.forward",
    "move back": "do.back",
    "move_again forward": "do.again_forward young.do.again",
    "move_again backward": "do.again_backward young.do.again",
    "move_again onward": "do.again_onward young.do.again",
    "Paid.payer=bank": "paying.endless do.badge",
    "takes from the bank": "paying.endless",
    "Paid.payer=pot": "do.take_pot win.pot",
    "Paid.payee=bank": "paying.bank",
    "Paid.payee=pot": "paying.pot",
    "GotJoker": "do.gain_joker",
    "MustMiss": MISS,
    "EarnedThrows": "do.roll_again",
    "LostThrows": "turn.extra_lost throws.turn_ends young.win.sits_out young.win.finish_round",
    "Caught": TRAP,
    "Freed.by=rescue": "trap.by_rescue trap.by_own_pawn",
    "Freed.by=throw": "trap.by_throw",
    "Freed.by=turns": "trap.by_turns",
    "meets on its track": MEET,
    "Met.crossing": "crossing.toll",
    "Put.why=swap": "meet.swap",
    "Put.why=bump": "meet.bump",
    "Put.why=rescue": "trap.rescued_swaps",
    "Put.why=leader": "do.swap",
    "Put.why=meeting": "suffers.back suffers.go_start suffers.go_to do.back do.go_start do.go_to",
    "Put.floored": "turn.floor",
    "Put.laps<0": "laps.put_loses_lap leader.laps",
    "Put.laps>0": "laps.put_gains_lap leader.laps",
    "Bet.what=laid": "bets.place",
    "Bet.what=home": "bets.home",
    "Bet.what=hit": "turn.bet_hit",
    "Lapped": "win.lap",
    "Stalemate.rule=release": "win.stalemate_release",
    "Stalemate.rule=draw": "win.stalemate_draw",
    "Stalemate.rule=wait": "win.stalemate_wait",
    "Won": GOAL + " win.amount win.laps win.topics",
    "throws add up": "turn.extra_add_up",
    "an extra throw earns another": "turn.extra_more",
    "stuck loses throws": "turn.extra_lost+stuck",
    "missing loses throws": "turn.extra_lost+miss",
    "stuck loses a throw's counters": "throws.stuck",
    "a throw acts without a move": "throws.unmoved",
    "chain": "turn.chain",
    "chain cut": "turn.chain_never chain_never never",
    "sent by": "sent_by",
    "acts again": "turn.acts_again",
    "acts after a bounce": "win.bounce_acts",
    "onward goes back": "keeps_back",
    "too high wins": "win.reach win.home_reach",
    "finishes": GOAL + " win.also",
    "nothing comes of a meeting": "meet.share meet.share_otherwise meet.safe meet.safe_pawn young.win.out_of_play",
    "put on a rule": "meet.sets_off_nothing",
    "put on the finish": "win.put",
    "toll while stuck": "crossing.stuck",
    "toll frees": "crossing.stuck+moves",
    "leader on a ring": "leader.laps leader.number",
    "several leaders": "leader.tie",
    "pays short": "paying.short",
    "pays a fee": "bets.fee",
    "wins in another's turn": "win.amount+others win.put laps.put_gains_lap",
    "takes a laid joker": "jokers+pile",
    "owes a lap": "laps.owes_lap",
    "sent back a lap": "laps.put_loses_lap",
    "sent on a lap": "laps.put_gains_lap",
    "keeps laps on the start": "laps.start_keeps_laps",
    "jumps back in a lap": "laps.jumps_back",
    "Stayed.why=own": "obstacles.own_block way.home_squares",
    "Stayed.why=protected": "obstacles.protected",
    "Stayed.why=blockade": "obstacles.blockade",
    "Stayed.why=no_move": "turn.must_move",
    "Picked": "turn.must_move",
    "TriesAgain": "turn.tries",
    "CameHome": "win.home win.laps young.win.together",
    "TookWay": "turn.fork",
    "TookWay.chosen": "turn.fork+choice",
    "Offered": "offer.sentence offer.free never",
    "two offers": "throws.two_offers",
    "chooses as it sets out": "paths.choose_later",
    "swapped ahead": "meet.swap_ahead",
    "an offer has a price": "offer.price",
    "turns off by choice": "paths.by_choice",
    "turns off by landing": "paths.by_landing",
    "a way is closed": "paths.way_closed",
    "backs along a path": "paths.back_on_path",
    "backs past a join": "paths.back_at_join",
    "walks by a colour": "young.faces.color",
    "jumps by a picture": "young.faces.picture",
    "a picture leads back": "young.faces.picture+back",
    "a colour runs out": "young.faces.none_left",
    "a colour runs out, exactly": "young.faces.none_left_exact",
    "a word moves the rival": "young.faces.rival",
    "a number moves the rival": "young.faces.rival_throw",
    "Effects.rival_moves": "young.do.rival_moves",
    "RivalMoved.steps<0": "young.do.rival_moves+back",
    "Reshuffled": "young.pile.when_empty",
    "Finished": "young.win.sits_out young.win.finish_round",
    "shares a win": "young.win.together young.win.finish_round",
    "Lost": "young.win.lost",
}

FINE_PRINT = {
    # An occurrence, and the phrases that it allows without needing them.
    "Acted.how=landed": "turn.square landing",
    "Acted.how=passed": "passing turn.not_passing turn.see_square",
    "Effects.chain_never": "chain_never",
    "Effects.if_alone": "anyway",
    "Effects.may_bet": "may_bet.free may_bet.fee may_bet.some_free bets.fee see_bets bets.landing bets.when_told "
    "turn.betting setup.markers bets.place bets.not_counted bets.need_two paying.bank paying.pot paying.short",
    "Effects.may_take_bets": "may_take_bets bets.home",
    "Stayed.why=enter": "turn.enter_usual turn.enter_mixed turn.enter_special",
    "Stayed.why=blocked": "meet.safe+block",
    "Stayed.why=overshoot": "win.also",
    "Replaced": "throws.instead throws.no_move throws.plain_targets turn.enter_lands chain_never",
    "Replaced.by=in_a_row": "throws.turn_ends",
    "Answered": "ask.right ask.wrong cards.questions cards.any_topic",
    "earns a badge": "win.topics win.topics_are",
    "Drew": "young.pile.deck young.pile.when_empty cards.deck cards.kinds cards.words cards.blank cards.only_words",
    "LaidJoker": "jokers jokers+pile joker_limits",
    "Effects.gain_joker": "jokers+refills setup.empty_pile",
    "Paid.payer=player": "paying.short suffers.pay_they suffers.pay_mover suffers.pay_toll win.amount+others",
    "EarnedThrows": "turn.extra",
    "stuck loses throws": "turn.extra turn.extra_lost",
    "Caught": "trap.by_turns swapping+traps",
    "Freed.by=rescue": "trap.rescued_stays trap.rescuer_free trap.rescuer_held trap.own_track",
    "Freed.by=throw": "trap.trying joker_limits+stuck",
    "Met.crossing": "crossing.meet turn.toll turn.crossing meet.safe offer.toll offer.toll_first",
    "Put": "meet.sets_off_nothing",
    "Put.why=leader": "swapping leader.paths leader.laps leader.number",
    "Bet.what=hit": "bets.collect",
    "go_to next": "after_last next_straight",
    "accepts throws": "turn.extra_binding",
    "moves on": "meet.last",
    "meets on the start": "meet.start_too meet.safe meet.safe_pawn",
    "several at a toll": "crossing.payee",
    "fits several openings": "throws.first_opening",
    "fits several throws": "throws.first_match",
    "jumps over a stop": "stop+jumps",
    "jumps over passing": "turn.not_passing+jumps",
    "Walked.steps<0": "turn.not_passing+back",
    "Walked.bounced": "turn.not_passing+back win.also",
    "Offered": "offer.whole offer.all_throws throws.declined",
    "shows a colour": "young.faces.color young.faces.last_counts",
    "shows a picture": "young.faces.picture young.faces.namesakes",
    "RivalMoved.steps>0": "young.win.lost",
    "three ways": "paths.way_closed",
    "throws on a path": "paths.dice",
    "leaves the start": "turn.enter_any",
    "Stayed.why=protected": "obstacles.stay",
    "Stayed.why=blockade": "obstacles.passing+blockade",
    "several pieces": "turn.enter_or_move turn.pawn_or_player throws.which_pawn meet.each_pawn leader.rivals "
    "obstacles.passing obstacles.own_share obstacles.own_block way.home_squares",
}

NEED_NO_RULE = {
    # Told by their kinds above, or nothing but the move that was thrown.
    *("Waited", "Stayed", "Walked", "Walked.steps>0", "Acted", "Answered.right", "Paid", "Paid.payee=player"),
    *("Freed", "Met", "Bet", "Stalemate", "Stayed.why=no_leader", "Threw.joker<0"),
    *("Offered.taken", "Offered.can_pay", "Effects.optional", "RivalMoved", "RivalMoved.instead"),
    "Endless",  # such a game is refused
}

NOT_RULES = (
    # Phrases, by how their keys begin, that tell of no event: they set up, name, join or sum up.
    *("sheet", "label", "board", "badge.", "heading.", "setup.", "time.", "mixes.", "rulings", "changes.", "brief."),
    *(
        "squares.",
        "sentence",
        "nothing",
        "never",
        "turn.places",
        "turn.ring",
        "turn.spin_is_throw",
        "turn.pyramids",
        "bets.label_",
    ),
    *(
        "meet.share",
        "meet.on_",
        "crossing.intro",
        "crossing.at",
        "crossing.safe",
        "cards.question_",
        "cards.in_squares",
    ),
    *("win.pot", "win.amount", "win.lap", "win.home_is", "paying.no_score", "win.stays_home"),
    *(f"young.{each}" for each in ("thing.", "use.", "name.", "place.", "color.", "setup.", "head_start.", "aim.")),
    *(f"young.{each}" for each in ("time.", "play.", "brief.", "faces.label_", "faces.heading", "faces.number")),
    *(f"young.turn.{each}" for each in ("added", "marks", "table", "card_is_throw")),
    *("young.pile.always", "young.win.out_of_play", "young.again."),
    *("way.", "paths.leads", "paths.compared", "paths.square", "paths.start", "obstacles.label_"),
)


def calls_for(table):
    return {name: set(phrases.split()) for name, phrases in table.items()}


NEEDS, ALLOWS = calls_for(STATED_BY), calls_for(FINE_PRINT)
RULES = set().union(*NEEDS.values(), *ALLOWS.values())


class Listener(Wording):
    def __init__(self, game):
        super().__init__(game)
        self.heard = []

    def say(self, key, /, **values):
        text = super().say(key, **values)
        area, _, phrase = key.removesuffix("_several").partition(".")
        phrase = key if area in ("young", "class") else phrase
        if area in ("rules", "effects", "young", "class") and text:
            self.heard.append((text, {phrase, *(f"{phrase}+{name}" for name in values if values[name] is True)}))
        return text

    def phrases_in(self, lines):
        """Of those that were made, the ones that are printed."""
        printed = " ".join(" ".join(lines).casefold().split())
        return {key for text, keys in self.heard if " ".join(text.casefold().split()) in printed for key in keys}


def sheet_of(game, listing):
    """The sheet's rules, its phrases, and those of the cards. Whether all can be stuck is the checker's to prove."""
    words = Listener(game)
    book = write_rulebook(words, Facts(stalemate_players=(2,) if "Stalemate" in listing.names else ()))
    rules = [rule for part in book.parts for section in part.sections for rule in section.rules]
    on_sheet = words.phrases_in(book_lines(book))
    cards = [card for deck in game.decks.values() for card in deck.cards if "Drew" in listing.names]
    faces = [words.sentences(card.effects, track) for card in cards for track in game.tracks]
    return rules, on_sheet, words.phrases_in(faces)


class Verdict(NamedTuple):
    unstated: set
    idle: set | None
    """What is stated but cannot occur. None if there were too many positions to know."""
    needs_leeway: bool
    """Whether something that is stated occurs only in the loosened listing."""
    occurred: set


def disagreements(game, most, leeway=True):
    """None for a game that would be refused."""
    listing = Listing(game, most)
    if "Endless" in listing.names or (listing.is_whole and "Won" not in listing.names):
        return None
    rules, on_sheet, on_cards = sheet_of(game, listing)
    unstated = {name for name in listing.names & NEEDS.keys() if NEEDS[name].isdisjoint(on_sheet | on_cards)}
    never = Wording(game).say("effects.never")
    told = {}
    for rule in rules:
        if rule.key.startswith("square.") and never not in rule.text and rule.track.square(rule.squares[0]).acts:
            told[f"{rule.track.key} {rule.key}"] = {(rule.track.key, number) for number in rule.squares}
        elif rule.throw or rule.key.startswith("deck."):
            told[f"{rule.track and rule.track.key} {rule.key}"] = {(rule.track and rule.track.key, rule.key)}
    if "turn.enter_first" in on_sheet:
        told["entering"] = {(track.key, f"from_start.{throw}") for track in game.tracks for throw in track.enter_on}
    idlers = [rule for rule in rules if never in rule.text and offers_in_vain(rule.track.square(rule.squares[0]))]
    excused = {(rule.track.key, number) for rule in idlers for number in rule.squares}
    unstated |= {f"rule {each}" for each in listing.acted.difference(excused, *told.values())}
    unstated -= {"acts again", "chain", "sent by"} if idlers else set()
    occurred, idle = set(listing.names), cannot_occur(listing, on_sheet, told)
    if needs_leeway := bool(idle) and leeway:
        listing.loosen()
        idle = cannot_occur(listing, on_sheet, told)
    return Verdict(unstated, idle, needs_leeway, occurred)


def cannot_occur(listing, on_sheet, told):
    if not listing.is_whole:
        return None
    allowed = set().union(*(table.get(name, ()) for name in listing.names for table in (NEEDS, ALLOWS)))
    idle = {phrase for phrase in (on_sheet & RULES) - allowed if not phrase.startswith(NOT_RULES) or "+" in phrase}
    return idle | {f"rule {key}" for key, parts in told.items() if parts.isdisjoint(listing.acted)}


def offers_in_vain(square):
    """Whether it may be one that acts to no effect: it offers a swap or a bet, which perhaps nobody can make."""
    offers = (square.effects, square.passing, *square.sent_by.values())
    return any(each.may_bet or isinstance(each.movement, SwapWith) for each in offers)


def hunt(seeds, most, leeway=True, source=mixed_game):
    for seed in seeds:
        try:
            mixed = game(source(seed))
        except GameError:
            continue
        if found := disagreements(mixed, most, leeway):
            yield seed, found


def test_every_kind_of_event_has_its_rule():
    assert set(every_name()) - NEEDS.keys() - ALLOWS.keys() - NEED_NO_RULE == set()


def test_every_phrase_has_its_occurrence():
    keys = [key.removesuffix("_several") for area in ("rules", "effects") for key in read_area("en", area)]
    phrases = {key.partition(".")[2] for key in keys} | set(read_area("en", "young")) | set(CHECKS.split())
    assert {each for each in phrases - RULES if not each.startswith(NOT_RULES)} == set()
    assert {each.partition("+")[0] for each in RULES} - phrases == set()


@pytest.fixture(scope="module")
def verdicts():
    young = dict(hunt(range(200, 225), most=80, source=tiny_game_for_the_young))
    return dict(hunt(range(28), most=100)) | dict(hunt(range(100, 130), most=100, source=branching_game)) | young


def test_all_that_occurs_is_stated(verdicts):
    assert {seed: each.unstated for seed, each in verdicts.items() if each.unstated} == {}
    assert len(set().union(*(each.occurred for each in verdicts.values())) & NEEDS.keys()) > 0.7 * len(NEEDS)


def test_all_that_is_stated_can_occur(verdicts):
    assert {seed: each.idle for seed, each in verdicts.items() if each.idle} == {}
    assert sum(each.idle is not None for each in verdicts.values()) > 20


@pytest.mark.parametrize(
    "name",
    ["goose", "goose-junior", "oca", "quiz-trail", "times-tables", "ducats", "ur", "ludo", "rainy-day", "snail-party"],
)
def test_a_shipped_sheet_states_all_that_occurs_for_two(name):
    assert disagreements(game(f"extends: {name}\nplayers: 2"), most=50).unstated == set()


@pytest.mark.parametrize("finish", ["finish: loop", "finish: reach"])
@pytest.mark.parametrize("answers", ["key", "card", "back"])
def test_a_sheet_with_topics_agrees_with_the_engine(finish, answers):
    source = f"""
        length: 4
        dice: d2
        players: 2
        {finish}
        win: all topics
        print_answers: {answers}
        questions: [{{question: A, answer: B, topic: Cats}}, {{question: C, answer: D, topic: Dogs}}]
        squares: {{1: {{ask: {{topic: Cats}}}}, 2: {{ask: {{topic: Dogs}}}}, 3: {{ask: {{right: {{move: 1}}}}}}}}
    """
    verdict = disagreements(game(dedent(source)), most=300)
    assert {"asks a topic", "earns a badge", "wins by badges"} <= verdict.occurred
    assert (verdict.unstated, verdict.idle) == (set(), set())


def test_a_game_too_large_to_survey_is_told_no_less(monkeypatch):
    monkeypatch.setattr(Survey, "at_any_table", lambda *_: None)
    monkeypatch.setattr(vocabulary, "happenings_of", happenings_of.__wrapped__)
    found = [*hunt(range(10), 40, leeway=False), *hunt(range(100, 114), 40, leeway=False, source=branching_game)]
    assert {seed: each.unstated for seed, each in found if each.unstated} == {}


SOURCES = {"": mixed_game, "branching": branching_game, "young": tiny_game_for_the_young}

if __name__ == "__main__":
    found = []
    for seed, verdict in hunt(range(*map(int, sys.argv[1:3])), most=1500, source=SOURCES["".join(sys.argv[3:])]):
        found.append(verdict)
        if verdict.unstated or verdict.idle:
            print(
                seed, "not stated:", sorted(verdict.unstated), "cannot occur:", sorted(verdict.idle or ()), flush=True
            )
    whole = [each for each in found if each.idle is not None]
    print(f"{len(found)} games, {len(whole)} listed whole, {sum(each.needs_leeway for each in whole)} with leeway")
    print("never occurred:", sorted(NEEDS.keys() - set().union(*(each.occurred for each in found))))
