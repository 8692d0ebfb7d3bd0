"""The rules for the players of one track: a turn, special throws, special squares and jokers."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial

from boardgen.model.dice import Throw, ToSquare
from boardgen.model.effects import Effects, GoTo
from boardgen.model.track import Track
from boardgen.wording.effect_sentences import in_play, sentences, without_bets
from boardgen.wording.groups import SquareGroup
from boardgen.wording.rulebook import keys_in_use
from boardgen.wording.rulebook.bet_rules import betting
from boardgen.wording.rulebook.book import Chapter, Rule
from boardgen.wording.rulebook.ending import can_finish
from boardgen.wording.rulebook.face_rules import faces, throwing
from boardgen.wording.rulebook.meeting_rules import any_square, meeting, tolls
from boardgen.wording.rulebook.obstacle_rules import obstacles
from boardgen.wording.rulebook.way_rules import side_paths, way_home
from boardgen.wording.shared_squares import first_square, is_found_by_name
from boardgen.wording.words import Wording

_PRECEDENCE = ("faces", "doubles", "total", "any")
_MOST_TASKS = 6
"""More squares than this with nothing but writing on them share one entry."""


def sections(words: Wording, track: Track) -> list[Chapter]:
    say = words.say
    need_two = say("rules.bets.need_two", who=words.text(track.played_by)) if len(words.game.tracks) > 1 else ""
    return [
        Chapter("way", say("rules.heading.way"), tuple(way_home(words, track))),
        turn(words, track),
        Chapter("faces", say("young.faces.heading"), tuple(faces(words, track)), "entries"),
        Chapter("obstacles", say("rules.heading.obstacles"), tuple(obstacles(words, track))),
        Chapter("paths", say("rules.heading.paths"), tuple(side_paths(words, track)), "entries"),
        Chapter("throws", say("rules.heading.throws"), tuple(_throws(words, track)), "entries"),
        Chapter("jokers", say("rules.heading.jokers"), tuple(_jokers(words, track)), "entries"),
        Chapter("bets", say("rules.heading.bets"), tuple(betting(words, track)), "text", need_two),
        special_squares(words, track),
    ]


def turn(words: Wording, track: Track) -> Chapter:
    steps = tuple(_steps(words, track))
    return Chapter(
        "turn", words.say("rules.heading.in_order" if len(steps) > 5 else "rules.heading.turn"), steps, "steps"
    )


def special_squares(words: Wording, track: Track) -> Chapter:
    return Chapter("squares", words.say("rules.heading.squares"), tuple(_squares(words, track)), "entries")


def _steps(words: Wording, track: Track) -> Iterator[Rule]:
    say, can_happen = words.say, partial(words.can_happen, track)
    if can_happen("lays_joker"):
        yield Rule(key="joker", text=say("rules.turn.joker"), incidental=True)
    gist = str((track.dice, dict(track.dice_from), track.ring and track.length, can_happen("lays_joker")))
    gist += str((track.pieces_each > 1, track.play_with, words.game.reshuffle))
    gist += str(words.game.rival and words.game.rival.moves_on_throw)
    yield Rule(key="throw", text=" ".join(throwing(words, track)), gist=gist)
    if entering := " ".join(_entering(words, track)):
        gist = str((track.enter_on, track.enter_tries, _enters_on_first_square(track)))
        yield Rule(key="enter", text=entering, gist=gist)
    if can_happen("takes_path"):
        text = say("rules.turn.fork", choice=can_happen("chooses_way"), heading=say("rules.heading.paths"))
        yield Rule(key="fork", text=text, incidental=True, gist="fork")
    if any(group.in_play.passing for group in words.groups(track)):
        yield Rule(key="passing", text=_passing(words, track), incidental=True)
    if landing := " ".join(_landing(words, track)):
        yield Rule(key="square", text=landing, incidental=True, gist=track.chain)
    company = list(_company(words, track))
    yield from company
    if can_happen("may_bet"):
        yield Rule(key="bet", text=say("rules.turn.betting", heading=say("rules.heading.bets")), incidental=True)
    if extra := list(_extra_throws(words, track)):
        yield Rule(key="extra", text=" ".join((say("rules.turn.extra"), *extra)), incidental=True, gist="extra")
    if can_happen("floor"):
        yield Rule(key="floor", text=say("rules.turn.floor"), remark=True, incidental=True)
    if words.game.max_players > 1 and all(rule.key != "meet" for rule in company):
        forbidden = any(map(can_happen, ("own_in_the_way", "blockaded", "protects")))
        text = say("rules.meet.share_otherwise" if forbidden else "rules.meet.share")
        yield Rule(key="meet", text=text, remark=True, gist="share")


def _entering(words: Wording, track: Track) -> Iterator[str]:
    if words.can_happen(track, "waits_to_enter"):
        yield from _entering_by_throw(words, track)
    if track.enter_tries > 1 and words.can_happen(track, "stays_on_start"):
        yield words.say_on(track, "rules.turn.tries", n=track.enter_tries)


def _enters_on_first_square(track: Track) -> bool:
    """Whether all that the opening throws do is to put a pawn on its first square, which one sentence can say."""
    first = first_square(track)
    if not (first and track.enter_on) or track.first_throw or track.square(first).acts:
        return False
    return dict(track.from_start) == dict.fromkeys(track.enter_on, Effects(movement=GoTo(first)))


def _entering_by_throw(words: Wording, track: Track) -> Iterator[str]:
    yield words.say_on(track, "rules.turn.enter", throw=words.throws(track.enter_on, track))
    heading = words.say("rules.heading.throws")
    if _enters_on_first_square(track):
        yield words.say("rules.turn.enter_first")
        if any(words.can_happen(track, what) for what in ("meets", "own_in_the_way", "blockaded", "protects")):
            yield words.say("rules.turn.enter_lands")
    elif not any(_opening_throws(words, track)):
        yield words.say("rules.turn.enter_usual")
    elif words.can_happen(track, "walks_from_start"):
        yield words.say("rules.turn.enter_mixed", heading=heading)
    else:
        yield words.say("rules.turn.enter_special", heading=heading)
    if track.pieces_each > 1:
        yield words.say("rules.turn.enter_or_move")


def _passing(words: Wording, track: Track) -> str:
    """Where all passing does the same, the step says what. Bets have a later step of their own."""
    groups = [group for group in words.groups(track) if group.in_play.passing]
    numbers = sorted(number for group in groups for number in group.numbers)
    lead = words.say("rules.turn.passing", place=any_square(words, track, numbers))
    kinds = {without_bets(group.in_play.passing) for group in groups}
    if len(kinds) == 1 and any(kinds):
        told = sentences(words, kinds.pop(), track, numbers, lead)
    else:
        see = words.say("rules.turn.see_square")
        told = f"{lead} {words.capital(see) if lead.endswith('?') else see}"
    jumps, back = words.can_happen(track, "jumps_over", *numbers), words.can_happen(track, "walks_back")
    return f"{told} {words.say('rules.turn.not_passing', jumps=jumps, back=back)}"


def _landing(words: Wording, track: Track) -> Iterator[str]:
    acting = [group.square for group in words.groups(track) if group.in_play.effects or group.in_play.sent_by]
    if not acting:
        return
    names = list(dict.fromkeys(words.text(square.name) for square in acting))
    yield words.say("rules.turn.square", names=names if all(names) and len(names) <= 2 else [])
    moves = any(square.effects.movement for square in acting)
    if track.pieces_each > 1 and moves and any(each.miss_turns for each in words.game.all_effects(track)):
        yield words.say("rules.turn.pawn_or_player")
    if words.can_happen(track, "chain"):
        yield words.say("rules.turn.chain")
    if words.can_happen(track, "chain_cut"):
        yield words.say("rules.turn.chain_never")
    if words.can_happen(track, "acts_again"):
        yield words.say("rules.turn.acts_again")
    if track.chain == "once" and words.can_happen(track, "once"):
        yield words.say("rules.turn.once")


def _company(words: Wording, track: Track) -> Iterator[Rule]:
    """The steps that concern other players. The first says that they wait until the move is over."""
    rules = []
    if track.bets and words.can_happen(track, "bet_hit"):
        text = words.say("rules.turn.bet_hit", amount=words.amount(track.bets.collects))
        rules.append(Rule(key="hit", text=text, gist=text))
    if meet := meeting(words, track):
        rules.append(Rule(key="meet", text=meet, gist=str((track.meet, sorted(track.safe), track.safe_start))))
    for at, text in enumerate(dict.fromkeys(tolls(words, track))):
        rules.append(Rule(key=f"cross.{at}", text=text, incidental=True, gist=text))
    if rules and words.can_happen(track, "moves_on"):
        rules[0] = rules[0]._replace(text=f"{rules[0].text} {words.say('rules.meet.last')}")
    yield from rules


def _extra_throws(words: Wording, track: Track) -> Iterator[str]:
    can_happen = partial(words.can_happen, track)
    if can_happen("throws_add_up"):
        yield words.say("rules.turn.extra_add_up")
    if can_happen("extra_earns_more"):
        yield words.say("rules.turn.extra_more")
    if can_happen("throws_add_up") and can_happen("accepts_throws"):
        yield words.say("rules.turn.extra_binding")
    stuck, miss = can_happen("stuck_loses_throws"), can_happen("missing_loses_throws")
    if stuck or miss:
        yield words.say_on(track, "rules.turn.extra_lost", stuck=stuck, miss=miss)


def _opening_throws(words: Wording, track: Track) -> Iterator[tuple[str, Throw, Effects]]:
    for throw in _in_order(track.first_throw):
        if words.can_happen(track, "first_throw", throw):
            yield "first_throw", throw, track.first_throw[throw]
    for throw in _in_order(track.from_start):
        if words.can_happen(track, "from_start", throw):
            yield "from_start", throw, track.from_start[throw]


def _throws(words: Wording, track: Track) -> Iterator[Rule]:
    say, opening = partial(words.say_on, track), list(_opening_throws(words, track))
    if _enters_on_first_square(track) and words.can_happen(track, "waits_to_enter"):
        opening = []
    for when, throw, written in opening:
        effects, lead = in_play(words, written, track), say(f"rules.throws.{when}", throw=words.throws([throw], track))
        told = [sentences(words, _unchained(effects, track), track, (track.start,), lead)]
        if not isinstance(effects.movement, GoTo):
            told.append(say("rules.throws.instead" if effects.movement else "rules.throws.no_move"))
        if effects.optional:
            told.append(say("rules.throws.declined"))
        yield Rule(key=f"{when}.{throw}", text=" ".join(told), throw=throw, track=track)
    if plain := _plain_targets(words, track, [effects for _, _, effects in opening]):
        text = say("rules.throws.plain_targets", numbers=[words.number(square) for square in plain])
        yield Rule(key="plain_targets", text=text, incidental=True, gist="plain")
    after = {throw: text for throw in _in_order(track.throws) if (text := " ".join(_after_throw(words, track, throw)))}
    for throw, text in after.items():
        gist = text.replace(say("rules.throws.unmoved"), "").replace(say("rules.throws.two_offers"), "").split()
        yield Rule(key=f"throws.{throw}", text=text, throw=throw, track=track, gist=" ".join(gist))
    if keys_in_use.overlap(track, [throw for _, throw, _ in opening]):
        yield Rule(key="first_opening", text=say("rules.throws.first_opening"), incidental=True)
    paying = [throw for throw in after if track.throws[throw].effects.pay or track.throws[throw].effects.gain]
    if paying and words.can_happen(track, "throw_forfeited", *paying):
        yield Rule(key="stuck", text=say("rules.throws.stuck"), incidental=True)
    if keys_in_use.overlap(track, after):
        yield Rule(key="first_match", text=say("rules.throws.first_match"), incidental=True)


def _plain_targets(words: Wording, track: Track, openings: Iterable[Effects]) -> list[int]:
    """The squares that look special only because the board shows an opening throw on them."""
    route = words.game.route(track)
    targets = {track.destination(each.movement, track.start) for each in openings if isinstance(each.movement, GoTo)}
    return [
        number
        for number in sorted(targets.intersection(route.between))
        if track.numbers and not track.shared and not route.crossing(number)
        if not ((square := track.square(number)).acts or square.name or square.text)
    ]


def _after_throw(words: Wording, track: Track, throw: Throw) -> Iterator[str]:
    say, rule, name = partial(words.say_on, track), track.throws[throw], words.throws([throw], track)
    if rule.effects and words.can_happen(track, "throw_acts", throw):
        yield sentences(words, rule.effects, track, (), say("rules.throws.after", throw=name))
        if words.can_happen(track, "unmoved", throw):
            yield say("rules.throws.unmoved")
        if words.can_happen(track, "two_offers", throw):
            yield say("rules.throws.two_offers")
    if (streak := rule.streak) and words.can_happen(track, "in_a_row", throw):
        lead = say("rules.throws.in_a_row", throw=name, n=streak.times)
        yield sentences(words, _unchained(in_play(words, streak.effects, track), track), track, (), lead)
        if streak.effects.optional:
            yield say("rules.throws.declined")
        if track.pieces_each > 1 and streak.effects.movement:
            yield say("rules.throws.which_pawn")
        yield say("rules.throws.turn_ends")


def _unchained(effects: Effects, track: Track) -> Effects:
    """Under `chain: never` the square that a throw sends a piece to does not act, which the turn's steps do not say."""
    movement = effects.movement
    plain = isinstance(movement, GoTo) and not track.square(track.destination(movement, track.start)).acts
    return replace(effects, chain_never=True) if track.chain == "never" and not plain else effects


def _in_order(throws: Iterable[Throw]) -> list[Throw]:
    return sorted(throws, key=lambda throw: _PRECEDENCE.index(throw.kind))


def _squares(words: Wording, track: Track) -> Iterator[Rule]:
    told_elsewhere = {crossing.story for crossing in words.game.crossings}
    groups = [
        group
        for group in words.groups(track)
        if group.square.acts or group.square.text or (group.square.story and group.square.story not in told_elsewhere)
    ]
    entered = {number for group in groups for number in group.numbers}
    tasks = [group for group in groups if not (group.square.acts or group.square.name or group.square.story)]
    if len(tasks) > _MOST_TASKS:
        numbers = {number for group in tasks for number in group.numbers}
        groups = [group for group in groups if group.numbers[0] not in numbers]
        entry = _entry(words, track, tasks[0]._replace(numbers=tuple(sorted(numbers))))
        yield entry._replace(label=words.say("rules.squares.written"), text=words.say("rules.squares.tasks"))
    for group in groups:
        entry = _entry(words, track, group)
        yield entry._replace(story="") if group.square.story in told_elsewhere else entry
    yield from _place_names(words, track, entered)


def _entry(words: Wording, track: Track, group: SquareGroup) -> Rule:
    written = words.text(group.square.text)
    return Rule(
        key=f"square.{group.numbers[0]}",
        label=group.name,
        detail=""
        if group.jumps or not track.numbers or is_found_by_name(track, group.numbers)
        else words.numbers(group.numbers),
        story=words.text(group.square.story),
        text=" ".join(filter(None, (written and words.say("grammar.quote", words=written), group.sentences))),
        track=track,
        squares=group.numbers,
        stress=tuple(words.say(f"effects.{key}") for key in ("landing", "passing", "ask.right", "ask.wrong")),
        where=group.square.where,
    )


def _place_names(words: Wording, track: Track, told: set[int]) -> Iterator[Rule]:
    """The squares that have a name and no entry. The finish and the crossings are named with their own rules."""
    route, places, squares = words.game.route(track), [], []
    if route.finish is not None and can_finish(words, track):
        told = told | {route.finish}
    if track.numbers:  # a start that has no number is not on the way
        told = told | {0}
    told = told.union(*(jump.squares for jump in track.words.values() if isinstance(jump, ToSquare)))
    if track.shared:  # those that shelter a pawn are named with that rule
        told = told | track.safe | track.protected
    for group in words.groups(track):
        name = group.square.name
        numbers = [
            number
            for number in group.numbers
            if number not in told
            if (crossing := route.crossing(number)) is None or crossing.name != name
        ]
        if name and numbers:
            squares += numbers
            by_name = not track.numbers or is_found_by_name(track, numbers)
            places.append(group.name if by_name else f"{group.name}\u00a0({words.numbers(numbers)})")
    if places:
        text = words.say("rules.squares.places", places=places)
        label = words.say("rules.squares.named")
        yield Rule(key="places", label=label, text=text, track=track, squares=tuple(sorted(squares)))


def _jokers(words: Wording, track: Track) -> Iterator[Rule]:
    if words.can_happen(track, "lays_joker"):
        pile = bool(words.game.joker_pile) or words.can_happen(None, "takes_joker")
        text = words.say("rules.jokers", refills=words.can_happen(track, "takes_joker"), pile=pile)
        named = bool(track.enter_on or track.first_throw or track.from_start or track.throws)
        limits = words.say("rules.joker_limits", named=named, stuck=words.can_happen(track, "throws_free"))
        yield Rule(key="jokers", text=f"{text} {limits}".strip(), icon="joker")
